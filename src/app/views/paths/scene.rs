//! What the Paths view adds to the scene of its problem: the knight, and the terms of a sum.

use super::state::PathsView;
use crate::scene::paths::PathsSceneInput;
use crate::scene::{Detail, Knight, Overlay, Region, Role, Scene};

impl PathsView {
    /// The depth that the overlay's breadth-first search has reached. None when the whole overlay
    /// is shown: at the target, or while paused at the start.
    pub fn wave(&self) -> Option<u32> {
        let (step, first) = (self.playback.step(), usize::from(!self.playback.is_playing()));
        let is_under_way = (first..self.route().len().saturating_sub(1)).contains(&step);
        (self.shows_layers() && is_under_way).then_some(step as u32)
    }

    pub(super) fn build_scene(&self, region: Region, detail: Detail) -> Scene {
        let (problem, route, wave) = (&self.problem, self.route(), self.wave());
        let used = self.solved().map(|solved| &solved.solution.used);
        let (from, to, shading) = (problem.from, problem.to, self.shading());
        let input = PathsSceneInput { board: &problem.board, from, to, used, route, shading, wave };
        if self.hides_answer {
            let mut scene = PathsSceneInput { used: None, route: &[], shading: None, ..input }
                .scene(region, detail);
            scene.knight = Some(Knight::on(from));
            return scene;
        }
        let mut scene = input.scene(region, detail);
        scene.knight = Some(if wave.is_some() {
            Knight::on(from)
        } else {
            let (from, next) = (self.knight_square(), route.get(self.playback.step() + 1));
            Knight { from, to: next.copied().unwrap_or(from), flight: self.playback.flight() }
        });
        // The step's number is plain from the others, so the knight can have the whole square.
        if let Some(square) =
            scene.knight.and_then(Knight::standing).filter(|&at| shading.is_none() && at != to)
        {
            scene.clear(square);
        }
        let facts =
            self.facts.as_ref().filter(|_| self.overlay == Some(Overlay::Ways) && wave.is_none());
        for source in facts.iter().flat_map(|facts| &facts.sources).filter(|it| it.square != from) {
            if let Some(text) = scene.node(source.square).map(|node| node.text.clone()) {
                scene.put(source.square, Role::Highlight, text);
            }
        }
        scene
    }
}
