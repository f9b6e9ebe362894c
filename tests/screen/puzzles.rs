use knights::app::views::puzzle::Game;
use knights::board::Square;
use knights::runtime::Access;

use crate::harness::{RED, Tester, opening};

fn puzzle(name: &str) -> Tester {
    let mut t = Tester::with(opening(), Access::Kiosk);
    t.keys(&format!(":{name}\n"));
    t
}

/// The squares of the answer, in order.
fn answer(t: &Tester) -> Vec<String> {
    let squares: Vec<Square> = match &t.app().views.puzzle.as_ref().expect("a puzzle").game {
        Game::Fewest(game) => game.puzzle.answer.squares().to_vec(),
        Game::Fill(game) => game.puzzle.solution.squares().collect(),
    };
    squares.iter().map(Square::to_string).collect()
}

#[test]
fn the_fewest_moves_are_hidden_until_the_knight_arrives_and_then_acknowledged() {
    let mut t = puzzle("fewest easy");
    let way = answer(&t);
    t.lacks("fewest is").click(&way[2]).says("a knight's move from").says("0 moves so far");
    for name in &way[1..] {
        t.click(name);
    }
    t.says("Solved by hand With no hints").says("The fewest is 5 moves");
}

#[test]
fn a_longer_way_is_told_so_beside_a_shortest_and_copying_that_is_no_feat() {
    let mut t = puzzle("fewest hard");
    let way = answer(&t);
    t.keys(&format!("g{} {}\n", way[1], way.join(" "))).says("2 more than the fewest");
    t.says(&way.join(" ")).keys(&"u".repeat(way.len() + 1)).says("0 moves so far");
    t.keys(&format!("g{}\n", way[1..].join(" "))).says("The answer").lacks("Solved");
}

#[test]
fn a_tour_is_filled_by_typing_or_by_playing() {
    for is_typed in [true, false] {
        let mut t = puzzle("fill easy");
        for (number, name) in (1..).zip(answer(&t)) {
            if !t.label(&name).contains(char::is_numeric) {
                t.lacks("Solved");
                let typed = if is_typed { number.to_string() } else { "\n".to_owned() };
                t.keys(&format!("/{name}\n{typed}→"));
            }
        }
        t.says("Solved by hand");
    }
}

#[test]
fn a_wrong_number_is_red_a_given_one_stays_and_hints_are_counted() {
    let mut t = puzzle("fill medium");
    let tour = answer(&t);
    t.keys("7").says("is given").keys("⌫").says("is given");
    let blank = tour.iter().find(|name| !t.label(name).contains(char::is_numeric)).expect("one");
    t.keys(&format!("/{blank}\n31")).says("they run from 1 to 30").keys("1\n");
    assert!(t.cells_on_board(RED) > 0);
    t.keys("n").says("finish this one first").keys("i").says("1 hint so far");
    t.says(&format!("Your 1 on {blank} was wrong"));
    assert_eq!(t.cells_on_board(RED), 0);
    t.keys("i").lacks("was wrong").keys(&"i".repeat(30)).says("Solved, with").lacks("by hand");
}

#[test]
fn a_number_always_gives_the_same_puzzle_and_the_next_is_another() {
    for name in ["fewest medium", "fill easy"] {
        let mut t = puzzle(name);
        let first = t.text();
        assert_ne!(answer(t.keys("n")), answer(&puzzle(name)));
        assert_eq!(t.keys("#1\n").text(), first);
    }
}

#[test]
fn numbers_typed_in_a_puzzle_are_not_lost_without_a_question() {
    let mut t = Tester::new();
    t.keys(":fill easy\ni").says("1 hint so far");
    t.keys("q").says("Your puzzle is unfinished. Quit anyway?").lacks("save first");
    t.keys("s").says("Quit anyway?").keys("n:fill hard\n").says("Discard it?");
    t.keys("n#7\n").says("Discard it?").keys("n:fill easy\n").says("1 hint so far");
    assert!(!t.has_quit());
    assert!(t.keys("#7\ny").lacks("1 hint so far").keys("q").has_quit());
}
