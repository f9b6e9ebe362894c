//! Finds the blocks that are written as a tour of the file is. They are tours too, however short
//! or broken.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::block::{Block, List, Row, Syntax, usual_width};
use super::cutoffs::{LONG_RUN, MOST, MOST_INTERLEAVED, NEARBY, SHORTEST_SIDE, SMALLEST_TOUR};
use super::error::ReadError;
use super::heading::{Heading, introduces, is_preamble, names_the_ends};
use super::likeness::Likeness;
use super::point::{Bounds, Point, Spelling};
use super::summary::{Fate, Summary};
use super::text::Text;
use super::token::Token;
use super::wording::WordSet;

pub fn adopt(text: &Text, blocks: &[Block], summaries: &mut [Summary]) {
    let is_candidate = |block: &Block, summary: &Summary| {
        !summary.fate.is_tour()
            && (summary.judgement.likeness > Likeness::Unstarted
                || !matches!(block, Block::Table(rows) if !rows[0].is_sentence))
    };
    if !blocks.iter().zip(&*summaries).any(|(block, summary)| is_candidate(block, summary)) {
        return;
    }
    let mut known = Known::default();
    for (block, summary) in blocks.iter().zip(&*summaries) {
        if summary.fate.is_tour() {
            known.add(text, block, summary);
        }
    }
    let mut next_tour = None;
    for (index, block) in blocks.iter().enumerate().rev() {
        next_tour = if summaries[index].fate.is_tour() { Some(block) } else { next_tour };
        let near =
            index.saturating_sub(MOST_INTERLEAVED)..blocks.len().min(index + MOST_INTERLEAVED);
        let mut tours = near.filter(|&at| summaries[at].fate.is_tour()).map(|at| &blocks[at]);
        if !is_candidate(block, &summaries[index])
            || next_tour.is_some_and(|tour| introduces(text, block, tour))
            || tours.any(|tour| names_the_ends(text, block, tour))
        {
            continue;
        }
        let summary = &mut summaries[index];
        let (start, syntax) = (block.tokens(text).start, block.syntax(text));
        let Heading { words, nearest } = Heading::of(text, start);
        let is_known = |words: &WordSet| known.headings.contains(&(*words, syntax.spelling));
        let shared = [words, nearest].into_iter().find(is_known);
        let (heading, has_the_heading) = (shared.unwrap_or(words), shared.is_some());
        let other = Other { text, block, summary, syntax, heading, has_the_heading };
        if other.is_unread_pairs(&known) {
            summary.fate = Fate::Sibling;
        } else if summary.judgement.likeness > Likeness::Unstarted {
            let is_titled = || {
                other.has_a_tours_title()
                    && !next_tour.is_some_and(|tour| is_preamble(text, block, tour))
            };
            if (is_titled() || other.is_a_spoiled_copy(&known) || other.is_written_as(&known))
                && !other.is_statistics(&known)
            {
                summary.fate = Fate::Sibling;
            }
        } else if let Block::Table(_) = block {
            // A log may have one index on each line.
            if known.forms.contains(&(syntax, width(block))) {
                summary.fate = Fate::Sibling;
            }
        } else if block.len() == 1 && other.is_a_first_step(&known) {
            summary.fate = Fate::Sibling;
            summary.refusal = Some(Box::new(ReadError::OnlyStart { at: text.position(start) }));
        }
    }
}

/// The width of a grid. It is 0 for a list, and for a tour on one line, which may be of any length.
fn width(block: &Block) -> usize {
    match block {
        Block::Table(rows) if rows.len() > 1 => usual_width(rows),
        _ => 0,
    }
}

/// How the file's tours are written.
#[derive(Default)]
struct Known {
    forms: FxHashSet<(Syntax, usize)>,
    headings: FxHashSet<(WordSet, Option<Spelling>)>,
    widths: FxHashSet<usize>,
    lengths: FxHashSet<u32>,
    spellings: FxHashSet<Option<Spelling>>,
    /// Whether one has its rows on one line and its columns on another.
    has_zipped: bool,
    /// Whether one is a line of numbers in brackets.
    has_array: bool,
}

