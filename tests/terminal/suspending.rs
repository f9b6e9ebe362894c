//! Ctrl-Z, and what a shell does next.

use std::time::Duration;

use rustix::process::Signal;

use crate::process::Process;
use crate::session::{RIGHT, SOLVED, Session, Terminal};

/// The program, stopped by Ctrl-Z under an interactive shell.
fn suspended() -> (Session, Process) {
    let mut session =
        Terminal::USUAL.run("PS1='ready> ' HISTFILE= exec bash --norc --noediting -i");
    session.wait_for("ready>").press("\"$K\"\n").wait_for(SOLVED);
    let program = session.process().knights();
    session.press("\x1a").wait_for("Stopped");
    (session, program)
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_takes_it_again() {
    let (mut session, program) = suspended();
    session.assert_restored();
    session.press("fg\n").wait_for(SOLVED).press(RIGHT).wait_for("Cursor b1");
    assert!(session.screen().alternate_screen() && session.screen().bracketed_paste());
    session.press("q").wait_until("end", |_| !program.is_alive());
    assert_eq!(session.press("exit\n").exit_code(), 0);
    session.assert_restored();
}

#[test]
fn in_the_background_it_leaves_the_terminal_alone_until_fg() {
    let (mut session, program) = suspended();
    session.press("bg\n").wait_until("continuing", |_| !program.is_stopped());
    session.watch_for(Duration::from_millis(250)).assert_restored();
    session.press("fg\n").wait_for(SOLVED).press(RIGHT).wait_for("Cursor b1");
}

#[test]
fn a_suspended_program_can_be_killed() {
    let (mut session, program) = suspended();
    session.press("kill %1\n");
    assert!(program.ends_soon());
}

#[test]
fn after_a_stop_from_outside_the_screen_is_painted_afresh() {
    let mut session = Terminal::USUAL.opening();
    let (program, frame) = (session.process(), session.screen().contents());
    program.signal(Signal::STOP);
    session.wait_until("stop", |_| program.is_stopped()).received.clear();
    program.signal(Signal::CONT);
    session.wait_until("clearing", |session| session.has_received("\x1b[2J")).wait_for(&frame);
    assert_eq!(session.press("q").exit_code(), 0);
    session.assert_restored();
}

#[test]
fn with_no_shell_to_return_to_ctrl_z_is_refused() {
    Terminal::USUAL.opening().press("\x1a").wait_for("no shell").press(RIGHT).wait_for("Cursor b1");
}
