//! Builds the scene for a tour that is being designed: its line, with the newest jumps picked out.

use super::model::{Scene, Stroke};
use super::region::{Detail, Region};
use crate::board::Square;
use crate::tour::Tour;

/// `previous` is the tour before the latest improvement.
pub fn scene(tour: &Tour, previous: Option<&Tour>, region: Region, detail: Detail) -> Scene {
    let mut scene = super::tour::whole(tour, true, region, detail);
    let Some(previous) = previous.filter(|_| detail.is_near()) else { return scene };
    let was_there = |from: Square, to: Square| {
        let steps = previous.step_at(from).zip(previous.step_at(to));
        let gap = steps.map_or(0, |(from, to)| from.index().abs_diff(to.index()));
        gap == 1 || gap + 1 == previous.step_count()
    };
    for (from, to) in tour.squares().zip(tour.squares().skip(1)) {
        if scene.region.contains(from) && !was_there(from, to) {
            scene.join(from, to, Stroke::Route);
        }
    }
    scene
}
