//! The list of a lesson's slides, and its prompts, in the panel.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use unicode_truncate::UnicodeTruncateStr;

use super::list::{PanelList, row};
use crate::app::App;
use crate::app::dialogs::lesson::{LessonPrompt, Purpose, SlideList};
use crate::app::effects::task::TaskSlot;
use crate::app::model::file::file_name;
use crate::app::style::text::{TextLines, paragraph, shortened, strong, styled};
use crate::app::style::theme::Theme;
use crate::ui::field::wrapped_field;
use crate::words::printable;

pub fn list(app: &App, list: SlideList, theme: Theme, width: u16) -> PanelList {
    let mut panel = PanelList {
        heading: strong("Slides").into(),
        rows: Vec::new(),
        selected: list.selected,
        about: String::new(),
        theme,
    };
    let Some(shown) = &app.presentation else { return panel };
    let (lesson, selected, width) =
        (&shown.lesson, list.selected.min(shown.count()), usize::from(width));
    let file = match &shown.origin {
        _ if app.tasks.is_running(TaskSlot::LessonChange) => "saving…".to_owned(),
        Some(origin) => shortened(&file_name(&origin.path), width.saturating_sub(8)),
        None => String::new(),
    };
    panel.heading.push_span(styled(format!("  {file}"), theme.quiet()));
    let room = width.saturating_sub(4);
    let title = or(&lesson.title, "(no title)");
    panel.rows.push(row(&beginning(title, room), 0, "", selected == 0, theme));
    let digits = shown.count().to_string().len();
    for (number, slide) in (1..).zip(&lesson.slides) {
        let name = format!("{number:digits$} {}", or(&slide.caption, "(no caption)"));
        let mark = if number == shown.index + 1 { "♞" } else { "" };
        let line = row(&beginning(&name, room), room + 3, mark, number == selected, theme);
        panel.rows.push(line);
    }
    panel.selected = selected;
    panel.about = match selected.checked_sub(1).map(|at| &lesson.slides[at]) {
        Some(slide) if slide.asks => format!("A question: {}", slide.caption),
        Some(slide) => slide.caption.clone(),
        None => "The lesson's title. e rewords it, and i adds a slide before the first.".to_owned(),
    };
    panel
}

fn or<'a>(text: &'a str, otherwise: &'a str) -> &'a str {
    if text.is_empty() { otherwise } else { text }
}

fn beginning(text: &str, width: usize) -> String {
    match text.unicode_truncate(width) {
        (all, _) if all == text => all.to_owned(),
        _ => format!("{}…", text.unicode_truncate(width.saturating_sub(1)).0.trim_end()),
    }
}

pub fn prompt(app: &App, prompt: &LessonPrompt, theme: Theme, area: Rect) -> Paragraph<'static> {
    let new_slide = "The slide shows the board as it is. For a question, hide the answer first.";
    let name = |path: &std::path::Path| printable(&path.to_string_lossy());
    let (label, example, about) = match &prompt.purpose {
        Purpose::Append => ("Caption".to_owned(), "what it says".to_owned(), new_slide),
        Purpose::Insert(at) => {
            (format!("Caption of a new slide {}", at + 1), String::new(), new_slide)
        }
        Purpose::Reword(at) => (format!("Caption of slide {}", at + 1), String::new(), ""),
        Purpose::Title => ("Title of the lesson".to_owned(), String::new(), ""),
        Purpose::CopyName(_, path) => {
            ("Save your copy as".to_owned(), name(path), "This lesson has no file of its own yet.")
        }
        Purpose::HandoutName(_, path) => {
            ("Save the handout as".to_owned(), name(path), "Open it in a browser to print it.")
        }
        Purpose::Overwrite(request) => {
            let question = format!("{} exists. Replace it?", file_name(&request.path));
            return Paragraph::new(paragraph(&question, area.width, Style::new().bold()));
        }
    };
    let note = match prompt.warning(app.screen.window) {
        Some(warning) => paragraph(&warning, area.width, Style::new().bold()),
        None => paragraph(about, area.width, theme.quiet()),
    };
    let room = usize::from(area.height).saturating_sub(note.len() + 3).max(1);
    let mut lines: TextLines =
        vec![styled(label + ":", theme.accent().bold()).into(), Line::default()];
    let mut text = wrapped_field(&prompt.field, area.width.into(), room);
    if prompt.field.text().is_empty() {
        let example = shortened(&example, usize::from(area.width).saturating_sub(1));
        text[0].push_span(styled(example, theme.quiet()));
    }
    lines.extend(text.into_iter().chain([Line::default()]).chain(note));
    Paragraph::new(lines)
}
