//! Scenes: descriptions of what to show on the board, in board coordinates and independent of any
//! renderer.
//!
//! [`tour`], [`paths`], [`solver`] and [`search`] each build a [`Scene`] for a [`Region`]. The
//! renderers (terminal cells, pixels, SVG, PNG and the diagram of `check`) only draw it. Building a
//! scene visits only what is in view, so its cost does not depend on the size of the board.

pub mod design;
mod mipmap;
mod model;
mod overlay;
pub mod palette;
pub mod paths;
mod region;
pub mod search;
mod shade;
pub mod solver;
pub mod tour;

pub use mipmap::MaxMipmap;
pub use model::{Fill, Knight, Line, Node, Role, Scene, Stroke};
pub use overlay::{Overlay, Shading};
pub use palette::{Background, Ink};
pub use region::{Detail, Region};
pub use shade::Shade;
