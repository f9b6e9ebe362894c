//! Shortest knight paths and knight's tours.
//!
//! Imports run one way:
//! `cli → runtime → ui → app → formats → tour, paths → board → progress, words`.

pub mod board;

#[doc(hidden)]
pub mod cli;

pub mod formats;

pub mod paths;

pub mod progress;

mod runtime;

pub mod tour;

mod words;
