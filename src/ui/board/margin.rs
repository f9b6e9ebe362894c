//! The margin of the board: the names of the files and ranks, and bars that show where the view is.

use std::ops::Range;

use super::canvas::{Canvas, Lettering};
use crate::app::geometry::{Axis, Dot, DotRect};
use crate::app::style::theme::Ink;
use crate::board::{Coords, Square};

const QUIET: Lettering = Lettering { ink: Some(Ink::Quiet), is_bold: false };

pub fn draw(canvas: &mut Canvas, cursor: Option<Square>, coords: Coords) {
    let (view, board) = (canvas.view, DotRect::of_cells(canvas.view.layout.board));
    if !canvas.theme.has_greys() {
        outline(canvas, board);
    }
    // Squares that are not whole cells would space a full set of labels unevenly.
    let gap = if view.shows_line { 2 } else { 0 };
    let longest = coords.file_label(view.size.width() - 1).len() as i32;
    let own = cursor.map(|cursor| i32::from(cursor.file()));
    for file in labelled(view.across, view.across.in_view(), 2 * longest + 2 + gap, own) {
        let (name, area) =
            (coords.file_label(file as u16), view.patch(Square::new(file as u16, 0)));
        let x = area.x + (area.width / 2 - name.len() as i32).div_euclid(2) * 2;
        let lettering = if own == Some(file) { Lettering::BOLD } else { QUIET };
        canvas.text(Dot { x, y: board.y + board.height }, &name, lettering);
    }
    let ranks = view.region().ranks;
    let own = cursor.map(|cursor| i32::from(cursor.rank()));
    for rank in labelled(view.down, ranks.start.into()..ranks.end.into(), 2 + gap, own) {
        let name = coords.rank_label(rank as u16, view.size);
        let y = view.patch(Square::new(0, rank as u16)).centre().y;
        let lettering = if own == Some(rank) { Lettering::BOLD } else { QUIET };
        canvas.text(Dot { x: board.x - 2 - 2 * name.len() as i32, y }, &name, lettering);
    }
    for x in thumb(view.across, board.width / 2) {
        canvas.glyph(Dot { x: board.x + 2 * x, y: board.y - 2 }, '━', QUIET);
    }
    for y in thumb(view.down, board.height / 2) {
        canvas.glyph(Dot { x: board.x + board.width, y: board.y + 2 * y }, '┃', QUIET);
    }
}

/// The cells of a bar that stand for the part in view. None if that is all of it.
fn thumb(axis: Axis, cells: i32) -> Range<i32> {
    let start = axis.first * cells / axis.total;
    let end = ((axis.first + axis.shown) * cells / axis.total).max(start + 1);
    if axis.scrolls() { start..end } else { 0..0 }
}

/// Without greys the light squares are blank, and only this shows where the board ends.
fn outline(canvas: &mut Canvas, board: DotRect) {
    let lettering = Lettering::PLAIN.in_ink(Ink::Faint);
    let (left, right) = (board.x - 2, board.x + board.width);
    let bar = "─".repeat(board.width as usize / 2);
    canvas.text(Dot { x: left, y: board.y - 2 }, &format!("╭{bar}╮"), lettering);
    canvas.text(Dot { x: left, y: board.y + board.height }, &format!("╰{bar}╯"), lettering);
    for y in board.rows() {
        canvas.glyph(Dot { x: left, y }, '│', lettering);
        canvas.glyph(Dot { x: right, y }, '│', lettering);
    }
}

/// The files or ranks that get a label: all, if there is room. If not, the cursor's, and those of
/// the first and the round ones that are clear of it. They stand well apart, since a label can only
/// be placed to the nearest cell.
fn labelled(axis: Axis, lines: Range<i32>, label_dots: i32, cursor: Option<i32>) -> Vec<i32> {
    let room = axis.lines_in(label_dots);
    if room <= 1 {
        return lines.collect();
    }
    let (wanted, round) =
        (axis.lines_in(label_dots + 6), [5, 10, 20, 50, 100, 200, 500, 1000, 2000]);
    let step = round.into_iter().find(|&step| step >= wanted).unwrap_or(5000);
    let cursor = cursor.filter(|line| lines.contains(line));
    let is_clear = |line: i32| cursor.is_none_or(|cursor| (line - cursor).abs() >= room);
    let round = lines.filter(|&line| (line == 0 || (line + 1) % step == 0) && is_clear(line));
    round.chain(cursor).collect()
}
