//! Paths on the endless board are checked on a part of it whose edges make no difference.

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::board_spec::BoardSpec;
use crate::board::{Board, Offset, Place, Size, Square};
use crate::formats::{ReadOptions, Walk, Walks};
use crate::paths::BoundedBoard;

/// Paths are read on the largest board, with 0,0 this many rows and columns from its top left.
const CENTRE: i32 = Size::MAX_SIDE as i32 / 2;
/// The reader keeps a row or a column in 16 bits.
const MAX_LINE: i32 = 30_000;

fn largest() -> Size {
    Size::reaching(Square::new(Size::MAX_SIDE - 1, Size::MAX_SIDE - 1))
}

/// The demanded ends, on the board that paths are read on.
fn ends(spec: &BoardSpec) -> Result<[Option<Offset>; 2]> {
    let offset = |place: Place| match place {
        Place::Indexed { row, column }
            if row.unsigned_abs().max(column.unsigned_abs()) <= MAX_LINE as u32 =>
        {
            Ok(Offset::new(CENTRE + column, CENTRE - 1 - row))
        }
        _ => bail!(
            "on the endless board, give an end as ROW,COL, each from -{MAX_LINE} to {MAX_LINE}"
        ),
    };
    Ok([spec.from.map(offset).transpose()?, spec.to.map(offset).transpose()?])
}

/// The options that read paths for [`bounded`].
pub fn read_options(options: ReadOptions, spec: &BoardSpec) -> Result<ReadOptions> {
    ensure!(!spec.has_obstacles(), "the endless board has no blocked squares; give a size");
    let ends = ends(spec)?.map(|end| Square::A1.offset(end?).map(Place::Named));
    Ok(options.board(Some(largest())).origin(-CENTRE).ends(ends))
}

/// Moves the paths onto a board that holds them, and every shortest path between their ends.
pub fn bounded(mut walks: Walks, spec: &BoardSpec) -> Result<(Walks, BoardSpec)> {
    ensure!(
        walks.all.iter().all(Walk::is_in_pairs),
        "the endless board has no names for its squares; write each as a row and a column"
    );
    let too_wide = || {
        format!(
            "these paths spread too wide; the endless board holds {} rows and columns",
            Size::MAX_SIDE
        )
    };
    let demanded = ends(spec)?;
    let mut points = walks.all.iter().flat_map(Walk::offsets).collect_vec();
    ensure!(
        points.iter().all(|at| (at.right - CENTRE).abs().max((at.up - CENTRE).abs()) <= MAX_LINE),
        "on the endless board, rows and columns run from -{MAX_LINE} to {MAX_LINE}"
    );
    let own =
        walks.all.iter().filter_map(|walk| Some([walk.offsets().next()?, walk.offsets().last()?]));
    let asked = own.flat_map(|own| [own, [0, 1].map(|end| demanded[end].unwrap_or(own[end]))]);
    for [from, to] in asked.unique() {
        let way = Offset::new(to.right - from.right, to.up - from.up);
        let part = BoundedBoard::new(spec.piece, way, None).with_context(too_wide)?;
        let corners =
            [Square::A1, part.board.size().top_right()].map(|corner| part.from.offset_to(corner));
        points.extend(corners.map(|by| Offset::new(from.right + by.right, from.up + by.up)));
    }
    let span = |line: fn(&Offset) -> i32| {
        points.iter().map(line).minmax().into_option().unwrap_or_default()
    };
    let [(left, right), (bottom, top)] = [span(|at| at.right), span(|at| at.up)];
    let size = Size::new((right - left) as usize + 1, (top - bottom) as usize + 1)
        .ok()
        .with_context(too_wide)?;
    walks.board = Board::new(size);
    walks.notes.clear();
    for walk in &mut walks.all {
        walk.move_to_part(Offset::new(left, bottom), size);
    }
    let place =
        |at: Offset| Place::Named(Square::new((at.right - left) as u16, (at.up - bottom) as u16));
    let [from, to] = demanded.map(|end| end.map(place));
    Ok((walks, BoardSpec { from, to, ..spec.clone() }))
}
