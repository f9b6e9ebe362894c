//! A file as tokens and their places, in five bytes a token.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::token::{Packed, Token};
use crate::board::Piece;

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
}

/// Some lines of a file, counted from 1. It prints as `line 4` or `lines 4 to 11`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Lines {
    /// The first of them.
    pub first: usize,
    /// The last of them.
    pub last: usize,
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { first, last } if last <= first => write!(f, "line {first}"),
            Self { first, last } => write!(f, "lines {first} to {last}"),
        }
    }
}

/// The punctuation between two tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Break {
    /// Brackets closed, before any were opened.
    pub closed: u8,
    pub opened: u8,
    /// Lines with nothing on them, not even a border.
    pub blank_lines: u8,
    pub sign: Sign,
}

/// Punctuation that may part the rows of a grid on one line, or a label from its row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sign {
    #[default]
    None,
    /// `;`, `|`, `/` or `\\`.
    Divider,
    Colon,
}

impl Break {
    pub fn has_bracket(self) -> bool {
        self.closed > 0 || self.opened > 0
    }
}

/// Tokens on one line with no [`Break`] between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub first_token: u32,
    pub line: u32,
    pub column: u32,
    pub before: Break,
}

/// Where each token was written.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Places {
    /// In order, and followed by an empty one that holds the file's last punctuation.
    pub runs: Vec<Run>,
    /// How many columns each token starts after the one before it in its run.
    pub advances: Vec<u8>,
}

impl Places {
    /// A run is cut at this many tokens, which bounds the cost of finding a column.
    pub const LONGEST_RUN: usize = 256;

    /// The run that holds a token.
    pub fn run_of(&self, token: usize) -> usize {
        self.runs.partition_point(|run| run.first_token as usize <= token).saturating_sub(1)
    }

    pub fn tokens_of(&self, run: usize) -> Range<usize> {
        let start = |run: &Run| run.first_token as usize;
        start(&self.runs[run])..self.runs.get(run + 1).map_or(self.advances.len(), start)
    }

    pub fn line(&self, token: usize) -> usize {
        self.runs[self.run_of(token)].line as usize
    }

    pub fn lines(&self, tokens: &Range<usize>) -> Lines {
        Lines { first: self.line(tokens.start), last: self.line(tokens.end.saturating_sub(1)) }
    }

    /// The tokens of a token's line that come before it, and those that come after, up to `most`.
    pub fn beside(&self, token: usize, most: usize) -> [Range<usize>; 2] {
        let run = self.run_of(token);
        let is_on_line = |other: &&Run| other.line == self.runs[run].line;
        let start = |run: &Run| run.first_token as usize;
        let first = self.runs[..=run].iter().rev().take(most + 1).take_while(is_on_line).last();
        let after = run + self.runs[run..].iter().take(most + 1).take_while(is_on_line).count();
        let end = self.runs.get(after).map_or(self.advances.len(), start);
        let first = first.map_or(token, start).max(token.saturating_sub(most));
        [first..token, token + 1..end.min(token + 1 + most)]
    }

    pub fn position(&self, token: usize) -> Position {
        let run = self.runs[self.run_of(token)];
        let advances = self.advances.get(run.first_token as usize..=token).unwrap_or_default();
        let advance: u32 = advances.iter().map(|&advance| u32::from(advance)).sum();
        Position { line: run.line as usize, column: (run.column + advance) as usize }
    }
}

/// What may be the prompt of a console, at the start of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConsolePrompt {
    /// The first token from the start of its line on.
    pub token: usize,
    pub end: Position,
    /// Whether what follows it is spelled as a command.
    pub is_command: bool,
}

/// Everything in a file that may matter to a tour.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub tokens: Vec<Packed>,
    pub places: Arc<Places>,
    /// The bytes of each token, if the file is to be edited.
    pub spans: Vec<Range<u32>>,
    /// The digits of every [`Token::Long`], each followed by a space.
    pub spellings: String,
    /// Whether there was nothing but white space.
    pub is_blank: bool,
    /// Whether there was anything but tokens, brackets and what parts cells.
    pub is_decorated: bool,
    /// In order, the holes and dashes that open a line and are surely cells, as in `#,1`.
    pub delimited: Vec<u32>,
    /// Whether any token is a [`Token::Square`].
    pub has_squares: bool,
    /// The square brackets and braces that were never closed, each with the token after it.
    pub unclosed: Vec<(usize, Position)>,
    /// The first few.
    pub prompts: Vec<ConsolePrompt>,
    /// Whose moves count as jumps, wherever those are evidence.
    pub piece: Piece,
}

impl Text {
    #[inline]
    pub fn token(&self, index: usize) -> Token {
        Token::unpack(self.tokens[index])
    }

    pub fn tokens_in(
        &self,
        range: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = Token> + Clone + '_ {
        self.tokens[range].iter().map(|&packed| Token::unpack(packed))
    }

    /// Like [`Text::token`], for a place that may be past either end.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Token> {
        self.tokens.get(index).copied().map(Token::unpack)
    }

    /// Whether this token stands at a place, found without unpacking.
    #[inline]
    pub fn is(&self, index: usize, token: Token) -> bool {
        self.tokens.get(index) == Some(&token.pack())
    }

    pub fn position(&self, token: usize) -> Position {
        self.places.position(token)
    }

    /// Where its first token stands, if it has one.
    pub fn start(&self) -> Position {
        if self.tokens.is_empty() { Position { line: 1, column: 1 } } else { self.position(0) }
    }

    /// The punctuation before a token.
    pub fn break_before(&self, token: usize) -> Break {
        let run = self.places.runs[self.places.run_of(token)];
        if run.first_token as usize == token { run.before } else { Break::default() }
    }

    pub fn follows_a_colon(&self, token: usize) -> bool {
        self.break_before(token).sign == Sign::Colon
    }

    /// Whether a token follows a colon on its line and is no step, as in `b3: no tour`.
    pub fn is_an_answer(&self, token: usize) -> bool {
        self.get(token).is_some_and(|token| token.signed().is_none() && !token.is_square())
            && self.follows_a_colon(token)
            && self.places.line(token - 1) == self.places.line(token)
    }

    pub fn is_delimited(&self, token: usize) -> bool {
        self.delimited.binary_search(&(token as u32)).is_ok()
    }

    /// A number as it was written, but for leading zeros.
    pub fn spelling(&self, token: Token) -> String {
        match token {
            Token::Long(start) => {
                self.spellings[start as usize..].split(' ').next().unwrap_or_default().to_owned()
            }
            _ => token.signed().map(|number| number.to_string()).unwrap_or_default(),
        }
    }
}
