//! Paints a scene in smooth shapes.
//!
//! [`compose()`] turns it into a [`Drawing`], which [`svg`] writes out and [`raster`] turns into
//! pixels, for a PNG or for the terminal.

pub mod colour;
mod compose;
mod drawing;
mod export;
mod font;
mod nodes;
mod placement;
pub mod raster;
pub mod svg;

pub use compose::compose;
pub use drawing::{Area, Drawing, Shape, Tile};
pub use export::Export;
pub use placement::Placement;
