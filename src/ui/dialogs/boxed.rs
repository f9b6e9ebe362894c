//! The dialogs that take the board's place: help, details, the picker and the blocks of a
//! refused file.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size as Window};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::{
    Block, BorderType, List, ListState, Padding, Paragraph, StatefulWidget, Widget,
};

use super::list::row;
use crate::app::App;
use crate::app::dialogs::chooser::LineChooser;
use crate::app::dialogs::field::Field;
use crate::app::dialogs::pages::{self, HELP_COLUMN};
use crate::app::dialogs::picker::{Picker, PickerItem};
use crate::app::keys::Page;
use crate::app::style::text::{TextLines, paragraph, plain, shortened, strong, styled};
use crate::app::style::theme::Theme;
use crate::app::views::details::PageRow;
use crate::ui::field::TextField;

/// Draws a box in the middle of an area, and returns the room inside it.
fn boxed(
    title: &str,
    has_more: bool,
    inside: Window,
    theme: Theme,
    area: Rect,
    buffer: &mut Buffer,
) -> Rect {
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.quiet())
        .padding(Padding::horizontal(1))
        .title(styled(format!(" {title} "), Style::new().fg(Color::Reset).bold()))
        .title_bottom(Line::from(if has_more { " more below " } else { "" }).right_aligned());
    let area =
        area.centered(Constraint::Length(inside.width + 4), Constraint::Length(inside.height + 2));
    let inner = block.inner(area);
    block.render(area, buffer);
    inner
}

pub struct PageDialog<'a> {
    pub app: &'a App,
    pub page: Page,
    pub scroll: usize,
    pub theme: Theme,
}

impl Widget for PageDialog<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { app, page, theme, .. } = self;
        let (columns, room) =
            (pages::columns(page, app.view(), app.coords, app.screen), pages::room(app.screen));
        let length = columns.iter().map(Vec::len).max().unwrap_or(0);
        let hidden = length.saturating_sub(room.height.into());
        let (scroll, height) = (self.scroll.min(hidden), length - hidden);
        let title = if page == Page::Details { "Details" } else { "Keys" };
        let area = boxed(
            title,
            scroll < hidden,
            Window::new(room.width, height as u16),
            theme,
            area,
            buffer,
        );
        let line = |row: &PageRow| match row {
            PageRow::Blank => Line::default(),
            PageRow::Heading(heading) => styled(heading, theme.accent()).into(),
            PageRow::Text(words) => plain(words).into(),
            PageRow::Key { label, help } => {
                Line::from_iter([strong(&format!("{label:8}")), plain(*help)])
            }
        };
        for (column, x) in columns.iter().zip((0..area.width).step_by(HELP_COLUMN.into())) {
            let lines: TextLines = column.iter().skip(scroll).take(height).map(line).collect();
            Paragraph::new(lines)
                .render(Rect { x: area.x + x, width: area.width - x, ..area }, buffer);
        }
    }
}

/// A list under a field that narrows it.
pub struct SearchDialog<'a> {
    title: &'static str,
    field: &'a Field,
    example: &'static str,
    inside: Window,
    lines: TextLines,
    selected_line: usize,
    theme: Theme,
}

impl<'a> SearchDialog<'a> {
    pub fn lines(app: &App, chooser: &'a LineChooser, theme: Theme) -> Self {
        const NAME_COLUMN: usize = 24;
        let room = pages::room(app.screen);
        let width = room.width.min(74);
        let mut lines = paragraph(&chooser.file.reason, width, Style::new());
        lines.extend([
            Line::default(),
            styled("These can be read alone", Style::new().bold()).into(),
        ]);
        let (selected_line, rows) =
            (lines.len() + chooser.selected, lines.len() + chooser.file.blocks.len());
        for (at, (block, about)) in chooser.matches().into_iter().enumerate() {
            let is_selected = at == chooser.selected;
            lines.push(choice_line(
                &block.to_string(),
                about,
                NAME_COLUMN,
                is_selected,
                width,
                theme,
            ));
        }
        Self {
            title: "Choose the lines to open",
            field: &chooser.field,
            example: "type a line number, or a word",
            inside: Window::new(width, (rows + 2).min(room.height.into()) as u16),
            lines,
            selected_line,
            theme,
        }
    }

    pub fn picker(app: &App, picker: &'a Picker, theme: Theme) -> Self {
        const NAME_COLUMN: usize = 22;
        let room = pages::room(app.screen);
        let inside = Window::new(room.width.min(74), room.height.min(34));
        let (mut lines, mut selected_line, mut group) = (TextLines::new(), 0, "");
        let ((folder, _), choices) = (picker.folder_and_name(), picker.choices());
        // A folder may hold thousands of files, and only those near the selection can be seen.
        let near = picker.selected.saturating_sub(inside.height.into())
            ..picker.selected + usize::from(inside.height);
        for (at, &choice) in choices.iter().enumerate().take(near.end).skip(near.start) {
            let age;
            let (heading, about) = match choice {
                PickerItem::Recovery(file) => {
                    age = file.about();
                    ("Kept for you", age.as_str())
                }
                PickerItem::GalleryTour(gallery_tour) => ("Gallery", gallery_tour.about),
                PickerItem::Lesson(lesson) => ("Lessons", lesson.about),
                PickerItem::Activity(activity) => ("Your turn", activity.about),
                PickerItem::Entry(_) => {
                    (if folder.is_empty() { "This folder" } else { folder }, "")
                }
            };
            if std::mem::replace(&mut group, heading) != heading {
                lines.push(
                    styled(shortened(heading, inside.width.into()), Style::new().bold()).into(),
                );
            }
            if at == picker.selected {
                selected_line = lines.len();
            }
            lines.push(choice_line(
                choice.name(),
                about,
                NAME_COLUMN,
                at == picker.selected,
                inside.width,
                theme,
            ));
        }
        if let Some(why) = picker.error.as_ref().filter(|_| !app.is_kiosk) {
            lines.extend(paragraph(why, inside.width, theme.quiet()));
        } else if choices.is_empty() {
            lines.extend(paragraph(
                "Nothing has that name. Enter tries it as a path.",
                inside.width,
                theme.quiet(),
            ));
        }
        let example =
            if app.is_kiosk { "type part of a name" } else { "type part of a name, or a path" };
        Self {
            title: "Open a tour or a lesson",
            field: &picker.field,
            example,
            inside,
            lines,
            selected_line,
            theme,
        }
    }
}

impl Widget for SearchDialog<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { title, field, example, inside, lines, selected_line, theme } = self;
        let has_more =
            lines.len() > usize::from(inside.height.saturating_sub(2)).max(selected_line + 2);
        let area = boxed(title, has_more, inside, theme, area, buffer);
        let [top, rest] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).spacing(1).areas(area);
        TextField { label: "Find", field, example, theme }.render(top, buffer);
        let mut state = ListState::default().with_selected(Some(selected_line));
        StatefulWidget::render(List::new(lines).scroll_padding(1), rest, buffer, &mut state);
    }
}

/// A remark that does not fit is left out.
fn choice_line(
    name: &str,
    about: &str,
    column: usize,
    is_selected: bool,
    width: u16,
    theme: Theme,
) -> Line<'static> {
    let name = shortened(name, usize::from(width).saturating_sub(2));
    let line = row(&name, column + 2, about, is_selected, theme);
    if line.width() <= width.into() { line } else { row(&name, 0, "", is_selected, theme) }
}
