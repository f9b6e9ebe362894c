//! Shortest knight paths and knight's tours.
//!
//! Imports run one way:
//! `cli → runtime → ui → app → formats → tour, paths → board → progress, words`.

pub mod board;

pub mod paths;

pub mod progress;

pub mod tour;

mod words;
