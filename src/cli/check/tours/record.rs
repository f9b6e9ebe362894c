//! The JSON object for one tour. There may be millions of faults, so its arrays are streamed.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::checked::Checked;
use crate::board::Square;
use crate::cli::json::{BadJump, Ignored, JsonString, Streamed};
use crate::tour::{Diagnosis, Fault, Form, Step, Tour};

impl Serialize for Checked<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let tour = self.tour();
        let as_written = || tour.faults().iter().filter_map(|&fault| tour.as_written(fault));
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("source", &self.path.to_string_lossy())?;
        object.serialize_entry("line", &self.found.line())?;
        object.serialize_entry("reading", self.found.reading())?;
        object.serialize_entry("width", &tour.size().width())?;
        object.serialize_entry("height", &tour.size().height())?;
        object.serialize_entry("holes", &tour.board().blocked_count())?;
        object.serialize_entry("valid", &tour.is_valid())?;
        object.serialize_entry("closed", &tour.is_closed())?;
        object.serialize_entry("leetcode", &self.meets_leetcode())?;
        object.serialize_entry("start", &tour.start().map(JsonString))?;
        object.serialize_entry("visited", &tour.visited_count())?;
        object.serialize_entry("bad_jumps", &Streamed(|| bad_jumps(tour)))?;
        object.serialize_entry("repeated", &Streamed(|| repeated(tour).map(JsonString)))?;
        object.serialize_entry("missing", &Streamed(|| missing(tour)))?;
        object.serialize_entry("unvisited", &Streamed(|| unvisited(tour).map(JsonString)))?;
        object.serialize_entry("out_of_range", &Streamed(as_written))?;
        object.serialize_entry("unmet", &Streamed(|| self.unmet.iter().map(|d| d.name())))?;
        let cause = self.diagnosis();
        object.serialize_entry("causes", cause.as_ref().map(JsonString).as_slice())?;
        object.serialize_entry(
            "cause_codes",
            &cause.iter().flat_map(Diagnosis::causes).map(|cause| cause.code()).collect::<Vec<_>>(),
        )?;
        object.serialize_entry(
            "no_tour_after",
            &self.losing_move.map(|losing| tour.number(losing.step)),
        )?;
        if let Some(stats) = self.stats {
            object.serialize_entry("crossings", &stats.crossings)?;
            object.serialize_entry("turns", &stats.turns)?;
        }
        object.serialize_entry("notes", &Streamed(|| self.notes()))?;
        let ignored = || self.found.ignored().iter().map(Ignored::from);
        object.serialize_entry("ignored", &Streamed(ignored))?;
        object.end()
    }
}

fn bad_jumps(tour: &Tour) -> impl Iterator<Item = BadJump> {
    tour.faults().iter().filter_map(|&fault| match fault {
        Fault::BadJump { step, from, to } => {
            Some(BadJump { number: tour.number(step), from: JsonString(from), to: JsonString(to) })
        }
        _ => None,
    })
}

/// Each square that shares its number or is visited again, once.
fn repeated(tour: &Tour) -> impl Iterator<Item = Square> {
    let involved = tour.faults().iter().filter_map(|&fault| match fault {
        Fault::RepeatedNumber { square, other, .. } => Some([other, square]),
        Fault::Revisit { square, .. } => Some([square, square]),
        _ => None,
    });
    let size = tour.size();
    let mut seen = Vec::new();
    involved.flatten().filter(move |&square| {
        seen.resize(size.area(), false);
        !std::mem::replace(&mut seen[size.index(square)], true)
    })
}

/// The numbers that no square of a grid bears, those it never got to included.
fn missing(tour: &Tour) -> impl Iterator<Item = u32> {
    let gaps = tour.faults().iter().filter_map(|&fault| match fault {
        Fault::MissingNumbers { first, last } => Some(first.index()..last.index() + 1),
        _ => None,
    });
    let tail = (tour.form() != Form::List).then(|| tour.step_count()..tour.board().free_count());
    gaps.chain(tail).flatten().map(|index| tour.number(Step::new(index)))
}

fn unvisited(tour: &Tour) -> impl Iterator<Item = Square> {
    tour.faults().iter().filter_map(|&fault| match fault {
        Fault::Unvisited { square } => Some(square),
        _ => None,
    })
}
