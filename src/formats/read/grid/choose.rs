//! Chooses among the readings of one block of numbers.
//!
//! A block is the grid that its rows show, unless another reading makes far more jumps legal. A
//! square block and a nested array are never indices, since `grid[step] = cell` is a common bug.

use std::ops::Range;

use super::census::Census;
use super::flat::{self, Indices};
use super::sheet::{Cells, Sheet};
use super::{arrange, captions, labels, likeness, tour};
use crate::board::Size;
use crate::formats::read::list::{Route, Successors};
use crate::formats::read::proposal::{Evidence, Likeness, Plan, Proposal, best};
use crate::formats::read::rows::{NARROWEST, Row};
use crate::formats::read::text::Text;
use crate::formats::read::{ReadError, ReadOptions, Reading};

/// By how much of its jumps another reading must be better than the grid as written.
const CLEAR_LEAD: f64 = 0.3;
/// Readings closer than this fit equally.
const NO_LEAD: f64 = 0.05;

pub struct Block<'a> {
    text: &'a Text,
    options: &'a ReadOptions,
    rows: &'a [Row],
    /// The rows, and the captions below that may be the tail of a list.
    with_tail: &'a [Row],
}

impl<'a> Block<'a> {
    pub fn new(text: &'a Text, all: &'a [Row], options: &'a ReadOptions) -> Option<Self> {
        let rows = captions::trim(text, all);
        let (first, last) = (rows.first()?, rows.last()?);
        let from_first = &all[all.partition_point(|row| row.cells.start < first.cells.start)..];
        let tail =
            from_first[rows.len()..].iter().take_while(|row| row.words <= last.words).count();
        Some(Self { text, options, rows, with_tail: &from_first[..rows.len() + tail] })
    }

    pub fn propose(&self) -> Option<Proposal> {
        let (text, options) = (self.text, self.options);
        let sheet = self.sheet();
        let evidence = sheet.as_ref().map(|sheet| sheet.evidence(text)).unwrap_or_default();
        let is_settled = evidence.convinces() && options.allows(Reading::Grid);
        if !is_settled
            && let Some(route) = sheet.as_ref().ok().and_then(|sheet| self.followed(sheet))
        {
            return Some(Proposal::new(
                self.span(self.rows),
                Likeness::Strong,
                Ok(Plan::List(route)),
            ));
        }
        let is_fixed = options.reading != Some(Reading::Indices)
            && sheet.as_ref().is_ok_and(|sheet| {
                sheet.height() > 1 && (self.rows[0].is_nested || sheet.width() == sheet.height())
            });
        if options.reading == Some(Reading::Directions) {
            return None;
        }
        if !is_settled
            && !is_fixed
            && let Some(proposal) = self.as_sequence(evidence)
        {
            return Some(proposal);
        }
        if !options.allows(Reading::Grid) || (self.rows[0].is_sentence && !is_settled) {
            return None;
        }
        let mut proposal = match sheet {
            Ok(sheet) => likeness::of_sheet(text, self.folded(sheet), self.rows[0].is_nested)?,
            Err(ragged) => likeness::of_ragged(text, self.rows, ragged)?,
        };
        if is_fixed && !is_settled && self.is_valid_as_indices() {
            let note =
                "It is a valid tour if its numbers are the squares visited; try --read indices.";
            proposal.notes.push(note.to_owned());
        }
        Some(proposal)
    }

    fn span(&self, rows: &[Row]) -> Range<usize> {
        self.rows[0].cells.start..rows[rows.len() - 1].cells.end
    }

    /// The grid that the rows show.
    fn sheet(&self) -> Result<Sheet, ReadError> {
        let text = self.text;
        let peel = |sheet| labels::peel(text, sheet, self.rows.iter().all(|row| row.words > 0));
        let counted = arrange::by_count(text, self.rows).map(peel);
        let share = counted.as_ref().map_or(-1.0, |sheet| sheet.evidence(text).share());
        if share >= 1.0 || self.rows[0].is_nested || matches!(counted, Err(ReadError::Stray { .. }))
        {
            return counted;
        }
        // Finding every cell's column is slow, and gaps would have spoilt more jumps than this.
        let aligned = (share <= 0.8).then(|| arrange::by_alignment(text, self.rows)).flatten();
        let others = [aligned.map(peel), arrange::by_bands(text, self.rows)];
        let judged = others.into_iter().flatten().map(|sheet| (sheet.evidence(text), sheet));
        best(judged)
            .filter(|(evidence, _)| evidence.share() > share)
            .map_or(counted, |(_, sheet)| Ok(sheet))
    }

    /// A single line of cells has no shape of its own: it takes the board's, or is square.
    fn folded(&self, sheet: Sheet) -> Sheet {
        let (area, root) = (sheet.area(), sheet.area().isqrt());
        let is_mostly_numbers = || {
            let census = Census::of(sheet.tokens(self.text), area);
            2 * (census.numbers + census.zeros) > area
        };
        let width = match self.options.board {
            _ if sheet.width().min(sheet.height()) > 1 || self.rows[0].is_nested => return sheet,
            Some(size) if size.area() == area => size.width().into(),
            _ if root >= NARROWEST && root * root == area && is_mostly_numbers() => root,
            _ => return sheet,
        };
        let tokens = (0..area).filter_map(|index| sheet.token_index(index));
        flat::reshape(&Cells::Picked(tokens.map(|token| token as u32).collect()), width)
    }

