//! A whole file as UTF-8, and the line and column of each offset in it.

use std::borrow::Cow;
use std::io::Read;
use std::ops::{Deref, Range};

use encoding_rs::{Encoding, UTF_8};
use memmap2::MmapMut;

use super::error::{ReadError, Reason, Refusal};
use super::limits;
use super::position::{Lines, Position};
use crate::progress::Progress;

const ESCAPE: u8 = 0x1b;
const CHUNK: usize = 1 << 18;

#[derive(Debug)]
pub struct Text {
    /// Valid UTF-8, kept as bytes to save checking it twice.
    bytes: Buffer,
    line_starts: Vec<u32>,
}

#[derive(Debug)]
enum Buffer {
    Heap(Vec<u8>),
    /// In huge pages where the system has them. Filling small ones takes a third of the time
    /// that it takes to check a large grid.
    Mapped(MmapMut),
}

impl Deref for Buffer {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match self {
            Self::Heap(bytes) => bytes,
            Self::Mapped(bytes) => bytes,
        }
    }
}

impl Text {
    pub fn read(mut input: impl Read, progress: &Progress) -> Result<Self, ReadError> {
        Self::read_rest(Vec::new(), &mut input, progress)
    }

    /// Faster, for an input that is expected to be so long.
    pub fn read_sized(
        mut input: impl Read,
        length: usize,
        progress: &Progress,
    ) -> Result<Self, ReadError> {
        limits::MEBIBYTES.check(length.div_ceil(1 << 20)).map_err(refuse)?;
        let Some(mut mapped) = MmapMut::map_anon(length).ok().filter(|_| length >= 16 * CHUNK)
        else {
            return Self::read(input, progress);
        };
        #[cfg(target_os = "linux")]
        let _ = mapped.advise(memmap2::Advice::HugePage);
        let (mut filled, mut more) = (0, Vec::new());
        while let count @ 1.. = input.read(&mut mapped[filled..length.min(filled + 16 * CHUNK)])? {
            filled += count;
            progress.report(filled, length)?;
        }
        input.by_ref().take(1).read_to_end(&mut more)?;
        if filled < length || !more.is_empty() {
            return Self::read_rest([&mapped[..filled], &more].concat(), &mut input, progress);
        }
        Ok(refuse_binary(&mapped)
            .and_then(|()| Self::decode(Buffer::Mapped(mapped)))
            .map_err(refuse)?)
    }

    fn read_rest(
        mut bytes: Vec<u8>,
        input: &mut impl Read,
        progress: &Progress,
    ) -> Result<Self, ReadError> {
        loop {
            progress.check()?;
            limits::reserve(&mut bytes, CHUNK).map_err(refuse)?;
            let count = input.take(CHUNK as u64).read_to_end(&mut bytes)?;
            refuse_binary(&bytes)
                .and(limits::MEBIBYTES.check(bytes.len().div_ceil(1 << 20)))
                .map_err(refuse)?;
            if count < CHUNK {
                bytes.shrink_to_fit();
                return Ok(Self::decode(Buffer::Heap(bytes)).map_err(refuse)?);
            }
        }
    }

    fn decode(mut bytes: Buffer) -> Result<Self, Reason> {
        // Text that is not plain UTF-8 is copied, and may grow threefold.
        let is_plain = || str::from_utf8(&bytes).is_ok() && Encoding::for_bom(&bytes).is_none();
        limits::require(4 * bytes.len())
            .or_else(|reason| is_plain().then_some(()).ok_or(reason))?;
        match UTF_8.decode(&bytes).0 {
            Cow::Borrowed(text) if text.len() == bytes.len() => {}
            text => bytes = Buffer::Heap(text.into_owned().into_bytes()),
        }
        let mut line_starts = vec![0];
        for end in memchr::memchr2_iter(b'\n', b'\r', &bytes) {
            if end + 1 < bytes.len() && bytes[end..end + 2] != *b"\r\n" {
                limits::LINES.check(line_starts.len() + 1)?;
                limits::push(&mut line_starts, end as u32 + 1)?;
            }
        }
        line_starts.shrink_to_fit();
        Ok(Self { bytes, line_starts })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn str(&self, span: Range<usize>) -> &str {
        str::from_utf8(&self.bytes[span]).unwrap_or_default()
    }

    pub fn line_count(&self) -> usize {
        self.line_starts.len()
    }

    /// The line that an offset is on, from 1.
    pub fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start as usize <= offset)
    }

    /// Where a line begins. Past the last line, that is the end of the text.
    pub fn line_start(&self, line: usize) -> usize {
        self.line_starts.get(line.max(1) - 1).map_or(self.bytes.len(), |&start| start as usize)
    }

    /// The bytes of some lines, with the end of the last.
    pub fn span(&self, lines: Lines) -> Range<usize> {
        self.line_start(lines.first)..self.line_start(lines.last.saturating_add(1))
    }

    /// The bytes to read: those of the chosen lines, or else all.
    pub fn chosen(&self, lines: Option<Lines>) -> Result<Range<usize>, ReadError> {
        match lines {
            _ if self.bytes.trim_ascii().is_empty() => Err(ReadError::Empty),
            Some(lines) if lines.first > self.line_count() => {
                Err(refuse(Reason::NoSuchLines(self.line_count())).into())
            }
            Some(lines) => Ok(self.span(lines)),
            None => Ok(0..self.bytes.len()),
        }
    }

    /// Colour codes take up no column.
    pub fn position(&self, offset: usize) -> Position {
        let line = self.line(offset);
        let before = self.line_start(line)..offset;
        let codes = memchr::memchr_iter(ESCAPE, &self.bytes[before.clone()]);
        let hidden: usize = codes.map(|at| escape_length(&self.bytes[before.start + at..])).sum();
        Position { line, column: self.str(before).chars().count().saturating_sub(hidden) + 1 }
    }

    pub fn refusal(&self, offset: usize, reason: Reason) -> Refusal {
        Refusal::new(self.position(offset), reason)
    }
}

fn refuse(reason: Reason) -> Refusal {
    Refusal::new(Position { line: 1, column: 1 }, reason)
}

fn refuse_binary(bytes: &[u8]) -> Result<(), Reason> {
    let has_a_nul = bytes[..bytes.len().min(4096)].contains(&0);
    if has_a_nul && Encoding::for_bom(bytes).is_none() { Err(Reason::Binary) } else { Ok(()) }
}

/// The length of the terminal escape sequence that these bytes begin with.
pub fn escape_length(bytes: &[u8]) -> usize {
    match bytes {
        [ESCAPE, b'[' | b'(', rest @ ..] => {
            let parameters = rest.iter().take_while(|byte| (b'0'..=b'?').contains(byte)).count();
            2 + parameters + usize::from(rest.get(parameters).is_some_and(u8::is_ascii_graphic))
        }
        _ => 1,
    }
}
