//! The pages that take the board's place: help, details and the picker.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size as Window};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use super::footer::field_line;
use super::text::{self, Lines, paragraph, plain, shortened, strong, styled};
use super::theme::{Ink, Theme};
use crate::app::App;
use crate::app::dialog::{Dialog, Page};
use crate::app::pages::{HELP_COLUMN, Row};
use crate::app::picker::{Choice, Picker};

/// Returns whether there was a page to draw.
pub fn draw_page(app: &App, theme: Theme, buffer: &mut Buffer) -> bool {
    match &app.dialog {
        Some(Dialog::Reading { page, scroll }) => reading(app, *page, *scroll, theme, buffer),
        Some(Dialog::Picker(picker)) => picking(app, picker, theme, buffer),
        _ => return false,
    }
    true
}

/// Draws a box in the middle of the stage, and returns the room inside it.
fn boxed(
    app: &App,
    inside: Window,
    [title, footnote]: [&str; 2],
    theme: Theme,
    buffer: &mut Buffer,
) -> Rect {
    let stage = app.screen.stage();
    let (width, height) =
        ((inside.width + 4).min(stage.width), (inside.height + 2).min(stage.height));
    let area = Rect::new(
        stage.x + (stage.width - width) / 2,
        (stage.height - height).div_ceil(2),
        width,
        height,
    );
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.accent())
        .title(styled(format!(" {title} "), theme.badge(Ink::Path)))
        .title_bottom(Line::from(footnote).right_aligned())
        .render(area, buffer);
    area.inner(Margin::new(2, 1))
}

fn reading(app: &App, page: Page, scroll: usize, theme: Theme, buffer: &mut Buffer) {
    let (columns, room) = (app.page(page), app.page_room());
    let length = columns.iter().map(Vec::len).max().unwrap_or(0);
    let hidden = length.saturating_sub(room.height.into());
    let (scroll, height) = (scroll.min(hidden), (length - hidden) as u16);
    let title = if page == Page::Help { "♞ Keys" } else { "Details" };
    let footnote = if scroll < hidden { " more below " } else { "" };
    let area = boxed(app, Window::new(room.width, height), [title, footnote], theme, buffer);
    let line = |row: &Row| match row {
        Row::Blank => Line::default(),
        Row::Heading(heading) => styled(heading, theme.accent().bold()).into(),
        Row::Text(words) => plain(words).into(),
        Row::Key { label, help } => Line::from_iter([strong(&format!("{label:8}")), plain(*help)]),
    };
    for (column, x) in columns.iter().zip((0..area.width).step_by(HELP_COLUMN.into())) {
        let lines: Lines = column.iter().skip(scroll).take(height.into()).map(line).collect();
        text::write(&lines, Rect { x: area.x + x, width: area.width - x, ..area }, buffer);
    }
}

fn picking(app: &App, picker: &Picker, theme: Theme, buffer: &mut Buffer) {
    let room = app.page_room();
    let inside = Window::new(room.width.min(74), room.height.min(34));
    let (mut list, mut selected_row, mut group) = (Lines::new(), 0, "");
    let (folder, _) = picker.folder_and_name();
    let choices = picker.choices();
    // A folder may hold thousands of files, and only those near the selection can be seen.
    let near = picker.selected.saturating_sub(inside.height.into())
        ..picker.selected + usize::from(inside.height);
    for (at, &choice) in choices.iter().enumerate().take(near.end).skip(near.start) {
        let (heading, about) = match choice {
            Choice::Exhibit(exhibit) => ("Gallery", exhibit.about),
            Choice::Offer(offer) => ("Workshop", offer.about),
            Choice::Entry(_) => (if folder.is_empty() { "This folder" } else { folder }, ""),
        };
        if std::mem::replace(&mut group, heading) != heading {
            list.push(
                styled(shortened(heading, inside.width.into()), theme.accent().bold()).into(),
            );
        }
        if at == picker.selected {
            selected_row = list.len();
        }
        list.push(choice_line(choice.name(), about, at == picker.selected, inside.width, theme));
    }
    if let Some(why) = picker.trouble.as_ref().filter(|_| !app.is_kiosk) {
        list.extend(paragraph(why, inside.width, theme.quiet()));
    } else if choices.is_empty() {
        list.extend(paragraph(
            "Nothing has that name. Enter tries it as a path.",
            inside.width,
            theme.quiet(),
        ));
    }
    let rows = usize::from(inside.height).saturating_sub(2);
    let first = (selected_row + 2).min(list.len()).saturating_sub(rows);
    let footnote = if first + rows < list.len() { " more below " } else { "" };
    let area = boxed(app, inside, ["Open a tour", footnote], theme, buffer);
    let example =
        if app.is_kiosk { "type part of a name" } else { "type part of a name, or a path" };
    let mut lines =
        vec![field_line("Find", &picker.field, example, theme, area.width), Line::default()];
    lines.extend(list.into_iter().skip(first));
    text::write(&lines, area, buffer);
}

fn choice_line(
    name: &str,
    about: &str,
    is_selected: bool,
    width: u16,
    theme: Theme,
) -> Line<'static> {
    const NAME_COLUMN: usize = 22;
    let width = usize::from(width) - 2;
    let (pointer, main, aside) = if is_selected {
        ('›', theme.badge(Ink::Gold), theme.inked(Ink::Black, Ink::Gold))
    } else {
        (' ', Style::new(), theme.quiet())
    };
    let name = styled(format!("{pointer} {:NAME_COLUMN$}", shortened(name, width)), main);
    let rest = (width + 2).saturating_sub(name.width());
    let about = if about.len() <= rest { about } else { "" };
    Line::from_iter([name, styled(format!("{about:rest$}"), aside)])
}
