//! Results go to stdout and everything else to stderr, and neither can cause a panic.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};

use anyhow::{Result, anyhow};

use crate::words::printable;

/// As much as a pipe holds.
const BUFFER_BYTES: usize = 64 << 10;

#[derive(Debug, thiserror::Error)]
#[error("the pipe is closed")]
pub(super) struct ClosedPipe;

/// Lends buffered stdout to `fill`, and flushes it. If stdout fails, that is the error,
/// however `fill` wrapped it.
pub(super) fn print<T>(fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let stdout = CheckedStdout { stdout: io::stdout().lock(), failure: None };
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, stdout);
    let result = fill(&mut out).and_then(|value| Ok(out.flush().map(|()| value)?));
    match out.get_mut().failure.take() {
        Some(failure) if failure.kind() == ErrorKind::BrokenPipe => Err(ClosedPipe.into()),
        Some(failure) => Err(anyhow!("cannot write to standard output: {failure}")),
        None => result,
    }
}

/// Says one line on stderr, under the program's name.
pub(super) fn note(message: impl Display) {
    to_stderr(&format!("knights: {}\n", printable(&message.to_string())));
}

/// Writes text that is known to be safe for a terminal.
pub(super) fn to_stderr(text: &str) {
    // If stderr fails, there is nowhere left to say so.
    _ = io::stderr().write_all(text.as_bytes());
}

/// Stdout that remembers why it failed.
struct CheckedStdout {
    stdout: StdoutLock<'static>,
    failure: Option<io::Error>,
}

impl CheckedStdout {
    fn remember(&mut self, failure: io::Error) -> io::Error {
        let kind = failure.kind();
        if kind != ErrorKind::Interrupted {
            self.failure = Some(failure);
        }
        kind.into()
    }
}

impl Write for CheckedStdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stdout.write(bytes).map_err(|failure| self.remember(failure))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush().map_err(|failure| self.remember(failure))
    }
}
