//! Writes a tour as text that reads back the same, or as a picture.

mod error;
mod format;
mod grid;
mod loss;
mod moves;
#[cfg(feature = "pictures")]
mod picture;

use std::io::Write;

pub use error::WriteError;
pub use format::{Format, ParseFormatError};
pub use loss::CannotHold;
#[cfg(feature = "pictures")]
pub(crate) use picture::{paths_picture, tour_picture, write_picture};

use crate::progress::Progress;
use crate::tour::Tour;

/// Writes a tour, whether it is valid, broken or unfinished. `out` need not be buffered.
///
/// ```
/// use knights::board::Board;
/// use knights::formats::{Format, write};
/// use knights::progress::Progress;
/// use knights::tour::Tour;
///
/// let board = Board::from_map("...\n.#.\n...")?;
/// let tour = Tour::from_squares(board, ["a1".parse()?, "c2".parse()?, "a3".parse()?]);
/// let mut json = Vec::new();
/// write(&tour, Format::Json, &mut json, &Progress::default())?;
/// assert_eq!(json, b"[[2,-1,-1],[-1,\"#\",1],[0,-1,-1]]\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the format [cannot hold](Format::can_hold) the tour, `out` fails, or the work is cancelled.
pub fn write(
    tour: &Tour,
    format: Format,
    mut out: impl Write,
    progress: &Progress,
) -> Result<(), WriteError> {
    format.can_hold(tour)?;
    progress.check()?;
    match format {
        Format::Grid => grid::write(tour, &grid::PLAIN, &mut out, progress),
        Format::Json => grid::write(tour, &grid::JSON, &mut out, progress),
        Format::Csv => grid::write(tour, &grid::CSV, &mut out, progress),
        Format::Moves => moves::write(tour, &mut out, progress),
        #[cfg(feature = "pictures")]
        Format::Svg | Format::Png => {
            Ok(write_picture(&tour_picture(tour, false), format, &mut out)?)
        }
    }?;
    Ok(out.flush()?)
}
