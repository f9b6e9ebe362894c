//! Terminals that differ from xterm, and links that are long.

use std::time::Duration;

use crate::session::{RIGHT, SOLVED, Terminal};

#[test]
fn a_terminal_of_eight_colours_is_sent_no_others() {
    for term in ["screen", "linux", "xterm-16color"] {
        let mut session = Terminal::USUAL.run(&format!("TERM={term} exec \"$K\""));
        session.wait_for(SOLVED).settle();
        assert!(!session.has_received("8;5;") && session.has_received("43m"), "{term}");
        assert_eq!(session.received.is_ascii(), term == "linux");
    }
}

#[test]
fn the_menu_changes_the_theme() {
    let mut session = Terminal::USUAL.opening();
    session.press(":ascii\r").wait_until("ASCII", |session| {
        session.shows(SOLVED) && session.screen().contents().is_ascii()
    });
    let has_no_colour = |cell: &vt100::Cell| cell.bgcolor() == vt100::Color::Default;
    session.press(":mono\r").wait_until("no colour", |session| {
        session.shows(SOLVED) && session.cells().all(has_no_colour)
    });
}

#[test]
fn a_terminal_with_wide_signs_gets_ascii_unless_told_otherwise() {
    let terminal = Terminal { has_wide_signs: true, ..Terminal::USUAL };
    for (flags, is_ascii) in [("", true), ("--unicode", false)] {
        let mut session = terminal.knights(flags);
        assert_eq!(session.wait_for(SOLVED).settle().screen().contents().is_ascii(), is_ascii);
    }
}

#[test]
fn without_an_alternate_screen_nothing_of_the_board_stays() {
    let mut session = Terminal::USUAL.opening();
    assert_eq!(session.press("q").exit_code(), 0);
    let mut plain = vt100::Parser::new(24, 80, 0);
    let text = String::from_utf8_lossy(&session.received)
        .replace("\x1b[?1049h", "")
        .replace("\x1b[?1049l", "");
    plain.process(text.as_bytes());
    assert_eq!((plain.screen().contents().trim(), plain.screen().cursor_position()), ("", (0, 0)));
}

#[test]
fn option_left_moves_by_a_word_and_the_console_s_f5_does_nothing() {
    let mut session = Terminal::USUAL.opening();
    session.press("\x1b[[E").press(RIGHT).wait_for("Cursor b1");
    assert!(session.shows(SOLVED));
    session.press("sone two\x1bbmore ").wait_for("one more two");
}

#[test]
fn a_late_answer_is_not_left_at_the_prompt() {
    let (round_trip, background) = (Duration::from_millis(700), Some("rgb:ffff/ffff/ffff"));
    let terminal = Terminal { round_trip, background, ..Terminal::USUAL };
    for (arguments, code) in [("", 0), ("refuse-short-row.txt", 2)] {
        let mut session = terminal.knights(arguments);
        if code == 0 {
            session.wait_for(SOLVED).press("q");
        }
        assert_eq!(session.exit_code(), code);
        assert_eq!(session.watch_for(terminal.round_trip).unread_input(), "");
    }
}

#[test]
fn the_background_is_asked_for_and_a_late_reply_in_pieces_is_not_taken_for_keys() {
    let mut session = Terminal::USUAL.opening();
    assert!(session.has_received("\x1b]11;?"));
    session.press("sone").wait_for("as: one").settle();
    for piece in ["\x1b]", "11;rgb:fd", "fd/f6f6/e3e3\x1b", "\\two"] {
        session.press(piece).watch_for(Duration::from_millis(600));
    }
    session.wait_for("onetwo");
}

#[test]
fn ctrl_c_overtakes_a_flood_of_keys() {
    let mut session = Terminal::USUAL.knights("--kiosk --board 200");
    // Each of these keys recounts or reshades the board. All of them would take minutes.
    session.wait_for("Path 1").press(RIGHT).press(&"xv".repeat(50_000)).press("\x03");
    assert_eq!(session.exit_code(), 0);
}

#[test]
fn cancelled_work_does_not_pile_up() {
    let mut session = Terminal::USUAL.run("ulimit -v 1048576; exec \"$K\" --board 4096");
    session.wait_for("Path 1").press(&"v".repeat(40)).press(RIGHT).wait_for("Cursor b1");
    assert_eq!(session.watch_for(Duration::from_millis(500)).press("q").exit_code(), 0);
}
