//! Lessons: TOML files of slides, each a position with a caption.
//!
//! | File | Holds |
//! |---|---|
//! | `slide` | A slide, with all that it inherits filled in |
//! | `fields` | The format: what a slide may say |
//! | `inherit` | From what a slide says and the slide before, to a position |
//! | `read` | Text to a lesson |
//! | `text` | A lesson's text as tables, with its comments |
//! | `whole` | A slide that inherits nothing |
//! | `edit` | A change to one slide that leaves the others as they were |
//! | `shipped` | The lessons that are built in |

mod edit;
mod fields;
mod inherit;
mod read;
mod shipped;
mod slide;
mod text;
mod whole;

use std::path::Path;

pub use edit::{LessonEdit, append, blank, tour_subject};
pub use inherit::one_line;
pub use read::{Lesson, LessonError, MAX_BYTES};
pub use shipped::{DEMO, SHIPPED, ShippedLesson};
pub use slide::{Algorithm, Comparison, Setup, Slide, SlideOverlay, Subject, step_of};
pub use whole::{MOVE_SPEED, SEARCH_SPEED, TOUR_SECONDS};

/// The extension of a lesson's file.
pub const EXTENSION: &str = "toml";

/// Whether a file's name ends as a lesson's does, in either case.
pub fn has_extension(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case(EXTENSION))
}
