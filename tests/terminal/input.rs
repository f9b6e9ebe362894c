//! Keys and pastes, as a slow link delivers them.

use std::time::Duration;

use crate::session::{RIGHT, SOLVED, Terminal, UP};

#[test]
fn an_arrow_split_after_any_byte_is_still_an_arrow() {
    let mut session = Terminal::USUAL.opening();
    // Were a piece taken for Esc, the choice of a target would be cancelled.
    session.press("\r");
    let splits = [(1, 2, "b1"), (1, 20, "c1"), (2, 2, "d1"), (2, 20, "e1")];
    for (at, millis, square) in splits {
        session.press(&RIGHT[..at]);
        std::thread::sleep(Duration::from_millis(millis));
        session.press(&RIGHT[at..]).wait_for(&format!("a1 to {square}"));
    }
}

#[test]
fn esc_alone_cancels_and_never_quits() {
    let mut session = Terminal::USUAL.opening();
    session.press("\r").press(UP).wait_for("a1 to a2").press("\x1b").wait_for(SOLVED);
    session.press("\x1b\x1bl").wait_for("Cursor b2");
}

#[test]
fn half_a_sequence_neither_freezes_the_animation_nor_swallows_the_next_key() {
    let mut session = Terminal { answers: false, ..Terminal::USUAL }.knights("list-12x12.txt");
    session.wait_for("Step").press("+++++\x1b[").wait_for("Step 144 of");
    assert_eq!(session.press("q").exit_code(), 0);
}

#[test]
fn a_long_paste_full_of_q_is_not_obeyed() {
    for bytes in [2_000, 10_000, 1_000_000] {
        let mut session = Terminal::USUAL.opening();
        session.paste(&"q\x03x\r".repeat(bytes / 4)).wait_for("pasted text");
        session.press(RIGHT).wait_for("Cursor b1").wait_for(SOLVED);
    }
}

#[test]
fn a_pasted_tour_is_opened() {
    let tour = include_str!("../tour-files/fault-two-numbers-swapped.txt").replace('\n', "\r");
    Terminal::USUAL.opening().paste(&tour).wait_for("Not valid");
}

#[test]
fn a_tour_on_standard_input_leaves_the_keyboard_working() {
    let mut session = Terminal::USUAL.run("cat grid-from-1-closed.txt | \"$K\" -");
    session.wait_for("Valid closed tour").press("g40\r").wait_for("Step 40 of 64");
    assert_eq!(session.press("q").exit_code(), 0);
    session.assert_restored();
}

#[test]
fn q_does_not_wait_for_a_named_pipe_that_never_ends() {
    let mut session = Terminal::USUAL.run("exec bash -c 'exec \"$K\" <(sleep 60)'");
    assert_eq!(session.wait_for("Reading").press("q").exit_code(), 0);
}
