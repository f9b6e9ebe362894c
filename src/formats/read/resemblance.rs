//! Tells a file of paths, or a table of distances or ways, from the broken tour that it would make.

use std::ops::Range;

use itertools::Itertools;

use super::block::{Block, List, Row};
use super::cutoffs::{DECISIVE, LARGEST_AUDITED, MOST, SAMPLE, SHORTEST_SIDE, VARIED};
use super::error::ReadError;
use super::figures::Figures;
use super::point::Point;
use super::segment::walks;
use super::text::Text;
use crate::board::{Piece, Square};
use crate::paths::{Claim, TableKind, is_nearly_direct};
use crate::progress::Progress;

/// The refusal, if the blocks that were taken for tours are plainly something else.
pub fn refusal(text: &Text, tours: &[&Block]) -> Option<ReadError> {
    let at = text.position(tours.first()?.tokens(text).start);
    match tours {
        [Block::Table(rows)] => table(text, rows).map(|kind| ReadError::Table { at, kind }),
        [Block::List(first), ..] => {
            are_paths(text, first, tours).then_some(ReadError::Paths { at })
        }
        _ => None,
    }
}

fn table(text: &Text, rows: &[Row]) -> Option<&'static str> {
    let cells =
        || rows.iter().flat_map(|row| row.values(text)).filter(|token| token.signed() > Some(0));
    let count = cells().take(LARGEST_AUDITED + 1).count();
    if rows.len() < SHORTEST_SIDE
        || count > LARGEST_AUDITED
        || VARIED.is_met(cells().map(super::token::Token::pack).unique().count(), count)
    {
        return None;
    }
    let readings = Figures::readings(text, rows).ok()?;
    let fits = |figures: &Figures, kind: TableKind| {
        let (board, area) = (figures.board().with_piece(text.piece), figures.size.area());
        let audit = Claim { board: &board, entries: &figures.entries, kind }
            .audit(None, &Progress::default());
        audit.ok().flatten().is_some_and(|audit| {
            audit.cause.is_some() || MOST.is_met(area - audit.wrong.len(), area)
        })
    };
    [(TableKind::Distance, "distance"), (TableKind::Ways, "ways")]
        .into_iter()
        .find(|&(kind, _)| readings.iter().any(|figures| fits(figures, kind)))
        .map(|(_, name)| name)
}

/// Whether short and direct walks have been run together, or are many between the same squares.
fn are_paths(text: &Text, first: &List, tours: &[&Block]) -> bool {
    let is_alike = |block: &&Block| matches!(block, Block::List(list) if std::ptr::eq(&raw const *list.steps, &raw const *first.steps));
    if !tours.iter().all(is_alike) {
        return false;
    }
    let points = &first.steps.points;
    let mut pieces = walks::cut(text, &first.steps, SAMPLE);
    pieces.retain(|piece| piece.end < SAMPLE);
    if pieces.len() < 2 {
        return false;
    }
    let ends = |piece: &Range<usize>| [points[piece.start].at, points[piece.end - 1].at];
    let direct = pieces
        .iter()
        .filter(|piece| is_direct(text.piece, &points[piece.start..piece.end]))
        .count();
    let is_run_together = first.range.end > pieces.first().map_or(usize::MAX, |piece| piece.end)
        || (points.len() < SAMPLE && tours.len() < pieces.len());
    // The lines of a tour follow on from each other.
    let follows_on = |piece: &&Range<usize>| {
        let (last, next) = (points[piece.start - 1], points[piece.start]);
        next.is_jump_from(last, text.piece) || next.at == last.at
    };
    let is_run_together =
        is_run_together && 2 * pieces.iter().skip(1).filter(follows_on).count() < pieces.len() - 1;
    let share_ends = pieces.len() >= SHORTEST_SIDE && pieces.iter().map(ends).all_equal();
    (share_ends && MOST.is_met(direct, pieces.len()))
        || (is_run_together && DECISIVE.is_met(direct + pieces.len() / 4, pieces.len()))
}

fn is_direct(piece: Piece, points: &[Point]) -> bool {
    let apart = |axis: usize| points[0].at[axis].abs_diff(points[points.len() - 1].at[axis]);
    is_nearly_direct(piece, [Square::A1, Square::new(apart(0), apart(1))], points.len() - 1)
        && points.iter().tuple_windows().all(|(a, b)| b.is_jump_from(*a, piece))
}
