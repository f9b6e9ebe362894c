//! The panel for breadth-first search. It tells only what the search has found so far.

use super::state::SearchView;
use crate::app::geometry::Viewport;
use crate::app::style::text::{TextLines, plain, strong, styled};
use crate::app::style::theme::Ink;
use crate::app::views::panel::{PanelContents, Priority};
use crate::board::{Message, Square, message};
use crate::paths::{BfsEvent, BreadthFirstSearch, Neighbour, Visit};
use crate::words::{counted, grouped};

/// The rows kept for the account of a step, so that what is under it stands still.
const ACCOUNT_ROWS: usize = 3;

pub fn fill(
    panel: &mut PanelContents,
    view: &SearchView,
    search: &BreadthFirstSearch,
    viewport: &Viewport,
) -> TextLines {
    let [start, target] = [search.start(), search.target()].map(|square| panel.spell(square));
    panel.begin(Priority::Essential, vec![strong("Breadth-first search").into()]);
    let problem = format!("{start} to {target} on {}", search.board().name_for_paths());
    panel.add(Priority::Low, panel.dim(&problem));
    let mut foot = panel.cursor_heading(view.camera.cursor, viewport);
    if view.hides_answer {
        panel.show_hidden_answer();
        return foot;
    }
    match search.visit(search.target()).filter(|_| search.has_path()) {
        Some(found) => {
            panel.banner(&format!("✓ {}", moves_and_ways(found)), Ink::Route);
        }
        None if search.is_over() => {
            panel.banner(&format!("{target} cannot be reached"), Ink::Highlight);
        }
        None => {}
    }
    if search.trace().is_empty() {
        queue(panel, search);
    } else {
        let (trace, heading) = (search.trace(), strong("Traced back"));
        panel.begin(Priority::Essential, vec![heading.into()]);
        panel.add(
            Priority::Essential,
            panel.squares(trace.len(), trace.len() - 1, |at| Some(trace[at])),
        );
    }
    let mut lines =
        if view.is_readable() { panel.say(&account(panel, search)) } else { Vec::new() };
    lines.resize(lines.len().max(ACCOUNT_ROWS), "".into());
    panel.begin(Priority::Essential, lines);
    let legend = match viewport.framing().1.characters() {
        0 => format!("Shaded by moves from {start}"),
        _ if view.shows_counts => format!("Ways from {start}; ( ) queued"),
        _ => format!("Moves from {start}; ( ) queued"),
    };
    panel.begin(Priority::Medium, panel.dim(&legend));
    if !search.is_over() {
        view.show_speed(panel);
    }
    foot.extend(panel.say(&about(panel, search, view.camera.cursor)));
    foot
}

/// The square that was taken, and the queue from its front. A long queue loses its middle, since
/// squares leave at one end and join at the other.
fn queue(panel: &mut PanelContents, search: &BreadthFirstSearch) {
    let taken = match search.current() {
        Some(visit) => [
            strong(&panel.spell(visit.square)),
            panel.quiet(format!("  {}", moves_and_ways(visit))),
        ],
        None => [plain(""), panel.quiet("nothing yet")],
    };
    panel.begin(Priority::Essential, panel.flow([plain("Taken ")].into_iter().chain(taken)));
    let (queue, rows) = (search.queue(), if panel.is_tall() { 4 } else { 2 });
    let length = counted(grouped(queue.len() as u64), "square");
    panel.add(Priority::Essential, panel.flow([plain("Queue "), panel.quiet(length)]));
    let spell = |visit: &Visit| panel.spell(visit.square);
    let sample = queue.iter().take(64).chain(queue.iter().rev().take(64));
    let longest = sample.map(|visit| spell(visit).len()).max().unwrap_or(2);
    let across = (usize::from(panel.width) / (longest + 1)).max(2);
    let (room, changed) = (across * rows, changed_square(search));
    let name = |visit: &Visit| {
        let text = format!("{:longest$} ", spell(visit));
        if Some(visit.square) == changed {
            styled(text, panel.theme.accent().bold())
        } else {
            plain(text)
        }
    };
    let names: Vec<_> = if queue.len() <= room {
        queue.iter().map(name).collect()
    } else {
        let (front, back) = (&queue[..room / 2], &queue[queue.len() - (room - 1 - room / 2)..]);
        let gap = panel.quiet(format!("{:longest$} ", "…"));
        front.iter().map(name).chain([gap]).chain(back.iter().map(name)).collect()
    };
    let mut lines: TextLines = names.chunks(across).map(|row| row.to_vec().into()).collect();
    lines.resize(rows, "".into());
    panel.add(Priority::Essential, lines);
}

