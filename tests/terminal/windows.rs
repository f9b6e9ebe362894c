//! Windows of any size, and changes of size.

use crate::session::{RIGHT, Terminal};

#[test]
fn a_window_with_no_size_is_taken_for_80x24() {
    let [sizeless, usual] = [(0, 0), (80, 24)]
        .map(|window| Terminal { window, ..Terminal::USUAL }.opening().screen().contents());
    assert_eq!(sizeless, usual);
}

#[test]
fn a_tiny_window_says_so_and_recovers_when_it_grows() {
    for (window, text) in [((1, 1), "T"), ((20, 10), "small")] {
        let mut session = Terminal { window, ..Terminal::USUAL }.knights("");
        session.wait_for(text).press(RIGHT).resize((80, 24)).wait_for("Cursor b1");
        assert_eq!(session.resize(window).press("q").exit_code(), 0);
    }
}

#[test]
fn five_hundred_resizes_cost_a_few_frames_and_the_last_is_not_lost_beside_a_key() {
    let mut expected = Terminal { window: (120, 40), ..Terminal::USUAL }.opening();
    expected.press(RIGHT).wait_for("Cursor b1").settle();

    let mut session = Terminal::USUAL.opening();
    for step in 0..500 {
        session.resize((80 + step % 40, 24 + step % 16));
    }
    session.resize((120, 40)).press(RIGHT).wait_for(&expected.screen().contents());
    assert!(session.received.len() < 100_000, "{} bytes", session.received.len());
}
