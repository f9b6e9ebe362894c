//! A tour, with everything about it that would take more than a frame's time to work out.

use crate::app::pyramid::Pyramid;
use crate::board::Square;
use crate::formats::Found;
use crate::tour::{Fault, Mark, Step, Tour};

#[derive(Debug)]
enum Provenance {
    Read(Found),
    Made(Tour),
}

#[derive(Debug)]
pub struct Sheet {
    provenance: Provenance,
    /// In a tour still being played, a square is not at fault for being unvisited.
    fault_count: usize,
    /// None if there are no faults.
    marks: Option<Pyramid<Option<Mark>>>,
    /// `4 bad jumps`, `1 revisit`.
    pub tally: Vec<String>,
    /// What is special about a valid tour, or the likely causes of a broken one's faults.
    pub remarks: Vec<String>,
}

impl Sheet {
    pub fn read(found: Found) -> Self {
        Self::finished(Provenance::Read(found))
    }

    pub fn made(tour: Tour) -> Self {
        Self::finished(Provenance::Made(tour))
    }

    pub(super) fn in_play(tour: Tour) -> Self {
        if tour.is_valid() {
            return Self::made(tour);
        }
        let fault_count = tour.faults().partition_point(|fault| fault.step().is_some());
        Self::marked(Provenance::Made(tour), fault_count)
    }

    fn finished(provenance: Provenance) -> Self {
        let mut sheet = Self::marked(provenance, usize::MAX);
        let tour = sheet.tour();
        let remarks =
            if tour.is_valid() { tour.properties().words() } else { tour.likely_causes() };
        (sheet.tally, sheet.remarks) = (tour.fault_tally(), remarks);
        sheet
    }

    fn marked(provenance: Provenance, fault_count: usize) -> Self {
        let mut sheet =
            Self { provenance, fault_count, marks: None, tally: vec![], remarks: vec![] };
        // The order is made on first use, which must not be a frame.
        sheet.tour().order();
        if !sheet.faults().is_empty() {
            let marks = sheet.faults().iter().flat_map(|&fault| {
                sheet.tour().squares_of(fault).map(move |square| (square, Some(Mark::of(fault))))
            });
            sheet.marks = Some(Pyramid::of_some(sheet.tour().size(), marks));
        }
        sheet
    }

    pub fn tour(&self) -> &Tour {
        match &self.provenance {
            Provenance::Read(found) => found.tour(),
            Provenance::Made(tour) => tour,
        }
    }

    /// How and where it was read, if it was.
    pub fn found(&self) -> Option<&Found> {
        match &self.provenance {
            Provenance::Read(found) => Some(found),
            Provenance::Made(_) => None,
        }
    }

    pub fn faults(&self) -> &[Fault] {
        let faults = self.tour().faults();
        &faults[..self.fault_count.min(faults.len())]
    }

    /// The worst mark among the squares that share a pixel `span` squares wide.
    pub(crate) fn mark(&self, square: Square, span: u16) -> Option<Mark> {
        self.marks.as_ref()?.around(square, span)
    }

    pub fn last_step(&self) -> usize {
        self.tour().step_count().saturating_sub(1)
    }

    /// The step at which the knight has just committed the fault.
    pub fn moment_of(&self, fault: Fault) -> usize {
        match fault {
            Fault::BadJump { step, .. } => step.index() + 1,
            _ => fault.step().map_or(self.last_step(), Step::index),
        }
    }

    /// How many of the faults the knight has committed on reaching a step.
    /// Faults of a square alone belong to no step, and are never among them.
    pub fn faults_by(&self, step: usize) -> usize {
        self.faults().partition_point(|&f| f.step().is_some() && self.moment_of(f) <= step)
    }

    /// Where the knight stands at a step: on its square, or on the last square before a gap.
    pub fn knight_at(&self, step: usize) -> Option<Square> {
        const LONGEST_GAP: usize = 64;
        (0..=step).rev().take(LONGEST_GAP).find_map(|at| self.tour().square_at(Step::new(at)))
    }
}
