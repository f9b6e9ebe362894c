//! A set of jumps, at most two to a square, held as one bit for each of a square's eight moves.

use crate::board::{Board, Offset, Piece, Size, Square};

/// Where a tour has to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tour) enum Finish {
    Anywhere,
    /// A move from its start.
    Closed,
    At(Square),
}

/// A move from the square at a place in reading order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tour) struct Jump {
    pub from: usize,
    /// An index into [`ways`], where opposite moves sum to 7.
    pub way: u8,
}

/// The jumps chosen so far for a tour of at least two squares, none of which is cut off.
/// Squares go by their place in reading order.
pub(in crate::tour) struct JumpGraph {
    size: Size,
    piece: Piece,
    ways: [Offset; 8],
    /// How far each way leads in reading order.
    strides: [isize; 8],
    /// The ways that lead to a free square. A hole has none.
    moves: Vec<u8>,
    chosen: Vec<u8>,
    favoured: Vec<u8>,
    start: usize,
    /// The squares that take one jump instead of two.
    tips: [Option<usize>; 2],
    free_count: usize,
}

/// The jumps that a [`JumpGraph`] had at some time.
pub(in crate::tour) struct ChosenJumps(Vec<u8>);

impl JumpGraph {
    /// A graph with no jumps yet.
    pub fn new(board: &Board, start: Square, finish: Finish) -> Self {
        let size = board.size();
        let width = size.width() as isize;
        let start = size.index(start);
        let (piece, ways) = (board.piece(), ways(board.piece()));
        let mut graph = Self {
            piece,
            ways,
            strides: ways.map(|by| by.right as isize - by.up as isize * width),
            moves: moves_within(size, ways),
            chosen: vec![0; size.area()],
            favoured: vec![0; size.area()],
            tips: match finish {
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
                graph.moves[back.from] &= !(1 << back.way);
            }
        }
        graph
    }

    /// Chooses the jump between two squares, if it is legal and both have room for it.
    #[inline]
    pub fn offer(&mut self, from: Square, to: Square) {
        if let Some(jump) = self.jump_between(from, to)
            && !self.is_chosen(jump)
            && self.has_room(jump.from)
            && self.has_room(self.landing(jump))
        {
            self.toggle(jump);
        }
    }

    /// Marks the jump between two squares as one to keep, if it is legal, and offers it.
    #[inline]
    pub fn favour(&mut self, from: Square, to: Square) {
        if let Some(jump) = self.jump_between(from, to) {
            for side in [jump, self.reverse(jump)] {
                self.favoured[side.from] |= 1 << side.way;
            }
            self.offer(from, to);
        }
    }

    /// The favoured jumps that are not chosen.
    pub fn lost(&self) -> Vec<Jump> {
        let squares = self.favoured.iter().zip(&self.chosen).enumerate();
        // Half the ways are enough to name each jump once.
        squares.flat_map(|(at, (favoured, chosen))| jumps(at, favoured & !chosen & 0xf)).collect()
    }

    /// The squares in order from the start, for as long as chosen jumps lead on.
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
    /// all its jumps, while one of the other colour may be left short, and be the end.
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
        chosen == 0 || (chosen.is_power_of_two() && !self.tips.contains(&Some(at)))
    }

    #[inline]
    pub(super) fn is_chosen(&self, jump: Jump) -> bool {
        self.chosen[jump.from] >> jump.way & 1 == 1
    }

    #[inline]
    pub(super) fn is_favoured(&self, jump: Jump) -> bool {
        self.favoured[jump.from] >> jump.way & 1 == 1
    }

    #[inline]
    pub(super) fn chosen(&self, from: usize) -> impl Iterator<Item = Jump> + use<> {
        jumps(from, self.chosen[from])
    }

    /// The legal jumps that are not chosen, beginning with the way `first`.
    #[inline]
    pub(super) fn spare(&self, from: usize, first: u8) -> impl Iterator<Item = Jump> + use<> {
        let ways = (self.moves[from] & !self.chosen[from]).rotate_right(first.into());
        jumps(from, ways).map(move |jump| Jump { from, way: (jump.way + first) % 8 })
    }

    #[inline]
    pub(super) fn landing(&self, jump: Jump) -> usize {
        jump.from.wrapping_add_signed(self.strides[usize::from(jump.way)])
    }

    #[inline]
    pub(super) fn reverse(&self, jump: Jump) -> Jump {
        Jump { from: self.landing(jump), way: 7 - jump.way }
    }

    /// Chooses a jump, or gives it up if it is chosen.
    #[inline]
    pub(super) fn toggle(&mut self, jump: Jump) {
        for side in [jump, self.reverse(jump)] {
            self.chosen[side.from] ^= 1 << side.way;
        }
    }

    /// The squares from `first` along chosen jumps, up to an end or once round a loop.
    #[inline]
    pub(super) fn follow(&self, first: usize) -> impl Iterator<Item = usize> + '_ {
        let mut back = 0;
        std::iter::successors(Some(first), move |&at| {
            let jump = jumps(at, self.chosen[at] & !back).next()?;
            back = 0x80 >> jump.way;
            Some(self.landing(jump)).filter(|&next| next != first)
        })
    }

    #[inline]
    fn jump_between(&self, from: Square, to: Square) -> Option<Jump> {
        let offset = from.offset_to(to);
        let way = self.ways.iter().position(|&by| by == offset)? as u8;
        let from = self.size.contains(from).then(|| self.size.index(from))?;
        (self.moves[from] >> way & 1 == 1).then_some(Jump { from, way })
    }
}

#[inline]
fn jumps(from: usize, mut ways: u8) -> impl Iterator<Item = Jump> {
    std::iter::from_fn(move || {
        let way = ways.trailing_zeros() as u8;
        ways &= ways.checked_sub(1)?;
        Some(Jump { from, way })
    })
}

const NO_MOVE: Offset = Offset::new(0, 0);

/// A piece's moves. If it has only four, they are the first two and the last two.
fn ways(piece: Piece) -> [Offset; 8] {
    match *piece.moves() {
        [a, b, c, d] => [a, b, NO_MOVE, NO_MOVE, NO_MOVE, NO_MOVE, c, d],
        _ => *piece.padded_moves(),
    }
}

/// For each square, the ways that stay on the board.
fn moves_within(size: Size, ways: [Offset; 8]) -> Vec<u8> {
    let ways_along = |length: u16, shift: fn(Offset) -> i32| -> Vec<u8> {
        let stays = |line: u16, by| (0..i32::from(length)).contains(&(i32::from(line) + shift(by)));
        let open = |line| (0..8).filter(move |&way| ways[way] != NO_MOVE && stays(line, ways[way]));
        (0..length).map(|line| open(line).map(|way| 1 << way).sum()).collect()
    };
    let by_file = ways_along(size.width(), |by| by.right);
    let mut moves = Vec::with_capacity(size.area());
    for by_rank in ways_along(size.height(), |by| by.up).into_iter().rev() {
        moves.extend(by_file.iter().map(|ways| ways & by_rank));
    }
    moves
}
