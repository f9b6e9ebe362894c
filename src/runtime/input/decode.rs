//! From a terminal's bytes to keys, clicks and pastes, however a slow link has split them.
//!
//! Crossterm's reader cannot serve here: it takes a lone ESC for the Esc key at once, waits for
//! ever on half a sequence, holds a paste of any length, and keeps cursor reports to itself.

use std::time::Duration;

use ratatui::layout::{Position, Size};

use super::event::{Event, Reply};
use crate::app::style::theme::Background;
use crate::app::{Action, Direction, Key};

const ESC: u8 = 0x1b;
const PASTE_END: &[u8] = b"\x1b[201~";
const BEL: u8 = 0x07;
const BACKGROUND_REPLY: &[u8] = b"\x1b]11;";
const MAX_SEQUENCE: usize = 128;

pub struct KeyDecoder {
    /// The start of a sequence or of a character.
    pending: Vec<u8>,
    paste: Option<Paste>,
    max_paste_bytes: usize,
}

#[derive(Default)]
struct Paste {
    text: Vec<u8>,
    is_too_long: bool,
}

enum Parsed {
    Incomplete,
    /// The length in bytes, and the event unless the sequence is one that we ignore.
    Complete(usize, Option<Event>),
    PasteStart(usize),
}

fn key(length: usize, key: Key) -> Parsed {
    Parsed::Complete(length, Some(Event::Input(Action::Key(key))))
}

impl KeyDecoder {
    pub fn new(max_paste_bytes: usize) -> Self {
        Self { pending: Vec::new(), paste: None, max_paste_bytes }
    }

    /// How long to wait for the rest of what has begun, before calling [`Self::expire`].
    pub fn timeout(&self) -> Option<Duration> {
        match self.pending.len() {
            // Only Alt-] begins like these, and it is unbound, so a long wait delays nothing.
            _ if self.paste.is_some() || self.pending.starts_with(&BACKGROUND_REPLY[..2]) => {
                Some(Duration::from_secs(5))
            }
            0 => None,
            1 | 2 => Some(Duration::from_millis(100)),
            _ => Some(Duration::from_millis(500)),
        }
    }

    pub fn expire(&mut self) -> Vec<Event> {
        let pending = std::mem::take(&mut self.pending);
        if self.paste.take().is_some() {
            let why = "the paste was cut off; paste it again".to_owned();
            return vec![Event::Input(Action::Refused(why))];
        }
        let presses = if pending.iter().all(|&byte| byte == ESC) { pending.len() } else { 0 };
        (0..presses).map(|_| Event::Input(Action::Key(Key::Esc))).collect()
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        let bytes = [&self.pending, bytes].concat();
        let (mut rest, mut events) = (bytes.as_slice(), Vec::new());
        while !rest.is_empty() {
            let parsed = if self.paste.is_some() { self.continue_paste(rest) } else { parse(rest) };
            match parsed {
                Parsed::Incomplete => break,
                Parsed::Complete(length, event) => {
                    events.extend(event);
                    rest = &rest[length..];
                }
                Parsed::PasteStart(length) => {
                    (self.paste, rest) = (Some(Paste::default()), &rest[length..]);
                }
            }
        }
        self.pending = rest.to_vec();
        events
    }

    fn continue_paste(&mut self, bytes: &[u8]) -> Parsed {
        if bytes.starts_with(PASTE_END) {
            let Paste { text, is_too_long } = self.paste.take().unwrap_or_default();
            let action = if is_too_long {
                Action::Refused(format!(
                    "that paste is too long; the limit is {} KiB",
                    self.max_paste_bytes >> 10
                ))
            } else {
                Action::Paste(String::from_utf8_lossy(&text).into_owned())
            };
            return Parsed::Complete(PASTE_END.len(), Some(Event::Input(action)));
        }
        if PASTE_END.starts_with(bytes) {
            return Parsed::Incomplete;
        }
        let length = 1 + bytes[1..].iter().take_while(|&&byte| byte != ESC).count();
        if let Some(paste) = &mut self.paste {
            paste.is_too_long |= paste.text.len() + length > self.max_paste_bytes;
            if !paste.is_too_long {
                paste.text.extend(&bytes[..length]);
            }
        }
        Parsed::Complete(length, None)
    }
}

