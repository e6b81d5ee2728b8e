//! Playing by hand.

impl crate::play::Playable for super::Cctv {}
