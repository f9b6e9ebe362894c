//! Writes a file so that it is either replaced whole or left as it was.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use atomic_write_file::AtomicWriteFile;

use super::identity::{self, HashingWriter};
use crate::app::model::file::Fingerprint;
use crate::words::printable;

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;
/// `atomic-write-file` adds 8 bytes to a name, and a name holds 255.
const MAX_ATOMIC_NAME: usize = 247;
const LOCK_ATTEMPTS: usize = 200;
const LOCK_RETRY: Duration = Duration::from_millis(10);

#[derive(Debug, thiserror::Error)]
#[error("it has changed since it was read; try again, or save under another name")]
pub(super) struct FileChanged;

/// Saves what `fill` writes, and returns its fingerprint. If `expected` is given, the file is
/// replaced only if it still has that fingerprint. A symbolic link is followed, and a device or a
/// pipe is written to directly.
pub(crate) fn write(
    path: &Path,
    expected: Option<Fingerprint>,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<Fingerprint> {
    write_or_replace(path, expected, fill).with_context(|| cannot_save(path))
}

pub(super) fn cannot_save(path: &Path) -> String {
    format!("cannot save {}", printable(&path.to_string_lossy()))
}

fn write_or_replace(
    path: &Path,
    expected: Option<Fingerprint>,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<Fingerprint> {
    let old = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        old => Some(old.map_err(explain)?),
    };
    let target = follow_links(path)?;
    if let Some(old) = &old {
        ensure!(!old.is_dir(), "it is a folder; name a file inside it");
        if identity::is_stream(&target) {
            return fill_file(&File::options().append(true).open(path).map_err(explain)?, fill);
        }
        ensure!(
            !(cfg!(windows) && identity::overwrites(path, Path::new("-"))),
            "Windows cannot replace a file that is read through <; name the file in place of -"
        );
        // A rename needs no permission on the file, so that is checked separately.
        match File::options().write(true).open(path) {
            Ok(_) if !old.permissions().readonly() => {}
            Err(error) if is_in_use(&error) => return Err(explain(error)),
            _ => bail!("it is read-only; make it writable, or choose another name"),
        }
    }
    replace(&target, old.as_ref(), expected, fill)
}

fn replace(
    target: &Path,
    old: Option<&Metadata>,
    expected: Option<Fingerprint>,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<Fingerprint> {
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    // The caller holds the lock until it has renamed the new file over the old one.
    let prepare = |new: &File| {
        old.map_or(Ok(()), |old| copy_permissions(new, old)).map_err(explain)?;
        let written = fill_file(new, fill)?;
        new.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })?;
        let lock = expected.and_then(|_| lock(folder));
        ensure!(expected.is_none_or(|it| it == identity::fingerprint(target)), FileChanged);
        Ok((written, lock))
    };
    let has_short_name = target.file_name().is_some_and(|name| name.len() <= MAX_ATOMIC_NAME);
    if let Ok(new) = AtomicWriteFile::open(target)
        && has_short_name
        && new.sync_all().is_ok()
    {
        let (written, _lock) = prepare(&new)?;
        return new.commit().map(|()| written).map_err(explain);
    }
    // `atomic-write-file` also fails in a folder that cannot be listed, such as a drop box for
    // homework, and where `sync_all` is rejected, as on a network share under macOS.
    let mut names = tempfile::Builder::new();
    let new = names.prefix(".knights-").make_in(folder, |path| File::create_new(path));
    let new = new.map_err(explain)?;
    let (written, _lock) = prepare(new.as_file())?;
    new.persist(target).map(|_| written).map_err(|failure| explain(failure.error))
}

/// Makes saves in one folder take turns. Where that is impossible, as on Windows, or another
/// program holds the lock for long, the save goes ahead on the fingerprint alone.
fn lock(folder: &Path) -> Option<File> {
    let folder = File::open(folder).ok()?;
    for _ in 0..LOCK_ATTEMPTS {
        match folder.try_lock() {
            Ok(()) => return Some(folder),
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_RETRY),
            Err(TryLockError::Error(_)) => break,
        }
    }
    None
}

/// Copies the owner and the group too, where that is allowed.
fn copy_permissions(new: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, but any member of a group may give it that group.
        _ = fchown(new, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(new, None, Some(old.gid())));
    }
    new.set_permissions(old.permissions())
}

fn fill_file(
    target: &File,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<Fingerprint> {
    let mut out = BufWriter::new(HashingWriter::new(target));
    fill(&mut out)?;
    out.flush()?;
    Ok(out.get_ref().fingerprint())
}

/// The name that the path leads to, whether or not there is such a file yet.
fn follow_links(path: &Path) -> Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(link) if !identity::is_descriptor(&path) => path = path.with_file_name(link),
            _ => return Ok(path),
        }
    }
    bail!("its links go round in a circle; choose another name")
}

/// Whether the file system lacks `sync_all`. macOS reports that as ENOTTY or ENOTSUP.
fn is_unsupported(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || (cfg!(target_os = "macos") && matches!(error.raw_os_error(), Some(25 | 45)))
}

/// Whether this is a sharing violation or a lock violation on Windows.
fn is_in_use(error: &io::Error) -> bool {
    cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33))
}

fn explain(error: io::Error) -> anyhow::Error {
    match error.kind() {
        _ if is_in_use(&error) => anyhow!("another program has it open; close it there first"),
        ErrorKind::NotFound => anyhow!("its folder does not exist; make it first"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            anyhow!("its folder cannot be written to; choose another")
        }
        _ => error.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_changes_or_appears_during_a_save_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("t.txt");
        for theirs in ["one", "two"] {
            let result = write(&path, Some(identity::fingerprint(&path)), |out| {
                fs::write(&path, theirs)?;
                Ok(out.write_all(b"ours")?)
            });
            assert!(result.unwrap_err().is::<FileChanged>());
            assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
        }
    }
}
