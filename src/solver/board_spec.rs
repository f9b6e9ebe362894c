//! The board, the start and the target that the command line's flags describe.

use anyhow::{Context, Result};

use crate::board::{Board, Piece, Place, Size, Square};

#[derive(Clone, Debug, Default)]
pub struct BoardSpec {
    /// The size that was given, or that of the map.
    pub size: Option<Size>,
    pub piece: Piece,
    pub map: Option<Board>,
    pub(crate) blocks: Vec<Place>,
    pub(crate) from: Option<Place>,
    pub(crate) to: Option<Place>,
}

impl BoardSpec {
    /// Whether it says which squares are blocked.
    pub(crate) fn has_obstacles(&self) -> bool {
        self.map.is_some() || !self.blocks.is_empty()
    }

    /// Whether an end is demanded by its name.
    pub(crate) fn has_named_ends(&self) -> bool {
        [self.from, self.to].iter().any(|end| matches!(end, Some(Place::Named(_))))
    }

    pub(crate) fn obstacles(&self) -> Vec<Place> {
        let drawn = self.map.iter().flat_map(Board::blocked_squares).map(Place::Named);
        drawn.chain(self.blocks.iter().copied()).collect()
    }

    /// The chessboard, unless it asks for another.
    pub(crate) fn board(&self) -> Result<Board> {
        self.board_instead_of(Board::new(self.size.unwrap_or(Size::CHESSBOARD)))
    }

    /// The board that a file shows, unless the flags give obstacles of their own.
    pub(crate) fn board_instead_of(&self, shown: Board) -> Result<Board> {
        if !self.has_obstacles() {
            return Ok(shown.with_piece(self.piece));
        }
        let mut board = self.map.clone().unwrap_or_else(|| Board::new(shown.size()));
        for place in &self.blocks {
            board.block(place.on(board.size()).context("--block")?).context("--block")?;
        }
        Ok(board.with_piece(self.piece))
    }

    /// The start and the target that it asks for, each a free square.
    pub(crate) fn ends(&self, board: &Board) -> Result<[Option<Square>; 2]> {
        let free = |place: Place| -> Result<Square> {
            let square = place.on(board.size())?;
            Ok(board.require_free(square).map(|()| square)?)
        };
        Ok([
            self.from.map(free).transpose().context("--from")?,
            self.to.map(free).transpose().context("--to")?,
        ])
    }
}
