//! Decides which blocks are tours. A block is judged alone (`verdict`), cut or joined where that
//! proves a tour (`split`), and then compared with the rest of the file (`context`).

mod build;
mod context;
mod found;
mod notes;
mod split;
mod survey;
mod verdict;

pub use self::found::{Found, TourCells};
pub use self::survey::FileSurvey;
