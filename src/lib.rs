//! Shortest knight paths and knight's tours.
//!
//! Imports run one way:
//! `cli → runtime → ui → app → formats → tour, paths → board → progress, words`.

#[doc(hidden)]
pub mod app;

pub mod board;

#[doc(hidden)]
pub mod cli;

pub mod formats;

pub mod paths;

pub mod progress;

#[doc(hidden)]
pub mod runtime;

pub mod tour;

#[doc(hidden)]
pub mod ui;

mod words;
