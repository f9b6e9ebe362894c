//! The guesses behind a reading, each with the tokens that it sets aside.

use super::matrix::Cells;
use super::vocabulary::TourEnd;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableEdge {
    Top,
    Bottom,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// A line of sizes or counts above or below the tour.
    Caption,
    Labels(TableEdge),
    Totals(TableEdge),
    /// A column of comment signs, separators or process numbers.
    Margin,
    /// A row or column of empty cells is no part of the board.
    Empty(TableEdge),
    /// The numbers that open the lines count the steps.
    Counters,
    /// The rows are this long, whatever the lines.
    Rewrapped(usize),
    Aligned,
    Bands,
    /// An array ends in the `-1` that it was filled with.
    Unfilled,
    /// One line holds the rows and another the columns.
    Zipped,
    /// Each move names the square that it leaves.
    Moves,
    /// Each step is followed by the squares that it could go on to.
    Choices,
    /// The numbers beside the squares give their order.
    Numbered,
    Stated(TourEnd),
}

#[derive(Clone, Debug)]
pub struct Assumption {
    pub guess: Guess,
    /// The tokens that it explains, and that the reading leaves out.
    pub tokens: Cells,
}

impl Assumption {
    pub fn new(guess: Guess, tokens: impl IntoIterator<Item = usize>) -> Self {
        Self { guess, tokens: tokens.into_iter().collect() }
    }
}

impl Guess {
    /// What the user is told. A caption is listed with what was passed over instead.
    pub fn note(self) -> Option<String> {
        let name = |edge| match edge {
            TableEdge::Top => "top row",
            TableEdge::Bottom => "bottom row",
            TableEdge::Left => "left column",
            TableEdge::Right => "right column",
        };
        Some(match self {
            Self::Caption => return None,
            Self::Labels(edge) => format!("The {} is taken for labels.", name(edge)),
            Self::Totals(edge) => format!("The {} is taken for sums.", name(edge)),
            Self::Margin => "A column of signs or stamps is taken for a margin.".into(),
            Self::Empty(edge) => format!("The empty {} is taken for a margin.", name(edge)),
            Self::Counters => "The first number of each line is taken for a count.".into(),
            Self::Rewrapped(width) => format!(
                "Its rows are taken to be {width} long, whatever its lines; --board overrides that."
            ),
            Self::Aligned => "The spaces in its columns are taken for squares.".into(),
            Self::Bands => "Its bands of columns are taken to stand side by side.".into(),
            Self::Unfilled => "The -1s at its end are taken for steps never made.".into(),
            Self::Zipped => "Its two lines are taken for the rows and the columns.".into(),
            Self::Moves => "It is taken as moves, each from one square to the next.".into(),
            Self::Choices => "Only the first square of each line is taken for a step.".into(),
            Self::Numbered => "The squares are put in the order of the numbers beside them.".into(),
            Self::Stated(TourEnd::First) => "The stated start is taken as the first step.".into(),
            Self::Stated(TourEnd::Last) => "The stated end is taken as the last step.".into(),
        })
    }
}
