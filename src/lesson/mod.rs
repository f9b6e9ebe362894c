//! Lessons: TOML files of slides, each a position with a caption.
//!
//! | File | Holds |
//! |---|---|
//! | `slide` | A slide, with all that it inherits filled in |
//! | `fields` | The format: what a slide may say |
//! | `inherit` | From what a slide says and the slide before, to a position |
//! | `read`, `write` | Text to a lesson, and a slide onto the end of its text |
//! | `shipped` | The lessons that are built in |

mod fields;
mod inherit;
mod read;
mod shipped;
mod slide;
mod write;

pub use read::{Lesson, LessonError, MAX_BYTES};
pub use shipped::{DEMO, SHIPPED, ShippedLesson};
pub use slide::{Setup, Slide, SlideOverlay, Subject};
pub use write::{append, blank, tour_subject};

/// The extension of a lesson's file.
pub const EXTENSION: &str = "toml";
