//! Proposes a reading of each block of numbers: most often a grid, sometimes a list of indices.

mod arrange;
mod blocks;
mod captions;
mod census;
mod choose;
mod flat;
mod labels;
mod likeness;
mod numbering;
mod sheet;

use std::ops::Range;

pub(super) use self::numbering::tour;
pub(super) use self::sheet::{Cells, Sheet};
use super::ReadOptions;
use super::proposal::Proposal;
use super::rows::Row;
use super::text::Text;
use crate::progress::{Cancelled, Progress};

pub(super) fn propose(
    text: &Text,
    rows: &[Row],
    paragraphs: &[Range<usize>],
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Vec<Proposal>, Cancelled> {
    let mut proposals = Vec::new();
    for mut rows in blocks::blocks(text, rows, paragraphs, progress)? {
        progress.report(rows[0].tokens.start, text.tokens.len())?;
        captions::drop_borders(text, &mut rows);
        proposals
            .extend(choose::Block::new(text, &rows, options).and_then(|block| block.propose()));
    }
    Ok(proposals)
}
