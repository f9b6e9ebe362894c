//! `knights paths --table`: a figure for every square.

use anyhow::Result;
use serde::Serialize;

use super::query::Query;
use crate::board::Square;
use crate::cli::json::{self, JsonString, Streamed};
use crate::cli::meter::with_progress;
use crate::cli::status::Status;
use crate::cli::{output, table};
use crate::paths::ExactTable;
use crate::scene::Overlay;

#[derive(Serialize)]
struct TableRecord<R> {
    width: u16,
    height: u16,
    from: JsonString<Square>,
    rows: R,
}

pub(super) fn print(
    query: &Query,
    kind: Overlay,
    moves: Option<u32>,
    as_json: bool,
) -> Result<Status> {
    let (board, from, size) = (&query.board, query.from, query.board.size());
    let figures = with_progress("counting", |progress| match (kind, moves) {
        (Overlay::Distance, _) => ExactTable::distances(board, from, progress),
        (Overlay::Ways, None) => ExactTable::ways(board, from, progress),
        (Overlay::Ways, Some(moves)) => ExactTable::routes(board, from, moves, progress),
        (Overlay::Through, _) => ExactTable::through(board, [from, query.to], progress),
    })?;
    output::print(|out| {
        if as_json {
            let row = |rank: u16| -> Vec<_> {
                (0..size.width())
                    .map(|file| figures.get(Square::new(file, rank)).map(JsonString))
                    .collect()
            };
            let rows = Streamed(|| (0..size.height()).rev().map(row));
            let record = TableRecord {
                width: size.width(),
                height: size.height(),
                from: JsonString(from),
                rows,
            };
            return Ok(json::write_line(&record, out)?);
        }
        let cell = |square: Square| table::cell(board, square, figures.get(square).as_ref());
        let width = table::column_width(size, cell);
        Ok(table::write(size, |square| format!("{:>width$}", cell(square)), out)?)
    })?;
    Ok(Status::answer(kind != Overlay::Through || figures.distance(query.to).is_some()))
}
