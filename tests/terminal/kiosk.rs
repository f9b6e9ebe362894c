//! What a visitor to `--kiosk` may and may not do.

use crate::session::{RIGHT, SAMPLES, SOLVED, Session, Terminal};

fn kiosk() -> Session {
    let mut session = Terminal::LARGE.knights("--kiosk");
    session.wait_for(SOLVED);
    session
}

#[test]
fn no_file_is_listed_or_opened_but_the_gallery_stays() {
    let mut session = kiosk();
    session.press("o").wait_for("Euler, 1759").settle();
    assert!(!session.shows("fault-"));
    session.paste(&format!("{SAMPLES}/grid-from-0.txt")).press("\r").wait_for("opens no files");
    session.press("\x1b").wait_for(SOLVED).press("oRoget\r").wait_for("Valid closed tour");
}

#[test]
fn saving_is_refused_before_a_name_is_asked_for() {
    kiosk().press("s").wait_for("saves no files").press(RIGHT).wait_for("Cursor b1");
}

#[test]
fn it_cannot_be_suspended() {
    kiosk().press("\x1a").wait_for("cannot be suspended").press(RIGHT).wait_for("Cursor b1");
}

#[test]
fn boards_and_pastes_are_bounded() {
    let mut session = kiosk();
    session.press("b201\r").wait_for("too large").wait_for(SOLVED);
    session.paste(&"a1 b3 ".repeat(20_000)).wait_for("too long");
    session.press("b200\r").wait_for("200x200");
}

#[test]
fn flags_that_would_open_a_file_or_a_large_board_are_refused() {
    for flags in ["grid-from-0.txt", "--map grid-from-0.txt", "--board 201"] {
        let mut session = Terminal::USUAL.knights(&format!("--kiosk {flags}"));
        assert_eq!(session.exit_code(), 2);
        assert!(session.shows("kiosk"));
    }
}

#[test]
fn it_leaves_after_the_stated_time_without_a_key_even_while_animating() {
    let mut session = Terminal::USUAL.knights("--kiosk --idle 1");
    assert_eq!(session.wait_for("1 second").press(" ").exit_code(), 0);
    assert!(session.shows("without a key"));
    session.assert_restored();
}

#[test]
fn a_command_is_refused_without_being_echoed() {
    let mut session =
        Terminal::USUAL.run("SSH_ORIGINAL_COMMAND='say marmalade' exec \"$K\" --kiosk");
    assert_eq!(session.exit_code(), 2);
    assert!(session.shows("without a command") && !session.has_received("marmalade"));
}

#[test]
fn a_visitor_is_warned_before_the_idle_time_runs_out_and_a_key_buys_more() {
    let mut session = Terminal::USUAL.knights("--kiosk --idle 6");
    session.wait_for(SOLVED).wait_for("leaves in 3 seconds").press(RIGHT).wait_for("Cursor b1");
    assert!(!session.settle().shows("Still there?"));
    assert_eq!(session.press("/").wait_for("Still there?").exit_code(), 0);
}

#[test]
fn the_visitors_terminal_decides_on_unicode_and_not_the_servers_locale() {
    Terminal::USUAL.run("LANG=C exec \"$K\" --kiosk").wait_for("♞");
    let wide = Terminal { has_wide_signs: true, ..Terminal::USUAL };
    for (terminal, variables) in [(wide, ""), (wide, "LANG=C"), (Terminal::USUAL, "TERM=linux")] {
        let mut session = terminal.run(&format!("{variables} exec \"$K\" --kiosk"));
        session.wait_for(SOLVED).press(RIGHT).wait_for("Cursor b1").settle();
        assert!(session.screen().contents().is_ascii(), "{variables}");
    }
}
