//! The layouts of a grid in which each cell names the next square, or the direction of the jump.

use itertools::Itertools;

use super::candidate::{Candidate, Input};
use super::frame::Notation;
use super::lists::route_of_steps;
use super::route::Route;
use super::score::SAMPLE;
use crate::board::{Piece, Size};
use crate::formats::read::cell::Point;
use crate::formats::read::scan::{FEW, Kind, Lexer};
use crate::formats::read::table::Table;

/// Tourney's eight directions, as (right, up).
const DIRECTIONS: [(i32, i32); 8] =
    [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

struct Links {
    size: Size,
    /// For each square in reading order, the row and column that it names, and its cell.
    next: Vec<Option<(Point, usize)>>,
}

fn board(width: usize, height: usize) -> Option<Size> {
    Size::new(width, height).ok().filter(|_| width.min(height) >= FEW)
}

/// The row and column of a place in reading order.
fn point(size: Size, index: usize) -> Point {
    Notation::Indices { width: size.width(), first: 0 }.point(index as i32)
}

fn rectangle(input: Input<'_>) -> Option<Table<'_>> {
    let mut table =
        Table::new(input.scan, input.block).filter(|_| input.block.kind() == Kind::Numbers)?;
    table.trim_margins();
    table.size().is_ok().then_some(table)
}

pub fn directions(input: Input<'_>) -> Vec<Candidate> {
    let (scan, text) = (input.scan, input.scan.text().bytes());
    let read = || {
        let table = rectangle(input)?;
        (table.rows[0].len() == 1 || table.values().all(|cell| (0..8).contains(&cell.raw())))
            .then_some(())?;
        let digits = |cell: usize| &text[Lexer::span(text, scan.places.offset(cell))];
        // Without spaces, each row looks like one number.
        let width = table
            .rows
            .iter()
            .map(|row| row.clone().map(|cell| digits(cell).len()).sum())
            .take(FEW)
            .all_equal_value()
            .ok()?;
        let size =
            board(width, table.rows.len()).filter(|_| [1, width].contains(&table.rows[0].len()))?;
        let cells = table.rows.iter().cloned().flatten();
        let link = |(index, (cell, digit)): (usize, (usize, &u8))| {
            let ((right, up), Point([row, column])) =
                (DIRECTIONS.get(usize::from(digit.wrapping_sub(b'0')))?, point(size, index));
            Some(Some((Point::new(i32::from(row) - up, i32::from(column) + right), cell)))
        };
        let next: Vec<_> = cells
            .flat_map(|cell| digits(cell).iter().map(move |digit| (cell, digit)))
            .enumerate()
            .map(link)
            .collect::<Option<_>>()?;
        (next.len() == size.area())
            .then(|| Links { size, next }.follow(input, "grid of direction digits"))?
    };
    read().into_iter().collect()
}

/// Each cell has the name, the pair or the index of the next square.
pub fn next_squares(input: Input<'_>) -> Vec<Candidate> {
    let follow = |links: Links| links.follow(input, "grid of next squares");
    if input.block.kind() != Kind::Numbers {
        return named(input).and_then(follow).into_iter().collect();
    }
    let Some(table) = rectangle(input) else { return Vec::new() };
    let links = |first: i32| {
        let size = board(table.rows[0].len(), table.rows.len())?;
        let link = |cell: usize| {
            let index = usize::try_from(input.scan.cells[cell].raw().checked_sub(first)?).ok()?;
            (index < size.area()).then(|| (point(size, index), cell))
        };
        let cells = || table.rows.iter().cloned().flatten();
        let is_jump = |&(index, cell): &(usize, usize)| {
            link(cell)
                .is_some_and(|(to, _)| to.is_jump_from(point(size, index), input.options.piece))
        };
        let sample = size.area().min(SAMPLE);
        (2 * cells().enumerate().take(sample).filter(is_jump).count() > sample)
            .then(|| Links { size, next: cells().map(link).collect() })
    };
    [1, 0].into_iter().filter_map(links).filter_map(follow).collect()
}

/// A row may be short of the tour's last cell, which names nothing.
fn named(input: Input<'_>) -> Option<Links> {
    let (block, rows) = (input.block, input.block.rows());
    let width = rows.iter().map(|row| row.len()).max()?;
    let size = board(width, rows.len()).filter(|size| size.area() <= block.cell_count() + 1)?;
    let Route { notation, points, .. } = route_of_steps(input, block.cells());
    let (origin, mut next) = (notation.origin(&points), Vec::with_capacity(size.area()));
    for row in rows {
        let mut spare = width - row.len();
        for cell in row.cells() {
            let [column, line] = notation.place(input.scan.point(cell), origin);
            let to = Point::new(
                if notation == Notation::Squares { rows.len() as i32 - 1 - line } else { line },
                column,
            );
            if spare > 0 && !to.is_jump_from(point(size, next.len()), input.options.piece) {
                next.push(None);
                spare -= 1;
            }
            next.push((input.scan.point(cell) != Point::NOWHERE).then_some((to, cell)));
        }
        next.extend((0..spare).map(|_| None));
    }
    Some(Links { size, next })
}

impl Links {
    fn index(&self, Point([row, column]): Point) -> Option<usize> {
        let square = self.size.square(row.try_into().ok()?, column.try_into().ok()?)?;
        Some(self.size.index(square))
    }

    /// The square that a cell names, if that is a jump away on the board.
    fn jump(&self, from: usize, piece: Piece) -> Option<usize> {
        self.index(
            Some(self.next[from]?.0).filter(|to| to.is_jump_from(point(self.size, from), piece))?,
        )
    }

    /// How many circuits the cells make. None unless every cell is on one.
    fn cycles(&self, piece: Piece) -> Option<usize> {
        let (mut is_visited, mut count) = (vec![false; self.size.area()], 0);
        for start in 0..is_visited.len() {
            let mut at = start;
            count += usize::from(!is_visited[start]);
            while !std::mem::replace(&mut is_visited[at], true) {
                at = self.jump(at, piece)?;
            }
            (at == start).then_some(())?;
        }
        Some(count)
    }

    /// Follows the cells from the top left, or in an open tour from the one that none names.
    /// None unless the jumps reach most of the board, which a table of degrees does not.
    fn follow(&self, input: Input<'_>, name: &'static str) -> Option<Candidate> {
        let (area, piece) = (self.size.area(), input.options.piece);
        let mut is_named = vec![false; area];
        (0..area).filter_map(|from| self.jump(from, piece)).for_each(|to| is_named[to] = true);
        if 4 * is_named.iter().filter(|&&is_named| is_named).count() < 3 * area {
            return None;
        }
        let names = |from: usize| self.next[from].filter(|(to, _)| *to != point(self.size, from));
        let is_open = (0..area).any(|from| names(from).is_none());
        let mut at =
            (0..area).find(|&at| is_open && !is_named[at] && names(at).is_some()).unwrap_or(0);
        let mut steps = vec![(point(self.size, at), self.next[at]?.1)];
        let mut is_visited = vec![false; area];
        while !std::mem::replace(&mut is_visited[at], true) {
            let Some(step) = names(at) else { break };
            steps.push(step);
            at = self.index(step.0).unwrap_or(at);
        }
        let (points, cells) = (
            steps.iter().map(|step| step.0).collect(),
            steps.iter().map(|step| Some(step.1)).collect(),
        );
        let (size, cycles) = (Some(self.size), self.cycles(piece).unwrap_or(0));
        Some(Route { size, cycles, ..Route::new(points, cells, Notation::Followed(name)) }.into())
    }
}
