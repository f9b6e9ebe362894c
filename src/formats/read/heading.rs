//! What stands before a block: the words that introduce it, and the numbers or squares among them.

use std::ops::Range;

use super::block::Block;
use super::cutoffs::{LONGEST_CAPTION, NEARBY};
use super::point::Point;
use super::text::Text;
use super::wording::WordSet;

/// The words that introduce a block, on its own line or on one of the two above.
#[derive(Clone, Copy)]
pub struct Heading {
    /// Those of the nearest line that names a tour, or else of the nearest that has any.
    pub words: WordSet,
    /// A line further up may be a remark on the block before, as `No solution` is.
    pub nearest: WordSet,
}

impl Heading {
    pub fn of(text: &Text, start: usize) -> Self {
        let mut lines =
            std::iter::successors(Some(text.places.beside(start, NEARBY)[0].clone()), |line| {
                let last = line.start.checked_sub(1)?;
                Some(text.places.beside(last, NEARBY)[0].start..line.start)
            });
        let own = lines.next().map(|line| WordSet::of(text, line));
        let is_prose = |line: &Range<usize>| {
            let data = text
                .tokens_in(line.clone())
                .filter(|token| token.signed().is_some() || token.is_square());
            data.count() <= LONGEST_CAPTION
        };
        let above = lines.take(2).take_while(is_prose).map(|line| WordSet::of(text, line));
        let all: Vec<WordSet> =
            own.into_iter().chain(above).filter(|words| !words.is_empty()).collect();
        let nearest = all.first().copied().unwrap_or_default();
        Self { words: all.into_iter().find(|words| words.is_title()).unwrap_or(nearest), nearest }
    }
}

/// Whether a block is only part of the heading of the tour after it, as the first squares of
/// `Tour from a1 to h8: a1 b3` are, or the sizes in `int b[8][8] = {`.
pub fn introduces(text: &Text, block: &Block, tour: &Block) -> bool {
    let (end, start) = (block.tokens(text).end, tour.tokens(text).start);
    let line_end = text.places.beside(end - 1, NEARBY)[1].end;
    let is_announced = || {
        if start < line_end {
            (end..=start).any(|token| text.follows_a_colon(token))
        } else {
            text.follows_a_colon(line_end) && text.places.line(line_end) == text.places.line(start)
        }
    };
    match block {
        _ if end > start => false,
        Block::Table(_) => block.len() <= LONGEST_CAPTION && is_announced(),
        _ if names_the_ends(text, block, tour) => true,
        Block::List(list) => match *list.points() {
            [from, to] if to.is_jump_from(from, text.piece) && !text.follows_a_colon(end) => false,
            [_] | [_, _] => is_announced(),
            _ => false,
        },
    }
}

/// As `"start": [0, 0], "end": [1, 2]` and `Open tour (a1 -> h8)` do. The end of a closed tour is a
/// jump away, so it takes words to tell them from an attempt.
pub fn names_the_ends(text: &Text, block: &Block, tour: &Block) -> bool {
    let (Block::List(list), Block::List(tour)) = (block, tour) else { return false };
    let (&[from, to], &[start, .., end]) = (list.points(), tour.points()) else { return false };
    let has_own_words = || {
        let known = Heading::of(text, tour.points()[0].token as usize).words | tour.lead(text);
        !known.contains(list.lead(text))
    };
    let ends = [Some(start), Some(end), tour.stated[0], tour.stated[1]];
    let is_an_end = |point: Point| ends.iter().flatten().any(|end| end.at == point.at);
    let is_apart = from.at != to.at && !to.is_jump_from(from, text.piece);
    is_an_end(from) && is_an_end(to) && (is_apart || list.has_a_link(text) || has_own_words())
}

/// Whether a block stands between a title and its tour, as a prompt does, so that the title is not
/// its own.
pub fn is_preamble(text: &Text, block: &Block, tour: &Block) -> bool {
    let gap = block.tokens(text).end..tour.tokens(text).start;
    (gap.start..gap.start + NEARBY).contains(&gap.end) && !WordSet::of(text, gap).is_title()
}
