//! Every word that the reader knows. Any other is only told apart from its fellows.

use super::token::{Token, hash};

macro_rules! words {
    ($($word:literal)*) => { &[$(hash($word.as_bytes())),*] };
}

/// In a cell, these mean that the square has no step.
pub const BLANKS: &[u32] = words!(
    "none" "nil" "nullptr" "na" "nan" "inf" "undefined" "nothing" "false" "empty" "blank" "free"
    "unvisited" "unreached" "missing" "missed" "blocked" "hole" "wall" "xx" "xxx" "xxxx"
);

/// In the cell of the last step, these do not stand for it. Beside a square, they report on it.
pub const FAILURES: &[u32] =
    words!("err" "error" "fail" "failed" "stuck" "dead" "no" "unreachable" "unknown" "todo");

/// These may follow a list's last step on its line: `d4 (closed)`, `d4 done in 3 ms`.
pub const CLOSING: &[u32] = words!(
    "start" "end" "done" "finish" "finished" "complete" "ok" "closed" "open" "tour" "moves" "steps"
    "squares" "in" "ms" "seconds" "first" "last" "final" "total" "length" "valid"
);

/// A list under one of these is an attempt at a tour, however poor.
pub const TITLES: &[u32] = words!("tour" "path" "route" "solution" "attempt" "walk" "result");

/// Judges number their cases with these, as in `Case #1: a8`.
const CASES: &[u32] = words!("case" "test" "scenario");
const SUBJECTS: &[u32] = words!("knight" "knight's" "tour" "path" "it");
pub const STARTS: &[u32] = words!(
    "start" "starts" "starting" "started" "begin" "begins" "initial" "first" "placed" "placing"
);
const ENDS: &[u32] = words!(
    "end" "ends" "ending" "ended" "finish" "finishes" "finishing" "finished" "final" "last" "then"
    "finally"
);
const NOUNS: &[u32] = words!("square" "position" "point" "cell" "move" "step");
const LINKS: &[u32] = words!("at" "on" "from" "is");

/// These may stand for the count in `First 10 moves`.
pub const UNCOUNTED: &[u32] = words!("few" "moves" "steps" "squares");

/// These ask for input. After one, a square in brackets is an example: `Enter the start (a1-h8):`.
pub const PROMPTS: &[u32] = words!("enter" "input" "type");

pub const TO: u32 = hash(b"to");
pub const UP: u32 = hash(b"up");

const COLUMNS: &[u32] = words!("col" "column" "file");
const ROWS: &[u32] = words!("row" "rank");

/// An end of a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourEnd {
    First,
    Last,
}

/// Which end these words state, if they are a whole phrase such as `The knight starts at`, or a
/// title such as `Path`.
pub fn stated_end(mut words: &[u32]) -> Option<TourEnd> {
    let mut take = |kinds: &[&[u32]]| {
        let is_of_them = |word: &&u32| kinds.iter().any(|kind| kind.contains(word));
        let count = words.iter().take_while(is_of_them).count();
        words = &words[count..];
        count > 0
    };
    take(&[words!("the" "knight" "knight's")]);
    let is_title = take(&[TITLES, CASES]);
    take(&[SUBJECTS, words!("is")]);
    let end = if take(&[words!("and"), ENDS]) {
        Some(TourEnd::Last)
    } else {
        take(&[STARTS]).then_some(TourEnd::First)
    };
    take(&[SUBJECTS, NOUNS]);
    let is_linked = take(&[LINKS]);
    take(&[NOUNS]);
    end.or((is_title && !is_linked).then_some(TourEnd::First)).filter(|_| words.is_empty())
}

/// Whether words begin as `Please enter the size` does.
pub fn is_a_prompt(mut words: impl Iterator<Item = u32>) -> bool {
    words.find(|&word| word != hash(b"please")).is_some_and(|word| PROMPTS.contains(&word))
}

/// One word for all directions, so that `Move up to` and `Move left to` are worded alike.
pub fn representative(word: u32) -> u32 {
    const DIRECTIONS: &[u32] = words!(
        "up" "down" "left" "right" "upleft" "upright" "downleft" "downright"
        "north" "south" "east" "west" "northeast" "northwest" "southeast" "southwest"
    );
    if DIRECTIONS.contains(&word) { UP } else { word }
}

/// The end that a word names in `First 10 moves`.
pub fn excerpt_end(word: u32) -> Option<TourEnd> {
    let ends = [(hash(b"first"), TourEnd::First), (hash(b"last"), TourEnd::Last)];
    ends.into_iter().find_map(|(own, end)| (own == word).then_some(end))
}

pub fn names_an_end(word: u32) -> bool {
    STARTS.contains(&word) || ENDS.contains(&word)
}

/// Whether a phrase with this word could state an end.
pub fn may_state_end(word: u32) -> bool {
    names_an_end(word)
        || [TITLES, CASES, PROMPTS, words!("and")].iter().any(|words| words.contains(&word))
}

/// What a key calls the number after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyedAxis {
    Row,
    Column,
    /// `x` or `i`, which solvers use for either.
    First,
    /// `y` or `j`.
    Second,
}

impl KeyedAxis {
    pub fn of_key(key: Token) -> Option<Self> {
        match key {
            Token::Word(word) if ROWS.contains(&word) => Some(Self::Row),
            Token::Word(word) if COLUMNS.contains(&word) => Some(Self::Column),
            Token::Key(letter) | Token::Letter(letter) => match char::from_u32(letter + 96)? {
                'r' => Some(Self::Row),
                'c' => Some(Self::Column),
                'x' | 'i' => Some(Self::First),
                'y' | 'j' => Some(Self::Second),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column => Self::Row,
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_phrase_states_an_end() {
        let end = |phrase: &str| {
            stated_end(&phrase.split(' ').map(|word| hash(word.as_bytes())).collect::<Vec<_>>())
        };
        for phrase in [
            "Start",
            "The knight starts at",
            "Starting position is",
            "Path",
            "Knight placed at",
            "Knight's tour starting at square",
        ] {
            assert_eq!(end(phrase), Some(TourEnd::First), "{phrase}");
        }
        for phrase in ["Ends at", "Finished on", "Final square", "then", "and finally"] {
            assert_eq!(end(phrase), Some(TourEnd::Last), "{phrase}");
        }
        for phrase in ["Finally can't reach", "Last square left", "Never starts at", "Tour from"] {
            assert_eq!(end(phrase), None, "{phrase}");
        }
    }
}
