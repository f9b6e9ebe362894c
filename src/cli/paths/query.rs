//! The question that `knights paths` answers: the board, the start and the target.

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

use crate::board::{Board, Coords, Offset, Place, Size, Square};
use crate::cli::json::JsonString;
use crate::paths::{BigUint, BoundedBoard};
use crate::solver::BoardSpec;
use crate::words::counted;

/// On the endless board, in rows or in columns.
const MAX_SEPARATION: u32 = 4000;

pub(super) struct Query {
    pub board: Board,
    pub from: Square,
    pub to: Square,
    coords: Coords,
    /// The row and the column of the start, if the board stands for a part of the endless one.
    endless_start: Option<[i64; 2]>,
}

/// The fields of every JSON answer.
#[derive(Serialize)]
pub(super) struct AnswerRecord<'a> {
    width: Option<u16>,
    height: Option<u16>,
    from: String,
    to: String,
    moves: Option<u32>,
    count: JsonString<&'a BigUint>,
}

impl Query {
    pub fn bounded(spec: &BoardSpec, coords: Coords) -> Result<Self> {
        let board = spec.board()?;
        let size = board.size();
        let from = spec.from.map_or(Ok(Square::A1), |place| place.on(size))?;
        let to = spec.to.map_or(Ok(size.top_right()), |place| place.on(size))?;
        Ok(Self { board, from, to, coords, endless_start: None })
    }

    /// On a board whose edges no shortest path meets, nor any route of so many moves.
    pub fn endless(spec: &BoardSpec, moves: Option<u32>) -> Result<Self> {
        ensure!(!spec.has_obstacles(), "the endless board has no blocked squares; give a size");
        let (
            Some(Place::Indexed { row, column }),
            Some(Place::Indexed { row: to_row, column: to_column }),
        ) = (spec.from, spec.to)
        else {
            bail!("on the endless board, give both ends as ROW,COL, such as 0,0 -1,-1");
        };
        let apart = row.abs_diff(to_row).max(column.abs_diff(to_column));
        ensure!(
            apart <= MAX_SEPARATION,
            "those squares are {apart} apart; the endless board answers up to {MAX_SEPARATION}"
        );
        let (piece, way) = (spec.piece, Offset::new(to_column - column, row - to_row));
        let most_moves = (u32::from(Size::MAX_SIDE) - 4) / u32::from(piece.long_leap());
        ensure!(moves <= Some(most_moves), "the endless board counts up to {most_moves} moves");
        let BoundedBoard { board, from, to } = BoundedBoard::new(piece, way, moves).with_context(|| {
            format!("the paths of the {piece} spread too wide for the endless board; choose nearer squares")
        })?;
        Ok(Self {
            board,
            from,
            to,
            coords: Coords::RowCol,
            endless_start: Some([row.into(), column.into()]),
        })
    }

    /// For people.
    pub fn spell(&self, square: Square) -> String {
        let Some([row, column]) = self.endless_start else {
            return self.coords.spell(square, self.board.size());
        };
        let Offset { right, up } = self.from.offset_to(square);
        format!("{},{}", row - i64::from(up), column + i64::from(right))
    }

    /// For JSON.
    pub fn name(&self, square: Square) -> String {
        if self.endless_start.is_some() { self.spell(square) } else { square.to_string() }
    }

    pub fn summary<'a>(&self, moves: Option<u32>, count: &'a BigUint) -> AnswerRecord<'a> {
        let size = self.endless_start.is_none().then(|| self.board.size());
        AnswerRecord {
            width: size.map(Size::width),
            height: size.map(Size::height),
            from: self.name(self.from),
            to: self.name(self.to),
            moves,
            count: JsonString(count),
        }
    }

    pub fn title(&self) -> String {
        let board = match self.endless_start {
            Some(_) => format!("the endless board{}", self.board.piece().suffix()),
            None => self.board.name_for_paths(),
        };
        format!("{} to {} on {board}", self.spell(self.from), self.spell(self.to))
    }

    pub fn answer(&self, moves: Option<u32>, count: &BigUint) -> String {
        let answer = match moves {
            Some(moves) => format!("{}, {}", counted(moves, "move"), counted(count, "path")),
            None => {
                format!("no path; the {} cannot reach {}", self.board.piece(), self.spell(self.to))
            }
        };
        format!("{}: {answer}", self.title())
    }
}
