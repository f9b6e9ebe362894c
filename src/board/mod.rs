//! The board: squares, sizes, blocked squares, and the piece that moves on it.

pub(crate) mod message;
mod model;
mod offset;
mod piece;
pub(crate) mod place;
mod size;
mod square;

pub(crate) use self::message::message;
pub use message::Message;
pub use model::{Board, SquareError};
pub use offset::Offset;
pub use piece::{Piece, PieceError};
pub(crate) use place::{Coords, Place};
pub use size::{Size, SizeError};
pub(crate) use square::file_name;
pub use square::{ParseSquareError, Square};
