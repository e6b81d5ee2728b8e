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

/// As few lines as `room` allows, and about as long as each other, which suits centred text.
pub fn balanced(text: &str, room: f32, width: impl Fn(&str) -> f32) -> Vec<String> {
    let within = |percent: u8| wrap(text, |line| width(line) <= room * f32::from(percent) / 100.0);
    let widest = within(100);
    if widest.len() < 2 {
        return widest;
    }
    (50..100).step_by(4).map(within).find(|lines| lines.len() == widest.len()).unwrap_or(widest)
}

#[cfg(test)]
mod tests {
    #[test]
    fn leaves_no_word_alone_on_the_last_line() {
        assert_eq!(
            super::balanced("so the answer is 6.", 17.0, |line| line.len() as f32),
            ["so the", "answer is 6."]
        );
    }

    #[test]
    fn keeps_a_place_whole() {
        assert_eq!(
            super::wrap("it goes to (2, 3) now", |line| line.len() <= 14),
            ["it goes to", "(2, 3) now"]
        );
    }
}
