//! Edits tours in place in a file's text, keeping its layout and all its other text.

mod cells;
mod patch;
mod spell;
mod steps;

use super::read::layout::Notation;
use super::read::scan::{Lexer, TokenKind};
use super::read::text::Text;
use super::read::tours::TourCells;
use super::read::{Found, Lines, ReadError, ReadOptions, read};
use super::verify;
use crate::progress::Progress;
use crate::tour::{Fault, Tour};

#[derive(Debug, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("it no longer has a tour number {0}; save under another name")]
    Gone(usize),
    #[error("its text is not well-formed; save under another name")]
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

/// Replaces tours in a file. Each change is the index of a tour in the file, and the new tour.
/// Returns the new bytes, or `None` if nothing changes.
pub fn replace(
    file: &[u8],
    changes: &[(usize, &Tour)],
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Option<Vec<u8>>, EditError> {
    let found = read(file, options, progress)?;
    let mut expected: Vec<&Tour> = found.iter().map(Found::tour).collect();
    let mut patches = Vec::new();
    for &(index, new) in changes {
        let old = found.get(index).ok_or(EditError::Gone(index + 1))?;
        let is_misnumbered = |fault: &Fault| {
            matches!(
                fault,
                Fault::RepeatedNumber { .. }
                    | Fault::MissingNumbers { .. }
                    | Fault::ImpossibleNumber { .. }
            )
        };
        let own = match &old.source {
            _ if old.tour() == new => continue,
            TourCells::Grid { cells, is_editable } => {
                cells::patches(&old.places, cells, old.tour(), new).filter(|_| *is_editable)
            }
            TourCells::List { frame, .. } if matches!(frame.notation, Notation::Followed(_)) => {
                None
            }
            TourCells::List { .. } if new.faults().iter().any(is_misnumbered) => {
                return Err(EditError::Misnumbered);
            }
            TourCells::List { steps, frame, .. } => {
                steps::patches(&old.places, steps, *frame, old.tour(), new)
            }
        };
        patches.extend(own.ok_or(EditError::NoPlace(old.lines))?);
        expected[index] = new;
    }
    if patches.is_empty() {
        return Ok(None);
    }
    let text = &found[0].places.text;
    let edited = Text::read(&patch::apply(text.bytes(), patches)[..], progress)?;
    // A list may gain or lose lines.
    let last = |lines: Lines| {
        (lines.last.min(text.line_count()) + edited.line_count()).saturating_sub(text.line_count())
    };
    let options =
        options.clone().lines(options.lines.map(|lines| Lines { last: last(lines), ..lines }));
    if !verify::reads_as(edited.bytes(), &expected, &options, progress) {
        return Err(EditError::Misread);
    }
    patch::encode(edited.str(0..edited.bytes().len()), file).map(Some).ok_or(EditError::Malformed)
}

/// The lines whose words or numbers would be lost if the file were rewritten with only the `kept`
/// tours.
pub fn lines_left_out(
    file: &[u8],
    kept: &[Found],
    progress: &Progress,
) -> Result<Vec<Lines>, ReadError> {
    let text = Text::read(file, progress)?;
    let mut left_out: Vec<Lines> = Vec::new();
    for token in Lexer::new(text.bytes(), 0..text.bytes().len(), false) {
        let line = text.line(token.offset as usize);
        let tour = kept.get(kept.partition_point(|found| found.lines.last < line));
        let is_kept = tour.is_some_and(|found| found.lines.first <= line);
        let is_value = token.is_number() || token.is_step();
        if matches!(token.kind, TokenKind::Word(_) | TokenKind::Key(_)) || (is_value && !is_kept) {
            match left_out.last_mut().filter(|lines| lines.last + 1 >= line) {
                Some(lines) => lines.last = line,
                None => left_out.push(Lines { first: line, last: line }),
            }
        }
    }
    Ok(left_out)
}
