//! What to draw.

impl crate::scene::Staged for super::Coins {}
