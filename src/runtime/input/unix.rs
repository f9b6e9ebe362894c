//! The keyboard and the signals of a Unix terminal.

use std::fs::File;
use std::io::ErrorKind::{Interrupted, WouldBlock};
use std::io::{self, IsTerminal, Read, Write};
use std::os::fd::AsFd;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::terminal::{disable_raw_mode, is_raw_mode_enabled};
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::process::{self, Signal};
use signal_hook::consts::{
    SIGALRM, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2, SIGWINCH,
    SIGXCPU, SIGXFSZ,
};
use signal_hook::iterator::Signals;

use super::decode::KeyDecoder;
use super::event::Event;
use super::queue::Sender;
use crate::app::{Action, Key};
use crate::files::recovery;

pub const READS_REPLIES: bool = true;

const FATAL: [i32; 8] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];
/// How long the event loop has to obey a signal. It may be stuck writing to a full terminal.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(2);
/// What the SSH client of Windows reports for a window of any size.
const WINDOWS_SSH_PIXELS: (u16, u16) = (640, 480);

/// Standard input may be a tour, and then the keys come from the terminal itself.
fn keyboard() -> io::Result<File> {
    if io::stdin().is_terminal() {
        Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
    } else {
        File::open("/dev/tty")
    }
}

pub fn check_keyboard() -> Result<()> {
    keyboard()
        .map(drop)
        .context("the board needs a terminal to read keys from. Over SSH, use ssh -t")
}

pub fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdout()).is_ok_and(|group| group != process::getpgrp())
}

pub fn window() -> Option<(u16, u16)> {
    rustix::termios::tcgetwinsize(io::stdout()).ok().map(|size| (size.ws_col, size.ws_row))
}

/// The width and height of a cell, from the window's pixels, which SSH carries too.
pub fn cell_pixels() -> Option<(u16, u16)> {
    let size = rustix::termios::tcgetwinsize(io::stdout()).ok();
    let size = size.filter(|size| (size.ws_xpixel, size.ws_ypixel) != WINDOWS_SSH_PIXELS)?;
    let cell = (size.ws_xpixel.checked_div(size.ws_col)?, size.ws_ypixel.checked_div(size.ws_row)?);
    (cell.0 > 0 && cell.1 > 0).then_some(cell)
}

/// Presses only. Crossterm's own command would have every movement of the mouse sent too.
pub fn report_clicks(on: bool) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(if on { b"\x1b[?1000h\x1b[?1006h" } else { b"\x1b[?1006l\x1b[?1000l" })?;
    out.flush()
}

/// A function that suspends the process. None if there is no shell to resume it, as under
/// `ssh -t host knights`.
pub fn suspend() -> Option<impl FnOnce()> {
    let has_shell = process::getsid(None).is_ok_and(|leader| leader != process::getpgrp());
    has_shell.then_some(|| _ = process::kill_current_process_group(Signal::STOP))
}

pub fn listen(events: &Sender, max_paste_bytes: usize) -> io::Result<()> {
    // An earlier program may have left the terminal refusing writes that it cannot take at once.
    rustix::io::ioctl_fionbio(io::stdout(), false)?;
    let signals = Signals::new(FATAL.iter().chain(&[SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ]))?;
    let (keyboard, for_signals, for_keys) = (keyboard()?, events.clone(), events.clone());
    thread::Builder::new()
        .name("signals".to_owned())
        .spawn(move || relay_signals(signals, &for_signals))?;
    thread::Builder::new().name("keys".to_owned()).spawn(move || {
        relay_keys(keyboard, KeyDecoder::new(max_paste_bytes), &for_keys);
        for_keys.send(Event::Closed);
    })?;
    Ok(())
}

fn relay_signals(mut signals: Signals, events: &Sender) {
    for signal in &mut signals {
        events.send(match signal {
            // Once this is caught, a write past `ulimit -f` fails with an ordinary error.
            SIGXFSZ => continue,
            SIGWINCH => Event::Resized,
            SIGCONT => Event::Continued,
            SIGTSTP => Event::Input(Action::Key(Key::Ctrl('z'))),
            _ => {
                events.send(Event::Signalled(signal as u8));
                thread::sleep(SHUTDOWN_TIMEOUT);
                _ = recovery::write_pending();
                _ = disable_raw_mode();
                signal_hook::low_level::exit(128 + signal);
            }
        });
    }
}

/// Returns when the terminal has gone.
fn relay_keys(mut keyboard: File, mut decoder: KeyDecoder, events: &Sender) {
    let mut bytes = [0; 4096];
    loop {
        let received = if times_out(&keyboard, decoder.timeout()) {
            decoder.expire()
        } else if is_in_background() && !is_raw_mode_enabled().unwrap_or(true) {
            // These keys are the shell's, and reading them would stop the process.
            thread::sleep(Duration::from_millis(20));
            continue;
        } else {
            match keyboard.read(&mut bytes) {
                Ok(count @ 1..) => decoder.feed(&bytes[..count]),
                Err(error) if matches!(error.kind(), Interrupted | WouldBlock) => continue,
                _ => return,
            }
        };
        for event in received {
            events.send(event);
        }
        events.wait_for_room();
    }
}

/// Waits for input without reading it. A read would stop a suspended program again as soon as it
/// was continued, before it could obey `kill`.
fn times_out(keyboard: &File, wait: Option<Duration>) -> bool {
    let mut polled = [PollFd::new(keyboard, PollFlags::IN)];
    let timeout = wait.and_then(|wait| Timespec::try_from(wait).ok());
    let ready = rustix::io::retry_on_intr(|| rustix::event::poll(&mut polled, timeout.as_ref()));
    if !polled[0].revents().contains(PollFlags::NVAL) {
        return ready == Ok(0);
    }
    // macOS cannot poll /dev/tty.
    let Some(wait) = wait else { return false };
    let (start, is_empty) = (Instant::now(), || rustix::io::ioctl_fionread(keyboard) == Ok(0));
    while is_empty() && start.elapsed() < wait {
        thread::sleep(Duration::from_millis(5));
    }
    is_empty()
}
