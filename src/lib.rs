//! Shortest knight paths and knight's tours, exact on any board up to 4096 a side.
//!
//! | Module | Holds |
//! |---|---|
//! | [`board`] | Squares, sizes, blocked squares and the knight's move |
//! | [`paths`] | Shortest paths: how many, in what order, and the K-th |
//! | [`tour`] | A tour with its faults and properties; building and mending one |
//! | [`formats`] | Text to tours and back, and pictures |
//! | [`progress`] | Watching and cancelling long work |
//!
//! They take readers and writers, and open nothing.
//!
//! ```
//! use knights::board::{Board, Size, Square};
//! use knights::formats::{self, ReadOptions};
//! use knights::paths::ShortestPaths;
//! use knights::progress::Progress;
//!
//! let (board, unwatched) = (Board::new(Size::CHESSBOARD), Progress::default());
//! let paths = ShortestPaths::find(&board, Square::A1, "h8".parse()?, &unwatched)?;
//! assert_eq!((paths.moves(), paths.count().to_string()), (Some(6), "108".to_owned()));
//!
//! let text = "[[0,3,6],[5,8,1],[2,7,4]]";
//! let found = formats::read(text.as_bytes(), &ReadOptions::default(), &unwatched)?;
//! let tour = found[0].tour();
//! assert_eq!(tour.describe(tour.faults()[0]), "7 to 8, b1 to b2: one straight up");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Imports run one way:
//! `cli → runtime → ui → app → formats → picture → scene → tour, paths → board → progress, words`.

pub mod board;
pub mod formats;
pub mod paths;
pub mod progress;
pub mod tour;

// The program itself. Only the binary, tests and benchmarks use these, and they may change.
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod runtime;
#[doc(hidden)]
pub mod ui;

mod picture;
mod scene;
mod words;
