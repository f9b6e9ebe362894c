//! Steps that are written twice, as the end of one move and the start of the next.

use crate::formats::read::assumption::{Assumption, Guess};
use crate::formats::read::cutoffs::{MOST, SAMPLE};
use crate::formats::read::error::ReadError;
use crate::formats::read::point::Point;
use crate::formats::read::text::Text;

/// Moves, with each square kept once.
pub struct Chain {
    pub points: Vec<Point>,
    pub assumption: Assumption,
    /// The steps that start a move elsewhere than the last one ended.
    breaks: Vec<usize>,
}

impl Chain {
    /// None unless most moves start where the last one ended. The first or the last square may
    /// stand alone as well.
    pub fn of(all: &[Point]) -> Option<Self> {
        let joins = |first: usize| {
            let inner = all.get(first + 1..).unwrap_or_default().as_chunks::<2>().0;
            let inner = &inner[..inner.len().min(SAMPLE)];
            let count = inner.iter().filter(|[to, from]| to.at == from.at).count();
            count > 0 && MOST.is_met(count + 1, inner.len() + 1) && 2 * count >= inner.len()
        };
        // With a square alone at both ends, it is only a list with every step doubled.
        let first =
            (0..2).find(|&first| joins(first)).filter(|&first| first == 0 || all.len() % 2 == 1)?;
        let (mut points, mut restated, mut breaks) =
            (all[..first].to_vec(), Vec::new(), Vec::new());
        for squares in all[first..].chunks(2) {
            match points.last() {
                Some(last) if last.at == squares[0].at => restated.push(squares[0].token as usize),
                last => {
                    breaks.extend(last.filter(|_| points.len() > first).map(|_| points.len()));
                    points.push(squares[0]);
                }
            }
            points.extend(squares.get(1));
        }
        Some(Self { points, assumption: Assumption::new(Guess::Moves, restated), breaks })
    }

    /// A break is a bad jump as a rule. If it is a legal one, it would hide that a move is lost.
    pub fn refusal(&self, text: &Text, points: &[Point]) -> Option<ReadError> {
        let &hidden =
            self.breaks.iter().find(|&&at| points[at].is_jump_from(points[at - 1], text.piece))?;
        Some(ReadError::Unchained { at: text.position(points[hidden].token as usize) })
    }
}
