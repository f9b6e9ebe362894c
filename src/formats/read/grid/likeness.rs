//! Whether a table of numbers is an attempt at a tour, or only something that a solver logged.

use super::captions::usual_width;
use super::census::Census;
use super::labels::is_ruler;
use super::sheet::Sheet;
use crate::board::Size;
use crate::formats::read::ReadError;
use crate::formats::read::proposal::{Likeness, Plan, Proposal, sample};
use crate::formats::read::rows::{NARROWEST, Row};
use crate::formats::read::seen::Seen;
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;

/// The fewest cells of anything like a board.
const SMALLEST: usize = NARROWEST * NARROWEST;

/// Tables of degrees and distances have less than this.
const WRECK_VARIETY: f64 = 0.35;

pub fn of_sheet(text: &Text, sheet: Sheet, is_nested: bool) -> Option<Proposal> {
    let (tokens, area) = (sheet.span(), sheet.area());
    let at = text.position(tokens.start);
    let (short, long) = (sheet.width().min(sheet.height()), sheet.width().max(sheet.height()));
    let token = |index: usize| sheet.token_index(index).map(|token| text.token(token));
    let fits = |index: usize| {
        token(index).and_then(Token::number).is_none_or(|number| number as usize <= area)
    };
    let size = Size::new(sheet.width(), sheet.height());
    let jumps_well = sheet.evidence(text).convinces();
    if jumps_well && size.is_ok() && sample(area).all(fits) {
        return Some(Proposal::new(tokens, Likeness::Strong, Ok(Plan::Grid(sheet))));
    }

    // A grid that has lost rows has numbers as high as those of a square one.
    let limit = if sheet.width() == long && long * long <= 64 * area { long * long } else { area };
    let census = Census::of(sheet.tokens(text), limit);
    let beyond = sheet
        .tokens(text)
        .filter_map(Token::number)
        .filter(|&number| number as usize > area)
        .count();
    let is_full = census.numbers + census.zeros.min(1) == area;
    let is_varied = census.is_like_a_tour();
    let ellipsis = (0..area).find(|&index| token(index) == Some(Token::Ellipsis) && beyond > 0);
    let is_cut_off = is_full && census.variety() > 0.95 && beyond >= NARROWEST && short < long;
    let is_shapeless = short == 1 && is_full && area > SMALLEST;
    let likeness = if jumps_well
        || (is_varied && has_moved(&census) && (is_shapeless || short >= NARROWEST))
    {
        if is_ruler(sheet.tokens(text)) && short == 1 { Likeness::Weak } else { Likeness::Strong }
    } else if ellipsis.is_some() && area >= SMALLEST {
        Likeness::Strong
    } else if census.seen.len() > NARROWEST + 2
        && census.variety() >= WRECK_VARIETY
        && !is_ruler(sheet.tokens(text))
    {
        Likeness::Wreck { width: sheet.width() }
    } else {
        let has_steps = census.numbers > 0 || (census.zeros == 1 && (area > 1 || is_nested));
        let is_whole_file = text.tokens_in(0..text.tokens.len()).take(SMALLEST).count() == area;
        let is_board = short >= NARROWEST
            || (census.has_start() && (is_nested || is_whole_file || area >= SMALLEST));
        (has_steps && is_board).then_some(Likeness::Weak)?
    };
    let plan = match (size, ellipsis.and_then(|index| sheet.token_index(index))) {
        (_, Some(ellipsis)) => Err(ReadError::Abridged { at: text.position(ellipsis) }),
        _ if is_shapeless && !is_nested => Err(ReadError::Shapeless { at, count: area }),
        (Err(_), _) => Err(ReadError::BoardTooLarge { at, limit: Size::MAX_SIDE }),
        (Ok(size), _) if is_cut_off => Err(ReadError::CutOff {
            at: text.position(tokens.end - 1),
            size,
            highest: census.highest as u32,
        }),
        _ => Ok(Plan::Grid(sheet)),
    };
    Some(Proposal::new(tokens, likeness, plan))
}

/// A board with only its start marked is the puzzle, and no attempt at it.
fn has_moved(census: &Census) -> bool {
    census.numbers + usize::from(census.zeros == 1) > 1
}

/// Rows of unequal length refuse the file if their numbers are like a tour's.
pub fn of_ragged(text: &Text, rows: &[Row], ragged: ReadError) -> Option<Proposal> {
    let cells = || rows.iter().flat_map(|row| row.cells.clone());
    let (width, count) = (usual_width(rows), rows.iter().map(Row::len).sum::<usize>());
    let ellipsis = cells().find(|&at| text.token(at) == Token::Ellipsis);
    let limit = if ellipsis.is_some() {
        Seen::KEYS as usize
    } else {
        (2 * count).max(width.saturating_mul(width))
    };
    let census = Census::of(cells().map(|at| text.token(at)), limit);
    let likeness = match census.variety() {
        _ if census.numbers == 0 || count < SMALLEST - 1 => return None,
        _ if census.is_like_a_tour() && has_moved(&census) && width >= NARROWEST => {
            Likeness::Strong
        }
        WRECK_VARIETY.. => Likeness::Wreck { width },
        _ => Likeness::Weak,
    };
    let error = ellipsis.map_or(ragged, |at| ReadError::Abridged { at: text.position(at) });
    Some(Proposal::new(rows[0].cells.start..rows[rows.len() - 1].cells.end, likeness, Err(error)))
}
