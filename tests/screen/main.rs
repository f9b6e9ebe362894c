//! The interface without a terminal: actions in, cells out.

mod big_boards;
mod counting;
mod demo;
mod files;
mod harness;
mod kiosk;
mod looks;
mod menu;
mod monkey;
mod paths_view;
mod pieces;
mod shuffled;
mod solver_view;
mod tour_view;
mod typing;
mod workshop;
