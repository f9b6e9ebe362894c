//! Standard input, which may come from a solver that asks its user questions.
//!
//! The solver's prompts go into the pipe, and it reads the answers from the terminal. So we leave
//! the terminal alone until the pipe ends, and show what has arrived whenever it stalls.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, Once, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::cursor::{MoveLeft, MoveRight, RestorePosition, SavePosition};
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use itertools::Itertools;

use crate::words::printable;

const CHUNK_BYTES: usize = 64 << 10;
/// A program that has printed this much is not asking questions, and may never end.
const MAX_READ_AHEAD: usize = 64 << 20;
/// Only the end of a long output is shown, since a prompt comes last.
const MAX_ECHO: usize = 2000;
/// A pipe that ends sooner than this shows nothing.
const ECHO_DELAY: Duration = Duration::from_millis(400);
const WAITING_MESSAGE: &str = "reading [waiting for the pipe]";

static READ_AHEAD: Mutex<VecDeque<VecDeque<u8>>> = Mutex::new(VecDeque::new());

/// What was read ahead, and then the rest. Dropping it loses nothing.
pub(super) struct StandardInput(());

impl StandardInput {
    /// Waits until the pipe ends.
    pub fn open() -> Self {
        static WAITED: Once = Once::new();
        if !io::stdin().is_terminal() {
            WAITED.call_once(|| {
                thread::scope(|scope| {
                    let (sender, chunks) = mpsc::channel();
                    let is_watched = io::stderr().is_terminal()
                        && thread::Builder::new()
                            .spawn_scoped(scope, move || echo(&chunks))
                            .is_ok();
                    read_ahead(|chunk| _ = is_watched.then(|| sender.send(chunk.to_vec())));
                });
            });
        }
        Self(())
    }
}

impl Read for StandardInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut chunks = READ_AHEAD.lock().unwrap_or_else(PoisonError::into_inner);
        if chunks.front().is_some_and(VecDeque::is_empty) {
            chunks.pop_front();
        }
        match chunks.front_mut() {
            Some(chunk) => chunk.read(buffer),
            None => io::stdin().read(buffer),
        }
    }
}

/// A copy of all of a pipe, which can be taken again. None if the pipe is too long for that.
pub(super) fn copy() -> Option<Vec<u8>> {
    StandardInput::open();
    let chunks = READ_AHEAD.lock().unwrap_or_else(PoisonError::into_inner);
    let length: usize = chunks.iter().map(VecDeque::len).sum();
    (1..MAX_READ_AHEAD).contains(&length).then(|| chunks.iter().flatten().copied().collect())
}

/// Stops at an error, which the next read meets again and reports.
fn read_ahead(on_chunk: impl Fn(&[u8])) {
    let mut chunks = READ_AHEAD.lock().unwrap_or_else(PoisonError::into_inner);
    let (mut buffer, mut total) = (vec![0; CHUNK_BYTES], 0);
    while total < MAX_READ_AHEAD {
        match io::stdin().read(&mut buffer) {
            Ok(count @ 1..) => {
                on_chunk(&buffer[..count]);
                match chunks.back_mut().filter(|last| last.len() < CHUNK_BYTES) {
                    Some(last) => last.extend(&buffer[..count]),
                    None => chunks.push_back(buffer[..count].to_vec().into()),
                }
                total += count;
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            _ => break,
        }
    }
}

/// Shows on stderr whatever has waited for [`ECHO_DELAY`], unless more is still pouring in.
fn echo(chunks: &Receiver<Vec<u8>>) {
    let (mut unshown, mut due) = (Vec::new(), Some(Instant::now() + ECHO_DELAY));
    let (mut shows_waiting, mut is_mid_line) = (false, false);
    loop {
        let wait = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        let received = chunks.recv_timeout(wait);
        if std::mem::take(&mut shows_waiting) {
            show_waiting("");
        }
        match received {
            Ok(chunk) => {
                if unshown.is_empty() || unshown.len() + chunk.len() > MAX_ECHO {
                    due = Some(Instant::now() + ECHO_DELAY);
                }
                unshown.extend(chunk);
                unshown.drain(..unshown.len().saturating_sub(MAX_ECHO));
            }
            Err(RecvTimeoutError::Timeout) if unshown.is_empty() => {
                show_waiting(WAITING_MESSAGE);
                (shows_waiting, due) = (true, None);
            }
            Err(RecvTimeoutError::Timeout) => {
                let text = String::from_utf8_lossy(&unshown).replace('\r', "").replace('\t', " ");
                _ = io::stderr().write_all(text.split('\n').map(printable).join("\n").as_bytes());
                (unshown, due, is_mid_line) = (Vec::new(), None, !text.ends_with('\n'));
            }
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    if is_mid_line {
        _ = io::stderr().write_all(b"\n");
    }
}

/// Writes at the right edge, clear of any prompt that the solver prints on its own stderr.
fn show_waiting(message: &str) {
    if std::env::var_os("TERM").is_none_or(|term| term != "dumb") {
        _ = crossterm::execute!(
            io::stderr(),
            SavePosition,
            MoveRight(999),
            MoveLeft(WAITING_MESSAGE.len() as u16),
            Clear(ClearType::UntilNewLine),
            Print(message),
            RestorePosition
        );
    }
}
