//! Checks, before a save, that the text would be read back as the same tours.

use std::io::Write;

use super::read::{FileSurvey, ReadOptions};
use super::write;
use super::write::{CannotHold, Format, WriteError};
use crate::progress::Progress;
use crate::tour::Tour;

/// A single tour with more squares or steps than this cannot be misread, so it is not read back.
const MAX_VERIFIED_SQUARES: usize = 100 * 100;

/// Whether the text holds these tours and no others.
pub fn reads_as(text: &[u8], tours: &[&Tour], options: &ReadOptions, progress: &Progress) -> bool {
    FileSurvey::new(text, options, progress).and_then(FileSurvey::tours).is_ok_and(|copies| {
        copies.len() == tours.len()
            && copies.zip(tours).all(|(copy, tour)| copy.is_ok_and(|copy| copy.tour() == *tour))
    })
}

/// How to write some tours so that they read back.
pub struct WritePlan<'a> {
    tours: &'a [&'a Tour],
    format: Format,
    /// Whether each tour gets a heading. With only a blank line between them, two unfinished tours
    /// may be read as one.
    has_headings: bool,
}

impl<'a> WritePlan<'a> {
    /// # Errors
    /// If the format cannot hold one of the tours, or they would be mistaken for others.
    pub fn new(
        tours: &'a [&'a Tour],
        format: Format,
        progress: &Progress,
    ) -> Result<Self, WriteError> {
        let is_plain = |tour: &&Tour| tour.is_valid() && tour.board().blocked_count() == 0;
        let is_sure = match tours {
            [tour] => {
                is_plain(tour) || tour.size().area().max(tour.step_count()) > MAX_VERIFIED_SQUARES
            }
            _ => format != Format::Moves && tours.iter().all(is_plain),
        };
        tours.iter().try_for_each(|tour| format.can_hold(tour))?;
        let plain = Self { tours, format, has_headings: false };
        if is_sure || format.is_picture() || plain.reads_back(progress) {
            return Ok(plain);
        }
        let headed = Self { has_headings: true, ..plain };
        if tours.len() > 1 && format != Format::Json && headed.reads_back(progress) {
            return Ok(headed);
        }
        progress.check()?;
        let what = if tours.len() == 1 { "this tour" } else { "these tours" };
        let loss = format!("{what}, which would not read back the same");
        let can_hold = |other: &Format| match *other {
            other if other.is_picture() => tours.len() == 1,
            other => other != format && Self { format: other, ..plain }.reads_back(progress),
        };
        let instead = Format::ALL.iter().copied().filter(can_hold).collect();
        Err(CannotHold::new(format, loss, instead).into())
    }

    fn reads_back(&self, progress: &Progress) -> bool {
        let piece = self.tours.first().map(|tour| tour.board().piece()).unwrap_or_default();
        let (mut text, options) = (Vec::new(), ReadOptions::default().piece(piece));
        self.write(&mut text, progress).is_ok() && reads_as(&text, self.tours, &options, progress)
    }

    pub fn write(&self, out: &mut dyn Write, progress: &Progress) -> Result<(), WriteError> {
        for (number, tour) in (1..).zip(self.tours) {
            out.write_all(if number == 1 { b"" } else { b"\n" })?;
            if self.has_headings {
                writeln!(out, "Tour {number}:")?;
            }
            write(tour, self.format, &mut *out, progress)?;
        }
        Ok(())
    }
}
