//! The two pages that scroll: help, and the details that the panel cuts short.
//!
//! They are laid out in rows here rather than when drawn, so that scrolling knows where they end.

use ratatui::layout::Size as Window;

use crate::app::geometry::Screen;
use crate::app::keys::{Context, Page, SECTIONS, Section};
use crate::app::views::details::{Details, PageRow};
use crate::app::views::view::{Tab, View};
use crate::board::Coords;
use crate::tour::Mark;

pub const HELP_COLUMN: u16 = 37;

/// The most room that a page's text may take.
pub fn room(screen: Screen) -> Window {
    let main_area = screen.main_area();
    Window::new(
        main_area.width.saturating_sub(4).clamp(1, 3 * HELP_COLUMN),
        main_area.height.saturating_sub(2),
    )
}

/// The page as columns of rows, from the left.
pub fn columns(page: Page, view: &dyn View, coords: Coords, screen: Screen) -> Vec<Vec<PageRow>> {
    if page == Page::Help {
        return help(view, room(screen));
    }
    let mut details = Details::new(coords, view.board().size(), room(screen).width.into());
    view.details(&mut details);
    vec![details.rows]
}

pub fn hidden_rows(page: Page, view: &dyn View, coords: Coords, screen: Screen) -> usize {
    let length = columns(page, view, coords, screen).iter().map(Vec::len).max().unwrap_or(0);
    length.saturating_sub(room(screen).height.into())
}

/// The keys of this view come first, and each section goes to the shortest column.
fn help(view: &dyn View, room: Window) -> Vec<Vec<PageRow>> {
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
