//! How to draw a scene.

pub mod html;
