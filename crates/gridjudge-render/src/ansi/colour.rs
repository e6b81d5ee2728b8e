//! The palette as a terminal's escape codes.

use gridjudge_core::scene::{Ink, Theme};

pub const RESET: &str = "\x1b[0m";

/// How many colours a terminal can be asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Indexed,
    Exact,
}

impl Colours {
    /// The code that sets both colours. A board brings its own dark ground, so it suits any terminal's theme.
    pub(super) fn code(self, ink: Ink, ground: Option<Ink>) -> String {
        let Some(ground) = ground else {
            return if self == Self::None { String::new() } else { RESET.to_owned() };
        };
        let [ink, ground] = [ink, ground].map(|ink| ink.colour(Theme::Dark).0);
        let exact = |[red, green, blue]: [u8; 3]| format!("2;{red};{green};{blue}");
        match self {
            Self::None => String::new(),
            Self::Indexed => format!("\x1b[38;5;{};48;5;{}m", index(ink), index(ground)),
            Self::Exact => format!("\x1b[38;{};48;{}m", exact(ink), exact(ground)),
        }
    }

    pub(super) fn bold(self, text: &str) -> String {
        self.styled("\x1b[1m", text)
    }

    pub(super) fn faint(self, text: &str) -> String {
        self.styled("\x1b[2m", text)
    }

    fn styled(self, code: &str, text: &str) -> String {
        if self == Self::None { text.to_owned() } else { format!("{code}{text}{RESET}") }
    }
}

/// The nearest of the 6 × 6 × 6 colours and 24 greys of a 256-colour terminal.
fn index(colour: [u8; 3]) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let rgb = |index: u8| match usize::from(index - 16) {
        cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(|level| LEVELS[level]),
        grey => [8 + 10 * (grey - 216) as u8; 3],
    };
    let distance = |&index: &u8| -> u32 {
        rgb(index).into_iter().zip(colour).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
    };
    (16..=u8::MAX).min_by_key(distance).unwrap_or_default()
}
