//! Whether the reading of a block is an attempt at a tour, or only something that a solver logged.

use std::cell::LazyCell;

use itertools::Itertools;

use super::block::{Block, List, Row};
use super::candidate::Structure;
use super::choose::Choice;
use super::cutoffs::{
    CONVINCING, COVERING, DECISIVE, LONG_RUN, LONGEST_RECORD, REPETITIVE, SAMPLE, SHORTEST_SIDE,
    SMALLEST_TOUR, VARIED,
};
use super::matrix::Matrix;
use super::options::ReadOptions;
use super::point::{Point, Spelling, count_distinct};
use super::score::{Score, covers_a_board, is_sorted};
use super::statistics::{Statistics, are_moves, is_ruler};
use super::text::Text;
use super::token::Token;
use super::vocabulary::FAILURES;
use super::wording::words;
use crate::board::Offset;

/// How like a tour something is, right or wrong, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It has no step, or only its start, or only counts steps.
    Unstarted,
    /// It is degrees, distances, counts, visited marks, moves, labels or squares in order. Only a
    /// heading makes it a tour.
    Other,
    /// It hardly looks like steps, but it may be a damaged tour if it is written just as one is.
    Faint,
    /// It is a tour beside one that is written as it is.
    Sibling,
    /// It is a tour wherever it stands.
    Tour,
}

#[derive(Clone, Copy, Debug)]
pub struct Judgement {
    pub likeness: Likeness,
    /// Whether it will do for a file that has nothing better.
    pub may_stand_alone: bool,
}

impl Judgement {
    const TOUR: Self = Self { likeness: Likeness::Tour, may_stand_alone: true };
}

pub fn judge(text: &Text, block: &Block, choice: &Choice<'_>, options: &ReadOptions) -> Judgement {
    let score = choice.winner.score;
    let is_whole_file = block.tokens(text).len() == text.tokens.len() && !text.is_decorated;
    match (&choice.candidate.shape, block) {
        (Structure::List(route), Block::List(list)) => {
            of_list(text, list, &route.points, score, is_whole_file)
        }
        (Structure::List(route), Block::Table(_)) => {
            let is_tour = score.is_convincing() && !is_repetitive(&route.points);
            Judgement {
                likeness: if is_tour { Likeness::Tour } else { Likeness::Sibling },
                may_stand_alone: route.points.len() > 1,
            }
        }
        (Structure::Links(..), _) => Judgement::TOUR,
        (Structure::Grid(_), _) if score.is_convincing() => Judgement::TOUR,
        (Structure::Grid(_), Block::Table(rows))
            if rows[0].is_sentence
                && 2 * rows.iter().filter(|row| row.len() < SHORTEST_SIDE).count() > rows.len() =>
        {
            Judgement { likeness: Likeness::Unstarted, may_stand_alone: false }
        }
        (Structure::Grid(_), Block::Table(rows))
            if rows.len() < SHORTEST_SIDE && rows.iter().all(|row| is_ruler(row.values(text))) =>
        {
            Judgement { likeness: Likeness::Unstarted, may_stand_alone: is_whole_file }
        }
        (Structure::Grid(matrix), _) => {
            let is_nested =
                !matches!(block, Block::Table(rows) if !rows.iter().any(|row: &Row| row.is_nested));
            of_grid(text, matrix, [is_nested, is_whole_file], options)
        }
    }
}

/// A solver's trace of its search comes back to the same squares over and over.
fn is_repetitive(points: &[Point]) -> bool {
    let first = &points[..points.len().min(SAMPLE)];
    !REPETITIVE.is_met(count_distinct(first), first.len())
}

/// Whether the pairs are counts such as `(1/64)`, `(2/64)`.
fn is_progress(text: &Text, points: &[Point]) -> bool {
    let [start, total] = points[0].at.map(i32::from);
    let mut counts = points.iter().take(LONG_RUN).zip(start..);
    total >= SMALLEST_TOUR as i32
        && counts.all(|(point, count)| point.at.map(i32::from) == [count, total])
        && points[0].is_fraction(text)
}

/// Whether its lines are worded as `Attempt 1: stuck at (2, 3)` is.
fn reports_failure(text: &Text, list: &List) -> bool {
    list.rows().take(SHORTEST_SIDE).all(|row| {
        let [before, after] = text.places.beside(row[0].token as usize, LONGEST_RECORD);
        words(text, before.start..after.end).any(|word| FAILURES.contains(&word))
    })
}

/// Whether a grid is its own mirror image both ways, as one of counts for each square is.
fn is_symmetric(text: &Text, matrix: &Matrix) -> bool {
    let (width, height) = (matrix.width, matrix.height());
    let cell = |x: usize, y: usize| matrix.rows[y].token(text, x);
    (0..height)
        .cartesian_product(0..width)
        .all(|(y, x)| [cell(width - 1 - x, y), cell(x, height - 1 - y)] == [cell(x, y); 2])
}

