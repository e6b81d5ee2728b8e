//! The three characters, and their colours, that stand for each role.
//!
//! Only ASCII is used: Korean consoles draw box and circle symbols two columns wide.

use gridjudge_core::Direction;
use gridjudge_core::scene::{Ink, Role};

pub const CELL_WIDTH: usize = 3;
/// In a glyph, lets what is underneath show.
pub const CLEAR: u8 = b'_';

/// What stands for a role, where `n` is its number.
pub fn glyph(role: Role, facing: Direction) -> &'static [u8; CELL_WIDTH] {
    match role {
        Role::Floor | Role::Point | Role::Water => b" . ",
        Role::Wall => b"###",
        Role::Reach => b" + ",
        Role::Blind => b" ? ",
        Role::Seen => b"   ",
        Role::Track | Role::Ray | Role::Beam => b"---",
        Role::Path => b" o ",
        Role::Trail => b"_o_",
        Role::TrailA => b"_a_",
        Role::TrailB => b"_b_",
        Role::Eaten => b"~n ",
        Role::Start => b"_S_",
        Role::Goal => b"[E]",
        Role::Wait => b"wn_",
        Role::Lens => b"___",
        Role::Tip => match facing {
            Direction::Right => b"_>_",
            Direction::Down => b"_v_",
            Direction::Left => b"_<_",
            Direction::Up => b"_^_",
        },
        Role::Camera => b"[n]",
        Role::Prey => b"<n<",
        Role::Peer => b" n ",
        Role::Threat => b"#n#",
        Role::Target => b"[_]",
        Role::Tied => b"(_)",
        Role::Obstacle => b"<X>",
        Role::Ball => b"(@)",
        Role::CoinA => b"(A)",
        Role::CoinB => b"(B)",
        Role::Shark => b"@n ",
        Role::Held => match facing {
            Direction::Right => b"__|",
            Direction::Left => b"|__",
            Direction::Down | Direction::Up => b"=_=",
        },
        Role::Fallen | Role::Crash => b"*_*",
        Role::Parting => b"!__",
    }
}

/// The ink of its characters, and the ground that it brings, if any.
pub fn inks(role: Role) -> (Ink, Option<Ink>) {
    let ink = role.look().ink;
    match role {
        Role::Floor | Role::Point | Role::Water => (Ink::Dot, Some(ink)),
        Role::Wall | Role::Seen => (ink, Some(ink)),
        Role::Reach => (Ink::Green, Some(ink)),
        Role::Blind => (Ink::Faint, Some(Ink::Floor)),
        Role::Trail => (Ink::Blue, None),
        Role::Eaten => (Ink::Dot, None),
        Role::Beam | Role::Peer => (Ink::Text, None),
        Role::Goal | Role::Camera | Role::Ball | Role::CoinA | Role::CoinB | Role::Shark | Role::Obstacle => {
            (Ink::OnColour, Some(ink))
        }
        Role::Held | Role::Crash | Role::Parting | Role::Fallen => (Ink::OnColour, Some(ink)),
        _ => (ink, None),
    }
}

/// Writes a number over the glyph's `n`. One that is too long becomes `++`.
pub fn numbered(mut glyph: [u8; CELL_WIDTH], label: Option<u32>) -> [u8; CELL_WIDTH] {
    if let Some(label) = label {
        let digits = if label < 100 { label.to_string() } else { "++".to_owned() };
        glyph[1..=digits.len()].copy_from_slice(digits.as_bytes());
    }
    glyph
}
