//! The menu, the picker, prompts, questions and pages.

pub mod chooser;
pub mod dialog;
pub mod field;
pub mod pages;
pub mod picker;
