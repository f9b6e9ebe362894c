use knights::app::effects::task::{Task, TaskSlot};
use knights::app::{Action, App, Effect, Key};
use knights::board::Square;
use knights::progress::Progress;

use crate::harness::{GOLD, RED, Tester, square};

#[test]
fn a_board_larger_than_the_window_scrolls_with_the_cursor_and_says_where_it_is() {
    let mut t = Tester::new();
    t.keys("b200\n").lacks("Showing").keys("0").says("Showing a1 to g10");
    t.keys("L").says("Cursor h1").keys("KK").says("Cursor h21").keys("/gr200\n").says("to gr200");
    assert_eq!(t.label("gr200"), "134");
    t.keys("/gs1\n").says("gs1 is off the 200x200 board").keys("ZZZZZZ").lacks("Showing");
}

#[test]
fn the_square_that_is_clicked_is_the_one_drawn_there_at_every_zoom() {
    let mut t = Tester::new();
    t.resize(160, 50).keys("b70\n/q33\n");
    for _ in 0..4 {
        t.keys("z").click("r31").says("Cursor r31").keys("␛/q33\n");
    }
}

#[test]
fn the_view_follows_the_knight_until_the_cursor_moves() {
    let mut t = Tester::new();
    t.keys("b100\n0 ").wait(10_000);
    assert!(t.cells_on_board(GOLD) > 0 && !t.app().viewport().shows(Square::A1));
    t.keys("/a1\n").wait(2000);
    assert_eq!(t.cells_on_board(GOLD), 0);
    assert!(t.keys("f").cells_on_board(GOLD) > 0);
}

#[test]
fn a_long_count_is_short_in_the_panel_and_whole_on_request() {
    let mut t = Tester::new();
    // C(66, 33), by the closed form for a side of 100.
    t.keys("b100\n").says("7.22e18").says("19 digits").keys("d").says("7219428434016265740");
}

#[test]
fn one_fault_in_a_large_tour_is_visible_from_afar_and_one_key_away() {
    let mut t = Tester::new();
    t.keys("b300\nt");
    let mut order: Vec<Square> =
        t.app().views.tour.as_ref().unwrap().analysis().tour().squares().collect();
    order[60_000..].reverse();
    let names: Vec<String> = order.iter().map(ToString::to_string).collect();
    t.paste(&names.join(" ")).says("1 bad jump");
    assert!(t.keys("/ad290\n").is(&names[60_000], RED));
    t.keys("n").says(&format!("Cursor {}", names[60_000]));
    // The jump is too long for a close-up, so its ends are labelled from afar.
    let board: String = t.text().lines().flat_map(|line| line.chars().take(47)).collect();
    assert!(board.contains(" 60000 ") && board.contains(" 60001 "), "{}", t.text());
}

fn start(app: &mut App, keys: &str, slot: TaskSlot) -> impl FnOnce() -> Action + use<> {
    let key = |typed| if typed == '\n' { Key::Enter } else { Key::Char(typed) };
    let effects: Vec<Effect> =
        keys.chars().flat_map(|typed| app.update(Action::Key(key(typed)))).collect();
    let started = effects.into_iter().find_map(|effect| match effect {
        Effect::Start(id, Task::Compute(_, work)) if id.slot == slot => Some((id, work)),
        _ => None,
    });
    let (id, work) = started.expect("the keys start work");
    move || {
        Action::Finished(
            id,
            work(&Progress::default()).map(Box::new).map_err(|error| error.to_string()),
        )
    }
}

#[test]
fn while_counting_the_cursor_moves_and_esc_cancels_and_a_stale_result_is_dropped() {
    let mut t = Tester::new();
    let finish = start(&mut t.engine.app, "b30\n", TaskSlot::Solve);
    t.keys("→↑").says("Counting paths").says("Cursor b2");
    let effects = t.engine.app.update(Action::Key(Key::Esc));
    assert!(effects.iter().any(|effect| matches!(effect, Effect::Cancel(TaskSlot::Solve))));
    t.send(finish()).says("Path 1 of 108");
    assert_eq!(t.app().views.paths.problem.to, square("h8"));
}

#[test]
fn a_tour_that_arrives_late_does_not_replace_what_was_played_meanwhile() {
    let mut t = Tester::new();
    t.keys("E");
    let finish = start(&mut t.engine.app, "t", TaskSlot::Request);
    t.keys("\n").send(finish()).says("1 of 64 squares");
}
