//! The two pages that scroll: help, and the details that the panel cuts short.
//!
//! They are set into rows here rather than when drawn, so that scrolling knows where they end.

use itertools::Itertools;
use ratatui::layout::Size as Window;

use super::dialog::Page;
use super::geometry::Screen;
use super::keys::{Context, SECTIONS, Section};
use super::paths::PathsView;
use super::review::ReviewView;
use super::tour::TourView;
use super::view::{Tab, View};
use crate::board::Coords;
use crate::tour::Mark;
use crate::words::{counted, wrapped};

pub const HELP_COLUMN: u16 = 37;
/// Past this many, faults and squares are for the command line.
const MOST_LISTED: usize = 500;

#[derive(Clone, Debug)]
pub enum PageRow {
    Blank,
    Heading(String),
    Text(String),
    Key { label: &'static str, help: &'static str },
}

/// The most room that a page's text may take.
pub fn room(screen: Screen) -> Window {
    let stage = screen.stage();
    Window::new(
        stage.width.saturating_sub(4).clamp(1, 3 * HELP_COLUMN),
        stage.height.saturating_sub(2),
    )
}

/// The page as columns of rows, from the left.
pub fn columns(page: Page, view: View<'_>, coords: Coords, screen: Screen) -> Vec<Vec<PageRow>> {
    let mut rows = match (page, view) {
        (Page::Help, _) => return help(view, room(screen)),
        (Page::Details, View::Paths(paths)) => paths_details(paths),
        (Page::Details, View::Tour(tour)) => tour_details(tour),
        (Page::Details, View::Review(review)) => review_details(review),
        (Page::Details, View::Search(search)) => vec![PageRow::Heading(search.caption())],
        (Page::Details, View::Puzzle(puzzle)) => vec![PageRow::Heading(puzzle.caption())],
    };
    for row in &mut rows {
        if let PageRow::Heading(text) | PageRow::Text(text) = row {
            *text = coords.respell(text, view.board().size());
        }
    }
    // A file's name is left as it is, however like a square it looks.
    if let View::Tour(tour) = view {
        rows.insert(1, PageRow::Text(tour.document.name.clone()));
    }
    vec![wrap(rows, room(screen))]
}

pub fn hidden_rows(page: Page, view: View<'_>, coords: Coords, screen: Screen) -> usize {
    let length = columns(page, view, coords, screen).iter().map(Vec::len).max().unwrap_or(0);
    length.saturating_sub(room(screen).height.into())
}

/// The keys of this view come first, and each section goes to the shortest column.
fn help(view: View<'_>, room: Window) -> Vec<Vec<PageRow>> {
    let boards = [
        Context::Paths,
        Context::Watching,
        Context::Typing,
        Context::Playing,
        Context::Previewing,
        Context::Presenting,
    ];
    let is_reached = |place: &Context| boards.contains(place) || *place == view.context();
    let on_a_board = |section: &&Section| section.contexts.iter().any(is_reached);
    let mut sections: Vec<&Section> = SECTIONS.iter().filter(on_a_board).collect();
    sections.sort_by_key(|section| !section.contexts.contains(&view.context()));
    let key = |(label, help)| PageRow::Key { label, help };
    let titled =
        |title: &str, rows: Vec<PageRow>| [vec![PageRow::Heading(title.to_owned())], rows].concat();
    let keys =
        |section: &Section| section.bindings.iter().map(|b| key((b.label, b.help))).collect();
    let mut blocks: Vec<Vec<PageRow>> = sections.iter().map(|s| titled(s.title, keys(s))).collect();
    let signs = titled("Faults, in red", Mark::ALL.map(Mark::legend).map(key).into());
    blocks.insert(if view.tab() == Tab::Tour { 3 } else { blocks.len() }, signs);

    let mut columns = vec![Vec::new(); (room.width / HELP_COLUMN).max(1).into()];
    for block in blocks {
        let Some(column) = columns.iter_mut().min_by_key(|column| column.len()) else { break };
        column.extend((!column.is_empty()).then_some(PageRow::Blank));
        column.extend(block);
    }
    columns
}

fn wrap(rows: Vec<PageRow>, room: Window) -> Vec<PageRow> {
    let width = usize::from(room.width);
    let set = |row: PageRow| match row {
        PageRow::Text(text) => wrapped(&text, width).into_iter().map(PageRow::Text).collect(),
        PageRow::Heading(_) => vec![PageRow::Blank, row],
        _ => vec![row],
    };
    rows.into_iter().flat_map(set).skip(1).collect()
}

