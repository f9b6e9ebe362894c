//! A detected cause with its details, and the sentence that explains it to the user.

use itertools::Itertools;

use super::diagnosis::{Cause, Diagnosis};
use crate::board::{Board, Message, Offset, Piece, Size, Square, message};
use crate::tour::model::{Form, Tour};
use crate::tour::step::Step;
use crate::words::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The two steps have each other's squares.
    Swapped(Step, Step),
    /// The step belongs on this square.
    Mistyped {
        step: Step,
        square: Square,
    },
    /// The number belongs on this square, and the rest one square later in reading order.
    Skipped {
        number: u32,
        square: Square,
    },
    /// This square repeats the number before it, and the rest belong one square earlier.
    Doubled {
        number: u32,
        square: Square,
    },
    /// Every bad jump is a legal move that wraps round an edge. There are `count`, from step
    /// `first`.
    Wraps {
        first: Step,
        count: usize,
    },
    /// The knight came back to its start. Holds the start square, if that is known.
    StartReused(Option<Square>),
    StartOmitted(Square),
    /// Only this square is left, and it is a move from the last.
    OneShort(Square),
    /// Like `OneShort`, but step 2 is on the top-left corner, where most solvers start. So the
    /// start may instead have been left unmarked and visited again.
    OneShortOrReused(Square),
    /// Like `OneShort`, but the square could also be the missing first step of the list.
    OneShortOrOmitted(Square),
    /// This many steps have a negative coordinate.
    NegativeSteps(usize),
    /// The knight stopped on this square, with all its neighbours visited.
    DeadEnd(Square),
    /// The solver's table of moves has one or two `wrong` entries, perhaps in place of `lost`.
    WrongMove {
        wrong: [Offset; 2],
        lost: Option<Offset>,
    },
    MissingMove(Offset),
    NoReset,
    /// One or two edges are never entered.
    TightBounds([Edge; 2]),
    /// The knight uses index `side`, one past the last. `edges` says whether as a row, and as a
    /// column.
    LooseBounds {
        edges: [bool; 2],
        side: u16,
    },
    /// The numbers skip from `from` to `to`. Without `to`, they wrongly start at `from`.
    Counter {
        from: u32,
        to: Option<u32>,
    },
    AliasedRows,
    /// Following the cells from square to square gives this many cycles.
    SeveralCycles(usize),
    OtherPiece(Piece),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Left,
    Bottom,
    Right,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::Top, Self::Left, Self::Bottom, Self::Right];

    pub fn holds(self, square: Square, size: Size) -> bool {
        match self {
            Self::Top => square.rank() + 1 == size.height(),
            Self::Left => square.file() == 0,
            Self::Bottom => square.rank() == 0,
            Self::Right => square.file() + 1 == size.width(),
        }
    }

    /// The edge's name in a solver's array, and the correct bounds test for it.
    fn in_code(self, size: Size) -> [String; 2] {
        let (height, width) = (size.height(), size.width());
        match self {
            Self::Top => ["row 0".to_owned(), "0 <= row".to_owned()],
            Self::Left => ["column 0".to_owned(), "0 <= col".to_owned()],
            Self::Bottom => [format!("row {}", height - 1), format!("row < {height}")],
            Self::Right => [format!("column {}", width - 1), format!("col < {width}")],
        }
    }
}

/// The ways in which moves wrap round the board when a solver lacks a proper bounds test.
#[derive(Clone, Copy)]
pub enum Wrap {
    /// A flat row-major array: past the right edge is the start of the next row.
    Rows,
    /// A flat column-major array.
    Columns,
    /// Modular or negative indices: past an edge is the other end of the same row or column.
    Torus,
}

impl Wrap {
    pub fn allows(self, jump: Offset, board: &Board) -> bool {
        let size = board.size();
        let (width, height) = (i32::from(size.width()), i32::from(size.height()));
        board.piece().moves().iter().any(|legal| {
            let (right, up) = (jump.right - legal.right, jump.up - legal.up);
            // Rows may be stored from the top or from the bottom.
            match self {
                Self::Rows => right.abs() == width && up.abs() == 1,
                Self::Columns => up.abs() == height && right.abs() == 1,
                Self::Torus => right % width == 0 && up % height == 0,
            }
        })
    }
}

/// Formats an offset as in a solver's table of moves: rows down, then columns right.
fn in_code(jump: Offset) -> String {
    format!("({:+},{:+})", -jump.up, jump.right)
}

impl Finding {
    pub fn diagnosis(self, tour: &Tour) -> Diagnosis {
        Diagnosis { causes: self.causes(), sentence: self.sentence(tour) }
    }

    /// The same finding with its square mapped by `onto`, for use on another board.
    pub fn moved(mut self, onto: impl Fn(Square) -> Square) -> Self {
        if let Self::Mistyped { square, .. }
        | Self::Skipped { square, .. }
        | Self::Doubled { square, .. }
        | Self::StartReused(Some(square))
        | Self::StartOmitted(square)
        | Self::OneShort(square)
        | Self::OneShortOrReused(square)
        | Self::OneShortOrOmitted(square)
        | Self::DeadEnd(square) = &mut self
        {
            *square = onto(*square);
        }
        self
    }

