//! One question for a solver, and the rules that hold for all of them.

use crate::board::{Board, Coords, Offset, Piece, Place, Size, Square};
use crate::formats::{ReadOptions, Reading};

/// What a solver prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Expect {
    Tour,
    Path,
    AllPaths,
    Distance,
    Count,
}

impl Expect {
    pub fn is_number(self) -> bool {
        matches!(self, Self::Distance | Self::Count)
    }

    /// What there is none of, where the answer is no.
    pub fn noun(self) -> &'static str {
        if self == Self::Tour { "tour" } else { "path" }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub expect: Expect,
    pub piece: Piece,
    pub closed: bool,
    /// What the solver calls the first row and the first column.
    pub first_row: i32,
    /// Whether the solver is given rows and columns, so that a report should give them too.
    pub uses_rows: bool,
    pub reading: Option<Reading>,
    /// Whether only the last tour or path of an output counts.
    pub last: bool,
}

impl Rules {
    pub fn board(&self, size: Size) -> Board {
        Board::new(size).with_piece(self.piece)
    }

    pub fn read_options(&self, case: TestCase) -> ReadOptions {
        ReadOptions::default()
            .board(Some(case.size))
            .piece(self.piece)
            .reading(self.reading)
            .last(self.last)
            .strict(true)
            .ends([Some(case.from), case.to].map(|end| end.map(Place::Named)))
            .origin(self.first_row)
    }

    /// The notation for the sentences of `check`, whose rows always count from 0.
    pub fn coords(&self) -> Coords {
        if self.uses_rows && self.first_row == 0 { Coords::Both } else { Coords::Names }
    }

    /// `b5 (0,1)`, in the solver's own numbers.
    pub fn spell(&self, at: RowColumn, size: Size) -> String {
        let first = self.first_row;
        let numbers = format!("({},{})", at.row + first, at.column + first);
        match at.on(size) {
            Some(square) if self.uses_rows => format!("{square} {numbers}"),
            Some(square) => square.to_string(),
            None => numbers,
        }
    }
}

/// A row and a column from 0 at the top left, which may be off the board. Also the difference
/// between two such.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RowColumn {
    pub row: i32,
    pub column: i32,
}

impl RowColumn {
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    pub fn of(square: Square, size: Size) -> Self {
        Self::of_offset(Square::A1.offset_to(square), size)
    }

    /// The point that is this far from `a1`.
    pub fn of_offset(offset: Offset, size: Size) -> Self {
        Self::new(i32::from(size.height()) - 1 - offset.up, offset.right)
    }

    pub fn bottom_right(size: Size) -> Self {
        Self::new(i32::from(size.height()) - 1, i32::from(size.width()) - 1)
    }

    pub fn moves(piece: Piece) -> impl Iterator<Item = Self> + Clone {
        piece.moves().iter().map(|jump| Self::new(-jump.up, jump.right))
    }

    pub fn on(self, size: Size) -> Option<Square> {
        size.square(self.row.try_into().ok()?, self.column.try_into().ok()?)
    }

    pub fn plus(self, jump: Self) -> Self {
        Self::new(self.row + jump.row, self.column + jump.column)
    }

    pub fn jump_to(self, other: Self) -> Self {
        Self::new(other.row - self.row, other.column - self.column)
    }

    pub fn offset_to(self, other: Self) -> Offset {
        Offset::new(other.column - self.column, self.row - other.row)
    }

    pub fn transposed(self) -> Self {
        Self::new(self.column, self.row)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TestCase {
    pub size: Size,
    pub from: Square,
    /// None for a tour.
    pub to: Option<Square>,
}

impl TestCase {
    /// None if an end is off the board.
    pub fn new(size: Size, from: RowColumn, to: Option<RowColumn>) -> Option<Self> {
        let to = if let Some(to) = to { Some(to.on(size)?) } else { None };
        Some(Self { size, from: from.on(size)?, to })
    }

    pub fn start(self) -> RowColumn {
        RowColumn::of(self.from, self.size)
    }

    pub fn target(self) -> Option<RowColumn> {
        self.to.map(|to| RowColumn::of(to, self.size))
    }

    /// Whether the right tour or path has one square.
    pub fn is_one_square(self) -> bool {
        self.size.area() == 1 || self.to == Some(self.from)
    }

    /// Whether a path starts and ends on the board.
    pub fn holds_ends_of(self, walk: &[RowColumn]) -> bool {
        [walk.first(), walk.last()].into_iter().flatten().all(|end| end.on(self.size).is_some())
    }

    /// `5x5 from b5 (0,1)`
    pub fn title(self, rules: &Rules) -> String {
        let spell = |at| rules.spell(at, self.size);
        let to = self.target().map(|to| format!(" to {}", spell(to))).unwrap_or_default();
        format!("{} from {}{to}", self.size, spell(self.start()))
    }
}

/// The board with its width and its height exchanged.
pub fn transposed(size: Size) -> Size {
    Size::new(size.height().into(), size.width().into()).unwrap_or(size)
}
