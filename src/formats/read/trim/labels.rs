//! Peels labels, sums and margins from the edges of a matrix.
//!
//! An edge of numbers goes only if it counts by one and the rest has fewer misfits without it, so
//! a row or column that carries on the tour's own numbering always stays.

use crate::formats::read::assumption::{Assumption, Guess, TableEdge};
use crate::formats::read::cutoffs::{DEEPEST_FRAME, SHORTEST_SIDE};
use crate::formats::read::matrix::{Cells, Matrix};
use crate::formats::read::statistics::{Statistics, counts_by_one, is_ruler, is_total};
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;

/// `has_prefix` says that words stand before the rows, as in a log.
pub fn peel(
    text: &Text,
    mut matrix: Matrix,
    has_prefix: bool,
    assumptions: &mut Vec<Assumption>,
) -> Matrix {
    drop_separators(text, &mut matrix, assumptions);
    let misfits = |matrix: &Matrix| Statistics::of(matrix.tokens(text), matrix.area()).misfits();
    let mut bullet = None;
    for _ in 0..DEEPEST_FRAME {
        let area = matrix.area();
        for edge in [TableEdge::Top, TableEdge::Bottom, TableEdge::Left, TableEdge::Right] {
            let Some(tokens) = side(&matrix, edge) else { continue };
            let line: Vec<Token> = tokens.tokens(text).collect();
            let is_all = |token: Token| line.iter().all(|&other| other == token);
            let guess = match edge {
                TableEdge::Top | TableEdge::Bottom => {
                    is_ruler(line.iter().copied()).then_some(Guess::Labels(edge))
                }
                _ if is_all(Token::Empty) => Some(Guess::Empty(edge)),
                _ if line.iter().all(|token| matches!(token, Token::Long(_))) => {
                    Some(Guess::Margin)
                }
                TableEdge::Left if is_all(line[0]) && is_comment_sign(text, &matrix) => {
                    bullet = Some(line[0]);
                    Some(Guess::Margin)
                }
                TableEdge::Right if bullet.is_some_and(is_all) => Some(Guess::Margin),
                TableEdge::Right if ends_in_totals(text, &matrix) => Some(Guess::Totals(edge)),
                TableEdge::Left if has_prefix && is_stamp(&line) => Some(Guess::Labels(edge)),
                // The lines of a listing may start at any number.
                TableEdge::Left => counts_by_one(&line).then_some(Guess::Labels(edge)),
                TableEdge::Right => (counts_by_one(&line) && is_ruler(line.iter().copied()))
                    .then_some(Guess::Labels(edge)),
            };
            let Some(guess) = guess else { continue };
            let rest = without(&matrix, edge);
            let is_lettered =
                line.iter().all(|token| token.number().is_none_or(|number| number == 0));
            if guess != Guess::Labels(edge) || is_lettered || misfits(&rest) < misfits(&matrix) {
                matrix = rest;
                // Nobody would take letters or signs for steps, so they need no excuse.
                let may_be_cells = guess == Guess::Empty(edge)
                    || line.iter().any(|token| token.signed().is_some());
                assumptions.extend(may_be_cells.then_some(Assumption { guess, tokens }));
            }
        }
        if matrix.area() == area {
            break;
        }
    }
    matrix
}

/// The cells along an edge, unless they are all that there is.
fn side(matrix: &Matrix, edge: TableEdge) -> Option<Cells> {
    let column = |x: usize| {
        let token = |row: &Cells| row.get(x).map_or(Cells::GAP, |at| at as u32);
        Cells::Picked(matrix.rows.iter().map(token).collect())
    };
    match edge {
        TableEdge::Top | TableEdge::Bottom if matrix.height() == 1 => None,
        TableEdge::Top => matrix.rows.first().cloned(),
        TableEdge::Bottom => matrix.rows.last().cloned(),
        _ if matrix.width == 1 => None,
        TableEdge::Left => Some(column(0)),
        TableEdge::Right => Some(column(matrix.width - 1)),
    }
}

