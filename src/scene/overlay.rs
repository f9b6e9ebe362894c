//! The three overlays (heat maps of distance and of path counts), and their colour scales.

use std::sync::Arc;

use super::mipmap::MaxMipmap;
use super::shade::Shade;
use crate::board::{Board, Square};
use crate::paths::{Magnitude, OverlayValues, ShortestPaths};
use crate::progress::{Cancelled, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Distance,
    Ways,
    Through,
}

impl Overlay {
    /// The next overlay in the cycle, which includes `None` for no overlay.
    pub fn after(shown: Option<Self>) -> Option<Self> {
        match shown {
            None => Some(Self::Distance),
            Some(Self::Distance) => Some(Self::Ways),
            Some(Self::Ways) => Some(Self::Through),
            Some(Self::Through) => None,
        }
    }

    /// The square's value on a scale from 0: its distance minus one, or the log2 of its count.
    fn level(self, values: &OverlayValues, square: Square) -> Option<f64> {
        match self {
            Self::Distance => values.distance(square).map(|moves| moves.saturating_sub(1).into()),
            Self::Ways => values.ways(square).map(Magnitude::log2),
            Self::Through => values.through(square).map(Magnitude::log2),
        }
    }
}

/// An overlay, computed for one board, start and target.
#[derive(Debug)]
pub struct Shading {
    pub overlay: Overlay,
    pub(crate) values: Arc<OverlayValues>,
    pub shades: MaxMipmap<Option<Shade>>,
    /// The range of each band of the legend, in moves or in powers of two.
    pub band_width: u32,
}

impl Shading {
    /// Pass the `values` of an earlier overlay of the same paths to avoid computing it again.
    pub(crate) fn new(
        board: &Board,
        paths: &ShortestPaths,
        overlay: Overlay,
        values: Option<Arc<OverlayValues>>,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let values = match values {
            Some(values) => values,
            None => Arc::new(OverlayValues::new(board, paths, progress)?),
        };
        let levels = board.size().squares().filter_map(|square| overlay.level(&values, square));
        let bands = (levels.fold(0.0, f64::max) + 1.0) / f64::from(Shade::BANDS);
        let band_width =
            if overlay == Overlay::Distance { bands.ceil() } else { bands.round() }.max(1.0);
        let shades = MaxMipmap::of_each(board.size(), progress, |square| {
            overlay.level(&values, square).map(|level| Shade::new((2.0 * level / band_width) as u8))
        })?;
        Ok(Self { overlay, values, shades, band_width: band_width as u32 })
    }
}
