//! The panel of the Tour view.

use ratatui::style::Style;
use ratatui::text::Line;

use super::{Need, Panel, faults};
use crate::app::geometry::Viewport;
use crate::app::tour::{Mode, Play, Proposal, Sheet, TourView};
use crate::board::Square;
use crate::tour::{Mark, Step};
use crate::ui::text::{Lines, paragraph, plain, sentence, shortened, strong, styled};
use crate::ui::theme::Ink;
use crate::words::{counted, wrapped};

/// Fills the body of the panel, and returns its foot.
pub fn fill(panel: &mut Panel, view: &TourView, viewport: &Viewport) -> Lines {
    let mut foot = panel.cursor_heading(view.camera.cursor, viewport);
    // Whoever hunts a fault in a solver knows its squares as places in an array.
    let (cursor, sheet) = (view.camera.cursor, view.sheet());
    if let Some(name) =
        foot.last_mut().filter(|_| sheet.found().is_some() && !sheet.tour().is_valid())
    {
        name.push_span(panel.quiet(format!("  [{}][{}]", viewport.row(cursor), cursor.file())));
    }
    foot.extend(panel.say(&about_cursor(view)));
    heading(panel, view);
    match &view.mode {
        Mode::Previewing { proposal, shows_original: false, .. } => mended(panel, proposal),
        Mode::Playing(play) if !view.sheet().tour().is_valid() => playing(panel, view, play),
        _ => verdict(panel, view.sheet()),
    }
    let list_at = panel.parts.len();
    if matches!(view.mode, Mode::Watching) {
        context(panel, view.sheet());
        progress(panel, view);
    }
    let room = panel.height.saturating_sub(panel.rows(Need::Useful) + foot.len() + 2);
    let room = if panel.is_tall() { room.saturating_sub(10).max(8) } else { room };
    let later = panel.parts.split_off(list_at);
    panel.begin(Need::Essential, faults::list(panel, view, room));
    panel.parts.extend(later);
    foot
}

fn heading(panel: &mut Panel, view: &TourView) {
    let (document, tour) = (&view.document, view.sheet().tour());
    let name = shortened(&document.name, panel.width.into());
    panel.begin(Need::Essential, vec![strong(&name).into()]);
    let mut about = vec![
        panel.quiet(format!("{}, ", tour.size())),
        panel.quiet(counted(tour.board().free_count(), "square")),
    ];
    about.extend(document.is_unsaved.then(|| panel.quiet(", unsaved")));
    panel.add(Need::Essential, panel.flow(about));
    if document.is_stale {
        panel.add(Need::Essential, vec![strong("! The file has changed on disk").into()]);
    }
    if document.count() > 1 {
        let mut place = vec![
            plain("Tour "),
            strong(&format!("{} of {}", document.index() + 1, document.count())),
        ];
        place.push(match document.broken_count() {
            0 => panel.quiet("  all valid"),
            broken => styled(format!("  {broken} broken"), panel.theme.fault()),
        });
        panel.add(Need::Essential, panel.flow(place));
    }
}

fn banner(panel: &mut Panel, words: &str, ground: Ink) {
    let width = usize::from(panel.width);
    let bar =
        |line: String| styled(format!(" {line:0$}", width - 1), panel.theme.badge(ground)).into();
    panel.begin(Need::Essential, wrapped(words, width - 1).into_iter().map(bar).collect());
}

fn verdict(panel: &mut Panel, sheet: &Sheet) {
    let tour = sheet.tour();
    // Faults of several kinds have no one figure.
    if panel.is_tall() && sheet.tally.len() <= 1 {
        let (figure, style) = match sheet.faults().len() {
            0 => (tour.step_count(), panel.theme.accent()),
            faults => (faults, panel.theme.fault()),
        };
        panel.figure(&figure.to_string(), style);
    }
    if tour.is_valid() {
        banner(
            panel,
            if tour.is_closed() { "✓ Valid closed tour" } else { "✓ Valid open tour" },
            Ink::Path,
        );
        if !sheet.remarks.is_empty() {
            panel.add(Need::Useful, panel.say(&sentence(&sheet.remarks.join(", "))));
        }
        return;
    }
    match sheet.tally.as_slice() {
        [only] if only.len() + 15 <= panel.width.into() => {
            banner(panel, &format!("✗ Not valid: {only}"), Ink::Fault);
        }
        tally => {
            banner(panel, "✗ Not valid", Ink::Fault);
            let last = tally.len().saturating_sub(1);
            let kinds = tally.iter().enumerate();
            let kinds = kinds
                .map(|(at, kind)| strong(&format!("{kind}{}", if at < last { ", " } else { "" })));
            panel.add(Need::Useful, panel.flow(kinds));
        }
    }
    for (at, cause) in sheet.remarks.iter().enumerate() {
        panel.add(if at == 0 { Need::Useful } else { Need::Aside }, panel.say(&sentence(cause)));
    }
}

/// The LeetCode answer, and how the file was read.
fn context(panel: &mut Panel, sheet: &Sheet) {
    if let Some(leetcode) = sheet.tour().leetcode() {
        panel.begin(
            Need::Essential,
            panel.flow([plain("LeetCode 2596: "), strong(&leetcode.answer())]),
        );
        let need = if sheet.tour().is_valid() { Need::Useful } else { Need::Aside };
        panel.add(need, panel.murmur(&sentence(&leetcode.reason())));
    }
    if let Some(found) = sheet.found() {
        let reading = sentence(found.reading());
        let clauses =
            reading.split_inclusive(", ").flat_map(|clause| wrapped(clause, panel.width.into()));
        let clauses: Vec<_> = clauses.map(|clause| panel.quiet(format!(" {clause}"))).collect();
        panel.begin(Need::Aside, panel.flow(clauses));
        found.notes().iter().for_each(|note| panel.add(Need::Aside, panel.say(&sentence(note))));
    }
}

