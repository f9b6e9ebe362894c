//! Prepares a slide in the background, since that can take longer than a frame.

use std::sync::Arc;

use anyhow::Result;

use super::document::{Analysis, Document};
use super::problem::{NumberedPath, Problem, Solved};
use crate::lesson::{Setup, SlideOverlay, Subject};
use crate::progress::Progress;
use crate::tour::backtrack::Backtracker;
use crate::tour::{Step, Tour};

/// How many steps a search takes between checks for cancellation.
const STEPS_PER_REPORT: u64 = 1 << 18;

#[derive(Debug)]
pub enum PreparedSlide {
    Paths(Solved),
    Tour(Document),
    Search(Backtracker),
}

pub fn prepare(setup: &Setup, progress: &Progress) -> Result<PreparedSlide> {
    if let Some(found) = setup.tour(progress)? {
        let (tour, name) = (found.tour(), "This slide's tour");
        return Ok(PreparedSlide::Tour(match setup.subject {
            _ if setup.overlay == SlideOverlay::Moves => {
                let steps = tour.squares().take(step_of(tour, setup.step).saturating_add(1));
                let begun = Tour::from_squares(tour.board().clone(), steps);
                Document::of_one(name, Analysis::in_progress(begun, progress)?)
            }
            Subject::Gallery(gallery_tour) => Document::from_gallery(gallery_tour, vec![found]),
            _ => Document::of_one(name, Analysis::made(found.into_tour())),
        }));
    }
    if let Subject::Search(rule) = setup.subject {
        let mut search = Backtracker::new(setup.board(), setup.from, rule);
        let steps = setup.step.unwrap_or(0);
        while search.steps() < steps && !search.is_over() {
            progress.report(search.steps() as usize, steps as usize)?;
            search.step_on(STEPS_PER_REPORT.min(steps - search.steps()));
        }
        return Ok(PreparedSlide::Search(search));
    }
    let problem = Problem { board: Arc::new(setup.board()), from: setup.from, to: setup.to };
    let mut solved = Solved::find(problem, progress)?;
    let (paths, number) = (&solved.solution.paths, setup.path.clone());
    if number <= *paths.count() {
        solved.shown = Some(NumberedPath { path: paths.nth(&number, progress)?, number });
    }
    Ok(PreparedSlide::Paths(solved))
}

/// The index of the step with this number, or of the nearest. Without a number, the last.
pub fn step_of(tour: &Tour, number: Option<u64>) -> usize {
    let (first, last) = (tour.number(Step::new(0)), tour.step_count().saturating_sub(1));
    number.map_or(last, |number| number.saturating_sub(first.into()).min(last as u64) as usize)
}
