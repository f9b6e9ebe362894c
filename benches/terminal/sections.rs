//! The three tables.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::harness::session::{PROGRAM, RIGHT, Session, Terminal};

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
    println!("| Window | Cursor move | Step | Next path | Full frame |\n|---|--:|--:|--:|--:|");
    for terminal in [Terminal::USUAL, Terminal::LARGE] {
        let [cursor, step, path, frame] = [(RIGHT, 7), (".", 6), ("n", 10), ("\x0c", 1)]
            .map(|(key, times)| cost(&mut terminal.opening(), key, times));
        let (columns, rows) = terminal.window;
        println!("| {columns}x{rows} | {cursor} | {step} | {path} | {frame} |");
    }
}

/// The number that follows `Step` in the panel.
fn step(session: &Session) -> Option<f64> {
    let screen = session.screen().contents();
    screen.split("Step ").nth(1)?.split(' ').next()?.replace(',', "").parse().ok()
}

/// Lag is the age of the step on the screen, by the clock that started with the key.
fn link() {
    /// In moves a second: the top speed of a tour of this length.
    const SPEED: f64 = 960.0;
    println!("| View | Terminal | Worst backlog | Worst lag | `q` |\n|---|---|--:|--:|--:|");
    for (view, keys) in
        [("Whole board", ""), ("Whole line", "v"), ("Zoomed", "zz"), ("Zoomed line", "zzv")]
    {
        for (kind, answers) in [("answers", true), ("silent", false)] {
            let (mut backlog, mut lag, mut quit) = (0, 0.0_f64, Duration::ZERO);
            for millis in [900, 1600, 2300] {
                let mut session = Terminal { answers, ..Terminal::SLOW }
                    .run("\"$K\" tour --board 50 --seed 1 | \"$K\" -");
                session.wait_for("Step").press(&format!("g1\r++++{keys}")).settle();
                session.wire.worst_backlog = 0;
                let start = Instant::now();
                session.press(" ").wait_until("time to quit", |session| {
                    let now = start.elapsed();
                    lag = lag.max(step(session).map_or(0.0, |at| now.as_secs_f64() - at / SPEED));
                    now > Duration::from_millis(millis)
                });
                assert!(session.shows(&format!("{SPEED}/s")), "the top speed has changed");
                quit = quit.max(time(|| _ = session.press("q").exit_code()));
                backlog = backlog.max(session.wire.worst_backlog);
            }
            let quit = quit.as_secs_f64();
            println!("| {view} | {kind} | {backlog} B | {lag:.2} s | {quit:.2} s |");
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
        let cancelling = time(|| {
            _ = session.press("\x1b").wait_until("cancelling", |now| !now.shows(self.label))
        });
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
    println!("\nIn milliseconds: the median of {RUNS} runs, and the worst. Esc is held for 100.");
}
