//! The two pages that scroll: help, and the details that the panel cuts short.
//!
//! They are set into rows here rather than when drawn, so that scrolling knows where they end.

use std::fmt::Display;

use itertools::Itertools;
use ratatui::layout::Size as Window;

use crate::app::geometry::Screen;
use crate::app::keys::{Context, Page, SECTIONS, Section};
use crate::app::views::paths::PathsView;
use crate::app::views::solver::ReviewView;
use crate::app::views::tour::TourView;
use crate::app::views::view::{Tab, View};
use crate::board::{Coords, Size};
use crate::formats::Position;
use crate::tour::Mark;
use crate::words::{counted, wrapped};

pub const HELP_COLUMN: u16 = 37;
/// Past these many faults and squares, the rest are for the command line.
const MOST_LISTED: usize = 500;
const MOST_NAMED: usize = 5000;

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
    if page == Page::Help {
        return help(view, room(screen));
    }
    let (size, width) = (view.board().size(), room(screen).width.into());
    let mut details = Details { rows: Vec::new(), coords, size, width };
    match view {
        View::Paths(paths) => details.of_paths(paths),
        View::Tour(tour) => details.of_tour(tour),
        View::Review(review) => details.of_review(review),
        View::Search(search) => details.heading(&search.caption()),
        View::Puzzle(puzzle) => details.heading(&puzzle.caption()),
    }
    vec![details.rows]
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

/// The details so far, wrapped, with their squares spelt as the user asked.
struct Details {
    rows: Vec<PageRow>,
    coords: Coords,
    size: Size,
    width: usize,
}

impl Details {
    fn heading(&mut self, heading: &str) {
        self.rows.extend((!self.rows.is_empty()).then_some(PageRow::Blank));
        self.rows.push(PageRow::Heading(self.coords.respell(heading, self.size)));
    }

    fn text(&mut self, text: &str) {
        self.verbatim(&self.coords.respell(text, self.size));
    }

    fn verbatim(&mut self, text: &str) {
        self.rows.extend(wrapped(text, self.width).into_iter().map(PageRow::Text));
    }

    fn section(&mut self, heading: &str, text: impl Display) {
        self.heading(heading);
        self.text(&text.to_string());
    }

    /// The first faults, each in words and with its place in the file, if it has one.
    fn faults(&mut self, all: impl ExactSizeIterator<Item = (String, Option<Position>)>) {
        let count = all.len();
        for (fault, at) in all.take(MOST_LISTED) {
            let at = at.map(|at| format!(" (line {}, column {})", at.line, at.column));
            self.text(&(fault + &at.unwrap_or_default()));
        }
        self.more(count.saturating_sub(MOST_LISTED), "more fault", "knights check --json");
    }

    fn more(&mut self, count: usize, noun: &str, command: &str) {
        if count > 0 {
            self.text(&format!("And {}; {command} gives them all.", counted(count, noun)));
        }
    }

    fn of_paths(&mut self, view: &PathsView) {
        self.heading(&format!("{} to {} on {}", view.problem.from, view.problem.to, self.size));
        let Some((solved, shown)) = view.solved().zip(view.shown()) else {
            return self.text("There is no path to tell of.");
        };
        let (count, route) = (solved.solution.paths.count().to_string(), view.route());
        let (moves, digits) = (counted(route.len() - 1, "move"), counted(count.len(), "digit"));
        self.text(&format!("{moves}. Shortest paths, {digits}:\n{count}"));
        if let Some(facts) = view.facts.as_ref().filter(|facts| facts.distance.is_some()) {
            self.section(&format!("Shortest ways to {}", view.camera.cursor), &facts.ways);
            self.section(&format!("Paths through {}", view.camera.cursor), &facts.through);
        }
        self.section("This path", format!("Number {}", shown.number));
        self.text(&route.iter().take(MOST_NAMED).join(" "));
        self.more(route.len().saturating_sub(MOST_NAMED), "more square", "knights paths --nth");
    }

    fn of_tour(&mut self, view: &TourView) {
        let (analysis, tour) = (view.analysis(), view.analysis().tour());
        self.heading("This tour");
        // A file's name is left as it is, however like a square it looks.
        self.verbatim(&view.document.name);
        let (visited, free) = (tour.visited_count(), counted(tour.board().free_count(), "square"));
        self.text(&format!("{}, visiting {visited} of {free}.", self.size));
        if let Some(exhibit) = view.document.exhibit {
            self.text(exhibit.history);
        } else if let Some(found) = analysis.found() {
            self.text(&format!("Read as: {}.", found.reading()));
            found.notes().iter().for_each(|note| self.text(note));
        }
        if let Some(leetcode) = analysis.leetcode() {
            self.text(&format!("LeetCode 2596: {} ({}).", leetcode.answer(), leetcode.reason()));
        }
        analysis.remarks.iter().for_each(|remark| self.text(remark));
        if !analysis.faults().is_empty() {
            self.section("Faults", analysis.tally.join(", "));
        }
        let locate = |fault| analysis.found()?.locate(fault);
        self.faults(analysis.faults().iter().map(|&fault| (tour.describe(fault), locate(fault))));
    }

    fn of_review(&mut self, view: &ReviewView) {
        let report = &view.review.report;
        self.section(&view.caption(), view.steps.iter().flatten().take(MOST_NAMED).join(" "));
        if let Some(attempt) = view.attempt() {
            self.faults(attempt.faults.iter().map(|&fault| {
                (attempt.describe(fault, &view.steps), Some(attempt.walk.position(fault.step())))
            }));
            if let Some(path) = report.shorter(attempt) {
                self.section("A shorter way", path);
            }
        }
        report.notes.iter().for_each(|note| self.text(note));
    }
}
