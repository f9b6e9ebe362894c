//! The state of the search: chosen jumps that keep to the constraints, with their cost.

use super::constraints::Constraints;
use super::cost::Cost;
use super::symmetry::{Symmetry, central_jumps};
use crate::board::{Board, Square};
use crate::tour::cycle_cover::Jump;
use crate::tour::jump_grid::JumpGrid;
use crate::tour::model::Tour;

/// Up to two jumps for each square. Once every square has its jumps, they form a cycle cover: some
/// cycles, and one path if the tour is open. Every change is made in each rotated copy too.
#[derive(Clone)]
pub(super) struct Cover<C> {
    pub grid: JumpGrid,
    pub cost: C,
    /// The total cost, in crossings or turns.
    pub total: i64,
    /// The indices of the free squares.
    pub squares: Vec<usize>,
    /// One end of the path, if there is a path.
    pub end: Option<usize>,
    /// For each square, the directions of the jumps that the search may add or remove.
    pub movable: Vec<u8>,
    /// How many jumps each square takes.
    degrees: Vec<u8>,
    /// How many copies of each jump the symmetry makes.
    pub copies: usize,
    /// Whether a square is in the top or the bottom triangle of a board with a quarter-turn
    /// symmetry, whose pattern is at right angles to that of the left and the right.
    pub has_turned_pattern: Vec<bool>,
    rotated_squares: Vec<usize>,
    rotated_directions: [u8; 8],
}

impl<C: Cost> Cover<C> {
    /// A cover with only the pinned jumps. `None` if they do not fit together.
    pub fn new(
        board: &Board,
        constraints: &Constraints,
        cost: impl FnOnce(&JumpGrid) -> C,
    ) -> Option<Self> {
        let grid = JumpGrid::new(board);
        let (length, symmetry) = (grid.chosen.len(), constraints.symmetry);
        let mut cover = Self {
            cost: cost(&grid),
            total: 0,
            squares: board.free_squares().map(|square| grid.index(square)).collect(),
            end: constraints.ends.map(|[start, _]| grid.index(start)),
            movable: vec![0; length],
            degrees: vec![2; length],
            copies: symmetry.map_or(1, Symmetry::order),
            has_turned_pattern: vec![false; length],
            rotated_squares: vec![0; length],
            rotated_directions: [0; 8],
            grid,
        };
        let image = |square| symmetry.map_or(square, |turn| turn.image(board.size(), square));
        for from in board.free_squares() {
            if symmetry == Some(Symmetry::QuarterTurn) {
                let across = from.offset_to(image(image(from)));
                cover.has_turned_pattern[cover.grid.index(from)] =
                    across.right.abs() < across.up.abs();
            }
            for to in board.jumps(from) {
                let (jump, rotated) =
                    (cover.grid.jump(from, to)?, cover.grid.jump(image(from), image(to))?);
                cover.rotated_squares[jump.from] = rotated.from;
                cover.rotated_directions[usize::from(jump.direction)] = rotated.direction;
                // A jump between two copies of one square would change that square twice.
                let is_to_copy = image(from) == to || image(to) == from;
                cover.movable[jump.from] |= u8::from(!is_to_copy) << jump.direction;
            }
        }
        for end in constraints.ends.into_iter().flatten() {
            cover.degrees[cover.grid.index(end)] = 1;
        }
        for [from, to] in symmetry.map(|_| central_jumps(board)).unwrap_or_default() {
            cover.freeze(cover.grid.jump(from, to)?);
        }
        for &[from, to] in &constraints.pinned {
            cover.pin(cover.grid.jump(from, to)?)?;
        }
        Some(cover)
    }

    fn freeze(&mut self, jump: Jump) {
        for side in [jump, self.grid.reverse(jump)] {
            self.movable[side.from] &= !(1 << side.direction);
        }
    }

    fn pin(&mut self, mut jump: Jump) -> Option<()> {
        for _ in 0..self.copies {
            if !self.grid.is_chosen(jump) {
                self.has_room_for(jump).then(|| self.toggle_copy(jump))?;
                self.freeze(jump);
            }
            jump = self.rotated(jump);
        }
        Some(())
    }

    /// Adds as many of a tour's jumps as fit.
    pub fn add_jumps_from(&mut self, tour: &Tour) {
        for (from, to) in tour.squares().zip(tour.squares().skip(1).chain(tour.start())) {
            if let Some(jump) = self.grid.jump(from, to)
                && self.can_add(jump)
            {
                self.toggle(jump);
            }
        }
    }

    /// The squares in order, if the cover is a single tour.
    pub fn route(&self) -> Vec<Square> {
        self.grid
            .follow(self.end.unwrap_or(self.squares[0]))
            .map(|at| self.grid.square(at))
            .collect()
    }

    #[inline]
    pub fn unchosen(&self, square: usize) -> u8 {
        self.movable[square] & !self.grid.chosen[square]
    }

    #[inline]
    pub fn has_room(&self, square: usize) -> bool {
        let chosen = self.grid.chosen[square];
        chosen == 0 || (chosen.is_power_of_two() && self.degrees[square] == 2)
    }

    pub fn can_add(&self, jump: Jump) -> bool {
        self.unchosen(jump.from) >> jump.direction & 1 == 1 && self.has_room_for(jump)
    }

    pub fn can_remove(&self, jump: Jump) -> bool {
        (self.grid.chosen[jump.from] & self.movable[jump.from]) >> jump.direction & 1 == 1
    }

    fn has_room_for(&self, jump: Jump) -> bool {
        self.has_room(jump.from) && self.has_room(self.grid.landing(jump))
    }

    #[inline]
    pub fn rotated(&self, jump: Jump) -> Jump {
        let direction = self.rotated_directions[usize::from(jump.direction % 8)];
        Jump { from: self.rotated_squares[jump.from], direction }
    }

    /// Adds or removes a movable jump and its copies.
    #[inline]
    pub fn toggle(&mut self, mut jump: Jump) {
        self.toggle_copy(jump);
        for _ in 1..self.copies {
            jump = self.rotated(jump);
            self.toggle_copy(jump);
        }
    }

    #[inline]
    fn toggle_copy(&mut self, jump: Jump) {
        self.grid.toggle(jump);
        self.total += i64::from(self.cost.update(&self.grid, jump));
    }
}
