//! What the Tour view adds to the scene of its tour: the knight, the choices, and typed digits.

use super::state::{Mode, TourView};
use crate::app::model::document::CountAnswer;
use crate::app::views::view::View;
use crate::board::Square;
use crate::scene::tour::{self, TourSceneInput};
use crate::scene::{Detail, Knight, Region, Role, Scene};
use crate::tour::{Fault, Step};

/// How many of the latest jumps are picked out.
const TRAIL: usize = 3;

impl TourView {
    pub(super) fn build_scene(&self, region: Region, detail: Detail) -> Scene {
        let (analysis, step) = (self.analysis(), self.playback.step());
        let is_line_only = self.is_line_only();
        let route = match &self.mode {
            Mode::Previewing { shows_original: true, .. } | Mode::Typing(_) => Vec::new(),
            Mode::Previewing { proposal, .. } => proposal.new_jumps.clone(),
            Mode::Watching if is_line_only && self.is_at_end() => Vec::new(),
            Mode::Watching | Mode::Playing(_) => {
                (step.saturating_sub(TRAIL)..step).map(Step::new).collect()
            }
        };
        // The old jumps of a mended tour are faint, so that the new ones stand out.
        let is_mended = matches!(self.mode, Mode::Previewing { .. }) && !route.is_empty();
        let reached = if is_mended { 0 } else { step };
        let (tour, faults, marks) = (analysis.tour(), analysis.faults(), &analysis.marks);
        let input = TourSceneInput {
            tour,
            faults,
            marks,
            highlighted: self.highlighted_fault(),
            reached,
            route,
            is_line_only,
        };
        if self.hides_answer {
            return input.scene_without_faults(region, detail);
        }
        let mut scene = input.scene(region, detail);
        if matches!(self.mode, Mode::Watching | Mode::Playing(_)) {
            let next = tour.square_at(Step::new(step + 1));
            let flight = self.playback.flight();
            scene.knight =
                self.knight().map(|from| Knight { from, to: next.unwrap_or(from), flight });
        }
        self.choices(&mut scene);
        if !self.entry().is_empty() {
            let first = self.entry().len().saturating_sub(detail.characters());
            scene.clear(self.camera.cursor);
            scene.put(self.camera.cursor, Role::Highlight, &self.entry()[first..]);
        }
        scene
    }

    /// The index of the fault that the user went to, or else of the knight's latest, or else 0.
    pub fn highlighted_fault_index(&self) -> usize {
        let latest = self.analysis().faults_by(self.playback.step()).saturating_sub(1);
        self.fault.unwrap_or(latest)
    }

    fn highlighted_fault(&self) -> Option<Fault> {
        let faults = self.analysis().faults();
        let chosen = self.fault.and_then(|index| faults.get(index).copied());
        chosen.or_else(|| tour::highlighted_by_default(faults, self.highlighted_fault_index()))
    }

    /// A legal square's ways to finish, or else its onward moves, in so many characters.
    fn choice(&self, square: Square, room: usize) -> (Role, String) {
        let count = match self.counts.answer() {
            Some(CountAnswer::WaysToFinish(all)) => {
                all.iter().find(|(to, _)| *to == square).map(|(_, ways)| ways.to_string())
            }
            Some(CountAnswer::Pending) if self.shows_ways => None,
            _ => Some(self.analysis().onward(square).count().to_string()),
        };
        let Some(count) = count else { return (Role::Choice, "?".to_owned()) };
        let is_lost =
            count == "0" && matches!(self.counts.answer(), Some(CountAnswer::WaysToFinish(_)));
        // A small number is in brackets, so that it is not taken for a step.
        let bracketed = (count.len() <= self.analysis().digits()).then(|| format!("({count})"));
        let rough = format!("{}e{}", &count[..1], count.len() - 1);
        let text = bracketed.into_iter().chain([count, rough]).find(|text| text.len() <= room);
        (if is_lost { Role::Dimmed } else { Role::Choice }, text.unwrap_or_else(|| "+".to_owned()))
    }

    /// Each legal square with its number, the hint, and the squares cut off.
    fn choices(&self, scene: &mut Scene) {
        let (Mode::Playing(hint), Some(knight)) = (&self.mode, self.knight()) else { return };
        let analysis = self.analysis();
        for square in analysis.onward(knight) {
            let is_hinted = hint.is_some_and(|hint| hint.square == square);
            let (role, text) = self.choice(square, scene.detail.characters());
            scene.put(square, if is_hinted { Role::Highlight } else { role }, text);
        }
        // At a dead end every square is cut off, and marking them would say nothing.
        if analysis.onward(knight).next().is_some() && scene.detail.is_near() {
            for &square in &analysis.cut_off.squares {
                scene.put(square, Role::Unreachable, "");
            }
        }
    }
}
