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

/// The nearest colour of a 256-colour terminal.
fn index([red, green, blue]: [u8; 3]) -> u8 {
    anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0
}
