//! Which blocks are the file's tours, and why the others are passed over.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::block::{Block, Syntax, usual_width};
use super::candidate::{Accounted, Shape};
use super::choose::choose;
use super::cutoffs::{LONG_RUN, LONGEST_CAPTION, NEARBY, NOTABLE, SHORTEST_SIDE};
use super::error::ReadError;
use super::likeness::{Judgement, Likeness, judge};
use super::options::ReadOptions;
use super::point::Spelling;
use super::text::{Position, Text};
use super::token::Token;
use super::wording::Wording;
use super::{memory, refusal};
use crate::board::Size;
use crate::progress::Progress;

/// What becomes of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is like a tour in itself.
    Tour,
    /// It is written as another tour of the file is.
    Sibling,
    /// The file has nothing more like a tour.
    Fallback,
    PassedOver,
    /// It is prose, or another view of the lines of a tour.
    Unlisted,
}

impl Fate {
    pub fn is_tour(self) -> bool {
        matches!(self, Self::Tour | Self::Sibling | Self::Fallback)
    }
}

/// What is kept of a block's reading, which is made again when its tour is wanted.
#[derive(Debug)]
pub struct Summary {
    pub fate: Fate,
    pub tokens: Range<usize>,
    pub refusal: Option<Box<ReadError>>,
    judgement: Judgement,
    has_a_jump: bool,
    /// For a list, its board and how many squares of it are left out.
    list: Option<(Size, u32)>,
}

/// A summary for each block.
pub fn summarise(
    text: &Text,
    blocks: &[Block],
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Vec<Summary>, ReadError> {
    let mut summaries = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        progress.report(index, blocks.len())?;
        let tokens = block.tokens(text);
        let (rows, cells) =
            (if let Block::Table(rows) = block { rows.len() } else { 0 }, block.len());
        let is_plain_grid = rows * SHORTEST_SIDE < cells && rows > cells.isqrt() / 2;
        memory::require(
            memory::allows(cells * if is_plain_grid { 24 } else { 40 } + 96 * rows),
            text,
            tokens.start,
        )?;
        memory::push(&mut summaries, summary(text, block, options), text, tokens.start)?;
    }
    adopt_siblings(text, blocks, &mut summaries);
    if !summaries.iter().any(|summary| summary.fate.is_tour()) {
        // Any program has a few numbers side by side somewhere.
        let stands_out = |summary: &Summary| {
            let Range { start, end } = summary.tokens;
            NOTABLE.is_met(end - start, text.tokens.len())
                || text.tokens.len() <= NEARBY
                || (summary.has_a_jump && end - start >= LONG_RUN)
                || heading(text, start).is_title()
        };
        let possible = summaries
            .iter_mut()
            .filter(|summary| summary.judgement.may_stand_alone && stands_out(summary));
        if let Some(largest) = possible.max_by_key(|summary| summary.tokens.len()) {
            largest.fate = Fate::Fallback;
            adopt_siblings(text, blocks, &mut summaries);
        }
    }
    unlist(text, blocks, &mut summaries);
    Ok(summaries)
}

fn summary(text: &Text, block: &Block, options: &ReadOptions) -> Summary {
    let judgement = Judgement { likeness: Likeness::Unstarted, may_stand_alone: false };
    let mut summary = Summary {
        fate: Fate::PassedOver,
        tokens: block.tokens(text),
        refusal: None,
        judgement,
        has_a_jump: false,
        list: None,
    };
    let Some(choice) = choose(text, block, options) else { return summary };
    summary.judgement = judge(text, block, &choice, options);
    summary.has_a_jump = choice.winner.score.legal > 0;
    let mut candidate = choice.candidate;
    summary.tokens = candidate.tokens(text, block);
    if let Shape::List(route) = &candidate.shape {
        summary.list = Some((route.frame.size, route.left_out() as u32));
    }
    if summary.judgement.likeness == Likeness::Tour {
        summary.fate = Fate::Tour;
    }
    refusal::complete(text, block, &mut candidate);
    summary.refusal = Accounted::new(text, block, candidate).err().map(Box::new);
    summary
}

