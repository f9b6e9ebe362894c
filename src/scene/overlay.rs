//! The three overlays, and the scale on which each shades the board.

use std::sync::Arc;

use super::mipmap::MaxMipmap;
use super::shade::Shade;
use crate::board::{Board, Square};
use crate::paths::{BoardSurvey, Magnitude, ShortestPaths};
use crate::progress::{Cancelled, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Distance,
    Ways,
    Through,
}

impl Overlay {
    pub fn after(shown: Option<Self>) -> Option<Self> {
        match shown {
            None => Some(Self::Distance),
            Some(Self::Distance) => Some(Self::Ways),
            Some(Self::Ways) => Some(Self::Through),
            Some(Self::Through) => None,
        }
    }

    /// The square's value on a scale that starts at 0: moves past the first, or doublings.
    fn level(self, survey: &BoardSurvey, square: Square) -> Option<f64> {
        match self {
            Self::Distance => survey.distance(square).map(|moves| moves.saturating_sub(1).into()),
            Self::Ways => survey.ways(square).map(Magnitude::log2),
            Self::Through => survey.through(square).map(Magnitude::log2),
        }
    }
}

#[derive(Debug)]
pub struct Shading {
    pub overlay: Overlay,
    pub(crate) survey: Arc<BoardSurvey>,
    pub shades: MaxMipmap<Option<Shade>>,
    /// How many moves, or how many doublings, each band of the legend covers.
    pub band_width: u32,
}

impl Shading {
    /// Takes the survey of an earlier overlay on the same solution, if there is one.
    pub(crate) fn new(
        board: &Board,
        paths: &ShortestPaths,
        overlay: Overlay,
        survey: Option<Arc<BoardSurvey>>,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let survey = match survey {
            Some(survey) => survey,
            None => Arc::new(BoardSurvey::new(board, paths, progress)?),
        };
        let levels = board.size().squares().filter_map(|square| overlay.level(&survey, square));
        let bands = (levels.fold(0.0, f64::max) + 1.0) / f64::from(Shade::BANDS);
        let band_width =
            if overlay == Overlay::Distance { bands.ceil() } else { bands.round() }.max(1.0);
        let shades = MaxMipmap::of_each(board.size(), progress, |square| {
            overlay.level(&survey, square).map(|level| Shade::new((2.0 * level / band_width) as u8))
        })?;
        Ok(Self { overlay, survey, shades, band_width: band_width as u32 })
    }
}