impl Known {
    fn add(&mut self, text: &Text, block: &Block, summary: &Summary) {
        let (syntax, start, width) = (block.syntax(text), block.tokens(text).start, width(block));
        // An array's steps do not have the words before its bracket, as a short list's do.
        let lead = WordSet::of(text, text.places.beside(start, NEARBY)[0].clone());
        let with_lead = Syntax { wording: syntax.wording | lead, ..syntax };
        self.forms.extend([(syntax, width), (with_lead, width)]);
        // A list that wraps has one line if it is short.
        self.forms.extend((summary.list.is_some() && !lead.is_empty()).then_some((with_lead, 0)));
        let Heading { words, nearest } = Heading::of(text, start);
        self.headings.extend([words, nearest].map(|words| (words, syntax.spelling)));
        self.lengths.insert(summary.steps);
        self.widths.extend((width > 0).then_some(width));
        self.spellings.insert(syntax.spelling);
        if let Block::Table(rows) = block {
            self.has_zipped |= summary.list.is_some() && rows.len() == 2;
            self.has_array |= rows.len() == 1 && text.break_before(start).opened > 0;
        }
    }

    fn has_grid_with(&self, syntax: Syntax) -> bool {
        self.widths.iter().any(|&width| self.forms.contains(&(syntax, width)))
    }
}

/// A block that is no tour in itself.
struct Other<'a> {
    text: &'a Text,
    block: &'a Block,
    summary: &'a Summary,
    syntax: Syntax,
    heading: WordSet,
    /// Whether a tour stands under the same heading.
    has_the_heading: bool,
}

