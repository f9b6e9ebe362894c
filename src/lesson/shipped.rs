//! The lessons that are built into the program.

use super::read::{Lesson, LessonError};
use crate::progress::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShippedLesson {
    /// What `--lesson` calls it.
    pub name: &'static str,
    pub about: &'static str,
    text: &'static str,
}

macro_rules! lesson {
    ($name:literal, $about:literal) => {
        ShippedLesson {
            name: $name,
            about: $about,
            text: include_str!(concat!("../../assets/lessons/", $name, ".toml")),
        }
    };
}

pub const DEMO: ShippedLesson = lesson!("demo", "a short story that runs by itself");

pub static SHIPPED: [ShippedLesson; 4] = [
    lesson!("why-108", "breadth-first search, and counting the ways"),
    lesson!("colours", "why colours forbid some tours"),
    lesson!("backtracking", "against Warnsdorff's rule"),
    DEMO,
];

impl ShippedLesson {
    pub fn read(self, progress: &Progress) -> Result<Lesson, LessonError> {
        Lesson::read(self.text.as_bytes(), progress)
    }
}