    /// The tour, if the cells are directions or name the next square by its index.
    fn followed(&self, sheet: &Sheet) -> Option<Route> {
        let text = self.text;
        let number = |index: usize| {
            let token = sheet.token_index(index)?;
            Some((token, text.token(token).number()?))
        };
        let size = Size::new(sheet.width(), sheet.height()).ok()?;
        let directions = if sheet.width() == 1 {
            self.digit_rows(sheet)
        } else {
            Successors::directions(
                size,
                (0..sheet.area()).map(|index| number(index).unwrap_or((0, 8))),
            )
        };
        match self.options.reading {
            Some(Reading::Directions) => directions.map(Successors::follow),
            Some(_) => None,
            None => directions.and_then(Successors::route).or_else(|| {
                [0, 1].into_iter().find_map(|first| {
                    let from = |(token, number): (usize, u32)| {
                        Some((token, number.checked_sub(first)? as usize))
                    };
                    Successors::indices(
                        size,
                        (0..sheet.area()).map(|index| number(index).and_then(from)),
                    )
                    .route()
                })
            }),
        }
    }

    /// Directions written without spaces, so that each row looks like one number.
    fn digit_rows(&self, sheet: &Sheet) -> Option<Successors> {
        let rows: Vec<String> =
            sheet.tokens(self.text).map(|token| self.text.spelling(token)).collect();
        let width = rows.iter().map(String::len).max()?;
        let size = Size::new(width, rows.len()).ok()?;
        let digits = rows.iter().enumerate().flat_map(|(row, digits)| {
            let token = sheet.token_index(row).unwrap_or(0);
            let padded = std::iter::repeat_n('0', width - digits.len()).chain(digits.chars());
            padded.map(move |digit| (token, digit.to_digit(8).unwrap_or(8)))
        });
        // A long row keeps its leading zeros, so a short one has lost something else.
        let is_even = rows.iter().all(|row| !row.is_empty() && (row.len() == width || width <= 8));
        Successors::directions(size, digits).filter(|_| is_even)
    }

    /// The best reading that ignores the lines, if it is clearly better than the one they give.
    fn as_sequence(&self, as_written: Evidence) -> Option<Proposal> {
        let (text, options) = (self.text, self.options);
        let is_clear = |evidence: &Evidence| {
            evidence.convinces() && evidence.share() >= as_written.share() + CLEAR_LEAD
        };
        let cells = flat::cells(text, self.rows);
        let is_array = self.rows[0].is_nested && self.rows.len() > 1;

        let grid = (options.allows(Reading::Grid) && !is_array)
            .then(|| flat::best_width(text, &cells, self.rows, options.board))
            .flatten()
            .filter(|(evidence, _)| is_clear(evidence))
            .map(|(evidence, width)| (evidence, flat::reshape(&cells, width)));

        let is_asked = options.reading == Some(Reading::Indices);
        let indices = Indices::new(text, &flat::cells(text, self.with_tail));
        let list = (options.allows(Reading::Indices)
            && !indices.is_empty()
            && (is_asked || (!is_array && indices.are_varied())))
        .then(|| indices.best_width(options.board))
        .flatten()
        .filter(|(evidence, _)| is_asked || (is_clear(evidence) && evidence.legal > NARROWEST))
        .map(|(evidence, width)| (evidence, indices.route(text, width, options.board)));

        match (grid, list) {
            (Some((grid, sheet)), Some((list, Ok(route))))
                if (grid.share() - list.share()).abs() < NO_LEAD =>
            {
                self.settle_tie(sheet, route)
            }
            (Some((grid, sheet)), list)
                if list.as_ref().is_none_or(|(list, _)| grid.share() >= list.share()) =>
            {
                self.rewrapped(sheet)
            }
            (_, list) => list.map(|(evidence, route)| {
                let likeness = if evidence.convinces() { Likeness::Strong } else { Likeness::Weak };
                Proposal::new(self.span(self.with_tail), likeness, route.map(Plan::List))
            }),
        }
    }

    /// A grid whose rows are not the lines of the file, which would be a surprise if left unsaid.
    fn rewrapped(&self, sheet: Sheet) -> Option<Proposal> {
        let width = sheet.width();
        let mut proposal = likeness::of_sheet(self.text, sheet, false)?;
        if self.rows.len() > 1 && self.options.board.is_none() {
            proposal.notes.push(format!(
                "Its rows are taken to be {width} long, whatever its lines; --board overrides that."
            ));
        }
        Some(proposal)
    }

    /// Of two readings that fit equally, the grid is taken only if they agree on the verdict.
    fn settle_tie(&self, sheet: Sheet, route: Route) -> Option<Proposal> {
        let (text, options, notes) = (self.text, self.options, &mut Vec::new());
        let mut proposal = self.rewrapped(sheet)?;
        if let Ok(Plan::Grid(sheet)) = &proposal.plan {
            let (grid, grid_name) =
                tour(text, sheet, sheet.copy_cells(&text.tokens), options, notes);
            let second = format!("a {}", route.name());
            if grid.is_valid() != self.is_valid(route) {
                let (at, first) = (text.position(proposal.tokens.start), format!("a {grid_name}"));
                proposal.plan = Err(ReadError::Ambiguous { at, first, second });
            }
        }
        Some(proposal)
    }

    fn is_valid(&self, route: Route) -> bool {
        route.left_out() == 0 && route.into_tour(self.options, &mut Vec::new()).is_valid()
    }

    fn is_valid_as_indices(&self) -> bool {
        let indices = Indices::new(self.text, &flat::cells(self.text, self.rows));
        let width = indices.best_width(None).filter(|(evidence, _)| evidence.convinces());
        width.is_some_and(|(_, width)| {
            indices.route(self.text, width, None).is_ok_and(|route| self.is_valid(route))
        })
    }
}
