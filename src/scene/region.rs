//! The visible region of the board, and its level of detail.

use std::ops::Range;

use itertools::Itertools;

use crate::board::{Size, Square};

/// The level of detail: what the renderer has room for on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Zoomed out: only a colour.
    Far,
    Near {
        /// The most characters that fit, which may be 0.
        characters: usize,
        /// Whether lines are thin enough to draw all of a tour's jumps at once.
        has_fine_lines: bool,
    },
}

impl Detail {
    pub fn is_near(self) -> bool {
        self != Self::Far
    }

    pub fn characters(self) -> usize {
        if let Self::Near { characters, .. } = self { characters } else { 0 }
    }

    pub fn has_fine_lines(self) -> bool {
        matches!(self, Self::Near { has_fine_lines: true, .. })
    }
}

/// A rectangle of the board, divided into tiles. A tile is one square, or several when zoomed out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    pub size: Size,
    pub files: Range<u16>,
    pub ranks: Range<u16>,
    pub columns: usize,
    pub rows: usize,
}

impl Region {
    pub fn new(size: Size, files: Range<u16>, ranks: Range<u16>) -> Self {
        Self { size, columns: files.len(), rows: ranks.len(), files, ranks }
    }

    pub fn whole(size: Size) -> Self {
        Self::new(size, 0..size.width(), 0..size.height())
    }

    /// The same region with at most this many columns and rows of tiles.
    #[must_use]
    pub fn sampled(self, columns: usize, rows: usize) -> Self {
        let (columns, rows) = (columns.clamp(1, self.files.len()), rows.clamp(1, self.ranks.len()));
        Self { columns, rows, ..self }
    }

    /// The most files or ranks that share a tile.
    pub fn span(&self) -> u16 {
        self.files.len().div_ceil(self.columns).max(self.ranks.len().div_ceil(self.rows)) as u16
    }

    /// The square in the middle of each tile, in row-major order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        let middle = |tile: usize, tiles: usize, lines: usize| (2 * tile + 1) * lines / (2 * tiles);
        let files: Vec<u16> = (0..self.columns)
            .map(|column| self.files.start + middle(column, self.columns, self.files.len()) as u16)
            .collect();
        let rank =
            move |row: usize| self.ranks.end - 1 - middle(row, self.rows, self.ranks.len()) as u16;
        (0..self.rows)
            .map(rank)
            .cartesian_product(files)
            .map(|(rank, file)| Square::new(file, rank))
    }

    /// The index in [`Self::squares`] of the tile that contains a square of the region.
    pub(super) fn tile_of(&self, square: Square) -> usize {
        let tile = |line: u16, tiles: usize, lines: usize| {
            if tiles == lines {
                line.into()
            } else {
                ((2 * u32::from(line) + 1) * tiles as u32 / (2 * lines as u32)) as usize
            }
        };
        tile(self.ranks.end - 1 - square.rank(), self.rows, self.ranks.len()) * self.columns
            + tile(square.file() - self.files.start, self.columns, self.files.len())
    }

    /// The distance from the region to a square, in files or ranks. It is 0 inside the region.
    pub fn gap_to(&self, square: Square) -> u16 {
        let gap = |lines: &Range<u16>, line: u16| {
            lines.start.saturating_sub(line).max(line.saturating_sub(lines.end - 1))
        };
        gap(&self.files, square.file()).max(gap(&self.ranks, square.rank()))
    }

    pub fn contains(&self, square: Square) -> bool {
        self.gap_to(square) == 0
    }

    /// The region extended by `by` squares on every side, clipped to the board.
    #[must_use]
    pub(super) fn grown(&self, by: u16) -> Self {
        let grow = |lines: &Range<u16>, side: u16| {
            lines.start.saturating_sub(by)..(lines.end + by).min(side)
        };
        let files = grow(&self.files, self.size.width());
        Self::new(self.size, files, grow(&self.ranks, self.size.height()))
    }
}
