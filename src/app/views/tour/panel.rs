//! The panel of the Tour view.

use ratatui::style::Style;
use ratatui::text::Line;

use super::state::{Mode, TourView};
use super::{counts_panel, faults_panel};
use crate::app::geometry::Viewport;
use crate::app::keys::Context;
use crate::app::model::document::{Analysis, Hint, Proposal, Verdict};
use crate::app::style::text::{TextLines, paragraph, plain, sentence, shortened, strong, styled};
use crate::app::style::theme::Ink;
use crate::app::views::details::Details;
use crate::app::views::panel::{PanelContents, Priority};
use crate::app::views::view::View;
use crate::board::{Coords, Message, Square, message};
use crate::tour::{Mark, Step};
use crate::words::{counted, wrapped};

/// The ways to get a tour, each with its key.
const OFFERS: [(&str, &str); 4] = [
    ("o", "  Open a file or the gallery"),
    ("i", "  Type one in from a book"),
    ("E", "  Play one by hand"),
    ("t", "  Make one from the cursor"),
];

pub fn fill(panel: &mut PanelContents, view: &TourView, viewport: &Viewport) -> TextLines {
    let mut foot = panel.cursor_heading(view.camera.cursor, viewport);
    // Even its name may give the verdict away.
    if view.hides_answer {
        panel.show_hidden_answer();
        return foot;
    }
    if view.context() == Context::NoTour {
        panel.banner("No tour yet", Ink::Highlight);
        for (key, offer) in OFFERS {
            panel.add(Priority::Essential, vec![Line::from(vec![strong(key), plain(offer)])]);
        }
        return foot;
    }
    // Someone debugging a solver thinks of squares as array indices.
    let (cursor, analysis) = (view.camera.cursor, view.analysis());
    if let Some(name) = foot.last_mut().filter(|_| {
        analysis.found().is_some() && !analysis.tour().is_valid() && panel.coords == Coords::Names
    }) {
        name.push_span(panel.quiet(format!(
            "  row {}, col {}",
            viewport.row(cursor),
            cursor.file()
        )));
    }
    foot.extend(panel.say(&panel.spell(about_cursor(view))));
    heading(panel, view);
    match &view.mode {
        Mode::Previewing { proposal, shows_original: false, .. } => mended(panel, proposal),
        &Mode::Playing(hint) if analysis.verdict() != Verdict::Valid => playing(panel, view, hint),
        Mode::Watching if view.document.is_waiting() => {
            panel.banner("Waiting for a tour", Ink::Highlight);
            panel.add(
                Priority::Essential,
                panel.say("The file is empty. A tour shows here as soon as it is written there."),
            );
            return foot;
        }
        Mode::Watching | Mode::Typing(_) | Mode::Playing(_) | Mode::Previewing { .. } => {
            verdict(panel, analysis);
        }
    }
    counts_panel::fill(panel, view);
    let (squares, tour) = (analysis.tour().board().free_count(), analysis.tour());
    let last_number = tour.number(Step::new(squares.saturating_sub(1)));
    panel.explain_visited(viewport, squares.max(tour.step_count()), last_number as usize);
    let list_at = panel.part_count();
    if matches!(view.mode, Mode::Watching) && analysis.tour().step_count() > 0 {
        context(panel, view);
        progress(panel, view);
    } else if matches!(view.mode, Mode::Typing(_)) && analysis.verdict() == Verdict::Unfinished {
        panel.begin(Priority::Low, panel.dim("Type each square's number, and then Space."));
    }
    let room = panel.height.saturating_sub(panel.rows(Priority::Medium) + foot.len() + 2);
    let room = if panel.is_tall() { room.saturating_sub(10).max(8) } else { room };
    let list = faults_panel::list(panel, view, room);
    panel.insert(list_at, Priority::Essential, list);
    foot
}

fn heading(panel: &mut PanelContents, view: &TourView) {
    let (document, tour) = (&view.document, view.analysis().tour());
    let name = shortened(&document.name, panel.width.into());
    panel.begin(Priority::Essential, vec![strong(&name).into()]);
    let comma = if view.is_unsaved() { ", " } else { "" };
    let mut about = vec![
        panel.quiet(format!("{}{}, ", tour.size(), tour.board().piece().suffix())),
        panel.quiet(counted(tour.board().free_count(), "square") + comma),
    ];
    about.extend(view.is_unsaved().then(|| panel.quiet("unsaved")));
    panel.add(Priority::Essential, panel.flow(about));
    if document.is_stale && !document.is_waiting() {
        panel.add(Priority::Essential, vec![strong("! The file has changed on disk").into()]);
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
        panel.add(Priority::Essential, panel.flow(place));
    }
}

