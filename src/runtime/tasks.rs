//! Carries out a task, on whichever thread it is given to.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{open, save, watch};
use crate::app::files::{FolderEntry, Origin, Save, Source, file_name};
use crate::app::tour::Document;
use crate::app::work::{Outcome, Task};
use crate::formats::ReadOptions;
use crate::progress::Progress;
use crate::words::printable;

pub(super) fn perform(task: Task, options: &ReadOptions, progress: &Progress) -> Result<Outcome> {
    match task {
        Task::Compute(_, work) => work(progress),
        Task::Read(source) => read(source, options, progress),
        Task::List(folder) => list(&at_home(&folder), progress),
        Task::Save(save) => write(save, progress),
    }
}

/// A path typed in the interface has no shell to expand its `~`.
fn at_home(path: &Path) -> PathBuf {
    match path.strip_prefix("~").ok().zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None if open::is_stdin(path) => Path::new(".").join(path),
        None => path.to_owned(),
    }
}

fn read(source: Source, options: &ReadOptions, progress: &Progress) -> Result<Outcome> {
    let name = source.name();
    let (found, origin) = match source {
        Source::Text { text, .. } => {
            (open::tours_in(&name, text.as_bytes(), options, progress)?, None)
        }
        Source::Stdin => (open::tours(Path::new("-"), options, progress)?, None),
        Source::File(path) => {
            let path = at_home(&path);
            // Taken first, so that a change during the reading is seen as one.
            let stamp = watch::stamp(&path);
            let found = open::tours(&path, options, progress)?;
            let origin =
                stamp.map(|stamp| Origin { path, stamp, tours: found.len(), is_opening: false });
            (found, origin)
        }
    };
    Ok(Outcome::Opened(Document::read(name, found, origin)))
}

fn list(folder: &Path, progress: &Progress) -> Result<Outcome> {
    let name = || printable(&folder.to_string_lossy());
    let listing = fs::read_dir(folder).with_context(|| format!("cannot list {}", name()))?;
    let mut entries = vec![FolderEntry { path: folder.join(".."), name: "../".to_owned() }];
    for path in listing.filter_map(|entry| Some(entry.ok()?.path())) {
        progress.check()?;
        let name = file_name(&path) + if path.is_dir() { "/" } else { "" };
        entries.push(FolderEntry { path, name });
    }
    entries.sort_by_cached_key(|entry| (entry.is_folder(), entry.name.to_lowercase()));
    Ok(Outcome::Listed(entries))
}

fn write(request: Save, progress: &Progress) -> Result<Outcome> {
    let path = at_home(&request.path);
    if !request.may_replace && path.exists() && !path.is_dir() {
        return Ok(Outcome::WouldReplace(request));
    }
    save::save(&path, |out| Ok(request.content.write(out, progress)?))?;
    let origin =
        watch::stamp(&path).map(|stamp| Origin { path, stamp, tours: 1, is_opening: false });
    Ok(Outcome::Saved(request, origin))
}
