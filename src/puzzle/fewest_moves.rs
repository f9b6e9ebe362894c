//! Generates the "Fewest moves" puzzle: find the shortest path around blocked squares.

use anyhow::Result;

use super::id::{Level, PuzzleId, shuffled};
use crate::board::{Board, Size, Square};
use crate::paths::{BigUint, ExactTable, Path, ShortestPaths};
use crate::progress::Progress;

/// With more shortest paths than this, the puzzle would be too easy to guess.
const MAX_PATHS: u8 = 3;

#[derive(Debug)]
pub struct FewestMoves {
    pub board: Board,
    pub from: Square,
    pub to: Square,
    /// The first of the shortest paths, and how many there are.
    pub answer: Path,
    pub count: BigUint,
}

impl FewestMoves {
    /// Generates random boards until one suits the level.
    pub fn new(id: PuzzleId, progress: &Progress) -> Result<Self> {
        let (side, blocks, moves) = match id.level {
            Level::Easy => (6, 9, 5..=5),
            Level::Medium => (8, 20, 7..=8),
            Level::Hard => (9, 32, 11..=14),
        };
        let (open, mut rng) = (Board::new(Size::new(side, side)?), id.rng());
        loop {
            progress.check()?;
            let (squares, mut board) = (shuffled(open.free_squares(), &mut rng), open.clone());
            squares[1..][..blocks].iter().try_for_each(|&square| board.block(square))?;
            let (from, distances) =
                (squares[0], ExactTable::distances(&board, squares[0], progress)?);
            let is_far =
                |to: &Square| distances.distance(*to).is_some_and(|far| moves.contains(&far));
            let Some(to) = squares.into_iter().find(is_far) else { continue };
            let paths = ShortestPaths::find(&board, from, to, progress)?;
            if *paths.count() <= MAX_PATHS.into()
                && ShortestPaths::find(&open, from, to, progress)?.moves() < paths.moves()
                && let Some(answer) = paths.first()
            {
                return Ok(Self { board, from, to, answer, count: paths.count().clone() });
            }
        }
    }

    pub fn moves(&self) -> usize {
        self.answer.squares().len() - 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::PuzzleKind;

    #[test]
    fn the_answer_is_as_short_as_a_plain_search_finds() {
        for (level, min_moves) in [(Level::Easy, 5), (Level::Medium, 7), (Level::Hard, 11)] {
            for number in 0..10 {
                let id = PuzzleId { kind: PuzzleKind::FewestMoves, level, number };
                let puzzle = FewestMoves::new(id, &Progress::default()).unwrap();
                let jumps = |&from: &Square| puzzle.board.jumps(from).collect::<Vec<_>>();
                let path = pathfinding::prelude::bfs(&puzzle.from, jumps, |&at| at == puzzle.to);
                assert_eq!(path.unwrap().len() - 1, puzzle.moves());
                assert!(puzzle.moves() >= min_moves);
            }
        }
    }
}
