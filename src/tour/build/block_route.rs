//! Searches for a route over one small block, and finds its corner jumps.

use fastrand::Rng;

use crate::board::{Board, Size, Square};
use crate::progress::Progress;
use crate::tour::budget::Budget;
use crate::tour::cycle_cover::{CoverSearch, Finish, JumpGraph};
use crate::tour::error::BuildError;

/// A search that has done this much work is restarted, which is faster than letting it run on.
const RESTART_AFTER: usize = 60_000;

/// A route over a block, in the block's own coordinates.
pub(super) struct BlockRoute {
    pub squares: Vec<Square>,
    /// In the order of the route.
    pub corner_jumps: Vec<CornerJump>,
}

/// A jump of the route from or to a corner of its block, where a detour can be spliced in.
#[derive(Clone, Copy)]
pub(super) struct CornerJump {
    /// How many of the route's squares come before the jump.
    pub at: usize,
    pub corner: Square,
    pub inner: Square,
    pub leaves_corner: bool,
}

impl BlockRoute {
    /// Searches until it finds a route. The caller must know that one exists.
    pub fn find(
        board: &Board,
        start: Square,
        finish: Finish,
        rng: &mut Rng,
        progress: &Progress,
    ) -> Result<Self, BuildError> {
        let squares = loop {
            let mut cover = CoverSearch::new(JumpGraph::new(board, start, finish), rng);
            match cover.solve(&mut Budget::new(RESTART_AFTER, progress)) {
                Ok(true) => break cover.graph.route(),
                Ok(false) => return Err(BuildError::GaveUp),
                Err(_) => progress.check()?,
            }
        };
        let far = board.size().top_right();
        let is_corner = |square: Square| {
            [0, far.file()].contains(&square.file()) && [0, far.rank()].contains(&square.rank())
        };
        let mut corner_jumps = Vec::new();
        for (at, (&from, &to)) in (1..).zip(squares.iter().zip(&squares[1..])) {
            if is_corner(from) {
                corner_jumps.push(CornerJump { at, corner: from, inner: to, leaves_corner: true });
            } else if is_corner(to) {
                corner_jumps.push(CornerJump { at, corner: to, inner: from, leaves_corner: false });
            }
        }
        Ok(Self { squares, corner_jumps })
    }

    /// A route over a block that is entered from the left, replacing a corner jump on rank 1.
    pub fn detour(size: Size, rng: &mut Rng, progress: &Progress) -> Result<Self, BuildError> {
        let mut board = Board::new(size);
        let (mut entry, mut exit) = (Square::new(0, 2), Square::new(0, 1));
        if size.height() == 4 {
            (entry, exit) = (Square::new(1, 1), Square::new(0, 3));
            let is_other_half =
                |square: &Square| square.is_dark() == matches!(square.rank(), 0 | 3);
            size.squares().filter(is_other_half).try_for_each(|square| board.block(square))?;
        }
        Self::find(&board, entry, Finish::At(exit), rng, progress)
    }
}