fn verdict(panel: &mut PanelContents, analysis: &Analysis) {
    let remarks: Vec<_> = analysis.remarks.iter().map(|it| panel.spell(it.clone())).collect();
    let tour = analysis.tour();
    if analysis.verdict() == Verdict::Unfinished {
        panel.banner("Unfinished", Ink::Highlight);
        visited(panel, analysis);
        return remarks.iter().for_each(|cause| panel.add(Priority::Medium, panel.say(cause)));
    }
    if tour.is_valid() {
        panel.banner(
            if tour.is_closed() { "✓ Valid closed tour" } else { "✓ Valid open tour" },
            Ink::Route,
        );
        if !remarks.is_empty() {
            panel.add(Priority::Medium, panel.say(&sentence(&remarks.join(", "))));
        }
        return;
    }
    match analysis.tally.as_slice() {
        [only] if only.len() + 15 <= panel.width.into() => {
            panel.banner(&format!("✗ Not valid: {only}"), Ink::Fault);
        }
        tally => {
            panel.banner("✗ Not valid", Ink::Fault);
            let last = tally.len().saturating_sub(1);
            let kinds = tally.iter().enumerate();
            let kinds = kinds
                .map(|(at, kind)| strong(&format!("{kind}{}", if at < last { ", " } else { "" })));
            panel.add(Priority::Medium, panel.flow(kinds));
        }
    }
    for (at, cause) in remarks.iter().enumerate() {
        panel.add(
            if at == 0 { Priority::Medium } else { Priority::Low },
            panel.say(&sentence(cause)),
        );
    }
}

/// The LeetCode answer, and the tour's history or how its file was read.
fn context(panel: &mut PanelContents, view: &TourView) {
    let analysis = view.analysis();
    if let Some(leetcode) = analysis.leetcode().filter(|_| !panel.is_in_lesson) {
        panel.begin(
            Priority::Essential,
            panel.flow([plain("LeetCode 2596: "), strong(&leetcode.answer())]),
        );
        let priority = if analysis.tour().is_valid() { Priority::Medium } else { Priority::Low };
        panel.add(priority, panel.dim(&sentence(&panel.spell(leetcode.reason()))));
    }
    if let Some(gallery_tour) = view.document.gallery_tour {
        panel.begin(Priority::Low, panel.dim(gallery_tour.history));
    } else if let Some(found) = analysis.found() {
        let reading = sentence(found.reading());
        let clauses =
            reading.split_inclusive(", ").flat_map(|clause| wrapped(clause, panel.width.into()));
        let clauses: Vec<_> = clauses.map(|clause| panel.quiet(format!(" {clause}"))).collect();
        panel.begin(Priority::Low, panel.flow(clauses));
        found.notes().iter().for_each(|note| panel.add(Priority::Low, panel.say(&sentence(note))));
    }
}

fn progress(panel: &mut PanelContents, view: &TourView) {
    let (analysis, step) = (view.analysis(), view.playback.step());
    let (tour, last) = (analysis.tour(), analysis.last_step());
    let place = format!("{} of {}", tour.number(Step::new(step)), tour.number(Step::new(last)));
    let state = match (view.playback.is_playing(), view.is_at_end()) {
        (true, _) => panel.speed_label(&view.playback),
        (false, true) if tour.is_closed() => panel.quiet("  and home"),
        (false, true) => panel.quiet("  the end"),
        (false, false) => panel.quiet("  paused"),
    };
    panel.begin(Priority::Essential, panel.flow([plain("Step "), strong(&place), state]));
    let cells = usize::from(panel.width);
    let faults_before = |cell: usize| {
        (cell * (last + 1) / cells).checked_sub(1).map_or(0, |at| analysis.faults_by(at))
    };
    let ends_badly = analysis.faults_by(last) < analysis.faults().len();
    let is_faulty = |cell: usize| {
        faults_before(cell + 1) > faults_before(cell) || (ends_badly && cell + 1 == cells)
    };
    panel.add(
        Priority::Essential,
        vec![panel.gauge((step + 1) as f64 / (last + 1) as f64, is_faulty)],
    );
}

fn visited(panel: &mut PanelContents, analysis: &Analysis) {
    let (visited, free) = (analysis.tour().visited_count(), analysis.tour().board().free_count());
    panel.begin(
        Priority::Essential,
        panel.flow([strong(&format!("{visited} of {free}")), plain(" squares visited")]),
    );
    panel.add(Priority::Low, vec![panel.gauge(visited as f64 / free.max(1) as f64, |_| false)]);
}

fn playing(panel: &mut PanelContents, view: &TourView, hint: Option<Hint>) {
    let (analysis, tour) = (view.analysis(), view.analysis().tour());
    panel.banner("Playing by hand", Ink::Highlight);
    visited(panel, analysis);
    let warn = |words: String| paragraph(&words, panel.width, Style::new().bold());
    let (priority, advice) = match (view.knight(), analysis.cut_off.squares.as_slice()) {
        (None, _) => (Priority::Essential, panel.say("Choose where to start, and press Enter.")),
        _ if tour.visited_count() == tour.board().free_count() => {
            (Priority::Essential, panel.say("Every square is visited, but not without fault."))
        }
        (Some(knight), _) if analysis.onward(knight).next().is_none() => {
            (Priority::Essential, warn("! A dead end: no legal jump is left.".to_owned()))
        }
        (_, [only]) => (Priority::Essential, warn(format!("! {} is cut off.", panel.spell(*only)))),
        (_, [first, ..]) => {
            let others = counted(analysis.cut_off.count - 1, "other square");
            (
                Priority::Essential,
                warn(format!("! {} and {others} are cut off.", panel.spell(*first))),
            )
        }
        (_, []) if view.shows_ways => (Priority::Low, TextLines::new()),
        (_, []) => (
            Priority::Low,
            panel.dim("Each legal square shows its onward moves. The fewest is usually best."),
        ),
    };
    panel.begin(priority, advice);
    if let Some(Hint { square, rejected }) = hint {
        panel.begin(
            Priority::Essential,
            vec![Line::from_iter([
                plain("Hint: jump to "),
                strong(&panel.spell(square)),
                plain("."),
            ])],
        );
        if let Some((rejected, is_certain)) = rejected {
            let why = if is_certain {
                "no tour goes on from there"
            } else {
                "no way to finish was found from there"
            };
            panel.add(
                Priority::Essential,
                panel.say(&format!("{} has fewer onward moves, but {why}.", panel.spell(rejected))),
            );
        }
    }
}

