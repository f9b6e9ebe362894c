//! What is sent, and when, on a link that is slow or idle.

use std::time::Duration;

use crate::session::{RIGHT, Terminal};

#[test]
fn at_rest_nothing_is_written_and_no_thread_wakes() {
    for answers in [true, false] {
        let mut session = Terminal { answers, ..Terminal::USUAL }.opening();
        let program = session.press(RIGHT).wait_for("Cursor b1").settle().process();
        let before = (program.activity(), session.received.len());
        session.watch_for(Duration::from_millis(600));
        assert_eq!((program.activity(), session.received.len()), before);
    }
}

/// Plays 50x50 at top speed, zoomed in so that it scrolls, and asks for whole frames besides.
fn assert_less_than_a_second_waits(answers: bool) {
    let terminal = Terminal { answers, ..Terminal::SLOW };
    let mut session = terminal.run("\"$K\" tour --board 50 --seed 1 | \"$K\" -");
    session.wait_for("Step").press("zzv++++");
    for _ in 0..10 {
        session.watch_for(Duration::from_millis(150)).press("\x0c");
    }
    let (before, second) = (session.received.len(), terminal.rate as usize);
    assert!(before > second / 2, "only {before} bytes: the link was not busy");
    assert_eq!(session.press("q").exit_code(), 0);
    assert!(session.wire.worst_backlog < second, "{} bytes waited", session.wire.worst_backlog);
    session.assert_restored();
    assert_eq!(session.unread_input(), "");
}

#[test]
fn a_slow_terminal_that_answers_is_never_a_second_behind() {
    assert_less_than_a_second_waits(true);
}

#[test]
fn a_slow_terminal_that_never_answers_is_never_a_second_behind() {
    assert_less_than_a_second_waits(false);
}
