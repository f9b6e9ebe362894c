//! A maximum mipmap: a value for each square, and the maximum over blocks of 2x2, 4x4 and so on.
//!
//! A zoomed-out frame then costs one look-up per pixel, and still shows a single marked square
//! among millions. It takes a third more memory than the values alone.

use crate::board::{Size, Square};
use crate::progress::{Cancelled, Progress};

#[derive(Debug)]
pub struct MaxMipmap<T> {
    /// Level `n` has one value for each block of `2^n` squares a side, bottom row first.
    levels: Vec<MipLevel<T>>,
}

#[derive(Debug)]
struct MipLevel<T> {
    width: usize,
    values: Vec<T>,
}

impl<T: Copy + Ord + Default> MaxMipmap<T> {
    pub fn of_each(
        size: Size,
        progress: &Progress,
        value: impl Fn(Square) -> T,
    ) -> Result<Self, Cancelled> {
        let mut values = Vec::with_capacity(size.area());
        for rank in 0..size.height() {
            progress.report(rank.into(), size.height().into())?;
            values.extend((0..size.width()).map(|file| value(Square::new(file, rank))));
        }
        Ok(Self::over(MipLevel { width: size.width().into(), values }))
    }

    /// Where a square is given several values, it keeps the greatest.
    pub fn from_sparse(size: Size, marked: impl Iterator<Item = (Square, T)>) -> Self {
        let width = usize::from(size.width());
        let mut values = vec![T::default(); size.area()];
        for (square, value) in marked {
            let held = &mut values[usize::from(square.rank()) * width + usize::from(square.file())];
            *held = value.max(*held);
        }
        Self::over(MipLevel { width, values })
    }

    fn over(base: MipLevel<T>) -> Self {
        let mut levels = vec![base];
        while let Some(below) = levels.last().filter(|level| level.values.len() > 1) {
            levels.push(below.halved());
        }
        Self { levels }
    }

    /// The maximum over the smallest aligned block that contains the square and is at least `span`
    /// wide. Samples taken `span` apart therefore skip no block.
    pub fn around(&self, square: Square, span: u16) -> T {
        let depth = (span.next_power_of_two().trailing_zeros() as usize).min(self.levels.len() - 1);
        let MipLevel { width, values } = &self.levels[depth];
        values
            [(usize::from(square.rank()) >> depth) * width + (usize::from(square.file()) >> depth)]
    }
}

impl<T: Copy + Ord + Default> MipLevel<T> {
    fn halved(&self) -> Self {
        let mut values = Vec::with_capacity(self.values.len() / 4 + self.width);
        for rows in self.values.chunks(2 * self.width) {
            // An odd last row or column is paired with itself.
            let (lower, upper) = (&rows[..self.width], &rows[rows.len() - self.width..]);
            let pairs = lower.chunks(2).zip(upper.chunks(2));
            values
                .extend(pairs.map(|(a, b)| a[0].max(a[a.len() - 1]).max(b[0]).max(b[b.len() - 1])));
        }
        Self { width: self.width.div_ceil(2), values }
    }
}
