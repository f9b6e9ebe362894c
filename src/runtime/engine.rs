//! The app together with the one place where its effects are carried out.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::jobs::Jobs;
use super::kiosk::Access;
use crate::app::effects::task::TaskSlot;
use crate::app::keys::ThemeChange;
use crate::app::model::file::Watched;
use crate::app::{Action, App, Effect};
use crate::files::recovery;
use crate::files::watch::Watch;
use crate::formats::ReadOptions;

/// How often running work is asked how far it has come.
const REPORT_INTERVAL: Duration = Duration::from_millis(100);

/// An effect on the terminal, which the event loop carries out.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Suspend,
    Repaint,
    Theme(ThemeChange),
    Quit,
    Fail(String),
}

pub struct Engine {
    pub app: App,
    pub requests: VecDeque<Request>,
    access: Access,
    /// The flags of the command line, for the file named there.
    options: ReadOptions,
    jobs: Jobs,
    watches: BTreeMap<Watched, Watch>,
}

impl Engine {
    /// `wake` is called from another thread when [`Engine::catch_up`] has something to do.
    pub fn new(
        app: App,
        access: Access,
        options: ReadOptions,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let jobs = Jobs::new(Arc::new(wake));
        let mut engine = Self {
            app,
            requests: VecDeque::new(),
            access,
            options,
            jobs,
            watches: BTreeMap::new(),
        };
        engine.send(Action::Elapsed(Duration::ZERO));
        engine
    }

    /// Applies an action, and the results of any work that it starts which are ready at once.
    pub fn send(&mut self, action: Action) {
        self.apply(action);
        while let Some(result) = self.jobs.next_result(Duration::ZERO) {
            self.apply(result);
        }
    }

    /// Polls the running tasks and the watched files. Returns whether there was anything to report.
    pub fn catch_up(&mut self, now: Instant) -> bool {
        let mut updates = self.jobs.reports(self.access.timeout());
        for (&file, watch) in &mut self.watches {
            updates.extend(watch.poll(now).then_some(Action::FileChanged(file)));
        }
        let has_updates = !updates.is_empty();
        for action in updates {
            self.send(action);
        }
        has_updates
    }

    /// When [`Engine::catch_up`] is next due.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        let report = (!self.jobs.is_idle()).then(|| now + REPORT_INTERVAL);
        report.into_iter().chain(self.watches.values().map(|watch| watch.due)).min()
    }

    /// Waits until no work is running.
    pub fn settle(&mut self) {
        self.wait_while(|jobs| !jobs.is_idle());
    }

    /// Waits for a save that is under way, which must not be cut short.
    pub(super) fn finish_saving(&mut self) {
        self.wait_while(Jobs::is_saving_a_file);
    }

    fn wait_while(&mut self, is_busy: impl Fn(&Jobs) -> bool) {
        while is_busy(&self.jobs) {
            if let Some(result) = self.jobs.next_result(REPORT_INTERVAL) {
                self.apply(result);
            }
        }
    }

    fn apply(&mut self, action: Action) {
        let mut actions = VecDeque::from([action]);
        while let Some(action) = actions.pop_front() {
            for effect in self.app.update(action) {
                let id = if let Effect::Start(id, _) = effect { Some(id) } else { None };
                if let Err(why) = self.access.permit(&effect).and_then(|()| self.carry_out(effect))
                {
                    actions.push_back(match id {
                        Some(id) => Action::Finished(id, Err(why)),
                        None => Action::Refused(why),
                    });
                }
            }
        }
    }

    fn carry_out(&mut self, effect: Effect) -> Result<(), String> {
        match effect {
            Effect::Start(id, task) => {
                let options = self.options_for(id.slot);
                let started = self.jobs.start(id, task, options);
                started.map_err(|error| {
                    format!("this machine is too busy to start more work: {error}")
                })?;
            }
            Effect::Cancel(slot) => self.jobs.cancel(slot),
            Effect::Watch(file, Some(origin)) => _ = self.watches.insert(file, Watch::new(origin)),
            Effect::Watch(file, None) => _ = self.watches.remove(&file),
            Effect::RemoveRecovery(path) => recovery::remove(&path),
            Effect::Suspend => self.requests.push_back(Request::Suspend),
            Effect::Repaint => self.requests.push_back(Request::Repaint),
            Effect::Theme(change) => self.requests.push_back(Request::Theme(change)),
            Effect::Quit => self.requests.push_back(Request::Quit),
            Effect::Fail(why) => self.requests.push_back(Request::Fail(why)),
        }
        Ok(())
    }

    /// `--read` and its like describe the file named beside them, and not what is opened later.
    fn options_for(&self, slot: TaskSlot) -> ReadOptions {
        let is_same_file_again = matches!(slot, TaskSlot::Reload | TaskSlot::Save)
            && self.app.views.tour_origin().is_some_and(|origin| origin.uses_flags);
        let uses_flags =
            matches!(slot, TaskSlot::Startup | TaskSlot::SolverReload) || is_same_file_again;
        let options = if uses_flags { self.options.clone() } else { ReadOptions::default() };
        options.longest_side(self.access.longest_side())
    }
}