fn parse(bytes: &[u8]) -> Parsed {
    match *bytes {
        [ESC, b'[', b'M', button, x, y, ..] => {
            let [button, x, y] = [button, x, y].map(|byte| u16::from(byte.saturating_sub(32)));
            Parsed::Complete(6, mouse(button, x, y))
        }
        [] | [ESC] | [ESC, ESC | b'_'] | [ESC, b'[', b'['] | [ESC, b'[', b'M', ..] => {
            Parsed::Incomplete
        }
        // F1 to F5 on the Linux console.
        [ESC, b'[', b'[', _, ..] => Parsed::Complete(4, None),
        [ESC, b'_', b'G', ..] => graphics_reply(bytes),
        _ if BACKGROUND_REPLY.starts_with(bytes) => Parsed::Incomplete,
        // The ESC is missing if it came so much earlier that it was taken for the Esc key.
        [ESC, b']', b'1', b'1', b';', ..] | [b']', b'1', b'1', b';', ..] => background_reply(bytes),
        [ESC, b'[', ..] => control_sequence(bytes),
        [ESC, b'O', ..] => single_shift(bytes),
        [ESC, ESC, b'[' | b'O', ..] => with_alt(parse(&bytes[1..])),
        // Esc twice and then a letter. The second ESC is not that letter's Alt.
        [ESC, ESC, b'a'..=b'z', ..] => key(2, Key::Esc),
        [ESC, typed @ b' '..=0x7f, ..] => key(2, Key::Alt(typed.into())),
        [ESC, ..] => key(1, Key::Esc),
        [b'\r', b'\n', ..] => key(2, Key::Enter),
        [b'\r' | b'\n', ..] => key(1, Key::Enter),
        [b'\t', ..] => key(1, Key::Tab),
        [0x7f | 0x08, ..] => key(1, Key::Backspace),
        [control @ 1..=26, ..] => key(1, Key::Ctrl(char::from(b'a' + control - 1))),
        _ => character(&bytes[..bytes.len().min(4)]),
    }
}

/// Some terminals send Alt as an ESC before the key's own sequence, which is given here parsed.
/// Before anything but a key, that ESC is the Esc key.
fn with_alt(sequence: Parsed) -> Parsed {
    match sequence {
        Parsed::Incomplete => Parsed::Incomplete,
        Parsed::Complete(length, Some(Event::Input(Action::Key(Key::Arrow(direction))))) => {
            key(1 + length, Key::ShiftArrow(direction))
        }
        Parsed::Complete(length, event @ Some(Event::Input(Action::Key(_)))) => {
            Parsed::Complete(1 + length, event)
        }
        _ => key(1, Key::Esc),
    }
}

/// `ESC O`, then any modifiers as numbers, then one letter.
fn single_shift(bytes: &[u8]) -> Parsed {
    let is_parameter = |byte: &&u8| matches!(byte, b'0'..=b'9' | b';');
    let end = 2 + bytes[2..].iter().take_while(is_parameter).count();
    match bytes.get(end) {
        None if end <= MAX_SEQUENCE => Parsed::Incomplete,
        None | Some(..0x20 | 0x7f..) => Parsed::Complete(end, None),
        Some(&last) => key_for_final_byte(last, end > 2)
            .map_or(Parsed::Complete(end + 1, None), |found| key(end + 1, found)),
    }
}

fn character(bytes: &[u8]) -> Parsed {
    let first = bytes.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    match (first, str::from_utf8(bytes)) {
        (Some(typed), _) if typed.is_control() => Parsed::Complete(typed.len_utf8(), None),
        (Some(typed), _) => key(typed.len_utf8(), Key::Char(typed)),
        (None, Err(error)) if error.error_len().is_none() => Parsed::Incomplete,
        (None, _) => Parsed::Complete(1, None),
    }
}

/// A sequence of printable text that ends in `ESC \` or BEL. `read` is given the text.
fn string_sequence(bytes: &[u8], read: impl Fn(&str) -> Option<Event>) -> Parsed {
    let end = 1 + bytes[1..].iter().take_while(|byte| (0x20..0x7f).contains(*byte)).count();
    let event = || read(&String::from_utf8_lossy(&bytes[..end]));
    match bytes[end..] {
        [] | [ESC] if end <= MAX_SEQUENCE => Parsed::Incomplete,
        [ESC, b'\\', ..] => Parsed::Complete(end + 2, event()),
        [BEL, ..] => Parsed::Complete(end + 1, event()),
        _ => Parsed::Complete(end, None),
    }
}

/// `ESC _ G`, then keys and a message.
fn graphics_reply(bytes: &[u8]) -> Parsed {
    string_sequence(bytes, |text| text.ends_with(";OK").then_some(Event::Reply(Reply::Kitty)))
}

