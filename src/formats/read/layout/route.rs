//! A list of steps, the board that it implies, and the tour that it makes there.

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::frame::{Frame, Notation};
use super::score::Score;
use crate::board::{Board, Piece, Size, Square};
use crate::formats::read::cell::{Bounds, Point};
use crate::formats::read::options::ReadOptions;
use crate::formats::read::places::{CellList, Places};
use crate::tour::{NOWHERE, Tour, Written};

#[derive(Clone, Debug)]
pub struct Route {
    /// There is at least one.
    pub points: Vec<Point>,
    pub source: StepSource,
    pub notation: Notation,
    /// Its board, if the layout shows that.
    pub size: Option<Size>,
    /// How many circuits the cells make, if each names the next square and all are on one.
    pub cycles: usize,
}

/// Where the steps of a list are written.
#[derive(Clone, Debug, Default)]
pub struct StepSource {
    /// The first cell of each step, but for those that are stated.
    pub cells: CellList,
    /// If it is written as moves, the first cell of every square, repeats included.
    pub moves: Option<CellList>,
    /// The offsets of a first and a last step that are stated beside the list.
    pub stated: [Option<usize>; 2],
}

impl StepSource {
    pub fn offset(&self, step: usize, places: &Places) -> Option<usize> {
        match step.checked_sub(self.stated[0].is_some().into()) {
            None => self.stated[0],
            Some(index) if index == self.cells.len() => self.stated[1],
            Some(index) => self.cells.get(index).map(|cell| places.offset(cell)),
        }
    }
}

/// The board of a list.
#[derive(Clone, Copy, Debug)]
pub struct ListBoard {
    pub frame: Frame,
    /// The bounding box from the origin.
    pub spanned: Size,
    /// Whether the size is 8x8 only for want of anything better.
    pub is_assumed: bool,
    /// The number of steps, less a last one that only returns to the start.
    pub steps: usize,
}

impl Route {
    pub fn new(points: Vec<Point>, cells: CellList, notation: Notation) -> Self {
        let source = StepSource { cells, ..StepSource::default() };
        Self { points, source, notation, size: None, cycles: 0 }
    }

    /// Takes `a b, b c, c d` for `a b c d`, if most of the list is written so.
    pub fn join_moves(&mut self) -> bool {
        let (points, cells) = (&self.points, &self.source.cells);
        let is_echo = |index: usize| {
            index > 0 && index.is_multiple_of(2) && points[index] == points[index - 1]
        };
        let echoes = (0..points.len()).filter(|&index| is_echo(index)).count();
        if points.len() < 4 || 2 * echoes <= (points.len() - 1) / 2 {
            return false;
        }
        let kept = (0..points.len()).filter(|&index| !is_echo(index));
        let (points, cells) =
            (kept.clone().map(|at| points[at]).collect(), kept.map(|at| cells.get(at)).collect());
        self.points = points;
        self.source.moves = Some(std::mem::replace(&mut self.source.cells, cells));
        true
    }

    /// The index of a step that lies beyond every board.
    pub fn too_far(&self, longest_side: u16) -> Option<usize> {
        let limit = i32::from(longest_side) + self.notation.origin(&self.points);
        self.points.iter().position(|point| point.0.iter().any(|&line| i32::from(line) >= limit))
    }

    /// On the board given, or else on the one that the points suggest.
    pub fn placement(&self, options: &ReadOptions) -> ListBoard {
        let (notation, origin) = (self.notation, self.notation.origin(&self.points));
        let far = notation.place(Bounds::of(&self.points).high, origin);
        let [width, height] = far.map(|far| far.max(0) as usize + 1);
        let spanned = Size::new(width, height).unwrap_or(Size::CHESSBOARD);
        let returns = matches!(self.points[..], [first, _, .., before, last]
            if last == first && last.is_jump_from(before, options.piece));
        let mut steps = self.points.len() - usize::from(returns);
        let (mut frame, mut is_assumed) = (Frame { notation, origin, size: spanned }, false);
        if let Some(size) = self.size.or(options.board) {
            frame.size = size;
        } else if steps == spanned.area() {
        } else if let Some(square) =
            self.square_but_for_strays(frame, steps).filter(|_| !options.holes)
        {
            frame = square;
        } else if steps < spanned.area() && width.max(height) <= 8 && !options.expects_holes() {
            (frame.size, is_assumed) = (Size::CHESSBOARD, spanned != Size::CHESSBOARD);
        }
        if !options.holes && steps + options.obstacles.len() < frame.size.area() {
            steps = self.points.len();
        }
        ListBoard { frame, spanned, is_assumed, steps }
    }

