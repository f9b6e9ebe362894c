//! Readings of a table as one sequence, whatever its lines.

use itertools::Itertools;

use super::moves::Chain;
use crate::board::Size;
use crate::formats::read::assumption::{Assumption, Guess};
use crate::formats::read::block::{Row, usual_width};
use crate::formats::read::candidate::{Candidate, Structure};
use crate::formats::read::cutoffs::{BEYOND_CHANCE, LONG_RUN, SHORTEST_SIDE, SMALLEST_TOUR};
use crate::formats::read::error::ReadError;
use crate::formats::read::matrix::Cells;
use crate::formats::read::options::Reading;
use crate::formats::read::point::Point;
use crate::formats::read::route::{Notation, Route};
use crate::formats::read::score::{Score, best};
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;
use crate::formats::read::trim::Table;

/// The cells of the rows, end to end.
fn sequence(table: &Table<'_>) -> (Cells, Vec<Assumption>) {
    let (text, rows, mut assumptions) = (table.text, table.rows(), table.captions());
    // YAML puts a dash before each number, and a comment a sign before each line.
    let sign = text.token(rows[0].cells().start);
    let is_signed = sign.is_bullet()
        && rows.len() > 1
        && rows.iter().all(|row| text.token(row.cells().start) == sign);
    // R opens each line with the place of its first number, and a numbered list with its step.
    let signs = usize::from(is_signed);
    let is_counted = |mut count: usize| {
        rows.iter().all(|row| {
            let label = count;
            count += row.len().saturating_sub(signs + 1);
            row.len() > signs + 1
                && text.token(row.cells().start + signs) == Token::Number(label as u32)
        })
    };
    let is_counted = rows.len() > 1 && (is_counted(0) || is_counted(1));
    if is_counted {
        assumptions.push(Assumption::new(
            Guess::Counters,
            rows.iter().map(|row| row.cells().start + signs),
        ));
    }
    let spans =
        rows.iter().map(|row| row.cells().start + signs + usize::from(is_counted)..row.cells().end);
    let whole = rows[0].cells().start..rows[rows.len() - 1].cells().end;
    if spans.clone().map(|span| span.len()).sum::<usize>() == whole.len() {
        return (Cells::Span(whole), assumptions);
    }
    let is_kept = |&at: &usize| !(is_signed && sign == Token::Dash(1) && text.token(at) == sign);
    (spans.flatten().filter(is_kept).collect(), assumptions)
}

