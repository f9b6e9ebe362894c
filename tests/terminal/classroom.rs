//! Lessons and puzzles from the command line, and a class that watches through tmux.

use std::process::Command;
use std::time::Duration;

use crate::openssh::{Server, output_of};
use crate::session::{RIGHT, Session, Terminal};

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

/// The shipped account for a class, and its tmux server, which ends however the test does.
struct Class(Server);

impl Class {
    fn new() -> Self {
        let shell = include_str!("../../assets/class-shell");
        let server = Server::start(include_str!("../../assets/class.sshd.conf"), |folder| {
            shell.replace("/var/lib/class", folder.to_str().unwrap())
        });
        // The viewers log in as whoever runs the tests, since there is no account for a class.
        let settings = include_str!("../../assets/class.tmux.conf").replace("server-access", "#");
        std::fs::write(server.folder.path().join("tmux.conf"), settings).unwrap();
        Self(server)
    }

    /// Runs a tmux command in the teacher's terminal.
    fn tmux(&self, terminal: Terminal, command: &str) -> Session {
        let folder = self.0.folder.path().display();
        terminal.run(&format!("exec tmux -u -S {folder}/socket -f {folder}/tmux.conf {command}"))
    }

    fn start_lesson(&self) -> Session {
        let mut teacher = self.tmux(Terminal::USUAL, "new-session \"$K\" --lesson why-108");
        teacher.wait_for("Slide 1 of").wait_for("Cursor a1").watch_for(MOMENT);
        teacher
    }

    /// Such as `80x24`.
    fn board_size(&self) -> String {
        output_of(self.command().args(["display", "-p", "#{window_width}x#{window_height}"]))
    }

    fn command(&self) -> Command {
        let mut tmux = Command::new("tmux");
        tmux.arg("-S").arg(self.0.folder.path().join("socket"));
        tmux
    }
}

impl Drop for Class {
    fn drop(&mut self) {
        _ = self.command().arg("kill-server").output();
    }
}

#[test]
#[ignore = "needs OpenSSH and tmux"]
fn thirty_viewers_who_log_in_together_all_follow_the_lesson() {
    let class = Class::new();
    let mut teacher = class.start_lesson();
    let mut viewers = class.0.log_in_together(30);
    for viewer in &mut viewers {
        viewer.wait_for("Slide 1 of");
    }
    teacher.press(&PAGE_DOWN.repeat(2)).wait_for("Slide 2 of");
    for viewer in &mut viewers {
        viewer.wait_for("Slide 2 of");
    }
}

#[test]
#[ignore = "needs OpenSSH and tmux"]
fn a_viewer_with_an_unknown_terminal_or_no_locale_sees_what_the_teacher_sees() {
    let class = Class::new();
    let teacher = class.start_lesson();
    let signs = |session: &Session| session.screen().contents().replace([' ', '\n'], "");
    assert!(!signs(&teacher).is_ascii());
    for variables in ["TERM=xterm-ghostty", "TERM=no-such-terminal", "LANG=C"] {
        let mut viewer = class.0.ssh_with(variables, "");
        viewer.wait_until(variables, |viewer| signs(viewer) == signs(&teacher));
    }
}

#[test]
#[ignore = "needs OpenSSH and tmux"]
fn only_the_teachers_window_sizes_the_board_even_while_the_teacher_is_detached() {
    let class = Class::new();
    let mut teacher = class.start_lesson();
    let mut viewer = class.0.ssh("");
    viewer.wait_for("Slide 1 of");
    assert_eq!(teacher.press("\x04").exit_code(), 0);
    viewer.resize((60, 20)).watch_for(MOMENT);
    assert_eq!(class.board_size(), "80x24");
    let mut teacher = class.tmux(Terminal::LARGE, "attach");
    teacher.wait_until("the new window's size", |_| class.board_size() == "160x50");
    teacher.resize((100, 30)).wait_until("the resize", |_| class.board_size() == "100x30");
}

#[test]
#[ignore = "needs OpenSSH and tmux"]
fn two_viewers_follow_the_teachers_board_and_their_keys_change_nothing() {
    let class = Class::new();
    let server = &class.0;
    assert_ne!(server.ssh("").exit_code(), 0, "before the lesson there is nothing to watch");
    let mut teacher = class.start_lesson();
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
