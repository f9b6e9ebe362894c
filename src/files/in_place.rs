//! Saves tours over the file that they were read from.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::identity;
use super::write::{FileChanged, cannot_save, write};
use crate::app::model::file::Fingerprint;
use crate::formats::{Found, Lines, ReadOptions, edit};
use crate::progress::Progress;
use crate::tour::Tour;

/// Refuses to save over a broken or unfinished tour whose board or layout was guessed. If the guess
/// was wrong, the save would put other squares in the place of good ones.
pub(crate) fn refuse_a_guess(found: &Found) -> Result<()> {
    match found.rival.as_ref().filter(|_| !found.tour().is_valid()) {
        Some(rival) => anyhow::bail!("left as it is, since {rival}"),
        None => Ok(()),
    }
}

/// The bytes of a file, which must be those that it had when it was read.
pub(crate) fn unchanged_text(path: &Path, as_read: Fingerprint) -> Result<Vec<u8>> {
    let read = || {
        let text = fs::read(path)?;
        ensure!(identity::fingerprint_of(&text) == as_read, FileChanged);
        Ok(text)
    };
    read().with_context(|| cannot_save(path))
}

/// Puts each tour in the place of the one that has its index in the file, and changes nothing else.
/// Returns the file's new fingerprint, and where the chosen lines are now: a list may gain or lose
/// some.
pub(crate) fn edit(
    path: &Path,
    as_read: Fingerprint,
    changes: &[(usize, &Tour)],
    options: &ReadOptions,
    progress: &Progress,
) -> Result<(Fingerprint, Option<Lines>)> {
    let old = unchanged_text(path, as_read)?;
    let new = edit::replace(&old, changes, options, progress).with_context(|| cannot_save(path))?;
    let Some(new) = new else { return Ok((as_read, options.lines)) };
    let lines = options.lines.map(|lines| {
        let last = lines.last.saturating_add(line_breaks(&new)).saturating_sub(line_breaks(&old));
        Lines { last, ..lines }
    });
    Ok((write(path, Some(as_read), |out| Ok(out.write_all(&new)?))?, lines))
}

/// Counts LF, CR LF and a lone CR as one each.
fn line_breaks(text: &[u8]) -> usize {
    let signs = text.iter().filter(|&&byte| byte != 0).chain(&[0]).tuple_windows();
    signs.filter(|(this, next)| matches!((this, next), (b'\n', _) | (b'\r', 0..=9 | 11..))).count()
}
