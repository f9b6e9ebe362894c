use knights::app::Opening;
use knights::runtime::Access;

use crate::harness::{RED, Tester, opening};

fn demo() -> Tester {
    Tester::with(Opening { is_demo: true, ..opening() }, Access::Kiosk)
}

#[test]
fn each_caption_of_the_demo_is_borne_out_by_the_screen_and_then_it_loops() {
    let mut t = demo();
    let story = [
        ("How fast", "Path 1 of 108"),
        ("It takes 6 moves", "6 moves, 108"),
        ("Spread out from a1", "Distance"),
        ("count the ways", "Ways"),
        ("54 ways come from f7", "h8 is 54 from f7 + 54 from g6"),
        ("in turn", "Path 1 of 108"),
        ("the last, path 108", "Path 108 of 108"),
        ("Euler's", "Valid closed tour"),
        ("the tour is closed", "Step 64 of 64"),
        ("that is wrong", "Not valid"),
        ("spoils four jumps", "4 bad jumps"),
        ("puts them back", "Mended"),
        ("How fast", "Path 1 of 108"),
    ];
    for (caption, evidence) in story {
        let is_reached = (0..200).any(|_| t.words().contains(caption) || t.wait(100).has_quit());
        assert!(is_reached, "{caption:?} never came");
        t.says(evidence);
        assert_eq!(t.cells_on_board(RED) > 0, evidence.contains("Not") || evidence.contains("bad"));
    }
}

#[test]
fn any_key_hands_over_and_does_nothing_else() {
    let mut t = demo();
    t.says("Any key takes over").keys("n").says("Path 1 of 108").says("q quit");
    t.wait(5000).keys("n").says("Path 2 of 108");
    assert!(demo().keys("q").has_quit());
}
