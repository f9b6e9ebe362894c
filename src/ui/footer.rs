//! The two lines under the board: what is being said or asked, and the keys that apply now.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::field::TextField;
use crate::app::dialogs::dialog::{Dialog, Intent, Prompt, Question, Unsaved};
use crate::app::dialogs::field::Field;
use crate::app::keys::{self, Binding, CameraCommand, Command, Context, KeyHint, PromptKind};
use crate::app::model::file::file_name;
use crate::app::model::presentation::Presentation;
use crate::app::style::text::{self, TextLines, paragraph, strong, styled};
use crate::app::style::theme::{Ink, Theme};
use crate::app::views::view::Tab;
use crate::app::{App, Key, Notice};
use crate::words::{abridged, counted, printable, wrapped};

/// It takes the foot of the area that it is given. A long message grows upward, beside the board.
#[derive(Clone, Copy)]
pub struct Footer<'a> {
    pub app: &'a App,
    pub theme: Theme,
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Self { app, theme }, main_area) = (self, self.app.screen.main_area());
        let mut lines = status(app, theme, main_area.width);
        let prompt = match &app.dialog {
            Some(Dialog::Prompt(prompt)) => Some(prompt_line(app, prompt, theme, main_area.width)),
            _ => None,
        };
        let [_, line, keys] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)])
                .areas(Rect { x: main_area.x, width: main_area.width, ..area });
        let bottom = line.y + u16::from(prompt.is_none());
        let (layout, mut place) = (app.viewport().layout, line);
        if lines.len() > usize::from(bottom.saturating_sub(layout.frame.bottom())) {
            let free = if layout.panel.x > layout.frame.x {
                layout.panel.y
            } else {
                layout.frame.bottom()
            };
            (place.x, place.width) = (layout.panel.x, layout.panel.width);
            lines = status(app, theme, place.width);
            // A blank line parts it from what is left of the panel.
            lines.insert(0, Line::default());
            lines.truncate(bottom.saturating_sub(free).into());
        }
        (place.y, place.height) = (bottom.saturating_sub(lines.len() as u16), lines.len() as u16);
        Clear.render(place, buffer);
        Paragraph::new(lines).render(place, buffer);
        prompt.render(line, buffer);
        match app.presentation.as_ref().filter(|shown| shown.is_demo) {
            Some(shown) => {
                let pause = if shown.is_paused { " goes on" } else { " pauses" };
                Line::from_iter([
                    strong("Space"),
                    styled(format!("{pause}. Any other key takes over."), theme.quiet()),
                ])
            }
            None => hints(app, theme, main_area.width),
        }
        .render(keys, buffer);
    }
}

fn status(app: &App, theme: Theme, width: u16) -> TextLines {
    let bar = |words: &str, ground: Ink| {
        let lines = wrapped(words, usize::from(width) - 2);
        let centred = |line: String| {
            styled(format!("{line:^0$}", usize::from(width)), theme.badge(ground)).into()
        };
        lines.into_iter().map(centred).collect()
    };
    let trouble = |why: &str| paragraph(&format!("! {why}"), width, Style::new().bold());
    match (&app.dialog, app.seconds_left, &app.notice, app.tasks.most_important()) {
        (_, Some(seconds), ..) => {
            let wait = counted(seconds, "second");
            bar(
                &format!("Still there? Press a key, or this kiosk leaves in {wait}."),
                Ink::Highlight,
            )
        }
        (Some(Dialog::Prompt(_)), _, Some(Notice::Error(why)), _) => trouble(why),
        (Some(Dialog::Prompt(_)), ..) => Vec::new(),
        (Some(Dialog::Question(question)), ..) => bar(&question_text(question), Ink::Highlight),
        (_, _, Some(Notice::Error(why)), _) => trouble(why),
        (_, _, _, Some(pending)) => {
            let label = text::shortened(&pending.label, usize::from(width).saturating_sub(20));
            let percent =
                if pending.percent > 0 { format!(" {}%", pending.percent) } else { String::new() };
            let doing = styled(format!("{label}…{percent}  "), theme.accent().bold());
            vec![Line::from_iter([doing, strong("Esc"), styled(" cancels", theme.quiet())])]
        }
        (_, _, Some(Notice::Info(message)), _) => paragraph(message, width, theme.accent().bold()),
        _ => match app.views.shown_tour() {
            Some(tour) if app.context() == Context::Typing => {
                let (label, field) = (
                    format!("Number on {}", tour.camera.cursor),
                    Field::holding(tour.entry().to_owned()),
                );
                vec![TextField { label: &label, field: &field, example: "", theme }.line(width)]
            }
            _ => {
                app.presentation.iter().map(|shown| place_in_lesson(shown, theme, width)).collect()
            }
        },
    }
}

fn place_in_lesson(shown: &Presentation, theme: Theme, width: u16) -> Line<'static> {
    let pause = if shown.is_paused { ", paused" } else { "" };
    let place = format!("Slide {} of {}{pause}  ", shown.index + 1, shown.count());
    let title =
        text::shortened(&shown.lesson.title, usize::from(width).saturating_sub(place.len()));
    Line::from_iter([styled(place, theme.accent().bold()), styled(title, theme.quiet())])
}

