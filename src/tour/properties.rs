//! The properties of a valid tour: symmetry and magic sums. Each test is at most one pass over the
//! board.

use super::model::Tour;
use crate::board::Square;

/// The symmetries and magic sums of a tour. An invalid tour has none.
///
/// A tour has a symmetry if the drawing of its jumps does, including the closing jump if it is
/// closed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Properties {
    rotation: Option<Rotation>,
    mirrored: bool,
    magic: Option<Magic>,
}

/// The smallest rotation that leaves the drawing unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rotation {
    Quarter,
    Half,
}

/// The sums that all ranks and all files share, with steps numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Magic {
    rank: u64,
    file: u64,
    diagonals_too: bool,
}

impl Properties {
    /// Whether a rotation by 180 degrees leaves it unchanged.
    pub fn is_half_turn_symmetric(self) -> bool {
        self.rotation.is_some()
    }

    /// Whether a rotation by 90 degrees leaves it unchanged.
    pub fn is_quarter_turn_symmetric(self) -> bool {
        self.rotation == Some(Rotation::Quarter)
    }

    /// Whether it is its own reflection in a middle line or a diagonal.
    pub fn is_mirror_symmetric(self) -> bool {
        self.mirrored
    }

    /// Whether all ranks have the same sum, and all files have the same sum.
    pub fn is_semi_magic(self) -> bool {
        self.magic.is_some()
    }

    /// Whether it is semi-magic on a square board, and both diagonals have that sum too.
    pub fn is_magic(self) -> bool {
        self.magic.is_some_and(|magic| magic.diagonals_too)
    }

    /// The properties in words: `half-turn symmetric`, `semi-magic (260)`.
    pub(crate) fn words(&self) -> Vec<String> {
        let rotation = self.rotation.map(|rotation| match rotation {
            Rotation::Quarter => "quarter-turn symmetric".to_owned(),
            Rotation::Half => "half-turn symmetric".to_owned(),
        });
        let mirror = self.mirrored.then(|| "mirror symmetric".to_owned());
        let magic = self.magic.map(|Magic { rank, file, diagonals_too }| match diagonals_too {
            true => format!("magic ({rank})"),
            false if rank == file => format!("semi-magic ({rank})"),
            false => format!("semi-magic (ranks {rank}, files {file})"),
        });
        [rotation, mirror, magic].into_iter().flatten().collect()
    }
}

impl Tour {
    /// Whether the tour is symmetric or magic.
    ///
    /// ```
    /// use knights::board::Board;
    /// use knights::progress::Progress;
    /// use knights::tour::{BuildOptions, build};
    ///
    /// let ring = Board::from_map("...\n.#.\n...")?;
    /// let properties = build(&ring, &BuildOptions::default(), &Progress::default())?.properties();
    /// assert!(properties.is_quarter_turn_symmetric());
    /// assert!(!properties.is_semi_magic());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn properties(&self) -> Properties {
        if !self.is_valid() || self.step_count() == 1 {
            return Properties::default();
        }
        let corner = self.size().top_right();
        let (right, top) = (corner.file(), corner.rank());
        let is_square = right == top;
        let rotation = if is_square && self.is_fixed_by(|x, y| Square::new(top - y, x)) {
            Some(Rotation::Quarter)
        } else {
            self.is_fixed_by(|x, y| Square::new(right - x, top - y)).then_some(Rotation::Half)
        };
        let mirrored = self.is_fixed_by(|x, y| Square::new(right - x, y))
            || self.is_fixed_by(|x, y| Square::new(x, top - y))
            || (is_square && self.is_fixed_by(|x, y| Square::new(y, x)))
            || (is_square && self.is_fixed_by(|x, y| Square::new(top - y, right - x)));
        Properties { rotation, mirrored, magic: self.magic() }
    }

    /// Whether mapping each square by `image` preserves the tour. A symmetry can only reverse the
    /// order of the steps, or also shift it if the tour is closed.
    fn is_fixed_by(&self, image: impl Fn(u16, u16) -> Square) -> bool {
        let count = self.step_count();
        let step = |square: Square| self.step_at(square).map(super::step::Step::index);
        let image_step = |square: Square| step(image(square.file(), square.rank()));
        let Some(shift) = self.start().and_then(image_step) else { return false };
        let maps_steps = |expected: &dyn Fn(usize) -> usize| {
            self.size().squares().all(|square| image_step(square) == step(square).map(expected))
        };
        (self.is_closed() || shift == count - 1) && maps_steps(&|at| (shift + count - at) % count)
            || self.is_closed() && maps_steps(&|at| (shift + at) % count)
    }

    fn magic(&self) -> Option<Magic> {
        let (width, height) = (self.size().width(), self.size().height());
        let number = |x, y| self.step_at(Square::new(x, y)).map(|step| step.index() as u64 + 1);
        let rank_sum = |y| (0..width).map(|x| number(x, y)).sum::<Option<u64>>();
        let file_sum = |x| (0..height).map(|y| number(x, y)).sum::<Option<u64>>();
        let (rank, file) = (rank_sum(0)?, file_sum(0)?);
        let is_even = (1..height).all(|y| rank_sum(y) == Some(rank))
            && (1..width).all(|x| file_sum(x) == Some(file));
        let diagonals_too = width == height
            && (0..width).map(|x| number(x, x)).sum::<Option<u64>>() == Some(rank)
            && (0..width).map(|x| number(x, height - 1 - x)).sum::<Option<u64>>() == Some(rank);
        is_even.then_some(Magic { rank, file, diagonals_too })
    }
}
