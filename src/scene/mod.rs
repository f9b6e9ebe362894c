//! What a picture of the board shows, decided once and in board coordinates.
//!
//! [`tour`], [`paths`], [`solver`] and [`search`] make a [`Scene`] for a [`Region`]. Cells, pixels, SVG,
//! PNG and the diagram of `check` only paint it. A scene visits only what is in view, so it costs
//! the same on any board.

mod mipmap;
mod model;
mod overlay;
pub mod paths;
mod region;
pub mod search;
mod shade;
pub mod solver;
pub mod tour;

pub use mipmap::MaxMipmap;
pub use model::{Fill, Knight, Line, Node, Role, Scene, Stroke};
pub use overlay::{Overlay, Shading};
pub use region::{Detail, Region};
pub use shade::Shade;