/// The words that introduce a block: those of the nearest line that names a tour, or else of the
/// nearest that has any.
fn heading(text: &Text, start: usize) -> Wording {
    let mut lines =
        std::iter::successors(Some(text.places.beside(start, NEARBY)[0].clone()), |line| {
            let last = line.start.checked_sub(1)?;
            Some(text.places.beside(last, NEARBY)[0].start..line.start)
        });
    let own = lines.next().map(|line| Wording::of(text, line));
    let is_prose = |line: &Range<usize>| {
        let data = text
            .tokens_in(line.clone())
            .filter(|token| token.signed().is_some() || token.is_square());
        data.count() <= LONGEST_CAPTION
    };
    let above = lines.take(2).take_while(is_prose).map(|line| Wording::of(text, line));
    let all: Vec<Wording> =
        own.into_iter().chain(above).filter(|words| !words.is_empty()).collect();
    all.iter().find(|words| words.is_title()).or(all.first()).copied().unwrap_or_default()
}

/// Makes a tour of each block that is written as a tour is, however short or broken.
fn adopt_siblings(text: &Text, blocks: &[Block], summaries: &mut [Summary]) {
    let is_orphan = |summary: &Summary| {
        !summary.fate.is_tour() && summary.judgement.likeness > Likeness::Unstarted
    };
    if !summaries.iter().any(is_orphan) {
        return;
    }
    // A tour on one line may be of any length.
    let width = |block: &Block| match block {
        Block::Table(rows) if rows.len() > 1 => usual_width(rows),
        _ => 0,
    };
    let (mut forms, mut headings) = (FxHashSet::<(Syntax, usize)>::default(), FxHashSet::default());
    for (block, _) in blocks.iter().zip(&*summaries).filter(|(_, summary)| summary.fate.is_tour()) {
        let (syntax, start) = (block.syntax(text), block.tokens(text).start);
        // An array's steps do not have the words before its bracket, as a short list's do.
        let lead = Wording::of(text, text.places.beside(start, NEARBY)[0].clone());
        forms.extend(
            [syntax, Syntax { wording: syntax.wording | lead, ..syntax }]
                .map(|syntax| (syntax, width(block))),
        );
        headings.insert((heading(text, block.tokens(text).start), block.syntax(text).spelling));
    }
    let widths: FxHashSet<usize> =
        forms.iter().map(|&(_, width)| width).filter(|&width| width > 0).collect();
    let is_zipped = |(block, summary): (&Block, &Summary)| {
        summary.fate.is_tour()
            && summary.list.is_some()
            && matches!(block, Block::Table(rows) if rows.len() == 2)
    };
    let has_zipped = blocks.iter().zip(&*summaries).any(is_zipped);
    let narrowest = widths.iter().copied().min();
    let spellings: FxHashSet<Option<Spelling>> =
        forms.iter().map(|(syntax, _)| syntax.spelling).collect();
    for (block, summary) in blocks.iter().zip(summaries).filter(|(_, summary)| is_orphan(summary)) {
        let (syntax, heading) = (block.syntax(text), heading(text, block.tokens(text).start));
        let has_the_heading = headings.contains(&(heading, syntax.spelling));
        let is_written_alike = match block {
            Block::List(list) => {
                let is_a_walk = summary.has_a_jump || block.len() >= LONG_RUN || heading.is_title();
                let is_titled = syntax.wording.is_title()
                    && list.rows().all(|row| {
                        row.len() > 1
                            && Wording::of(text, row[0].token as usize..row[1].token as usize)
                                .is_empty()
                    });
                (forms.contains(&(syntax, 0))
                    && (is_a_walk
                        || (block.len() > 2 && (has_the_heading || heading.is_empty()))
                        || (heading.is_empty() && list.spelling() == Spelling::Name)))
                    || (is_titled && spellings.contains(&syntax.spelling))
            }
            Block::Table(rows)
                if rows.len() == 2 && has_zipped && rows[0].len() == rows[1].len() =>
            {
                rows[0].words > 0 || rows[0].is_nested
            }
            Block::Table(rows) if rows.len() > 1 => {
                widths.contains(&width(block))
                    || (summary.judgement.likeness == Likeness::Sibling
                        && width(block) >= SHORTEST_SIDE
                        && widths.iter().any(|&width| forms.contains(&(syntax, width))))
            }
            // The start of a grid has numbers that no size or square could have.
            Block::Table(rows) => {
                let is_high = |token: &Token| {
                    token.number().zip(narrowest).is_some_and(|(number, side)| {
                        (side + 1..=4 * side * side).contains(&(number as usize))
                    })
                };
                let is_start = rows[0].values(text).filter(is_high).count() >= SHORTEST_SIDE
                    && widths.iter().any(|&width| forms.contains(&(syntax, width)));
                is_start
                    || (block.len() >= SHORTEST_SIDE
                        && forms.contains(&(syntax, 0))
                        && (has_the_heading || heading.is_empty()))
            }
        };
        let is_called_one = has_the_heading
            && heading.is_title()
            && (block.len() >= SHORTEST_SIDE
                || syntax.spelling.is_some()
                || summary.judgement.may_stand_alone
                || matches!(block, Block::Table(rows) if rows[0].words == 0));
        if is_called_one || (is_written_alike && summary.judgement.likeness >= Likeness::Faint) {
            summary.fate = Fate::Sibling;
        }
    }
}

