//! The sentences that go with a tour: what was passed over, and what else it may be.

use crate::formats::read::options::ReadOptions;
use crate::formats::read::position::Lines;
use crate::paths::is_nearly_direct;
use crate::tour::{Edge, Fault, Form, Step, Tour};
use crate::words::listed;

pub fn advice(tour: &Tour, options: &ReadOptions) -> Option<&'static str> {
    let start = options.ends[0].and_then(|place| place.on(tour.size()).ok());
    let starts_on_one =
        || start.is_some_and(|start| tour.step_at(start) == Some(Step::FIRST.next()));
    match tour.faults() {
        [] if tour.form() == Form::GridFromZero && starts_on_one() => {
            Some("The 0 may be an unvisited square, in a tour numbered from 1.")
        }
        [Fault::BadJump { step: Step::FIRST, .. }] if tour.form() == Form::GridFromZero => {
            Some("The 0 may be an unvisited square, in a tour numbered from 1.")
        }
        _ if tour.shift().is_some() => tour.shift().map(|edge| match edge {
            Edge::Left => "It is a valid tour if every square is one file to the left: check how files are named.",
            Edge::Right => "It is a valid tour of the board without its last file.",
            Edge::Bottom => "It is a valid tour if every square is one rank lower: check how ranks are numbered.",
            Edge::Top => "It is a valid tour if every square is one row higher: check how rows are numbered.",
        }),
        _ if is_a_path(tour) => Some("It looks like a path; to check it as one, use --paths."),
        _ if tour.form() == Form::List && is_short(tour) && !is_at_a_dead_end(tour) => {
            Some("Every jump is legal; if it is a path and no tour, use --paths.")
        }
        _ if tour.form() == Form::List || options.holes || !tour.is_unfinished() => None,
        _ => (!is_at_a_dead_end(tour))
            .then_some("Every jump is legal; if the unvisited squares are holes, use --holes."),
    }
}

/// Whether its jumps are legal, and hardly more than lead from its start to its end.
pub fn is_a_path(tour: &Tour) -> bool {
    let is_direct =
        |(start, end)| is_nearly_direct(tour.board().piece(), [start, end], tour.step_count() - 1);
    is_short(tour) && tour.start().zip(tour.end()).is_some_and(is_direct)
}

/// Whether its jumps are legal, and it covers less than half of the board.
fn is_short(tour: &Tour) -> bool {
    tour.is_unfinished()
        && tour.step_count() > 1
        && 2 * tour.step_count() < tour.board().free_count()
}

/// Whether the knight could not go on even if the board had no holes.
fn is_at_a_dead_end(tour: &Tour) -> bool {
    let onward = tour.board().piece().moves().iter().filter_map(|&jump| tour.end()?.offset(jump));
    onward
        .filter(|&square| tour.size().contains(square))
        .all(|square| tour.step_at(square).is_some())
}

pub fn passed_over(ignored: &[Lines]) -> Option<String> {
    (!ignored.is_empty()).then(|| format!("Passed over as no tour: {}.", listed(ignored)))
}
