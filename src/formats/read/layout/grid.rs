//! A number or a mark on each square: where it counts from, and which squares are holes.

use std::sync::Arc;

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashSet;

use super::score::{SAMPLE, Score};
use crate::board::{Board, Piece, Size};
use crate::formats::read::cell::Cell;
use crate::formats::read::options::ReadOptions;
use crate::formats::read::places::{CellList, Places};
use crate::formats::read::scan::Lexer;
use crate::tour::{EMPTY, Form, Tour, UNREADABLE, Written};

#[derive(Clone, Debug)]
pub struct Grid {
    pub size: Size,
    /// In reading order. A grid that is the whole file shares them with the scan.
    pub values: Arc<Vec<Cell>>,
    pub cells: CellList,
    /// Whether each value is written in its cell, so that it can be changed there.
    pub is_editable: bool,
    piece: Piece,
    has_holes_asked: bool,
    is_null_a_hole: bool,
    counts: CellCounts,
    /// The number of the first step.
    first: i32,
}

#[derive(Clone, Copy, Debug)]
struct CellCounts {
    zeros: u32,
    /// Marks and negative numbers.
    others: u32,
    highest: i32,
}

impl Grid {
    pub fn new(
        size: Size,
        values: impl Into<Arc<Vec<Cell>>>,
        cells: CellList,
        options: &ReadOptions,
    ) -> Self {
        let mut values = values.into();
        // Solvers fill their boards with 0 or -1, so those are no steps on a blocked square.
        let obstacles = options.obstacles.iter().filter_map(|place| place.on(size).ok());
        for index in obstacles.filter(|&at| size.contains(at)).map(|at| size.index(at)) {
            if values[index].raw() <= 0 && values[index] != Cell::LARGE {
                Arc::make_mut(&mut values)[index] = Cell::HOLE;
            }
        }
        let count = |counts: CellCounts, cell: &Cell| CellCounts {
            zeros: counts.zeros + u32::from(cell.raw() == 0),
            others: counts.others + u32::from(cell.raw() < 0),
            highest: counts.highest.max(cell.raw()),
        };
        let counts = values.iter().fold(CellCounts { zeros: 0, others: 0, highest: -1 }, count);
        let (piece, has_holes_asked) = (options.piece, options.holes);
        let is_null_a_hole = !options.strict || options.expects_holes();
        let (is_editable, first) = (true, 0);
        let mut grid = Self {
            size,
            values,
            cells,
            is_editable,
            piece,
            has_holes_asked,
            is_null_a_hole,
            counts,
            first,
        };
        grid.first = i32::from(counts.zeros == 0 || grid.are_zeros_blank());
        let start = options.ends[0].and_then(|place| place.on(size).ok());
        if let Some(start) = start.filter(|&start| size.contains(start) && counts.zeros > 0) {
            grid.count_from(size.index(start));
        }
        grid
    }

    /// A solver that fills its board with 0 leaves that on the squares it misses. The number on the
    /// start tells which zeros those are, if the highest number leaves just them unvisited.
    fn count_from(&mut self, start: usize) {
        let CellCounts { zeros, others, highest } = self.counts;
        if highest as usize + (zeros + others) as usize != self.values.len() {
            return;
        }
        let zero_leads_in = || {
            let is_start = |index: usize| self.values[index].raw() == 0 && self.is_beside(index, 1);
            zeros == 1 && (0..self.values.len()).any(is_start)
        };
        match self.values[start].raw() {
            // With a 0 that leads in, it may be a whole tour from another square.
            1 if !zero_leads_in() => self.first = 1,
            0 if zeros > 1 && self.is_beside(start, 1) => {
                for (index, cell) in Arc::make_mut(&mut self.values).iter_mut().enumerate() {
                    if cell.raw() == 0 && index != start {
                        *cell = Cell::BLANK;
                    }
                }
                (self.first, self.counts.zeros, self.counts.others) = (0, 1, others + zeros - 1);
            }
            _ => {}
        }
    }

    /// Many zeros are unvisited squares, and so are two that cannot be the start.
    fn are_zeros_blank(&self) -> bool {
        let CellCounts { zeros, others, highest } = self.counts;
        let is_start = |index: usize| self.values[index].raw() == 0 && self.is_beside(index, 1);
        zeros > 2
            || (zeros == 2
                && i64::from(highest) <= self.values.len() as i64 - i64::from(zeros + others)
                && (self.has_holes_asked || !(0..self.values.len()).any(is_start)))
    }

