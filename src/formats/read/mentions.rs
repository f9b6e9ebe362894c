//! Squares that the text beside a list names, and the sentences that state its start or its end.

use std::ops::Range;

use itertools::Itertools;

use super::cell::{Cell, Point};
use super::layout::{Notation, Route};
use super::scan::{Block, Lexer, LineReader, Scan, Syntax, Token, TokenKind, Wording};

const START_WORDS: [&str; 7] =
    ["start", "starts", "starting", "started", "begin", "begins", "initial"];
const END_WORDS: [&str; 8] =
    ["end", "ends", "ending", "ended", "final", "finish", "finished", "last"];
/// The only other words that a statement may have, beyond those on the list's own first line.
const FILLER: [&str; 13] = [
    "the", "knight", "knight's", "tour", "path", "it", "is", "at", "on", "from", "square",
    "position", "cell",
];

/// How far from a list its statements may stand, in lines and in bytes.
const NEAR_LINES: usize = 3;
const NEAR_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    First,
    Last,
}

#[derive(Clone, Copy, Debug)]
pub struct Mention {
    pub point: Point,
    pub offset: usize,
    /// Whether its line says that the list starts, or ends, here, and says nothing else.
    pub is_stated: bool,
    /// Whether its line has one word and no other square, as `then e4` has.
    pub is_terse: bool,
}

/// The squares named just before or after a list, the nearest first. `room` is the text between
/// the lists on either side of it.
pub fn mentions(
    scan: &Scan,
    block: &Block,
    notation: Notation,
    room: &Range<usize>,
    end: End,
) -> Vec<Mention> {
    let (text, own) = (scan.text(), scan.offsets(block));
    let (first_line, last_line) = (text.line(own.start), text.line(own.end));
    let lead = text.line_start(first_line).max(own.start.saturating_sub(NEAR_BYTES))..own.start;
    let beside = match end {
        End::First => {
            // What stands nearer to the list above belongs to that.
            let above = if room.start > scan.span.start { text.line(room.start) } else { 0 };
            let near = first_line.saturating_sub(NEAR_LINES).max(if above == 0 {
                0
            } else {
                (above + first_line).div_ceil(2)
            });
            text.line_start(near).max(room.start).max(own.start.saturating_sub(NEAR_BYTES))
                ..own.start
        }
        End::Last => {
            own.end
                ..text
                    .line_start(last_line + NEAR_LINES + 1)
                    .min(room.end)
                    .min(own.end + NEAR_BYTES)
        }
    };
    let beside = beside.start.min(beside.end)..beside.end;
    let lead_words = Lexer::new(text.bytes(), lead, false).filter_map(Token::word).collect_vec();
    let is_in = |word: Wording, words: &[&str]| {
        words.iter().any(|known| Wording::of(known.as_bytes()) == word)
    };
    let keys: &[&str] = if end == End::First { &START_WORDS } else { &END_WORDS };
    let (mut reader, mut all) = (LineReader::new(text.bytes(), beside, Syntax::Steps), Vec::new());
    while let Ok(Some(line)) = reader.next_line() {
        let (steps, words) =
            (steps(line.tokens, notation), line.tokens.iter().filter_map(|token| token.word()));
        let is_terse = steps.len() == 1
            && words.clone().count() == 1
            && line.tokens.len() == 2
            && notation == Notation::Squares;
        let is_stated = steps.len() == 1
            && words.clone().any(|word| is_in(word, keys))
            && words.into_iter().all(|word| {
                is_in(word, keys) || is_in(word, &FILLER) || lead_words.contains(&word)
            });
        all.extend(steps.into_iter().map(|(point, offset)| Mention {
            point,
            offset,
            is_stated,
            is_terse,
        }));
    }
    all.retain(|mention| mention.offset != own.end);
    if end == End::First {
        all.reverse();
    }
    all
}

/// The steps among some tokens that could be written in this notation, with their offsets.
fn steps(tokens: &[Token], notation: Notation) -> Vec<(Point, usize)> {
    let step = |(index, token): (usize, &Token)| {
        let next = || tokens.get(index + 1)?.cell();
        let point = match (notation, token.kind) {
            (Notation::Squares, TokenKind::Square(point))
            | (Notation::Pairs { .. }, TokenKind::Pair(point)) => point,
            (Notation::Squares, TokenKind::Cell(file)) => {
                Point::of_cells(Cell::new(file.letter_number()?.into()), next()?)?
            }
            (Notation::Pairs { .. }, TokenKind::Cell(first)) => Point::of_cells(first, next()?)?,
            (Notation::Indices { .. } | Notation::Digits, TokenKind::Cell(index)) => {
                notation.point(index.number()?)
            }
            _ => return None,
        };
        Some((point, token.offset as usize))
    };
    tokens.iter().enumerate().filter_map(step).collect()
}

/// Adds a stated step to a list that lacks it, and says whether it did.
pub fn add_stated(route: &mut Route, mention: Mention, end: End) -> bool {
    let is_lacking = !route.points.contains(&mention.point);
    if is_lacking {
        route.points.insert(if end == End::First { 0 } else { route.points.len() }, mention.point);
        route.source.stated[end as usize] = Some(mention.offset);
    }
    is_lacking
}
