//! The pages that scroll: help, and the details that the panel cuts short.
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
    if page != Page::Details {
        let blocks = if page == Page::Help { own_keys(view, screen) } else { all_keys(view) };
        return in_columns(blocks, room(screen));
    }
    let mut details = Details::new(coords, view.board().size(), room(screen).width.into());
    view.details(&mut details);
    vec![details.rows]
}

pub fn hidden_rows(page: Page, view: &dyn View, coords: Coords, screen: Screen) -> usize {
    let length = columns(page, view, coords, screen).iter().map(Vec::len).max().unwrap_or(0);
    length.saturating_sub(room(screen).height.into())
}

fn block(title: &str, keys: impl Iterator<Item = (&'static str, &'static str)>) -> Vec<PageRow> {
    let keys = keys.map(|(label, help)| PageRow::Key { label, help });
    std::iter::once(PageRow::Heading(title.to_owned())).chain(keys).collect()
}

fn keys_of(sections: &[&'static Section]) -> Option<Vec<PageRow>> {
    let bindings = sections.iter().flat_map(|section| section.bindings);
    Some(block(sections.first()?.title, bindings.map(|binding| (binding.label, binding.help))))
}

fn signs() -> Vec<PageRow> {
    block("Faults, in red", Mark::ALL.map(Mark::legend).into_iter())
}

/// The view's keys beside those of any board, which fit 80x24. The signs need a third column.
fn own_keys(view: &dyn View, screen: Screen) -> Vec<Vec<PageRow>> {
    let is_general = |section: &&Section| {
        [Context::Paths, Context::Watching].iter().all(|other| section.contexts.contains(other))
    };
    let (general, own): (Vec<_>, Vec<_>) = SECTIONS
        .iter()
        .filter(|section| section.contexts.contains(&view.context()))
        .partition(is_general);
    let has_signs = view.tab() == Tab::Tour && room(screen).width >= 3 * HELP_COLUMN;
    [keys_of(&own), keys_of(&general[..1]), has_signs.then(signs)].into_iter().flatten().collect()
}

/// The keys of this view come first.
fn all_keys(view: &dyn View) -> Vec<Vec<PageRow>> {
    let is_of_a_dialog = |section: &&Section| {
        use Context::{ChoosingLines, Menu, Page, Picker, Prompt, Question, SlideList};
        matches!(
            section.contexts,
            [ChoosingLines | Menu | Page | Picker | Prompt | Question | SlideList]
        )
    };
    let mut sections: Vec<_> = SECTIONS.iter().filter(|it| !is_of_a_dialog(it)).collect();
    sections.sort_by_key(|section| !section.contexts.contains(&view.context()));
    let mut blocks: Vec<_> = sections.into_iter().filter_map(|it| keys_of(&[it])).collect();
    blocks.insert(if view.tab() == Tab::Tour { 0 } else { blocks.len() }, signs());
    blocks
}

/// Each block goes to the shortest column.
fn in_columns(blocks: Vec<Vec<PageRow>>, room: Window) -> Vec<Vec<PageRow>> {
    let mut columns = vec![Vec::new(); (room.width / HELP_COLUMN).max(1).into()];
    for block in blocks {
        let Some(column) = columns.iter_mut().min_by_key(|column| column.len()) else { break };
        column.extend((!column.is_empty()).then_some(PageRow::Blank));
        column.extend(block);
    }
    columns.retain(|column| !column.is_empty());
    columns
}
