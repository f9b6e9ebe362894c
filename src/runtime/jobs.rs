//! Runs tasks on other threads. Dropping a job cancels it.
//!
//! A cancelled job holds its memory until it notices. So each slot runs its jobs in turn on
//! one thread, and a job that is cancelled while it waits never starts.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::tasks;
use crate::app::Action;
use crate::app::effects::task::{Task, TaskId, TaskSlot};
use crate::app::model::file::Source;
use crate::files::{identity, open, watch};
use crate::formats::ReadOptions;
use crate::progress::Progress;

/// A task that is likely to be instant is waited for this long, so that the screen does not
/// flash "Counting" and keys typed ahead find its result there.
const INSTANT_TASK_WAIT: Duration = Duration::from_millis(50);
const MAX_INSTANT_AREA: usize = 100_000;
const MAX_INSTANT_FILE: u64 = 1 << 20;

pub(super) type Waker = Arc<dyn Fn() + Send + Sync>;

struct Job {
    id: TaskId,
    progress: Progress,
    started: Instant,
    is_likely_instant: bool,
    /// Whether it saves to a file. A pipe or a device does not count, since it may block for ever.
    saves_a_file: bool,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

type JobBody = Box<dyn FnOnce() + Send>;

/// The next job for one slot's thread. The thread ends when there is none.
#[derive(Default)]
struct JobQueue {
    next: Option<JobBody>,
    has_thread: bool,
}

/// Runs the job after the thread's current one, replacing any job that is waiting.
fn enqueue(queue: &Arc<Mutex<JobQueue>>, work: JobBody) -> std::io::Result<()> {
    let mut held = queue.lock().unwrap_or_else(PoisonError::into_inner);
    held.next = Some(work);
    if !held.has_thread {
        let queue = Arc::clone(queue);
        let next = move || {
            let mut held = queue.lock().unwrap_or_else(PoisonError::into_inner);
            held.has_thread = held.next.is_some();
            held.next.take()
        };
        let thread = thread::Builder::new().name("job".to_owned());
        thread.spawn(move || std::iter::from_fn(next).for_each(|work| work()))?;
        held.has_thread = true;
    }
    Ok(())
}

pub(super) struct Jobs {
    queue: BTreeMap<TaskSlot, Arc<Mutex<JobQueue>>>,
    running: BTreeMap<TaskSlot, Job>,
    sender: Sender<Action>,
    finished: Receiver<Action>,
    wake: Waker,
}

impl Jobs {
    /// `wake` is called from a job's thread when its result is ready.
    pub fn new(wake: Waker) -> Self {
        let (sender, finished) = mpsc::channel();
        Self { queue: BTreeMap::new(), running: BTreeMap::new(), sender, finished, wake }
    }

    pub fn start(&mut self, id: TaskId, task: Task, options: ReadOptions) -> std::io::Result<()> {
        let is_likely_instant = match &task {
            Task::Compute(size, _) => {
                size.area() <= MAX_INSTANT_AREA && id.slot != TaskSlot::Counting
            }
            Task::Read(Source::File(path), ..) => {
                watch::stamp(path).is_none_or(|stamp| stamp.bytes <= MAX_INSTANT_FILE)
            }
            _ => true,
        };
        let saved_path = match &task {
            Task::Save(save) => Some(&save.path),
            Task::AddSlide(new) => Some(&new.path),
            Task::ChangeLesson(change) => Some(&change.path),
            Task::SaveHandout(handout) => Some(&handout.path),
            _ => None,
        };
        let saves_a_file =
            saved_path.is_some_and(|path| !identity::is_stream(&open::typed_path(path)));
        let (progress, started) = (Progress::default(), Instant::now());
        let job = Job { id, progress, started, is_likely_instant, saves_a_file };
        let (progress, sender, wake) =
            (job.progress.clone(), self.sender.clone(), Arc::clone(&self.wake));
        self.cancel(id.slot);
        // Reading may wait for ever on a pipe, and must not hold up what follows.
        let queue = match task {
            Task::Compute(..) => Arc::clone(self.queue.entry(id.slot).or_default()),
            _ => Arc::default(),
        };
        let work = move || {
            let result = tasks::perform(task, &options, &progress)
                .map(Box::new)
                .map_err(|error| format!("{error:#}"));
            if !progress.is_cancelled() && sender.send(Action::Finished(id, result)).is_ok() {
                wake();
            }
        };
        enqueue(&queue, Box::new(work))?;
        self.running.insert(id.slot, job);
        Ok(())
    }

    pub fn cancel(&mut self, slot: TaskSlot) {
        self.running.remove(&slot);
    }

    pub fn is_saving_a_file(&self) -> bool {
        self.running.values().any(|job| job.saves_a_file)
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_empty()
    }

    /// The next result. It waits for `timeout`, or longer for a job that is likely to be instant.
    pub fn next_result(&mut self, timeout: Duration) -> Option<Action> {
        let instant = self.running.values().filter(|job| job.is_likely_instant);
        let grace =
            instant.map(|job| INSTANT_TASK_WAIT.saturating_sub(job.started.elapsed())).max();
        let action = self.finished.recv_timeout(grace.unwrap_or_default().max(timeout)).ok()?;
        if let Action::Finished(id, _) = &action {
            self.running.retain(|_, job| job.id != *id);
        }
        Some(action)
    }

    /// The progress of each job. One that has run for longer than the limit is ended instead.
    pub fn reports(&mut self, limit: Option<Duration>) -> Vec<Action> {
        let mut reports = Vec::new();
        self.running.retain(|_, job| {
            let exceeded = limit.filter(|&limit| job.started.elapsed() > limit);
            reports.push(match exceeded {
                Some(limit) => {
                    let why =
                        format!("stopped: work here may take {} seconds at most", limit.as_secs());
                    Action::Finished(job.id, Err(why))
                }
                None => Action::Progress(job.id, job.progress.percent()),
            });
            exceeded.is_none()
        });
        reports
    }
}
