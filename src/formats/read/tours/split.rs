//! Cuts a block that holds several tours.

use itertools::Itertools;

use super::verdict::{BlockVerdict, Judge, Judged, SMALLEST_TOUR};
use crate::formats::read::cell::{Bounds, Cell, Point};
use crate::formats::read::error::Reason;
use crate::formats::read::layout::SAMPLE;
use crate::formats::read::layout::lists::values;
use crate::formats::read::limits;
use crate::formats::read::scan::{Block, FEW, Kind, Row, RowShape};
use crate::formats::read::table::labels;

type Cut = fn(Judge<'_>, &Block) -> Vec<Block>;

/// The places where one tour may end and something else begin. A cut stands if it frees a tour.
const CUTS: [Cut; 8] = [
    at_rows,
    at_labels,
    after_full_boards,
    at_widths,
    side_by_side,
    in_twos,
    after_first_row,
    before_last_row,
];

/// Adds the block whole if it is one tour, and otherwise in parts.
pub fn split(judge: Judge<'_>, block: Block, all: &mut Vec<Judged>) -> Result<(), Reason> {
    // Each gap may begin a part, and so may each line that holds a list.
    let may_begin = |row: &&Row| {
        row.gap > 0 || row.len() >= if block.kind() == Kind::Numbers { SMALLEST_TOUR } else { 2 }
    };
    limits::require(
        block.rows().iter().filter(may_begin).count().min(1 << 22) * size_of::<Judged>(),
    )?;
    parts(judge, block).into_iter().try_for_each(|part| limits::push_block(all, part))
}

/// The tours of some blocks that have been joined, whose gaps no longer mean anything.
pub fn split_joined(judge: Judge<'_>, whole: Judged) -> Vec<Judged> {
    split_unspaced(judge, whole, &[after_full_boards, in_twos])
}

fn parts(judge: Judge<'_>, block: Block) -> Vec<Judged> {
    let whole = judge.judge(block);
    if whole.is_one_tour() || whole.block.rows().len() == 1 {
        return vec![whole];
    }
    let parts = whole.block.cut_at_gaps();
    if parts.len() == 1 {
        return split_unspaced(judge, whole, &CUTS);
    }
    let whole = Judged { kept: None, ..whole };
    let parts = parts.into_iter().flat_map(|part| self::parts(judge, part)).collect_vec();
    // A gap inside a broken tour has legal jumps across it.
    let legal: u32 =
        parts.iter().filter(|part| part.score().jumps()).map(|part| part.score().legal + 1).sum();
    let goes_on = whole.verdict != BlockVerdict::Text
        && whole.score().jumps()
        && whole.score().has_few_repeats()
        && whole.score().legal + 1 >= legal;
    let is_alike = parts.iter().filter(|part| part.verdict.counts()).count() > 1 || whole.is_list();
    if goes_on && is_alike && !parts.iter().any(Judged::is_proof) { vec![whole] } else { parts }
}

fn split_unspaced(judge: Judge<'_>, mut whole: Judged, cuts: &[Cut]) -> Vec<Judged> {
    if whole.is_one_tour() || whole.block.rows().len() == 1 {
        return vec![whole];
    }
    whole.kept = None;
    let mut second_best = None;
    // The last cuts take off a line, and then judge nearly everything again.
    let is_large = whole.block.cell_count() > SAMPLE && cuts.len() > 2;
    let count = cuts.len() - if is_large { 2 } else { 0 };
    for (index, cut) in cuts.iter().enumerate().take(count) {
        let parts = cut(judge, &whole.block);
        if parts.len() < 2 {
            continue;
        }
        let later = |part| split_unspaced(judge, judge.judge(part), &cuts[index + 1..]);
        let parts = parts.into_iter().flat_map(later).collect_vec();
        let is_long = |part: &&Judged| part.score().steps as usize >= SMALLEST_TOUR;
        let is_broken = |part: &Judged| {
            part.verdict == BlockVerdict::Broken
                && part.score().jumps()
                && part.score().fits
                && part.score().has_few_repeats()
        };
        if is_one_broken_tour(&whole, &parts) {
            continue;
        }
        if parts.iter().any(Judged::is_proof) {
            return rejoin_doubts(judge, parts);
        }
        let has_no_doubt =
            parts.iter().all(|part| !matches!(part.verdict, BlockVerdict::Refused(_)));
        let has_title = whole.block.style.lead != whole.block.later_lead;
        let frees_a_tour = |part: &Judged| {
            is_broken(part) && ((part.is_one_tour() && has_title) || !whole.score().jumps())
        };
        if has_no_doubt && parts.iter().filter(is_long).any(frees_a_tour) {
            second_best.get_or_insert(parts);
        }
    }
    second_best.or_else(|| separate_lists(judge, &whole.block)).unwrap_or_else(|| vec![whole])
}

/// Puts back together the pieces of a ragged grid, so that its refusal can name the odd row.
fn rejoin_doubts(judge: Judge<'_>, parts: Vec<Judged>) -> Vec<Judged> {
    let mut joined = Vec::with_capacity(parts.len());
    for (is_tour, run) in
        &parts.into_iter().chunk_by(|part| part.verdict.is_tour() && part.score().fits)
    {
        let run = run.collect_vec();
        let is_stacked = run
            .iter()
            .tuple_windows()
            .all(|(part, next)| part.block.last_cell() < next.block.first_cell());
        if is_tour || !is_stacked || run.iter().filter(|part| part.verdict.counts()).count() < 2 {
            joined.extend(run);
        } else {
            let rows = run.iter().flat_map(|part| part.block.rows()).copied().collect();
            joined.push(judge.judge(run[0].block.with_rows(rows)));
        }
    }
    joined
}

/// Whether a cut only takes from a tour what is plainly more of its steps, or of its board.
fn is_one_broken_tour(whole: &Judged, parts: &[Judged]) -> bool {
    let Ok(tour) = parts.iter().filter(|part| part.verdict.counts()).exactly_one() else {
        return false;
    };
    let (Some(own), Some(all)) = (tour.trial, whole.trial) else { return false };
    match whole.block.kind() {
        Kind::Numbers if !all.is_list() => {
            all.score.is_flawless()
                && all.size.area() < 2 * own.size.area()
                && all.size.width() == own.size.width()
        }
        // A line above bare numbers may be the input.
        Kind::Numbers => {
            parts[0].verdict.counts()
                && all.score.jumps()
                && all.size == own.size
                && whole.block.width().is_some()
        }
        Kind::Squares | Kind::Pairs => whole.block.shape != RowShape::Array,
    }
}

/// Lines whose own jumps are legal, and that do not lead to each other, are separate lists.
fn separate_lists(judge: Judge<'_>, block: &Block) -> Option<Vec<Judged>> {
    let (scan, rows) = (judge.scan, block.rows());
    let is_jump =
        |from: usize, to: usize| scan.point(to).is_jump_from(scan.point(from), judge.options.piece);
    let is_wrapped = || {
        let within = rows
            .iter()
            .flat_map(|row| row.cells().tuple_windows())
            .filter(|&(from, to)| is_jump(from, to))
            .count();
        let between = rows
            .iter()
            .tuple_windows()
            .map(|(row, next)| (row.end as usize - 1, next.start as usize));
        let joined = between
            .filter(|&(from, to)| is_jump(from, to) || scan.cells[from] == scan.cells[to])
            .count();
        2 * within < block.cell_count() - rows.len() + 1 || 2 * joined >= rows.len()
    };
    let has_lists =
        block.width() == Some(2) || rows.iter().filter(|row| row.len() >= FEW).count() > 1;
    let is_separate =
        block.kind() != Kind::Numbers && (block.style.is_array || (has_lists && !is_wrapped()));
    is_separate.then(|| block.cut(|_| true).into_iter().map(|part| judge.judge(part)).collect())
}

/// Whether a row is long enough to hold a tour, and its numbers are low enough.
fn has_a_long_row(judge: Judge<'_>, block: &Block) -> bool {
    let fits = |row: Row| {
        block.kind() != Kind::Numbers
            || judge.scan.row(row).iter().all(|cell| cell.raw() <= 2 * row.len() as i32)
    };
    block.rows().iter().any(|&row| row.len() >= SMALLEST_TOUR && fits(row))
}

/// A tour on each line.
fn at_rows(judge: Judge<'_>, block: &Block) -> Vec<Block> {
    if has_a_long_row(judge, block) { block.cut(|_| true) } else { Vec::new() }
}

/// Before a row of labels, and where a column of step numbers begins again.
fn at_labels(judge: Judge<'_>, block: &Block) -> Vec<Block> {
    let row = |index: usize| judge.scan.row(block.rows()[index]);
    let is_labels = |index: usize| {
        row(index).len() > FEW && labels(row(index), true).is_some_and(|labels| labels.start <= 1)
    };
    let first = |index: usize| row(index)[0].raw();
    let begins_again = |index: usize| {
        index > 4
            && (0..=1).contains(&first(index))
            && (index - 4..index).all(|at| first(at - 1).wrapping_add(1) == first(at))
    };
    block.cut(|index| block.kind() == Kind::Numbers && (is_labels(index) || begins_again(index)))
}

/// Round the rows that complete a board: all the numbers of a range, or all the squares of a box.
fn after_full_boards(judge: Judge<'_>, block: &Block) -> Vec<Block> {
    let (scan, piece, rows) = (judge.scan, judge.options.piece, block.rows());
    let cut = |points: &dyn Fn(Row) -> Vec<Point>| {
        let (mut cuts, mut begins) = (vec![false; rows.len() + 1], 0);
        let (mut bounds, mut count, mut start) = (Bounds::NONE, 0, None);
        for index in 0..rows.len() {
            let row = points(rows[index]);
            (bounds, count) = (row.iter().copied().fold(bounds, Bounds::with), count + row.len());
            start = start.or(row.first().copied());
            let mut later = rows[index + 1..].iter().take(2).flat_map(|&row| points(row));
            let next = later
                .next()
                .filter(|next| row.last().is_some_and(|&last| next.is_jump_from(last, piece)));
            // A closed tour may return to its start, and a larger one may fill a corner first.
            let goes_on = next.is_some_and(|next| {
                let returns = Some(next) == start
                    && later.next().is_none_or(|second| !second.is_jump_from(next, piece));
                returns || bounds.with(next).area() > bounds.area()
            });
            let is_full = count >= SMALLEST_TOUR
                && count - usize::from(row.last() == start.as_ref()) == bounds.area()
                && !goes_on;
            if is_full {
                (cuts[begins], cuts[index + 1]) = (true, true);
            }
            if is_full || next.is_none() {
                (bounds, count, start, begins) = (Bounds::NONE, 0, None, index + 1);
            }
        }
        block.cut(|index| cuts[index])
    };
    if block.kind() != Kind::Numbers {
        return cut(&|row| row.cells().map(|cell| scan.point(cell)).collect());
    }
    let cells = |row: Row| values(judge.input(block), row.cells()).map(|cell| scan.cells[cell]);
    let as_pairs =
        cut(&|row| cells(row).tuples().filter_map(|(a, b)| Point::of_cells(a, b)).collect());
    if as_pairs.len() > 1 {
        return as_pairs;
    }
    let (mut lowest, mut highest, mut count) = (i32::MAX, 0, 0);
    block.cut(|index| {
        for number in cells(rows[index - 1]).map(Cell::raw).filter(|&number| number >= 0) {
            (lowest, highest, count) = (lowest.min(number), highest.max(number), count + 1);
        }
        let is_full = count as usize >= SMALLEST_TOUR && count == highest - lowest + 1;
        if is_full {
            (lowest, highest, count) = (i32::MAX, 0, 0);
        }
        is_full
    })
}

fn at_widths(_: Judge<'_>, block: &Block) -> Vec<Block> {
    let rows = block.rows();
    block.cut(|index| block.kind() == Kind::Numbers && rows[index].len() != rows[index - 1].len())
}

/// Grids of one size beside each other. The highest number stands once in each.
fn side_by_side(judge: Judge<'_>, block: &Block) -> Vec<Block> {
    let Some(width) =
        block.width().filter(|&width| block.kind() == Kind::Numbers && width >= 2 * FEW)
    else {
        return Vec::new();
    };
    let numbers = block.cells().map(|cell| judge.scan.cells[cell].raw());
    let highest = numbers.clone().max().unwrap_or(0);
    let count = numbers.filter(|&number| number == highest).count();
    // Boxes have a gap between them, which looks like a column.
    let gap = usize::from(!width.is_multiple_of(count));
    let pitch = (width + gap) / count;
    if pitch < FEW + gap || pitch * count != width + gap {
        return Vec::new();
    }
    let part = |index: usize| {
        let start = |row: &Row| row.start + (index * pitch) as u32;
        block.with_rows(
            block
                .rows()
                .iter()
                .map(|row| Row {
                    start: start(row),
                    end: start(row) + (pitch - gap) as u32,
                    ..*row
                })
                .collect(),
        )
    };
    (0..count).map(part).collect()
}

/// Tours that are each an array of rows and an array of columns.
fn in_twos(judge: Judge<'_>, block: &Block) -> Vec<Block> {
    let is_long = block.kind() == Kind::Numbers && has_a_long_row(judge, block);
    if is_long { block.cut(|index| index.is_multiple_of(2)) } else { Vec::new() }
}

fn after_first_row(_: Judge<'_>, block: &Block) -> Vec<Block> {
    block.cut(|index| block.kind() == Kind::Numbers && index == 1)
}

fn before_last_row(_: Judge<'_>, block: &Block) -> Vec<Block> {
    block.cut(|index| block.kind() == Kind::Numbers && index + 1 == block.rows().len())
}
