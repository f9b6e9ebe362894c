//! Which blocks are the file's tours, and why the others are passed over.

use std::ops::Range;

use super::block::Block;
use super::candidate::{Accounted, Structure};
use super::choose::choose;
use super::cutoffs::{LONG_RUN, LONGEST_CAPTION, NEARBY, NOTABLE, SHORTEST_SIDE};
use super::error::ReadError;
use super::heading::Heading;
use super::likeness::{Judgement, Likeness, judge};
use super::options::ReadOptions;
use super::summary::{Fate, Summary};
use super::text::{Position, Text};
use super::{excerpt, memory, refusal, siblings};
use crate::board::Size;
use crate::progress::Progress;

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
    siblings::adopt(text, blocks, &mut summaries);
    if !summaries.iter().any(|summary| summary.fate.is_tour()) {
        // Any program has a few numbers side by side somewhere.
        let stands_out = |summary: &Summary| {
            let Range { start, end } = summary.tokens;
            NOTABLE.is_met(end - start, text.tokens.len())
                || text.tokens.len() <= NEARBY
                || (summary.has_a_jump && end - start >= LONG_RUN)
                || Heading::of(text, start).words.is_title()
        };
        let possible = summaries
            .iter_mut()
            .filter(|summary| summary.judgement.may_stand_alone && stands_out(summary));
        if let Some(largest) = possible.max_by_key(|summary| summary.tokens.len()) {
            largest.fate = Fate::Fallback;
            siblings::adopt(text, blocks, &mut summaries);
        }
    }
    excerpt::pass_over(text, blocks, &mut summaries, options);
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
        steps: 0,
        list: None,
    };
    let Some(choice) = choose(text, block, options) else { return summary };
    summary.judgement = judge(text, block, &choice, options);
    summary.has_a_jump = choice.winner.score.legal > 0;
    let mut candidate = choice.candidate;
    summary.tokens = candidate.tokens(text, block);
    summary.steps = match &candidate.shape {
        Structure::Grid(matrix) => matrix.width.saturating_mul(matrix.height()),
        Structure::Links(_, cells) => cells.len(),
        Structure::List(route) => {
            summary.list = Some((route.frame.size, route.left_out() as u32));
            route.points.len()
        }
    } as u32;
    if summary.judgement.likeness == Likeness::Tour {
        summary.fate = Fate::Tour;
    }
    refusal::complete(text, block, &mut candidate);
    summary.refusal = Accounted::new(text, block, candidate).err().map(Box::new);
    summary
}

/// Leaves out of the account what is only prose, and what is a second view of a list's own lines.
fn unlist(text: &Text, blocks: &[Block], summaries: &mut [Summary]) {
    let is_marked =
        |block: &Block| matches!(block, Block::List(list) if !list.spelling().is_bare());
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
                    && !(summary.has_a_jump && list.steps.syntax.wording.is_title())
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
    // What a file ends in may be all that was saved of another tour.
    let cut_off = summaries
        .last()
        .filter(|last| last.fate == Fate::PassedOver && last.tokens.end + 1 >= text.tokens.len())
        .map(|last| last.tokens.clone());
    let mut tours: Vec<&mut Summary> =
        summaries.iter_mut().filter(|summary| summary.fate.is_tour()).collect();
    if tours.is_empty() {
        let at = text.start();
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
    let opens_the_rest = |token: usize| {
        cut_off.as_ref().is_some_and(|tokens| tokens.start.abs_diff(token) <= LONGEST_CAPTION)
    };
    let is_fatal = |&&(token, _): &&(usize, Position)| opens_a_tour(token) || opens_the_rest(token);
    if let Some(&(_, at)) = text.unclosed.iter().rfind(is_fatal) {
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
