//! The board in pixels, as the real program sends it.

use std::time::Duration;

use crate::graphics::{Pixels, shown};
use crate::session::{CELL, Graphics, RIGHT, SOLVED, Session, Terminal, UP};

const BOTH: [Terminal; 2] = [
    Terminal { graphics: Graphics::Kitty, ..Terminal::USUAL },
    Terminal { graphics: Graphics::Sixel, ..Terminal::USUAL },
];

fn has_pictures(session: &Session) -> bool {
    session.has_received("\x1b_Ga=T") || session.has_received("\x1bP")
}

fn picture(session: &mut Session) -> Pixels {
    shown(&session.settle().received)
}

fn started(terminal: Terminal, arguments: &str) -> Session {
    let mut session = terminal.knights(arguments);
    session.wait_for("Cursor").wait_until("a picture", |session| has_pictures(session));
    session
}

fn is_red([red, green, blue]: [u8; 3]) -> bool {
    red > 190 && green < 100 && blue < 100
}

#[test]
fn the_bad_jump_is_red_where_it_lies_and_a_valid_tour_has_no_red() {
    for terminal in BOTH {
        let mut session = started(terminal, "fault-wraps-round-the-edge.txt");
        let pixels = picture(session.press("n").wait_for("paused"));
        // The squares are five cells wide, and begin in the fifth cell of the second row.
        let (wide, high) = (f64::from(CELL.0), f64::from(CELL.1));
        let colour_at = |file: f64, rank: f64| {
            pixels[&(
                (high * (1.0 + 2.5 * (7.5 - rank))) as usize,
                (wide * (4.0 + 5.0 * (file + 0.5))) as usize,
            )]
        };
        // From a1 to g3.
        for along in [0.15, 0.3, 0.5, 0.7, 0.85] {
            assert!(is_red(colour_at(6.0 * along, 2.0 * along)), "{along} in {terminal:?}");
        }
        let upper_half = pixels.range(..(10 * usize::from(CELL.1), 0));
        assert!(
            upper_half.clone().count() > 50_000
                && !upper_half.clone().any(|(_, &colour)| is_red(colour))
        );

        let mut session = started(terminal, "grid-from-1-closed.txt");
        assert!(!picture(session.press("\x1b[F").wait_for("home")).into_values().any(is_red));
    }
}

#[test]
fn many_partial_updates_add_up_to_a_whole_frame() {
    for terminal in BOTH {
        let mut session = started(terminal, "fault-two-numbers-swapped.txt");
        session.watch_for(Duration::from_millis(700)).press(" ");
        for keys in
            ["n", UP, ".", ".", RIGHT, "n", "v", ",", "v", "n", "7\r", "u", "z", RIGHT, "Z", "."]
        {
            session.press(keys).watch_for(Duration::from_millis(30));
        }
        let (sum, before) = (picture(&mut session), session.received.len());
        session
            .press("\x0c")
            .wait_until("a repaint", |session| session.received.len() > before)
            .settle();
        assert!(sum.len() > 100_000 && sum == shown(&session.received[before..]), "{terminal:?}");
    }
}

#[test]
fn a_cursor_move_costs_under_a_fifth_of_a_frame_and_rest_nothing() {
    for terminal in BOTH {
        let mut session = started(terminal, "");
        let mut bytes_for = |keys: &str| {
            let before = session.wait_for(SOLVED).settle().received.len();
            session.press(keys).watch_for(Duration::from_millis(100)).settle().received.len()
                - before
        };
        let (frame, moves) = (bytes_for("\x0c"), [UP, UP, RIGHT, UP, RIGHT].map(&mut bytes_for));
        assert!(moves.iter().all(|bytes| (1..frame / 5).contains(bytes)), "{moves:?} of {frame}");
        assert_eq!(bytes_for(""), 0);
    }
}

#[test]
fn no_picture_is_left_under_a_dialog_or_after_a_resize_or_quitting() {
    for terminal in BOTH {
        let mut session = started(Terminal { window: (120, 40), ..terminal }, "");
        assert!(picture(session.press("?").wait_for("Keys")).is_empty());
        assert!(!picture(session.press("\x1b").wait_for(SOLVED)).is_empty());
        let small = picture(session.resize((80, 24)).watch_for(Duration::from_millis(100)));
        let is_on_the_board =
            |&(y, x): &(usize, usize)| y < 22 * usize::from(CELL.1) && x < 47 * usize::from(CELL.0);
        assert!(!small.is_empty() && small.keys().all(is_on_the_board));
        assert_eq!(session.press("q").exit_code(), 0);
        assert!(shown(&session.received).is_empty());
        session.assert_restored();
        assert_eq!(session.unread_input(), "");
    }
}

#[test]
fn no_picture_is_left_while_suspended() {
    for terminal in BOTH {
        let mut session = terminal.run("set -m; \"$K\"; echo stopped; read -r line; fg");
        session.wait_until("a picture", |session| has_pictures(session)).settle();
        assert!(shown(&session.press("\x1a").wait_for("stopped").received).is_empty());
        assert!(!picture(session.press("\n").wait_for(SOLVED)).is_empty());
    }
}

#[test]
fn pixels_are_for_terminals_that_say_so_and_flags_override() {
    let [kitty, sixel] = BOTH;
    for (terminal, variables, flags, expected) in [
        (Terminal::USUAL, "", "", false),
        (Terminal { answers: false, ..kitty }, "", "", false),
        (Terminal { graphics: Graphics::SixelInTmux, ..sixel }, "", "", false),
        (kitty, "TMUX=1", "", false),
        (kitty, "NO_COLOR=1", "", false),
        (kitty, "", "--ascii", false),
        (sixel, "", "--graphics off", false),
        (sixel, "LANG=C", "", true),
        (Terminal { answers: false, ..Terminal::USUAL }, "", "--graphics kitty", true),
        (Terminal::USUAL, "TMUX=1", "--graphics sixel", true),
    ] {
        let mut session = terminal.run(&format!("{variables} exec \"$K\" {flags}"));
        session.wait_for(SOLVED).settle();
        assert_eq!(has_pictures(&session), expected, "{terminal:?}: {variables} knights {flags}");
    }
}

#[test]
fn the_menu_turns_pixels_off_and_on() {
    let mut session = started(BOTH[0], "");
    assert!(picture(session.press(":pixels\r").wait_for("♞")).is_empty());
    assert!(!picture(session.press(":pixels\r").watch_for(Duration::from_millis(100))).is_empty());
}

#[test]
fn a_slow_link_falls_back_to_cells_and_is_never_a_second_behind() {
    for graphics in [Graphics::Kitty, Graphics::Sixel] {
        let terminal = Terminal { graphics, ..Terminal::SLOW };
        let mut session = terminal.knights("list-12x12.txt");
        session.wait_for("Pixels arrive too slowly").press(" ");
        assert!(picture(&mut session).is_empty());
        let backlog = session.wire.worst_backlog;
        assert!(backlog < terminal.rate as usize, "{backlog} bytes waited");
    }
}
