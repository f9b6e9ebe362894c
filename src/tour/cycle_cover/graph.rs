//! The jumps chosen so far: a subgraph with at most two jumps per square, stored as a bit mask of
//! each square's eight moves.

use crate::board::{Board, Offset, Piece, Size, Square};

/// Where a tour has to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tour) enum Finish {
    Anywhere,
    /// A move from its start.
    Closed,
    At(Square),
}

/// A move from the square with row-major index `from`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tour) struct Jump {
    pub from: usize,
    /// An index into [`directions`]. The indices of opposite moves add up to 7.
    pub direction: u8,
}

/// The jumps chosen so far for a tour. The board must have at least two free squares, each with a
/// legal move. Squares are identified by row-major index.
pub(in crate::tour) struct JumpGraph {
    size: Size,
    piece: Piece,
    directions: [Offset; 8],
    /// The change of index for each direction.
    strides: [isize; 8],
    /// For each square, a bit mask of the directions that lead to a free square. A hole has none.
    moves: Vec<u8>,
    chosen: Vec<u8>,
    preferred: Vec<u8>,
    start: usize,
    /// The ends of the tour, which take one jump instead of two.
    ends: [Option<usize>; 2],
    free_count: usize,
}

/// A snapshot of a [`JumpGraph`]'s chosen jumps.
pub(in crate::tour) struct ChosenJumps(Vec<u8>);

impl JumpGraph {
    /// A graph with no jumps yet.
    pub fn new(board: &Board, start: Square, finish: Finish) -> Self {
        let size = board.size();
        let width = size.width() as isize;
        let start = size.index(start);
        let (piece, directions) = (board.piece(), directions(board.piece()));
        let mut graph = Self {
            piece,
            directions,
            strides: directions.map(|by| by.right as isize - by.up as isize * width),
            moves: moves_within(size, directions),
            chosen: vec![0; size.area()],
            preferred: vec![0; size.area()],
            ends: match finish {
                Finish::Anywhere => [Some(start), None],
                Finish::Closed => [None, None],
                Finish::At(end) => [Some(start), Some(size.index(end))],
            },
            free_count: board.free_count(),
            size,
            start,
        };
        for hole in board.blocked_squares().map(|hole| size.index(hole)) {
            for jump in jumps(hole, std::mem::take(&mut graph.moves[hole])) {
                let back = graph.reverse(jump);
                graph.moves[back.from] &= !(1 << back.direction);
            }
        }
        graph
    }

    /// Chooses the jump between two squares, if it is legal and both have room for it.
    #[inline]
    pub fn try_add(&mut self, from: Square, to: Square) {
        if let Some(jump) = self.jump_between(from, to)
            && !self.is_chosen(jump)
            && self.has_room(jump.from)
            && self.has_room(self.landing(jump))
        {
            self.toggle(jump);
        }
    }

    /// Marks a legal jump as preferred, so that the search tries to keep it, and adds it if there
    /// is room.
    #[inline]
    pub fn prefer(&mut self, from: Square, to: Square) {
        if let Some(jump) = self.jump_between(from, to) {
            for side in [jump, self.reverse(jump)] {
                self.preferred[side.from] |= 1 << side.direction;
            }
            self.try_add(from, to);
        }
    }

    /// The preferred jumps that are not chosen.
    pub fn lost(&self) -> Vec<Jump> {
        let squares = self.preferred.iter().zip(&self.chosen).enumerate();
        // Half of the directions are enough to list each jump once.
        squares.flat_map(|(at, (preferred, chosen))| jumps(at, preferred & !chosen & 0xf)).collect()
    }

    /// The squares in order from the start, following the chosen jumps as far as they go.
    pub fn route(&self) -> Vec<Square> {
        let mut route = Vec::with_capacity(self.free_count);
        route.extend(self.follow(self.start).map(|at| self.size.square_at(at)));
        route
    }

    pub fn snapshot(&self) -> ChosenJumps {
        ChosenJumps(self.chosen.clone())
    }

    pub fn restore(&mut self, snapshot: &ChosenJumps) {
        self.chosen.copy_from_slice(&snapshot.0);
    }

