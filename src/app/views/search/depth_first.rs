//! The panel for backtracking and Warnsdorff's rule.

use ratatui::text::Line;

use super::state::SearchView;
use crate::app::geometry::Viewport;
use crate::app::model::search::SearchTotal;
use crate::app::style::text::{TextLines, plain, strong};
use crate::app::style::theme::Ink;
use crate::app::views::panel::{PanelContents, Priority};
use crate::tour::backtrack::{Backtracker, Rule, State};
use crate::words::{counted, grouped};

pub fn fill(
    panel: &mut PanelContents,
    view: &SearchView,
    search: &Backtracker,
    viewport: &Viewport,
) -> TextLines {
    let board = search.board();
    panel.begin(Priority::Essential, vec![strong(&search.rule()).into()]);
    panel.add(
        Priority::Medium,
        panel.dim(&format!("From {} on {}", panel.spell(search.start()), board.name())),
    );
    let mut foot = panel.cursor_heading(view.camera.cursor, viewport);
    if view.hides_answer {
        panel.show_hidden_answer();
        return foot;
    }
    let width = usize::from(panel.width.min(30)) - 12;
    let row = |name: &str, figure: String| {
        Line::from_iter([plain(format!("{name:12}")), strong(&format!("{figure:>width$}"))])
    };
    let visited = format!("{} of {}", search.path().len(), board.free_count());
    let rows = vec![
        row("Tried", grouped(search.tried())),
        row("Taken back", grouped(search.taken_back())),
        row("Squares", visited),
    ];
    panel.begin(Priority::Essential, rows);
    if let Some(other_total) = view.other_total {
        panel.begin(Priority::Essential, panel.flow(comparison(other_total)));
    }
    match search.state() {
        State::Found => panel.banner("✓ Found a tour", Ink::Route),
        State::Exhausted => {
            panel.banner(
                &format!("No tour starts on {}", panel.spell(search.start())),
                Ink::Highlight,
            );
        }
        State::Advancing | State::Stuck => view.show_speed(panel),
    }
    if view.shows_counts {
        let words = "Each square shows how often a jump to it was taken back.";
        panel.add(Priority::Medium, panel.say(words));
        let label = |band: u8| ["few", "", "", "", "", "most"][usize::from(band)].to_owned();
        panel.add(Priority::Low, panel.legend(Ink::Heat, label));
    } else {
        if view.is_readable() {
            panel.add(Priority::Medium, panel.say(&reason(panel, search)));
        }
        panel.explain_visited(viewport, board.free_count(), board.free_count());
    }
    let retreats = search.retreats_from(view.camera.cursor);
    if let Some(line) = foot.last_mut().filter(|_| retreats > 0 && view.shows_counts) {
        line.push_span(panel.quiet(format!("  {}", counted(grouped(retreats), "time"))));
    }
    foot
}

fn comparison(
    SearchTotal { rule, tried, state, .. }: SearchTotal,
) -> Vec<ratatui::text::Span<'static>> {
    let (verb, rest) = match state {
        State::Found | State::Exhausted => ("tried", ""),
        State::Advancing | State::Stuck => ("had tried", ", unfinished"),
    };
    vec![plain(format!("{rule} {verb} ")), strong(&grouped(tried)), plain(rest)]
}

/// Why the search does what it does next.
fn reason(panel: &PanelContents, search: &Backtracker) -> String {
    let (top, here) = (search.top(), panel.spell(search.top().square));
    let left: Vec<_> = search.candidates(top).skip(top.failed()).collect();
    let Some(next) = search.next_square() else {
        let has_failed = search.state() == State::Exhausted;
        return if has_failed { "Every way has been tried." } else { "" }.to_owned();
    };
    let (fewest, next) = (search.onward_moves(next), panel.spell(next));
    let failed = top.failed().checked_sub(1).and_then(|last| search.candidates(top).nth(last));
    let lead =
        failed.map(|square| format!("{} led nowhere. ", panel.spell(square))).unwrap_or_default();
    let why = match (&left[..], search.rule()) {
        ([], _) if failed.is_none() => {
            format!("Stuck: no free square is a move from {here}. Back to {next}.")
        }
        ([], _) => format!("Nothing is left to try from {here}. Back to {next}."),
        ([_], _) => format!("On to {next}, the only square left to try."),
        (_, Rule::Backtracking) => {
            format!("On to {next}, the first of {} to try, going anticlockwise.", left.len())
        }
        ([_, second, ..], Rule::Warnsdorff) => {
            let tie = (search.onward_moves(*second) == fewest)
                .then(|| format!(" It ties with {}, but comes first.", panel.spell(*second)));
            format!(
                "On to {next}, with the fewest onward moves: {fewest}.{}",
                tie.unwrap_or_default()
            )
        }
    };
    lead + &why
}
