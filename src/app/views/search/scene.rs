//! The scene of the Search view: the search's path so far, and the knight at its end.

use super::state::SearchView;
use crate::scene::{self, Detail, Knight, Region, Scene};

impl SearchView {
    pub(super) fn build_scene(&self, region: Region, detail: Detail) -> Scene {
        if self.hides_answer {
            let mut scene = Scene::new(self.search.board(), region, detail);
            scene.knight = Some(Knight::on(self.search.start()));
            return scene;
        }
        let mut scene = scene::search::scene(&self.search, self.shows_effort, region, detail);
        let (from, flight) = (self.knight_square(), self.playback.flight());
        scene.knight = Some(Knight { from, to: self.search.next_square().unwrap_or(from), flight });
        scene
    }
}
