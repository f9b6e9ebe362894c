//! The picture of a tour. Red marks a fault and nothing else, and each kind has its own shape.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::canvas::{Canvas, INK, Point, RED, ROUTE, WHITE, disc, stroke};
use crate::board::Square;
use crate::formats::WriteError;
use crate::progress::Progress;
use crate::tour::{Fault, NOWHERE, Step, Tour};
use crate::words::excerpt;

/// What is wrong on a square. Of several faults, the last in this order is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Unvisited,
    /// Beside missing numbers or a step off the board.
    BesideGap,
    EndOfBadJump,
    /// A number or a square that is used twice.
    Twice,
    Impossible,
}

impl Mark {
    fn shape(self) -> String {
        match self {
            Self::Unvisited => "m-17-17l34 34m0-34l-34 34".to_owned(),
            Self::BesideGap => disc(33),
            Self::EndOfBadJump => "m-34-34h68v68h-68z".to_owned(),
            Self::Twice => "m0-48l48 48l-48 48l-48-48z".to_owned(),
            Self::Impossible => "m-46 0l23-40h46l23 40l-23 40h-46z".to_owned(),
        }
    }

    /// The colours of its inside and of the number on it.
    fn colours(self) -> [&'static str; 2] {
        if self == Self::BesideGap { [WHITE, RED] } else { [RED, WHITE] }
    }
}

pub(in crate::formats::write) fn write_tour(
    tour: &Tour,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<(), WriteError> {
    let mut canvas = Canvas::new(out, tour.board(), &caption(tour))?;
    let marks = marks(tour);
    draw_route(&mut canvas, tour)?;
    progress.report(1, 2)?;

    let knight = tour.start().filter(|start| !marks.contains_key(start));
    if canvas.is_roomy() {
        let plain = tour.squares().filter(|square| !marks.contains_key(square));
        canvas.stamp(plain, &disc(24), &format!(r#"fill="{WHITE}" {}"#, stroke(ROUTE, 3.0)))?;
    }
    // Over the discs, so that a bad jump does not seem to call at the squares it crosses.
    draw_faulty_jumps(&mut canvas, tour)?;
    draw_marks(&mut canvas, tour, &marks)?;
    let end = tour.end().filter(|end| !marks.contains_key(end));
    end.map_or(Ok(()), |end| canvas.mark(end, &disc(30), &format!(r#"fill="{ROUTE}""#)))?;
    if canvas.is_roomy() {
        for square in tour.size().squares().filter(|&square| Some(square) != knight) {
            let (room, colour) = match marks.get(&square) {
                Some(mark) => (50.0, mark.colours()[1]),
                None if Some(square) == end => (44.0, WHITE),
                None => (37.0, INK),
            };
            if let Some(text) = label(tour, square) {
                canvas.number(canvas.centre(square), &text, room, colour)?;
            }
        }
    }
    if let Some(start) = knight {
        canvas.knight(start)?;
        if canvas.is_roomy() {
            let Point { x, y } = canvas.centre(start);
            let first = tour.number(Step::FIRST).to_string();
            canvas.number(Point { x: x + 35.0, y: y - 34.0 }, &first, 34.0, INK)?;
        }
    }
    Ok(canvas.finish()?)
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
        format!("Not a tour of {size}: {}", tour.fault_tally().join(", "))
    }
}

fn label(tour: &Tour, square: Square) -> Option<String> {
    let number = tour.numbers()[tour.size().index(square)];
    let written = || tour.as_written(Fault::ImpossibleNumber { square }).map(|text| excerpt(&text));
    (number != crate::tour::EMPTY).then(written)?
}

fn marks(tour: &Tour) -> BTreeMap<Square, Mark> {
    let mut marks = BTreeMap::new();
    let mut add = |square: Square, mark: Mark| {
        marks
            .entry(square)
            .and_modify(|known: &mut Mark| *known = mark.max(*known))
            .or_insert(mark);
    };
    for &fault in tour.faults() {
        match fault {
            Fault::BadJump { from, to, .. } => {
                [from, to].into_iter().for_each(|end| add(end, Mark::EndOfBadJump))
            }
            Fault::RepeatedNumber { square, other, .. } => {
                [square, other].into_iter().for_each(|twin| add(twin, Mark::Twice));
            }
            Fault::Revisit { square, .. } => add(square, Mark::Twice),
            Fault::ImpossibleNumber { square } => add(square, Mark::Impossible),
            Fault::Unvisited { square } => add(square, Mark::Unvisited),
            Fault::MissingNumbers { .. } | Fault::OffBoard { .. } => {
                gap(tour, fault).into_iter().flatten().for_each(|side| add(side, Mark::BesideGap));
            }
        }
    }
    marks
}

/// The squares before and after steps that have none.
fn gap(tour: &Tour, fault: Fault) -> [Option<Square>; 2] {
    let (first, last) = match fault {
        Fault::MissingNumbers { first, last } => (first, last),
        Fault::OffBoard { step } => (step, step),
        _ => return [None; 2],
    };
    [first.previous(), Some(last.next())].map(|step| tour.square_at(step?))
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
    let gaps = tour.faults().iter().filter_map(|&fault| {
        let [before, after] = gap(tour, fault);
        Some([before?, after?])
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
    let kinds =
        [Mark::Unvisited, Mark::BesideGap, Mark::EndOfBadJump, Mark::Twice, Mark::Impossible];
    for kind in kinds {
        let paint =
            format!(r#"fill="{}" {} stroke-linejoin="round""#, kind.colours()[0], stroke(RED, 6.0));
        let mut squares =
            marks.iter().filter(|&(_, &mark)| mark == kind).map(|(&square, _)| square);
        if is_enlarged {
            squares.try_for_each(|square| canvas.mark(square, &kind.shape(), &paint))?;
        } else {
            canvas.stamp(squares, &kind.shape(), &paint)?;
        }
    }
    Ok(())
}

/// A few faults on a large board are enlarged to be found. Many would only hide each other.
fn emphasis(canvas: &Canvas, tour: &Tour) -> f64 {
    if tour.faults().len() <= 100 { canvas.emphasis() } else { 1.0 }
}
