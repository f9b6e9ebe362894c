//! What the Paths view adds to the scene of its puzzle: the knight, and the terms of a sum.

use super::view::PathsView;
use crate::scene::paths::Moment;
use crate::scene::{Detail, Knight, Overlay, Region, Role, Scene};

impl PathsView {
    /// While the user steps under an overlay, how many moves its search has spread. It shows no
    /// path until it reaches the target.
    pub fn wave(&self) -> Option<u32> {
        let step = self.playback.step();
        let spreads = matches!(self.overlay, Some(Overlay::Distance | Overlay::Ways))
            && !self.playback.is_playing()
            && (1..self.route().len().saturating_sub(1)).contains(&step);
        spreads.then_some(step as u32)
    }

    pub fn scene(&self, region: Region, detail: Detail) -> Scene {
        let (puzzle, route, wave) = (&self.puzzle, self.route(), self.wave());
        let used = self.solved().map(|solved| &solved.solution.used);
        let (from, to, shading) = (puzzle.from, puzzle.to, self.shading());
        let moment = Moment { board: &puzzle.board, from, to, used, route, shading, wave };
        let mut scene = moment.scene(region, detail);
        scene.knight = Some(if wave.is_some() {
            Knight::on(from)
        } else {
            let (from, next) = (self.knight(), route.get(self.playback.step() + 1));
            Knight { from, to: next.copied().unwrap_or(from), flight: self.playback.flight() }
        });
        let facts = self.facts().filter(|_| self.overlay == Some(Overlay::Ways) && wave.is_none());
        for source in facts.iter().flat_map(|facts| &facts.sources).filter(|it| it.square != from) {
            if let Some(text) = scene.node(source.square).map(|node| node.text.clone()) {
                scene.put(source.square, Role::Highlight, text);
            }
        }
        scene
    }
}
