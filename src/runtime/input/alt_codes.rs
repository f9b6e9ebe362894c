//! Characters that are typed on Windows by holding Alt and entering a number.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// The console reports such a character as a release with no press before it.
#[derive(Default)]
pub struct AltCodes {
    /// The characters of the keys that are down, oldest first.
    held: Vec<char>,
}

impl AltCodes {
    /// Turns the release of an Alt code into a press, and leaves other events as they are.
    pub fn convert(&mut self, key: KeyEvent) -> KeyEvent {
        let KeyCode::Char(typed) = key.code else { return key };
        let folded = typed.to_lowercase().next().unwrap_or(typed);
        let place = self.held.iter().position(|&held| held == folded);
        if key.kind != KeyEventKind::Release {
            self.held.extend(place.is_none().then_some(folded));
        } else if !self.held.is_empty() {
            // If Shift is let go first, a key can go down as `2` and come up as `é`.
            self.held.remove(place.unwrap_or(0));
        } else if !typed.is_ascii() {
            return KeyEvent::new(key.code, KeyModifiers::NONE);
        }
        key
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is typed by events such as `+a -a`, which is a press and a release.
    fn typed(events: &str) -> String {
        let mut codes = AltCodes::default();
        let keys = events.split(' ').map(|event| {
            let kind =
                if event.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
            let code = KeyCode::Char(event.chars().nth(1).unwrap());
            codes.convert(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
        });
        keys.filter(KeyEvent::is_press).filter_map(|key| key.code.as_char()).collect()
    }

    #[test]
    fn a_release_types_a_character_only_when_no_key_is_down() {
        for (events, text) in [
            ("-é", "é"),
            ("-q", ""),
            ("+é +é -é -ñ", "ééñ"),
            ("+Ö -ö", "Ö"),
            ("+2 -é", "2"),
            ("+2 +7 -è -é -ñ", "27ñ"),
            ("+a +? -ß -a", "a?"),
            ("+ê -e -ñ", "êñ"),
        ] {
            assert_eq!(typed(events), text, "{events}");
        }
    }
}
