//! Reads tours however their authors wrote them.
//!
//! There is no parser for any layout. [`scan`] turns bytes into tokens with places. [`list`],
//! [`keyed`] and [`grid`] propose readings of them, judged by how many jumps they make legal.
//! [`select`] takes every proposal that is like a tour, right or wrong, so that a broken one is
//! reported or refuses the file, but does not vanish. Time and memory are linear in the file.

mod error;
mod found;
mod grid;
mod keyed;
mod list;
mod options;
mod proposal;
mod rows;
mod scan;
mod seen;
mod select;
mod text;
mod token;

use std::io::Read;
use std::sync::Arc;

pub use error::ReadError;
pub use found::{Found, Position};
pub use options::{ParseReadingError, ReadOptions, Reading};

use self::found::Source;
use self::proposal::{Likeness, Plan, Proposal};
use self::text::Text;
use crate::progress::Progress;

/// Every tour in a text, valid or not, of which there is at least one.
///
/// ```
/// use knights::formats::{Position, ReadOptions, read};
/// use knights::progress::Progress;
///
/// let log = "Solved in 2 ms:\n[[0, 3, 6],\n [5, 8, 1],\n [2, 7, 4]]";
/// let found = read(log.as_bytes(), &ReadOptions::default(), &Progress::default())?;
/// assert_eq!(found[0].reading(), "grid numbered from 0, lines 2 to 4");
///
/// let fault = found[0].tour().faults()[0];
/// assert_eq!(found[0].tour().describe(fault), "7 to 8, b1 to b2: one straight up");
/// assert_eq!(found[0].locate(fault), Some(Position { line: 3, column: 6 }));
/// # Ok::<(), knights::formats::ReadError>(())
/// ```
///
/// # Errors
/// If the input fails, passes a limit or holds no tour, or if one of its tours is ragged, cut off
/// or ambiguous.
pub fn read(
    input: impl Read,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Vec<Found>, ReadError> {
    let text = scan::scan(input, progress)?;
    let proposals = propose(&text, options, progress)?;
    let proposals = select::select(&text, proposals, options)?;
    build(text, proposals, options, progress)
}

/// Squares and pairs come first, since a wrapped list looks like a grid.
fn propose(
    text: &Text,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Vec<Proposal>, ReadError> {
    let mut proposals = list::marked(text, options, progress)?;
    if options.reading == Some(Reading::Squares) {
        return Ok(proposals);
    }
    let taken = proposals.iter().filter(|proposal| proposal.likeness == Likeness::Strong);
    let rows = rows::find(text, taken.map(|list| list.tokens.clone()).collect(), progress)?;
    let mut paragraphs = rows::paragraphs(text, &rows);
    if options.allows(Reading::Grid) {
        paragraphs.retain(|paragraph| {
            let Some(table) = keyed::of_triples(text, &rows[paragraph.clone()]) else {
                return true;
            };
            proposals.push(table);
            false
        });
    }
    if options.allows_pairs() {
        proposals.extend(list::tabulated(text, &rows, &mut paragraphs, options, progress)?);
    }
    if options.reading.is_none() || !options.allows_pairs() {
        proposals.extend(grid::propose(text, &rows, &paragraphs, options, progress)?);
    }
    Ok(proposals)
}

fn build(
    mut text: Text,
    proposals: Vec<Proposal>,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Vec<Found>, ReadError> {
    let count = proposals.len();
    let places = Arc::new(std::mem::take(&mut text.places));
    let mut found = Vec::with_capacity(count);
    for (index, Proposal { tokens, plan, mut notes, .. }) in proposals.into_iter().enumerate() {
        progress.report(index, count)?;
        let (tour, reading, source) = match plan? {
            Plan::Grid(sheet) => {
                // The last grid is made in the tokens' own memory, which halves the peak.
                let cells = if index + 1 == count {
                    sheet.take_cells(std::mem::take(&mut text.tokens))
                } else {
                    sheet.copy_cells(&text.tokens)
                };
                let (tour, reading) = grid::tour(&text, &sheet, cells, options, &mut notes);
                (tour, reading, Source::Cells(sheet))
            }
            Plan::List(route) => {
                let (reading, steps) = (route.name(), route.tokens());
                (route.into_tour(options, &mut notes), reading, Source::Steps(steps))
            }
        };
        let (line, places) = (places.line(tokens.start), Arc::clone(&places));
        let reading = format!("{reading}, {}", places.lines(&tokens));
        found.push(Found { tour, line, reading, notes, source, places });
    }
    Ok(found)
}
