//! One geometry for squares, labels, lines and clicks.
//!
//! Lengths on the screen are in *dots*: a cell is two dots wide and two high, as the quadrant
//! characters divide it. A *pixel* is two dots wide and one high, and looks square.

mod camera;
mod caption;
mod dots;
mod layout;
mod viewport;
mod zoom;

pub use camera::Camera;
pub use caption::{Caption, LETTER, glyph};
pub use dots::{Dot, DotRect};
pub use layout::{DrawMode, Layout, Screen};
pub use viewport::Viewport;
pub use zoom::Axis;
