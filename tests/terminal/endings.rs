//! However the program ends, it ends, and the terminal is as it was found.

use std::thread;
use std::time::Duration;

use rustix::process::Signal;

use crate::session::{SOLVED, Session, Terminal};

const ANIMATED: &str = "grid-from-1-closed.txt";

#[test]
fn q_and_ctrl_c_restore_the_terminal_whether_or_not_it_answers() {
    for (key, answers) in [("q", true), ("\x03", true), ("q", false)] {
        let mut session = Terminal { answers, ..Terminal::USUAL }.opening();
        assert!(session.screen().alternate_screen() && session.screen().hide_cursor());
        assert_eq!(session.press(key).exit_code(), 0);
        session.assert_restored();
    }
}

#[test]
fn a_signal_restores_the_terminal_and_exits_with_128_and_its_number() {
    for signal in [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TERM, Signal::USR1, Signal::XCPU]
    {
        let mut session = Terminal::USUAL.knights(ANIMATED);
        session.wait_for("Step").process().signal(signal);
        assert_eq!(session.exit_code(), 128 + signal.as_raw() as u32);
        session.assert_restored();
    }
}

#[test]
fn no_answer_is_left_for_the_shell_when_the_link_is_behind() {
    let endings: [fn(&mut Session); 3] = [
        |session| _ = session.press("q"),
        |session| session.process().signal(Signal::TERM),
        |session| session.process().signal(Signal::HUP),
    ];
    for end in endings {
        let mut session = Terminal { window: (80, 24), ..Terminal::SLOW }.knights(ANIMATED);
        end(session.wait_until("frame", |session| session.received.len() > 200));
        session.exit_code();
        assert_eq!(session.unread_input(), "");
    }
}

/// With SIGHUP ignored, the shell outlives the connection and so passes no signal on.
fn with_and_without_sighup(arguments: &str) -> [String; 2] {
    [format!("exec \"$K\" {arguments}"), format!("trap '' HUP; \"$K\" {arguments}; exit $?")]
}

#[test]
fn a_dropped_connection_ends_the_program_at_rest_and_in_motion() {
    for (arguments, text) in [("", SOLVED), (ANIMATED, "Step")] {
        for script in with_and_without_sighup(arguments) {
            let mut session = Terminal::USUAL.run(&script);
            assert_eq!(session.wait_for(text).hang_up().exit_code(), 129, "{script}");
        }
    }
}

/// Presses the keys, stops reading, and asks for whole frames until the program is stuck in a write.
pub fn jam(script: &str, keys: &str) -> Session {
    let mut session = Terminal { answers: false, ..Terminal::LARGE }.run(script);
    let program = session.wait_for(SOLVED).press(keys).process().knights();
    for _ in 0..3000 {
        if program.is_stuck_writing() {
            return session;
        }
        session.press("\x0c");
        thread::sleep(Duration::from_millis(10));
    }
    panic!("the terminal's buffer never filled");
}

#[test]
fn a_dropped_connection_ends_a_program_that_is_stuck_writing() {
    for script in with_and_without_sighup("") {
        assert_eq!(jam(&script, "").hang_up().exit_code(), 129, "{script}");
    }
}

#[test]
fn a_signal_ends_a_program_that_is_stuck_writing() {
    let mut session = jam("exec \"$K\"", "");
    session.process().signal(Signal::TERM);
    assert!(session.process().ends_soon());
    assert_eq!(session.exit_code(), 143);
}

#[test]
fn a_panic_on_another_thread_restores_the_terminal_and_ends_the_process() {
    if std::env::var_os("IS_IN_THE_TERMINAL").is_some() {
        let _terminal = knights::runtime::Terminal::take().unwrap();
        _ = thread::spawn(|| panic!("the worker fell over")).join();
        loop {
            thread::park();
        }
    }
    let (tests, this) = (std::env::current_exe().unwrap(), thread::current());
    let mut session = Terminal::USUAL.run(&format!(
        "IS_IN_THE_TERMINAL=1 exec '{}' --nocapture --exact {}",
        tests.display(),
        this.name().unwrap()
    ));
    assert_eq!(session.exit_code(), 101);
    assert!(session.has_received("\x1b[?1049h") && session.shows("the worker fell over"));
    session.assert_restored();
}

#[test]
fn without_a_terminal_it_exits_2_and_names_ssh_t_and_the_subcommands() {
    let mut session =
        Terminal::LARGE.run("out=$(\"$K\"); code=$?; echo \"wrote <$out>\"; exit $code");
    assert_eq!(session.exit_code(), 2);
    assert!(session.shows("ssh -t") && session.shows("knights paths") && session.shows("wrote <>"));
    assert!(!session.has_received("\x1b"));
}

#[test]
fn a_file_that_cannot_be_read_exits_2_and_leaves_its_message_on_the_screen() {
    for file in ["nowhere.txt", "refuse-no-tour.txt", "refuse-short-row.txt"] {
        let mut session = Terminal::LARGE.knights(file);
        assert_eq!(session.exit_code(), 2);
        assert!(session.shows(&format!("{file}:")), "{}", session.screen().contents());
        session.assert_restored();
    }
}
