//! The interface without a terminal: actions in, cells out.

mod big_boards;
mod counting;
mod designs;
mod files;
mod first_minute;
mod harness;
mod kiosk;
mod lesson_edits;
mod lesson_files;
mod lessons;
mod looks;
mod menu;
mod monkey;
mod paths_view;
mod pieces;
mod puzzles;
mod refused_files;
mod saving;
mod search;
mod shuffled;
mod slide_list;
mod solver_view;
mod tour_view;
mod typing;
mod workshop;
