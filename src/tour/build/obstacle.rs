//! Plain reasons why a board with holes has no tour, found in one pass over it.

use std::collections::VecDeque;

use crate::board::{Board, Size, Square};
use crate::tour::BuildError;
use crate::tour::budget::Budget;
use crate::tour::weave::Finish;
use crate::words::counted;

/// How many free squares there are of each colour. A tour alternates between them.
#[derive(Clone, Copy)]
pub(super) struct Colours {
    dark: usize,
    light: usize,
}

impl Colours {
    pub fn of_rectangle(size: Size) -> Self {
        Self { dark: size.area().div_ceil(2), light: size.area() / 2 }
    }

    pub fn of(board: &Board) -> Self {
        let dark_holes = board.blocked_squares().filter(|hole| hole.is_dark()).count();
        let dark = Self::of_rectangle(board.size()).dark - dark_holes;
        Self { dark, light: board.free_count() - dark }
    }

    /// Whether the colours let an open tour start here.
    pub fn allow(self, start: Square) -> bool {
        self.dark == self.light || start.is_dark() == (self.dark > self.light)
    }

    /// Why the colours forbid a tour of the board called `name`, if they do.
    pub fn obstacle(self, name: &str, start: Option<Square>, finish: Finish) -> Option<String> {
        let consequence = match self.dark.abs_diff(self.light) {
            0 => return None,
            1 if finish == Finish::Closed => "but a closed tour needs as many of each",
            1 if start.is_none_or(|start| self.allow(start)) => return None,
            1 if self.dark > self.light => "so a tour must start on a dark one",
            1 => "so a tour must start on a light one",
            _ => "but a knight changes colour at every jump",
        };
        let (dark, light) = (counted(self.dark, "dark square"), self.light);
        Some(format!("{name} has {dark} and {light} light, {consequence}"))
    }
}

/// What a connected board is like.
pub(super) struct Terrain {
    pub colours: Colours,
    /// Squares with a single jump, where a tour can only start or end.
    pub dead_ends: Vec<Square>,
}

impl Terrain {
    /// Explores the board from a free square, and fails if some of it cannot be reached.
    pub fn explore(board: &Board, from: Square, budget: &mut Budget) -> Result<Self, BuildError> {
        let size = board.size();
        let mut terrain = Self { colours: Colours::of(board), dead_ends: Vec::new() };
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
                terrain.dead_ends.push(square);
            }
        }
        if unreached.free_count() > 0
            && let Some(cut_off) = unreached.free_squares().next()
        {
            return Err(BuildError::Impossible(format!("{cut_off} is cut off from {from}")));
        }
        terrain.dead_ends.sort_unstable();
        Ok(terrain)
    }

    /// Whether the colours and the dead ends let an open tour start here.
    pub fn allows(&self, start: Square) -> bool {
        let (start, finish) = (Some(start), Finish::Anywhere);
        self.colours.obstacle("", start, finish).or_else(|| self.obstacle(start, finish)).is_none()
    }

    /// Why the dead ends forbid a tour that the colours allow, if they do.
    pub fn obstacle(&self, start: Option<Square>, finish: Finish) -> Option<String> {
        if finish == Finish::Closed {
            let end = self.dead_ends.first()?;
            return Some(format!("{end} has only one jump, and a closed tour needs two"));
        }
        let others = self.dead_ends.iter().copied().filter(|&end| Some(end) != start);
        let is_even = self.colours.dark == self.colours.light;
        let is_wrong_colour = |end: Square| match start {
            Some(start) if is_even => end.is_dark() == start.is_dark(),
            _ => !self.colours.allow(end),
        };
        match (&others.take(3).collect::<Vec<_>>()[..], start) {
            ([a, b, ..], Some(start)) => Some(format!(
                "{a} and {b} have only one jump each, and a tour from {start} cannot end on both"
            )),
            ([a, b, c], None) => {
                Some(format!("{a}, {b} and {c} have only one jump each, and a tour has two ends"))
            }
            ([a, b], None) if is_even && a.is_dark() == b.is_dark() => Some(format!(
                "{a} and {b} have only one jump each, but a tour's ends would differ in colour"
            )),
            (ends, _) => ends.iter().find(|&&end| is_wrong_colour(end)).map(|end| {
                format!("{end} has only one jump, but is the wrong colour for a tour to end on")
            }),
        }
    }
}
