//! Tours as plain rows of numbers from 1, to be written down and damaged.

use fastrand::Rng;
use knights::board::{Board, Size, Square};
use knights::progress::Progress;
use knights::tour::{BuildOptions, Tour, build};

pub const OPEN_8X8: &str = include_str!("../tour-files/grid-zero-padded.txt");
pub const CLOSED_8X8: &str = include_str!("../tour-files/grid-from-1-closed.txt");
pub const SQUARES_8X8: &str = include_str!("../tour-files/list-squares.txt");

#[derive(Clone, Debug)]
pub struct Grid(pub Vec<Vec<usize>>);

impl Grid {
    pub fn random(rng: &mut Rng) -> Self {
        let sizes =
            ["5", "5", "6", "8", "8", "8", "6x5", "5x6", "4x3", "3x7", "3x10", "9x4", "12", "10x7"];
        Self::built(rng.choice(sizes).unwrap().parse().unwrap(), rng.u64(..))
    }

    pub fn built(size: Size, seed: u64) -> Self {
        let options = BuildOptions::default().seed(seed);
        Self::of(&build(&Board::new(size), &options, &Progress::default()).unwrap())
    }

    /// With 0 on a square that has no step.
    pub fn of(tour: &Tour) -> Self {
        let number = |square| tour.step_at(square).map_or(0, |step| step.index() + 1);
        let numbers: Vec<usize> = tour.size().squares().map(number).collect();
        Self(numbers.chunks(tour.size().width().into()).map(<[usize]>::to_vec).collect())
    }

    pub fn size(&self) -> Size {
        Size::new(self.0[0].len(), self.0.len()).unwrap()
    }

    pub fn cell(&mut self, index: usize) -> &mut usize {
        let width = self.0[0].len();
        &mut self.0[index / width][index % width]
    }

    /// Exchanges two squares' numbers, which may by chance leave a tour.
    pub fn swap_two(&mut self, rng: &mut Rng) {
        let [a, b] = [(); 2].map(|()| rng.usize(..self.size().area()));
        (*self.cell(a), *self.cell(b)) = (*self.cell(b), *self.cell(a));
    }

    /// The squares in the order of their numbers.
    pub fn squares(&self) -> Vec<Square> {
        let mut numbered: Vec<_> = self.0.concat().into_iter().zip(self.size().squares()).collect();
        numbered.sort_unstable();
        numbered.into_iter().map(|(_, square)| square).collect()
    }

    pub fn plain(&self) -> String {
        let line =
            |row: &Vec<usize>| row.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        self.0.iter().map(line).collect::<Vec<_>>().join("\n") + "\n"
    }
}
