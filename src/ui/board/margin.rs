//! The frame: the names of the files and ranks, bars that show where the view is, and the cursor.

use super::canvas::{Canvas, Lettering};
use crate::app::geometry::{Axis, Dot, DotRect};
use crate::app::style::theme::Ink;
use crate::board::{Coords, Square};

pub fn draw(canvas: &mut Canvas, cursor: Option<Square>, coords: Coords) {
    let board = DotRect::of_cells(canvas.view.layout.board);
    if !canvas.theme.has_colour() {
        rule(canvas, board);
    }
    label_files(canvas, board, cursor, coords);
    label_ranks(canvas, board, cursor, coords);
    let (across, down) = (canvas.view.across, canvas.view.down);
    for x in thumb(across, board.width / 2) {
        canvas.glyph(
            Dot { x: board.x + 2 * x, y: board.y - 2 },
            '━',
            Lettering::bold_on(Ink::Frame),
        );
    }
    for y in thumb(down, board.height / 2) {
        let x = board.x + board.width + if canvas.theme.has_colour() { 2 } else { 0 };
        canvas.glyph(Dot { x, y: board.y + 2 * y }, '┃', Lettering::bold_on(Ink::Frame));
    }
}

/// The cells of a bar that stand for the part in view. None if that is all of it.
fn thumb(axis: Axis, cells: i32) -> std::ops::Range<i32> {
    let start = axis.first * cells / axis.total;
    let end = ((axis.first + axis.shown) * cells / axis.total).max(start + 1);
    if axis.scrolls() { start..end } else { 0..0 }
}

fn rule(canvas: &mut Canvas, board: DotRect) {
    let pen = Lettering::on(Ink::Frame);
    let (left, right) = (board.x - 2, board.x + board.width);
    let bar = "─".repeat(board.width as usize / 2);
    canvas.text(Dot { x: left, y: board.y - 2 }, &format!("╭{bar}╮"), pen);
    canvas.text(Dot { x: left, y: board.y + board.height }, &format!("╰{bar}╯"), pen);
    for y in board.rows() {
        canvas.glyph(Dot { x: left, y }, '│', pen);
        canvas.glyph(Dot { x: right, y }, '│', pen);
    }
}

/// How many lines apart labels stand. If not on every line, they stand well apart.
fn spacing(axis: Axis, label_dots: i32) -> i32 {
    let lines = if axis.lines_in(label_dots) > 1 { axis.lines_in(2 * label_dots + 2) } else { 1 };
    let round = [1, 2, 5, 10, 20, 50, 100, 200, 250, 500, 1000, 2000];
    round.into_iter().find(|&step| step >= lines).unwrap_or(5000)
}

fn pen(is_cursor: bool) -> Lettering {
    Lettering {
        ink: if is_cursor { Ink::Gold } else { Ink::White },
        ..Lettering::bold_on(Ink::Frame)
    }
}

fn label_files(canvas: &mut Canvas, board: DotRect, cursor: Option<Square>, coords: Coords) {
    let view = canvas.view;
    let longest = coords.file_label(view.size.width() - 1).len() as i32;
    let step = spacing(view.across, 2 * longest + 2);
    let first = (view.across.first + step - 1) / step * step;
    for file in (first..view.across.in_view().end).step_by(step as usize) {
        let (name, patch) =
            (coords.file_label(file as u16), view.patch(Square::new(file as u16, 0)));
        let x = patch.x + (patch.width / 2 - name.len() as i32).div_euclid(2) * 2;
        canvas.text(
            Dot { x, y: board.y + board.height },
            &name,
            pen(cursor.is_some_and(|cursor| file == i32::from(cursor.file()))),
        );
    }
}

fn label_ranks(canvas: &mut Canvas, board: DotRect, cursor: Option<Square>, coords: Coords) {
    let view = canvas.view;
    let step = spacing(view.down, 2);
    let lowest = view.down.total - view.down.in_view().end + 1;
    let multiples =
        ((lowest + step - 1) / step * step..lowest + view.down.shown).step_by(step as usize);
    for number in multiples.chain((lowest == 1 && step > 2).then_some(1)) {
        let square = Square::new(0, number as u16 - 1);
        let name = coords.rank_label(square.rank(), view.size);
        let start =
            Dot { x: board.x - 2 - 2 * name.len() as i32, y: view.patch(square).centre().y };
        canvas.text(start, &name, pen(cursor.is_some_and(|cursor| square.rank() == cursor.rank())));
    }
}

/// Four corners around the square, or brackets beside it.
pub fn cursor(canvas: &mut Canvas, square: Square) {
    if !canvas.view.shows(square) {
        return;
    }
    let patch = canvas.view.patch(square);
    if !canvas.has_blocks() {
        let is_full = patch.rows().any(|y| canvas.is_lettered(Dot { x: patch.x, y }));
        let outward = if patch.width < 10 || is_full { 2 } else { 0 };
        let sides = [(patch.x - outward, '['), (patch.x + patch.width - 1 + outward, ']')];
        for (y, (x, bracket)) in patch.rows().flat_map(|y| sides.map(|side| (y, side))) {
            canvas.glyph(Dot { x, y }, bracket, Lettering::bold_on(Ink::Black));
        }
        return;
    }
    // Among squares of one row, the corners are mostly under the neighbours' numbers.
    if canvas.view.pixels() == 3 && patch.dots().any(|dot| canvas.is_lettered(dot)) {
        canvas.restyle(patch, Ink::Black);
    }
    let inner = if canvas.view.pixels() < 3 { patch.grown(1) } else { patch };
    let (outer, arm) = (inner.grown(1), 1 + (inner.height / 4).max(1));
    for dot in outer.dots().filter(|&dot| !inner.contains(dot)) {
        let from_side = (dot.x - outer.x).min(outer.x + outer.width - 1 - dot.x) / 2;
        let from_end = (dot.y - outer.y).min(outer.y + outer.height - 1 - dot.y);
        if from_side < arm && from_end < arm {
            canvas.dot(dot, Ink::Black);
        }
    }
}
