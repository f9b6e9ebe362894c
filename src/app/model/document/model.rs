//! The tours from one source, such as a file, and which of them is shown.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::analysis::Analysis;
use super::count::CountQuestion;
use super::draft::{Draft, Revision, Snapshot};
use crate::app::model::file::Origin;
use crate::formats::Found;
use crate::gallery::GalleryTour;
use crate::tour::Tour;

#[derive(Debug)]
pub struct Document {
    pub name: String,
    pub gallery_tour: Option<&'static GalleryTour>,
    /// How to number it, if the program made it.
    pub numbering: Option<CountQuestion>,
    /// The file to watch, if it came from one or was saved to one.
    pub origin: Option<Origin>,
    /// Whether the file has changed since, and has not been read again.
    pub is_stale: bool,
    /// Whether its file was written whole from the board, so that nothing about it is a guess.
    pub was_written_here: bool,
    /// Never empty.
    drafts: Vec<Draft>,
    index: usize,
    /// The drafts that have ever been changed, since a file may hold a million.
    edited: BTreeSet<usize>,
    broken: usize,
}

impl Document {
    pub fn of_one(name: impl Into<String>, analysis: Analysis) -> Self {
        Self::new(name.into(), vec![Draft::new(analysis)])
    }

    pub fn made(tour: Tour, numbering: CountQuestion) -> Self {
        Self { numbering: Some(numbering), ..Self::of_one("A new tour", Analysis::made(tour)) }
    }

    /// `found` is as the reader gave it, and so not empty.
    pub fn read(name: String, found: Vec<Found>) -> Self {
        let analyse = if found.len() == 1 { Analysis::read_alone } else { Analysis::read };
        Self::new(name, found.into_iter().map(analyse).map(Draft::new).collect())
    }

    pub fn from_gallery(gallery_tour: &'static GalleryTour, found: Vec<Found>) -> Self {
        Self { gallery_tour: Some(gallery_tour), ..Self::read(gallery_tour.name.to_owned(), found) }
    }

    /// Tours that are in no file. None if there are no tours.
    pub fn unsaved(name: String, tours: Vec<Analysis>) -> Option<Self> {
        let edited: BTreeSet<usize> = (0..tours.len()).collect();
        let drafts = tours.into_iter().map(Draft::unsaved).collect();
        (!edited.is_empty()).then(|| Self { edited, ..Self::new(name, drafts) })
    }

    fn new(name: String, drafts: Vec<Draft>) -> Self {
        let broken = drafts.iter().filter(|draft| is_broken(draft)).count();
        Self {
            name,
            gallery_tour: None,
            numbering: None,
            origin: None,
            is_stale: false,
            was_written_here: false,
            drafts,
            index: 0,
            edited: BTreeSet::new(),
            broken,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.drafts[self.index]
    }

    pub(in crate::app) fn draft_mut(&mut self) -> &mut Draft {
        self.edited.insert(self.index);
        &mut self.drafts[self.index]
    }

    /// Returns whether the analysis is of the draft shown, as it is now.
    pub(in crate::app) fn set_analysis(
        &mut self,
        revision: Revision,
        analysis: Arc<Analysis>,
    ) -> bool {
        let draft = &mut self.drafts[self.index];
        self.broken -= usize::from(is_broken(draft));
        let is_current = draft.set_analysis(revision, analysis);
        self.broken += usize::from(is_broken(draft));
        is_current
    }

    pub fn is_unsaved(&self) -> bool {
        self.edited.iter().any(|&index| self.drafts[index].is_unsaved())
    }

    /// Whether it is an empty, unedited board that has no file.
    pub fn is_blank(&self) -> bool {
        let draft = self.draft();
        draft.opened().tour().step_count() == 0 && !draft.has_history() && self.origin.is_none()
    }

    /// Whether its file is empty, and is watched for a tour to appear.
    pub fn is_waiting(&self) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.tours == 0) && !self.draft().can_undo()
    }

    /// Each draft that may differ from its file, by its place there.
    pub fn changes(&self) -> Vec<(usize, Snapshot)> {
        let mut indices = self.edited.clone();
        indices.insert(self.index);
        indices.into_iter().map(|index| (index, self.drafts[index].snapshot())).collect()
    }

    /// The drafts that have been changed, as they were read from the file.
    pub fn changed_readings(&self) -> Vec<Arc<Analysis>> {
        let edited = self.edited.iter().map(|&index| &self.drafts[index]);
        let changed = edited.filter(|draft| draft.can_undo() && !self.was_written_here);
        changed.map(|draft| Arc::clone(draft.opened())).collect()
    }

    /// The unsaved drafts other than the one shown.
    pub fn other_unsaved(&self) -> impl Iterator<Item = Snapshot> {
        let others = self.edited.iter().filter(|&&index| index != self.index);
        others.map(|&index| &self.drafts[index]).filter(|it| it.is_unsaved()).map(Draft::snapshot)
    }

    /// Whether this is a revision of one of its tours.
    pub fn has(&self, revision: Revision) -> bool {
        self.edited.iter().chain([&self.index]).any(|&index| self.drafts[index].has(revision))
    }

    pub fn mark_saved(&mut self, revision: Revision) {
        for &index in &self.edited {
            self.drafts[index].mark_saved(revision);
        }
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn count(&self) -> usize {
        self.drafts.len()
    }

    pub fn broken_count(&self) -> usize {
        self.broken
    }

    pub(in crate::app) fn turn_to(&mut self, index: usize) {
        self.index = index.min(self.count() - 1);
    }

    /// The nearest other tour with a fault, going round the file one way or the other.
    pub(in crate::app) fn nearest_broken(&self, forwards: bool) -> Option<usize> {
        let count = self.count();
        let mut others =
            (1..count).map(|by| (self.index + if forwards { by } else { count - by }) % count);
        others.find(|&index| is_broken(&self.drafts[index]))
    }
}

fn is_broken(draft: &Draft) -> bool {
    !draft.analysis().faults().is_empty()
}
