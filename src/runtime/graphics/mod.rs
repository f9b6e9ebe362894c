//! Pictures in the terminal. A picture is cut into [`blocks`], and only those that change are
//! drawn and sent, by the [`kitty`] protocol or as [`sixel`].

mod blocks;
pub(super) mod kitty;
mod protocol;
mod sixel;

pub use blocks::Blocks;
pub use protocol::Protocol;
