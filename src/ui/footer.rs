//! The two lines under the board: what is being said or asked, and the keys that apply now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::text::{self, Lines, paragraph, plain, strong, styled};
use super::theme::{Ink, Theme};
use crate::app::dialog::{Dialog, Loss, Prompt, Question, Wanted};
use crate::app::field::Field;
use crate::app::files::file_name;
use crate::app::keys::{self, Binding, Cue, Hint};
use crate::app::{App, Notice};
use crate::words::{abridged, printable, wrapped};

pub fn draw(app: &App, theme: Theme, buffer: &mut Buffer) {
    let (stage, window) = (app.screen.stage(), buffer.area);
    let mut lines = status(app, theme, stage.width);
    // A long message grows upward, over the foot of the board.
    lines.truncate(usize::from(window.height / 2));
    lines.push(if app.demo.is_some() {
        styled("Any key takes over.", theme.quiet()).into()
    } else {
        hints(app, theme, stage.width)
    });
    let height = lines.len() as u16;
    let area = Rect::new(0, window.height - height, window.width, height);
    Clear.render(area, buffer);
    text::write(&lines, Rect { x: stage.x, width: stage.width, ..area }, buffer);
}

fn status(app: &App, theme: Theme, width: u16) -> Lines {
    let bar = |words: &str, ground: Ink| {
        let lines = wrapped(words, usize::from(width) - 2);
        let centred = |line: String| {
            styled(format!("{line:^0$}", usize::from(width)), theme.badge(ground)).into()
        };
        lines.into_iter().map(centred).collect()
    };
    match (&app.dialog, &app.demo, &app.notice, app.work.foremost()) {
        (Some(Dialog::Prompt(prompt)), ..) => ask(app, prompt, theme, width),
        (Some(Dialog::Question(question)), ..) => bar(&put(app, question), Ink::Gold),
        (_, Some(demo), ..) => bar(demo.caption, Ink::Path),
        (_, _, Some(Notice::Trouble(why)), _) => {
            paragraph(&format!("! {why}"), width, Style::new().bold())
        }
        (_, _, _, Some(pending)) => {
            let label = text::shortened(&pending.label, usize::from(width).saturating_sub(20));
            let percent =
                if pending.percent > 0 { format!(" {}%", pending.percent) } else { String::new() };
            let doing = styled(format!("{label}…{percent}  "), theme.accent().bold());
            vec![Line::from_iter([doing, strong("Esc"), styled(" cancels", theme.quiet())])]
        }
        (_, _, Some(Notice::Calm(news)), _) => paragraph(news, width, theme.accent().bold()),
        _ => Vec::new(),
    }
}

fn put(app: &App, question: &Question) -> String {
    match question {
        Question::Replace(save) => {
            let name = file_name(&save.path);
            match app.origin().filter(|origin| origin.path == save.path) {
                Some(origin) if origin.tours > 1 => {
                    format!("{name} holds {} tours. Replace them all with this one?", origin.tours)
                }
                Some(_) if app.holds(Cue::Stale) => {
                    format!("{name} has changed since it was read. Replace it?")
                }
                _ => format!("{name} exists. Replace it?"),
            }
        }
        Question::Discard(Loss::Quit) => "Your tour is unsaved. Quit anyway?".to_owned(),
        Question::Discard(Loss::PlayFromHere) => {
            "Your tour is unsaved. Discard its later steps?".to_owned()
        }
        Question::Discard(_) => "Your tour is unsaved. Discard it?".to_owned(),
    }
}

fn ask(app: &App, prompt: &Prompt, theme: Theme, width: u16) -> Lines {
    let (question, example) = match &prompt.asks {
        Wanted::PathNumber => {
            let count = app.paths.solved().map(|solved| abridged(solved.solution.paths.count()));
            ("Go to path", count.map(|count| format!("1 to {count}")).unwrap_or_default())
        }
        Wanted::StepNumber => ("Go to step", String::new()),
        Wanted::Square => {
            ("Go to square", format!("a1 to {}, or FILE:RANK", app.board().size().top_right()))
        }
        Wanted::Size if app.tour_shown().is_some() => {
            ("Empty board of size", "such as 12 or 8x5".to_owned())
        }
        Wanted::Size => ("Board size", "such as 12 or 8x5".to_owned()),
        Wanted::FileName { suggestion } => {
            let others =
                if app.tour_shown().is_some() { "  (or .txt .json .csv .moves .svg)" } else { "" };
            ("Save as", format!("{}{others}", printable(&suggestion.to_string_lossy())))
        }
    };
    vec![field_line(question, &prompt.field, &example, theme, width)]
}

/// A question, the typed answer with its caret, and an example until there is an answer.
pub fn field_line(
    question: &str,
    field: &Field,
    example: &str,
    theme: Theme,
    width: u16,
) -> Line<'static> {
    let (before, after) = field.halves();
    let room = usize::from(width).saturating_sub(question.len() + 3);
    let mut rest = after.chars();
    let caret = styled(rest.next().unwrap_or(' '), Style::new().reversed());
    let example =
        if field.text().is_empty() { text::shortened(example, room) } else { String::new() };
    let question = styled(format!("{question}: "), theme.accent().bold());
    Line::from_iter([
        question,
        plain(text::tail(before, room)),
        caret,
        plain(rest.as_str()),
        styled(example, theme.quiet()),
    ])
}

/// The most wanted hints that fit on one line, in the table's order but for the arrows.
fn hints(app: &App, theme: Theme, width: u16) -> Line<'static> {
    /// More than this is no longer a calm line, however wide the window.
    const MOST: usize = 11;
    let hinted = |binding: &'static Binding| {
        Some((binding, *binding.hints.iter().find(|hint| app.holds(hint.cue))?))
    };
    let mut shown: Vec<(&Binding, Hint)> = keys::bindings(app.place()).filter_map(hinted).collect();
    shown.retain(|(binding, _)| !(app.is_kiosk && binding.label == "s"));
    shown.sort_by_key(|(binding, _)| binding.label != "arrows");
    let gap = if width > 120 { "    " } else { "  " };
    let length = |shown: &[(&Binding, Hint)]| -> usize {
        shown
            .iter()
            .map(|(binding, hint)| binding.label.len() + 1 + hint.word.len() + gap.len())
            .sum()
    };
    while (shown.len() > MOST || length(&shown) > usize::from(width) + gap.len())
        && let Some(least) = (0..shown.len()).max_by_key(|&at| shown[at].1.rank)
    {
        shown.remove(least);
    }
    let spans = |(binding, hint): (&Binding, Hint)| -> [Span<'static>; 2] {
        [strong(binding.label), styled(format!(" {}{gap}", hint.word), theme.quiet())]
    };
    shown.into_iter().flat_map(spans).collect()
}
