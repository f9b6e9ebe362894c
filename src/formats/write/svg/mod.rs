//! Pictures of a tour and of shortest paths, in the colours of the screen.

mod canvas;
mod paths;
mod tour;

pub use paths::write_paths_svg;
pub(super) use tour::write_tour;

use crate::tour::Tour;

/// The most squares or steps that a picture draws one by one. Beyond this a file runs to tens of
/// megabytes, which viewers refuse.
const MOST_MARKS: usize = 512 * 512;

/// Why the tour cannot be drawn, if it cannot.
pub(super) fn tour_loss(tour: &Tour) -> Option<String> {
    let marks = tour.size().area().max(tour.step_count());
    (marks > MOST_MARKS).then(|| format!("{marks} squares, as its limit is {MOST_MARKS} (512x512)"))
}
