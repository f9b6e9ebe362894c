//! What the panel of the Search view has for every algorithm.

use super::state::SearchView;
use crate::app::views::panel::{PanelContents, Priority};
use crate::words::grouped;

/// Above this speed the explanation of each step changes too fast to read.
const MAX_READABLE_SPEED: f64 = 5.0;

impl SearchView {
    pub(super) fn is_readable(&self) -> bool {
        !self.playback.is_playing() || self.playback.speed() <= MAX_READABLE_SPEED
    }

    pub(super) fn show_speed(&self, panel: &mut PanelContents) {
        let state = if self.playback.is_playing() { "Running" } else { "Paused" };
        let speed = grouped(self.playback.speed() as u64);
        panel.begin(Priority::Low, panel.dim(&format!("{state}, {speed} a second")));
    }
}
