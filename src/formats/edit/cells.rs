//! Edits a tour that is written as a grid, one cell at a time, keeping its columns aligned.

use std::ops::Range;

use itertools::Itertools;

use super::patch::Patch;
use super::spell;
use crate::formats::read::places::{CellList, Places};
use crate::formats::read::scan::Lexer;
use crate::formats::read::text::Text;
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

/// The patches that turn the grid of `old` into that of `new`. `None` if the board has changed its
/// size, or a square that changes has no cell.
pub fn patches(places: &Places, cells: &CellList, old: &Tour, new: &Tour) -> Option<Vec<Patch>> {
    if old.size() != new.size() {
        return None;
    }
    let (text, first, area) = (&*places.text, old.form().first_number(), old.size().area());
    let span =
        |index: usize| cells.get(index).map(|cell| Lexer::span(text.bytes(), places.offset(cell)));
    let written = |index: usize| span(index).map_or("", |span| text.str(span));
    let example = |wanted: fn(Value) -> bool| {
        (0..area).find(|&index| wanted(value(old, index, first))).map(written)
    };
    let is_number = |written: &str| written.contains(|sign: char| sign.is_ascii_digit());
    let model = (0..area).map(written).find(|written| is_number(written)).unwrap_or_default();
    let least_digits =
        (0..area.min(1024)).map(|index| spell::zero_padding(written(index))).max().unwrap_or(0);
    let before = |span: Range<usize>| {
        text.bytes()[..span.start].iter().rfind(|byte| !b" \t\r\n\"".contains(byte))
    };
    let is_array = span(0).and_then(before).is_some_and(|byte| b"[{(".contains(byte));
    let is_quoted = |span: &Range<usize>| text.bytes().get(span.end) == Some(&b'"');
    let has_bare_numbers = (0..area)
        .filter_map(span)
        .any(|span| is_number(text.str(span.clone())) && !is_quoted(&span));
    let blank = example(|value| value == Value::Blank).map_or_else(
        || if is_array { spell::number(-1, model, 0) } else { ".".into() },
        str::to_owned,
    );
    let hole = match example(|value| value == Value::Hole).unwrap_or("#") {
        "#" if is_array && has_bare_numbers => "\"#\"",
        hole => hole,
    };
    let alignment = alignment(text, old.size().width().into(), span);
    let patch = |(index, value): (usize, Value)| {
        let mut span = span(index)?;
        if has_bare_numbers && is_quoted(&span) {
            span = span.start - 1..span.end + 1;
        }
        let cell = match value {
            Value::Hole => hole.to_owned(),
            Value::Blank => blank.clone(),
            Value::Number(number) => spell::number(
                number,
                Some(written(index)).filter(|own| is_number(own)).unwrap_or(model),
                least_digits,
            ),
            Value::Impossible(text) => text,
        };
        Some(if span.is_empty() {
            fill_empty_cell(text.bytes(), span.end, &cell, alignment)
        } else {
            replace_cell(text, span, &cell, alignment)
        })
    };
    let changed = (0..area).map(|index| (index, value(new, index, first)));
    changed.filter(|(index, new)| *new != value(old, *index, first)).map(patch).collect()
}

/// Which side of their columns the cells line up on, judging by the top left of the grid.
fn alignment(text: &Text, width: usize, span: impl Fn(usize) -> Option<Range<usize>>) -> Alignment {
    const MAX_SAMPLED: usize = 16;
    let column = |x: usize| {
        (0..MAX_SAMPLED)
            .filter_map(|y| span(y * width + x))
            .filter(|span| !span.is_empty())
            .collect_vec()
    };
    let line = |index: usize| span(index).map(|span| text.line(span.start));
    let lines_up = |side: Alignment| {
        let edge = |span: Range<usize>| {
            text.position(if side == Alignment::Right { span.end } else { span.start }).column
        };
        (0..width.min(MAX_SAMPLED)).all(|x| column(x).into_iter().map(edge).all_equal())
    };
    let has_one_row_per_line = line(0) == line(width - 1) && line(width) > line(0);
    [Alignment::Right, Alignment::Left]
        .into_iter()
        .find(|&side| has_one_row_per_line && lines_up(side))
        .unwrap_or(Alignment::None)
}

/// Writes a cell into the spaces between two delimiters.
fn fill_empty_cell(text: &[u8], end: usize, cell: &str, alignment: Alignment) -> Patch {
    let room = text[..end].iter().rev().take_while(|&&byte| byte == b' ').count();
    // A bar has a space on each side, and a comma only after it.
    let is_barred = !matches!(text.get(end), None | Some(b',' | b';' | b'\r' | b'\n'));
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
    Patch { span: end - room..end, text: cell }
}

/// Replaces a cell, adding or removing spaces to keep its column aligned.
fn replace_cell(text: &Text, mut span: Range<usize>, cell: &str, alignment: Alignment) -> Patch {
    let (text, width) = (text.bytes(), text.str(span.clone()).chars().count());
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
            span.start -= spare(&mut text[..span.start].iter().rev());
            format!("{cell:>width$}")
        }
        Alignment::Left => {
            span.end += spare(&mut text[span.end..].iter());
            format!("{cell:<width$}")
        }
        Alignment::None => cell.to_owned(),
    };
    Patch { span, text: cell }
}
