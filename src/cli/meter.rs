//! A line on stderr that shows how long work is going, when stderr is a terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::output::to_stderr;
use crate::progress::Progress;

/// Work that ends sooner than this shows nothing.
const START_DELAY: Duration = Duration::from_millis(250);
const REFRESH: Duration = Duration::from_millis(100);
const BAR_CELLS: usize = 20;

/// Does the work under a label of a word or two, such as `counting`, and leaves no trace.
/// The work must not write to the terminal itself.
pub(super) fn with_progress<T>(label: &str, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    if !io::stderr().is_terminal() {
        return work(progress);
    }
    thread::scope(|scope| {
        let (_working, finished) = mpsc::channel();
        // Without a thread to spare, the work simply goes unwatched.
        _ = thread::Builder::new().spawn_scoped(scope, move || show(label, progress, &finished));
        work(progress)
    })
}

fn show(label: &str, progress: &Progress, finished: &Receiver<()>) {
    let mut shown = String::new();
    let mut wait = START_DELAY;
    while finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        wait = REFRESH;
        let percent = usize::from(progress.percent());
        let bar = "=".repeat(percent * BAR_CELLS / 100);
        let line = format!("{label} [{bar:BAR_CELLS$}] {percent:3}%");
        if line != shown {
            to_stderr(&format!("\r{line}"));
            shown = line;
        }
    }
    if !shown.is_empty() {
        to_stderr(&format!("\r{}\r", " ".repeat(shown.len())));
    }
}
