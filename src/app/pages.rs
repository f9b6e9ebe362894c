//! The two pages that scroll: help, and the details that the panel cuts short.
//!
//! They are set into rows here rather than when drawn, so that scrolling knows where they end.

use ratatui::layout::Size as Window;

use super::App;
use super::dialog::Page;
use super::keys::{Place, SECTIONS, Section};
use super::tour::TourView;
use crate::tour::Mark;
use crate::words::{counted, wrapped};

pub const HELP_COLUMN: u16 = 37;
/// Past this many, faults and squares are for the command line.
const MOST_LISTED: usize = 500;

#[derive(Clone, Debug)]
pub enum Row {
    Blank,
    Heading(String),
    Text(String),
    Key { label: &'static str, help: &'static str },
}

impl App {
    /// The most room that a page's text may take.
    pub fn page_room(&self) -> Window {
        let stage = self.screen.stage();
        Window::new(
            stage.width.saturating_sub(4).clamp(1, 3 * HELP_COLUMN),
            stage.height.saturating_sub(2),
        )
    }

    /// The page as columns of rows, from the left.
    pub fn page(&self, page: Page) -> Vec<Vec<Row>> {
        match (page, self.tour_shown()) {
            (Page::Help, _) => self.help(),
            (Page::Details, Some(tour)) => vec![self.set(tour_details(tour))],
            (Page::Details, None) => vec![self.set(self.paths_details())],
        }
    }

    pub(super) fn hidden_lines(&self, page: Page) -> usize {
        let length = self.page(page).iter().map(Vec::len).max().unwrap_or(0);
        length.saturating_sub(self.page_room().height.into())
    }

    /// The keys of this view come first, and each section goes to the shortest column.
    fn help(&self) -> Vec<Vec<Row>> {
        let boards = [Place::Paths, Place::Watching, Place::Playing, Place::Previewing];
        let on_a_board =
            |section: &&Section| section.places.iter().any(|place| boards.contains(place));
        let mut sections: Vec<&Section> = SECTIONS.iter().filter(on_a_board).collect();
        sections.sort_by_key(|section| !section.places.contains(&self.place_on_board()));
        let key = |(label, help)| Row::Key { label, help };
        let titled =
            |title: &str, rows: Vec<Row>| [vec![Row::Heading(title.to_owned())], rows].concat();
        let keys =
            |section: &Section| section.bindings.iter().map(|b| key((b.label, b.help))).collect();
        let mut blocks: Vec<Vec<Row>> = sections.iter().map(|s| titled(s.title, keys(s))).collect();
        let signs = titled("Faults, in red", Mark::ALL.map(Mark::legend).map(key).into());
        blocks.insert(if self.tour_shown().is_some() { 2 } else { blocks.len() }, signs);

        let mut columns = vec![Vec::new(); (self.page_room().width / HELP_COLUMN).max(1).into()];
        for block in blocks {
            let Some(column) = columns.iter_mut().min_by_key(|column| column.len()) else { break };
            column.extend((!column.is_empty()).then_some(Row::Blank));
            column.extend(block);
        }
        columns
    }

    fn set(&self, rows: Vec<Row>) -> Vec<Row> {
        let width = usize::from(self.page_room().width);
        let set = |row: Row| match row {
            Row::Text(text) => wrapped(&text, width).into_iter().map(Row::Text).collect(),
            Row::Heading(_) => vec![Row::Blank, row],
            _ => vec![row],
        };
        rows.into_iter().flat_map(set).skip(1).collect()
    }

    fn paths_details(&self) -> Vec<Row> {
        let (view, puzzle) = (&self.paths, &self.paths.puzzle);
        let title = format!("{} to {} on {}", puzzle.from, puzzle.to, puzzle.board.size());
        let mut rows = vec![Row::Heading(title)];
        let Some((solved, shown)) = view.solved().zip(view.shown()) else {
            rows.push(Row::Text("There is no path to tell of.".to_owned()));
            return rows;
        };
        let (count, route) = (solved.solution.paths.count().to_string(), view.route());
        let figure = format!(
            "{}. Shortest paths, {}:",
            counted(route.len() - 1, "move"),
            counted(count.len(), "digit")
        );
        rows.extend([Row::Text(figure), Row::Text(count)]);
        if let Some(facts) = view.facts().filter(|facts| facts.distance.is_some()) {
            let cursor = view.camera.cursor;
            rows.extend([
                Row::Heading(format!("Shortest ways to {cursor}")),
                Row::Text(facts.ways.to_string()),
            ]);
            rows.extend([
                Row::Heading(format!("Paths through {cursor}")),
                Row::Text(facts.through.to_string()),
            ]);
        }
        let names: Vec<String> =
            route.iter().take(10 * MOST_LISTED).map(ToString::to_string).collect();
        rows.extend([
            Row::Heading("This path".to_owned()),
            Row::Text(format!("Number {}", shown.number)),
        ]);
        rows.push(Row::Text(names.join(" ")));
        rows.extend(more(route.len() - names.len(), "square", "knights paths --nth"));
        rows
    }
}

fn tour_details(view: &TourView) -> Vec<Row> {
    let (sheet, tour) = (view.sheet(), view.sheet().tour());
    let mut rows =
        vec![Row::Heading("This tour".to_owned()), Row::Text(view.document.name.clone())];
    let (visited, free) = (tour.visited_count(), tour.board().free_count());
    rows.push(Row::Text(format!(
        "{}, visiting {visited} of {}.",
        tour.size(),
        counted(free, "square")
    )));
    if let Some(found) = sheet.found() {
        rows.push(Row::Text(format!("Read as: {}.", found.reading())));
        rows.extend(found.notes().iter().cloned().map(Row::Text));
    }
    if let Some(leetcode) = tour.leetcode() {
        rows.push(Row::Text(format!(
            "LeetCode 2596: {} ({}).",
            leetcode.answer(),
            leetcode.reason()
        )));
    }
    rows.extend(sheet.remarks.iter().cloned().map(Row::Text));
    if !sheet.faults().is_empty() {
        rows.extend([Row::Heading("Faults".to_owned()), Row::Text(sheet.tally.join(", "))]);
    }
    for &fault in sheet.faults().iter().take(MOST_LISTED) {
        let at = sheet.found().and_then(|found| found.locate(fault));
        let at =
            at.map(|at| format!(" (line {}, column {})", at.line, at.column)).unwrap_or_default();
        rows.push(Row::Text(tour.describe(fault) + &at));
    }
    rows.extend(more(
        sheet.faults().len().saturating_sub(MOST_LISTED),
        "fault",
        "knights check --json",
    ));
    rows
}

fn more(count: usize, noun: &str, command: &str) -> Option<Row> {
    let text =
        format!("And {}; {command} gives them all.", counted(count, &format!("more {noun}")));
    (count > 0).then_some(Row::Text(text))
}