fn paths_details(view: &PathsView) -> Vec<PageRow> {
    let problem = &view.problem;
    let title = format!("{} to {} on {}", problem.from, problem.to, problem.board.size());
    let mut rows = vec![PageRow::Heading(title)];
    let Some((solved, shown)) = view.solved().zip(view.shown()) else {
        rows.push(PageRow::Text("There is no path to tell of.".to_owned()));
        return rows;
    };
    let (count, route) = (solved.solution.paths.count().to_string(), view.route());
    let figure = format!(
        "{}. Shortest paths, {}:",
        counted(route.len() - 1, "move"),
        counted(count.len(), "digit")
    );
    rows.extend([PageRow::Text(figure), PageRow::Text(count)]);
    if let Some(facts) = view.facts().filter(|facts| facts.distance.is_some()) {
        let cursor = view.camera.cursor;
        rows.extend([
            PageRow::Heading(format!("Shortest ways to {cursor}")),
            PageRow::Text(facts.ways.to_string()),
        ]);
        rows.extend([
            PageRow::Heading(format!("Paths through {cursor}")),
            PageRow::Text(facts.through.to_string()),
        ]);
    }
    let names: Vec<String> = route.iter().take(10 * MOST_LISTED).map(ToString::to_string).collect();
    rows.extend([
        PageRow::Heading("This path".to_owned()),
        PageRow::Text(format!("Number {}", shown.number)),
    ]);
    rows.push(PageRow::Text(names.join(" ")));
    rows.extend(more(route.len() - names.len(), "square", "knights paths --nth"));
    rows
}

fn tour_details(view: &TourView) -> Vec<PageRow> {
    let (analysis, tour) = (view.analysis(), view.analysis().tour());
    let mut rows = vec![PageRow::Heading("This tour".to_owned())];
    let (visited, free) = (tour.visited_count(), tour.board().free_count());
    rows.push(PageRow::Text(format!(
        "{}, visiting {visited} of {}.",
        tour.size(),
        counted(free, "square")
    )));
    if let Some(exhibit) = view.document.exhibit {
        rows.push(PageRow::Text(exhibit.history.to_owned()));
    } else if let Some(found) = analysis.found() {
        rows.push(PageRow::Text(format!("Read as: {}.", found.reading())));
        rows.extend(found.notes().iter().cloned().map(PageRow::Text));
    }
    if let Some(leetcode) = analysis.leetcode() {
        rows.push(PageRow::Text(format!(
            "LeetCode 2596: {} ({}).",
            leetcode.answer(),
            leetcode.reason()
        )));
    }
    rows.extend(analysis.remarks.iter().cloned().map(PageRow::Text));
    if !analysis.faults().is_empty() {
        rows.extend([
            PageRow::Heading("Faults".to_owned()),
            PageRow::Text(analysis.tally.join(", ")),
        ]);
    }
    for &fault in analysis.faults().iter().take(MOST_LISTED) {
        let at = analysis.found().and_then(|found| found.locate(fault));
        let at =
            at.map(|at| format!(" (line {}, column {})", at.line, at.column)).unwrap_or_default();
        rows.push(PageRow::Text(tour.describe(fault) + &at));
    }
    rows.extend(more(
        analysis.faults().len().saturating_sub(MOST_LISTED),
        "fault",
        "knights check --json",
    ));
    rows
}

fn review_details(view: &ReviewView) -> Vec<PageRow> {
    let report = &view.review.report;
    let names = view.steps.iter().flatten().take(10 * MOST_LISTED).join(" ");
    let mut rows = vec![PageRow::Heading(view.caption()), PageRow::Text(names)];
    if let Some(attempt) = view.attempt() {
        for &fault in attempt.faults.iter().take(MOST_LISTED) {
            let (text, at) =
                (attempt.describe(fault, &view.steps), attempt.walk.position(fault.moment()));
            rows.push(PageRow::Text(format!("{text} (line {}, column {})", at.line, at.column)));
        }
        rows.extend(more(
            attempt.faults.len().saturating_sub(MOST_LISTED),
            "fault",
            "knights check --json",
        ));
        if let Some(path) = report.shorter(attempt) {
            rows.extend([
                PageRow::Heading("A shorter way".to_owned()),
                PageRow::Text(path.to_string()),
            ]);
        }
    }
    rows.extend(report.notes.iter().cloned().map(PageRow::Text));
    rows
}

fn more(count: usize, noun: &str, command: &str) -> Option<PageRow> {
    let text =
        format!("And {}; {command} gives them all.", counted(count, &format!("more {noun}")));
    (count > 0).then_some(PageRow::Text(text))
}
