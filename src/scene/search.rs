//! Builds the scene for a backtracking search in progress: its path and candidate moves, or a heat
//! map of where it has backtracked.

use itertools::Itertools;

use super::model::{Fill, Role, Scene, Stroke};
use super::region::{Detail, Region};
use super::shade::Shade;
use crate::board::Square;
use crate::tour::backtrack::{Backtracker, Rule, State};

/// How many of the latest jumps are emphasised.
const TRAIL: usize = 3;

pub fn scene(search: &Backtracker, shows_effort: bool, region: Region, detail: Detail) -> Scene {
    let mut scene = Scene::new(search.board(), region, detail);
    if shows_effort {
        retreat_heat_map(search, &mut scene);
    } else {
        path(search, &mut scene);
        candidates(search, &mut scene);
    }
    scene.put(search.start(), Role::Start, if shows_effort { "S" } else { "1" });
    scene
}

fn path(search: &Backtracker, scene: &mut Scene) {
    let (path, squares) = (search.path(), search.board().free_count());
    let has_numbers = search.board().digits() <= scene.detail.characters();
    if scene.detail.has_fine_lines() {
        for square in scene.region.grown(search.board().piece().long_leap()).squares() {
            if let Some(next) = search.number(square).and_then(|number| path.get(number as usize)) {
                scene.join(square, next.square, Stroke::Reached);
            }
        }
    } else if !has_numbers {
        let shade = |number: u32| (number - 1) as usize * usize::from(Shade::COUNT) / squares;
        scene.shade(|square| Some(Fill::Visited(Shade::new(shade(search.number(square)?) as u8))));
    }
    let trail = path.len().saturating_sub(TRAIL + 1);
    for (from, to) in path[trail..].iter().tuple_windows() {
        scene.join(from.square, to.square, Stroke::Route);
    }
    for square in scene.region.clone().squares().filter(|_| has_numbers) {
        if let Some(number) = search.number(square) {
            let role = if number as usize > trail { Role::RouteStep } else { Role::Reached };
            scene.put(square, role, number.to_string());
        }
    }
}

/// Marks the candidate moves. Failed ones are crossed out, and the next to be tried is highlighted.
fn candidates(search: &Backtracker, scene: &mut Scene) {
    let top = search.top();
    for (rank, square) in search.candidates(top).enumerate() {
        let text = match search.rule() {
            Rule::Warnsdorff => format!("({})", search.onward_moves(square)),
            Rule::Backtracking => "•".to_owned(),
        };
        match rank {
            _ if rank < top.failed() => scene.put(square, Role::Unreachable, ""),
            _ if rank == top.failed() && search.state() == State::Advancing => {
                scene.put(square, Role::Highlight, text);
            }
            _ => scene.put(square, Role::Choice, text),
        }
    }
}

/// Shades each square by how often the search backtracked from it, relative to the maximum in view.
fn retreat_heat_map(search: &Backtracker, scene: &mut Scene) {
    let squares: Vec<Square> = scene.region.squares().collect();
    let max_retreats =
        squares.iter().map(|&square| search.retreats_from(square)).max().unwrap_or(0);
    let shade = |square: Square| {
        let retreats = search.retreats_from(square).checked_sub(1)?;
        Some(Shade::new((retreats * u64::from(Shade::COUNT) / max_retreats) as u8))
    };
    let room = scene.detail.characters();
    if room == 0 {
        return scene.shade(|square| shade(square).map(Fill::Heat));
    }
    for square in squares {
        if let Some(shade) = shade(square) {
            let text = abbreviated(search.retreats_from(square), room.min(4));
            scene.put(square, Role::Value(Shade::new(2 * shade.band())), text);
        }
    }
}

/// Abbreviates a count to at most `room` characters: `950`, `12k`, `3M`. Empty if nothing fits.
fn abbreviated(count: u64, room: usize) -> String {
    let units = [(1, ""), (1_000, "k"), (1_000_000, "M"), (1_000_000_000, "G")].into_iter();
    let mut forms = units.map(|(unit, sign): (u64, &str)| match (count + unit / 2) / unit {
        0 => format!("<1{sign}"),
        rounded => format!("{rounded}{sign}"),
    });
    forms.find(|form| form.len() <= room).unwrap_or_default()
}
