//! The list of a tour's faults, as many as fit, around the current one.

use ratatui::style::Style;
use ratatui::text::Line;

use super::state::TourView;
use crate::app::style::text::{TextLines, styled};

use crate::app::views::panel::PanelContents;
use crate::tour::Mark;
use crate::words::wrapped;

/// At least one fault is listed, however little the room.
pub fn list(panel: &PanelContents, view: &TourView, room: usize) -> TextLines {
    let count = view.analysis().faults().len();
    let current = view.highlighted_fault_index().min(count.saturating_sub(1));
    let entries = |first: usize| (first..count).map(move |index| entry(panel, view, index));
    let fitting = |first: usize, room: usize| {
        let mut rows = 0;
        entries(first)
            .take_while(|entry| {
                rows += entry.len();
                rows <= room
            })
            .count()
    };
    if fitting(0, room) == count {
        return entries(0).flatten().collect();
    }
    let room = room.saturating_sub(1);
    // The list begins as early as still shows the current fault.
    let earliest = current.saturating_sub(room);
    let first = (earliest..current).find(|&first| current < first + fitting(first, room));
    let first = first.unwrap_or(current);
    let shown = fitting(first, room).max(1);
    let mut lines: TextLines = entries(first).take(shown).flatten().collect();
    if shown < count {
        lines.extend(panel.dim(&format!("{} more; n visits each", count - shown)));
    }
    lines
}

fn entry(panel: &PanelContents, view: &TourView, index: usize) -> TextLines {
    let fault = view.analysis().faults()[index];
    let parts = view.analysis().tour().fault_parts(fault);
    let [what, squares, why] =
        [parts.subject, parts.place, parts.problem].map(|part| panel.spell(part));
    let is_current = view.highlighted_fault_index() == index;
    let style = if is_current { Style::new() } else { panel.theme.quiet() };
    let (sign, subject) =
        if is_current { (panel.theme.fault(), style.bold()) } else { (style, style) };
    let mut spans =
        vec![styled(format!("{} ", Mark::of(fault).sign()), sign), styled(what, subject)];
    spans.extend((!squares.is_empty()).then(|| styled(format!("  {squares}"), style)));
    let mut lines = panel.flow(spans);
    let problem = |text: &str| styled(format!("  {text}"), style);
    let width = usize::from(panel.width);
    match lines.last_mut() {
        Some(line) if line.width() + 2 + why.len() <= width => {
            line.push_span(problem(&why));
        }
        // Its squares say enough of any but the current fault.
        _ if !is_current && !squares.is_empty() => {}
        _ => lines.extend(wrapped(&why, width - 2).iter().map(|text| Line::from(problem(text)))),
    }
    let place = view
        .analysis()
        .found()
        .filter(|_| is_current && panel.is_tall())
        .and_then(|found| found.locate(fault));
    lines.extend(
        place.map(|at| Line::from(problem(&format!("line {}, column {}", at.line, at.column)))),
    );
    lines
}
