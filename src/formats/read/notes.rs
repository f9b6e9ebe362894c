//! The sentences that go with a tour: what was assumed, what was passed over, what else it may be.

use super::options::ReadOptions;
use super::point::JUMPS;
use super::text::Lines;
use crate::tour::{Fault, Form, Step, Tour};
use crate::words::listed;

pub fn advice(tour: &Tour, options: &ReadOptions) -> Option<&'static str> {
    match tour.faults() {
        [] if tour.board().blocked_count() > 0 && is_at_a_dead_end(tour) => Some(
            "It ends at a dead end, so its holes may be squares that a stuck solver never reached.",
        ),
        [Fault::BadJump { step: Step::FIRST, .. }] if tour.form() == Form::GridFromZero => {
            Some("The 0 may be an unvisited square, in a tour numbered from 1.")
        }
        _ if tour.form() == Form::List || options.holes || !tour.is_unfinished() => None,
        _ => (!is_at_a_dead_end(tour))
            .then_some("Every jump is legal; if the unvisited squares are holes, use --holes."),
    }
}

/// Whether the knight could not go on even if the board had no holes.
fn is_at_a_dead_end(tour: &Tour) -> bool {
    let onward = JUMPS.into_iter().filter_map(|jump| tour.end()?.offset(jump));
    onward
        .filter(|&square| tour.size().contains(square))
        .all(|square| tour.step_at(square).is_some())
}

pub fn passed_over(ignored: &[Lines]) -> Option<String> {
    (!ignored.is_empty()).then(|| format!("Passed over as no tour: {}.", listed(ignored)))
}
