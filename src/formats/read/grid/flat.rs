//! Readings of a block as one sequence, whatever its lines: a grid of some width, or indices.

use std::collections::HashSet;

use super::captions::usual_width;
use super::sheet::{self, Cells, Sheet};
use crate::board::Size;
use crate::formats::read::ReadError;
use crate::formats::read::list::{Notation, Point, Route, join_moves};
use crate::formats::read::proposal::{Evidence, best, sample};
use crate::formats::read::rows::{NARROWEST, Row};
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;

/// The cells of the rows, end to end.
pub fn cells(text: &Text, rows: &[Row]) -> Cells {
    // YAML puts each number on a line, after a dash for each list that it opens.
    let is_item = |row: &Row| {
        let mut bullets = text.tokens_in(row.cells.start..row.cells.end - 1);
        row.len() > 1 && bullets.all(|token| token == Token::Dash(1))
    };
    if rows.iter().all(is_item) {
        return Cells::Picked(rows.iter().map(|row| row.cells.end as u32 - 1).collect());
    }
    // R opens each line with the place of its first number, and a numbered list with its step.
    let is_counted = |first: u32| {
        let mut before = first;
        rows.iter().all(|row| {
            let label = before;
            before += row.len() as u32 - 1;
            row.len() > 1 && text.token(row.cells.start) == Token::Number(label)
        })
    };
    let skip = usize::from(rows.len() > 1 && (is_counted(0) || is_counted(1)));
    let spans = rows.iter().map(|row| row.cells.start + skip..row.cells.end);
    let whole = rows[0].cells.start..rows[rows.len() - 1].cells.end;
    if spans.clone().map(|span| span.len()).sum::<usize>() == whole.len() {
        return Cells::Span(whole);
    }
    Cells::Picked(spans.flatten().map(|token| token as u32).collect())
}

pub fn reshape(cells: &Cells, width: usize) -> Sheet {
    Sheet { rows: cells.rows(width).collect() }
}

/// The width that makes the best grid of the rows' cells. Where the rows are nearly that grid's
/// own, it is ragged, and joining them would hide that.
pub fn best_width(
    text: &Text,
    cells: &Cells,
    rows: &[Row],
    board: Option<Size>,
) -> Option<(Evidence, usize)> {
    let (len, usual) = (cells.len(), usual_width(rows));
    let is_ragged = |width: usize| {
        (width == usual || len / width == rows.len())
            && rows.iter().any(|row| row.len() % width != 0)
    };
    let asked = board.filter(|size| size.area() == len).map(|size| usize::from(size.width()));
    let widths = (NARROWEST..=(len / NARROWEST).min(1 << 16))
        .filter(|&width| len % width == 0 && !is_ragged(width))
        .filter(|&width| asked.is_none_or(|asked| asked == width));
    best(widths.map(|width| {
        (sheet::evidence([width, len / width], |x, y| cells.token(text, y * width + x)), width)
    }))
}

/// Numbers taken as the squares visited, counted along the rows.
pub struct Indices {
    /// The token and the value of each.
    numbers: Vec<(u32, i32)>,
    first: i32,
}

impl Indices {
    pub fn new(text: &Text, cells: &Cells) -> Self {
        let tokens = (0..cells.len()).filter_map(|column| cells.get(column));
        let number = |token: usize| Some((token as u32, text.token(token).signed()?));
        let mut numbers: Vec<(u32, i32)> = tokens.filter_map(number).collect();
        // An array that a solver never filled ends in its first contents.
        while numbers.pop_if(|&mut (_, number)| number == -1).is_some() {}
        let first = i32::from(numbers.iter().all(|&(_, number)| number != 0));
        Self { numbers, first }
    }

    pub fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }

    /// Whether the first numbers mostly differ, as those of a table of moves do not.
    pub fn are_varied(&self) -> bool {
        let first = &self.numbers[..self.numbers.len().min(16)];
        let steps = first.iter().filter_map(|&(_, number)| u32::try_from(number).ok());
        5 * steps.collect::<HashSet<u32>>().len() >= 2 * first.len()
    }

    fn point(&self, at: usize, width: i32) -> Point {
        let (token, number) = self.numbers[at];
        let index = number - self.first;
        Point::new(token as usize, [index.div_euclid(width), index.rem_euclid(width)])
    }

    /// The width that makes the most jumps legal, of those that make one of the first few so.
    pub fn best_width(&self, board: Option<Size>) -> Option<(Evidence, u16)> {
        let strides = self.numbers.windows(2).take(8).map(|two| two[0].1.abs_diff(two[1].1));
        let mut implied: Vec<u32> = strides
            .flat_map(|by| [by.saturating_add(2), by.saturating_sub(2), by.div_ceil(2), by / 2])
            .collect();
        implied.sort_unstable();
        implied.dedup();
        let widths: Vec<u32> = match board {
            Some(size) => vec![size.width().into()],
            None => [self.numbers.len().isqrt() as u32, 8].into_iter().chain(implied).collect(),
        };
        let least = if board.is_some() { 1 } else { NARROWEST as u32 };
        best(
            widths.into_iter().filter(|width| (least..=Size::MAX_SIDE.into()).contains(width)).map(
                |width| {
                    let point = |at: usize| self.point(at, width as i32);
                    let jumps = sample(self.numbers.len().saturating_sub(1))
                        .filter(|&at| point(at).at != point(at + 1).at);
                    (
                        jumps.map(|at| point(at).is_knight_move_from(point(at + 1))).collect(),
                        width as u16,
                    )
                },
            ),
        )
    }

    pub fn route(&self, text: &Text, width: u16, board: Option<Size>) -> Result<Route, ReadError> {
        let mut points: Vec<Point> =
            (0..self.numbers.len()).map(|at| self.point(at, width.into())).collect();
        // The number of steps may stand on a line before or after them.
        let line = |point: Point| text.places.line(point.token as usize);
        let is_count = |points: &[Point], at: usize, beside: usize| {
            self.numbers[at].1 as usize == points.len() - 1
                && line(points[at]) != line(points[beside])
                && !points[at].is_knight_move_from(points[beside])
        };
        if let len @ NARROWEST.. = points.len() {
            if is_count(&points, 0, 1) {
                points.remove(0);
            } else if is_count(&points, len - 1, len - 2) {
                points.pop();
            }
        }
        join_moves(&mut points);
        // `11` to `88` are a row and a column in one word, and no tour of a 10x10 board.
        let digits = |point: &Point| {
            text.token(point.token as usize).signed().map(|both| [both / 10, both % 10])
        };
        let is_small = |point: &Point| {
            digits(point).is_some_and(|both| both.iter().all(|digit| (0..9).contains(digit)))
        };
        if width == 10 && points.iter().all(is_small) {
            let pair = |point: &Point| Some(Point::new(point.token as usize, digits(point)?));
            let pairs = points.iter().filter_map(pair).collect();
            return Route::new(text, pairs, Notation::Pairs { swapped: false }, board);
        }
        Route::new(text, points, Notation::Indices { width, first: self.first as u8 }, board)
    }
}
