//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute};
use ratatui::layout::Size as Window;

use super::graphics::kitty;
use super::input;
use crate::files::recovery;

/// What a terminal that reports no size is taken to be.
const DEFAULT_WINDOW: Window = Window::new(80, 24);
/// Over SSH the client chooses the size, and with it how much memory a frame takes.
const MAX_WINDOW: Window = Window::new(500, 200);
const RECOVERY_TIMEOUT: Duration = Duration::from_secs(5);

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static HAS_KITTY_PICTURES: AtomicBool = AtomicBool::new(false);

/// While this lives the terminal is raw, on its alternate screen.
pub struct Terminal(());

impl Terminal {
    /// Also makes a panic on any thread restore the terminal and end the process.
    ///
    /// # Errors
    /// If the terminal cannot be set up.
    pub fn take() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // Held to the end, so that no other thread draws on the restored screen.
            let _screen = io::stdout().lock();
            restore();
            report(panic);
            // The thread that panicked may hold the recovery lock, so this does not wait for ever.
            let (done, finished) = mpsc::channel();
            _ = thread::Builder::new().spawn(move || done.send(recovery::write_pending().is_ok()));
            _ = finished.recv_timeout(RECOVERY_TIMEOUT);
            std::process::exit(101);
        }));
        let terminal = Self(());
        set_up()?;
        Ok(terminal)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Works again after a stop, during which the shell may have changed anything.
pub(super) fn set_up() -> io::Result<()> {
    terminal::disable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
    // Old Windows consoles lack this, and work without it.
    _ = execute!(io::stdout(), EnableBracketedPaste);
    input::report_clicks(true)
}

/// Ignores every error, since the terminal may be gone.
pub(super) fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout().lock();
        _ = input::report_clicks(false);
        _ = execute!(out, DisableBracketedPaste);
        if HAS_KITTY_PICTURES.swap(false, Ordering::SeqCst) {
            _ = out.write_all(kitty::DELETE_ALL.as_bytes());
        }
        // Where there is no alternate screen, the board would stay under the prompt.
        _ = execute!(
            out,
            SetAttribute(Attribute::Reset),
            Clear(ClearType::All),
            cursor::MoveTo(0, 0),
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show
        );
        _ = out.flush();
        _ = terminal::disable_raw_mode();
    }
}

/// Has the pictures deleted when the terminal is given back.
pub(super) fn note_kitty_pictures() {
    HAS_KITTY_PICTURES.store(true, Ordering::SeqCst);
}

pub(super) fn window() -> Window {
    let (width, height) = input::window().unwrap_or_default();
    let side =
        |given: u16, default: u16, max: u16| if given == 0 { default } else { given.min(max) };
    Window::new(
        side(width, DEFAULT_WINDOW.width, MAX_WINDOW.width),
        side(height, DEFAULT_WINDOW.height, MAX_WINDOW.height),
    )
}
