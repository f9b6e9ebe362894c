//! Text that mentions squares, for when it is made before their notation is known.

use std::fmt;

use super::place::Coords;
use super::size::Size;
use super::square::Square;

/// A phrase or sentence that may mention squares. It prints them by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Message(Vec<MessagePart>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum MessagePart {
    Text(String),
    Square(Square),
}

/// Joins text, squares and other messages: `message![to, " is cut off from ", from]`.
macro_rules! message {
    ($($part:expr),+ $(,)?) => {
        [$($crate::board::message::Message::from($part)),+].into_iter().collect::<$crate::board::message::Message>()
    };
}
pub(crate) use message;

impl Message {
    /// The text with its squares in this notation. A square off the board has only a name.
    pub(crate) fn spell(&self, coords: Coords, size: Size) -> String {
        self.text(|square| {
            if size.contains(square) { coords.spell(square, size) } else { square.to_string() }
        })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|part| matches!(part, MessagePart::Text(text) if text.is_empty()))
    }

    fn text(&self, spell: impl Fn(Square) -> String) -> String {
        let text = |part: &MessagePart| match part {
            MessagePart::Text(text) => text.clone(),
            MessagePart::Square(square) => spell(*square),
        };
        self.0.iter().map(text).collect()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(|square| square.to_string()))
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(vec![MessagePart::Text(text)])
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Square> for Message {
    fn from(square: Square) -> Self {
        Self(vec![MessagePart::Square(square)])
    }
}

impl FromIterator<Self> for Message {
    fn from_iter<I: IntoIterator<Item = Self>>(messages: I) -> Self {
        Self(messages.into_iter().flat_map(|message| message.0).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_squares_of_the_board_change_with_the_notation() {
        let [a5, i9] = [Square::new(0, 4), Square::new(8, 8)];
        let (message, size) = (message!["c4.txt: ", a5, ", not ", i9], Size::new(8, 5).unwrap());
        assert_eq!(message.to_string(), "c4.txt: a5, not i9");
        assert_eq!(message.spell(Coords::RowCol, size), "c4.txt: 0,0, not i9");
        assert_eq!(message.spell(Coords::Both, size), "c4.txt: a5 (0,0), not i9");
    }
}
