//! Builds the scene for a tour that is being designed: its line, with the newest jumps picked out.

use super::model::{Fill, Scene, Stroke};
use super::region::{Detail, Region};
use super::shade::Shade;
use crate::board::Square;
use crate::tour::Tour;

/// `previous` is the tour before the latest improvement.
pub fn scene(tour: &Tour, previous: Option<&Tour>, region: Region, detail: Detail) -> Scene {
    let mut scene = super::tour::whole(tour, true, region, detail);
    if !detail.is_near() {
        scene.shade(|square| {
            Some(Fill::Visited(direction(square, tour.square_at(tour.step_at(square)?.next())?)))
        });
        return scene;
    }
    let Some(previous) = previous else { return scene };
    let was_there = |from: Square, to: Square| {
        let steps = previous.step_at(from).zip(previous.step_at(to));
        let gap = steps.map_or(0, |(from, to)| from.index().abs_diff(to.index()));
        gap == 1 || gap + 1 == previous.step_count()
    };
    for (from, to) in tour.squares().zip(tour.squares().skip(1)) {
        if scene.region.contains(from) && !was_there(from, to) {
            scene.join(from, to, Stroke::Newest);
        }
    }
    scene
}

/// A shade for each of the four slopes that a jump can have. Where the line is too fine to draw,
/// parallel jumps then show as patches of one colour.
fn direction(from: Square, to: Square) -> Shade {
    let is_wide = from.file().abs_diff(to.file()) > from.rank().abs_diff(to.rank());
    let rises = (from.file() < to.file()) == (from.rank() < to.rank());
    Shade::new([[0, 4], [6, 10]][usize::from(is_wide)][usize::from(rises)])
}
