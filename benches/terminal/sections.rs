//! The three tables.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use itertools::Itertools;

use crate::harness::session::{Graphics, PROGRAM, RIGHT, Session, Terminal};

const RUNS: usize = 5;

pub fn run(word: &str) {
    let sections: [(&str, fn()); 3] = [("bytes", bytes), ("link", link), ("keys", keys)];
    for (name, section) in sections.into_iter().filter(|(name, _)| name.contains(word)) {
        println!("\n### {name}\n");
        section();
    }
}

/// The mean cost of a key that is pressed so many times, each time from rest.
fn cost(session: &mut Session, key: &str, times: usize) -> usize {
    let before = session.settle().received.len();
    for _ in 0..times {
        session.press(key).settle();
    }
    (session.received.len() - before) / times
}

fn bytes() {
    println!(
        "| Window | Drawn in | Cursor move | Step | Next path | Full frame |\n|---|---|--:|--:|--:|--:|"
    );
    let kinds = [("cells", Graphics::None), ("kitty", Graphics::Kitty), ("sixel", Graphics::Sixel)];
    for (terminal, (kind, graphics)) in
        [Terminal::USUAL, Terminal::LARGE].into_iter().cartesian_product(kinds)
    {
        let terminal = Terminal { graphics, ..terminal };
        let [cursor, step, path, frame] = [(RIGHT, 7), (".", 6), ("n", 10), ("\x0c", 1)]
            .map(|(key, times)| cost(&mut terminal.opening(), key, times));
        let (columns, rows) = terminal.window;
        println!("| {columns}x{rows} | {kind} | {cursor} | {step} | {path} | {frame} |");
    }
}

/// The number that follows `Step` in the panel.
fn step(session: &Session) -> Option<f64> {
    let screen = session.screen().contents();
    screen.split("Step ").nth(1)?.split(' ').next()?.replace(',', "").parse().ok()
}

/// The worst that a slow link came to.
#[derive(Default)]
struct Strain {
    backlog: usize,
    /// From the moment that a frame shows to the arrival of its last byte.
    lag: Duration,
    quitting: Duration,
}

impl Strain {
    /// Plays a 50x50 tour at top speed for so long, after these keys, and quits.
    fn try_out(&mut self, terminal: Terminal, keys: &str, length: Duration) {
        const MOVES_A_SECOND: f64 = 960.0;
        const END_OF_FRAME: &[u8] = b"\x1b[m";
        let mut session = terminal.run("\"$K\" tour --board 50 --seed 1 | \"$K\" -");
        session.wait_for("Step").press(&format!("g1\r++++{keys}")).settle();
        session.wire.worst_backlog = 0;
        let (start, mut seen) = (Instant::now(), session.received.len());
        session.press(" ").wait_until("time to quit", |session| {
            let fresh = &session.received[seen + 1 - END_OF_FRAME.len()..];
            // The next frame may have begun to write over the number.
            if fresh.windows(END_OF_FRAME.len()).any(|bytes| bytes == END_OF_FRAME)
                && let Some(step) = step(session)
            {
                let moment = Duration::from_secs_f64((step - 1.0) / MOVES_A_SECOND);
                self.lag = self.lag.max(start.elapsed().saturating_sub(moment));
            }
            seen = session.received.len();
            start.elapsed() > length
        });
        assert!(session.shows(&format!("{MOVES_A_SECOND}/s")), "the top speed has changed");
        self.quitting = self.quitting.max(time(|| _ = session.press("q").exit_code()));
        self.backlog = self.backlog.max(session.wire.worst_backlog);
    }
}

fn link() {
    println!("| View | Terminal | Backlog | Lag | `q` |\n|---|---|--:|--:|--:|");
    let scrolling = ["z", "zv", "zz", "zzv", "zzz", "zzzv"];
    for (view, looks) in [("Whole board", &["", "v"][..]), ("Zoomed in, scrolling", &scrolling)] {
        for (kind, answers) in [("answers", true), ("silent", false)] {
            let mut worst = Strain::default();
            for keys in looks {
                for length in [1300, 2400].map(Duration::from_millis) {
                    worst.try_out(Terminal { answers, ..Terminal::SLOW }, keys, length);
                }
            }
            let [lag, quitting] = [worst.lag, worst.quitting].map(|time| time.as_secs_f64());
            println!("| {view} | {kind} | {} B | {lag:.2} s | {quitting:.2} s |", worst.backlog);
        }
    }
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// Long work on a large board: how the program is started, what is typed once the screen shows
/// what, and the label of the work.
struct Work<'a> {
    label: &'a str,
    arguments: &'a str,
    after: Option<(&'a str, &'a str)>,
}

impl Work<'_> {
    /// With the time to the first frame.
    fn begin(&self) -> (Session, Duration) {
        let start = Instant::now();
        let mut session = Terminal::LARGE.knights(self.arguments);
        session.wait_for("q quit");
        let first_frame = start.elapsed();
        if let Some((text, keys)) = self.after {
            session.wait_for(text).press(keys);
        }
        session.wait_for(self.label);
        (session, first_frame)
    }

    /// The first frame, a cursor move, Esc and `q`, each in a run of its own but for the first.
    fn times(&self) -> [Duration; 4] {
        let cursor = |session: &Session| {
            let screen = session.screen().contents();
            Some(screen.split("Cursor ").nth(1)?.split_whitespace().next()?.to_owned())
        };
        let (mut session, first_frame) = self.begin();
        let before = cursor(&session);
        let moving = time(|| {
            session.press(RIGHT).wait_until("move", |now| cursor(now) != before);
        });
        drop(session);
        let (mut session, _) = self.begin();
        let cancelling = time(|| _ = session.press("\x1b").wait_for("Cancelled"));
        drop(session);
        let (mut session, _) = self.begin();
        let quitting = time(|| _ = session.press("q").exit_code());
        [first_frame, moving, cancelling, quitting]
    }
}

fn keys() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let file = folder.path().join("tour.txt");
    let mut grid = Command::new(PROGRAM)
        .args(["tour", "--board", "4000", "--seed", "1"])
        .output()
        .unwrap()
        .stdout;
    // Two cells in the middle of the first row change places.
    let width = grid.iter().position(|&byte| byte == b'\n').unwrap().div_ceil(4000);
    grid[2000 * width..2002 * width].rotate_left(width);
    fs::write(&file, grid).unwrap();
    let (board, file) = ("--board 4096", &format!("'{}'", file.display()));

    println!("| Work | First frame | Cursor | Esc | `q` |\n|---|--:|--:|--:|--:|");
    for (label, arguments, after) in [
        ("Counting", board, None),
        ("Shading", board, Some(("shortest path", "v"))),
        ("Making", board, Some(("shortest path", "t"))),
        ("Reading", file, None),
        ("Mending", file, Some(("Not valid", "m"))),
    ] {
        let runs: Vec<_> = (0..RUNS).map(|_| Work { label, arguments, after }.times()).collect();
        let cells = (0..4).map(|column| {
            let mut millis: Vec<_> = runs.iter().map(|run| run[column].as_millis()).collect();
            millis.sort_unstable();
            format!("{} ({})", millis[RUNS / 2], millis[RUNS - 1])
        });
        println!("| {label} | {} |", cells.collect::<Vec<_>>().join(" | "));
    }
    println!("\nIn milliseconds: the median of {RUNS} runs, and the worst.");
}
