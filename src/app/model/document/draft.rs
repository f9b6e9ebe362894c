//! One tour as it was opened, with the history of its edits.

use std::borrow::Cow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::analysis::Analysis;
use super::edit::{self, Edit};
use crate::tour::Tour;

/// Identifies one state of one draft. Each is unique, so a late result can be recognised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    fn new() -> Self {
        static ISSUED: AtomicU64 = AtomicU64::new(0);
        Self(ISSUED.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Debug)]
pub struct Draft {
    opened: (Revision, Arc<Analysis>),
    /// Each edit with the revision that it makes. Those from `applied` on have been undone.
    history: Vec<(Revision, Edit)>,
    applied: usize,
    saved: Revision,
    /// The latest analysis, which on a large board may be a moment behind.
    analysis: (Revision, Arc<Analysis>),
}

/// A draft at one revision, cheap to make and to hand to another thread.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub revision: Revision,
    base: Arc<Analysis>,
    edits: Vec<Edit>,
}

impl Snapshot {
    /// This takes time in proportion to the board.
    pub fn tour(&self) -> Cow<'_, Tour> {
        match &self.edits[..] {
            [] => Cow::Borrowed(self.base.tour()),
            edits => Cow::Owned(edit::apply(self.base.tour(), edits)),
        }
    }

    /// The same draft after one more edit.
    pub(in crate::app) fn with(mut self, edit: Option<Edit>) -> Self {
        self.edits.extend(edit);
        self
    }

    /// Its analysis, if that needs no work.
    pub(in crate::app) fn known(&self) -> Option<Arc<Analysis>> {
        self.edits.is_empty().then(|| Arc::clone(&self.base))
    }
}

impl Draft {
    pub(in crate::app) fn new(analysis: Analysis) -> Self {
        let opened = (Revision::new(), Arc::new(analysis));
        Self { history: Vec::new(), applied: 0, saved: opened.0, analysis: opened.clone(), opened }
    }

    pub(in crate::app) fn unsaved(analysis: Analysis) -> Self {
        Self { saved: Revision::new(), ..Self::new(analysis) }
    }

    fn revision_after(&self, edits: usize) -> Revision {
        edits.checked_sub(1).map_or(self.opened.0, |last| self.history[last].0)
    }

    pub fn revision(&self) -> Revision {
        self.revision_after(self.applied)
    }

    pub fn opened(&self) -> &Arc<Analysis> {
        &self.opened.1
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis.1
    }

    pub fn is_analysed(&self) -> bool {
        self.analysis.0 == self.revision()
    }

    /// Returns whether the analysis is of the draft as it is now, and so was taken.
    pub(in crate::app) fn set_analysis(
        &mut self,
        revision: Revision,
        analysis: Arc<Analysis>,
    ) -> bool {
        let is_current = revision == self.revision();
        if is_current {
            self.analysis = (revision, analysis);
        }
        is_current
    }

    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot {
            revision: self.revision(),
            base: Arc::clone(&self.opened.1),
            edits: Vec::new(),
        };
        for (_, edit) in &self.history[..self.applied] {
            match edit {
                Edit::Replace(base) => {
                    (snapshot.base, snapshot.edits) = (Arc::clone(base), Vec::new());
                }
                _ => snapshot.edits.push(edit.clone()),
            }
        }
        snapshot
    }

    pub(in crate::app) fn last_edit(&self) -> Option<&Edit> {
        self.history[..self.applied].last().map(|(_, edit)| edit)
    }

    pub(in crate::app) fn push(&mut self, edit: Edit) {
        self.history.truncate(self.applied);
        self.history.push((Revision::new(), edit));
        self.applied += 1;
    }

    /// Gives the edit that it undoes.
    pub(in crate::app) fn undo(&mut self) -> Option<Edit> {
        self.applied = self.applied.checked_sub(1)?;
        Some(self.history[self.applied].1.clone())
    }

    pub(in crate::app) fn redo(&mut self) -> Option<Edit> {
        let (_, edit) = self.history.get(self.applied)?;
        self.applied += 1;
        Some(edit.clone())
    }

    pub fn can_undo(&self) -> bool {
        self.applied > 0
    }

    pub fn can_redo(&self) -> bool {
        self.applied < self.history.len()
    }

    pub fn has_history(&self) -> bool {
        !self.history.is_empty()
    }

    /// Whether the last edit only started play by hand, which is not worth saving.
    pub(in crate::app) fn has_only_started_play(&self) -> bool {
        matches!(self.last_edit(), Some(Edit::Keep(_))) && self.saved != self.revision()
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved != self.revision_after(self.applied - usize::from(self.has_only_started_play()))
    }

    pub(in crate::app) fn has(&self, revision: Revision) -> bool {
        (0..=self.history.len()).any(|edits| self.revision_after(edits) == revision)
    }

    /// Does nothing if the revision is another draft's.
    pub(in crate::app) fn mark_saved(&mut self, revision: Revision) {
        if self.has(revision) {
            self.saved = revision;
        }
    }
}