fn of_list(
    text: &Text,
    list: &List,
    points: &[Point],
    score: Score,
    is_whole_file: bool,
) -> Judgement {
    let is_worded = !list.steps.syntax.wording.is_empty()
        && list.rows().take(SHORTEST_SIDE).all(|row| row.len() < SHORTEST_SIDE);
    let is_bare_names = list.spelling() == Spelling::Name && list.steps.syntax.wording.is_empty();
    // A solver may print each square twice.
    let moves = || points.iter().take(SAMPLE).copied().dedup_by(|a, b| a.at == b.at).collect_vec();
    let jumps_well = score.is_convincing()
        || (score.legal >= LONG_RUN && Score::of_points(text.piece, &moves()).reaches(DECISIVE))
        || (is_bare_names && score.legal > 0 && CONVINCING.is_met(score.legal, score.judged));
    let is_move_table = points
        .iter()
        .all(|point| text.piece.allows(Offset::new(point.at[0].into(), point.at[1].into())))
        && points.iter().any(|point| point.at[0] < 0);
    let likeness = match points.len() {
        1 => Likeness::Unstarted,
        _ if is_progress(text, points) => Likeness::Unstarted,
        _ if is_move_table || (!jumps_well && points.len() >= LONG_RUN && is_sorted(points)) => {
            Likeness::Other
        }
        _ if jumps_well && !is_repetitive(points) => Likeness::Tour,
        _ if !jumps_well && is_worded && reports_failure(text, list) => Likeness::Faint,
        _ if covers_a_board(points) => Likeness::Tour,
        _ => Likeness::Sibling,
    };
    let is_list =
        (points.len() > 1 && !is_worded) || (points.len() >= SHORTEST_SIDE && score.legal > 0);
    Judgement { likeness, may_stand_alone: is_whole_file || is_list }
}

fn of_grid(
    text: &Text,
    matrix: &Matrix,
    [is_nested, is_whole_file]: [bool; 2],
    options: &ReadOptions,
) -> Judgement {
    let cells = || matrix.tokens(text);
    let (count, short) = (cells().count(), matrix.width.min(matrix.height()));
    // A grid that has lost rows has numbers as high as those of a square one.
    let limit = (2 * count).max(matrix.width.saturating_mul(matrix.width).min(64 * count));
    let statistics = Statistics::of(cells(), limit);
    let is_abridged = count >= LONG_RUN
        && cells().any(|token| token == Token::Ellipsis)
        && statistics.misfits() > 0;
    let is_line =
        short == 1 && statistics.numbers + statistics.zeros.min(1) == count && count > LONG_RUN;
    // A grid that is cut short has numbers beyond its cells.
    let wide = LazyCell::new(|| Statistics::of(cells(), 4 * limit));
    let is_table = || {
        let distances = Score::of_distances(text.piece, [matrix.width, matrix.height()], |x, y| {
            matrix.rows[y].token(text, x)
        });
        let is_degrees = !wide.has_start()
            && (1..=text.piece.moves().len()).contains(&wide.highest)
            && !VARIED.is_met(wide.seen.len(), wide.numbers);
        let is_visited = wide.highest == 1 && wide.numbers >= LONG_RUN;
        // A loop of two squares is symmetric too.
        let has_three_values = wide.seen.len() + wide.zeros.min(1) > 2;
        is_degrees
            || is_visited
            || (has_three_values && short > 1 && is_symmetric(text, matrix))
            || are_moves(text.piece, cells())
            || (!REPETITIVE.is_met(wide.seen.len(), wide.numbers) && distances.reaches(DECISIVE))
    };
    let likeness = if !statistics.has_moved() {
        Likeness::Unstarted
    } else if short == 1 && is_ruler(cells()) {
        Likeness::Other
    } else if is_ruler(cells()) {
        // A key to the squares' numbers, unless grids like it are tours.
        Likeness::Sibling
    } else if is_abridged || (statistics.is_varied() && (is_line || short >= SHORTEST_SIDE)) {
        Likeness::Tour
    } else if is_table() {
        Likeness::Other
    } else if wide.seen.len() < SHORTEST_SIDE
        || !(VARIED.is_met(wide.seen.len(), wide.numbers)
            || COVERING.is_met(wide.seen.len(), wide.highest))
    {
        Likeness::Faint
    } else {
        Likeness::Sibling
    };
    let has_steps = statistics.numbers > 0 || (statistics.zeros == 1 && (count > 1 || is_nested));
    let is_board = short >= SHORTEST_SIDE
        || (statistics.has_start() && (is_nested || is_whole_file || count >= LONG_RUN));
    // One square is a tour only when it is all that the file holds.
    let could_pass = options.holes || cells().filter(|&token| token != Token::Hole).count() == 1;
    let is_excluded = likeness == Likeness::Unstarted && could_pass && !is_whole_file;
    Judgement { likeness, may_stand_alone: has_steps && is_board && !is_excluded }
}
