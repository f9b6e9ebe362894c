//! Quick proofs that a board has no tour, from colour parity, connectivity and dead ends. Each
//! takes one pass over the board.

use std::collections::VecDeque;

use crate::board::{Board, Message, Offset, Piece, Size, Square, message};
use crate::tour::budget::Budget;
use crate::tour::cycle_cover::Finish;
use crate::tour::error::BuildError;
use crate::words::counted;

/// The number of free squares of each colour. A tour alternates between the colours.
///
/// For a colour-bound piece, the "colours" are the two values of [`Piece::parity`].
#[derive(Clone, Copy)]
pub(super) struct ColourCounts {
    piece: Piece,
    dark: usize,
    light: usize,
}

impl ColourCounts {
    /// The counts for a knight on a board without holes.
    pub fn of_rectangle(size: Size) -> Self {
        Self { piece: Piece::KNIGHT, dark: size.area().div_ceil(2), light: size.area() / 2 }
    }

    pub fn of(board: &Board) -> Self {
        let piece = board.piece();
        let dark = if piece.is_colour_bound() {
            board.free_squares().filter(|&square| piece.parity(square)).count()
        } else {
            let dark_holes = board.blocked_squares().filter(|hole| hole.is_dark()).count();
            Self::of_rectangle(board.size()).dark - dark_holes
        };
        Self { piece, dark, light: board.free_count() - dark }
    }

    /// Whether the colours let an open tour start here.
    pub fn allow(self, start: Square) -> bool {
        self.dark == self.light || self.piece.parity(start) == (self.dark > self.light)
    }

    /// Why the colour counts rule out a tour, if they do. `name` describes the board in the
    /// message.
    pub fn why_impossible(
        self,
        name: &str,
        start: Option<Square>,
        finish: Finish,
    ) -> Option<Message> {
        let (piece, changes_colour) = (self.piece.with_article(), !self.piece.is_colour_bound());
        let ends = match finish {
            Finish::At(end) => start.map(|start| (start, end)),
            _ => None,
        };
        let consequence = match self.dark.abs_diff(self.light) {
            0 => {
                let (start, end) =
                    ends.filter(|&(a, b)| self.piece.parity(a) == self.piece.parity(b))?;
                let kind = if changes_colour { "colour" } else { "set" };
                message![
                    format!("so a tour's ends must differ in {kind}, and "),
                    start,
                    " and ",
                    end,
                    " do not"
                ]
            }
            1 if ends.is_some_and(|(start, end)| self.allow(start) && !self.allow(end)) => {
                match (changes_colour, self.dark > self.light) {
                    (false, _) => "so a tour must end in the larger".into(),
                    (true, true) => "so a tour must end on a dark one".into(),
                    (true, false) => "so a tour must end on a light one".into(),
                }
            }
            1 if finish == Finish::Closed => "but a closed tour needs as many of each".into(),
            1 if start.is_none_or(|start| self.allow(start)) => return None,
            1 if !changes_colour => "so a tour must start in the larger".into(),
            1 if self.dark > self.light => "so a tour must start on a dark one".into(),
            1 => "so a tour must start on a light one".into(),
            _ if !changes_colour => "so a tour runs out of the smaller".into(),
            _ => format!("but {piece} changes colour at every jump").into(),
        };
        let Self { dark, light, .. } = self;
        Some(if changes_colour {
            message![
                format!("{name} has {} and {light} light, ", counted(dark, "dark square")),
                consequence
            ]
        } else {
            message![
                format!(
                    "{piece} alternates between two sets of squares, of which {name} has {dark} and {light}, "
                ),
                consequence
            ]
        })
    }
}

