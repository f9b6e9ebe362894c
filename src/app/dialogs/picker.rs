//! Choosing a tour or a lesson to open: one that is built in, from a folder, or by a typed path.

use std::path::{PathBuf, is_separator};

use super::field::Field;
use crate::app::effects::queue::Tasks;
use crate::app::effects::task::{Task, TaskSlot};
use crate::app::keys::AppCommand::{self, EmptyBoard, MakeTour, SetPuzzle};
use crate::app::keys::EntryMethod;
use crate::app::model::file::FolderEntry;
use crate::app::model::recovery::RecoveryFile;
use crate::gallery::{GALLERY, GalleryTour};
use crate::lesson::{SHIPPED, ShippedLesson};
use crate::puzzle::{Level, PuzzleKind};

/// Something to do on the board without opening anything.
#[derive(Debug)]
pub struct Activity {
    pub name: &'static str,
    pub about: &'static str,
    pub command: AppCommand,
}

#[rustfmt::skip]
static ACTIVITIES: [Activity; 5] = [
    Activity { name: "Make a tour", about: "of this board, from the cursor", command: MakeTour { closed: false } },
    Activity { name: "Play by hand", about: "on an empty board", command: EmptyBoard(EntryMethod::Playing) },
    Activity { name: "Type one in", about: "a number on each square", command: EmptyBoard(EntryMethod::Typing) },
    Activity { name: "Fewest moves", about: "a puzzle: find the shortest way", command: SetPuzzle(PuzzleKind::FewestMoves, Level::Medium) },
    Activity { name: "Fill the tour", about: "a puzzle: find the missing numbers", command: SetPuzzle(PuzzleKind::FillTheTour, Level::Medium) },
];

#[derive(Clone, Copy, Debug)]
pub enum PickerItem<'a> {
    Recovery(&'a RecoveryFile),
    GalleryTour(&'static GalleryTour),
    Lesson(&'static ShippedLesson),
    Activity(&'static Activity),
    Entry(&'a FolderEntry),
}

impl<'a> PickerItem<'a> {
    pub fn name(self) -> &'a str {
        match self {
            Self::Recovery(_) => "Unsaved work",
            Self::GalleryTour(gallery_tour) => gallery_tour.name,
            Self::Lesson(lesson) => lesson.name,
            Self::Activity(activity) => activity.name,
            Self::Entry(entry) => &entry.name,
        }
    }
}

#[derive(Debug, Default)]
pub struct Picker {
    pub field: Field,
    /// An index into [`Self::choices`].
    pub selected: usize,
    /// The typed folder that `entries` is, or is about to be, the listing of.
    listed: Option<String>,
    recovery_files: Vec<RecoveryFile>,
    pub(in crate::app) entries: Vec<FolderEntry>,
    /// Why the folder could not be listed.
    pub error: Option<String>,
}

impl Picker {
    pub fn new(recovery_files: Vec<RecoveryFile>) -> Self {
        Self { recovery_files, ..Self::default() }
    }

    /// The typed text as a folder, with its slash, and the start of a name.
    pub fn folder_and_name(&self) -> (&str, &str) {
        let text = self.field.text();
        text.split_at(text.rfind(is_separator).map_or(0, |at| at + 1))
    }

    /// Whatever matches the typed name. A file of exactly that name comes first.
    pub fn choices(&self) -> Vec<PickerItem<'_>> {
        let (folder, name) = self.folder_and_name();
        let built_in = (self.recovery_files.iter().map(PickerItem::Recovery))
            .chain(GALLERY.iter().map(PickerItem::GalleryTour))
            .chain(SHIPPED.iter().map(PickerItem::Lesson))
            .chain(ACTIVITIES.iter().map(PickerItem::Activity));
        let is_shown = |entry: &&FolderEntry| {
            !entry.name.starts_with('.') || name.starts_with('.') || entry.name == "../"
        };
        let entries = self.entries.iter().filter(is_shown).map(PickerItem::Entry);
        let wanted = name.to_lowercase();
        let mut choices: Vec<PickerItem> = (built_in.filter(|_| folder.is_empty()).chain(entries))
            .filter(|choice| wanted.is_empty() || choice.name().to_lowercase().contains(&wanted))
            .collect();
        choices.sort_by_key(|choice| choice.name().trim_end_matches('/') != name);
        choices
    }

    pub fn choice(&self) -> Option<PickerItem<'_>> {
        self.choices().get(self.selected).copied()
    }

    /// Types the rest of the selected name.
    pub fn complete(&mut self) {
        let Some(PickerItem::Entry(entry)) = self.choice() else { return };
        let (folder, _) = self.folder_and_name();
        let inner = folder.trim_end_matches(is_separator);
        let parent = inner.rfind(is_separator).map_or(0, |at| at + 1);
        let goes_back = entry.name == "../" && !matches!(&inner[parent..], "" | "." | ".." | "~");
        let text =
            if goes_back { inner[..parent].to_owned() } else { format!("{folder}{}", entry.name) };
        (self.field, self.selected) = (Field::holding(text), 0);
    }

    pub fn request_missing(&mut self, tasks: &mut Tasks) {
        let (folder, _) = self.folder_and_name();
        if self.listed.as_deref() != Some(folder) {
            let path = PathBuf::from(if folder.is_empty() { "." } else { folder });
            (self.listed, self.entries, self.error) = (Some(folder.to_owned()), vec![], None);
            tasks.start(TaskSlot::Listing, "", Task::List(path));
        }
    }
}
