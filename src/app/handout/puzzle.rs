//! A puzzle's handout: its rules and a board to write on, and its solution on a second sheet.

use anyhow::Result;
use itertools::Itertools;

use super::page;
use crate::app::model::puzzle::AnyPuzzle;
use crate::board::{Board, Coords, Square};
use crate::progress::Progress;
use crate::puzzle::{FewestMoves, FillTheTour, PuzzleId};
use crate::scene::{Role, Scene, Stroke};
use crate::words::{counted, escape_markup};

const LABEL_SIZE: f32 = 0.028;
const KNIGHTS_MOVE: &str =
    "A knight moves two squares along a row or a column, and one to the side.";

/// The handout, as HTML.
pub fn of_puzzle(id: PuzzleId, coords: Coords, progress: &Progress) -> Result<String> {
    let [question, solution] = match AnyPuzzle::new(id, progress)? {
        AnyPuzzle::Fewest(puzzle) => fewest_moves(&puzzle, coords)?,
        AnyPuzzle::Fill(puzzle) => fill_the_tour(&puzzle, coords)?,
    };
    let (title, note) = (id.kind.to_string(), format!("Puzzle {}, {}", id.number, id.level));
    let solution = page::header("Solution", &note) + &solution;
    Ok(page::document(&title, &(page::header(&title, &note) + &question), Some(&solution)))
}

fn fewest_moves(puzzle: &FewestMoves, coords: Coords) -> Result<[String; 2]> {
    let FewestMoves { board, from, to, answer, count } = puzzle;
    let spell = |square: &Square| coords.spell(*square, board.size());
    let ends = |scene: &mut Scene| {
        scene.put(*from, Role::Start, "S");
        scene.put(*to, Role::Target, "T");
    };
    let task = format!(
        "Take the knight from S ({}) to T ({}) in as few moves as you can. Write the number of each move on the square where it lands.",
        spell(from),
        spell(to)
    );
    let rule = format!("{KNIGHTS_MOVE} It may jump over a blocked square, but not land on one.");
    let verdict = format!(
        "The fewest is {}: {}.",
        counted(puzzle.moves(), "move"),
        answer.squares().iter().map(spell).join(" ")
    );
    let others = if *count == 1_u8.into() {
        "This is the only shortest way.".to_owned()
    } else {
        format!("This is one of {count} shortest ways.")
    };
    let solution = sheet(&[&verdict, &others], board, coords, |scene| {
        for (number, (&from, &to)) in (1_usize..).zip(answer.squares().iter().tuple_windows()) {
            scene.join(from, to, Stroke::Route);
            scene.put(to, Role::RouteStep, number.to_string());
        }
        ends(scene);
    })?;
    Ok([sheet(&[&task, &rule], board, coords, ends)?, solution])
}

fn fill_the_tour(puzzle: &FillTheTour, coords: Coords) -> Result<[String; 2]> {
    let (tour, board) = (&puzzle.solution, puzzle.solution.board());
    let steps = || (1_usize..).zip(tour.squares());
    let givens = |scene: &mut Scene| {
        for (number, square) in steps().filter(|&(_, square)| puzzle.is_given(square)) {
            scene.put(square, Role::Given, number.to_string());
        }
    };
    let task = format!(
        "Fill in the empty squares, so that the numbers 1 to {} each appear once, each a knight's move from the last. There is exactly one way.",
        tour.size().area()
    );
    let solution = sheet(&["The numbers in boxes were given."], board, coords, |scene| {
        tour.squares().tuple_windows().for_each(|(from, to)| scene.join(from, to, Stroke::Ahead));
        steps().for_each(|(number, square)| scene.put(square, Role::Reached, number.to_string()));
        givens(scene);
    })?;
    Ok([sheet(&[&task, KNIGHTS_MOVE], board, coords, givens)?, solution])
}

/// Some paragraphs, above a large board.
fn sheet(
    paragraphs: &[&str],
    board: &Board,
    coords: Coords,
    mark: impl FnOnce(&mut Scene),
) -> Result<String> {
    let picture = page::picture(board.size(), LABEL_SIZE, |region, detail| {
        let mut scene = Scene::new(board, region, detail);
        scene.coords = coords;
        mark(&mut scene);
        scene
    })?;
    let paragraph = |text: &&str| format!("<p class=\"rules\">{}</p>\n", escape_markup(text));
    Ok(format!(
        "{}<div class=\"puzzle\">\n{picture}</div>\n",
        paragraphs.iter().map(paragraph).join("")
    ))
}
