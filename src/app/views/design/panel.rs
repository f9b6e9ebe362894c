//! The panel of the Design view: what is asked for, the figure, and a chart of its course.

use itertools::Itertools;
use ratatui::text::Line;

use super::state::DesignView;
use crate::app::geometry::Viewport;
use crate::app::style::text::{TextLines, plain, strong, styled};
use crate::app::views::panel::{PanelContents, Priority};
use crate::tour::{Objective, Symmetry};

const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn fill(panel: &mut PanelContents, view: &DesignView, viewport: &Viewport) -> TextLines {
    let (tour, objective) = (&view.tour, view.requirements.objective);
    let title = match objective {
        Some(Objective::FewestCrossings) => "Fewest crossings",
        Some(Objective::MostCrossings) => "Most crossings",
        Some(Objective::FewestTurns) => "Fewest turns",
        None => "A designed tour",
    };
    let symmetry = view.requirements.symmetry.map(|symmetry| match symmetry {
        Symmetry::HalfTurn => "half-turn symmetry",
        Symmetry::QuarterTurn => "quarter-turn symmetry",
    });
    let shape = match tour.start().zip(tour.end()) {
        Some((start, end)) if view.requirements.ends.is_some() || !tour.is_closed() => {
            let [start, end] = [start, end].map(|square| panel.spell(square));
            format!("{start} to {end}")
        }
        _ => "closed".to_owned(),
    };
    let name = tour.board().name();
    let about = [name.as_str(), &shape].into_iter().chain(symmetry);
    panel.begin(Priority::Essential, vec![strong(title).into()]);
    panel.add(Priority::Medium, panel.dim(&about.format(", ").to_string()));
    if let (Some(objective), [first, ..], [.., last]) =
        (objective, &view.figures[..], &view.figures[..])
    {
        let words = objective.describe(*last);
        let (figure, rest) = words.split_once(' ').unwrap_or_default();
        let rest = if view.is_over() { rest } else { rest.split(',').next().unwrap_or(rest) };
        panel.begin(Priority::Essential, panel.flow([strong(figure), plain(format!(" {rest}"))]));
        panel.add(Priority::Low, panel.dim(&format!("It began with {first}.")));
        panel.begin(Priority::Decoration, chart(panel, &view.figures));
    }
    if view.is_searching {
        let done = f64::from(view.found.lock().percent) / 100.0;
        panel.begin(Priority::Low, panel.dim("Searching"));
        panel.add(Priority::Low, vec![panel.gauge(done, |_| false)]);
    } else if view.is_over() {
        let words = "The menu adds a symmetry, an end or another aim to this design.";
        panel.begin(Priority::Low, panel.dim(words));
    }
    if !viewport.framing().1.is_near() {
        panel.begin(
            Priority::Medium,
            panel.dim("Jumps of one slope have one colour. z zooms in to the line."),
        );
    }
    panel.cursor_heading(view.camera.cursor, viewport)
}

/// A bar for each figure, or for evenly chosen ones if they are more than the panel's columns.
fn chart(panel: &PanelContents, figures: &[u64]) -> TextLines {
    let (rows, columns) = (if panel.is_tall() { 8 } else { 4 }, usize::from(panel.width.min(40)));
    let columns = columns.min(figures.len());
    let highest = figures.iter().copied().max().unwrap_or(1).max(1);
    let eighths = |column: usize| {
        let figure = figures[column * (figures.len() - 1) / (columns - 1).max(1)];
        (figure * rows * 8).div_ceil(highest)
    };
    let row = |row: u64| {
        let bar = |column| BARS[eighths(column).saturating_sub(row * 8).min(8) as usize];
        Line::from(styled((0..columns).map(bar).collect::<String>(), panel.theme.accent()))
    };
    (0..rows).rev().filter(|_| panel.theme.unicode).map(row).collect()
}
