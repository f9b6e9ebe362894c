//! Peels labels, comment signs and padding from the edges of a sheet.
//!
//! An edge of numbers goes only if it counts by one and the rest has fewer misfits without it, so
//! a row or column that carries on the tour's own numbering always stays.

use super::census::Census;
use super::sheet::{Cells, Sheet};
use crate::formats::read::rows::NARROWEST;
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;

#[derive(Clone, Copy, PartialEq)]
enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

/// `has_prefix` says that words stand before the rows, as in a log.
pub fn peel(text: &Text, mut sheet: Sheet, has_prefix: bool) -> Sheet {
    /// Each round costs a pass over the sheet, and no real frame is deeper.
    const MOST_ROUNDS: usize = 8;
    drop_separators(text, &mut sheet);
    let misfits = |sheet: &Sheet| Census::of(sheet.tokens(text), sheet.area()).misfits();
    let mut bullet = None;
    for _ in 0..MOST_ROUNDS {
        let area = sheet.area();
        for edge in [Edge::Top, Edge::Bottom, Edge::Left, Edge::Right] {
            let (line, depth): (Vec<Token>, usize) = match edge {
                Edge::Top => (sheet.rows[0].tokens(text).collect(), sheet.height()),
                Edge::Bottom => {
                    (sheet.rows[sheet.height() - 1].tokens(text).collect(), sheet.height())
                }
                _ if sheet.width() == 1 => continue,
                Edge::Left => (sheet.column(text, 0).collect(), sheet.width()),
                Edge::Right => (sheet.column(text, sheet.width() - 1).collect(), sheet.width()),
            };
            let is_all = |token: Token| line.iter().all(|&other| other == token);
            let is_label = match edge {
                _ if depth == 1 => continue,
                Edge::Top | Edge::Bottom => is_ruler(line.iter().copied()),
                Edge::Left if has_prefix && is_stamp(&line) => true,
                // The lines of a listing may start at any number.
                Edge::Left => counts_by_one(&line),
                Edge::Right => counts_by_one(&line) && is_ruler(line.iter().copied()),
            };
            let is_padding = match edge {
                Edge::Top | Edge::Bottom => false,
                _ if is_all(Token::Empty)
                    || line.iter().all(|token| matches!(token, Token::Long(_))) =>
                {
                    true
                }
                Edge::Left => is_all(line[0]) && is_comment_sign(text, &sheet),
                Edge::Right => bullet.is_some_and(is_all) || ends_in_totals(text, &sheet),
            };
            if is_padding && matches!(line[0], Token::Dash(_) | Token::Hole) {
                bullet = Some(line[0]).filter(|_| edge == Edge::Left);
            }
            if is_label || is_padding {
                let rest = without(&sheet, edge);
                let is_lettered =
                    line.iter().all(|token| token.number().is_none_or(|number| number == 0));
                if is_padding || is_lettered || misfits(&rest) < misfits(&sheet) {
                    sheet = rest;
                }
            }
        }
        if sheet.area() == area {
            break;
        }
    }
    sheet
}

fn without(sheet: &Sheet, edge: Edge) -> Sheet {
    let columns = |from: usize| {
        sheet.rows.iter().map(|row| row.slice(from..from + sheet.width() - 1)).collect()
    };
    let rows = match edge {
        Edge::Top => sheet.rows[1..].to_vec(),
        Edge::Bottom => sheet.rows[..sheet.height() - 1].to_vec(),
        Edge::Left => columns(1),
        Edge::Right => columns(0),
    };
    Sheet { rows }
}

/// Whether the last number of every row is the sum of the others, as is shown of a magic tour.
fn ends_in_totals(text: &Text, sheet: &Sheet) -> bool {
    let is_totalled = |row: &Cells| {
        is_total(row.token(text, row.len() - 1), row.tokens(text).take(row.len() - 1))
    };
    sheet.width() > NARROWEST && sheet.height() >= NARROWEST && sheet.rows.iter().all(is_totalled)
}

pub fn is_total(total: Token, terms: impl Iterator<Item = Token>) -> bool {
    let sum: u64 = terms.filter_map(Token::number).map(u64::from).sum();
    total.number().is_some_and(|total| total > 0 && u64::from(total) == sum)
}

