//! The scene of the Search view: the search so far, and the knight where it is at work.

use super::state::SearchView;
use crate::app::model::search::AnySearch;
use crate::scene::{self, Detail, Knight, Region, Role, Scene};

impl SearchView {
    pub(super) fn build_scene(&self, region: Region, detail: Detail) -> Scene {
        let mut knight = Knight::on(self.search.knight());
        let mut scene = match &self.search {
            search if self.hides_answer => {
                let mut scene = Scene::new(search.board(), region, detail);
                if search.target() != search.start() {
                    scene.put(search.target(), Role::Target, "?");
                }
                knight = Knight::on(search.start());
                scene
            }
            AnySearch::DepthFirst(search) => {
                knight.to = search.next_square().unwrap_or(knight.from);
                knight.flight = self.playback.flight();
                scene::search::scene(search, self.shows_counts, region, detail)
            }
            AnySearch::BreadthFirst(search) => {
                scene::search::breadth_first(search, self.shows_counts, region, detail)
            }
        };
        scene.knight = Some(knight);
        scene
    }
}