/// `ESC ] 11 ; rgb:R/G/B`, where each channel has one to four hexadecimal digits.
fn background_reply(bytes: &[u8]) -> Parsed {
    string_sequence(bytes, |text| {
        let mut channels = text.split_once(':')?.1.split('/').map(|digits| {
            let full = u16::from_str_radix(&"f".repeat(digits.len()), 16).ok()?;
            Some(f32::from(u16::from_str_radix(digits, 16).ok()?) / f32::from(full))
        });
        let [red, green, blue] = [channels.next()??, channels.next()??, channels.next()??];
        let luma = 0.299 * red + 0.587 * green + 0.114 * blue;
        Some(Event::Background(if luma > 0.5 { Background::Light } else { Background::Dark }))
    })
}

/// `ESC [`, then parameters, then one final byte.
fn control_sequence(bytes: &[u8]) -> Parsed {
    let end = 2 + bytes[2..].iter().take_while(|byte| (0x20..0x40).contains(*byte)).count();
    let Some(&last) = bytes.get(end) else {
        return if end > MAX_SEQUENCE { Parsed::Complete(end, None) } else { Parsed::Incomplete };
    };
    let parameters = String::from_utf8_lossy(&bytes[2..end]);
    let numbers: Vec<u16> = parameters
        .trim_start_matches(['<', '?', '>'])
        .split(';')
        .filter_map(|n| n.parse().ok())
        .collect();
    let length = end + 1;
    let reply = |reply: Option<Reply>| Parsed::Complete(length, reply.map(Event::Reply));
    match (numbers.as_slice(), last) {
        ([200], b'~') => Parsed::PasteStart(length),
        (&[row, column], b'R') => {
            let at = Position::new(column.saturating_sub(1), row.saturating_sub(1));
            Parsed::Complete(length, Some(Event::CursorReport(at)))
        }
        ([_, features @ ..], b'c') if parameters.starts_with('?') => {
            reply(Some(Reply::Attributes { has_sixel: features.contains(&4) }))
        }
        // Screen calls itself S, and tmux T.
        ([model, ..], b'c') if parameters.starts_with('>') => {
            reply(matches!(model, 83 | 84).then_some(Reply::Multiplexer))
        }
        (&[6, height @ 1..=u16::MAX, width @ 1..=u16::MAX], b't') => {
            reply(Some(Reply::CellSize(Size::new(width, height))))
        }
        (&[button, x, y], b'M') => Parsed::Complete(length, mouse(button, x, y)),
        ([1 | 7, ..], b'~') => key(length, Key::Home),
        ([2, ..], b'~') => key(length, Key::Insert),
        ([3, ..], b'~') => key(length, Key::Delete),
        ([4 | 8, ..], b'~') => key(length, Key::End),
        ([5, ..], b'~') => key(length, Key::PageUp),
        ([6, ..], b'~') => key(length, Key::PageDown),
        // The sequence was abandoned, and this byte is a key of its own.
        (_, ..0x20 | 0x7f..) | ([], b'e'..=b'z') => Parsed::Complete(end, None),
        _ => key_for_final_byte(last, numbers.len() > 1)
            .map_or(Parsed::Complete(length, None), |found| key(length, found)),
    }
}

/// An arrow with any modifier counts as shifted.
fn key_for_final_byte(letter: u8, is_modified: bool) -> Option<Key> {
    // rxvt sends a shifted arrow as a small letter.
    let arrow =
        if is_modified || letter.is_ascii_lowercase() { Key::ShiftArrow } else { Key::Arrow };
    Some(match letter {
        b'A' | b'a' => arrow(Direction::Up),
        b'B' | b'b' => arrow(Direction::Down),
        b'C' | b'c' => arrow(Direction::Right),
        b'D' | b'd' => arrow(Direction::Left),
        b'H' => Key::Home,
        b'F' => Key::End,
        b'M' => Key::Enter,
        _ => return None,
    })
}

