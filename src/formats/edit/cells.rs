//! Changes the cells of a grid.

use itertools::Itertools;

use super::original::{Original, Replacement};
use super::spell;
use crate::formats::read::matrix::{Cells, Matrix};
use crate::tour::{EMPTY, Fault, Form, Tour, UNREADABLE};

/// What a cell says, in the file's own numbering.
#[derive(Clone, PartialEq)]
enum Value {
    Hole,
    Blank,
    Number(i64),
    Impossible(String),
}

fn value(tour: &Tour, index: usize, first: u32) -> Value {
    let square = tour.size().square_at(index);
    match tour.numbers()[index] {
        EMPTY if tour.board().is_free(square) => Value::Blank,
        EMPTY => Value::Hole,
        UNREADABLE => Value::Impossible(
            tour.as_written(Fault::ImpossibleNumber { square }).unwrap_or_default(),
        ),
        number if tour.form() == Form::List => Value::Number(i64::from(number + first) - 1),
        number => Value::Number(number.into()),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Alignment {
    Left,
    Right,
    None,
}

/// None if the board has changed its size, or a cell that changes has no token.
pub fn patches(
    original: &Original<'_>,
    matrix: &Matrix,
    old: &Tour,
    new: &Tour,
) -> Option<Vec<Replacement>> {
    if old.size() != new.size() {
        return None;
    }
    let first = old.form().first_number();
    let written =
        |index: usize| matrix.token_index(index).map_or("", |token| original.written(token));
    let example = |wanted: fn(Value) -> bool| {
        (0..matrix.area()).find(|&index| wanted(value(old, index, first))).map(written)
    };
    let is_number = |token: usize| original.text.token(token).signed().is_some();
    let model = matrix
        .rows
        .iter()
        .flat_map(Cells::written)
        .find(|&token| is_number(token))
        .map_or("", |token| original.written(token));
    let least_digits =
        (0..matrix.area()).map(|index| spell::zero_padding(written(index))).max().unwrap_or(0);
    let is_array = original.text.break_before(matrix.span().start).opened > 0;
    let blank = example(|value| value == Value::Blank).map_or_else(
        || if is_array { spell::number(-1, model, 0) } else { ".".into() },
        str::to_owned,
    );
    let hole = example(|value| value == Value::Hole).unwrap_or(if is_array { "null" } else { "#" });
    let alignment = alignment(original, matrix);
    let changed = (0..matrix.area()).map(|index| (index, value(new, index, first)));
    let patch = |(index, value): (usize, Value)| {
        let token = matrix.token_index(index)?;
        let cell = match value {
            Value::Hole => hole.to_owned(),
            Value::Blank => blank.clone(),
            Value::Number(number) => spell::number(
                number,
                if is_number(token) { written(index) } else { model },
                least_digits,
            ),
            Value::Impossible(text) => text,
        };
        Some(if written(index).is_empty() {
            filled(original, token, &cell, alignment)
        } else {
            padded(original, token, &cell, alignment)
        })
    };
    changed.filter(|(index, new)| *new != value(old, *index, first)).map(patch).collect()
}

fn alignment(original: &Original<'_>, matrix: &Matrix) -> Alignment {
    let edge = |token: usize, is_right: bool| {
        original.text.position(token).column
            + usize::from(is_right) * original.written(token).chars().count()
    };
    let lines_up = |is_right: bool| {
        let rows = &matrix.rows[..matrix.height().min(16)];
        let is_straight = |x: usize| {
            let cells = rows.iter().filter_map(|row| row.get(x));
            cells
                .filter(|&token| !original.span(token).is_empty())
                .map(|token| edge(token, is_right))
                .all_equal()
        };
        let has_a_cell_a_line =
            rows[0].written().map(|token| original.text.places.line(token)).all_unique();
        rows.len() > 1 && !has_a_cell_a_line && (0..matrix.width.min(16)).all(is_straight)
    };
    [Alignment::Right, Alignment::Left]
        .into_iter()
        .find(|&side| lines_up(side == Alignment::Right))
        .unwrap_or(Alignment::None)
}

/// The cell in the place of the spaces between two delimiters.
fn filled(original: &Original<'_>, token: usize, cell: &str, alignment: Alignment) -> Replacement {
    let end = original.span(token).end;
    let room = original.bytes[..end].iter().rev().take_while(|&&byte| byte == b' ').count();
    // A bar has a space on each side, and a comma only after it.
    let is_barred = !matches!(original.bytes.get(end), None | Some(b',' | b';' | b'\r' | b'\n'));
    let width = room.saturating_sub(1);
    let cell = match alignment {
        _ if room == 0 => cell.to_owned(),
        Alignment::Right if !is_barred => format!("{cell:>room$}"),
        _ if cell.len() == room && is_barred => cell.to_owned(),
        Alignment::Right | Alignment::None if is_barred && cell.len() < width => {
            format!("{cell:>width$} ")
        }
        _ => format!(" {cell:<width$}"),
    };
    Replacement { span: end - room..end, bytes: cell.into_bytes() }
}

/// The cell in the place of a token, with as many spaces more or fewer as keep its column straight.
fn padded(original: &Original<'_>, token: usize, cell: &str, alignment: Alignment) -> Replacement {
    let (mut span, width) = (original.span(token), original.written(token).chars().count());
    let wanted = cell.chars().count().saturating_sub(width);
    // One space stays between two cells, but none is needed at the start of a line.
    let spare = |beside: &mut dyn Iterator<Item = &u8>| {
        let near: Vec<u8> = beside.take(wanted + 1).copied().collect();
        let count = near.iter().take_while(|&&byte| byte == b' ').count();
        let needs_space = near.get(count).is_some_and(|byte| !b"\r\n[](){}|,".contains(byte));
        wanted.min(count.saturating_sub(needs_space.into()))
    };
    let cell = match alignment {
        Alignment::Right => {
            span.start -= spare(&mut original.bytes[..span.start].iter().rev());
            format!("{cell:>width$}")
        }
        Alignment::Left => {
            span.end += spare(&mut original.bytes[span.end..].iter());
            format!("{cell:<width$}")
        }
        Alignment::None => cell.to_owned(),
    };
    Replacement { span, bytes: cell.into_bytes() }
}
