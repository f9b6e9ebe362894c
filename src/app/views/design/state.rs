//! The state of the Design view: the tour on show, and the search that improves it.

use std::time::Duration;

use crate::app::effects::queue::Tasks;
use crate::app::effects::task::{Outcome, TaskSlot};
use crate::app::geometry::Camera;
use crate::app::model::design::{Design, Improvements, Requirements};
use crate::board::Square;
use crate::tour::Tour;

/// How long each improvement stays on the board.
pub const FRAME_TIME: Duration = Duration::from_millis(160);

#[derive(Debug)]
pub struct DesignView {
    pub requirements: Requirements,
    pub camera: Camera,
    pub tour: Tour,
    /// The tour before the latest improvement, while the new jumps are picked out.
    pub(super) previous: Option<Tour>,
    /// The figure of each tour that has been shown. Empty if there is no objective.
    pub(super) figures: Vec<u64>,
    pub(super) found: Improvements,
    pub is_searching: bool,
    time_on_show: Duration,
}

impl DesignView {
    /// Starts the search.
    pub fn new(design: Design, tasks: &mut Tasks) -> Self {
        let Design { requirements, ref tour, .. } = design;
        let view = Self {
            requirements,
            camera: Camera::new(tour.size(), tour.start().unwrap_or(Square::A1)),
            tour: tour.clone(),
            previous: None,
            figures: requirements.objective.iter().map(|it| it.figure(tour)).collect(),
            found: Improvements::default(),
            is_searching: true,
            time_on_show: Duration::ZERO,
        };
        let found = view.found.clone();
        tasks.compute(TaskSlot::Design, "", tour.size(), move |progress| {
            design.improve(&found, progress)?;
            Ok(Outcome::DesignEnded)
        });
        view
    }

    /// The best tour so far, which may not have been shown yet.
    pub fn best(&self) -> Tour {
        self.found.lock().waiting.back().map_or(&self.tour, |last| &last.tour).clone()
    }

    pub(super) fn is_over(&self) -> bool {
        !self.is_searching && self.previous.is_none() && self.found.lock().waiting.is_empty()
    }

    /// Shows the next improvement when it is due. A slow link skips those that it had no time for.
    pub(super) fn animate(&mut self, elapsed: Duration) {
        self.time_on_show += elapsed;
        while let Some(rest) = self.time_on_show.checked_sub(FRAME_TIME) {
            let Some(next) = self.found.lock().waiting.pop_front() else {
                (self.previous, self.time_on_show) = (None, Duration::ZERO);
                return;
            };
            self.previous = Some(std::mem::replace(&mut self.tour, next.tour));
            self.figures.push(next.figure);
            self.time_on_show = rest;
        }
    }
}
