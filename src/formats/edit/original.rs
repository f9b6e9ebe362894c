//! A file before it is edited, with the bytes of each token.

use std::ops::Range;

use crate::formats::read::ReadError;
use crate::formats::read::scan::{ScanMode, scan};
use crate::formats::read::text::{Lines, Text};
use crate::progress::Progress;

pub struct Original<'a> {
    pub bytes: &'a [u8],
    pub text: Text,
}

/// New bytes for a part of a file.
pub struct Replacement {
    pub span: Range<usize>,
    pub bytes: Vec<u8>,
}

impl<'a> Original<'a> {
    pub fn new(bytes: &'a [u8], progress: &Progress) -> Result<Self, ReadError> {
        Ok(Self { bytes, text: scan(bytes, ScanMode::WithSpans, progress)? })
    }

    pub fn span(&self, token: usize) -> Range<usize> {
        let span = &self.text.spans[token];
        span.start as usize..span.end as usize
    }

    /// A token as it is written, or nothing if that is not UTF-8.
    pub fn written(&self, token: usize) -> &'a str {
        str::from_utf8(&self.bytes[self.span(token)]).unwrap_or_default()
    }

    pub fn tokens_on(&self, lines: Lines) -> Range<usize> {
        let runs = &self.text.places.runs;
        let start = |line: usize| {
            let run = runs.get(runs.partition_point(|run| (run.line as usize) < line));
            run.map_or(self.text.tokens.len(), |run| run.first_token as usize)
        };
        start(lines.first)..start(lines.last + 1)
    }

    /// The bytes from the start of the first token's line to the end of the last one's.
    pub fn whole_lines(&self, tokens: &Range<usize>) -> Range<usize> {
        let is_end = |byte: &u8| b"\r\n".contains(byte);
        let (start, end) = (self.span(tokens.start).start, self.span(tokens.end - 1).end);
        let rest = self.bytes[end..].iter().position(is_end).unwrap_or(self.bytes.len() - end);
        self.bytes[..start].iter().rposition(is_end).map_or(0, |at| at + 1)..end + rest
    }

    pub fn patched(&self, patches: Vec<Replacement>) -> Vec<u8> {
        self.part_patched(0..self.bytes.len(), patches)
    }

    /// Some bytes of the file, with patches that lie among them.
    pub fn part_patched(&self, mut part: Range<usize>, mut patches: Vec<Replacement>) -> Vec<u8> {
        patches.sort_by_key(|patch| (patch.span.start, patch.span.end));
        let mut edited = Vec::with_capacity(part.len());
        for Replacement { span, bytes } in patches {
            // Two cells may both claim the space between them.
            edited.extend_from_slice(&self.bytes[part.start..span.start.max(part.start)]);
            edited.extend(bytes);
            part.start = span.end.max(part.start);
        }
        edited.extend_from_slice(&self.bytes[part]);
        edited
    }
}
