//! Generates the "Fill the tour" puzzle: some of a tour's numbers are given, and exactly one tour
//! fits them.
//!
//! Step 1 is always given, so only tours with the same start could also fit, and [`AllTours`] lists
//! them all. A number is removed only if the solution stays unique.

use anyhow::{Context, Result};

use super::id::{Level, PuzzleId, shuffled};
use crate::board::{Board, Size, Square};
use crate::progress::Progress;
use crate::tour::{AllTours, CountOptions, Tour};

/// The memory limit for counting, which is the same as in kiosk mode.
const MEMORY: usize = 16 << 20;

/// A bit set of the solution's steps.
type StepSet = u64;

#[derive(Debug)]
pub struct FillTheTour {
    pub solution: Tour,
    given: StepSet,
}

impl FillTheTour {
    pub fn new(id: PuzzleId, progress: &Progress) -> Result<Self> {
        // The longest run of missing numbers is how far a player has to look ahead.
        let (size, longest_gap) = match id.level {
            Level::Easy => (Size::new(5, 5)?, 2),
            Level::Medium => (Size::new(6, 5)?, 4),
            Level::Hard => (Size::new(6, 6)?, 6),
        };
        let (board, mut rng) = (Board::new(size), id.rng());
        // The edge is avoided, as up to ten times as many tours start there. On 5x5, no tour starts
        // on a light square.
        let is_inner = |at: &Square| {
            (1..size.width() - 1).contains(&at.file())
                && (1..size.height() - 1).contains(&at.rank())
        };
        let suits = |at: &Square| if size.area() % 2 == 1 { at.is_dark() } else { is_inner(at) };
        let start = shuffled(size.squares().filter(suits), &mut rng)[0];
        let options = CountOptions::default().start(Some(start)).memory(MEMORY);
        let all = AllTours::find(&board, &options, progress)?;
        let solution = all.random_number(rng.u64(..)).and_then(|number| all.nth(&number));
        let solution = solution.with_context(|| format!("no tour starts on {start}"))?;

        let shared = |tour: Tour| -> Result<StepSet> {
            progress.check()?;
            let steps = tour.squares().zip(solution.squares()).enumerate();
            Ok(steps.map(|(step, (a, b))| StepSet::from(a == b) << step).sum())
        };
        let shared: Vec<StepSet> = all.iter().map(shared).collect::<Result<_>>()?;
        let solutions =
            |given: StepSet| shared.iter().filter(|&&steps| steps & given == given).count();
        let (steps, gap): (usize, StepSet) = (size.area(), (2 << longest_gap) - 1);
        let has_long_gap = |given: StepSet| (0..steps).any(|step| given >> step & gap == 0);
        let mut given: StepSet = (1 << steps) - 1;
        for step in shuffled(1..steps - 1, &mut rng) {
            let fewer = given & !(1 << step);
            if !has_long_gap(fewer) && solutions(fewer) == 1 {
                given = fewer;
            }
        }
        Ok(Self { solution, given })
    }

    pub fn is_given(&self, square: Square) -> bool {
        self.solution.step_at(square).is_some_and(|step| self.given >> step.index() & 1 == 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Piece;
    use crate::puzzle::PuzzleKind;

    /// Counts the tours that extend `path` and agree with every given number.
    fn brute_force(size: Size, givens: &[Option<Square>], path: &mut Vec<Square>) -> usize {
        let Some(&given) = givens.get(path.len()) else { return 1 };
        let fits = |to: &Square| {
            path.last().is_none_or(|from| Piece::KNIGHT.allows(from.offset_to(*to)))
                && !path.contains(to)
                && given.map_or(!givens.contains(&Some(*to)), |given| given == *to)
        };
        let mut count = 0;
        for to in size.squares().filter(fits).collect::<Vec<_>>() {
            path.push(to);
            count += brute_force(size, givens, path);
            path.pop();
        }
        count
    }

    #[test]
    fn a_puzzle_has_one_solution_by_brute_force_and_most_of_its_squares_are_blank() {
        for (level, puzzles) in [(Level::Easy, 40), (Level::Medium, 20), (Level::Hard, 4)] {
            for number in 0..puzzles {
                let id = PuzzleId { kind: PuzzleKind::FillTheTour, level, number };
                let puzzle = FillTheTour::new(id, &Progress::default()).unwrap();
                let given = |at: Square| puzzle.is_given(at).then_some(at);
                let givens: Vec<_> = puzzle.solution.squares().map(given).collect();
                assert_eq!(brute_force(puzzle.solution.size(), &givens, &mut vec![]), 1, "{id:?}");
                assert!(givens.iter().flatten().count() <= givens.len().div_ceil(2), "{id:?}");
            }
        }
    }
}
