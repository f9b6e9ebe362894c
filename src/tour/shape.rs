//! Counts the crossings and turns of a tour's line, as Besa and others define them in *Taming the
//! Knight's Tour*.

use itertools::Itertools;

use super::jump_grid::{JumpGrid, LineSegment};
use super::model::{NOWHERE, Tour};
use crate::board::Square;

/// The most comparisons to spend on bad jumps, which is a second or two of work.
const MAX_COMPARISONS: u64 = 200_000_000;

impl Tour {
    /// How many pairs of jumps meet between their ends. A closed tour includes its closing jump.
    ///
    /// Legal jumps take linear time, but bad and repeated ones are compared in pairs. The result is
    /// `None` only if there are thousands of those, so a valid tour always has a count.
    ///
    /// ```
    /// use knights::board::{Board, Square};
    /// use knights::tour::Tour;
    ///
    /// let names = "a1 c2 a3 b1 c3 a2 c1 b3".split(' ');
    /// let ring: Vec<Square> = names.map(str::parse).collect::<Result<_, _>>()?;
    /// let star = Tour::from_squares(Board::from_map("...\n.#.\n...")?, ring);
    /// assert_eq!((star.crossings(), star.turns()), (Some(16), 8));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn crossings(&self) -> Option<u64> {
        let mut grid = JumpGrid::new(self.board());
        let band = 2 * u64::from(self.board().piece().long_leap()) + 1;
        let (mut crossings, mut irregular, mut comparisons) = (0, Vec::new(), 0);
        for (from, to) in self.line(1).tuple_windows() {
            if from == NOWHERE || to == NOWHERE || from == to {
                continue;
            }
            if let Some(jump) = grid.jump(from, to).filter(|&jump| !grid.is_chosen(jump)) {
                crossings +=
                    grid.crossers(jump).filter(|&other| grid.is_chosen(other)).count() as u64;
                grid.toggle(jump);
            } else {
                let length = from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank());
                comparisons += irregular.len() as u64 + band * (u64::from(length) + band);
                if comparisons > MAX_COMPARISONS {
                    return None;
                }
                irregular.push(LineSegment::between(from, to));
            }
        }
        for (index, &line) in irregular.iter().enumerate() {
            let earlier = irregular[..index].iter().filter(|other| other.crosses(line)).count();
            crossings += (earlier + grid.crossings_of(line)) as u64;
        }
        Some(crossings)
    }

    /// At how many squares the line does not go straight on. The ends of an open tour are not
    /// turns, and nor is a step beside a missing one.
    pub fn turns(&self) -> u64 {
        let is_turn = |&(before, at, after): &(Square, Square, Square)| {
            ![before, at, after].contains(&NOWHERE) && {
                let (a, b) = (before.offset_to(at), at.offset_to(after));
                a.right * b.up != a.up * b.right || a.right * b.right + a.up * b.up <= 0
            }
        };
        self.line(2).tuple_windows().filter(is_turn).count() as u64
    }

    /// The square of each step. A closed tour goes round again for `overlap` more.
    fn line(&self, overlap: usize) -> impl Iterator<Item = Square> {
        let again = if self.is_closed() { overlap } else { 0 };
        self.order().iter().chain(&self.order()[..again]).copied()
    }
}
