//! The panel of the Puzzle view.

use super::fewest::FewestGame;
use super::fill::{Correction, FillGame};
use super::state::{Game, PuzzleView};
use crate::app::geometry::Viewport;
use crate::app::style::text::{TextLines, paragraph, plain, sentence, strong};
use crate::app::style::theme::Ink;
use crate::app::views::panel::{PanelContents, Priority};
use crate::puzzle::PuzzleId;
use crate::words::counted;

pub fn fill(panel: &mut PanelContents, view: &PuzzleView, viewport: &Viewport) -> TextLines {
    let PuzzleId { kind, level, number } = view.id;
    panel
        .begin(Priority::Essential, panel.flow([strong(&kind), panel.quiet(format!("  {level}"))]));
    let name = if number == panel.today { "Today's puzzle, number" } else { "Puzzle number" };
    panel.add(Priority::Essential, panel.dim(&format!("{name} {number}")));
    match &view.game {
        Game::Fewest(game) if game.is_solved() => {
            solved(panel, view);
            let count = &game.puzzle.count;
            let which = match count.to_string().as_str() {
                "1" => "This is the only shortest way.".to_owned(),
                _ => format!("This is one of {count} shortest ways."),
            };
            let words = format!("The fewest is {}. {which}", counted(game.moves(), "move"));
            panel.begin(Priority::Medium, panel.say(&words));
        }
        Game::Fewest(game) => fewest(panel, game),
        Game::Fill(game) if game.tour.is_valid() => {
            solved(panel, view);
            panel.begin(Priority::Medium, panel.say("No other tour has the given numbers."));
        }
        Game::Fill(game) => filling(panel, game),
    }
    if view.hints > 0 && !view.game.is_over() {
        panel.begin(Priority::Low, panel.dim(&format!("{} so far.", counted(view.hints, "hint"))));
    }
    panel.cursor_heading(view.camera.cursor, viewport)
}

fn solved(panel: &mut PanelContents, view: &PuzzleView) {
    match view.hints {
        _ if view.has_seen_answer => panel.banner("The answer", Ink::Highlight),
        0 => {
            panel.banner("✓ Solved by hand", Ink::Route);
            panel.add(Priority::Essential, vec![strong("With no hints. Well done!").into()]);
        }
        hints => panel.banner(&format!("✓ Solved, with {}", counted(hints, "hint")), Ink::Route),
    }
}

fn fewest(panel: &mut PanelContents, game: &FewestGame) {
    let (puzzle, moves) = (&game.puzzle, game.moves());
    if game.has_arrived() {
        let (fewest, answer) = (puzzle.moves(), puzzle.answer.squares());
        panel.banner(&format!("Arrived in {}", counted(moves, "move")), Ink::Highlight);
        let words = format!("That is {} more than the fewest, which is {fewest}:", moves - fewest);
        panel.begin(Priority::Essential, panel.say(&words));
        let names = answer.iter().map(|&square| strong(&format!("{} ", panel.spell(square))));
        return panel.add(Priority::Essential, panel.flow(names));
    }
    let task = format!(
        "Take the knight from {} to {} in as few moves as you can.",
        panel.spell(puzzle.from),
        panel.spell(puzzle.to)
    );
    panel.begin(Priority::Essential, panel.say(&task));
    panel.add(Priority::Low, panel.dim("It may jump over a blocked square, but not land on one."));
    panel.begin(
        Priority::Essential,
        panel.flow([strong(&counted(moves, "move")), plain(" so far")]),
    );
}

fn filling(panel: &mut PanelContents, game: &FillGame) {
    let (tour, faults) = (&game.tour, game.faults());
    let task = format!(
        "Put 1 to {} on the board, each a knight's move from the last.",
        tour.size().area()
    );
    panel.begin(Priority::Medium, panel.say(&task));
    panel.add(Priority::Low, panel.dim("There is exactly one way."));
    panel.begin(
        Priority::Essential,
        panel.flow([strong(&counted(game.blank_count(), "square")), plain(" to fill")]),
    );
    if let Some(step) = game.next_step() {
        let words = format!(
            "Enter puts {} on a blank square, or goes on from a number.",
            tour.number(step)
        );
        panel.add(Priority::Low, panel.dim(&words));
    }
    if let Some(Correction { square, wrong }) = game.correction {
        let square = panel.spell(square);
        let words = format!("Your {wrong} on {square} was wrong; the hint has corrected it.");
        panel.begin(Priority::Essential, panel.say(&words));
    }
    if let Some(&fault) = faults.first() {
        let words = format!("✗ {}", sentence(&panel.spell(tour.fault_message(fault))));
        panel.begin(Priority::Essential, paragraph(&words, panel.width, panel.theme.fault()));
    }
}