/// Terminals count cells from 1.
fn mouse(button: u16, x: u16, y: u16) -> Option<Event> {
    Some(Event::Input(match button {
        0 => Action::Click(Position::new(x.checked_sub(1)?, y.checked_sub(1)?)),
        64 => Action::Wheel(Direction::Up),
        65 => Action::Wheel(Direction::Down),
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(pieces: &[&[u8]]) -> String {
        let mut decoder = KeyDecoder::new(16);
        let mut events: Vec<Event> = pieces.iter().flat_map(|piece| decoder.feed(piece)).collect();
        events.extend(decoder.expire());
        format!("{events:?}")
            .replace("Input", "")
            .replace(['(', ')'], " ")
            .split_whitespace()
            .collect()
    }

    #[test]
    fn input_means_the_same_wherever_it_is_split() {
        let bytes = "\x1b[A\x1bOB\x1b[1;2Cé\x1b[<0;5;7M\x1b[<0;5;7m\x1b[M q!\x1b[200~q\x1b[1m\x1b[201~\x1b[9;9R\x1b".as_bytes();
        let expected = r#"[KeyArrowUp,KeyArrowDown,KeyShiftArrowRight,KeyChar'é',ClickPosition{x:4,y:6},ClickPosition{x:80,y:0},Paste"q\u{1b}[1m",CursorReportPosition{x:8,y:8},KeyEsc]"#;
        for at in 0..=bytes.len() {
            assert_eq!(decoded(&[&bytes[..at], &bytes[at..]]), expected, "split at {at}");
        }
        assert_eq!(decoded(&bytes.chunks(1).collect::<Vec<_>>()), expected);
    }

    #[test]
    fn replies_alt_keys_and_function_keys_never_become_commands() {
        let bytes = b"\x1b_Gi=31;OK\x1b\\\x1b_Gi=31;EINVAL:q\x1b\\\x1b[>84;0;0c\x1b[>1;4000;29c\x1b[6;17;8t\
            \x1b[?63;1;2;4;6;9;15;16;17;18;21;22;28c\x1b[?4;6c\x1bb\x1b[[Eq";
        let expected = "[ReplyKitty,ReplyMultiplexer,ReplyCellSizeSize{width:8,height:17},\
            ReplyAttributes{has_sixel:true},ReplyAttributes{has_sixel:false},KeyAlt'b',KeyChar'q']";
        for at in 0..=bytes.len() {
            assert_eq!(decoded(&[&bytes[..at], &bytes[at..]]), expected, "split at {at}");
        }
    }

    #[test]
    fn the_background_is_read_in_each_spelling_wherever_it_is_split() {
        for (colour, event) in [
            ("rgb:ffff/ffff/ffff\x1b\\", "BackgroundLight,"),
            ("rgb:fd/f6/e3\x07", "BackgroundLight,"),
            ("rgba:c/c/c/0\x07", "BackgroundLight,"),
            ("rgb:00ff/00ff/00ff\x07", "BackgroundDark,"),
            ("rgb:0000/0000/ffff\x1b\\", "BackgroundDark,"),
            ("rgb:fffff/f/\x07", ""),
            ("?\x07", ""),
        ] {
            let bytes = format!("\x1b]11;{colour}q").into_bytes();
            let expected = format!("[{event}KeyChar'q']");
            for at in 0..=bytes.len() {
                assert_eq!(decoded(&[&bytes[..at], &bytes[at..]]), expected, "{colour:?} at {at}");
            }
            assert_eq!(decoded(&[&bytes[1..]]), expected);
        }
        assert_eq!(decoded(&[b"\x1b]", b"q]1"]), "[KeyAlt']',KeyChar'q',KeyChar']',KeyChar'1']");
    }

    #[test]
    fn a_modified_key_is_one_key_and_esc_before_anything_else_is_esc() {
        for (bytes, expected) in [
            ("\x1b\x1b[D\x1b\x1bOA\x1b\x1b[3~", "[KeyShiftArrowLeft,KeyShiftArrowUp,KeyDelete]"),
            ("\x1bO2P\x1bO2R\x1bO1;2S\x1bO5C\x1bO2\x03", "[KeyShiftArrowRight,KeyCtrl'c']"),
            ("\x1b\x1b[2;2R\x1b\x1b", "[KeyEsc,CursorReportPosition{x:1,y:1},KeyEsc,KeyEsc]"),
            ("\x1b\x1b[200~q\x1b[201~", r#"[KeyEsc,Paste"q"]"#),
        ] {
            for at in 0..=bytes.len() {
                let pieces: [&[u8]; 2] = bytes.as_bytes().split_at(at).into();
                assert_eq!(decoded(&pieces), expected, "{bytes:?} at {at}");
            }
        }
    }

    #[test]
    fn an_abandoned_sequence_does_not_swallow_the_next_key() {
        assert_eq!(decoded(&[b"\x1b[q\x1b[1;\x03\x1b["]), "[KeyChar'q',KeyCtrl'c']");
    }

    #[test]
    fn a_paste_that_is_too_long_or_cut_off_is_refused_and_never_becomes_keys() {
        for paste in [&b"\x1b[200~qqqqqqqqqqqqqqqqq\x1b[201~"[..], b"\x1b[200~qq"] {
            let events = decoded(&[paste]);
            assert!(events.starts_with("[Refused") && !events.contains("Key"), "{events}");
        }
    }
}
