//! Changes tours where they stand in a file, and nothing else of it.

mod cells;
mod original;
mod spell;
mod steps;

use self::original::{Original, Replacement};
use super::read::assumption::Guess;
use super::read::found::{Found, TokenSource};
use super::read::route::Notation;
use super::read::scan::{Encoding, ScanMode, scan};
use super::read::text::Lines;
use super::read::token::Token;
use super::read::{ReadError, ReadOptions};
use super::write::Format;
use super::{read, verify, write};
use crate::progress::Progress;
use crate::tour::{Fault, Tour};

#[derive(Debug, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("it no longer has a tour number {0}; save under another name")]
    Gone(usize),
    #[error("its text is not well-formed UTF-16; save under another name")]
    Malformed,
    #[error("its layout has no place for the changes to the tour on {0}; save under another name")]
    NoPlace(Lines),
    #[error("a list cannot hold a wrong or missing number; correct it, or save under another name")]
    Misnumbered,
    #[error(
        "its layout would give another tour after these changes; save as a new file, such as tour.txt"
    )]
    Misread,
}

/// The file with each of these tours in the place of the one that has its index there, or None if
/// it has them already.
pub fn replace(
    file: &[u8],
    changes: &[(usize, &Tour)],
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Option<Vec<u8>>, EditError> {
    let encoding = Encoding::of(file);
    let decoded = encoding.units(file).map(|units| String::from_utf16(&units)).transpose();
    let decoded = decoded
        .ok()
        .filter(|text| text.is_none() || file.len().is_multiple_of(2))
        .ok_or(EditError::Malformed)?;
    let bytes = decoded.as_deref().map_or(file, str::as_bytes);
    let (found, original) = (read(bytes, options, progress)?, Original::new(bytes, progress)?);
    let mut meant: Vec<&Tour> = found.iter().map(Found::tour).collect();
    let mut patches = Vec::new();
    for &(index, tour) in changes {
        let old = found.get(index).ok_or(EditError::Gone(index + 1))?;
        if old.tour() != tour {
            let is_list = matches!(&old.source, TokenSource::Steps(source)
                if !matches!(source.frame.notation, Notation::Followed(_)));
            if is_list
                && tour.faults().iter().any(|fault| {
                    matches!(
                        fault,
                        Fault::RepeatedNumber { .. }
                            | Fault::MissingNumbers { .. }
                            | Fault::ImpossibleNumber { .. }
                    )
                })
            {
                return Err(EditError::Misnumbered);
            }
            let own = in_place(&original, old, tour);
            let own = own.or_else(|| rewritten(&original, old, tour).filter(|_| !is_list));
            let own = own.filter(|_| !has_choices(old));
            patches.extend(own.ok_or(EditError::NoPlace(old.lines))?);
            meant[index] = tour;
        }
    }
    if patches.is_empty() {
        return Ok(None);
    }
    let edited = original.patched(patches);
    if !verify::reads_as(&edited, &meant, options, progress) {
        return Err(EditError::Misread);
    }
    Ok(Some(encoding.encode(edited)))
}

/// Whether its lines name other squares too, which would no longer fit their steps.
fn has_choices(found: &Found) -> bool {
    matches!(&found.source, TokenSource::Steps(source)
        if source.assumptions.iter().any(|assumption| assumption.guess == Guess::Choices))
}

fn in_place(original: &Original<'_>, old: &Found, new: &Tour) -> Option<Vec<Replacement>> {
    match &old.source {
        TokenSource::Cells(matrix) => cells::patches(original, matrix, old.tour(), new),
        TokenSource::Steps(source) => steps::patches(original, source, old.tour(), new),
    }
}

/// A plain grid in the place of the tour's lines, if those hold nothing but cells.
fn rewritten(original: &Original<'_>, old: &Found, new: &Tour) -> Option<Vec<Replacement>> {
    let (text, tokens) = (&original.text, original.tokens_on(old.lines));
    let span = original.whole_lines(&tokens);
    let is_plain = text
        .tokens_in(tokens)
        .all(|token| token.is_square() || token.is_cell() && !matches!(token, Token::Letter(_)))
        && original.bytes[span.clone()]
            .iter()
            .all(|byte| byte.is_ascii_alphanumeric() || b" ,.-\t\r\n".contains(byte));
    let format = if old.tour().form().first_number() == 0 { Format::Json } else { Format::Grid };
    let mut grid = Vec::new();
    write(new, format, &mut grid, &Progress::default()).ok().filter(|()| is_plain)?;
    let line_end: &[u8] =
        if original.bytes[span.clone()].contains(&b'\r') { b"\r\n" } else { b"\n" };
    let rows: Vec<&[u8]> = grid.trim_ascii_end().split(|&byte| byte == b'\n').collect();
    Some(vec![Replacement { span, bytes: rows.join(line_end) }])
}

/// The lines of a file with something that writing these of its tours afresh would leave out.
pub fn lines_left_out(
    file: &[u8],
    kept: &[Found],
    progress: &Progress,
) -> Result<Vec<Lines>, ReadError> {
    let text = scan(file, ScanMode::Fast, progress)?;
    let mut left_out: Vec<Lines> = Vec::new();
    for (index, run) in text.places.runs.iter().enumerate() {
        let (line, mut tokens) = (run.line as usize, text.tokens_in(text.places.tokens_of(index)));
        let tour = kept.get(kept.partition_point(|found| found.lines.last < line));
        let is_kept = tour.is_some_and(|found| found.lines.first <= line);
        if tokens.any(|token| !is_kept || (token.is_wordy() && !token.is_square())) {
            match left_out.last_mut().filter(|lines| lines.last + 1 >= line) {
                Some(lines) => lines.last = line,
                None => left_out.push(Lines { first: line, last: line }),
            }
        }
    }
    Ok(left_out)
}
