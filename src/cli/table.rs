//! A table with a figure for each square, as aligned text.

use std::io::{self, Write};

use crate::board::{Board, Size, Square};
use crate::paths::BigUint;

/// `#` for a blocked square, and `.` for one that is out of reach.
pub(super) fn cell(board: &Board, square: Square, figure: Option<&BigUint>) -> String {
    match figure {
        Some(figure) => figure.to_string(),
        None if board.is_free(square) => ".".to_owned(),
        None => "#".to_owned(),
    }
}

/// The length of the longest cell.
pub(super) fn column_width(size: Size, cell: impl Fn(Square) -> String) -> usize {
    size.squares().map(|square| cell(square).chars().count()).max().unwrap_or(0)
}

/// Top row first, with a space between two cells.
pub(super) fn write(
    size: Size,
    cell: impl Fn(Square) -> String,
    out: &mut dyn Write,
) -> io::Result<()> {
    size.squares().try_for_each(|square| {
        let gap = if square.file() + 1 == size.width() { '\n' } else { ' ' };
        write!(out, "{}{gap}", cell(square))
    })
}
