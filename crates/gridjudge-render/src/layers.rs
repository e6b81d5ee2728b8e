//! The order in which every renderer draws what lies over the tiles and tracks.

use gridjudge_core::scene::{Actor, Laps, Mark, Role, Scene};

pub enum Layer<'a> {
    Marks(&'a [Mark]),
    Laps(&'a Laps),
    Trail(&'a Actor),
    Actor(&'a Actor),
}

/// From the bottom up.
pub fn layers(scene: &Scene) -> Vec<(Role, Layer<'_>)> {
    let marks = scene.marks.chunk_by(|one, next| one.role == next.role);
    let mut layers: Vec<_> = marks.map(|marks| (marks[0].role, Layer::Marks(marks))).collect();
    layers.extend(scene.laps.iter().map(|laps| (laps.role, Layer::Laps(laps))));
    for actor in &scene.actors {
        layers.extend(actor.trail.map(|role| (role, Layer::Trail(actor))));
        layers.push((actor.role, Layer::Actor(actor)));
    }
    layers.sort_by_key(|&(role, _)| role);
    layers
}
