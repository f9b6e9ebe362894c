//! The interface without a terminal: actions in, cells out.

mod big_boards;
mod demo;
mod files;
mod harness;
mod kiosk;
mod looks;
mod monkey;
mod paths_view;
mod tour_view;
mod workshop;
