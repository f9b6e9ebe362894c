//! A file as tokens and their places, in five bytes a token.

use std::ops::Range;

use super::Position;
use super::token::{Packed, Token};

/// The punctuation between two tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Break {
    /// Brackets closed, before any were opened.
    pub closed: u8,
    pub opened: u8,
    /// Lines with nothing on them, not even a border.
    pub blank_lines: u8,
    pub sign: Sign,
}

/// Punctuation that may part the rows of a grid on one line, or a label from its row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Sign {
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
pub(super) struct Run {
    pub first_token: u32,
    pub line: u32,
    pub column: u32,
    pub before: Break,
}

/// Where each token was written.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Places {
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

    /// `line 4` or `lines 4 to 11`.
    pub fn lines(&self, tokens: &Range<usize>) -> String {
        match (self.line(tokens.start), self.line(tokens.end.saturating_sub(1))) {
            (first, last) if last <= first => format!("line {first}"),
            (first, last) => format!("lines {first} to {last}"),
        }
    }

    pub fn position(&self, token: usize) -> Position {
        let run = self.runs[self.run_of(token)];
        let advances = self.advances.get(run.first_token as usize..=token).unwrap_or_default();
        let advance: u32 = advances.iter().map(|&advance| u32::from(advance)).sum();
        Position { line: run.line as usize, column: (run.column + advance) as usize }
    }
}

/// Everything in a file that may matter to a tour.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Text {
    pub tokens: Vec<Packed>,
    pub places: Places,
    /// The digits of every [`Token::Long`], each followed by a space.
    pub spellings: String,
    /// Whether there was nothing but white space.
    pub is_blank: bool,
    /// In order, the holes and dashes that open a line and are surely cells, as in `#,1`.
    pub delimited: Vec<u32>,
    /// Whether any token is a [`Token::Square`].
    pub has_squares: bool,
    /// The square brackets and braces that were never closed, each with the token after it.
    pub unclosed: Vec<(usize, Position)>,
}

impl Text {
    #[inline]
    pub fn token(&self, index: usize) -> Token {
        Token::unpack(self.tokens[index])
    }

    pub fn tokens_in(&self, range: Range<usize>) -> impl Iterator<Item = Token> + Clone + '_ {
        self.tokens[range].iter().map(|&packed| Token::unpack(packed))
    }

    pub fn position(&self, token: usize) -> Position {
        self.places.position(token)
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
