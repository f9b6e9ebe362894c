//! Making, finishing, mending and writing tours.
#![cfg(test)]

mod arrays;
mod building;
mod commands;
mod counting;
mod designs;
mod ends;
mod handouts;
mod holes;
mod in_place;
mod mending;
mod pictures;
mod properties;
mod referee;
mod samples;
#[cfg(unix)]
mod saving;
mod shape;
mod writing;
