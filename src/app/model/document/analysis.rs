//! A tour with its faults, marks and remarks, which are worked out in the background.

use crate::board::{Message, Square};
use crate::formats::Found;
use crate::progress::{Cancelled, Progress};
use crate::scene::tour::Marks;
use crate::tour::{Fault, Form, LeetCode, Mark, Step, Tour};

#[derive(Debug)]
enum Provenance {
    Read(Found),
    Made(Tour),
}

impl Provenance {
    fn parts(&self) -> (&Tour, Option<&Found>) {
        match self {
            Self::Read(found) => (found.tour(), Some(found)),
            Self::Made(tour) => (tour, None),
        }
    }
}

#[derive(Debug)]
pub struct Analysis {
    provenance: Provenance,
    /// The faults that count, if those are not all of the tour's.
    faults: Option<Vec<Fault>>,
    pub marks: Marks,
    /// `4 bad jumps`, `1 revisit`.
    pub tally: Vec<String>,
    /// What is special about a valid tour, or the likely causes of a broken one's faults.
    pub remarks: Vec<Message>,
    pub cut_off: CutOff,
    /// Whether it has run into a dead end, with no other fault.
    pub is_stuck: bool,
    has_each_number_once: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Valid,
    /// It lacks steps, and has no faults so far.
    Unfinished,
    Broken,
}

/// The unvisited squares that the knight can no longer reach by legal jumps.
#[derive(Debug, Default)]
pub struct CutOff {
    pub count: usize,
    /// The first few hundred, in reading order.
    pub squares: Vec<Square>,
}

impl CutOff {
    /// Blocks the visited squares, then all that can be reached from the knight. What is still
    /// free is cut off.
    fn find(tour: &Tour, progress: &Progress) -> Result<Self, Cancelled> {
        let Some(knight) = tour.end() else { return Ok(Self::default()) };
        let (mut board, size) = (tour.board().clone(), tour.size());
        tour.squares().for_each(|square| board.block_at(size.index(square)));
        let mut frontier = vec![knight];
        while !frontier.is_empty() {
            progress.report(board.blocked_count(), size.area())?;
            for from in std::mem::take(&mut frontier) {
                let known = frontier.len();
                frontier.extend(board.jumps(from));
                frontier[known..].iter().for_each(|&to| board.block_at(size.index(to)));
            }
        }
        let count = board.free_count();
        Ok(Self { count, squares: board.free_squares().take(count.min(500)).collect() })
    }
}

/// The unvisited squares a knight's move from this one.
pub fn onward(tour: &Tour, from: Square) -> impl Iterator<Item = Square> + '_ {
    tour.board().jumps(from).filter(|&to| tour.step_at(to).is_none())
}

impl Analysis {
    pub fn read(found: Found) -> Self {
        Self::new(Provenance::Read(found), None)
    }

    /// The only tour of a file, which may have been saved halfway. If it just lacks steps, and is
    /// not at a dead end, it is unfinished.
    pub fn read_alone(found: Found) -> Self {
        let tour = found.tour();
        let is_unfinished = tour.visited_count() < tour.board().free_count()
            && tour.faults().iter().all(|fault| fault.is_omission())
            && !found.is_stuck();
        Self::new(Provenance::Read(found), is_unfinished.then(Vec::new))
    }

    pub fn made(tour: Tour) -> Self {
        Self::new(Provenance::Made(tour), None)
    }

    /// A tour that the user is making. While it has blank squares, neither they nor the numbers
    /// that may yet go on them are faults.
    pub fn in_progress(tour: Tour, progress: &Progress) -> Result<Self, Cancelled> {
        if tour.visited_count() == tour.board().free_count() {
            return Ok(Self::made(tour));
        }
        let faults = tour.faults().iter().copied().filter(|fault| !fault.is_omission()).collect();
        let cut_off = CutOff::find(&tour, progress)?;
        Ok(Self { cut_off, ..Self::new(Provenance::Made(tour), Some(faults)) })
    }

    fn new(provenance: Provenance, faults: Option<Vec<Fault>>) -> Self {
        let (tour, found) = provenance.parts();
        let counted = faults.as_deref().unwrap_or(tour.faults());
        // The order is computed on first use, so do it here and not while drawing a frame.
        tour.order();
        let remarks = match faults {
            Some(_) if found.is_none() => {
                tour.copying_slip().map(|diagnosis| diagnosis.sentence).into_iter().collect()
            }
            None if tour.is_valid() => {
                tour.properties().words().into_iter().map(Message::from).collect()
            }
            _ => {
                let diagnosis = found.map_or_else(|| tour.diagnosis(), Found::diagnosis);
                diagnosis.map(|diagnosis| diagnosis.sentence).into_iter().collect()
            }
        };
        let is_a_jump = |fault: &Fault| matches!(fault, Fault::BadJump { .. });
        Self {
            marks: Marks::new(tour, counted),
            tally: Tour::tally(counted),
            remarks,
            cut_off: CutOff::default(),
            is_stuck: found.map_or_else(|| tour.is_stuck(), Found::is_stuck),
            has_each_number_once: tour.faults().iter().all(is_a_jump),
            provenance,
            faults,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.faults() {
            _ if self.tour().is_valid() => Verdict::Valid,
            [] => Verdict::Unfinished,
            _ => Verdict::Broken,
        }
    }

    /// The answer to LeetCode 2596, if this could be one of its grids: each number comes once.
    pub fn leetcode(&self) -> Option<LeetCode> {
        self.tour().leetcode().filter(|_| self.has_each_number_once)
    }

    /// Whether it stands on a square twice, which only a list can record.
    pub fn has_a_revisit(&self) -> bool {
        self.tour().form() == Form::List && self.tour().visited_count() < self.tour().step_count()
    }

    /// How many digits its highest number has.
    pub fn digits(&self) -> usize {
        self.tour().board().digits()
    }

    pub fn onward(&self, from: Square) -> impl Iterator<Item = Square> + '_ {
        onward(self.tour(), from)
    }

    pub fn tour(&self) -> &Tour {
        self.provenance.parts().0
    }

    /// How and where it was read, if it was.
    pub fn found(&self) -> Option<&Found> {
        self.provenance.parts().1
    }

    pub fn faults(&self) -> &[Fault] {
        self.faults.as_deref().unwrap_or(self.tour().faults())
    }

    pub(crate) fn mark(&self, square: Square) -> Option<Mark> {
        self.marks.around(square, 1)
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
    /// Faults with no step, such as an unvisited square, are not counted.
    pub fn faults_by(&self, step: usize) -> usize {
        self.faults().partition_point(|&f| f.step().is_some() && self.moment_of(f) <= step)
    }

    /// Where the knight stands at a step: on its square, or on the last square before a gap.
    pub fn knight_at(&self, step: usize) -> Option<Square> {
        const MAX_GAP: usize = 64;
        (0..=step).rev().take(MAX_GAP).find_map(|at| self.tour().square_at(Step::new(at)))
    }
}
