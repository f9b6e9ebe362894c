//! Finds the lists that only repeat an end of a tour beside them, as `First 10 moves: a1 b3` does.

use itertools::Itertools;

use super::block::Block;
use super::candidate::Structure;
use super::choose::choose;
use super::cutoffs::{LONGEST_RECORD, MOST_INTERLEAVED, SHORTEST_SIDE};
use super::options::ReadOptions;
use super::summary::{Fate, Summary};
use super::text::Text;
use super::vocabulary::{TourEnd, UNCOUNTED, excerpt_end};

/// A square, by its line on each axis of the block that it stands in.
type LinePair = [i32; 2];

/// A list that disagrees with the tour stays a tour itself, since it may be a failed attempt.
pub fn pass_over(text: &Text, blocks: &[Block], summaries: &mut [Summary], options: &ReadOptions) {
    for (index, block) in blocks.iter().enumerate() {
        let is_a_list = matches!(block, Block::List(_)) && summaries[index].fate.is_tour();
        let Some((end, moves)) = is_a_list.then(|| announced(text, block)).flatten() else {
            continue;
        };
        let own = steps_at(end, block.len(), text, block, options);
        let steps = |block: &Block| steps_at(end, own.len() + 1, text, block, options);
        let is_repeated = |other: usize| {
            let longer = summaries[other].fate.is_tour().then(|| steps(&blocks[other]));
            longer.filter(|longer| longer.len() > own.len()).is_some_and(|longer| {
                longer.windows(own.len()).any(|part| are_congruent(&own, part))
            })
        };
        let mut near =
            index.saturating_sub(MOST_INTERLEAVED)..blocks.len().min(index + 1 + MOST_INTERLEAVED);
        // Ten moves are ten squares, with the start or without it, or else eleven.
        let is_as_long = moves.is_none_or(|moves| (moves..=moves + 1).contains(&own.len()));
        if own.len() >= SHORTEST_SIDE && is_as_long && near.any(is_repeated) {
            summaries[index].fate = Fate::Excerpt;
        }
    }
}

/// The end and any count, if words such as `Last 5` or `First moves` stand just before the block.
fn announced(text: &Text, block: &Block) -> Option<(TourEnd, Option<usize>)> {
    let first = block.tokens(text).start;
    let before = text.tokens_in(first.saturating_sub(LONGEST_RECORD)..first);
    before.rev().tuple_windows().find_map(|(count, word)| {
        let moves = count.number().map(|moves| moves as usize);
        let is_count = moves.is_some() || UNCOUNTED.contains(&count.word()?);
        Some((excerpt_end(word.word()?).filter(|_| is_count)?, moves))
    })
}

/// Up to so many steps from one end of a block's tour, in their order.
fn steps_at(
    end: TourEnd,
    count: usize,
    text: &Text,
    block: &Block,
    options: &ReadOptions,
) -> Vec<LinePair> {
    let of_numbered = |steps: &mut dyn Iterator<Item = (u32, LinePair)>| match end {
        TourEnd::First => steps.k_smallest(count).map(|(_, at)| at).collect(),
        TourEnd::Last => steps.k_largest(count).rev().map(|(_, at)| at).collect(),
    };
    match choose(text, block, options).map(|choice| choice.candidate.shape) {
        Some(Structure::List(route)) => {
            of_numbered(&mut (0..).zip(route.points.iter().map(|point| point.at.map(i32::from))))
        }
        Some(Structure::Grid(matrix)) => {
            of_numbered(&mut (0..).zip(&matrix.rows).flat_map(|(y, row)| {
                let cells = (0..).zip(row.tokens(text));
                cells.filter_map(move |(x, token)| Some((token.number()?, [x, y])))
            }))
        }
        Some(Structure::Links(..)) | None => Vec::new(),
    }
}

/// Whether two walks have one shape, whichever way their axes run and wherever they count from.
fn are_congruent(one: &[LinePair], other: &[LinePair]) -> bool {
    let lies_along = |axis: usize, other_axis: usize| {
        [1, -1].into_iter().any(|sign| {
            one.iter().zip(other).map(|(a, b)| a[axis] - sign * b[other_axis]).all_equal()
        })
    };
    (lies_along(0, 0) && lies_along(1, 1)) || (lies_along(0, 1) && lies_along(1, 0))
}
