//! The ways in which a tour may be laid out, in the order in which they are tried.
//!
//! A layout turns a block into a candidate, or declines if the block has not its form. It calls
//! no other layout, and does not say whether its candidate is any good.

mod flat;
mod grid;
mod keyed;
mod list;
mod moves;
mod successors;

pub use self::list::Listing;
use super::candidate::Candidate;
use super::options::Reading;
use super::trim::Table;

/// What a candidate must show to be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    /// Nothing. It is the block as written, which the others must beat.
    Written,
    /// Nothing but its form, which does not come about by chance.
    Form,
    /// Most of its jumps legal, and more of them than as written.
    Better,
    /// Far more of its jumps legal than as written, since it disregards the lines.
    FarBetter,
}

pub struct TourLayout<F> {
    pub name: &'static str,
    /// The values of `--read` that allow it.
    pub readings: &'static [Reading],
    pub bar: Bar,
    pub apply: F,
}

pub type OfTable = fn(&Table<'_>) -> Option<Candidate<'static>>;
pub type OfList = for<'a> fn(&Listing<'a>) -> Option<Candidate<'a>>;

const GRID: &[Reading] = &[Reading::Grid];
const PAIRS: &[Reading] = &[Reading::RowCol, Reading::XY];
const STEPS: &[Reading] = &[Reading::Squares, Reading::RowCol, Reading::XY];

const fn layout<F>(
    name: &'static str,
    readings: &'static [Reading],
    bar: Bar,
    apply: F,
) -> TourLayout<F> {
    TourLayout { name, readings, bar, apply }
}

pub const OF_TABLES: &[TourLayout<OfTable>] = &[
    layout("grid as written", GRID, Bar::Written, grid::as_written),
    layout("grid with spaces for blanks", GRID, Bar::Better, grid::aligned),
    layout("grid in bands of columns", GRID, Bar::Better, grid::in_bands),
    layout("direction digits", &[Reading::Directions], Bar::Better, successors::directions),
    layout("index of the next square", &[], Bar::Better, successors::indices),
    layout("rows and columns apart", PAIRS, Bar::Better, flat::zipped),
    layout("grid of another width", GRID, Bar::FarBetter, flat::rewrapped),
    layout("square indices", &[Reading::Indices], Bar::FarBetter, flat::indices),
];

pub const OF_LISTS: &[TourLayout<OfList>] = &[
    layout("list as written", STEPS, Bar::Written, list::as_written),
    layout("from-to moves", STEPS, Bar::Form, list::from_to),
    layout("steps after a count and a total", PAIRS, Bar::Form, list::after_progress),
    layout("steps with a slip in their numbers", &[], Bar::Form, keyed::counted),
    layout("grid of two columns", GRID, Bar::Form, list::two_columns),
    layout("table from square to step", GRID, Bar::Better, keyed::unordered),
    layout("first square of each line", STEPS, Bar::Better, list::first_of_each_line),
    layout("next square in each cell", STEPS, Bar::Better, successors::named),
];
