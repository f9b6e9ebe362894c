//! Handouts: a lesson or a puzzle as one HTML page to print, with its answers last.

mod lesson;
mod page;
mod puzzle;

use std::path::Path;

pub use self::lesson::of_lesson;
pub use self::puzzle::of_puzzle;

/// Whether a file of this name is to hold a handout.
pub fn is_handout(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| ["html", "htm"].iter().any(|it| end.eq_ignore_ascii_case(it)))
}
