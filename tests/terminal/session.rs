//! A shell command in a pseudo-terminal, and the terminal at the other end.
//!
//! The terminal has no thread of its own: it reads, draws and answers only while a test waits.

use std::collections::VecDeque;
use std::io::{Read, Write};
use std::time::{Duration, Instant};

use filedescriptor::FileDescriptor;
use portable_pty::{Child, CommandBuilder, PtyPair, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::Signal;
use rustix::termios::{self, OptionalActions};
use vt100::{Cell, MouseProtocolEncoding, MouseProtocolMode, Parser, Screen};

use super::process::Process;
use super::wire::Wire;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_knights");
pub const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tour-files");
/// What the first screen says once the classic puzzle is solved.
pub const SOLVED: &str = "1 of 108";
/// The width and height of a cell, in pixels.
pub const CELL: (u16, u16) = (8, 17);
pub const UP: &str = "\x1b[A";
pub const RIGHT: &str = "\x1b[C";

const TIMEOUT: Duration = Duration::from_secs(30);
const POLL_INTERVAL: Duration = Duration::from_millis(2);
const LARGEST_SCREEN: u16 = 600;

#[derive(Clone, Copy, Debug)]
pub struct Terminal {
    /// Columns and rows.
    pub window: (u16, u16),
    /// Whether it says where its cursor is when asked.
    pub answers: bool,
    /// The bytes that reach it in a second.
    pub rate: f64,
    /// How late its answers come.
    pub round_trip: Duration,
    pub graphics: Graphics,
    /// Whether it gives `•` two cells, as East Asian terminals do.
    pub has_wide_signs: bool,
    /// What it says that its background is, such as `rgb:ffff/ffff/ffff`.
    pub background: Option<&'static str>,
    /// The width and height that it gives when asked about its cells.
    pub reported_cell: Option<(u16, u16)>,
    /// The window's size in pixels as its SSH client gives it, if that is not the true one.
    pub claimed_pixels: Option<(u16, u16)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Graphics {
    None,
    Kitty,
    Sixel,
    SixelInTmux,
}

impl Terminal {
    pub const USUAL: Self = Self {
        window: (80, 24),
        answers: true,
        rate: f64::MAX,
        round_trip: Duration::ZERO,
        graphics: Graphics::None,
        has_wide_signs: false,
        background: None,
        reported_cell: None,
        claimed_pixels: None,
    };
    pub const LARGE: Self = Self { window: (160, 50), ..Self::USUAL };
    pub const SLOW: Self = Self { rate: 32_000.0, ..Self::LARGE };

    /// Runs a shell script among the sample tours, with the program in `$K`.
    pub fn run(self, script: &str) -> Session {
        let pty = native_pty_system().openpty(self.size(self.window)).unwrap();
        let mut line = FileDescriptor::dup(&pty.master.as_raw_fd().unwrap()).unwrap();
        rustix::io::ioctl_fionbio(&mut line, true).unwrap();
        let first_modes = modes(&line);
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script]);
        command.cwd(SAMPLES);
        command.env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap());
        for (name, value) in [("K", PROGRAM), ("TERM", "xterm-256color"), ("LANG", "C.UTF-8")] {
            command.env(name, value);
        }
        let state = tempfile::tempdir().unwrap();
        command.env("XDG_STATE_HOME", state.path());
        let (rows, columns) = screen_size(self.window);
        Session {
            state,
            child: pty.slave.spawn_command(command).unwrap(),
            connection: Some((pty, line)),
            first_modes,
            terminal: self,
            answers: VecDeque::new(),
            wire: Wire::new(self.rate),
            parser: Parser::new(rows, columns, 0),
            received: Vec::new(),
            typed: VecDeque::new(),
        }
    }

    /// Runs the program in place of the shell, as `ssh -t` does.
    pub fn knights(self, arguments: &str) -> Session {
        self.run(&format!("exec \"$K\" {arguments}"))
    }

    /// The first screen, once it is whole.
    pub fn opening(self) -> Session {
        let mut session = self.knights("");
        session.wait_for(SOLVED).wait_for("Cursor a1").settle();
        session
    }

    fn size(self, (cols, rows): (u16, u16)) -> PtySize {
        let pixels = (cols.saturating_mul(CELL.0), rows.saturating_mul(CELL.1));
        let (pixel_width, pixel_height) = self.claimed_pixels.unwrap_or(pixels);
        PtySize { rows, cols, pixel_width, pixel_height }
    }
}

