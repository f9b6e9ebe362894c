//! The questions to ask: fixed, smallest first, and only those that the placeholders can express.

use std::str::FromStr;

use anyhow::{Result, bail, ensure};
use itertools::{Itertools, iproduct};

use super::case::{Expect, RowColumn, Rules, TestCase};
use super::template::Template;
use crate::board::{Piece, Size};
use crate::words::excerpt;

/// A plain backtracker needs at most two million steps for any start on these.
const TOUR_BOARDS: &str = "1-5,3x4,4x3,4x5,5x4";
/// Whether 1x1 has a closed tour is a matter of definition. 3x10 and 6x6 are the smallest oblong
/// and the smallest square that have one.
const CLOSED_BOARDS: &str = "2-6,3x4,4x3,3x10,10x3";
const PATH_BOARDS: &str = "1-5,3x4,4x3,5x8,8x5,8";
/// Up to this many squares, a tour is asked from each of them.
const MAX_EVERY_START: usize = 64;
/// Pairs of squares that are spread over each board, beside the traps.
const SPREAD_PAIRS: usize = 12;

/// What `--boards` gives.
#[derive(Clone, Debug)]
pub struct BoardList(Vec<Size>);

impl FromStr for BoardList {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut sizes = Vec::new();
        for item in text.split(',') {
            let Some((first, last)) = item.split_once('-') else {
                sizes.push(item.parse()?);
                continue;
            };
            let [first, last]: [Size; 2] = [first.parse()?, last.parse()?];
            ensure!(
                is_square(first) && is_square(last) && first.width() <= last.width(),
                "'{}' is not a range of square boards; write it like 5-8",
                excerpt(item)
            );
            for side in first.width()..=last.width() {
                sizes.push(Size::new(side.into(), side.into())?);
            }
        }
        sizes.sort_by_key(|size| (size.area(), size.width()));
        sizes.dedup();
        Ok(Self(sizes))
    }
}

fn is_square(size: Size) -> bool {
    size.width() == size.height()
}

pub fn suite(
    template: &Template,
    rules: &Rules,
    asked: Option<&BoardList>,
) -> Result<Vec<TestCase>> {
    ensure!(
        rules.expect != Expect::Tour || !template.has(&["{to}", "{to_row}", "{to_col}"]),
        "a tour has no target; for a solver of shortest paths, give --expect path, all-paths, \
         distance or count"
    );
    let said = |row, column, name| [row, column].map(|line| template.has(&[line, name]));
    let (start_said, target_said) =
        (said("{row}", "{col}", "{from}"), said("{to_row}", "{to_col}", "{to}"));
    let of_board = |size: Size| {
        let start = |at| keep_said(start_said, at, RowColumn::default());
        let target = |at| keep_said(target_said, at, RowColumn::bottom_right(size));
        let ends = if rules.expect == Expect::Tour {
            starts(size, rules.closed).into_iter().map(|at| (start(at), None)).collect_vec()
        } else {
            let pairs = pairs(size, rules.piece).into_iter();
            pairs.map(|[from, to]| (start(from), Some(target(to)))).collect()
        };
        let apart = |from: RowColumn, to: RowColumn| {
            from.row.abs_diff(to.row) + from.column.abs_diff(to.column)
        };
        let ends =
            ends.into_iter().sorted_by_key(|&(from, to)| (to.map(|to| apart(from, to)), from, to));
        ends.dedup().filter_map(move |(from, to)| TestCase::new(size, from, to))
    };
    Ok(boards(template, rules, asked)?.into_iter().flat_map(of_board).collect())
}

/// A row or a column that no placeholder says stays at its default.
fn keep_said([row, column]: [bool; 2], at: RowColumn, default: RowColumn) -> RowColumn {
    RowColumn::new(
        if row { at.row } else { default.row },
        if column { at.column } else { default.column },
    )
}

fn boards(template: &Template, rules: &Rules, asked: Option<&BoardList>) -> Result<Vec<Size>> {
    let has_size = template.has(&["{n}", "{width}", "{height}"]);
    let has_both_sides =
        template.has(&["{width}"]) && template.has(&["{height}"]) && !template.has(&["{n}"]);
    let can_say = |size: &Size| has_both_sides || is_square(*size);
    let Some(BoardList(sizes)) = asked else {
        let default = match rules.expect {
            _ if !has_size => "8",
            Expect::Tour if rules.closed => CLOSED_BOARDS,
            Expect::Tour => TOUR_BOARDS,
            _ => PATH_BOARDS,
        };
        return Ok(default.parse::<BoardList>()?.0.into_iter().filter(can_say).collect());
    };
    if !has_size {
        ensure!(
            sizes.len() == 1,
            "the command does not say which board is meant; add {{n}}, or {{width}} and {{height}}"
        );
    } else if let Some(size) = sizes.iter().find(|size| !can_say(size)) {
        bail!("{size} is not square; give the command {{width}} and {{height}}, and no {{n}}");
    }
    Ok(sizes.clone())
}

fn every_square(size: Size) -> impl Iterator<Item = RowColumn> {
    size.squares().map(move |square| RowColumn::of(square, size))
}

fn corners(size: Size) -> impl Iterator<Item = RowColumn> {
    let last = RowColumn::bottom_right(size);
    iproduct!([0, last.row], [0, last.column]).map(|(row, column)| RowColumn::new(row, column))
}

fn centre(size: Size) -> RowColumn {
    RowColumn::new((size.height() / 2).into(), (size.width() / 2).into())
}

/// Some may be off a small board.
fn starts(size: Size, closed: bool) -> Vec<RowColumn> {
    let beside_corner = RowColumn::new(0, 1);
    if closed {
        // A closed tour passes through every square, so the start hardly matters.
        vec![RowColumn::default(), beside_corner]
    } else if size.area() <= MAX_EVERY_START {
        every_square(size).collect()
    } else {
        corners(size).chain([beside_corner, RowColumn::new(2, 0), centre(size)]).collect()
    }
}

/// Starts and targets. Some may be off a small board.
fn pairs(size: Size, piece: Piece) -> Vec<[RowColumn; 2]> {
    let (first, last, centre) = (RowColumn::default(), RowColumn::bottom_right(size), centre(size));
    let mut pairs = vec![[first, first], [last, last], [first, centre], [centre, last]];
    for corner in corners(size) {
        let inward = |line: i32| if line == 0 { 1 } else { line - 1 };
        // The edges make this diagonal step take four moves, and not two.
        let diagonal = RowColumn::new(inward(corner.row), inward(corner.column));
        pairs.extend([[corner, diagonal], [diagonal, corner], [corner, corner.jump_to(last)]]);
    }
    // Each move, and the offsets at which published formulas are often wrong.
    let awkward =
        [(0, 0), (0, 1), (1, 0), (1, 1), (-2, -2)].map(|(row, column)| RowColumn::new(row, column));
    pairs.extend(RowColumn::moves(piece).chain(awkward).map(|jump| [centre, centre.plus(jump)]));
    if size.area() <= 16 || size == Size::CHESSBOARD {
        pairs.extend(every_square(size).map(|to| [first, to]));
    }
    // Two primes above any side, so that their multiples are spread over any board.
    let spread = |index: usize| RowColumn::of(size.square_at(index % size.area()), size);
    pairs.extend(
        (1..=SPREAD_PAIRS).map(|at| [spread(at * 1_299_709), spread(at * at * 15_485_863 + 1)]),
    );
    pairs
}
