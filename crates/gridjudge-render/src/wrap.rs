//! Breaking a sentence into lines.

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

#[derive(Debug)]
struct Word<'a> {
    text: &'a str,
    width: f32,
    space: f32,
}

impl Fragment for Word<'_> {
    fn width(&self) -> f64 {
        self.width.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.space.into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// `text` broken at spaces into lines that fit `room`. A word that is too long gets a line to itself.
pub fn wrap(text: &str, room: f32, width: impl Fn(&str) -> f32) -> Vec<String> {
    // A place such as "(2, 3)" stays in one piece.
    let mut in_place = false;
    let words = text.split(|symbol| {
        in_place =
            symbol == '(' || in_place && (symbol == ',' || symbol == ' ' || char::is_ascii_digit(&symbol));
        symbol == ' ' && !in_place
    });
    let words: Vec<_> = words.map(|text| Word { text, width: width(text), space: width(" ") }).collect();
    let join = |line: &[Word]| line.iter().map(|word| word.text).collect::<Vec<_>>().join(" ");
    wrap_first_fit(&words, &[room.into()]).into_iter().map(join).collect()
}

/// As few lines as `room` allows, and about as long as each other, which suits centred text.
pub fn balanced(text: &str, room: f32, width: impl Fn(&str) -> f32) -> Vec<String> {
    let within = |percent: u8| wrap(text, room * f32::from(percent) / 100.0, &width);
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
            super::wrap("it goes to (2, 3) now", 14.0, |word| word.len() as f32),
            ["it goes to", "(2, 3) now"]
        );
    }
}