/// Rows and columns that the emulator can hold, and that have room for a window with no size.
fn screen_size((columns, rows): (u16, u16)) -> (u16, u16) {
    (rows.clamp(24, LARGEST_SCREEN), columns.clamp(80, LARGEST_SCREEN))
}

fn modes(line: &FileDescriptor) -> String {
    format!("{:?}", termios::tcgetattr(line).unwrap())
}

pub struct Session {
    /// The user's state folder, where recovery files go.
    pub state: tempfile::TempDir,
    child: Box<dyn Child + Send + Sync>,
    /// With a descriptor of the master that never blocks. None after a hang-up.
    connection: Option<(PtyPair, FileDescriptor)>,
    first_modes: String,
    pub terminal: Terminal,
    /// Each with the time at which it arrives.
    answers: VecDeque<(Instant, String)>,
    pub wire: Wire,
    parser: Parser,
    /// Every byte that has reached the screen.
    pub received: Vec<u8>,
    typed: VecDeque<u8>,
}

impl Session {
    pub fn process(&self) -> Process {
        Process(self.child.process_id().unwrap())
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.screen().contents().contains(text)
    }

    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        let (rows, columns) = self.screen().size();
        (0..rows).flat_map(move |row| (0..columns).filter_map(move |x| self.screen().cell(row, x)))
    }

    pub fn has_received(&self, text: &str) -> bool {
        self.received.windows(text.len()).any(|bytes| bytes == text.as_bytes())
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.typed.extend(keys.as_bytes());
        self.deliver_keys();
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        // Until then a paste would arrive as keys. tmux asks for it only after its first frame.
        self.wait_until("bracketed paste", |session| session.screen().bracketed_paste());
        self.press(&format!("\x1b[200~{text}\x1b[201~"))
    }

    pub fn resize(&mut self, window: (u16, u16)) -> &mut Self {
        let (rows, columns) = screen_size(window);
        self.parser.screen_mut().set_size(rows, columns);
        self.connection.as_ref().unwrap().0.master.resize(self.terminal.size(window)).unwrap();
        self
    }

    /// Drops the connection.
    pub fn hang_up(&mut self) -> &mut Self {
        self.connection = None;
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |session| session.shows(text))
    }

    #[track_caller]
    pub fn wait_until(
        &mut self,
        what: &str,
        mut holds: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < TIMEOUT, "no {what:?} in:\n{}", self.screen().contents());
            self.poll_once();
        }
        self
    }

    pub fn watch_for(&mut self, time: Duration) -> &mut Self {
        let start = Instant::now();
        self.wait_until("end of the time", |_| start.elapsed() >= time)
    }

    /// Waits until the program sleeps, with nothing more on its way in either direction.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        let program = self.process().knights();
        self.wait_until("rest", |session| {
            let before = (program.activity(), session.received.len());
            session.watch_for(Duration::from_millis(60));
            let is_unchanged = before == (program.activity(), session.received.len());
            is_unchanged && before.0.is_some() && session.wire.is_empty()
        })
    }

    /// Waits for the command to end and its last bytes to arrive.
    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        self.wait_until("exit", |session| session.child.try_wait().unwrap().is_some());
        self.wait_until("last byte", |session| !session.poll_once() && session.wire.is_empty());
        let status = self.child.wait().unwrap();
        assert_eq!(status.signal(), None, "it should exit rather than be killed");
        status.exit_code()
    }

    /// The screen and the line are as they were before the command.
    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(screen.mouse_protocol_encoding(), MouseProtocolEncoding::Default);
        assert_eq!(screen.attributes_formatted(), b"\x1b[m");
        let last = |code: &[u8]| self.received.windows(code.len()).rposition(|at| at == code);
        assert!(last(b"\x1b[?7h") >= last(b"\x1b[?7l"), "lines no longer wrap");
        assert_eq!(modes(&self.connection.as_ref().unwrap().1), self.first_modes);
    }

    /// What a shell would now find typed at its prompt.
    pub fn unread_input(&mut self) -> String {
        let (pty, line) = self.connection.as_ref().unwrap();
        let mut raw = termios::tcgetattr(line).unwrap();
        raw.make_raw();
        termios::tcsetattr(line, OptionalActions::Now, &raw).unwrap();
        let mut reader = CommandBuilder::new("/bin/sh");
        reader.args(["-c", r#"read -r line; printf 'unread<%s>' "$line" | cat -v"#]);
        reader.cwd(SAMPLES);
        self.child = pty.slave.spawn_command(reader).unwrap();
        self.press("\n").exit_code();
        let received = String::from_utf8_lossy(&self.received);
        received.rsplit("unread<").next().unwrap().trim_end_matches('>').to_owned()
    }

    /// What the terminal says to a question that has just arrived.
    fn answer(&self) -> Option<String> {
        let asked = |question: &str| self.received.ends_with(question.as_bytes());
        let answer = match self.terminal.graphics {
            _ if asked("\x1b[6n") => {
                let (row, column) = self.screen().cursor_position();
                let extra = u16::from(self.terminal.has_wide_signs && asked("•\x1b[6n"));
                &format!("\x1b[{};{}R", row + 1, column + 1 + extra)
            }
            _ if asked("\x1b]11;?\x07") => &format!("\x1b]11;{}\x07", self.terminal.background?),
            _ if asked("\x1b[16t") => {
                let (width, height) = self.terminal.reported_cell?;
                &format!("\x1b[6;{height};{width}t")
            }
            Graphics::Kitty if asked(";AAAA\x1b\\") => "\x1b_Gi=31;OK\x1b\\",
            Graphics::SixelInTmux if asked("\x1b[>c") => "\x1b[>84;0;0c",
            Graphics::Sixel | Graphics::SixelInTmux if asked("\x1b[c") => "\x1b[?63;1;4;6c",
            _ if asked("\x1b[c") => "\x1b[?62;22c",
            _ => return None,
        };
        Some(answer.to_owned())
    }

    fn deliver_keys(&mut self) {
        if let Some((_, line)) = &mut self.connection {
            let count = line.write(self.typed.make_contiguous()).unwrap_or(0);
            self.typed.drain(..count);
        }
    }

    /// Reads, draws and answers once. Returns whether the command had sent anything.
    fn poll_once(&mut self) -> bool {
        let Some((_, line)) = &mut self.connection else {
            std::thread::sleep(POLL_INTERVAL);
            return false;
        };
        let room = if self.typed.is_empty() { PollFlags::empty() } else { PollFlags::OUT };
        let timeout = Timespec::try_from(POLL_INTERVAL).unwrap();
        _ = poll(&mut [PollFd::new(line, PollFlags::IN | room)], Some(&timeout));
        let mut sent = Vec::new();
        _ = line.read_to_end(&mut sent);
        for byte in self.wire.carry(&sent) {
            self.parser.process(&[byte]);
            self.received.push(byte);
            if let Some(answer) = self.answer().filter(|_| self.terminal.answers) {
                self.answers.push_back((Instant::now() + self.terminal.round_trip, answer));
            }
        }
        while let Some((_, answer)) = self.answers.front().filter(|(due, _)| *due <= Instant::now())
        {
            self.typed.extend(answer.bytes());
            self.answers.pop_front();
        }
        self.deliver_keys();
        !sent.is_empty()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.process().family().iter().for_each(|process| process.signal(Signal::KILL));
            _ = self.child.wait();
        }
    }
}
