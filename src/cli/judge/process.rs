//! Runs a solver once, within limits, and leaves none of its processes behind.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::progress::Progress;
use crate::solver::judge::Invocation;

/// The longest wait between two looks at a solver that prints nothing.
const POLL: Duration = Duration::from_millis(10);
/// How long a process that has escaped from the solver's group may hold its pipes open.
const DRAIN_TIME: Duration = Duration::from_millis(500);
const CHUNK_BYTES: usize = 64 << 10;
/// So much of the end of stderr is kept.
const STDERR_BYTES: usize = 2048;

#[derive(Clone, Copy)]
pub struct ProcessLimits {
    pub time: Duration,
    pub stdout_bytes: usize,
}

pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    Cancelled,
}

#[derive(Default)]
pub struct Captured {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

enum Piped {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

/// A solver and all that it starts. Dropping it kills them.
struct ProcessTree(Box<dyn ChildWrapper>);

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // These fail only if nothing is left to kill.
        _ = self.0.start_kill();
        _ = self.0.wait();
    }
}

pub fn run(
    invocation: &Invocation,
    limits: ProcessLimits,
    progress: &Progress,
) -> io::Result<(Ending, Captured)> {
    let mut tree = spawn(invocation)?;
    let started = Instant::now();
    let (sender, pieces) = mpsc::sync_channel(16);
    relay(tree.0.stdout().take(), Piped::Stdout, sender.clone())?;
    relay(tree.0.stderr().take(), Piped::Stderr, sender)?;
    if let Some((mut pipe, text)) = tree.0.stdin().take().zip(invocation.stdin.clone()) {
        // A solver need not read its input.
        thread::Builder::new().spawn(move || _ = pipe.write_all(text.as_bytes()))?;
    }
    let (mut captured, mut pause) = (Captured::default(), Duration::from_micros(50));
    let ending = loop {
        if captured.stdout.len() > limits.stdout_bytes {
            break Ending::Flooded;
        } else if let Some(status) = tree.0.inner_mut().try_wait()? {
            break Ending::Exited(status);
        } else if progress.is_cancelled() {
            break Ending::Cancelled;
        } else if started.elapsed() > limits.time {
            break Ending::TimedOut;
        }
        match pieces.recv_timeout(POLL) {
            Ok(piece) => captured.add(piece),
            Err(RecvTimeoutError::Timeout) => {}
            // Its pipes are closed, so it is most likely just about to exit.
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(pause);
                pause = POLL.min(pause * 2);
            }
        }
    };
    drop(tree);
    let deadline = Instant::now() + DRAIN_TIME;
    while captured.stdout.len() <= limits.stdout_bytes
        && let Some(left) = deadline.checked_duration_since(Instant::now())
        && let Ok(piece) = pieces.recv_timeout(left)
    {
        captured.add(piece);
    }
    let is_flooded = captured.stdout.len() > limits.stdout_bytes;
    Ok((if is_flooded { Ending::Flooded } else { ending }, captured))
}

fn spawn(invocation: &Invocation) -> io::Result<ProcessTree> {
    let mut command = Command::new(&invocation.words[0]);
    let stdin = if invocation.stdin.is_some() { Stdio::piped() } else { Stdio::null() };
    command.args(&invocation.words[1..]).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    // A session of its own also keeps the solver from our terminal.
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessSession);
    #[cfg(target_os = "linux")]
    command.wrap(process_wrap::std::PropagateThreadDeath::default());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn().map(ProcessTree)
}

/// Passes on what a pipe gives, from a thread that ends with the pipe.
fn relay(
    pipe: Option<impl Read + Send + 'static>,
    label: fn(Vec<u8>) -> Piped,
    sender: SyncSender<Piped>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let work = move || {
        let mut buffer = vec![0; CHUNK_BYTES];
        loop {
            match pipe.read(&mut buffer) {
                Ok(length @ 1..) if sender.send(label(buffer[..length].to_vec())).is_ok() => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => break,
            }
        }
    };
    thread::Builder::new().spawn(work).map(drop)
}

impl Captured {
    fn add(&mut self, piece: Piped) {
        match piece {
            Piped::Stdout(bytes) => self.stdout.extend(bytes),
            Piped::Stderr(bytes) => {
                self.stderr.extend(bytes);
                self.stderr.drain(..self.stderr.len().saturating_sub(STDERR_BYTES));
            }
        }
    }
}
