//! Saves a file so that it is either replaced whole or left as it was.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::words::printable;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// Gives `fill` a file beside the target, and renames that over the target once it is safely on
/// disk. A link is followed, and a device or a pipe is written to directly.
pub(crate) fn save(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    write(path, fill).with_context(|| format!("cannot save {}", printable(&path.to_string_lossy())))
}

fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let old = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        old => Some(old.map_err(explain)?),
    };
    let target = follow_links(path)?;
    if let Some(old) = &old {
        ensure!(!old.is_dir(), "it is a folder; name a file inside it");
        if !old.is_file() || is_open_stream(&target) {
            return pour(&File::options().append(true).open(path).map_err(explain)?, fill);
        }
        // A rename needs no permission on the file, so that is asked for separately.
        let is_writable =
            !old.permissions().readonly() && File::options().write(true).open(path).is_ok();
        ensure!(is_writable, "it is read-only; make it writable, or choose another name");
    }
    replace(&target, old.as_ref(), fill)
}

fn replace(
    target: &Path,
    old: Option<&Metadata>,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Made as any new file is, so that it gets the usual permissions.
    let create = |path: &Path| File::create_new(path);
    let draft = tempfile::Builder::new()
        .prefix(".knights-")
        .make_in(folder.unwrap_or(Path::new(".")), create)
        .map_err(explain)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions()).map_err(explain)?;
    }
    pour(draft.as_file(), fill)?;
    draft.as_file().sync_all().map_err(explain)?;
    draft.persist(target).map_err(|failure| explain(failure.error))?;
    Ok(())
}

fn pour(sink: &File, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::new(sink);
    fill(&mut out)?;
    Ok(out.flush()?)
}

/// The name that the path comes to, whether or not there is such a file yet.
fn follow_links(path: &Path) -> Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(link) if !is_open_stream(&path) => path = path.with_file_name(link),
            _ => return Ok(path),
        }
    }
    bail!("its links go round in a circle; choose another name")
}

/// Whether this names a file that is open already, as `/dev/stdout` does after a redirection.
/// To replace that file would cut off whoever else is writing to it.
fn is_open_stream(path: &Path) -> bool {
    path.starts_with("/dev/fd") || path.starts_with("/proc/self/fd")
}

fn explain(error: io::Error) -> anyhow::Error {
    match error.kind() {
        ErrorKind::NotFound => anyhow!("its folder does not exist; make it first"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            anyhow!("its folder cannot be written to; choose another")
        }
        _ => error.into(),
    }
}