fn progress(panel: &mut Panel, view: &TourView) {
    let (sheet, step) = (view.sheet(), view.playback.step());
    let (tour, last) = (sheet.tour(), sheet.last_step());
    let place = format!("{} of {}", tour.number(Step::new(step)), tour.number(Step::new(last)));
    let state = match (view.playback.is_playing(), view.is_at_end()) {
        (true, _) => panel.pace(&view.playback),
        (false, true) if tour.is_closed() => panel.quiet("  and home"),
        (false, true) => panel.quiet("  the end"),
        (false, false) => panel.quiet("  paused"),
    };
    panel.begin(Need::Essential, panel.flow([plain("Step "), strong(&place), state]));
    let cells = usize::from(panel.width);
    let faults_before = |cell: usize| {
        (cell * (last + 1) / cells).checked_sub(1).map_or(0, |at| sheet.faults_by(at))
    };
    let ends_badly = sheet.faults_by(last) < sheet.faults().len();
    let is_faulty = |cell: usize| {
        faults_before(cell + 1) > faults_before(cell) || (ends_badly && cell + 1 == cells)
    };
    panel.add(Need::Essential, vec![panel.gauge((step + 1) as f64 / (last + 1) as f64, is_faulty)]);
}

fn playing(panel: &mut Panel, view: &TourView, play: &Play) {
    let (sheet, tour) = (view.sheet(), view.sheet().tour());
    banner(panel, "Playing by hand", Ink::Gold);
    let (visited, free) = (tour.visited_count(), tour.board().free_count());
    panel.begin(
        Need::Essential,
        panel.flow([strong(&format!("{visited} of {free}")), plain(" squares visited")]),
    );
    panel.add(Need::Aside, vec![panel.gauge(visited as f64 / free.max(1) as f64, |_| false)]);
    let warn = |words: String| paragraph(&words, panel.width, Style::new().bold());
    let (need, advice) = match (view.knight(), play.cut_off.squares.as_slice()) {
        (None, _) => (Need::Essential, panel.say("Choose where to start, and press Enter.")),
        _ if visited == free => {
            (Need::Essential, panel.say("Every square is visited, but not without fault."))
        }
        (Some(knight), _) if sheet.onward(knight).next().is_none() => {
            (Need::Essential, warn("! A dead end: no legal jump is left.".to_owned()))
        }
        (_, [only]) => (Need::Essential, warn(format!("! {only} is cut off."))),
        (_, [first, ..]) => {
            let others = counted(play.cut_off.count - 1, "other square");
            (Need::Essential, warn(format!("! {first} and {others} are cut off.")))
        }
        (_, []) => (
            Need::Aside,
            panel.murmur("Each legal square shows its onward moves. The fewest is usually best."),
        ),
    };
    panel.begin(need, advice);
    if let Some(hint) = play.hint {
        panel.begin(
            Need::Essential,
            vec![Line::from_iter([plain("Hint: jump to "), strong(&hint), plain(".")])],
        );
    }
}

fn mended(panel: &mut Panel, proposal: &Proposal) {
    banner(panel, "✓ Mended, if you accept", Ink::Gold);
    for (at, change) in proposal.summary.iter().enumerate() {
        let lines = panel.say(&sentence(change));
        if at == 0 { panel.begin(Need::Essential, lines) } else { panel.add(Need::Useful, lines) }
    }
    if !proposal.new_jumps.is_empty() {
        panel.begin(Need::Aside, panel.murmur("The lines are the new jumps."));
    }
}

fn about_cursor(view: &TourView) -> String {
    let (cursor, sheet) = (view.camera.cursor, view.sheet());
    let tour = sheet.tour();
    let Some(step) = tour.step_at(cursor) else {
        return match (&view.mode, sheet.mark(cursor, 1)) {
            _ if !tour.board().is_free(cursor) => "A hole.".to_owned(),
            (Mode::Playing(_), _) => about_jump(sheet, view.knight(), cursor),
            (_, Some(Mark::Impossible)) => "Bears an impossible number.".to_owned(),
            _ => "Never visited.".to_owned(),
        };
    };
    let number = tour.number(step);
    if tour.square_at(step) != Some(cursor) {
        return format!("Step {number}, a second time.");
    }
    if sheet.mark(cursor, 1) == Some(Mark::Revisited) {
        return format!("Step {number}, and visited again.");
    }
    match (step.previous().and_then(|step| tour.square_at(step)), tour.square_at(step.next())) {
        (Some(from), Some(to)) => format!("Step {number}: from {from}, on to {to}."),
        (Some(from), None) => format!("Step {number}: from {from}."),
        (None, Some(to)) => format!("Step {number}: on to {to}."),
        (None, None) => format!("Step {number}."),
    }
}

fn about_jump(sheet: &Sheet, knight: Option<Square>, to: Square) -> String {
    let exits = counted(sheet.onward(to).count(), "onward move");
    match knight {
        Some(from) if from.is_knight_move_from(to) => format!("Legal, with {exits}."),
        Some(from) => format!("Not a knight's move from {from}."),
        None => format!("Free, with {exits}."),
    }
}
