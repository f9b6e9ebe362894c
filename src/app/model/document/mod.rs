//! The tours that are open, with their edits.
//!
//! A [`Document`] has a [`Draft`] of each of its tours. A draft is the tour as it was opened and a
//! history of edits, and nothing else changes a tour. Its [`Analysis`] is derived from those in
//! the background, and tagged with the revision that it describes.

pub(in crate::app) mod advice;
mod analysis;
mod count;
mod draft;
mod edit;
mod model;

pub use advice::{Hint, Proposal};
pub use analysis::{Analysis, Verdict};
pub use count::{CountAnswer, CountQuestion, NumberedTour};
pub use draft::{Draft, Revision, Snapshot};
pub use edit::Edit;
pub use model::Document;
