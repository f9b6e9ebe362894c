//! A rectangle of tokens, held as their places and not as a copy.

use std::ops::Range;

use crate::board::Offset;
use crate::formats::read::proposal::{Evidence, sample};
use crate::formats::read::seen::Seen;
use crate::formats::read::text::Text;
use crate::formats::read::token::{Packed, Token};

/// The tokens of one row.
#[derive(Clone, Debug)]
pub enum Cells {
    Span(Range<usize>),
    /// With [`Cells::GAP`] where nothing is written.
    Picked(Vec<u32>),
}

impl Cells {
    pub const GAP: u32 = u32::MAX;

    pub fn len(&self) -> usize {
        match self {
            Self::Span(span) => span.len(),
            Self::Picked(picked) => picked.len(),
        }
    }

    #[inline]
    pub fn get(&self, column: usize) -> Option<usize> {
        match self {
            Self::Span(span) => Some(span.start + column),
            Self::Picked(picked) => (picked[column] != Self::GAP).then(|| picked[column] as usize),
        }
    }

    #[inline]
    pub fn token(&self, text: &Text, column: usize) -> Token {
        self.get(column).map_or(Token::Empty, |at| text.token(at))
    }

    pub fn tokens<'a>(&'a self, text: &'a Text) -> impl Iterator<Item = Token> + Clone + 'a {
        (0..self.len()).map(|column| self.token(text, column))
    }

    /// From the first of its tokens in the file to the last, if it has any.
    fn span(&self) -> Option<Range<usize>> {
        if let Self::Span(span) = self {
            return Some(span.clone());
        }
        let written = (0..self.len()).filter_map(|column| self.get(column));
        Some(written.clone().min()?..written.max()? + 1)
    }

    pub fn slice(&self, columns: Range<usize>) -> Self {
        match self {
            Self::Span(span) => Self::Span(span.start + columns.start..span.start + columns.end),
            Self::Picked(picked) => Self::Picked(picked[columns].to_vec()),
        }
    }

    /// These cells as rows of a width that divides their number.
    pub fn rows(&self, width: usize) -> impl Iterator<Item = Self> + '_ {
        (0..self.len()).step_by(width).map(move |start| self.slice(start..start + width))
    }
}

/// Rows of equal length. There is at least one cell.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub rows: Vec<Cells>,
}

impl Sheet {
    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn area(&self) -> usize {
        self.width() * self.height()
    }

    /// The token at a place in reading order, unless that is a gap.
    pub fn token_index(&self, index: usize) -> Option<usize> {
        self.rows[index / self.width()].get(index % self.width())
    }

    /// Like [`Sheet::token_index`], with the nearest token of the row standing for a gap.
    pub fn token_near(&self, index: usize) -> Option<usize> {
        let (row, column) = (&self.rows[index / self.width()], index % self.width());
        (0..=column).rev().chain(column..row.len()).find_map(|column| row.get(column))
    }

    pub fn tokens<'a>(&'a self, text: &'a Text) -> impl Iterator<Item = Token> + Clone + 'a {
        self.rows.iter().flat_map(|row| row.tokens(text))
    }

    pub fn column<'a>(
        &'a self,
        text: &'a Text,
        x: usize,
    ) -> impl Iterator<Item = Token> + Clone + 'a {
        self.rows.iter().map(move |row| row.token(text, x))
    }

    /// From the first token to the last.
    pub fn span(&self) -> Range<usize> {
        let spans = self.rows.iter().filter_map(Cells::span);
        spans.reduce(|all, row| all.start.min(row.start)..all.end.max(row.end)).unwrap_or(0..1)
    }

    pub fn evidence(&self, text: &Text) -> Evidence {
        evidence([self.width(), self.height()], |x, y| self.rows[y].token(text, x))
    }

    /// The cells in reading order.
    pub fn copy_cells(&self, tokens: &[Packed]) -> Vec<Packed> {
        let mut cells = Vec::with_capacity(self.area());
        for row in &self.rows {
            let token = |column| row.get(column).map_or(Token::Empty.pack(), |at| tokens[at]);
            cells.extend((0..row.len()).map(token));
        }
        cells
    }

    /// Like [`Sheet::copy_cells`], in the tokens' own memory where that can be done.
    pub fn take_cells(&self, mut tokens: Vec<Packed>) -> Vec<Packed> {
        let span =
            |row: &Cells| if let Cells::Span(span) = row { Some(span.clone()) } else { None };
        let Some(spans) = self.rows.iter().map(span).collect::<Option<Vec<_>>>() else {
            return self.copy_cells(&tokens);
        };
        for (start, span) in (0..).step_by(self.width()).zip(spans) {
            if span.start != start {
                tokens.copy_within(span, start);
            }
        }
        tokens.truncate(self.area());
        tokens.shrink_to_fit();
        tokens
    }
}

/// How many numbers of a grid have the one before them a knight's move away. Repeats do not
/// count, or a table of distances would be a perfect tour.
pub fn evidence([width, height]: [usize; 2], token: impl Fn(usize, usize) -> Token) -> Evidence {
    let mut seen = Seen::default();
    let is_reached = |index: usize| {
        let (x, y) = (index % width, index / width);
        let number = token(x, y).number().filter(|&number| number > 1)?;
        let (before, is_new) = (Token::Number(number - 1), !seen.contains(number));
        seen.insert(number);
        let holds_it = |jump: &Offset| {
            let shift = |line: usize, by: i32, end| {
                line.checked_add_signed(by as isize).filter(|&line| line < end)
            };
            let from = shift(x, jump.right, width).zip(shift(y, jump.up, height));
            from.is_some_and(|(x, y)| token(x, y) == before)
        };
        Some(is_new && Offset::KNIGHT_MOVES.iter().any(holds_it))
    };
    sample(width * height).filter_map(is_reached).collect()
}
