//! Saves a file so that it is either replaced whole or left as it was.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::formats::{ReadOptions, edit};
use crate::progress::Progress;
use crate::tour::Tour;
use crate::words::printable;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// Gives `fill` a file beside the target, and renames that over the target once it is safely on
/// disk. A link is followed, and a device or a pipe is written to directly.
pub(crate) fn save(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    write(path, fill).with_context(|| format!("cannot save {}", printable(&path.to_string_lossy())))
}

/// Whether two names lead to one ordinary file.
pub(crate) fn is_same_file(a: &Path, b: &Path) -> bool {
    a.is_file() && a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// Puts each tour in the place of the one that has its index in the file, and changes nothing else.
pub(crate) fn edit(
    path: &Path,
    changes: &[(usize, &Tour)],
    options: &ReadOptions,
    progress: &Progress,
) -> Result<()> {
    let edit = || match edit::replace(&fs::read(path)?, changes, options, progress)? {
        Some(edited) => write(path, |out| Ok(out.write_all(&edited)?)),
        None => Ok(()),
    };
    edit().with_context(|| format!("cannot save {}", printable(&path.to_string_lossy())))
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
    let folder = folder.unwrap_or(Path::new("."));
    let mut names = tempfile::Builder::new();
    names.prefix(".knights-");
    let complete = |draft: &File| {
        old.map_or(Ok(()), |old| inherit(draft, old)).map_err(explain)?;
        pour(draft, fill)?;
        draft.sync_all().map_err(explain)
    };
    let draft = if let Some(unnamed) = Unnamed::create(folder) {
        complete(&unnamed.0)?;
        names.make_in(folder, |path| unnamed.link(path)).map_err(explain)?.into_temp_path()
    } else {
        // Made as any new file is, so that it gets the usual permissions.
        let visible = names.make_in(folder, |path| File::create_new(path)).map_err(explain)?;
        complete(visible.as_file())?;
        visible.into_temp_path()
    };
    draft.persist(target).map_err(|failure| explain(failure.error))
}

/// Gives a file the permissions of the one that it replaces, and its owner and group if it may.
fn inherit(draft: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, but any member of a group may give it that.
        _ = fchown(draft, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(draft, None, Some(old.gid())));
    }
    draft.set_permissions(old.permissions())
}

/// A file that has no name until it is whole, so that an interrupted save leaves nothing behind.
struct Unnamed(File);

#[cfg(target_os = "linux")]
impl Unnamed {
    fn create(folder: &Path) -> Option<Self> {
        use rustix::fs::{Mode, OFlags, open};
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let unnamed = Self(open(folder, flags, Mode::from_raw_mode(0o666)).ok()?.into());
        unnamed.alias().exists().then_some(unnamed)
    }

    fn alias(&self) -> PathBuf {
        format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(&self.0)).into()
    }

    fn link(&self, path: &Path) -> io::Result<()> {
        use rustix::fs::{AtFlags, CWD, linkat};
        Ok(linkat(CWD, self.alias(), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(not(target_os = "linux"))]
impl Unnamed {
    fn create(_folder: &Path) -> Option<Self> {
        None
    }

    fn link(&self, _path: &Path) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }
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