/// Leaves out of the account what is only prose, and what is a second view of a list's own lines.
fn unlist(text: &Text, blocks: &[Block], summaries: &mut [Summary]) {
    let is_marked =
        |block: &Block| matches!(block, Block::List(list) if list.spelling() != Spelling::Bare);
    let tours = |only_marked: bool| -> Vec<Range<usize>> {
        let all = blocks.iter().zip(&*summaries).filter(|(block, summary)| {
            summary.fate.is_tour()
                && matches!(block, Block::List(_))
                && (is_marked(block) || !only_marked)
        });
        all.map(|(_, summary)| summary.tokens.clone()).collect()
    };
    if summaries
        .iter()
        .zip(blocks)
        .all(|(summary, block)| summary.fate.is_tour() && is_marked(block))
    {
        return;
    }
    let (marked, lists) = (tours(true), tours(false));
    let shares_an_end = |tours: &[Range<usize>], tokens: &Range<usize>| {
        let tour = tours.get(tours.partition_point(|tour| tour.end <= tokens.start));
        tour.filter(|tour| tour.start < tokens.end).is_some_and(|tour| {
            let [own, other] = [tokens, tour].map(|tokens| text.places.lines(tokens));
            own.first == other.first
                || own.last == other.last
                || 2 * own.last.abs_diff(own.first) > other.last.abs_diff(other.first)
        })
    };
    for (block, summary) in blocks.iter().zip(summaries) {
        let is_prose = match block {
            Block::Table(rows) => {
                rows[0].is_sentence || !rows.iter().any(|row| row.has_numbers(text))
            }
            Block::List(list) => {
                lists.is_empty()
                    && block.len() < SHORTEST_SIDE
                    && !list.steps.syntax.wording.is_empty()
            }
        };
        let is_unlisted = match summary.fate {
            Fate::PassedOver => is_prose || shares_an_end(&lists, &summary.tokens),
            _ => !is_marked(block) && shares_an_end(&marked, &summary.tokens),
        };
        if is_unlisted {
            summary.fate = Fate::Unlisted;
        }
    }
}

/// Fails if the file has no tour, or one that cannot be trusted.
pub fn require_tours(
    text: &Text,
    summaries: &mut [Summary],
    options: &ReadOptions,
) -> Result<(), ReadError> {
    let mut tours: Vec<&mut Summary> =
        summaries.iter_mut().filter(|summary| summary.fate.is_tour()).collect();
    if tours.is_empty() {
        let at =
            if text.tokens.is_empty() { Position { line: 1, column: 1 } } else { text.position(0) };
        return Err(match options.reading {
            _ if text.is_blank => ReadError::Empty,
            Some(reading) => ReadError::NotAsAsked { at, reading },
            None => ReadError::NoTour { at },
        });
    }
    // A tour inside a bracket that never closes has lost its end, even if what is left looks whole.
    let opens_a_tour = |token: usize| {
        let next = tours.partition_point(|tour| tour.tokens.end <= token);
        tours.get(next).is_some_and(|tour| tour.tokens.start <= token + LONGEST_CAPTION)
    };
    if let Some(&(_, at)) = text.unclosed.iter().rfind(|&&(token, _)| opens_a_tour(token)) {
        return Err(ReadError::Unclosed { at });
    }
    // A few bytes can name a huge board, and each square that a list leaves out is a fault.
    let side = options.longest_side.unwrap_or(Size::MAX_SIDE);
    let (mut left_out, limit) = (0, usize::from(side).pow(2));
    for tour in &mut tours {
        if let Some(refusal) = tour.refusal.take() {
            return Err(*refusal);
        }
        let (Some((board, unvisited)), at) = (tour.list, || text.position(tour.tokens.start))
        else {
            continue;
        };
        left_out += unvisited as usize;
        if board.width().max(board.height()) > side {
            return Err(ReadError::BoardTooLarge { at: at(), limit: side });
        } else if left_out > limit {
            return Err(ReadError::TooMany {
                at: at(),
                limit,
                what: "squares left out of its lists",
            });
        }
    }
    Ok(())
}
