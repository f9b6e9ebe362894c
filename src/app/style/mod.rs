//! Colours, and helpers that make styled lines of text. The views and `ui` both use them.

pub mod text;
pub mod theme;
