//! Reading path data for the rasteriser.

use tiny_skia::{Path, PathBuilder, Rect};

/// Absolute `M`, `L`, `Q`, `C` and `Z` as in SVG, and for the lettering
/// `O left top right bottom`, an oval. `None` if it draws nothing or is malformed.
pub fn parse(data: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (start, command) in data.match_indices(char::is_alphabetic) {
        let operands = data[start + 1..].split(char::is_alphabetic).next()?.split_whitespace();
        let numbers: Vec<f32> = operands.map(|number| number.parse().ok()).collect::<Option<_>>()?;
        match (command, &numbers[..]) {
            ("M", &[x, y]) => path.move_to(x, y),
            ("L", &[x, y]) => path.line_to(x, y),
            ("Q", &[x1, y1, x, y]) => path.quad_to(x1, y1, x, y),
            ("C", &[x1, y1, x2, y2, x, y]) => path.cubic_to(x1, y1, x2, y2, x, y),
            ("O", &[left, top, right, bottom]) => path.push_oval(Rect::from_ltrb(left, top, right, bottom)?),
            ("Z", []) => path.close(),
            _ => return None,
        }
    }
    path.finish()
}

#[cfg(test)]
mod tests {
    use gridjudge_core::scene::Role;

    #[test]
    fn reads_every_look_and_refuses_relative_commands() {
        for part in Role::ALL.iter().flat_map(|role| role.look().parts) {
            assert!(super::parse(&part.path).is_some(), "{}", part.path);
        }
        assert!(super::parse("M0 0l5 5").is_none());
    }
}
