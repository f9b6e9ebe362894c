//! The panel of the Solver view.

use itertools::Itertools;

use super::state::SolverView;
use crate::app::geometry::Viewport;
use crate::app::model::file::file_name;
use crate::app::model::solver_run::SolverRun;
use crate::app::style::text::{TextLines, paragraph, plain, sentence, shortened, strong, styled};
use crate::app::style::theme::Ink;
use crate::app::views::details::{Details, MAX_SQUARES};
use crate::app::views::panel::{PanelContents, Priority};
use crate::solver::Attempt;
use crate::words::{abridged, counted};

/// The details page has the others.
const MAX_FAULTS: usize = 3;

pub fn fill(panel: &mut PanelContents, view: &SolverView, viewport: &Viewport) -> TextLines {
    let run = &view.run;
    heading(panel, run);
    let count = run.report.attempts.len();
    let mut place = match (view.attempt(), &run.coverage) {
        (Some(attempt), _) => vec![
            plain("Path "),
            strong(&format!("{} of {count}", view.index + 1)),
            panel.quiet(format!("  line {}", attempt.walk.line())),
        ],
        (None, coverage) => {
            let all = coverage.as_ref().map(|coverage| abridged(coverage.absent_count()));
            vec![
                plain("Missed "),
                strong(&format!("{} of {}", view.index + 1 - count, all.unwrap_or_default())),
            ]
        }
    };
    place.extend(view.playback.is_playing().then(|| panel.speed_label(&view.playback)));
    match view.attempt() {
        Some(attempt) if run.report.is_valid(attempt) => {
            panel.banner("✓ Legal and shortest", Ink::Route);
        }
        Some(attempt) => panel.banner(
            &format!(
                "✗ {}",
                sentence(&panel.spell(run.report.verdict(attempt))).trim_end_matches('.')
            ),
            Ink::Fault,
        ),
        None => panel.banner("The solver missed this one", Ink::Highlight),
    }
    panel.add(Priority::Essential, panel.flow(place));
    panel.add(
        Priority::Medium,
        panel.squares(view.steps.len(), view.playback.step(), |at| view.steps[at]),
    );
    if let Some(attempt) = view.attempt() {
        faults(panel, view, attempt);
    }
    let (cursor, mut foot) =
        (view.camera.cursor, panel.cursor_heading(view.camera.cursor, viewport));
    let like = &run.report.attempts[0].walk;
    if let Some(line) = foot.last_mut().filter(|_| like.has_own_notation()) {
        line.push_span(panel.quiet(format!("  {} in the file", like.spell(cursor))));
    }
    foot
}

fn heading(panel: &mut PanelContents, run: &SolverRun) {
    let name =
        if run.origin.is_some() { file_name(&run.file.path) } else { "standard input".to_owned() };
    panel.begin(Priority::Essential, vec![strong(&shortened(&name, panel.width.into())).into()]);
    let (report, [from, to]) = (&run.report, run.ends.map(|end| panel.spell(end)));
    let all = format!(
        "{} on {}{}",
        counted(report.attempts.len(), "path"),
        report.board.size(),
        report.board.piece().suffix()
    );
    let verdict = match run.invalid_count() {
        0 => panel.quiet("  all valid"),
        count => styled(format!("  {count} not valid"), panel.theme.fault()),
    };
    panel.add(Priority::Essential, panel.flow([plain(all), verdict]));
    if let Some(coverage) = &run.coverage {
        let share = format!("{} of {}", coverage.found, abridged(&coverage.expected));
        let mut words =
            vec![strong(&share), plain(" shortest,"), plain(format!(" {from} to {to}"))];
        // A solver that prints one path does not claim to have them all.
        if report.attempts.len() > 1 && !coverage.absent.is_empty() {
            let missed = format!("  {} missed", abridged(coverage.absent_count()));
            words.push(styled(missed, panel.theme.accent().bold()));
        }
        words.extend(
            (coverage.repeated > 0)
                .then(|| panel.quiet(format!("  {}", counted(coverage.repeated, "repeat")))),
        );
        panel.add(Priority::Essential, panel.flow(words));
    }
}

fn faults(panel: &mut PanelContents, view: &SolverView, attempt: &Attempt) {
    let passed = attempt.faults.iter().filter(|fault| fault.step() < view.playback.step()).count();
    let first = passed.min(attempt.faults.len().saturating_sub(MAX_FAULTS));
    for (&fault, priority) in
        attempt.faults[first..].iter().zip([Priority::Essential, Priority::Medium, Priority::Low])
    {
        let text = sentence(&panel.spell(attempt.describe(fault, &view.steps)));
        panel.begin(priority, paragraph(&text, panel.width, panel.theme.text(Ink::Fault)));
    }
    if let Some(path) = view.run.report.shorter(attempt) {
        let moves = counted(path.squares().len() - 1, "move");
        panel.begin(Priority::Medium, panel.say(&format!("The thin line is a way of {moves}.")));
    }
}

/// Fills the details page.
pub fn details(page: &mut Details, view: &SolverView) {
    let report = &view.run.report;
    let squares = view.steps.iter().flatten().take(MAX_SQUARES).map(|&at| page.spell(at)).join(" ");
    page.section(&page.spell(view.verdict()), squares);
    if let Some(attempt) = view.attempt() {
        page.faults(attempt.faults.iter().map(|&fault| {
            (attempt.describe(fault, &view.steps), Some(attempt.walk.position(fault.step())))
        }));
        if let Some(path) = report.shorter(attempt) {
            page.section(
                "A shorter way",
                path.squares().iter().map(|&at| page.spell(at)).join(" "),
            );
        }
    }
    report.notes.iter().for_each(|note| page.text(note));
}