/// The square that the last step added to the queue, or added ways to.
fn changed_square(search: &BreadthFirstSearch) -> Option<Square> {
    match search.event() {
        BfsEvent::Looked { at, found: Neighbour::Added(_) | Neighbour::AnotherWay(_), .. } => {
            Some(at)
        }
        _ => None,
    }
}

/// What the last step did, and why.
fn account(panel: &PanelContents, search: &BreadthFirstSearch) -> String {
    let [start, target] = [search.start(), search.target()].map(|square| panel.spell(square));
    match search.event() {
        _ if search.has_path() => {
            format!("Back at {start}. Read backwards, the parents are a shortest path.")
        }
        _ if search.is_over() => format!("The queue is empty, and {target} was never in it."),
        BfsEvent::Began => format!("The queue begins with the start, {start}."),
        BfsEvent::Took(visit) if visit.square == search.target() => format!(
            "Take {target}: the target. Its ways are all counted. Now follow its parents back."
        ),
        BfsEvent::Took(visit) => format!(
            "Take {} from the front of the queue, and look at each of its neighbours.",
            panel.spell(visit.square)
        ),
        BfsEvent::Looked { from, at, found } => look(panel, from, &panel.spell(at), found),
        BfsEvent::Traced(visit) => format!(
            "The parent of {} is {}, {} from {start}.",
            panel.spell(search.trace()[search.trace().len() - 2]),
            panel.spell(visit.square),
            counted(visit.distance, "move")
        ),
    }
}

fn look(panel: &PanelContents, from: Visit, at: &str, found: Neighbour) -> String {
    match found {
        Neighbour::Blocked => format!("Skip {at}: it is blocked."),
        Neighbour::Nearer(Visit { parent: None, .. }) => format!("Skip {at}: it is the start."),
        Neighbour::Nearer(visit) => format!(
            "Skip {at}: it was reached in {}, and this way takes {}.",
            counted(visit.distance, "move"),
            from.distance + 1
        ),
        Neighbour::Added(visit) => format!(
            "Add {at}: it is new. Its parent is {}, so it has {} and {}.",
            panel.spell(from.square),
            counted(visit.distance, "move"),
            ways(visit)
        ),
        Neighbour::AnotherWay(visit) => {
            let sum = (visit.ways < u64::MAX).then(|| {
                let terms = [visit.ways - from.ways, from.ways, visit.ways];
                let [before, more, now] = terms.map(grouped);
                format!(": {before} + {more} = {now}")
            });
            let sum = sum.unwrap_or_default();
            format!("{at} is in the queue already. This way is as short, so its ways add up{sum}.")
        }
    }
}

fn ways(visit: Visit) -> String {
    counted(if visit.ways == u64::MAX { "over 1e19".into() } else { grouped(visit.ways) }, "way")
}

fn moves_and_ways(visit: Visit) -> String {
    format!("{}, {}", counted(visit.distance, "move"), ways(visit))
}

fn about(panel: &PanelContents, search: &BreadthFirstSearch, cursor: Square) -> String {
    match search.visit(cursor) {
        _ if !search.board().is_free(cursor) => "Blocked.".to_owned(),
        None => "Not reached.".to_owned(),
        Some(Visit { parent: None, .. }) => "The start.".to_owned(),
        Some(visit @ Visit { parent: Some(parent), .. }) => {
            format!("{}, parent {}", moves_and_ways(visit), panel.spell(parent))
        }
    }
}

/// The text under a picture of it.
pub fn caption(search: &BreadthFirstSearch) -> Message {
    let state = match search.visit(search.target()).filter(|_| !search.trace().is_empty()) {
        Some(found) => moves_and_ways(found),
        None if search.is_over() => "no path".to_owned(),
        None => format!("{} in the queue", counted(search.queue().len(), "square")),
    };
    message!["Breadth-first search from ", search.start(), " to ", search.target(), ": ", state]
}
