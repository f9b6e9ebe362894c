//! The menu, the picker, a lesson's slides, prompts, questions and pages.

pub mod chooser;
pub mod dialog;
pub mod field;
pub mod lesson;
pub mod menu;
pub mod pages;
pub mod picker;
