//! The Tour view: watching a tour, typing or playing one, and mending one.
//!
//! A [`Document`] has a [`Draft`] of each of its tours. A draft is the tour as it was opened and a
//! history of edits, and nothing else changes a tour. Its [`Analysis`] is derived from those off
//! the interface thread, and tagged with the revision that it describes.

mod advice;
mod analysis;
mod commands;
mod counts;
mod document;
mod draft;
mod edit;
mod scene;
mod typing;
mod view;

pub use advice::{Hint, Proposal};
pub use analysis::{Analysis, Verdict};
pub use counts::{Answer, Question};
pub use document::Document;
pub use draft::{Draft, Revision, Snapshot};
pub use view::{Mode, TourView};
