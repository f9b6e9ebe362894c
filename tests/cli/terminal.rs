//! What is shown only on a terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};
use vt100::{Color, Parser, Screen};

use crate::{PATIENCE, PROGRAM, SAMPLES, knights};

/// As a background, and as text.
const REDS: [Color; 2] = [Color::Idx(160), Color::Idx(203)];
const ROWS: u16 = 60;
const COLUMNS: u16 = 80;

/// A shell command in a pseudo-terminal, where `$K` is the program.
struct Session {
    shell: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: Parser,
}

impl Session {
    fn start(script: &str) -> Self {
        let size = PtySize { rows: ROWS, cols: COLUMNS, ..PtySize::default() };
        let pty = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script]);
        command.cwd(SAMPLES);
        for name in ["NO_COLOR", "LC_ALL", "LC_CTYPE"] {
            command.env_remove(name);
        }
        for (name, value) in [("K", PROGRAM), ("TERM", "xterm-256color"), ("LANG", "C.UTF-8")] {
            command.env(name, value);
        }
        let shell = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                _ = sender.send(bytes[..length].to_vec());
            }
        });
        let keys = pty.master.take_writer().unwrap();
        Self { shell, keys, output, parser: Parser::new(ROWS, COLUMNS, 0) }
    }

    fn wait_for(&mut self, text: &str) {
        while !self.parser.screen().contents().contains(text) {
            self.parser.process(&self.output.recv_timeout(PATIENCE).unwrap());
        }
    }

    fn finish(mut self, code: u32) -> Screen {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        assert_eq!(self.shell.wait().unwrap().exit_code(), code);
        self.parser.screen().clone()
    }
}

fn cells(screen: &Screen) -> impl Iterator<Item = &vt100::Cell> {
    (0..ROWS).flat_map(move |row| (0..COLUMNS).filter_map(move |column| screen.cell(row, column)))
}

fn text_in_red(screen: &Screen, colour: fn(&vt100::Cell) -> vt100::Color) -> String {
    let red = cells(screen).filter(|cell| REDS.contains(&colour(cell))).map(vt100::Cell::contents);
    red.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn one_fault_is_on_red_and_the_others_are_in_red_each_with_its_sign() {
    for (file, code, loud, quiet) in [
        ("fault-wraps-round-the-edge.txt", 1, "✗53 ✗52", ""),
        ("fault-digit-lost.txt", 1, "=4 =4", "?48 ?46"),
        ("fault-square-revisited.txt", 1, "+62", "○"),
        ("grid-from-0.txt", 0, "", ""),
    ] {
        let screen = Session::start(&format!("\"$K\" check {file}")).finish(code);
        assert_eq!(text_in_red(&screen, vt100::Cell::bgcolor), loud);
        assert_eq!(text_in_red(&screen, vt100::Cell::fgcolor), quiet);
    }
}

#[test]
fn without_colour_or_utf8_the_board_is_plain_ascii() {
    for plain in ["NO_COLOR=1", "TERM=dumb"] {
        let script = format!("echo '[[0,3,6],[5,8,1],[2,7,4]]' | {plain} LC_ALL=C \"$K\" check");
        let screen = Session::start(&script).finish(1);
        let board = [
            "    +------------+",
            "  3 |  0   3   6 |",
            "  2 |  5  X8   1 |",
            "  1 |  2  X7   4 |",
            "    +------------+",
            "       a   b   c",
            "  X a bad jump",
        ];
        assert!(screen.contents().contains(&board.join("\n")), "{}", screen.contents());
        let is_plain = |cell: &vt100::Cell| [cell.fgcolor(), cell.bgcolor()] == [Color::Default; 2];
        assert!(cells(&screen).all(is_plain));
    }
}

#[test]
fn of_a_large_board_the_part_round_the_first_fault_is_shown() {
    let screen = Session::start("echo cv90 cw92 cw93 | \"$K\" check --board 200").finish(1);
    assert!(
        text_in_red(&screen, vt100::Cell::bgcolor).contains("✗3")
            && screen.contents().contains("(part of 200x200)")
    );
}

#[test]
fn a_pipe_gets_neither_board_nor_colour() {
    assert!(!knights("check fault-digit-lost.txt").answer(1).contains(['\x1b', '=', '|']));
}

#[test]
fn check_with_nothing_to_read_says_what_to_do_instead_of_waiting() {
    assert!(Session::start("\"$K\" check").finish(2).contents().contains("name a file"));
}

#[test]
fn long_work_shows_progress_and_then_rubs_it_out() {
    let mut session =
        Session::start("stty -echo; (read go; cat grid-from-0.txt) | \"$K\" check --leetcode");
    session.wait_for("reading [");
    session.keys.write_all(b"\n").unwrap();
    assert_eq!(session.finish(0).contents().trim_end(), "true");
}
