//! Finds what is wrong with the way a tour is written: cut off, abridged, ragged or ambiguous.

use std::ops::Range;

use itertools::Itertools;

use super::verdict::{BlockVerdict, Judge, Judged, Trial};
use crate::formats::read::cell::Cell;
use crate::formats::read::error::Reason;
use crate::formats::read::layout::Body;
use crate::formats::read::options::Reading;
use crate::formats::read::scan::Kind;
use crate::formats::read::table::Table;

/// Refuses a tour that is cut off, abridged or ambiguous in itself, and finds why a block that is
/// refused has no jumps.
pub fn check(judge: Judge<'_>, judged: &mut Judged) {
    let (scan, options) = (judge.scan, judge.options);
    let is_unexplained = judged.verdict == BlockVerdict::Refused(Reason::NoJumps);
    if !judged.verdict.is_tour() && !is_unexplained {
        return;
    }
    let at = |cell: usize| Some(scan.places.offset(cell));
    if judged.verdict != BlockVerdict::Valid && options.reading.is_none() {
        if let Some(dots) = scan.ellipsis(&judged.block) {
            return judged.refuse(Reason::Abridged, Some(dots));
        }
        if let Some((reason, cell)) = unequal_rows(judge, judged).filter(|_| {
            is_unexplained || judged.is_list() && judged.verdict == BlockVerdict::Shaped
        }) {
            return judged.refuse(reason, at(cell));
        }
    }
    let Some(Trial { score, size, reading, .. }) = judged.trial.filter(|_| !is_unexplained) else {
        return;
    };
    if reading == Reading::Grid
        && !score.fits
        && score.has_few_repeats()
        && options.reading.is_none()
        && let Some(highest) = cut_off(judge, judged)
    {
        judged.refuse(Reason::CutOff { size, highest }, at(judged.block.last_cell()));
    } else if options.strict
        && score.steps == 1
        && (score.is_full || judged.is_list())
        && options.board.is_none_or(|board| score.is_full && board.area() > 1 && size.area() > 1)
    {
        judged.refuse(Reason::OneSquare, None);
    } else if options.strict
        && reading == Reading::Grid
        && !options.expects_holes()
        && options.board.is_none()
        && judged.verdict != BlockVerdict::Valid
    {
        let null = judged
            .block
            .cells()
            .find(|&cell| judged.block.kind() == Kind::Numbers && scan.cells[cell] == Cell::NULL);
        if let Some(null) = null {
            judged.refuse(Reason::Null, at(null));
        }
    }
}

fn unequal_rows(judge: Judge<'_>, judged: &Judged) -> Option<(Reason, usize)> {
    let (scan, block) = (judge.scan, &judged.block);
    let mut table = Table::new(scan, block)
        .filter(|_| block.kind() == Kind::Numbers && block.rows().len() > 1)?;
    table.trim_for_tour();
    let (reason, cell) = table.size().err()?;
    let line_length = |row: &Range<usize>| {
        let line = scan.text().line(scan.places.offset(row.start));
        scan.text().bytes()[scan.text().line_start(line)..scan.text().line_start(line + 1)]
            .trim_ascii_end()
            .len()
    };
    let area = table.rows.iter().map(Range::len).max()? * table.rows.len();
    let has_run_together =
        table.values().any(|cell| cell == Cell::LARGE || cell.raw().max(0) as usize > 4 * area);
    let is_touching = matches!(reason, Reason::Ragged { .. })
        && table.rows.iter().map(line_length).all_equal()
        && has_run_together;
    Some(if is_touching { (Reason::Touching, cell) } else { (reason, cell) })
}

/// The highest number of a grid that seems cut off, unless a solver's bug explains its numbers.
fn cut_off(judge: Judge<'_>, judged: &Judged) -> Option<u32> {
    let Body::Grid(grid) = judge.candidate(judged)?.body else { return None };
    let has_no_cause = || judge.tour(judged).is_none_or(|tour| tour.diagnosis().is_none());
    (grid.is_cut_off() && has_no_cause()).then_some(grid.highest() as u32)
}
