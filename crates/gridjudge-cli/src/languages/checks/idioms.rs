//! Habits that name the place just past an array without touching it.
//!
//! `sort(&v[0], &v[n])` and `fill(a[0], a[N], 0)` work everywhere, yet the checks on
//! indices object to them. Where they occur we leave the matter to the address sanitizer,
//! which objects only to a real read or write.

/// Functions that take the end of a range.
const RANGE_FUNCTIONS: [&str; 10] =
    ["fill", "copy", "sort", "count", "find", "accumulate", "_element", "reverse", "equal", "iota"];

/// Whether a line has `&name[`, other than to read into it.
pub fn takes_an_elements_address(line: &str) -> bool {
    let is_unary = |before: &str| {
        let before = before.trim_end();
        before.is_empty() || before.ends_with(['(', ',', '=', '<', '{', '-']) || before.ends_with("*)")
    };
    let is_subscripted = |after: &str| {
        let is_path = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '(' | ' ');
        after.trim_start_matches(is_path).starts_with('[')
    };
    !line.contains("scanf")
        && line.match_indices('&').any(|(at, _)| is_unary(&line[..at]) && is_subscripted(&line[at + 1..]))
}

/// Whether an index one past the end may, on this line, only mark where a range ends.
pub fn may_mark_an_end(line: &str) -> bool {
    takes_an_elements_address(line)
        || (line.contains('[') && RANGE_FUNCTIONS.iter().any(|name| calls(line, name)))
}

fn calls(line: &str, name: &str) -> bool {
    line.match_indices(name)
        .any(|(at, _)| line[at + name.len()..].trim_start_matches("_if").trim_start().starts_with('('))
}

#[cfg(test)]
mod tests {
    use super::may_mark_an_end;

    #[test]
    fn tells_the_end_of_a_range_from_a_use() {
        for line in ["f(&v[0], &v[n]);", "int *end = &(b.cells[n]);", "fill(a[0], a[N], 0);"] {
            assert!(may_mark_an_end(line), "{line}");
        }
        for line in [
            "if (ok && a[n][m]) count++;",
            "scanf(\"%d\", &v[i]);",
            "x = (a | b) & bits[n];",
            "for (auto &[r, c] : v)",
        ] {
            assert!(!may_mark_an_end(line), "{line}");
        }
    }
}
