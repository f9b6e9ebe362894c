//! A solver that asks questions on the terminal, with its output piped into the program.

use crate::session::Terminal;

const SOLVER: &str = r"(printf '\033[2JSize? '; read -r size; printf '\nStart? '; read -r start
    echo; $K tour --board $size --from $start)";

#[test]
fn the_prompts_show_as_harmless_text_and_the_solver_gets_its_answers() {
    for (command, verdict) in [("-", "Valid open tour"), ("check", "5x5")] {
        let mut session = Terminal::USUAL.run(&format!("{SOLVER} | \"$K\" {command}"));
        session.wait_for("?[2JSize?").press("5\n").wait_for("Start?");
        assert!(!session.screen().alternate_screen() && !session.has_received("\x1b[2J"));
        session.press("c3\n").wait_for(verdict);
        assert_eq!(session.press("q").exit_code(), 0);
    }
}

#[test]
fn a_fast_pipe_shows_nothing_of_its_input() {
    let script = "{ echo Hello; cat grid-from-0.txt; } | \"$K\" check --leetcode";
    let mut session = Terminal::USUAL.run(script);
    assert_eq!((session.exit_code(), session.screen().contents().trim()), (0, "true"));
}

#[test]
fn ctrl_c_ends_the_wait_for_a_pipe_that_never_ends() {
    let mut session = Terminal::USUAL.run("trap : INT; sleep 60 | \"$K\" -; exit $?");
    assert_eq!(session.wait_for("waiting for the pipe").press("\x03").exit_code(), 130);
    session.assert_restored();
}

#[test]
fn a_refused_pipe_offers_its_blocks() {
    let text = r"3 6 11 8\n12 9 2 5\n1 4 7 10\n\n1 4 7 10\n12 9 2\n3 6 11 8\n";
    let mut session = Terminal::USUAL.run(&format!("printf '{text}' | \"$K\" -"));
    session.wait_for("lines 1 to 3").press("\r").wait_for("Valid open tour");
    assert_eq!(session.press("q").exit_code(), 0);
}
