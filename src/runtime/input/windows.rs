//! The console of Windows, which delivers whole events rather than bytes.

use std::{io, thread};

use anyhow::{Result, ensure};
use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use crossterm::execute;
use crossterm::tty::IsTty;
use ratatui::layout::Position;

use super::alt_codes::AltCodes;
use super::event::Event;
use super::queue::Sender;
use crate::app::{Action, Direction, Key};

pub const READS_REPLIES: bool = false;

/// The pipes of Git Bash pass for a terminal with `std`, but keys come only from a real console.
pub fn check_keyboard() -> Result<()> {
    ensure!(
        io::stdout().is_tty(),
        "this window is not a Windows console, so the board would get no keys. Run winpty \
         knights, or use Windows Terminal"
    );
    Ok(())
}

pub fn is_in_background() -> bool {
    false
}

pub fn window() -> Option<(u16, u16)> {
    crossterm::terminal::size().ok()
}

pub fn cell_pixels() -> Option<(u16, u16)> {
    None
}

pub fn report_clicks(on: bool) -> io::Result<()> {
    if on {
        execute!(io::stdout(), event::EnableMouseCapture)
    } else {
        execute!(io::stdout(), event::DisableMouseCapture)
    }
}

pub fn suspend() -> Option<fn()> {
    None
}

pub fn listen(events: &Sender, _max_paste_bytes: usize) -> io::Result<()> {
    let events = events.clone();
    thread::Builder::new().name("keys".to_owned()).spawn(move || {
        let mut alt_codes = AltCodes::default();
        while let Ok(mut event) = event::read() {
            if let event::Event::Key(key) = &mut event {
                *key = alt_codes.convert(*key);
            }
            if let Some(event) = translate(event) {
                events.send(event);
            }
            events.wait_for_room();
        }
        events.send(Event::Closed);
    })?;
    Ok(())
}

fn translate(event: event::Event) -> Option<Event> {
    Some(Event::Input(match event {
        event::Event::Resize(..) => return Some(Event::Resized),
        event::Event::Paste(text) => Action::Paste(text),
        // Each key is reported going down and again coming up.
        event::Event::Key(pressed) if pressed.kind != KeyEventKind::Release => {
            Action::Key(key(pressed)?)
        }
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Action::Click(Position::new(mouse.column, mouse.row))
            }
            MouseEventKind::ScrollUp => Action::Wheel(Direction::Up),
            MouseEventKind::ScrollDown => Action::Wheel(Direction::Down),
            _ => return None,
        },
        _ => return None,
    }))
}

fn key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Key> {
    let arrow = if modifiers.is_empty() { Key::Arrow } else { Key::ShiftArrow };
    Some(match code {
        KeyCode::Char(letter) if modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL => {
            Key::Ctrl(letter.to_ascii_lowercase())
        }
        KeyCode::Char(letter) if modifiers == KeyModifiers::ALT => Key::Alt(letter),
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Up => arrow(Direction::Up),
        KeyCode::Down => arrow(Direction::Down),
        KeyCode::Left => arrow(Direction::Left),
        KeyCode::Right => arrow(Direction::Right),
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Insert => Key::Insert,
        KeyCode::Delete => Key::Delete,
        _ => return None,
    })
}