    /// The square board that has as many squares as there are steps, and holds nearly all of them.
    fn square_but_for_strays(&self, frame: Frame, steps: usize) -> Option<Frame> {
        const SMALLEST: usize = 5;
        let side =
            Some(steps.isqrt()).filter(|&side| side >= SMALLEST && steps - side * side <= 1)?;
        let frame = Frame { size: Size::new(side, side).ok()?, ..frame };
        let strays =
            |frame: &Frame| self.points.iter().filter(|&&at| frame.square(at).is_none()).count();
        // A stray 0 does not make a list count from 0.
        let from_one = matches!(frame.notation, Notation::Pairs { .. })
            .then_some(Frame { origin: 1, ..frame });
        [frame]
            .into_iter()
            .chain(from_one)
            .min_by_key(strays)
            .filter(|frame| 2 * strays(frame) <= side)
    }

    pub fn legal_jumps(&self, piece: Piece) -> usize {
        self.points.windows(2).filter(|two| two[1].is_jump_from(two[0], piece)).count()
    }

    pub fn score(&self, options: &ReadOptions, placement: ListBoard) -> Score {
        let (ListBoard { frame, steps, .. }, area) = (placement, placement.frame.size.area());
        let squares = self.points[..steps].iter().filter_map(|&point| frame.square(point));
        let distinct = if area > 256 * steps {
            squares.unique().count()
        } else {
            let mut seen = FixedBitSet::with_capacity(area);
            squares.filter(|&square| !seen.put(frame.size.index(square))).count()
        };
        let legal = self.legal_jumps(options.piece) - (self.points.len() - steps);
        let is_full = (steps <= area && steps + options.obstacles.len() >= area)
            || (options.holes && legal + 1 == steps);
        let [steps, legal, distinct] = [steps, legal, distinct].map(|count| count as u32);
        Score { steps, legal, distinct, is_full, fits: steps as usize <= area + area / 4 }
    }

    pub fn into_tour(mut self, options: &ReadOptions, placement: ListBoard) -> (Tour, StepSource) {
        let (frame, mut written) = (placement.frame, Written::new());
        self.points.truncate(placement.steps);
        let square = |(step, point): (usize, Point)| {
            frame.square(point).unwrap_or_else(|| {
                written.insert(step, frame.format(point).into());
                NOWHERE
            })
        };
        let order: Vec<Square> = self.points.into_iter().enumerate().map(square).collect();
        let mut board = Board::new(frame.size).with_piece(options.piece);
        if options.holes {
            (0..frame.size.area()).for_each(|index| board.block_at(index));
        }
        for square in options.obstacles.iter().filter_map(|place| place.on(frame.size).ok()) {
            // One that is off the board is reported as an unmet demand.
            _ = board.block(square);
        }
        if options.expects_holes() {
            for &square in &order {
                board.unblock(square);
            }
        }
        let mut tour = Tour::from_list(board, order, written);
        tour.cycles = self.cycles;
        (tour, self.source)
    }
}

impl ListBoard {
    /// A smaller square board that the list half covers, if 8x8 was only assumed.
    pub fn likelier_size(self) -> Option<Size> {
        let side = usize::from(self.spanned.width().max(self.spanned.height()));
        let is_likelier =
            self.is_assumed && (5..8).contains(&side) && 2 * self.steps >= side * side;
        Size::new(side, side).ok().filter(|_| is_likelier)
    }

    /// Whether its pairs, taken as rows and columns, fit the board only the other way round.
    pub fn is_transposed(self) -> bool {
        let (size, spanned) = (self.frame.size, self.spanned);
        self.frame.notation == (Notation::Pairs { is_column_first: false })
            && (spanned.width(), spanned.height()) == (size.height(), size.width())
            && spanned != size
    }
}