impl Other<'_> {
    fn has_a_tours_title(&self) -> bool {
        let is_a_board = self.block.len() >= SMALLEST_TOUR
            && self.summary.judgement.likeness == Likeness::Sibling
            && self.syntax.spelling.is_none();
        self.has_the_heading
            && (self.heading.is_title() || (is_a_board && !self.heading.is_empty()))
            && (self.block.len() >= SHORTEST_SIDE
                || self.syntax.spelling.is_some()
                || self.summary.judgement.may_stand_alone
                || matches!(self.block, Block::Table(rows) if rows[0].words == 0))
    }

    /// A solver that prints both its board and its path may have spoiled only one of them.
    fn is_a_spoiled_copy(&self, known: &Known) -> bool {
        // A closed tour may end on its start again.
        let (steps, likeness) = (self.summary.steps, self.summary.judgement.likeness);
        let lengths = [steps, steps.saturating_sub(1), self.block.len() as u32];
        let is_as_long = lengths.iter().any(|length| known.lengths.contains(length));
        let list = match self.block {
            Block::List(list) => list,
            // `[[0] * n] * n` makes every row the same. The first cell may be a label.
            Block::Table(rows) => {
                let cells = |row: &Row| row.values(self.text).skip(1).collect_vec();
                let last = rows.last_chunk::<SHORTEST_SIDE>().filter(|_| is_as_long);
                return likeness > Likeness::Other
                    && last.is_some_and(|rows| rows.iter().map(cells).all_equal())
                    && cells(&rows[rows.len() - 1]).into_iter().dedup().count() >= SHORTEST_SIDE;
            }
        };
        // Two jumps, or a loop, score too low to make a tour in itself.
        let jumps_well = || {
            let moves = || list.points().iter().tuple_windows().filter(|(a, b)| a.at != b.at);
            let jumps = moves().filter(|(a, b)| b.is_jump_from(**a, self.text.piece));
            MOST.is_met(jumps.count(), moves().count())
        };
        let fits_a_board = || {
            let bounds = Bounds::of(list.points());
            likeness == Likeness::Sibling
                && bounds.area() <= 2 * list.range.len()
                && bounds.low.iter().all(|&low| low >= -1)
        };
        (is_as_long && (self.heading.is_title() || fits_a_board() || jumps_well()))
            || (steps as usize == SHORTEST_SIDE && list.link(self.text).is_empty() && jumps_well())
    }

    /// Bare pairs that jump too badly to be found are a table, in the words of the list beside it.
    fn is_unread_pairs(&self, known: &Known) -> bool {
        let (spelling, wording) = (Some(Spelling::Bare), self.syntax.wording);
        let is_as_long = || {
            let lines = self.text.places.lines(&self.summary.tokens);
            known.lengths.contains(&((lines.last + 1 - lines.first) as u32))
        };
        self.syntax.spelling.is_none()
            && known.forms.contains(&(Syntax { spelling, wording }, 0))
            && (!wording.is_empty() || known.headings.contains(&(self.heading, spelling)))
            && is_as_long()
    }

    /// Whether it is figures of runs or sizes, in rising order, under a word for each column.
    fn is_statistics(&self, known: &Known) -> bool {
        let Block::Table(rows) = self.block else { return false };
        let (text, width) = (self.text, usual_width(rows));
        let Some(last) = rows[0].tokens().start.checked_sub(1) else { return false };
        let header = text.places.beside(last, NEARBY)[0].start..last + 1;
        let words = WordSet::of(text, header.clone());
        let firsts = rows.iter().map(|row| text.token(row.cells().start).number());
        words.is_prose()
            && !known.headings.contains(&(words, None))
            && rows.len() >= SHORTEST_SIDE
            && (width..=2 * width)
                .contains(&text.tokens_in(header).filter(|token| token.is_wordy()).count())
            && firsts.tuple_windows().all(|(above, below)| above.is_some() && above < below)
    }

    /// As `Step 1: a8` is, or `a8` under `Solution 2:`. That of `From b8: None` is a label.
    fn is_a_first_step(&self, known: &Known) -> bool {
        !self.text.is_an_answer(self.block.tokens(self.text).end)
            && known.forms.contains(&(self.syntax, 0))
            && self.has_the_heading
            && (self.syntax.wording.is_prose() || self.heading.is_title())
    }

    fn is_written_as(&self, known: &Known) -> bool {
        let likeness = self.summary.judgement.likeness;
        likeness >= Likeness::Faint
            && match self.block {
                Block::List(list) => self.is_such_a_list(list, known),
                Block::Table(rows) => match &rows[..] {
                    [row] => self.is_such_a_line(row, known),
                    [first, second] if known.has_zipped && first.len() == second.len() => {
                        first.words > 0 || first.is_nested
                    }
                    _ => {
                        known.widths.contains(&width(self.block))
                            || (likeness == Likeness::Sibling
                                && width(self.block) >= SHORTEST_SIDE
                                && known.has_grid_with(self.syntax))
                    }
                },
            }
    }

    fn is_such_a_list(&self, list: &List, known: &Known) -> bool {
        let (len, heading) = (self.block.len(), self.heading);
        if self.summary.judgement.likeness == Likeness::Faint {
            return known.forms.contains(&(self.syntax, 0))
                && (self.has_the_heading || heading.is_empty());
        }
        let is_a_walk = self.summary.has_a_jump || len >= LONG_RUN || heading.is_title();
        let is_plain = (len > 2 && (self.has_the_heading || heading.is_empty()))
            || (heading.is_empty() && list.spelling() == Spelling::Name);
        let is_side_by_side = |row: &[Point]| match row {
            [first, second, ..] => {
                WordSet::of(self.text, first.token as usize..second.token as usize).is_empty()
            }
            _ => false,
        };
        let is_titled = self.syntax.wording.is_title()
            && (self.summary.has_a_jump || list.rows().all(is_side_by_side));
        (known.forms.contains(&(self.syntax, 0)) && (is_a_walk || is_plain))
            || (is_titled && known.spellings.contains(&self.syntax.spelling))
    }

    /// Whether it is a tour on one line, or the first row of a grid that was cut off.
    fn is_such_a_line(&self, row: &Row, known: &Known) -> bool {
        let (text, narrowest) = (self.text, known.widths.iter().copied().min());
        // The start of a grid has numbers that no size or square could have.
        let is_high = |token: &Token| {
            token.number().zip(narrowest).is_some_and(|(number, side)| {
                (side + 1..=4 * side * side).contains(&(number as usize))
            })
        };
        let is_logged_last = row.words > 0 && row.tokens().end == text.tokens.len();
        let is_start = row.len() >= SHORTEST_SIDE
            && row.values(text).filter(is_high).count()
                >= if is_logged_last { 1 } else { SHORTEST_SIDE };
        let is_array = known.has_array && text.break_before(row.cells().start).opened > 0;
        (is_start && known.has_grid_with(self.syntax))
            || (row.len() >= SHORTEST_SIDE
                && known.forms.contains(&(self.syntax, 0))
                && (self.has_the_heading || self.heading.is_empty() || is_array))
    }
}
