//! Decides which blocks are tours. A block is judged alone (`verdict`), cut or joined where that
//! proves a tour (`split`, `join`), and then compared with the rest of the file (`context`).

mod build;
mod context;
mod defects;
mod found;
mod join;
mod notes;
mod remarks;
mod siblings;
mod split;
mod survey;
mod verdict;

pub use self::found::{Found, TourCells};
pub use self::survey::FileSurvey;
