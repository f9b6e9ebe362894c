//! A rectangle of tokens, held as their places and not as a copy.

use std::ops::Range;

use super::text::Text;
use super::token::{Packed, Token};
use crate::board::Size;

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
            Self::Span(span) => Some(span.start + column).filter(|&at| at < span.end),
            Self::Picked(picked) => {
                picked.get(column).filter(|&&at| at != Self::GAP).map(|&at| at as usize)
            }
        }
    }

    #[inline]
    pub fn token(&self, text: &Text, column: usize) -> Token {
        self.get(column).map_or(Token::Empty, |at| text.token(at))
    }

    pub fn tokens<'a>(&'a self, text: &'a Text) -> impl Iterator<Item = Token> + Clone + 'a {
        (0..self.len()).map(|column| self.token(text, column))
    }

    /// The places of its tokens, without the gaps.
    pub fn written(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        (0..self.len()).filter_map(|column| self.get(column))
    }

    /// From the first of its tokens in the file to the last, if it has any.
    pub fn span(&self) -> Option<Range<usize>> {
        if let Self::Span(span) = self {
            return Some(span.clone());
        }
        Some(self.written().min()?..self.written().max()? + 1)
    }

    pub fn slice(&self, columns: Range<usize>) -> Self {
        match self {
            Self::Span(span) => Self::Span(span.start + columns.start..span.start + columns.end),
            Self::Picked(picked) => Self::Picked(picked.get(columns).unwrap_or_default().to_vec()),
        }
    }

    /// These cells as rows of a width that divides their number.
    pub fn wrapped(&self, width: usize) -> Matrix {
        let starts = (0..self.len()).step_by(width);
        Matrix { width, rows: starts.map(|start| self.slice(start..start + width)).collect() }
    }
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(tokens: I) -> Self {
        Self::Picked(tokens.into_iter().map(|token| token as u32).collect())
    }
}

/// Rows of cells, of which there is at least one. They are of one length unless the file is ragged.
#[derive(Clone, Debug)]
pub struct Matrix {
    pub width: usize,
    pub rows: Vec<Cells>,
}

impl Matrix {
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// None if it is too large for a board.
    pub fn size(&self) -> Option<Size> {
        Size::new(self.width, self.height()).ok()
    }

    pub fn area(&self) -> usize {
        self.width * self.height()
    }

    /// The token at a place in reading order, unless that is a gap.
    pub fn token_index(&self, index: usize) -> Option<usize> {
        self.rows[index / self.width].get(index % self.width)
    }

    /// Like [`Matrix::token_index`], with the nearest token of the row standing for a gap.
    pub fn token_near(&self, index: usize) -> Option<usize> {
        let (row, column) = (&self.rows[index / self.width], index % self.width);
        (0..=column).rev().chain(column..row.len()).find_map(|column| row.get(column))
    }

    pub fn tokens<'a>(&'a self, text: &'a Text) -> impl Iterator<Item = Token> + Clone + 'a {
        self.rows.iter().flat_map(|row| row.tokens(text))
    }

    /// The rows end to end.
    pub fn cells(&self) -> Cells {
        match &self.rows[..] {
            [only] => only.clone(),
            rows => rows.iter().flat_map(Cells::written).collect(),
        }
    }

    /// From the first token to the last.
    pub fn span(&self) -> Range<usize> {
        let spans = self.rows.iter().filter_map(Cells::span);
        spans.reduce(|all, row| all.start.min(row.start)..all.end.max(row.end)).unwrap_or(0..1)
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

    /// Like [`Matrix::copy_cells`], in the tokens' own memory where that can be done.
    pub fn take_cells(&self, mut tokens: Vec<Packed>) -> Vec<Packed> {
        let span =
            |row: &Cells| if let Cells::Span(span) = row { Some(span.clone()) } else { None };
        let Some(spans) = self.rows.iter().map(span).collect::<Option<Vec<_>>>() else {
            return self.copy_cells(&tokens);
        };
        for (start, span) in (0..).step_by(self.width).zip(spans) {
            if span.start != start {
                tokens.copy_within(span, start);
            }
        }
        tokens.truncate(self.area());
        tokens.shrink_to_fit();
        tokens
    }
}
