//! Builds the scene for a search in progress. A backtracking search shows its path and candidate
//! moves, or a heat map of where it has backtracked. A breadth-first search shows its queue.

use itertools::Itertools;

use super::model::{Fill, Role, Scene, Stroke};
use super::region::{Detail, Region};
use super::shade::Shade;
use crate::board::Square;
use crate::paths::{BfsEvent, BreadthFirstSearch, Neighbour, Visit};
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

/// Each square that has been reached shows its distance or its ways, in brackets while it is in the
/// queue. Nothing is shown that the search has yet to find.
pub fn breadth_first(
    search: &BreadthFirstSearch,
    shows_ways: bool,
    region: Region,
    detail: Detail,
) -> Scene {
    let (mut scene, room) = (Scene::new(search.board(), region, detail), detail.characters());
    let text = |visit: Visit| {
        let number = if shows_ways { visit.ways } else { visit.distance.into() };
        let text = if shows_ways { abbreviated(number, room) } else { number.to_string() };
        let has_brackets = search.is_queued(visit.square) && text.len() + 2 <= room;
        if has_brackets { format!("({text})") } else { text }
    };
    let put = |scene: &mut Scene, square: Square, role: Role| {
        scene.put(square, role, search.visit(square).map_or_else(|| "?".to_owned(), text));
    };
    if room == 0 {
        let depth = search.current().map_or(0, |visit| visit.distance) + 2;
        let shade =
            |visit: Visit| Shade::new((visit.distance * u32::from(Shade::COUNT) / depth) as u8);
        scene.shade(|square| Some(Fill::Visited(shade(search.visit(square)?))));
    } else {
        for visit in scene.region.clone().squares().filter_map(|square| search.visit(square)) {
            let role = if search.is_queued(visit.square) { Role::Choice } else { Role::Reached };
            put(&mut scene, visit.square, role);
        }
    }
    let leap = search.board().piece().long_leap();
    for (&from, &to) in search.trace().iter().tuple_windows() {
        if scene.region.gap_to(to) <= leap {
            scene.join(from, to, Stroke::Route);
        }
        if detail.is_near() {
            put(&mut scene, to, Role::RouteStep);
        }
    }
    if let BfsEvent::Looked { from, at, found } = search.event() {
        let counts = matches!(found, Neighbour::Added(_) | Neighbour::AnotherWay(_));
        scene.join(from.square, at, if counts { Stroke::Route } else { Stroke::Shorter });
        if counts {
            put(&mut scene, at, Role::Highlight);
        }
    }
    put(&mut scene, search.target(), Role::Target);
    put(&mut scene, search.start(), Role::Start);
    scene
}

/// Abbreviates a count to at most `room` characters: `950`, `12k`, `3M`. Empty if nothing fits.
fn abbreviated(count: u64, room: usize) -> String {
    let units = [(1, ""), (1_000, "k"), (1_000_000, "M"), (1_000_000_000, "G")].into_iter();
    let mut forms =
        units.map(|(unit, sign): (u64, &str)| match count.saturating_add(unit / 2) / unit {
            0 => format!("<1{sign}"),
            rounded => format!("{rounded}{sign}"),
        });
    forms.find(|form| form.len() <= room && count < u64::MAX).unwrap_or_default()
}
