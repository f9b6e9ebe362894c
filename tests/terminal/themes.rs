//! What is sent to terminals of each kind.

use vt100::Color;

use crate::session::{Session, Terminal};

/// A broken tour, at rest.
fn shown(variables: &str, flags: &str) -> Session {
    let script = format!("{variables} exec \"$K\" {flags} fault-straight-four.json");
    let mut session = Terminal::USUAL.run(&script);
    session.wait_for("Not valid").press("g9\r").wait_for("Step 9 of").settle();
    session
}

#[test]
fn the_environment_chooses_colour_and_unicode_and_flags_override_it() {
    for (variables, flags, colour, unicode) in [
        ("", "", true, true),
        ("COLORTERM=truecolor", "", true, true),
        ("NO_COLOR=", "", true, true),
        ("NO_COLOR=1", "", false, true),
        ("TERM=vt100", "", false, true),
        ("", "--color never", false, true),
        ("NO_COLOR=1", "--color always", true, true),
        ("TERM=vt100", "--color always", true, true),
        ("TERM=dumb", "--color never", false, true),
        ("LANG=C", "", true, false),
        ("LANG=", "", true, false),
        ("LC_ALL=POSIX", "", true, false),
        ("", "--ascii", true, false),
        ("LANG=C", "--unicode", true, true),
        ("LANG=C TERM=vt100", "", false, false),
    ] {
        let session = shown(variables, flags);
        let has_colour = session.has_received("8;5;");
        let found = (has_colour, !session.received.is_ascii());
        assert_eq!(found, (colour, unicode), "{variables} knights {flags}");
        let is_24_bit = |colour| matches!(colour, Color::Rgb(..));
        assert!(
            !session.cells().any(|cell| is_24_bit(cell.fgcolor()) || is_24_bit(cell.bgcolor()))
        );
    }
}

#[test]
fn without_colour_the_cursor_is_still_seen_to_move_on_the_board() {
    let mut session = Terminal::USUAL.run("NO_COLOR=1 LANG=C exec \"$K\"");
    let mut board_after = |keys: &str, text: &str| {
        session.wait_for("Cursor").press(keys).wait_for(text).settle();
        session.screen().rows(0, 45).take(21).collect::<Vec<_>>()
    };
    assert_ne!(board_after("l", "Cursor b1"), board_after("l", "Cursor c1"));
    assert!(session.shows("[") && session.shows("]"));
}

#[test]
fn a_light_terminal_gets_a_light_board_and_tmux_gets_no_amber_to_round_to_red() {
    let has = |session: &mut Session, index| {
        session.wait_for("Cursor").settle().cells().any(|cell| cell.bgcolor() == Color::Idx(index))
    };
    let mut light =
        Terminal { background: Some("rgb:ffff/ffff/ffff"), ..Terminal::USUAL }.knights("");
    assert!(has(&mut light, 255) && !has(&mut light, 237));
    let mut dark = Terminal::USUAL.knights("");
    assert!(has(&mut dark, 237) && has(&mut dark, 221));
    dark.press(":light or dark\r").settle();
    assert!(has(&mut dark, 255) && !has(&mut dark, 237));
    let mut tmux = Terminal::USUAL.run("TERM=tmux-256color exec \"$K\"");
    assert!(has(&mut tmux, 227) && !has(&mut tmux, 221));
}

#[test]
fn a_dumb_terminal_is_refused_without_an_escape_code() {
    let mut session = Terminal::LARGE.run("TERM=dumb exec \"$K\"");
    assert_eq!(session.exit_code(), 2);
    assert!(session.shows("TERM=dumb") && !session.has_received("\x1b"));
}
