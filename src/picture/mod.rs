//! Renders a scene as vector graphics or pixels.
//!
//! [`compose()`] turns the scene into a [`Drawing`], which is a list of shapes. [`svg`] writes that
//! as SVG, and [`raster`] turns it into pixels for a PNG file or the terminal.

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
