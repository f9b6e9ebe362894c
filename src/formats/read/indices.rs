//! Finds an attempt in square indices that stops short or loops. Either scores too low to be read
//! as indices, and so would pass for a caption or a remark.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::block::{Block, Row};
use super::cutoffs::{LONG_RUN, LOOK_AHEAD, NEARBY, SHORTEST_SIDE};
use super::error::ReadError;
use super::point::{Point, Spelling};
use super::summary::{Fate, Summary};
use super::text::Text;
use super::token::Token;
use super::wording::WordSet;

/// The refusal, if a line that no tour has taken makes only legal jumps.
pub fn stray_attempt(text: &Text, blocks: &[Block], summaries: &[Summary]) -> Option<ReadError> {
    let tables = || {
        blocks.iter().zip(summaries).filter_map(|(block, summary)| match block {
            Block::Table(rows) if summary.fate != Fate::Unlisted => Some((rows, summary)),
            _ => None,
        })
    };
    let tours = IndexTours::of(text, tables().map(|(_, summary)| summary));
    let rows = tables().flat_map(|(rows, summary)| {
        let is_read =
            summary.fate == Fate::Tour || (summary.fate.is_tour() && summary.refusal.is_none());
        let is_left =
            move |cells: &Range<usize>| !is_read || !summary.tokens.contains(&cells.start);
        rows.iter().map(Row::cells).filter(is_left)
    });
    // Two indices in brackets look like one pair.
    let pairs = blocks.iter().filter(|block| match block {
        Block::List(list) => list.spelling() == Spelling::Bracketed && block.len() == 1,
        Block::Table(_) => false,
    });
    let mut lines = rows.chain(pairs.map(|pair| pair.tokens(text)));
    let cells = lines.find(|cells| tours.is_begun(text, cells) || is_a_loop(text, cells))?;
    Some(ReadError::OnlyBegun { at: text.position(cells.start) })
}

/// How the file's tours of indices are written.
#[derive(Default)]
struct IndexTours {
    widths: FxHashSet<i32>,
    wordings: FxHashSet<WordSet>,
    /// Whether one follows a colon.
    is_labelled: bool,
}

impl IndexTours {
    fn of<'a>(text: &Text, tables: impl Iterator<Item = &'a Summary>) -> Self {
        let mut tours = Self::default();
        for summary in tables.filter(|summary| summary.fate == Fate::Tour) {
            let Some((board, _)) = summary.list else { continue };
            tours.widths.insert(board.width().into());
            tours.wordings.insert(line_words(text, summary.tokens.start));
            tours.is_labelled |= text.follows_a_colon(summary.tokens.start);
        }
        tours
    }

    /// One jump may be chance, so two indices must also be written as a tour is.
    fn is_begun(&self, text: &Text, cells: &Range<usize>) -> bool {
        let is_written_so = || {
            let words = line_words(text, cells.start);
            !words.is_prose()
                || self.wordings.contains(&words)
                || (self.is_labelled && text.follows_a_colon(cells.start))
        };
        cells.len() > 1
            && self.widths.iter().any(|&width| only_jumps(text, cells, width))
            && (cells.len() > 2 || is_written_so())
    }
}

/// A loop runs on to the length of its board, so its width is no more than a third of that.
fn is_a_loop(text: &Text, cells: &Range<usize>) -> bool {
    let mut widths = SHORTEST_SIDE..=(cells.len() / SHORTEST_SIDE).min(LOOK_AHEAD);
    let distinct = || text.tokens_in(cells.clone()).map(Token::pack).unique();
    cells.len() >= LONG_RUN
        && widths.any(|width| only_jumps(text, cells, width as i32))
        && distinct().nth(SHORTEST_SIDE - 1).is_some()
}

/// Whether every jump is legal on a board so wide, counted from 0 or from 1.
fn only_jumps(text: &Text, cells: &Range<usize>, width: i32) -> bool {
    [0, 1].into_iter().any(|first| {
        let point = |token: Token| {
            let index = token.number()?.checked_sub(first)? as i32;
            Some(Point::new(0, [index / width, index % width]))
        };
        let mut steps = text.tokens_in(cells.clone()).map(point).tuple_windows();
        steps.all(|(a, b)| a.zip(b).is_some_and(|(a, b)| b.is_jump_from(a, text.piece)))
    })
}

fn line_words(text: &Text, token: usize) -> WordSet {
    let [before, after] = text.places.beside(token, NEARBY);
    WordSet::of(text, before.start..after.end)
}
