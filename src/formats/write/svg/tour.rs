//! The picture of a tour. Red marks a fault and nothing else, and each kind has its own shape.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use super::canvas::{Canvas, INK, Point, RED, ROUTE, WHITE, disc, stroke};
use crate::board::Square;
use crate::formats::WriteError;
use crate::progress::Progress;
use crate::tour::{EMPTY, Fault, Mark, NOWHERE, Tour};
use crate::words::excerpt;

fn shape(mark: Mark) -> String {
    match mark {
        Mark::Unvisited => "m-17-17l34 34m0-34l-34 34".to_owned(),
        Mark::BesideGap | Mark::BesideExit => disc(33),
        Mark::BadJump => "m-37-37h74v74h-74z".to_owned(),
        Mark::Revisited | Mark::Repeated => "m0-48l48 48l-48 48l-48-48z".to_owned(),
        Mark::Impossible => "m-46 0l23-40h46l23 40l-23 40h-46z".to_owned(),
    }
}

fn paint(mark: Mark) -> String {
    let (inside, outline) = match mark {
        Mark::Unvisited | Mark::BesideGap | Mark::BesideExit => (WHITE, stroke(RED, 6.0)),
        _ => (RED, stroke(WHITE, 3.0)),
    };
    format!(r#"fill="{inside}" {outline} stroke-linejoin="round""#)
}

pub(in crate::formats::write) fn write_tour(
    tour: &Tour,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<(), WriteError> {
    let canvas = &mut Canvas::new(out, tour.board(), &caption(tour))?;
    let marks = tour.marks(|_| true);
    draw_route(canvas, tour)?;
    progress.report(1, 2)?;
    let is_plain = |square: &Square| !marks.contains_key(square);
    if canvas.is_roomy() {
        let paint = format!(r#"fill="{WHITE}" {}"#, stroke(ROUTE, 3.0));
        canvas.stamp(tour.squares().filter(is_plain), &disc(24), &paint)?;
    }
    if let Some(end) = tour.end().filter(is_plain) {
        canvas.mark(end, &disc(30), &format!(r#"fill="{ROUTE}""#))?;
    }
    if let Some(start) = tour.start().filter(is_plain) {
        canvas.knight(start)?;
    }
    // Over the discs, so that a bad jump does not seem to call at the squares it crosses.
    draw_faulty_jumps(canvas, tour)?;
    draw_marks(canvas, tour, &marks)?;
    if canvas.is_roomy() {
        draw_numbers(canvas, tour, &marks)?;
    }
    Ok(canvas.finish()?)
}

fn draw_numbers(
    canvas: &mut Canvas,
    tour: &Tour,
    marks: &BTreeMap<Square, Mark>,
) -> io::Result<()> {
    for square in tour.size().squares() {
        let Some(text) = label(tour, square) else { continue };
        let centre = canvas.centre(square);
        let corner = Point { x: centre.x + 35.0, y: centre.y - 34.0 };
        let (at, room, colour) = match marks.get(&square) {
            Some(Mark::BesideGap | Mark::BesideExit) => (centre, 50.0, RED),
            Some(_) => (centre, 50.0, WHITE),
            None if Some(square) == tour.start() => (corner, 34.0, INK),
            None if Some(square) == tour.end() => (centre, 44.0, WHITE),
            None => (centre, 37.0, INK),
        };
        canvas.number(at, &text, room, colour)?;
    }
    Ok(())
}

fn caption(tour: &Tour) -> String {
    let size = tour.size();
    if tour.is_unfinished() {
        let (visited, all) = (tour.visited_count(), tour.board().free_count());
        format!("Unfinished tour of {size}: {visited} of {all} squares")
    } else if tour.is_valid() {
        let kind = if tour.is_closed() { "Closed" } else { "Open" };
        let title = std::iter::once(format!("{kind} knight's tour of {size}"));
        title.chain(tour.properties().words()).collect::<Vec<_>>().join(", ")
    } else {
        format!("Not a tour of {size}: {}", Tour::tally(tour.faults()).join(", "))
    }
}

fn label(tour: &Tour, square: Square) -> Option<String> {
    let number = tour.numbers()[tour.size().index(square)];
    let written = || tour.as_written(Fault::ImpossibleNumber { square }).map(|text| excerpt(&text));
    (number != EMPTY).then(written)?
}

fn draw_route(canvas: &mut Canvas, tour: &Tour) -> io::Result<()> {
    let pen = stroke(ROUTE, if canvas.is_roomy() { 5.0 } else { 14.0 });
    let jumps = tour.order().windows(2).map(|jump| [jump[0], jump[1]]);
    canvas
        .lines(jumps.filter(|&[from, to]| from != NOWHERE && to.is_knight_move_from(from)), &pen)?;
    let closing =
        tour.end().zip(tour.start()).filter(|_| tour.is_closed()).map(<[Square; 2]>::from);
    canvas.lines(closing, &format!(r#"{pen} stroke-dasharray="1 11""#))
}

fn draw_faulty_jumps(canvas: &mut Canvas, tour: &Tour) -> io::Result<()> {
    let width = emphasis(canvas, tour);
    let is_gap =
        |fault: &&Fault| matches!(fault, Fault::MissingNumbers { .. } | Fault::OffBoard { .. });
    let gaps = tour.faults().iter().filter(is_gap).filter_map(|&fault| {
        let mut sides = tour.squares_of(fault);
        Some([sides.next()?, sides.next()?])
    });
    let dashes = format!(r#"stroke-dasharray="{:.0} {:.0}""#, 8.0 * width, 14.0 * width);
    canvas.lines(gaps, &format!("{} {dashes}", stroke(RED, 6.0 * width)))?;
    let bad = tour.faults().iter().filter_map(|fault| match *fault {
        Fault::BadJump { from, to, .. } => Some([from, to]),
        _ => None,
    });
    canvas.lines(bad, &stroke(RED, 10.0 * width))
}

fn draw_marks(canvas: &mut Canvas, tour: &Tour, marks: &BTreeMap<Square, Mark>) -> io::Result<()> {
    let is_enlarged = emphasis(canvas, tour) > 1.0;
    for kind in marks.values().copied().collect::<BTreeSet<Mark>>() {
        let (shape, paint) = (shape(kind), paint(kind));
        let mut squares =
            marks.iter().filter(|&(_, &mark)| mark == kind).map(|(&square, _)| square);
        if is_enlarged {
            squares.try_for_each(|square| canvas.mark(square, &shape, &paint))?;
        } else {
            canvas.stamp(squares, &shape, &paint)?;
        }
    }
    Ok(())
}

/// A few faults on a large board are enlarged to be found. Many would only hide each other.
fn emphasis(canvas: &Canvas, tour: &Tour) -> f64 {
    if tour.faults().len() <= 100 { canvas.emphasis() } else { 1.0 }
}
