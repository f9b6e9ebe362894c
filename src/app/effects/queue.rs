//! The tasks that are running, and the effects that wait to be carried out.

use std::collections::BTreeMap;

use super::effect::Effect;
use super::task::{Outcome, Task, TaskId, TaskSlot};
use crate::board::Size;
use crate::progress::Progress;

/// A task that has not finished.
#[derive(Debug)]
pub struct Pending {
    pub(in crate::app) id: TaskId,
    /// `Counting paths`; empty for work that is not shown on the status line.
    pub label: String,
    pub percent: u8,
}

#[derive(Debug, Default)]
pub struct Tasks {
    issued: u64,
    pending: BTreeMap<TaskSlot, Pending>,
    effects: Vec<Effect>,
}

impl Tasks {
    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn start(&mut self, slot: TaskSlot, label: impl Into<String>, task: Task) {
        self.issued += 1;
        let id = TaskId { slot, serial: self.issued };
        self.pending.insert(slot, Pending { id, label: label.into(), percent: 0 });
        self.ask(Effect::Start(id, task));
    }

    /// Starts pure work on a board of this size.
    pub fn compute(
        &mut self,
        slot: TaskSlot,
        label: &str,
        size: Size,
        work: impl FnOnce(&Progress) -> anyhow::Result<Outcome> + Send + 'static,
    ) {
        self.start(slot, label, Task::Compute(size, Box::new(work)));
    }

    pub fn cancel(&mut self, slot: TaskSlot) {
        if self.pending.remove(&slot).is_some() {
            self.ask(Effect::Cancel(slot));
        }
    }

    /// How many tasks have been started.
    pub fn issued(&self) -> u64 {
        self.issued
    }

    /// Cancels a slot's task if it was started before `issued` was read.
    pub fn cancel_if_older(&mut self, slot: TaskSlot, issued: u64) {
        if self.pending.get(&slot).is_some_and(|pending| pending.id.serial <= issued) {
            self.cancel(slot);
        }
    }

    pub fn is_running(&self, slot: TaskSlot) -> bool {
        self.pending.contains_key(&slot)
    }

    pub fn note_progress(&mut self, id: TaskId, percent: u8) {
        if let Some(pending) = self.pending.get_mut(&id.slot).filter(|p| p.id == id) {
            pending.percent = percent;
        }
    }

    /// Ends the task, and returns whether its result is still wanted.
    pub fn finish(&mut self, id: TaskId) -> bool {
        let is_fresh = self.pending.get(&id.slot).is_some_and(|p| p.id == id);
        is_fresh && self.pending.remove(&id.slot).is_some()
    }

    /// The running task to show on the status line.
    pub fn most_important(&self) -> Option<&Pending> {
        self.pending.values().find(|pending| !pending.label.is_empty())
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
