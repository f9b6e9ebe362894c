//! The ways in which a block may hold a tour. A layout is one function from a block to candidates.
//! To add one, write it in `grids`, `lists` or `links`, and give it a row in [`LAYOUTS`].

mod candidate;
mod frame;
mod grid;
mod grids;
mod links;
pub mod lists;
mod route;
mod score;

pub use self::candidate::{Body, Candidate, Input};
pub use self::frame::{Frame, Notation};
pub use self::route::{ListBoard, Route, StepSource};
pub use self::score::{SAMPLE, Score};
use super::options::Reading;

pub struct TourLayout {
    pub name: &'static str,
    pub candidates: fn(Input<'_>) -> Vec<Candidate>,
    /// A rare layout has a name for `--read`, which a broken tour in it needs.
    pub rare: Option<Reading>,
}

const fn common(name: &'static str, candidates: fn(Input<'_>) -> Vec<Candidate>) -> TourLayout {
    TourLayout { name, candidates, rare: None }
}

const fn rare(reading: Reading, candidates: fn(Input<'_>) -> Vec<Candidate>) -> TourLayout {
    TourLayout { name: reading.name(), candidates, rare: Some(reading) }
}

/// In the order in which they are tried.
pub const LAYOUTS: [TourLayout; 14] = [
    common("grid", grids::as_written),
    common("list", lists::steps),
    common("grid", grids::without_filler),
    common("aligned grid", grids::aligned),
    common("pairs", lists::pairs),
    common("table of steps", lists::records),
    common("rewrapped grid", grids::rewrapped),
    common("indices", lists::indices),
    rare(Reading::Numbered, lists::numbered),
    rare(Reading::Directions, links::directions),
    rare(Reading::NextSquares, links::next_squares),
    rare(Reading::TwoArrays, lists::two_arrays),
    rare(Reading::Bands, grids::bands),
    rare(Reading::Yaml, lists::yaml),
];
