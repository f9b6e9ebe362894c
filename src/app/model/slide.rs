//! Prepares a slide in the background, since that can take longer than a frame.

use std::sync::Arc;

use anyhow::Result;

use super::document::{Analysis, Document};
use super::problem::{NumberedPath, Problem, Solved};
use super::search::{AnySearch, SearchTotal};
use crate::lesson::{Algorithm, Comparison, Setup, SlideOverlay, Subject, step_of};
use crate::progress::Progress;
use crate::tour::Tour;

#[derive(Debug)]
pub enum PreparedSlide {
    Paths(Solved),
    Tour(Document),
    /// With the total of the other rule.
    Search(AnySearch, Option<SearchTotal>),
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
    if let Subject::Search(algorithm) = setup.subject {
        let run = |algorithm: Algorithm, step: u64| {
            AnySearch::new(algorithm, setup.board(), setup.from, setup.to).run_to(step, progress)
        };
        let other_total = match (algorithm, setup.compare) {
            (Algorithm::DepthFirst(rule), Comparison::Steps(steps @ 1..)) => {
                run(Algorithm::DepthFirst(rule.other()), steps)?.total().filter(|it| it.tried > 0)
            }
            _ => None,
        };
        return Ok(PreparedSlide::Search(run(algorithm, setup.step.unwrap_or(0))?, other_total));
    }
    let problem = Problem { board: Arc::new(setup.board()), from: setup.from, to: setup.to };
    let mut solved = Solved::find(problem, progress)?;
    let (paths, number) = (&solved.solution.paths, setup.path.clone());
    if number <= *paths.count() {
        solved.shown = Some(NumberedPath { path: paths.nth(&number, progress)?, number });
    }
    Ok(PreparedSlide::Paths(solved))
}