    /// Whether a cell is a jump from one that holds this number.
    fn is_beside(&self, index: usize, number: i32) -> bool {
        let square = self.size.square_at(index);
        let near = self.piece.moves().iter().filter_map(|&jump| square.offset(jump));
        near.filter(|&near| self.size.contains(near))
            .any(|near| self.values[self.size.index(near)].raw() == number)
    }

    /// Whether it seems to be part of a larger grid: several numbers are too high for it, and
    /// most of those are a jump from the number before or after.
    pub fn is_cut_off(&self) -> bool {
        let too_high = || {
            self.values
                .iter()
                .map(|cell| cell.raw())
                .enumerate()
                .filter(|&(_, number)| number > self.values.len() as i32)
        };
        let joined = too_high().filter(|&(index, number)| {
            self.is_beside(index, number - 1) || self.is_beside(index, number + 1)
        });
        let count = too_high().count();
        count > 2 && 2 * joined.count() > count
    }

    pub fn highest(&self) -> i32 {
        self.counts.highest
    }

    fn is_hole(&self, cell: Cell) -> bool {
        match cell {
            Cell::HOLE => true,
            Cell::NULL => self.is_null_a_hole,
            Cell::LARGE => false,
            // Where holes have a sign of their own, a zero is a square that the knight missed.
            _ if cell.raw() == 0 => {
                self.has_holes_asked && self.first == 1 && self.counts.others == 0
            }
            _ => self.has_holes_asked && cell.raw() < 0,
        }
    }

    pub fn score(&self) -> Score {
        let CellCounts { zeros, others, highest } = self.counts;
        let blanks = (others + zeros * self.first as u32) as usize;
        let holes = if blanks == 0 {
            0
        } else {
            self.values.iter().filter(|&&cell| self.is_hole(cell)).count()
        };
        let (area, last) = (self.values.len(), (highest + 1 - self.first).max(0) as usize);
        let mut score = Score {
            is_full: blanks == holes && last == area - holes,
            fits: last <= area + 2,
            ..Score::default()
        };
        let [mut seen, mut continued] = [(); 2].map(|()| FixedBitSet::with_capacity(2 * area));
        let mut impossible = FxHashSet::default();
        let numbers = self.values.iter().map(|cell| cell.raw()).enumerate();
        for (index, number) in numbers.filter(|&(_, number)| number >= self.first).take(SAMPLE) {
            let step = (number - self.first) as usize;
            let is_possible = step < seen.len();
            score.steps += 1;
            score.distinct +=
                u32::from(if is_possible { !seen.put(step) } else { impossible.insert(step) });
            score.legal +=
                u32::from(is_possible && self.is_beside(index, number + 1) && !continued.put(step));
        }
        // The sample may end before the numbers begin again, as those of stacked grids do.
        if score.steps as usize == SAMPLE && last < area - blanks {
            score.distinct =
                score.distinct.min((SAMPLE as u64 * last as u64 / (area - blanks) as u64) as u32);
        }
        score
    }

    pub fn name(&self) -> String {
        format!("grid numbered from {}", self.first)
    }

    /// The tour, which is made in the memory of the values, and the cell of each square.
    pub fn into_tour(mut self, places: &Places) -> (Tour, CellList) {
        let (mut board, mut written) =
            (Board::new(self.size).with_piece(self.piece), Written::new());
        let (mut values, first) =
            (Arc::unwrap_or_clone(std::mem::take(&mut self.values)), self.first);
        if self.counts.others > 0 || (first == 1 && self.counts.zeros > 0) {
            for (index, cell) in
                values.iter_mut().enumerate().filter(|(_, cell)| cell.raw() < first)
            {
                if self.is_hole(*cell) {
                    board.block_at(index);
                } else if cell.is_number() && !(-1..=0).contains(&cell.raw()) {
                    let offset = self.cells.get(index).map_or(0, |cell| places.offset(cell));
                    written.insert(
                        index,
                        places.text.str(Lexer::span(places.text.bytes(), offset)).into(),
                    );
                    *cell = Cell::from_raw(UNREADABLE as i32);
                    continue;
                }
                *cell = Cell::from_raw(EMPTY as i32);
            }
        }
        let form = if first == 0 { Form::GridFromZero } else { Form::GridFromOne };
        let numbers = values.into_iter().map(|cell| cell.raw() as u32).collect();
        (Tour::from_grid(board, form, numbers, written), self.cells)
    }
}