/// Removes every second column if those are all alike: a double tab, a decimal comma, ` - `, or
/// a frame of `*` or `I`.
fn drop_separators(text: &Text, sheet: &mut Sheet) {
    if sheet.width() < 2 * NARROWEST - 1 {
        return;
    }
    let is_rule = |token: Token| matches!(token, Token::Dash(_)) || token == Token::letter(b'i');
    let first = usize::from(is_rule(sheet.rows[0].token(text, 0)));
    let sign = sheet.rows[0].token(text, 1 - first);
    let is_separated = |row: &Cells| {
        let fits = |(column, token): (usize, Token)| match (column + first) % 2 {
            0 => token.signed().is_some(),
            _ => token == sign,
        };
        row.tokens(text).enumerate().all(fits)
    };
    if (is_rule(sign) || matches!(sign, Token::Empty | Token::Number(0)))
        && sheet.rows.iter().all(is_separated)
    {
        for row in &mut sheet.rows {
            let kept = (first..row.len()).step_by(2).filter_map(|column| row.get(column));
            *row = Cells::Picked(kept.map(|token| token as u32).collect());
        }
    }
}

/// Whether the cells are column labels, perhaps with something else in the corners.
pub fn is_ruler(cells: impl Iterator<Item = Token>) -> bool {
    let is_label = |token: &Token| matches!(token, Token::Number(_) | Token::Letter(_));
    let mut labels = cells.skip_while(|token| !is_label(token));
    // A row of a grid fails within four cells, so it costs nothing to ask.
    let mut line: Vec<Token> = labels.by_ref().take(NARROWEST + 1).collect();
    if line.len() > NARROWEST && !counts_by_one(&line[1..]) && !counts_by_one(&line[..NARROWEST]) {
        return false;
    }
    line.extend(labels);
    while line.pop_if(|token| !is_label(token)).is_some() {}
    let is_first = |token: &Token| matches!(token, Token::Number(0 | 1) | Token::Letter(1));
    let counts = |line: &[Token]| {
        counts_by_one(line) && (is_first(&line[0]) || is_first(&line[line.len() - 1]))
    };
    counts(&line) || (line.len() > NARROWEST + 1 && counts(&line[1..]))
}

pub fn counts_by_one(line: &[Token]) -> bool {
    let step = |two: &[Token]| match *two {
        [Token::Number(a), Token::Number(b)] | [Token::Letter(a), Token::Letter(b)] => {
            b as i32 - a as i32
        }
        _ => 0,
    };
    let least = if matches!(line.first(), Some(Token::Letter(_))) { 2 } else { NARROWEST };
    line.len() >= least && [1, -1].iter().any(|&by| line.windows(2).all(|two| step(two) == by))
}

/// A process number, a line number or a clock: numbers above 0 that never fall.
fn is_stamp(line: &[Token]) -> bool {
    let numbers = line.iter().map(|token| token.number().filter(|&number| number > 0));
    line.len() >= NARROWEST && numbers.clone().all(|number| number.is_some()) && numbers.is_sorted()
}

/// Whether the `#`, `-` or `*` that opens every row is no cell. A cell is padded like the rest.
fn is_comment_sign(text: &Text, sheet: &Sheet) -> bool {
    let sign = sheet.rows[0].token(text, 0);
    if !matches!(sign, Token::Hole | Token::Dash(_)) {
        return false;
    }
    let (Some(first), Some(second)) = (sheet.rows[0].get(0), sheet.rows[0].get(1)) else {
        return false;
    };
    let is_inner =
        |row: &Cells| row.tokens(text).take(row.len() - 1).skip(1).any(|token| token == sign);
    if text.is_delimited(first) || (sign != Token::Hole && sheet.rows.iter().any(is_inner)) {
        return false;
    }
    let digits = |token: Token| {
        token.signed().map_or(1, |number| {
            number.unsigned_abs().max(1).ilog10() as usize + 1 + usize::from(number < 0)
        })
    };
    let cell_width = sheet.tokens(text).map(digits).max().unwrap_or(1);
    let (column, next) = (text.position(first).column, text.position(second).column);
    // A row in brackets may go on to the next line, and further left.
    let pitch = (next + digits(text.token(second)) - 1).saturating_sub(column);
    let is_padded =
        pitch > cell_width && (cell_width..=pitch).contains(&column) && column + 1 >= pitch;
    !is_padded
}
