//! One way to read a block, and the proof that it loses nothing.

use std::ops::{Deref, Range};

use fixedbitset::FixedBitSet;

use super::assumption::{Assumption, Guess};
use super::block::Block;
use super::cutoffs::NEARBY;
use super::error::ReadError;
use super::links::Links;
use super::matrix::{Cells, Matrix};
use super::route::Route;
use super::score::Score;
use super::text::Text;

/// A grid of numbers or a sequence of squares. Whether it is a tour is for others to judge.
#[derive(Debug)]
pub enum Structure<'a> {
    Grid(Matrix),
    List(Route<'a>),
    /// With the tokens of its cells.
    Links(Links, Cells),
}

#[derive(Debug)]
pub struct Candidate<'a> {
    pub shape: Structure<'a>,
    pub assumptions: Vec<Assumption>,
    /// Why the file must be refused if this is the reading of one of its tours.
    pub refusal: Option<ReadError>,
}

impl<'a> Candidate<'a> {
    pub fn new(shape: Structure<'a>, assumptions: Vec<Assumption>) -> Self {
        Self { shape, assumptions, refusal: None }
    }

    pub fn score(&self, text: &Text) -> Score {
        match &self.shape {
            Structure::Grid(matrix) => {
                Score::of_grid(text.piece, [matrix.width, matrix.height()], |x, y| {
                    matrix.rows[y].token(text, x)
                })
            }
            Structure::List(route) => Score::of_points(text.piece, &route.points),
            Structure::Links(links, _) => links.score(),
        }
    }

    /// From the first token of the tour itself to the last.
    pub fn tokens(&self, text: &Text, block: &Block) -> Range<usize> {
        let all = block.tokens(text);
        match (&self.shape, block) {
            (Structure::Grid(matrix), Block::Table(_)) => matrix.span(),
            (Structure::Links(_, cells), Block::Table(_)) => cells.span().unwrap_or(all),
            (Structure::List(route), _) => {
                let ends = [route.points.first(), route.points.last()];
                let [first, last] = ends.map(|end| end.map_or(all.start, |end| end.token as usize));
                let is_table = matches!(block, Block::Table(_));
                let captions = self.assumptions.iter().filter(|it| it.guess == Guess::Caption);
                let below = captions.filter_map(|it| it.tokens.span()).find(|it| it.start > last);
                let end = below
                    .map_or(all.end, |caption| text.places.beside(caption.start, NEARBY)[0].start);
                (if is_table { first } else { first.min(all.start) })..end.max(last + 1)
            }
            _ => all,
        }
    }
}

/// A candidate that has a place for every number or step of its block, in its shape or in one of
/// its assumptions. Only such a one can become a tour.
#[derive(Debug)]
pub struct Accounted<'a>(Candidate<'a>);

impl<'a> Accounted<'a> {
    /// # Errors
    /// With the candidate's own refusal, or at the first token that it has lost.
    pub fn new(
        text: &Text,
        block: &Block,
        mut candidate: Candidate<'a>,
    ) -> Result<Self, ReadError> {
        if let Some(refusal) = candidate.refusal.take() {
            return Err(refusal);
        }
        if let (Structure::List(route), Block::List(list)) = (&candidate.shape, block)
            && std::ptr::eq(&raw const *route.points, list.points())
        {
            return Ok(Self(candidate));
        }
        let span = block.tokens(text);
        let mut owed = FixedBitSet::with_capacity(span.len());
        let within = |tokens: Range<usize>| {
            let place = |token: usize| token.clamp(span.start, span.end) - span.start;
            place(tokens.start)..place(tokens.end)
        };
        match block {
            Block::Table(rows) => {
                for row in rows {
                    owed.insert_range(within(row.cells()));
                }
            }
            Block::List(list) => {
                owed.extend(list.points().iter().map(|point| point.token as usize - span.start));
            }
        }
        let mut settle = |tokens: Range<usize>| owed.remove_range(within(tokens));
        let used: &[Cells] = match &candidate.shape {
            Structure::Grid(matrix) => &matrix.rows,
            Structure::Links(_, cells) => std::slice::from_ref(cells),
            Structure::List(route) => {
                route
                    .points
                    .iter()
                    .map(|point| point.token as usize)
                    .for_each(|at| settle(at..at + 1));
                &[]
            }
        };
        for cells in
            used.iter().chain(candidate.assumptions.iter().map(|assumption| &assumption.tokens))
        {
            match cells {
                Cells::Span(tokens) => settle(tokens.clone()),
                Cells::Picked(_) => cells.written().for_each(|at| settle(at..at + 1)),
            }
        }
        let is_datum = |&token: &usize| {
            matches!(block, Block::List(_)) || text.token(token).signed().is_some()
        };
        match owed.ones().map(|at| span.start + at).find(is_datum) {
            Some(lost) => Err(ReadError::Stray { at: text.position(lost) }),
            None => Ok(Self(candidate)),
        }
    }

    pub fn into_inner(self) -> Candidate<'a> {
        self.0
    }
}

impl<'a> Deref for Accounted<'a> {
    type Target = Candidate<'a>;

    fn deref(&self) -> &Candidate<'a> {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::read::block::Row;
    use crate::formats::read::scan::{ScanMode, scan};
    use crate::progress::Progress;

    #[test]
    fn a_reading_that_loses_a_number_is_refused_at_it_unless_it_says_why() {
        let text = scan(&b"1 4 7\n6 9 2\n3 8 5"[..], ScanMode::Fast, &Progress::default()).unwrap();
        let block = Block::Table([0..3, 3..6, 6..9].map(|row| Row::new(row.clone(), row)).to_vec());
        let two_rows = |assumptions| {
            Candidate::new(Structure::Grid(Cells::Span(0..6).wrapped(3)), assumptions)
        };
        let lost =
            Accounted::new(&text, &block, two_rows(vec![Assumption::new(Guess::Caption, 6..8)]));
        assert!(matches!(lost, Err(ReadError::Stray { at }) if (at.line, at.column) == (3, 5)));
        assert!(
            Accounted::new(&text, &block, two_rows(vec![Assumption::new(Guess::Caption, 6..9)]))
                .is_ok()
        );
    }
}
