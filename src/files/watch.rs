//! Notices that a file has changed, by polling its size and time.
//!
//! Polling sees through editors that save by renaming, and works on network folders.

use std::path::Path;
use std::time::{Duration, Instant};

use super::identity;
use crate::app::model::file::{FileStamp, Origin};

const INTERVAL: Duration = Duration::from_millis(400);
/// A file that is still changing is still being written.
const SETTLING: Duration = Duration::from_millis(100);

/// None for anything that cannot be read twice, such as a pipe.
pub(crate) fn stamp(path: &Path) -> Option<FileStamp> {
    let metadata = path.metadata().ok().filter(std::fs::Metadata::is_file)?;
    Some(FileStamp { bytes: metadata.len(), modified: metadata.modified().ok() })
}

/// The file as it is now, with no tours counted yet. None for anything that cannot be read twice.
/// Call it before reading the file, so that a change during the reading is seen as one.
pub(crate) fn origin(path: &Path) -> Option<Origin> {
    let stamp = stamp(path).filter(|_| !identity::is_dash(path))?;
    let fingerprint = identity::fingerprint(path);
    Some(Origin {
        path: path.to_owned(),
        stamp,
        fingerprint,
        lines: None,
        tours: 0,
        uses_flags: false,
    })
}

#[derive(Debug)]
pub(crate) struct Watch {
    /// With the stamp that the app last heard of.
    origin: Origin,
    last_seen: Option<FileStamp>,
    pub due: Instant,
}

impl Watch {
    pub fn new(origin: Origin) -> Self {
        Self { last_seen: Some(origin.stamp), origin, due: Instant::now() + INTERVAL }
    }

    /// Whether the file has changed and come to rest. A file that is gone has not changed yet.
    pub fn poll(&mut self, now: Instant) -> bool {
        if now < self.due {
            return false;
        }
        let seen = stamp(&self.origin.path);
        let is_settled = std::mem::replace(&mut self.last_seen, seen) == seen;
        self.due = now + if is_settled { INTERVAL } else { SETTLING };
        seen.is_some_and(|seen| {
            is_settled && std::mem::replace(&mut self.origin.stamp, seen) != seen
        })
    }
}
