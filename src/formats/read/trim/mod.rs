//! Takes from a table what is round its grid, and says of each thing what it was taken for.

mod captions;
mod labels;
mod rectangle;

use std::ops::Range;

use super::assumption::{Assumption, Guess, TableEdge};
use super::block::Row;
use super::cutoffs::SHORTEST_SIDE;
use super::error::ReadError;
use super::matrix::{Cells, Matrix};
use super::options::ReadOptions;
use super::text::Text;
use super::token::Token;
use super::wording::WordSet;

/// A table of numbers, ready for the layouts.
pub struct Table<'a> {
    pub text: &'a Text,
    pub options: &'a ReadOptions,
    all: &'a [Row],
    /// The rows that are no captions.
    body: Range<usize>,
    has_totals: bool,
}

impl<'a> Table<'a> {
    /// None if it is all captions.
    pub fn new(text: &'a Text, all: &'a [Row], options: &'a ReadOptions) -> Option<Self> {
        let mut body = captions::body(text, all);
        let has_totals = captions::ends_in_totals(text, &all[body.clone()]);
        body.end -= usize::from(has_totals);
        (!body.is_empty()).then_some(Self { text, options, all, body, has_totals })
    }

    pub fn rows(&self) -> &'a [Row] {
        &self.all[self.body.clone()]
    }

    /// The same with the captions below, which may be the tail of a list.
    pub fn with_tail(&self) -> Self {
        let last = &self.all[self.body.end - 1];
        let wording = |row: &Row| WordSet::of(self.text, row.tokens());
        let is_after_array = |row: &Row| {
            let before = self.text.break_before(row.tokens().start);
            before.closed > 0 && before.opened == 0
        };
        let is_tail = |row: &&Row| {
            row.words <= last.words && wording(last).contains(wording(row)) && !is_after_array(row)
        };
        let tail = self.all[self.body.end..].iter().take_while(is_tail).count();
        Self { body: self.body.start..self.body.end + tail, has_totals: false, ..*self }
    }

    /// What was assumed of the rows above and below.
    pub fn captions(&self) -> Vec<Assumption> {
        let outside = (0..self.body.start).chain(self.body.end..self.all.len());
        let assumption = |at: usize| {
            let guess = match at {
                _ if self.has_totals && at == self.body.end => Guess::Totals(TableEdge::Bottom),
                _ if !captions::is_header(self.text, &self.all[at]) => Guess::Caption,
                _ => Guess::Labels(if at < self.body.start {
                    TableEdge::Top
                } else {
                    TableEdge::Bottom
                }),
            };
            Assumption { guess, tokens: Cells::Span(self.all[at].cells()) }
        };
        let numbered = outside.filter(|&at| self.all[at].has_numbers(self.text));
        numbered.map(assumption).chain(self.empty_rows()).collect()
    }

    /// A line of bare commas may be a spreadsheet's margin, or a row that the knight never reached.
    fn empty_rows(&self) -> impl Iterator<Item = Assumption> {
        let (first, last) = (self.all[0].tokens(), self.all[self.all.len() - 1].tokens());
        let is_empty = |tokens: Range<usize>| {
            let is_nothing = |at| matches!(self.text.get(at), Some(Token::Empty | Token::Dangling));
            tokens.len() >= SHORTEST_SIDE && tokens.into_iter().all(is_nothing)
        };
        let is_padded =
            self.all.get(1).is_some_and(|next| is_empty(first.end..next.tokens().start));
        let above = first.start.saturating_sub(first.len())..first.start;
        [(TableEdge::Top, above), (TableEdge::Bottom, last.end..last.end + last.len())]
            .map(|(edge, tokens)| (!is_padded && is_empty(tokens)).then_some(edge))
            .into_iter()
            .flatten()
            .map(|edge| Assumption::new(Guess::Empty(edge), []))
    }

    /// The rows by their count of cells, and why they make no rectangle if they do not.
    pub fn rectangle(&self) -> (Matrix, Option<ReadError>) {
        rectangle::of(self.text, self.rows())
    }

    /// The matrix without its labels and margins, and all that has been assumed.
    pub fn peel(&self, matrix: Matrix) -> (Matrix, Vec<Assumption>) {
        let mut assumptions = self.captions();
        let sides = self.options.board.map(|size| [size.width(), size.height()].map(usize::from));
        if sides == Some([matrix.width, matrix.height()]) {
            return (matrix, assumptions);
        }
        let has_prefix = self.rows().iter().all(|row| row.words > 0);
        (labels::peel(self.text, matrix, has_prefix, &mut assumptions), assumptions)
    }
}
