//! Terminals that differ from xterm, and links that are long.

use std::time::Duration;

use crate::graphics::shown;
use crate::session::{CELL, Graphics, RIGHT, SOLVED, Session, Terminal};

const SIXEL: Terminal = Terminal { graphics: Graphics::Sixel, ..Terminal::USUAL };
const WINDOWS_SSH: Terminal = Terminal { claimed_pixels: Some((640, 480)), ..SIXEL };

/// Waits for the first screen, and any picture on it.
fn started(mut session: Session) -> Session {
    session.wait_for(SOLVED).settle();
    session
}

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
fn alt_left_and_konsole_s_shifted_function_keys_leave_a_prompt_as_it_is() {
    let mut session = Terminal::USUAL.opening();
    session.press("sone\x1b\x1b[D\x1bO2P\x1bO2Q\x1bO2R\x1bO2S\x05two").wait_for("as: onetwo");
}

#[test]
fn the_terminal_s_own_cell_size_is_trusted_over_the_ssh_client_s() {
    let expected = shown(&started(SIXEL.knights("")).received);
    assert!(!expected.is_empty());
    for claimed_pixels in [WINDOWS_SSH.claimed_pixels, Some((1600, 960))] {
        let terminal = Terminal { claimed_pixels, reported_cell: Some(CELL), ..SIXEL };
        assert!(shown(&started(terminal.knights("")).received) == expected, "{claimed_pixels:?}");
    }
}

#[test]
fn the_cell_size_is_asked_for_again_when_a_new_font_resizes_the_window() {
    let expected = shown(&started(SIXEL.knights("")).received);
    let before = Terminal { window: (100, 30), reported_cell: Some((6, 13)), ..WINDOWS_SSH };
    let mut session = started(before.knights(""));
    session.terminal.reported_cell = Some(CELL);
    session.resize(SIXEL.window).wait_until("the picture for the new font", |session| {
        shown(&session.settle().received) == expected
    });
    assert_eq!(session.resize(before.window).press("q").exit_code(), 0);
    assert_eq!(session.unread_input(), "");
}

#[test]
fn no_sixel_is_sent_inside_zellij_or_on_a_made_up_cell_size() {
    for session in [SIXEL.run("ZELLIJ=0 exec \"$K\""), WINDOWS_SSH.knights("")] {
        assert!(shown(&started(session).received).is_empty());
    }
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
