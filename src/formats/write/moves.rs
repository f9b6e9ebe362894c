//! Writes a tour as a list of square names: `a1 b3 c5`.

use std::io::Write;

use super::error::WriteError;
use crate::board::file_name;
use crate::progress::Progress;
use crate::tour::{Fault, NOWHERE, Step, Tour};

const STEPS_PER_CHUNK: usize = 1 << 14;

pub(super) fn write(
    tour: &Tour,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<(), WriteError> {
    let files: Vec<String> = (0..tour.size().width()).map(file_name).collect();
    let ranks: Vec<String> = (1..=tour.size().height()).map(|rank| rank.to_string()).collect();
    let mut text = String::new();
    for (index, &square) in tour.order().iter().enumerate() {
        if square == NOWHERE {
            text.extend(tour.as_written(Fault::OffBoard { step: Step::new(index) }));
        } else {
            text.push_str(&files[usize::from(square.file())]);
            text.push_str(&ranks[usize::from(square.rank())]);
        }
        let done = index + 1;
        text.push(if done == tour.step_count() { '\n' } else { ' ' });
        if done % STEPS_PER_CHUNK == 0 {
            progress.report(done, tour.step_count())?;
            out.write_all(text.as_bytes())?;
            text.clear();
        }
    }
    Ok(out.write_all(text.as_bytes())?)
}
