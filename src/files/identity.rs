//! Whether two names are one file, and whether a file still holds what was read from it.

use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write};
use std::path::Path;

use same_file::Handle;

use crate::app::model::file::Fingerprint;

/// Whether the path is `-`, which stands for standard input or standard output.
pub(crate) fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Whether this names a file that is open already, as `/dev/stdout` does after a redirection.
pub(super) fn is_descriptor(path: &Path) -> bool {
    ["/dev/fd", "/proc/self/fd", "/dev/stdout", "/dev/stderr"].iter().any(|at| path.starts_with(at))
}

/// Whether this is a pipe or a device. A write to one replaces nothing, and may block for ever.
pub(crate) fn is_stream(path: &Path) -> bool {
    is_descriptor(path) || path.metadata().is_ok_and(|file| !file.is_file() && !file.is_dir())
}

/// Whether saving to `output` would replace `input`: by the same name, by a symbolic or hard link,
/// or through `<` if `input` is `-`.
pub(crate) fn overwrites(output: &Path, input: &Path) -> bool {
    if is_dash(output) || is_stream(output) || !output.is_file() {
        return false;
    }
    let input = match input {
        dash if is_dash(dash) => Handle::stdin(),
        file if file.is_file() => Handle::from_path(file),
        _ => return false,
    };
    input.is_ok_and(|input| Handle::from_path(output).is_ok_and(|output| output == input))
}

/// The fingerprint of what a file holds now. Pipes and devices are not read.
pub(crate) fn fingerprint(path: &Path) -> Fingerprint {
    let hash = || {
        let mut out = HashingWriter::new(io::sink());
        io::copy(&mut File::open(path)?, &mut out).map(|_| out.fingerprint())
    };
    if path.is_file() { hash().unwrap_or(Fingerprint::Unreadable) } else { Fingerprint::NoFile }
}

pub(super) fn fingerprint_of(bytes: &[u8]) -> Fingerprint {
    let mut out = HashingWriter::new(io::sink());
    out.hasher.write(bytes);
    out.fingerprint()
}

/// Takes the fingerprint of the bytes that pass through it.
pub(super) struct HashingWriter<W> {
    inner: W,
    hasher: DefaultHasher,
}

impl<W> HashingWriter<W> {
    pub fn new(inner: W) -> Self {
        Self { inner, hasher: DefaultHasher::new() }
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::Hash(self.hasher.finish())
    }
}

impl<W: Write> Write for HashingWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.inner.write(bytes).inspect(|&count| self.hasher.write(&bytes[..count]))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}
