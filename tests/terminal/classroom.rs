//! Lessons and puzzles from the command line, and a class that watches through tmux.

use std::process::Command;
use std::time::Duration;

use crate::openssh::Server;
use crate::session::{RIGHT, Terminal};

const MOMENT: Duration = Duration::from_millis(500);
const PAGE_DOWN: &str = "\x1b[6~";
const PAGE_UP: &str = "\x1b[5~";

#[test]
fn a_clicker_moves_through_a_lesson_which_a_kiosk_can_give_from_a_file() {
    let mut session = Terminal::USUAL.knights("--kiosk --lesson ../fixtures/lesson.toml");
    session.wait_for("The answer is hidden").press(PAGE_DOWN).wait_for("1 of 108");
    session.press(PAGE_DOWN).wait_for("Slide 2 of").press(PAGE_UP).wait_for("Slide 1 of");
    assert_eq!(session.press("q").exit_code(), 0);
}

#[test]
fn a_lesson_opens_as_any_file_does_and_without_its_extension() {
    for args in ["../fixtures/lesson.toml", "--lesson ../fixtures/lesson"] {
        assert_eq!(Terminal::USUAL.knights(args).wait_for("Slide 1 of").press("q").exit_code(), 0);
    }
}

#[test]
fn a_bad_lesson_exits_2_with_its_line_before_the_screen_is_touched() {
    let mut session = Terminal::LARGE.run("printf '[[slide]]\\nsya = 1' | \"$K\" --lesson -");
    assert_eq!(session.exit_code(), 2);
    assert!(session.shows("<stdin>:2:1: unknown field `sya`") && !session.has_received("\x1b[?"));
    let mut session = Terminal::LARGE.knights("--lesson colors");
    assert_eq!(session.exit_code(), 2);
    assert!(session.shows("why-108, colours"));
}

#[test]
fn a_seed_numbers_the_puzzle_and_without_one_it_is_the_days() {
    Terminal::USUAL.knights("--puzzle fill --level easy --seed 7").wait_for("Puzzle number 7");
    Terminal::USUAL.knights("--kiosk --puzzle fewest").wait_for("Today's puzzle");
}

/// Ends the tmux server at a socket, however the test ends.
struct Tmux(String);

impl Drop for Tmux {
    fn drop(&mut self) {
        _ = Command::new("tmux").args(["-S", &self.0, "kill-server"]).output();
    }
}

#[test]
#[ignore = "needs OpenSSH and tmux"]
fn two_viewers_follow_the_teachers_board_and_their_keys_change_nothing() {
    let shell = include_str!("../../assets/class-shell");
    let server = Server::start(include_str!("../../assets/class.sshd.conf"), |folder| {
        shell.replace("/var/lib/class", folder.to_str().unwrap())
    });
    assert_ne!(server.ssh("").exit_code(), 0, "before the lesson there is nothing to watch");
    let tmux = Tmux(format!("{}/socket", server.folder.path().display()));
    // The viewers log in as whoever runs the tests, since there is no account for a class.
    let settings = include_str!("../../assets/class.tmux.conf").replace("server-access", "#");
    let file = server.folder.path().join("tmux.conf");
    std::fs::write(&file, settings).unwrap();
    let command = format!("tmux -S {} -f {} new-session", tmux.0, file.display());
    let mut teacher = Terminal::USUAL.run(&format!("exec {command} \"$K\" --lesson why-108"));
    teacher.wait_for("Slide 1 of").wait_for("Cursor a1").watch_for(MOMENT);
    let before = teacher.screen().contents();
    let mut viewers = [server.ssh(""), server.ssh("-t sh")];
    for viewer in &mut viewers {
        viewer.wait_for("The answer is hidden").paste("a1 b3 c5").press("\x1b[<0;9;9M\x1b[<0;9;9m");
        viewer.press(&format!("{PAGE_DOWN}{RIGHT}x \x02c\x02:kill-server\r\x02x\x1a\x03q"));
    }
    // A viewer who has left has had every earlier key read.
    viewers[1].resize((60, 20)).watch_for(MOMENT);
    assert_eq!(viewers[1].press("\x04").exit_code(), 0);
    viewers[0].watch_for(MOMENT);
    assert_eq!(teacher.watch_for(MOMENT).screen().contents(), before);
    teacher.press(&PAGE_DOWN.repeat(2)).wait_for("Slide 2 of");
    viewers[0].wait_for("Slide 2 of").wait_for("Cursor a1");
    assert_eq!(teacher.press("q").exit_code(), 0);
    viewers[0].exit_code();
}