fn question_text(question: &Question) -> String {
    match question {
        Question::Replace(conflict) => {
            let state =
                if conflict.has_changed { "has changed since it was read" } else { "exists" };
            let loss = conflict.loss.as_ref().map(|loss| format!(" That would lose {loss}."));
            let name = file_name(&conflict.save.path);
            format!("{name} {state}. Replace it?{}", loss.unwrap_or_default())
        }
        Question::Discard(unsaved, intent) => {
            let (what, discard) = match unsaved {
                Unsaved::Tour => ("Your tour is unsaved.", "Discard it?"),
                Unsaved::Blocks => ("Your blocked squares are unsaved.", "Discard them?"),
                Unsaved::Both => ("Your tour and blocked squares are unsaved.", "Discard them?"),
                Unsaved::Puzzle => ("Your puzzle is unfinished.", "Discard it?"),
            };
            format!("{what} {}", if let Intent::Quit = intent { "Quit anyway?" } else { discard })
        }
    }
}

fn prompt_line(app: &App, prompt: &Prompt, theme: Theme, width: u16) -> Line<'static> {
    let suggestion = printable(&prompt.suggestion.to_string_lossy());
    let (label, example) = match (prompt.kind, app.view().tab()) {
        (PromptKind::PathNumber, _) => {
            let count =
                app.views.paths.solved().map(|solved| abridged(solved.solution.paths.count()));
            ("Go to path", count.map(|count| format!("1 to {count}")).unwrap_or_default())
        }
        (PromptKind::TourNumber, _) => {
            let numbered = app.views.tour.as_ref().and_then(|tour| tour.numbered());
            (
                "Go to tour",
                numbered
                    .map(|shown| format!("1 to {}", abridged(shown.all.count())))
                    .unwrap_or_default(),
            )
        }
        (PromptKind::StepNumber, _) => ("Go to step", String::new()),
        (PromptKind::Square, _) => (
            "Go to square",
            format!("a1 to {}, ROW,COL, or two for a path", app.view().board().size().top_right()),
        ),
        (PromptKind::Jumps, _) => ("Jump to", "one square or many, such as d4 b3 a1".to_owned()),
        (PromptKind::PuzzleNumber, _) => ("Go to puzzle", format!("today's is {}", app.today)),
        (PromptKind::LessonName, _) if app.presentation.is_some() => {
            ("Add it to a copy of this lesson, named", suggestion)
        }
        (PromptKind::LessonName, _) => {
            ("Add it to the lesson", format!("{suggestion}  (a new file, or a lesson's)"))
        }
        (PromptKind::Size, Tab::Tour) => ("Empty board of size", "such as 12 or 8x5".to_owned()),
        (PromptKind::Size, _) => ("Board size", "such as 12 or 8x5".to_owned()),
        (PromptKind::Piece, _) => {
            ("Piece", "knight, camel, zebra, giraffe, antelope, or M,N".to_owned())
        }
        (PromptKind::MapName, _) => ("Save the map as", suggestion),
        (PromptKind::FileName, Tab::Paths) => ("Save as", format!("{suggestion}  (or .png .map)")),
        (PromptKind::FileName, Tab::Tour) => {
            let endings = [".txt", ".json", ".csv", ".moves", ".svg", ".png"];
            let mut others = endings.into_iter().filter(|ending| !suggestion.ends_with(ending));
            ("Save as", format!("{suggestion}  (or {})", others.join(" ")))
        }
        (PromptKind::FileName, _) => ("Save as", format!("{suggestion}  (or .png)")),
    };
    TextField { label, field: &prompt.field, example: &example, theme }.line(width)
}

/// The best-ranked hints that fit on one line: the arrows first, and then in the table's order.
fn hints(app: &App, theme: Theme, width: u16) -> Line<'static> {
    /// More than this looks cluttered, however wide the window.
    const MAX_HINTS: usize = 11;
    let hinted = |binding: &'static Binding| {
        Some((binding, *binding.hints.iter().find(|hint| app.holds(hint.when))?))
    };
    let mut shown: Vec<(&Binding, KeyHint)> =
        app.contexts().flat_map(keys::bindings).filter_map(hinted).collect();
    // A lesson may have taken the key, and a hidden answer leaves little to do.
    let applies = |(key, command): (Key, Command)| {
        app.command(key) == Some(command) && !(app.view().hides_answer() && command.needs_answer())
    };
    shown.retain(|(binding, hint)| !hint.word.is_empty() && applies(binding.keys[0]));
    shown.sort_by_key(|(binding, _)| {
        !matches!(binding.keys[0].1, Command::Camera(CameraCommand::Move(_)))
    });
    let gap = if width > 120 { "    " } else { "  " };
    let length = |shown: &[(&Binding, KeyHint)]| -> usize {
        shown
            .iter()
            .map(|(binding, hint)| binding.label.len() + 1 + hint.word.len() + gap.len())
            .sum()
    };
    while (shown.len() > MAX_HINTS || length(&shown) > usize::from(width) + gap.len())
        && let Some(least) = (0..shown.len()).max_by_key(|&at| shown[at].1.rank)
    {
        shown.remove(least);
    }
    let spans = |(binding, hint): (&Binding, KeyHint)| -> [Span<'static>; 2] {
        [strong(binding.label), styled(format!(" {}{gap}", hint.word), theme.quiet())]
    };
    shown.into_iter().flat_map(spans).collect()
}
