//! The part of the Tour panel that comes from counting tours.

use itertools::Itertools;

use super::state::{Mode, TourView};
use crate::app::model::document::CountAnswer;
use crate::app::style::text::{plain, strong};
use crate::app::views::panel::{PanelContents, Priority};
use crate::paths::BigUint;
use crate::words::abridged;

pub fn fill(panel: &mut PanelContents, view: &TourView) {
    let wants_ways =
        view.shows_ways && matches!(view.mode, Mode::Playing(_)) && !view.analysis().is_stuck;
    match view.counts.answer() {
        Some(CountAnswer::Numbered(shown)) => {
            let [number, count] = [&shown.number, shown.all.count()].map(abridged);
            let start =
                view.analysis().tour().start().map(|start| format!(" from {}", panel.spell(start)));
            let words = [
                plain("Tour "),
                strong(&number),
                strong(&format!(" of {count}")),
                panel.quiet(start.unwrap_or_default()),
            ];
            panel.begin(Priority::Essential, panel.flow(words));
            panel.add(Priority::Low, panel.dim("r goes to a random one."));
        }
        Some(CountAnswer::WaysToFinish(all)) => {
            let total: BigUint = all.iter().map(|(_, ways)| ways).sum();
            if total == BigUint::ZERO {
                return panel
                    .begin(Priority::Essential, vec![strong("No way to finish is left.").into()]);
            }
            let noun =
                if total == BigUint::from(1_u8) { " way to finish" } else { " ways to finish" };
            panel.begin(Priority::Essential, panel.flow([strong(&abridged(&total)), plain(noun)]));
            let best_first = all.iter().sorted_by(|a, b| b.1.cmp(&a.1));
            let each = best_first.map(|(square, ways)| {
                plain(format!("{}: {}  ", panel.spell(*square), abridged(ways)))
            });
            panel.add(Priority::Medium, panel.flow(each));
        }
        Some(CountAnswer::LosingMove(sentence)) => {
            panel.begin(Priority::Medium, panel.say(&panel.spell(sentence.clone())));
        }
        Some(CountAnswer::Pending) if wants_ways => {
            panel.begin(Priority::Essential, panel.dim("Counting the ways to finish…"));
        }
        Some(CountAnswer::Unknown) if wants_ways => {
            let words = "Too many squares are left to count the ways to finish. For now, each jump shows its onward moves.";
            panel.begin(Priority::Essential, panel.say(words));
        }
        Some(CountAnswer::Pending | CountAnswer::Unknown) | None => {}
    }
}
