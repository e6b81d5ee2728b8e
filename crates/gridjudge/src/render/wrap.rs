//! Breaking a sentence into lines.

/// `text` broken at spaces into lines that `fits` accepts. A word that is too long gets a line to itself.
pub fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    // A place such as "(2, 3)" stays in one piece.
    let mut in_place = false;
    let words = text.split(|symbol| {
        in_place =
            symbol == '(' || in_place && (symbol == ',' || symbol == ' ' || char::is_ascii_digit(&symbol));
        symbol == ' ' && !in_place
    });
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line} {word}")) => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    #[test]
    fn keeps_a_place_whole() {
        assert_eq!(
            super::wrap("it goes to (2, 3) now", |line| line.len() <= 14),
            ["it goes to", "(2, 3) now"]
        );
    }
}
