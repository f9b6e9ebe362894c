//! The panel of the Paths view.

use itertools::Itertools;
use ratatui::text::Line;

use super::state::{PathsView, Solving};
use crate::app::geometry::Viewport;
use crate::app::model::problem::{NumberedPath, Solved};
use crate::app::style::text::{TextLines, paragraph, plain, strong};
use crate::app::style::theme::Ink;
use crate::app::views::details::{Details, MAX_SQUARES};
use crate::app::views::panel::{PanelContents, Priority};
use crate::paths::{BigUint, SquareFacts};
use crate::scene::{Overlay, Shading};
use crate::words::{abridged, counted};

pub fn fill(panel: &mut PanelContents, view: &PathsView, viewport: &Viewport) -> TextLines {
    let problem = &view.problem;
    let [from, to] = [problem.from, problem.to].map(|end| panel.spell(end));
    let mut title = vec![strong(&from), plain(" to "), strong(&to)];
    title.push(panel.quiet(format!("  on {}", problem.board.size())));
    title.extend(
        Some(problem.board.piece().suffix())
            .filter(|piece| !piece.is_empty())
            .map(|piece| panel.quiet(piece)),
    );
    if problem.board.blocked_count() > 0 {
        title.push(panel.quiet(format!("  {} blocked", problem.board.blocked_count())));
    }
    panel.begin(Priority::Essential, panel.flow(title));
    if view.hides_answer {
        panel.show_hidden_answer();
        return panel.cursor_heading(view.camera.cursor, viewport);
    }
    match &view.answer {
        Solving::Counting => panel.add(Priority::Essential, panel.dim("Counting…")),
        Solving::Stopped => panel.add(
            Priority::Essential,
            panel.say("Not counted. Enter chooses squares, and b another board."),
        ),
        Solving::Ready(Solved { shown: Some(shown), solution }) => {
            answer(panel, view, shown, solution.paths.count());
        }
        Solving::Ready(Solved { shown: None, .. }) => {
            panel.begin(Priority::Essential, vec![strong("No path").into()]);
            let words = format!("{to} cannot be reached from {from}.");
            panel.add(Priority::Essential, panel.say(&words));
        }
    }
    if view.is_choosing {
        let prompt = paragraph(
            "Now move to the target, and press Enter.",
            panel.width,
            panel.theme.accent().bold(),
        );
        panel.begin(Priority::Medium, prompt);
    }
    let is_near = viewport.framing().1.is_near();
    match view.overlay {
        Some(overlay) => explain(panel, view, overlay, panel.theme.has_colour() || !is_near),
        None if view.route().len() > 2 && panel.theme.has_dots() => {
            let marks = if is_near { "Dots mark" } else { "The tint marks" };
            panel.begin(
                Priority::Decoration,
                panel.dim(&format!("{marks} the squares that other paths use.")),
            );
        }
        None => {}
    }
    if view.overlay.is_none() && !view.is_choosing && !panel.is_in_lesson {
        panel.begin(
            Priority::Low,
            panel.dim("Press : for the gallery, play, blocking, puzzles and lessons."),
        );
    }
    let mut foot = panel.cursor_heading(view.camera.cursor, viewport);
    foot.extend(about_cursor(panel, view));
    foot
}

fn answer(panel: &mut PanelContents, view: &PathsView, shown: &NumberedPath, count: &BigUint) {
    if let Some(wave) = view.wave() {
        let reach = format!("within {}", counted(wave, "move"));
        return panel.begin(Priority::Essential, panel.flow([plain("Squares "), strong(&reach)]));
    }

    let (digits, moves) = (count.to_string(), view.route().len() - 1);
    let short = abridged(&digits);
    let noun = if digits == "1" { " shortest path" } else { " shortest paths" };
    let words = [strong(&counted(moves, "move")), plain(", "), strong(&short), plain(noun)];
    panel.add(Priority::Essential, panel.flow(words));
    if short != digits {
        panel.add(Priority::Low, panel.dim(&format!("{} digits; d shows them all", digits.len())));
    }
    let mut place =
        vec![plain("Path "), strong(&abridged(&shown.number)), strong(&format!(" of {short}"))];
    place.extend(view.playback.is_playing().then(|| panel.speed_label(&view.playback)));
    panel.begin(Priority::Essential, panel.flow(place));
    let thousandths = u32::try_from(&shown.number * 1000_u32 / count).unwrap_or(0);
    panel.add(Priority::Low, vec![panel.gauge(f64::from(thousandths) / 1000.0, |_| false)]);
    let route = view.route();
    panel.add(
        Priority::Medium,
        panel.squares(route.len(), view.playback.step(), |at| Some(route[at])),
    );
}

fn explain(panel: &mut PanelContents, view: &PathsView, overlay: Overlay, is_shaded: bool) {
    let from = panel.spell(view.problem.from);
    let (name, meaning) = match overlay {
        Overlay::Distance => ("Distance", format!("moves from {from}")),
        Overlay::Ways => ("Ways", format!("shortest, from {from}")),
        Overlay::Through => ("Through", "paths on each square".to_owned()),
    };
    panel.begin(Priority::Medium, panel.flow([strong(name), panel.quiet(format!("  {meaning}"))]));
    // While the numbers spread, the legend would give away how far they go.
    if let Some(shading) = view.shading().filter(|_| is_shaded && view.wave().is_none()) {
        panel.add(Priority::Low, legend(panel, shading));
    }
    let tip = match overlay {
        Overlay::Distance => "Step with . and , to watch the distances spread.",
        Overlay::Ways if view.wave().is_some() => {
            "The newest stand out. Each is the sum of those a move before."
        }
        Overlay::Ways => "Faint ones lead elsewhere. Step with . and , to watch them add up.",
        Overlay::Through => "Ways to a square, times ways on from it to the target.",
    };
    panel.begin(Priority::Decoration, panel.dim(tip));
}

