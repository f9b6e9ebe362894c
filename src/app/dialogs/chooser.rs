//! Choosing which lines of a refused file to open.

use super::field::Field;
use crate::app::effects::task::TaskSlot;
use crate::app::model::refused::RefusedFile;
use crate::formats::Lines;

#[derive(Debug)]
pub struct LineChooser {
    pub file: Box<RefusedFile>,
    /// The slot that read the file, and will read it again.
    pub slot: TaskSlot,
    pub field: Field,
    /// An index into [`Self::matches`].
    pub selected: usize,
}

impl LineChooser {
    pub fn new(file: Box<RefusedFile>, slot: TaskSlot) -> Self {
        Self { file, slot, field: Field::default(), selected: 0 }
    }

    /// The blocks whose lines or description contain the typed text.
    pub fn matches(&self) -> Vec<&(Lines, String)> {
        let typed = self.field.text().trim().to_lowercase();
        let blocks = self.file.blocks.iter();
        blocks.filter(|(lines, about)| format!("{lines} {about}").contains(&typed)).collect()
    }
}
