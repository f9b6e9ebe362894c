//! What a layout is given, and what it makes of that.

use itertools::Itertools;

use super::frame::Notation;
use super::grid::Grid;
use super::route::Route;
use super::score::Score;
use crate::board::Size;
use crate::formats::read::cell::Cell;
use crate::formats::read::error::Reason;
use crate::formats::read::options::{ReadOptions, Reading};
use crate::formats::read::places::CellList;
use crate::formats::read::scan::{Block, COLUMN, Kind, Lexer, ROW, Scan, TokenKind};

#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub scan: &'a Scan,
    pub block: &'a Block,
    pub options: &'a ReadOptions,
}

/// One way to read a block.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub body: Body,
    /// What was assumed, as sentences.
    pub notes: Vec<String>,
    /// Whether it is the plain way to read the block, even if no jump is legal.
    pub is_as_written: bool,
    /// Why it needs `--read`, however well it jumps.
    pub doubt: Option<Reason>,
}

#[derive(Clone, Debug)]
pub enum Body {
    Grid(Grid),
    Route(Route),
}

impl From<Grid> for Candidate {
    fn from(grid: Grid) -> Self {
        Self { body: Body::Grid(grid), notes: Vec::new(), is_as_written: false, doubt: None }
    }
}

impl From<Route> for Candidate {
    fn from(mut route: Route) -> Self {
        let note = "It is taken as moves, each from one square to the next.";
        let notes = route.join_moves().then(|| note.to_owned()).into_iter().collect();
        Self { body: Body::Route(route), notes, is_as_written: false, doubt: None }
    }
}

impl Candidate {
    pub fn written_so(self, is_as_written: bool) -> Self {
        Self { is_as_written, ..self }
    }

    pub fn noting(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    pub fn reading(&self) -> Reading {
        let Body::Route(route) = &self.body else { return Reading::Grid };
        match route.notation {
            Notation::Squares => Reading::Squares,
            Notation::Pairs { is_column_first: true } => Reading::XY,
            Notation::Pairs { .. } | Notation::Digits => Reading::RowCol,
            Notation::Indices { .. } => Reading::Indices,
            Notation::Followed(_) => Reading::Directions,
        }
    }

    /// Its score and its board.
    pub fn measure(&mut self, options: &ReadOptions) -> (Score, Size) {
        match &self.body {
            Body::Grid(grid) => (grid.score(), grid.size),
            Body::Route(route) => {
                let placement = route.placement(options);
                if placement.is_transposed() {
                    self.doubt = Some(Reason::Ambiguous(Reading::XY, Reading::RowCol));
                }
                (route.score(options, placement), placement.frame.size)
            }
        }
    }
}

impl Input<'_> {
    pub fn is_asked(self, reading: Reading) -> bool {
        self.options.reading == Some(reading)
    }

    /// The grid of these cells, of which one that is absent is blank.
    pub fn grid(self, width: usize, cells: CellList) -> Option<Grid> {
        let size = Size::new(width, cells.len().checked_div(width)?).ok()?;
        let value = |index| cells.get(index).map_or(Cell::BLANK, |cell| self.scan.cells[cell]);
        let values: Vec<Cell> =
            (size.area() == cells.len()).then(|| (0..cells.len()).map(value).collect())?;
        Some(Grid::new(size, values, cells, self.options))
    }

    /// The block's cells in one sequence, without a margin of signs, and without the empty cell
    /// that a comma at the end of a line makes.
    pub fn flat_cells(self) -> impl Iterator<Item = usize> + Clone {
        let (cells, rows) = (&self.scan.cells, self.block.rows());
        let sign = cells[self.block.first_cell()];
        let has_margin = (matches!(sign, Cell::HOLE | Cell::STAR)
            || (sign == Cell::DASH && self.block.width() == Some(2)))
            && rows.len() > 1
            && rows.iter().all(|row| cells[row.start as usize] == sign);
        rows.iter().flat_map(move |row| {
            let is_inner =
                move |cell: usize| cell > row.start as usize && cell + 1 < row.end as usize;
            row.cells()
                .skip(has_margin.into())
                .filter(move |&cell| cells[cell] != Cell::EMPTY || is_inner(cell))
        })
    }

    /// How the block's steps are written, if they are names or pairs.
    pub fn notation(self) -> Notation {
        match self.options.reading {
            _ if self.block.kind() == Kind::Squares => Notation::Squares,
            Some(asked @ (Reading::RowCol | Reading::XY)) => {
                Notation::Pairs { is_column_first: asked == Reading::XY }
            }
            _ => Notation::Pairs { is_column_first: self.is_column_first() },
        }
    }

    /// Whether the keys of the first step, or else a header, put the column before the row.
    fn is_column_first(self) -> bool {
        const NEAR: usize = 160;
        let (text, first) = (self.scan.text(), self.scan.places.offset(self.block.first_cell()));
        let above = text.line_start(text.line(first).saturating_sub(2)).max(self.scan.span.start);
        let before = Lexer::new(text.bytes(), above.max(first.saturating_sub(NEAR))..first, false);
        let before =
            before.map(|token| token.kind).filter(|&kind| kind != TokenKind::Colon).collect_vec();
        let [column, row] = [COLUMN, ROW].map(TokenKind::Key);
        let header =
            before.windows(2).rfind(|&keys| keys == [column, row] || keys == [row, column]);
        match before.last() {
            Some(&key) if key == column || key == row => key == column,
            _ => header.is_some_and(|keys| keys[0] == column),
        }
    }
}