/// Each band is labelled with the least value that it stands for.
fn legend(panel: &PanelContents, shading: &Shading) -> TextLines {
    panel.legend(Ink::Heat, |band| {
        let level = u32::from(band) * shading.band_width;
        match shading.overlay {
            Overlay::Distance => (level + 1).to_string(),
            _ if level < 14 => (1_u32 << level).to_string(),
            _ => format!("1e{}", (f64::from(level) * std::f64::consts::LOG10_2).round()),
        }
    })
}

fn about_cursor(panel: &PanelContents, view: &PathsView) -> TextLines {
    let (cursor, problem) = (view.camera.cursor, &view.problem);
    if !problem.board.is_free(cursor) {
        return panel.say("Blocked. x frees it.");
    }
    let Some((facts, solved)) = view.facts.as_ref().zip(view.solved()) else {
        let role = [(problem.from, "The start. "), (problem.to, "The target. ")]
            .into_iter()
            .find(|role| role.0 == cursor);
        let state =
            if matches!(view.answer, Solving::Stopped) { "Not counted." } else { "Counting…" };
        return vec![
            Line::from(role.map_or("A free square.", |role| role.1)),
            panel.quiet(state).into(),
        ];
    };
    let Some(distance) = facts.distance else {
        return panel.say(&format!("Cannot be reached from {}.", panel.spell(problem.from)));
    };
    if view.wave().is_some_and(|wave| wave < distance) {
        return panel.say("Not reached yet.");
    }
    let mut lines = if cursor == problem.from {
        let has_sums = view.overlay == Some(Overlay::Ways) && problem.to != problem.from;
        let tip = format!("The start. Move to {} to see its sum.", panel.spell(problem.to));
        panel.say(if has_sums && view.wave().is_none() && solved.shown.is_some() {
            &tip
        } else {
            "The start."
        })
    } else {
        let ways = counted(abridged(&facts.ways), "way");
        panel.say(&format!(
            "{} from {}, by {ways}.",
            counted(distance, "move"),
            panel.spell(problem.from)
        ))
    };
    if view.overlay == Some(Overlay::Ways) && !facts.sources.is_empty() {
        lines.extend(sum(panel, view, facts));
        return lines;
    }
    let count = solved.solution.paths.count();
    let is_summing = view.overlay == Some(Overlay::Ways) && cursor == problem.from;
    if solved.shown.is_none() || view.wave().is_some() || is_summing {
        return lines;
    }
    let all = |verb: &str| match abridged(count).as_str() {
        "1" => format!("The path {verb}s here."),
        "2" => format!("Both paths {verb} here."),
        count => format!("All {count} paths {verb} here."),
    };
    lines.extend(panel.say(&match &facts.through {
        through if *through == BigUint::ZERO => "No shortest path uses it.".to_owned(),
        _ if cursor == problem.to => all("end"),
        _ if cursor == problem.from => all("leave"),
        through if through == count => all("stop"),
        through => format!("On {} of the {}.", abridged(through), counted(abridged(count), "path")),
    }));
    lines
}

/// `h8 is 54 from f7 + 54 from g6`
fn sum(panel: &PanelContents, view: &PathsView, facts: &SquareFacts) -> TextLines {
    let terms = facts.sources.iter().enumerate().map(|(at, source)| {
        let plus = if at == 0 { "" } else { " +" };
        plain(format!("{plus} {} from {}", abridged(&source.ways), panel.spell(source.square)))
    });
    panel.flow([plain(format!("{} is", panel.spell(view.camera.cursor)))].into_iter().chain(terms))
}

/// Fills the details page.
pub fn details(page: &mut Details, view: &PathsView) {
    let [from, to, cursor] =
        [view.problem.from, view.problem.to, view.camera.cursor].map(|square| page.spell(square));
    page.heading(&format!("{from} to {to} on {}", page.size));
    let Some((solved, shown)) = view.solved().zip(view.shown()) else {
        return page.text("There is no path to tell of.");
    };
    let (count, route) = (solved.solution.paths.count().to_string(), view.route());
    let (moves, digits) = (counted(route.len() - 1, "move"), counted(count.len(), "digit"));
    page.text(&format!("{moves}. Shortest paths, {digits}:\n{count}"));
    if let Some(facts) = view.facts.as_ref().filter(|facts| facts.distance.is_some()) {
        page.section(&format!("Shortest ways to {cursor}"), &facts.ways);
        page.section(&format!("Paths through {cursor}"), &facts.through);
    }
    page.section("This path", format!("Number {}", shown.number));
    page.text(&route.iter().take(MAX_SQUARES).map(|&square| page.spell(square)).join(" "));
    page.more(route.len().saturating_sub(MAX_SQUARES), "more square", "knights paths --nth");
}