fn mended(panel: &mut PanelContents, proposal: &Proposal) {
    panel.banner("✓ Mended, if you accept", Ink::Highlight);
    for (at, change) in proposal.summary.iter().enumerate() {
        let lines = panel.say(&sentence(&panel.spell(change.clone())));
        if at == 0 {
            panel.begin(Priority::Essential, lines);
        } else {
            panel.add(Priority::Medium, lines);
        }
    }
    if !proposal.new_jumps.is_empty() {
        panel.begin(Priority::Low, panel.dim("The new jumps are picked out in blue."));
    }
}

fn about_cursor(view: &TourView) -> Message {
    let (cursor, analysis) = (view.camera.cursor, view.analysis());
    let tour = analysis.tour();
    let Some(step) = tour.step_at(cursor) else {
        return match (&view.mode, analysis.mark(cursor)) {
            _ if !tour.board().is_free(cursor) => "A hole.".into(),
            (Mode::Playing(_), _) => about_jump(analysis, view.knight(), cursor),
            (_, Some(Mark::Impossible)) => "Bears an impossible number.".into(),
            (_, None) => "No number yet.".into(),
            _ => "Never visited.".into(),
        };
    };
    let number = tour.number(step);
    if tour.square_at(step) != Some(cursor) {
        return format!("Step {number}, a second time.").into();
    }
    if analysis.mark(cursor) == Some(Mark::Revisited) {
        return format!("Step {number}, and visited again.").into();
    }
    match (step.previous().and_then(|step| tour.square_at(step)), tour.square_at(step.next())) {
        (Some(from), Some(to)) => {
            message![format!("Step {number}: from "), from, ", on to ", to, "."]
        }
        (Some(from), None) => message![format!("Step {number}: from "), from, "."],
        (None, Some(to)) => message![format!("Step {number}: on to "), to, "."],
        (None, None) => format!("Step {number}.").into(),
    }
}

fn about_jump(analysis: &Analysis, knight: Option<Square>, to: Square) -> Message {
    let board = analysis.tour().board();
    let exits = counted(analysis.onward(to).count(), "onward move");
    match knight {
        Some(from) if board.is_jump(to, from) => format!("Legal, with {exits}.").into(),
        Some(from) => {
            message![format!("Not {}'s move from ", board.piece().with_article()), from, "."]
        }
        None => format!("Free, with {exits}.").into(),
    }
}

/// On a larger board, counting the crossings would hold up the keys.
const MAX_MEASURED_SQUARES: usize = 10_000;

/// Fills the details page.
pub fn details(page: &mut Details, view: &TourView) {
    let (analysis, tour) = (view.analysis(), view.analysis().tour());
    page.heading("This tour");
    page.text(&view.document.name);
    let (visited, free) = (tour.visited_count(), counted(tour.board().free_count(), "square"));
    page.text(&format!("{}, visiting {visited} of {free}.", page.size));
    if let Some(gallery_tour) = view.document.gallery_tour {
        page.text(gallery_tour.history);
    } else if let Some(found) = analysis.found() {
        page.text(&format!("Read as: {}.", found.reading()));
        found.notes().iter().for_each(|note| page.text(note));
    }
    if let Some(leetcode) = analysis.leetcode() {
        page.text(&format!(
            "LeetCode 2596: {} ({}).",
            leetcode.answer(),
            page.spell(leetcode.reason())
        ));
    }
    if page.size.area() > MAX_MEASURED_SQUARES {
        page.text("knights check --stats counts its crossings and turns.");
    } else if let Some(crossings) = tour.crossings() {
        let (crossings, turns) = (counted(crossings, "crossing"), counted(tour.turns(), "turn"));
        page.text(&format!("Its line has {crossings} and {turns}."));
    }
    analysis.remarks.iter().for_each(|remark| page.text(&page.spell(remark.clone())));
    if !analysis.faults().is_empty() {
        page.section("Faults", analysis.tally.join(", "));
    }
    let locate = |fault| analysis.found()?.locate(fault);
    page.faults(analysis.faults().iter().map(|&fault| (tour.fault_message(fault), locate(fault))));
}