    /// How many free squares have no jump yet.
    pub fn untouched_count(&self) -> usize {
        let holes = self.area() - self.free_count;
        self.chosen.iter().map(|&chosen| usize::from(chosen == 0)).sum::<usize>() - holes
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn area(&self) -> usize {
        self.size.area()
    }

    pub(super) fn start(&self) -> usize {
        self.start
    }

    pub(super) fn square(&self, at: usize) -> Square {
        self.size.square_at(at)
    }

    /// Whether the square has the colour on which the tour does not end. Every such square needs
    /// all its jumps. One square of the other colour may lack a jump, and is then the end.
    pub(super) fn must_be_saturated(&self, at: usize) -> bool {
        let like_start =
            self.piece.parity(self.square(at)) == self.piece.parity(self.square(self.start));
        like_start == self.free_count.is_multiple_of(2)
    }

    #[inline]
    pub(super) fn is_free(&self, at: usize) -> bool {
        self.moves[at] != 0
    }

    /// Whether a free square can take another jump.
    #[inline]
    pub(super) fn has_room(&self, at: usize) -> bool {
        let chosen = self.chosen[at];
        chosen == 0 || (chosen.is_power_of_two() && !self.ends.contains(&Some(at)))
    }

    #[inline]
    pub(super) fn is_chosen(&self, jump: Jump) -> bool {
        self.chosen[jump.from] >> jump.direction & 1 == 1
    }

    #[inline]
    pub(super) fn is_preferred(&self, jump: Jump) -> bool {
        self.preferred[jump.from] >> jump.direction & 1 == 1
    }

    #[inline]
    pub(super) fn chosen(&self, from: usize) -> impl Iterator<Item = Jump> + use<> {
        jumps(from, self.chosen[from])
    }

    /// The legal jumps that are not chosen, starting with direction `first`.
    #[inline]
    pub(super) fn unchosen(&self, from: usize, first: u8) -> impl Iterator<Item = Jump> + use<> {
        let directions = (self.moves[from] & !self.chosen[from]).rotate_right(first.into());
        jumps(from, directions)
            .map(move |jump| Jump { from, direction: (jump.direction + first) % 8 })
    }

    #[inline]
    pub(super) fn landing(&self, jump: Jump) -> usize {
        jump.from.wrapping_add_signed(self.strides[usize::from(jump.direction)])
    }

    #[inline]
    pub(super) fn reverse(&self, jump: Jump) -> Jump {
        Jump { from: self.landing(jump), direction: 7 - jump.direction }
    }

    /// Adds a jump, or removes it if it is already chosen.
    #[inline]
    pub(super) fn toggle(&mut self, jump: Jump) {
        for side in [jump, self.reverse(jump)] {
            self.chosen[side.from] ^= 1 << side.direction;
        }
    }

    /// The squares from `first` along chosen jumps, up to an end or once round a cycle.
    #[inline]
    pub(super) fn follow(&self, first: usize) -> impl Iterator<Item = usize> + '_ {
        let mut back = 0;
        std::iter::successors(Some(first), move |&at| {
            let jump = jumps(at, self.chosen[at] & !back).next()?;
            back = 0x80 >> jump.direction;
            Some(self.landing(jump)).filter(|&next| next != first)
        })
    }

    #[inline]
    fn jump_between(&self, from: Square, to: Square) -> Option<Jump> {
        let offset = from.offset_to(to);
        let direction = self.directions.iter().position(|&by| by == offset)? as u8;
        let from = self.size.contains(from).then(|| self.size.index(from))?;
        (self.moves[from] >> direction & 1 == 1).then_some(Jump { from, direction })
    }
}

/// The jumps from a square in each direction of a bit mask.
#[inline]
pub(in crate::tour) fn jumps(from: usize, mut directions: u8) -> impl Iterator<Item = Jump> {
    std::iter::from_fn(move || {
        let direction = directions.trailing_zeros() as u8;
        directions &= directions.checked_sub(1)?;
        Some(Jump { from, direction })
    })
}

const NO_MOVE: Offset = Offset::new(0, 0);

/// A piece's moves. If it has only four, they are the first two and the last two.
pub(in crate::tour) fn directions(piece: Piece) -> [Offset; 8] {
    match *piece.moves() {
        [a, b, c, d] => [a, b, NO_MOVE, NO_MOVE, NO_MOVE, NO_MOVE, c, d],
        _ => *piece.padded_moves(),
    }
}

/// For each square, a bit mask of the directions that stay on the board.
fn moves_within(size: Size, directions: [Offset; 8]) -> Vec<u8> {
    let directions_along = |length: u16, shift: fn(Offset) -> i32| -> Vec<u8> {
        let stays = |line: u16, by| (0..i32::from(length)).contains(&(i32::from(line) + shift(by)));
        let open = |line| {
            (0..8).filter(move |&direction| {
                directions[direction] != NO_MOVE && stays(line, directions[direction])
            })
        };
        (0..length).map(|line| open(line).map(|direction| 1 << direction).sum()).collect()
    };
    let by_file = directions_along(size.width(), |by| by.right);
    let mut moves = Vec::with_capacity(size.area());
    for by_rank in directions_along(size.height(), |by| by.up).into_iter().rev() {
        moves.extend(by_file.iter().map(|directions| directions & by_rank));
    }
    moves
}