fn without(matrix: &Matrix, edge: TableEdge) -> Matrix {
    let width = matrix.width;
    let columns = |from: usize| Matrix {
        width: width - 1,
        rows: matrix.rows.iter().map(|row| row.slice(from..from + row.len().max(1) - 1)).collect(),
    };
    match edge {
        TableEdge::Top => Matrix { width, rows: matrix.rows[1..].to_vec() },
        TableEdge::Bottom => Matrix { width, rows: matrix.rows[..matrix.height() - 1].to_vec() },
        TableEdge::Left => columns(1),
        TableEdge::Right => columns(0),
    }
}

/// Whether the last number of every row is the sum of the others, as is shown of a magic tour.
fn ends_in_totals(text: &Text, matrix: &Matrix) -> bool {
    let last = matrix.width - 1;
    let is_totalled = |row: &Cells| is_total(row.token(text, last), row.tokens(text).take(last));
    last >= SHORTEST_SIDE && matrix.height() >= SHORTEST_SIDE && matrix.rows.iter().all(is_totalled)
}

/// Removes every second column if those are all alike: a double tab, a decimal comma, YAML's
/// dashes, or a frame of `*` or `I`.
fn drop_separators(text: &Text, matrix: &mut Matrix, assumptions: &mut Vec<Assumption>) {
    let is_rule = |token: Token| matches!(token, Token::Dash(_)) || token == Token::letter(b'i');
    let first = usize::from(is_rule(matrix.rows[0].token(text, 0)));
    let sign = matrix.rows[0].token(text, 1 - first);
    let is_separated = |row: &Cells| {
        let fits = |(column, token): (usize, Token)| match (column + first) % 2 {
            0 => token.signed().is_some() || (first == 1 && token != sign),
            _ => token == sign,
        };
        row.tokens(text).enumerate().all(fits)
    };
    if matrix.width + 1 < 2 * SHORTEST_SIDE
        || !(is_rule(sign) || matches!(sign, Token::Empty | Token::Number(0)))
        || !matrix.rows.iter().all(is_separated)
    {
        return;
    }
    let every_second =
        |row: &Cells, from: usize| -> Cells { row.written().skip(from).step_by(2).collect() };
    if sign == Token::Number(0) {
        let zeros = matrix.rows.iter().flat_map(|row| row.written().skip(1).step_by(2));
        assumptions.push(Assumption::new(Guess::Margin, zeros));
    }
    matrix.rows.iter_mut().for_each(|row| *row = every_second(row, first));
    matrix.width = (matrix.width - first).div_ceil(2);
}

/// A process number, a line number or a clock: numbers above 0 that never fall.
fn is_stamp(line: &[Token]) -> bool {
    let numbers = line.iter().map(|token| token.number().filter(|&number| number > 0));
    line.len() >= SHORTEST_SIDE
        && numbers.clone().all(|number| number.is_some())
        && numbers.is_sorted()
}

/// Whether the `#`, `-` or `*` that opens every row is no cell. A cell is padded like the rest.
fn is_comment_sign(text: &Text, matrix: &Matrix) -> bool {
    let top = &matrix.rows[0];
    let sign = top.token(text, 0);
    let Some((first, second)) = top.get(0).zip(top.get(1)).filter(|_| sign.is_bullet()) else {
        return false;
    };
    let is_inner =
        |row: &Cells| row.tokens(text).take(matrix.width - 1).skip(1).any(|token| token == sign);
    if text.is_delimited(first) || (sign != Token::Hole && matrix.rows.iter().any(is_inner)) {
        return false;
    }
    let cell_width = matrix.tokens(text).map(Token::width).max().unwrap_or(1);
    let (column, next) = (text.position(first).column, text.position(second).column);
    // A row in brackets may go on to the next line, and further left.
    let pitch = (next + text.token(second).width() - 1).saturating_sub(column);
    let is_padded =
        pitch > cell_width && (cell_width..=pitch).contains(&column) && column + 1 >= pitch;
    !is_padded
}
