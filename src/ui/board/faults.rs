//! A tour's faults on the board. Each kind has a shape of its own, as well as being red.

use super::canvas::{Canvas, Pen};
use super::lines::Weight;
use crate::app::geometry::{Dot, Patch};
use crate::app::tour::{Analysis, TourView};
use crate::board::Square;
use crate::tour::{Fault, Mark};
use crate::ui::theme::Ink;
use crate::words::printable;

/// With more faults than this, only the current one is drawn in full.
const FEW: usize = 5;
/// A window holds no more lines than this that the eye can tell apart.
const MOST_LINES: usize = 128;

fn in_full(view: &TourView) -> &[Fault] {
    match (view.analysis().faults(), view.fault) {
        (faults, _) if faults.len() <= FEW => faults,
        // No unvisited square comes before another, until the user goes to one.
        ([Fault::Unvisited { .. }, ..], None) => &[],
        (faults, current) => faults.get(current.unwrap_or(0)).map_or(&[], std::slice::from_ref),
    }
}

pub fn lines(canvas: &mut Canvas, view: &TourView) {
    let (analysis, viewport) = (view.analysis(), canvas.view);
    let faults = analysis.faults();
    let mut shown: Vec<Fault> = Vec::new();
    if faults.len() <= MOST_LINES {
        shown.extend(faults);
    } else if !canvas.is_distant() {
        let marked = viewport.tiles().filter(|&(square, _)| analysis.mark(square, 1).is_some());
        let steps = marked.filter_map(|(square, _)| analysis.tour().step_at(square));
        let near = steps.flat_map(|step| {
            let after = analysis.faults_by(step.index());
            &faults[after.saturating_sub(1)..(after + 1).min(faults.len())]
        });
        shown.extend(near.take(2 * MOST_LINES));
    }
    let heavy = in_full(view).iter().map(|&fault| (fault, Weight::Heavy));
    for (fault, weight) in shown.into_iter().map(|fault| (fault, Weight::Fine)).chain(heavy) {
        if let Fault::BadJump { from, to, .. } = fault {
            canvas.jump(from, to, Ink::Fault, weight);
        }
    }
}

pub fn marks(canvas: &mut Canvas, view: &TourView) {
    let (analysis, viewport) = (view.analysis(), canvas.view);
    if analysis.faults().is_empty() {
        return;
    }
    let full: Vec<Square> =
        in_full(view).iter().flat_map(|&fault| analysis.tour().squares_of(fault)).collect();
    // A few faults are placed exactly. Many are looked up by the tile, in blocks.
    let (tiles, span): (Vec<(Square, Patch)>, u16) = if analysis.faults().len() <= MOST_LINES {
        let squares = analysis.faults().iter().flat_map(|&fault| analysis.tour().squares_of(fault));
        (squares.map(|square| (square, viewport.patch(square))).collect(), 1)
    } else {
        (viewport.tiles().collect(), viewport.span())
    };
    for (square, patch) in tiles {
        match analysis.mark(square, span) {
            None => {}
            Some(_) if canvas.is_distant() => canvas.fill(patch, Ink::Fault),
            Some(mark) => draw_mark(canvas, analysis, square, mark, full.contains(&square)),
        }
    }
    if canvas.is_distant() {
        for square in full {
            encircle(canvas, viewport.patch(square));
        }
    }
}

fn draw_mark(canvas: &mut Canvas, analysis: &Analysis, square: Square, mark: Mark, in_full: bool) {
    let (patch, tour) = (canvas.view.patch(square), analysis.tour());
    let number = match tour.step_at(square) {
        Some(step) => tour.number(step).to_string(),
        None => tour
            .as_written(Fault::ImpossibleNumber { square })
            .filter(|_| mark == Mark::Impossible)
            .unwrap_or_default(),
    };
    let is_hollow = matches!(mark, Mark::BesideGap | Mark::BesideExit) && canvas.is_roomy();
    let plain =
        Pen { ink: Ink::Fault, ground: canvas.ground(tour.board(), square, true), bold: true };
    let pen = if (in_full && !is_hollow) || !canvas.theme.colour {
        Pen::bold_on(Ink::Fault)
    } else {
        plain
    };
    if in_full && is_hollow {
        canvas.border(patch, Ink::Fault);
    } else if in_full {
        canvas.fill(patch, Ink::Fault);
    }
    if canvas.is_roomy() && mark == Mark::Unvisited {
        return canvas.ring(patch, 0.2..0.33, pen.ink);
    }
    let is_crossed = in_full && canvas.has_blocks() && patch.height >= 10 && mark == Mark::BadJump;
    if is_crossed {
        cross(canvas, patch);
    }
    let number = printable(&number).replace(|c: char| !c.is_ascii(), "?");
    let sign = if is_crossed { String::new() } else { mark.sign().to_owned() };
    if canvas.is_spacious() {
        canvas.fill(patch.grown(-patch.height / 4), pen.ground);
        canvas.numeral(patch, &number, pen);
        canvas.label(Patch { height: patch.height / 2, ..patch }, &sign, pen);
        return;
    }
    // Without colour the square is filled with crosses, which the text must stand clear of.
    let width = if canvas.theme.colour { 0 } else { patch.width as usize / 2 };
    if !canvas.label(patch, &format!("{:^width$}", sign.clone() + &number), pen) {
        canvas.label(patch, &format!("{sign:^width$}"), pen);
    }
}

/// A white cross, open in the middle for a number.
fn cross(canvas: &mut Canvas, patch: Patch) {
    let inside = patch.grown(-1);
    canvas.fill_where(inside, Ink::White, |Dot { x, y }| {
        let from_side = (x - inside.x).min(inside.x + inside.width - 1 - x) / 2;
        let from_end = (y - inside.y).min(inside.y + inside.height - 1 - y);
        from_side == from_end && from_end < inside.height / 3
    });
}

/// A ring that makes one pixel among thousands easy to find.
fn encircle(canvas: &mut Canvas, patch: Patch) {
    if canvas.has_blocks() {
        canvas.ring(patch.grown(6), 0.27..0.5, Ink::White);
        canvas.ring(patch.grown(6), 0.34..0.45, Ink::Fault);
    } else {
        canvas.fill(Patch { x: patch.x - 4, width: patch.width + 8, ..patch }, Ink::Fault);
    }
}