/// The width that makes the best grid. Where the rows are nearly that grid's own, it is ragged,
/// and joining them would hide that.
pub fn rewrapped(table: &Table<'_>) -> Option<Candidate<'static>> {
    let ((cells, mut assumptions), rows) = (sequence(table), table.rows());
    let (len, usual) = (cells.len(), usual_width(rows));
    let is_ragged = |width: usize| {
        (width == usual || len / width == rows.len())
            && rows.iter().any(|row| row.len() % width != 0)
    };
    let asked =
        table.options.board.filter(|size| size.area() == len).map(|size| size.width().into());
    let widths = (SHORTEST_SIDE..=(len / SHORTEST_SIDE).min(u16::MAX.into()))
        .filter(|&width| len % width == 0 && !is_ragged(width))
        .filter(|&width| asked.is_none_or(|asked: usize| asked == width));
    let score = |width: usize| {
        Score::of_grid(table.text.piece, [width, len / width], |x, y| {
            cells.token(table.text, y * width + x)
        })
    };
    let (_, width) = best(widths.map(|width| (score(width), width)))?;
    assumptions.push(Assumption::new(Guess::Rewrapped(width), []));
    Some(Candidate::new(Structure::Grid(cells.wrapped(width)), assumptions))
}

/// One row holds the first number of each pair, and another the second.
pub fn zipped(table: &Table<'_>) -> Option<Candidate<'static>> {
    let [firsts, seconds] = table.rows() else { return None };
    let is_numbers = |row: &Row| row.values(table.text).all(|token| token.signed().is_some());
    if firsts.len() != seconds.len()
        || firsts.len() <= BEYOND_CHANCE
        || !is_numbers(firsts)
        || !is_numbers(seconds)
    {
        return None;
    }
    let points =
        firsts.cells().zip(seconds.cells()).map(|(a, b)| Point::read(table.text, a, b)).collect();
    let notation = Notation::Pairs { swapped: table.options.reading == Some(Reading::XY) };
    let mut assumptions = table.captions();
    assumptions.push(Assumption { guess: Guess::Zipped, tokens: Cells::Span(seconds.cells()) });
    Some(Candidate::new(
        Structure::List(Route::new(table.text.piece, points, notation, table.options.board)),
        assumptions,
    ))
}

/// The numbers are the squares visited, counted along the rows.
pub fn indices(table: &Table<'_>) -> Option<Candidate<'static>> {
    let (text, board) = (table.text, table.options.board);
    let (cells, mut assumptions) = sequence(&table.with_tail());
    let value = |token: usize| text.token(token).signed().unwrap_or(-1);
    let mut tokens: Vec<usize> =
        cells.written().filter(|&at| text.token(at).signed().is_some()).collect();
    let slots = tokens.len();
    let unfilled = tokens.split_off(tokens.iter().rposition(|&at| value(at) != -1)? + 1);
    let first = i32::from(tokens.iter().all(|&at| value(at) != 0));
    let point = |token: usize, width: i32| {
        let index = value(token) - first;
        Point::new(token, [index.div_euclid(width), index.rem_euclid(width)])
    };
    let wide = |tokens: &[usize]| {
        tokens.iter().map(|&at| point(at, Size::MAX_SIDE.into())).collect::<Vec<_>>()
    };
    let chain = Chain::of(&wide(&tokens));
    if let Some(chain) = &chain {
        tokens = chain.points.iter().map(|point| point.token as usize).collect();
        assumptions.push(chain.assumption.clone());
    }
    let strides =
        tokens.windows(2).take(LONG_RUN).map(|two| value(two[0]).abs_diff(value(two[1])) as usize);
    let score = |width: u16| {
        Score::of_steps(table.text.piece, tokens.len(), |at| point(tokens[at], width.into()))
    };
    let (_, width) = best(widths(strides, slots, board).map(|width| (score(width), width)))?;
    let mut points: Vec<Point> = tokens.iter().map(|&at| point(at, width.into())).collect();
    let refusal = chain.and_then(|chain| chain.refusal(text, &points));
    assumptions.extend(
        take_count(text, &mut points).map(|count| Assumption::new(Guess::Caption, [count])),
    );

    let refusal = refusal.or_else(|| loose_end(text, &points));
    let filled = Size::new(width.into(), slots / usize::from(width)).ok();
    let board = board.or(filled.filter(|size| !unfilled.is_empty() && size.area() == slots));
    assumptions.extend((!unfilled.is_empty()).then(|| Assumption::new(Guess::Unfilled, unfilled)));
    // `11` to `88` are a row and a column in one word, and no tour of a 10x10 board.
    let digits =
        |point: &Point| [value(point.token as usize) / 10, value(point.token as usize) % 10];
    let route =
        if width == 10 && points.iter().flat_map(digits).all(|digit| (0..9).contains(&digit)) {
            let pairs = points.iter().map(|point| Point::new(point.token as usize, digits(point)));
            Route::new(table.text.piece, pairs.collect(), Notation::Digits, board)
        } else {
            Route::new(
                table.text.piece,
                points.into(),
                Notation::Indices { width, first: first as u8 },
                board,
            )
        };
    Some(Candidate { shape: Structure::List(route), assumptions, refusal })
}

/// The widths of board on which one of these strides would be a jump, and the usual ones.
fn widths(
    strides: impl Iterator<Item = usize>,
    count: usize,
    board: Option<Size>,
) -> impl Iterator<Item = u16> {
    let implied = strides.flat_map(|by| [by + 2, by.saturating_sub(2), by.div_ceil(2), by / 2]);
    let all = [count.isqrt(), 8].into_iter().chain(implied.sorted_unstable().dedup());
    let possible = all.filter(|width| (SHORTEST_SIDE..=Size::MAX_SIDE.into()).contains(width));
    let guesses = possible.map(|width| width as u16).filter(move |_| board.is_none());
    board.map(Size::width).into_iter().chain(guesses)
}

/// A number on the line after a whole line of steps may as well be a time, unless a jump leads to it.
fn loose_end(text: &Text, points: &[Point]) -> Option<ReadError> {
    let &[first, .., before, last] = points else { return None };
    let [start, end, own] = [first, before, last].map(|point| text.position(point.token as usize));
    let is_loose = start.line == end.line && end.line < own.line && points.len() > SMALLEST_TOUR;
    (is_loose && !last.is_jump_from(before, text.piece)).then_some(ReadError::Doubtful { at: own })
}

/// Removes the number of steps, if that stands on a line before them or after, and gives its token.
fn take_count(text: &Text, points: &mut Vec<Point>) -> Option<usize> {
    let last = points.len().checked_sub(1).filter(|&last| last >= SHORTEST_SIDE)?;
    let line = |at: usize| text.places.line(points[at].token as usize);
    let is_count = |&(at, beside): &(usize, usize)| {
        text.token(points[at].token as usize) == Token::Number(last as u32)
            && line(at) != line(beside)
            && !points[at].is_jump_from(points[beside], text.piece)
    };
    let (at, _) = [(0, 1), (last, last - 1)].into_iter().find(is_count)?;
    Some(points.remove(at).token as usize)
}
