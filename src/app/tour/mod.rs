//! The Tour view: watching a tour, playing one by hand, and mending one.

mod document;
mod play;
mod proposal;
mod sheet;
mod view;
mod workshop;

pub use document::Document;
pub use play::{Play, Position};
pub use proposal::Proposal;
pub use sheet::Sheet;
pub use view::{Mode, TourView};