    fn causes(self) -> Vec<Cause> {
        vec![match self {
            Self::OneShortOrReused(_) => return vec![Cause::StartReused, Cause::OneShort],
            Self::OneShortOrOmitted(_) => return vec![Cause::StartOmitted, Cause::OneShort],
            Self::Swapped(..) => Cause::Swapped,
            Self::Mistyped { .. } => Cause::Mistyped,
            Self::Skipped { .. } => Cause::Skipped,
            Self::Doubled { .. } => Cause::Doubled,
            Self::Wraps { .. } => Cause::Wraps,
            Self::StartReused(_) => Cause::StartReused,
            Self::StartOmitted(_) => Cause::StartOmitted,
            Self::OneShort(_) => Cause::OneShort,
            Self::NegativeSteps(_) => Cause::NegativeIndex,
            Self::DeadEnd(_) => Cause::DeadEnd,
            Self::WrongMove { .. } => Cause::WrongMove,
            Self::MissingMove(_) => Cause::MissingMove,
            Self::NoReset => Cause::NoReset,
            Self::TightBounds(_) | Self::LooseBounds { .. } => Cause::Bounds,
            Self::Counter { .. } => Cause::Counter,
            Self::AliasedRows => Cause::AliasedRows,
            Self::SeveralCycles(_) => Cause::SeveralCycles,
            Self::OtherPiece(piece) => Cause::OtherPiece(piece),
        }]
    }

    fn sentence(self, tour: &Tour) -> Message {
        let (number, is_list) = (|step: Step| tour.number(step), tour.form() == Form::List);
        let piece = tour.board().piece();
        match self {
            Self::OtherPiece(other) => format!("Every jump is {}'s, not {}'s: to check it as such, use --piece {}.", other.with_article(), piece.with_article(), other.flag()).into(),
            Self::Swapped(a, b) => {
                let (noun, a, b) = (if is_list { "Steps" } else { "Numbers" }, number(a), number(b));
                format!("{noun} {a} and {b} are swapped: exchange them and the tour is valid.").into()
            }
            Self::Mistyped { step, square } if is_list => {
                message![format!("Step {} is mistyped: make it ", number(step)), square, " and the tour is valid."]
            }
            Self::Mistyped { step, square } => message!["The number on ", square, format!(" is mistyped: make it {} and the tour is valid.", number(step))],
            Self::Skipped { number, square } => {
                message![format!("{number} was left out at "), square, "; the rest are one square early."]
            }
            Self::Doubled { number, square } => {
                message![format!("{number} was written again at "), square, "; the rest are one square late."]
            }
            Self::Wraps { first, count: 1 } => format!(
                "The jump from {} to {} wraps round the edge of the board: check the bounds test.",
                number(first),
                number(first.next())
            ).into(),
            Self::Wraps { count, .. } => format!(
                "The {count} bad jumps all wrap round the edge of the board: check the bounds test."
            ).into(),
            Self::NegativeSteps(count) => format!(
                "{count} steps have a negative index, which wraps round the edge: check the bounds test."
            ).into(),
            Self::OneShortOrReused(square) => message![
                "If it began on ",
                tour.size().top_left(),
                ", the start square is reused: mark it as visited. If not, it stopped one short of ",
                square,
                "."
            ],
            Self::StartReused(start) => message![
                "The start square",
                start.map(|square| message![", ", square, ","]).unwrap_or_default(),
                " is reused: mark it as visited before the first jump."
            ],
            Self::StartOmitted(square) => {
                message!["The start square is left out: put ", square, " first and the tour is valid."]
            }
            Self::OneShort(square) => {
                message!["The tour stopped one short: ", square, " is left, and one jump away."]
            }
            Self::OneShortOrOmitted(square) => message!["The tour stopped one short, or its start is left out: ", square, " is left, and fits either end."],
            Self::DeadEnd(end) => message!["The tour stopped at a dead end on ", end, format!(", with {} left: the search must backtrack.", counted(tour.faults().len(), "square"))],
            Self::WrongMove { wrong, lost } => format!(
                "Every bad jump is {} in rows and columns: check the table of moves{}.",
                wrong.into_iter().dedup().map(in_code).join(" or "),
                lost.map(|jump| format!(", which seems to lack {}", in_code(jump))).unwrap_or_default()
            ).into(),
            Self::MissingMove(jump) => format!(
                "The {piece} never moves {} in rows and columns, and stopped with only that move open: check the table of moves.",
                in_code(jump)
            ).into(),
            Self::NoReset => "The search went on from earlier squares without clearing the later ones: free a square when backtracking.".into(),
            Self::TightBounds(edges) => {
                let edges: Vec<_> = edges.into_iter().dedup().map(|edge| edge.in_code(tour.size())).collect();
                let [names, tests] = [0, 1].map(|part| edges.iter().map(move |edge| &edge[part]));
                format!(
                    "The {piece} never enters {}: the bounds test should be {}.",
                    names.format(" or "),
                    tests.format(" and ")
                ).into()
            }
            Self::LooseBounds { edges, side } => {
                let line = match edges {
                    [true, false] => format!("row {side}"),
                    [false, true] => format!("column {side}"),
                    [true, true] => format!("row {side} and column {side}"),
                    [false, false] => format!("row or column {side}"),
                };
                format!("The {piece} uses {line}, one past the last: the bounds test needs <, not <=.").into()
            }
            Self::Counter { from, to } => {
                let symptom = to.map_or_else(|| format!("begin at {from}"), |to| format!("go from {from} to {to}"));
                format!("The squares are a tour in order, but the numbers {symptom}: check the counter.").into()
            }
            Self::AliasedRows => "Every row is the same, as when [[-1] * n] * n makes them one list: make each row afresh.".into(),
            Self::SeveralCycles(count) => {
                format!("The cells make {count} separate circuits: join them into one.").into()
            }
        }
    }
}
