//! Carries out a task, on whichever thread it is given to.

use anyhow::Result;

use crate::app::effects::task::{Outcome, Task};
use crate::files::open::{self, typed_path};
use crate::files::{lesson, load, recovery, save};
use crate::formats::ReadOptions;
use crate::progress::Progress;

/// # Errors
/// If the task fails, with a message for the user.
pub fn perform(task: Task, options: &ReadOptions, progress: &Progress) -> Result<Outcome> {
    match task {
        Task::Compute(_, work) => work(progress),
        Task::Identify(path) => Ok(Outcome::Identified(open::kind(&typed_path(&path)), path)),
        Task::Read(source, piece, lines) => load::tours(source, piece, lines, options, progress),
        Task::ReadSolverRun(file) => load::solver_run(file, options, progress),
        Task::List(folder) => load::list(&typed_path(&folder), progress),
        Task::ReadLesson(path) => Ok(Outcome::Lesson(open::lesson(&typed_path(&path), progress)?)),
        Task::Recover(path) => Ok(Outcome::Recovered(recovery::read(path, progress)?.into())),
        Task::Save(request) => save::save(request, options, progress),
        Task::AddSlide(new) => save::add_slide(*new, progress),
        Task::ChangeLesson(request) => lesson::change(request, progress),
        Task::SaveHandout(request) => lesson::save_handout(request, progress),
    }
}