/// Why the piece could not reach every free square from `from` even on an infinite board, if so.
pub(super) fn why_unreachable(board: &Board, from: Square) -> Option<Message> {
    let piece = board.piece();
    if piece.reaches_every_square() {
        return None;
    }
    let beyond =
        board.free_squares().find(|&square| !piece.can_reach_offset(from.offset_to(square)))?;
    let limit = match piece.spacing() {
        1 => "its colour".to_owned(),
        apart if piece.can_reach_offset(Offset::new(apart.into(), 0)) => {
            format!("files and ranks that are {apart} apart")
        }
        apart => format!("half the squares of files and ranks that are {apart} apart"),
    };
    Some(message![
        format!("{} keeps to {limit}, so it cannot get from ", piece.with_article()),
        from,
        " to ",
        beyond
    ])
}

/// The colour counts and dead ends of a connected board.
pub(super) struct Connectivity {
    pub colours: ColourCounts,
    /// Squares with a single jump, where a tour can only start or end.
    pub dead_ends: Vec<Square>,
}

impl Connectivity {
    /// Runs a breadth-first search from a free square. Fails if the board is not connected.
    pub fn explore(board: &Board, from: Square, budget: &mut Budget) -> Result<Self, BuildError> {
        let size = board.size();
        let mut connectivity = Self { colours: ColourCounts::of(board), dead_ends: Vec::new() };
        let mut unreached = board.clone();
        unreached.block_at(size.index(from));
        let mut queue = VecDeque::from([from]);
        while let Some(square) = queue.pop_front() {
            budget.spend(2)?;

            let mut exits = 0;
            for next in board.jumps(square) {
                exits += 1;
                if unreached.is_free(next) {
                    unreached.block_at(size.index(next));
                    queue.push_back(next);
                }
            }
            if exits == 1 {
                connectivity.dead_ends.push(square);
            }
        }
        if unreached.free_count() > 0
            && let Some(cut_off) = unreached.free_squares().next()
        {
            return Err(BuildError::Impossible(message![cut_off, " is cut off from ", from]));
        }
        connectivity.dead_ends.sort_unstable();
        Ok(connectivity)
    }

    /// Whether the colours and the dead ends let an open tour start here.
    pub fn allows(&self, start: Square) -> bool {
        let (start, finish) = (Some(start), Finish::Anywhere);
        self.colours
            .why_impossible("", start, finish)
            .or_else(|| self.why_impossible(start, finish))
            .is_none()
    }

    /// Why the dead ends rule out a tour, if they do. The colour counts must have been checked
    /// first.
    pub fn why_impossible(&self, start: Option<Square>, finish: Finish) -> Option<Message> {
        if finish == Finish::Closed {
            let end = *self.dead_ends.first()?;
            return Some(message![end, " has only one jump, and a closed tour needs two"]);
        }
        let mut others = self.dead_ends.iter().copied().filter(|&end| Some(end) != start);
        if let Finish::At(end) = finish {
            let other = others.find(|&other| other != end)?;
            return Some(message![other, " has only one jump, so a tour must start or end there"]);
        }
        let is_even = self.colours.dark == self.colours.light;
        let piece = self.colours.piece;
        let colour = if piece.is_colour_bound() { "parity" } else { "colour" };
        let is_wrong_colour = |end: Square| match start {
            Some(start) if is_even => piece.parity(end) == piece.parity(start),
            _ => !self.colours.allow(end),
        };
        match (&others.take(3).collect::<Vec<_>>()[..], start) {
            ([a, b, ..], Some(start)) => Some(message![
                *a,
                " and ",
                *b,
                " have only one jump each, and a tour from ",
                start,
                " cannot end on both"
            ]),
            ([a, b, c], None) => Some(message![
                *a,
                ", ",
                *b,
                " and ",
                *c,
                " have only one jump each, and a tour has two ends"
            ]),
            ([a, b], None) if is_even && piece.parity(*a) == piece.parity(*b) => Some(message![
                *a,
                " and ",
                *b,
                format!(" have only one jump each, but a tour's ends would differ in {colour}")
            ]),
            (ends, _) => ends.iter().find(|&&end| is_wrong_colour(end)).map(|&end| {
                message![
                    end,
                    format!(" has only one jump, but is the wrong {colour} for a tour to end on")
                ]
            }),
        }
    }
}
