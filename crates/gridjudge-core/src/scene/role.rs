//! What things are, as opposed to how they look.

use serde::{Serialize, Serializer};

use crate::messages::Message;
use crate::msg;

macro_rules! roles {
    ($($role:ident = $name:literal),* $(,)?) => {
        /// Later roles are drawn over earlier ones.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Role {
            $($role),*
        }

        impl Role {
            pub const ALL: &[Self] = &[$(Self::$role),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$role => $name),*
                }
            }
        }
    };
}

roles! {
    // Tiles.
    Floor = "floor",
    Point = "point",
    Water = "water",
    Wall = "wall",
    Reach = "reach",
    Blind = "blind",
    // What lies on the tiles.
    Seen = "seen",
    Track = "track",
    Ray = "ray",
    Beam = "beam",
    Tip = "tip",
    Eaten = "eaten",
    Path = "path",
    Trail = "trail",
    TrailA = "trail-a",
    TrailB = "trail-b",
    Start = "start",
    Goal = "goal",
    Wait = "wait",
    Lens = "lens",
    Camera = "camera",
    Prey = "prey",
    Peer = "peer",
    Threat = "threat",
    Target = "target",
    Tied = "tied",
    // What moves.
    Obstacle = "obstacle",
    Ball = "ball",
    CoinA = "coin-a",
    CoinB = "coin-b",
    Shark = "shark",
    // What must not be hidden.
    Held = "held",
    Fallen = "fallen",
    Crash = "crash",
    Parting = "parting",
}

impl Role {
    /// What the legend calls it, unless it needs no words.
    pub fn legend(self) -> Option<Message> {
        let plain = matches!(
            self,
            Self::Floor
                | Self::Point
                | Self::Water
                | Self::Lens
                | Self::Beam
                | Self::Tip
                | Self::TrailA
                | Self::TrailB
        );
        (!plain).then(|| msg!(format!("legend-{}", self.name())))
    }
}

impl Serialize for Role {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
