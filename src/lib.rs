//! Shortest knight paths and knight's tours, exact on any board up to 4096 a side.
//!
//! One line tests a solver. It fails with the board, each fault by row and column, and the likely
//! cause.
//!
//! ```
//! # fn solve() -> Vec<Vec<i32>> { vec![vec![0, 3, 6, 9], vec![11, 8, 1, 4], vec![2, 5, 10, 7]] }
//! let board: Vec<Vec<i32>> = solve();
//! knights::tour::assert_grid(&board);
//! ```
//!
//! ```should_panic
//! let steps = vec![(0, 0), (1, 2), (2, 2)];
//! knights::tour::assert_pairs(8, 8, &steps); // bad jump 2 to 3, c7 (1,2) to c6 (2,2): ...
//! ```
//!
//! With `default-features = false`, the crate builds without the program and its dependencies.
//! Add the `pictures` feature to write tours as SVG or PNG.
//!
//! | Module | Holds |
//! |---|---|
//! | [`board`] | Squares, sizes, blocked squares, and the knight or another leaper |
//! | [`paths`] | Shortest paths: how many, in what order, and the K-th; tables of distances and ways |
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

// Some private items of the library are used only by the program. The default build, which has the
// program, still reports code that nothing uses.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod board;
pub mod formats;
pub mod paths;
pub mod progress;
pub mod tour;

// The program itself. Only the binary, tests and benchmarks use these, and they may change.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod files;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod gallery;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod lesson;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod puzzle;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod runtime;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod solver;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod ui;

#[cfg(feature = "pictures")]
mod picture;
mod random;
#[cfg(feature = "pictures")]
mod scene;
mod words;
