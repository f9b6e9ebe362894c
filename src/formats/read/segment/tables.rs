//! Cuts rows of numbers into tables, each of one grid: grids that touch are parted, and one that a
//! blank line or a remark interrupts is joined.

use std::ops::Range;

use crate::formats::read::block::{Boundary, Row, usual_width};
use crate::formats::read::cutoffs::{
    COVERING, LONG_RUN, LOOK_AHEAD, MOST, ONE_LINE_TOUR, OVERLAP, RESTART, SHORTEST_SIDE,
    SMALLEST_TOUR, Share, VARIED,
};
use crate::formats::read::int_set::IntSet;
use crate::formats::read::score::sample;
use crate::formats::read::statistics::{Statistics, counts_by_one, is_ruler};
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;
use crate::formats::read::vocabulary::names_an_end;
use crate::formats::read::wording::{WordSet, words};

/// `0..len` in pieces, cut before each place after the first that `begins` one.
pub fn cut_at(
    len: usize,
    mut begins: impl FnMut(usize) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    let ends = (1..=len).filter(move |&at| at == len || begins(at));
    ends.map(move |end| std::mem::replace(&mut start, end)..end)
}

/// Rows that stand together: a table, or sentences with equally many numbers.
pub fn paragraphs<'a>(text: &'a Text, rows: &'a [Row]) -> impl Iterator<Item = Range<usize>> + 'a {
    let numbers = |row: &Row| text.tokens_in(row.tokens()).filter_map(Token::signed).count();
    cut_at(rows.len(), move |at| match (&rows[at - 1], &rows[at]) {
        (last, row) if last.is_sentence != row.is_sentence || last.is_nested != row.is_nested => {
            true
        }
        (_, row) if row.boundary >= Boundary::Heading => true,
        (last, row) if row.is_sentence => {
            numbers(last) != numbers(row) && row.len().min(last.len()) < SHORTEST_SIDE
        }
        (_, row) if row.boundary == Boundary::Blank && is_counted_on(text, rows, at) => false,
        // In a double-spaced table, a gap is no wider than its neighbours.
        (last, row) => {
            let is_first = at == 1 || rows[at - 2].is_sentence || rows[at - 2].len() != last.len();
            let before = if is_first { Boundary::Array } else { last.boundary };
            row.boundary
                > before.min(rows.get(at + 1).map_or(Boundary::Array, |next| next.boundary))
        }
    })
}

/// Whether a row and the one before it are among three of one length that are numbered in turn.
fn is_counted_on(text: &Text, rows: &[Row], at: usize) -> bool {
    let around = &rows[at.saturating_sub(2)..rows.len().min(at + 2)];
    rows[at].len() >= SHORTEST_SIDE
        && around.windows(SHORTEST_SIDE).any(|three| {
            three.iter().all(|row| row.len() == rows[at].len())
                && counts_by_one(&[0, 1, 2].map(|nth| text.token(three[nth].cells().start)))
        })
}

/// Tables in the making.
#[derive(Default)]
pub struct Tables {
    pub done: Vec<Vec<Row>>,
    /// The last table that could go on, and its statistics once another has asked for them.
    open: Option<(usize, Option<Statistics>)>,
}

impl Tables {
    pub fn add(&mut self, text: &Text, paragraph: &[Row]) {
        if paragraph[0].boundary >= Boundary::Heading {
            self.open = None;
        }
        if paragraph[0].is_sentence {
            let lists = alike_sentences(text, paragraph).filter(|rows| rows.len() >= SHORTEST_SIDE);
            return self.done.extend(lists.map(<[Row]>::to_vec));
        }
        let rows = without_borders(text, paragraph);
        if rows.is_empty() {
            return;
        }
        if let Some(boards) = side_by_side(text, &rows) {
            return self.done.extend(boards);
        }
        for piece in pieces(text, &rows) {
            if let Some((last, statistics)) = &mut self.open
                && are_alike(&self.done[*last], piece)
            {
                let statistics =
                    statistics.get_or_insert_with(|| statistics_of(text, &self.done[*last]));
                if completes(text, statistics, piece) {
                    steps(text, piece).for_each(|token| _ = statistics.add(token, usize::MAX));
                    self.done[*last].extend_from_slice(piece);
                    continue;
                }
            }
            // A stray line of a number or two does not end a grid.
            if piece.len() > 1 || piece[0].len() >= SHORTEST_SIDE {
                self.open = Some((self.done.len(), None));
            }
            self.done.push(piece.to_vec());
        }
    }
}

/// Where most sentences have the same words, as `Visit square 12` has, those in other words part
/// them, unless they name an end. So does a blank line.
fn alike_sentences<'a>(text: &'a Text, rows: &'a [Row]) -> impl Iterator<Item = &'a [Row]> {
    let wording = |row: &Row| WordSet::of(text, row.tokens());
    let usual = [1, 2, 3].map(|quarter| wording(&rows[rows.len() * quarter / 4]));
    let usual = if usual[0] == usual[2] { usual[0] } else { usual[1] };
    let is_list = MOST.is_met(rows.iter().filter(|row| wording(row) == usual).count(), rows.len());
    let is_step = move |row: &Row| {
        wording(row) == usual
            || WordSet::of(text, row.lead()) == usual
            || words(text, row.lead()).any(names_an_end)
    };
    let is_spaced = rows.get(2).is_some_and(|row| row.boundary >= Boundary::Blank);
    rows.chunk_by(move |above, row| {
        !is_list
            || (is_step(above) && is_step(row) && (is_spaced || row.boundary < Boundary::Blank))
    })
}

/// The cells of the rows that are no labels.
fn steps<'a>(text: &'a Text, rows: &'a [Row]) -> impl Iterator<Item = Token> + 'a {
    rows.iter().map(|row| row.values(text)).filter(|cells| !is_ruler(cells.clone())).flatten()
}

fn statistics_of(text: &Text, rows: &[Row]) -> Statistics {
    Statistics::of(steps(text, rows), usize::MAX)
}

fn overlap(text: &Text, seen: &IntSet, rows: &[Row]) -> usize {
    steps(text, rows).filter_map(Token::number).filter(|&number| seen.contains(number)).count()
}

/// The rows but for those that only draw lines.
pub fn without_borders(text: &Text, rows: &[Row]) -> Vec<Row> {
    let is_dash: fn(Token) -> bool = |token| matches!(token, Token::Dash(_));
    let is_empty: fn(Token) -> bool = |token| token == Token::Empty;
    let is_all = |row: &Row, sign: fn(Token) -> bool| row.values(text).all(sign);
    if !rows.iter().any(|row| is_all(row, is_dash) || is_all(row, is_empty)) {
        return rows.to_vec();
    }
    let numbered = || rows.iter().filter(|row| row.has_numbers(text));
    let width = usual_width(numbered());
    // A sign that stands for blanks beside the numbers does so in a row of its own too.
    let is_a_blank = |sign: fn(Token) -> bool| {
        numbered().any(|row| {
            let after = row.values(text).skip_while(|&token| sign(token));
            after.skip_while(|&token| !sign(token)).any(|token| !sign(token))
        })
    };
    let (dash_is_blank, empty_is_blank) = (is_a_blank(is_dash), is_a_blank(is_empty));
    let frames = is_all(&rows[0], is_dash) && is_all(&rows[rows.len() - 1], is_dash);
    let dashed = rows.iter().filter(|row| is_all(row, is_dash)).count();
    let is_ruled = frames || dashed + 1 >= numbered().count();
    // A box has no empty row at its foot, unless its cells are padded or a sheet's commas make it.
    let is_padded =
        2 * rows.iter().filter(|row| is_all(row, is_empty)).count() >= numbered().count();
    let end = numbered().next_back().map_or(usize::MAX, |last| last.tokens().end);
    let is_unvisited =
        |row: &Row| !is_padded && row.tokens().start >= end && row.tokens() == row.cells();
    let is_border = |row: &Row| {
        let is_rule = is_ruled || row.values(text).any(|token| matches!(token, Token::Dash(3..)));
        (is_all(row, is_dash) && (row.len() != width || (is_rule && !dash_is_blank)))
            || (is_all(row, is_empty)
                && (row.len() != width || !(empty_is_blank || is_unvisited(row))))
    };
    rows.iter().filter(|row| !is_border(row)).cloned().collect()
}

/// The boards of a paragraph, if it has several abreast with the same numbers.
fn side_by_side(text: &Text, rows: &[Row]) -> Option<Vec<Vec<Row>>> {
    let (height, width) = (rows.len(), rows[0].len());
    let highest =
        || steps(text, &rows[..SHORTEST_SIDE]).filter_map(Token::number).max().unwrap_or(0);
    if height < SHORTEST_SIDE
        || width < 2 * SHORTEST_SIDE
        || rows.iter().any(|row| row.len() != width)
        || 2 * highest() as usize > width * height
        || rows[..2].iter().any(|row| is_whole_line(text, row))
    {
        return None;
    }
    // Between two frames there is an empty cell.
    let is_framed =
        |side: usize| rows.iter().all(|row| text.token(row.cells().start + side) == Token::Empty);
    let board = |left: usize, side: usize| -> Vec<Row> {
        let cells = |row: &Row| row.cells().start + left..row.cells().start + left + side;
        rows.iter().map(|row| Row::new(cells(row), cells(row))).collect()
    };
    // The left halves of two stacked boards may have most of the numbers too, by chance.
    let in_top_rows = |area: usize| statistics_of(text, &rows[..area / width]).seen.len();
    let least = (highest() as usize / height).max(SHORTEST_SIDE);
    (least..=(width / 2).min(2 * least + 1)).find_map(|side| {
        let pitch = side + usize::from(is_framed(side));
        let first =
            (width % pitch == side % pitch).then(|| statistics_of(text, &board(0, side)))?;
        let is_repeated = MOST.is_met(first.seen.len(), side * height)
            && MOST.is_met(first.seen.len(), first.highest)
            && first.highest <= side * height
            && first.seen.len() >= in_top_rows(first.highest + first.zeros.min(1))
            && MOST.is_met(overlap(text, &first.seen, &board(pitch, side)), side * height);
        is_repeated.then(|| (0..width).step_by(pitch).map(|left| board(left, side)).collect())
    })
}

/// A paragraph, cut where its width changes for good and where its numbers begin again.
fn pieces<'a>(text: &Text, rows: &'a [Row]) -> Vec<&'a [Row]> {
    let is_steady = |at: usize| {
        let (len, is_row) = (rows[at].len(), |row: &Row| !is_ruler(row.values(text)));
        let next = rows.get(at..at + if len < SHORTEST_SIDE { SHORTEST_SIDE } else { 2 });
        (len >= ONE_LINE_TOUR && is_row(&rows[at]))
            || next.is_some_and(|next| next.iter().all(|row| row.len() == len && is_row(row)))
    };
    let mut width = is_steady(0).then_some(rows[0].len());
    let mut is_in_array = false;
    let changes = |at: usize| {
        // The lines of a wrapped array are of any length.
        let above = rows[at - 1].cells();
        let [opening, closing] = [above.start, above.end].map(|at| text.break_before(at));
        is_in_array = (opening.opened > 0 || (is_in_array && !opening.has_bracket()))
            && rows[at].boundary == Boundary::Line
            && above.end == rows[at].cells().start
            && text.places.run_of(above.start) + 1 == text.places.run_of(above.end)
            && !closing.has_bracket();
        if is_in_array {
            return false;
        }
        // Column labels begin another grid, unless they end this one.
        let is_labels = |at: usize| rows.get(at).is_none_or(|row| is_ruler(row.values(text)));
        let is_header = is_labels(at) && !is_labels(at + 1);
        width = width.filter(|_| !is_header);
        is_header
            || are_siblings(text, &rows[at - 1], &rows[at])
            || ((rows[at].boundary >= Boundary::Prose || rows[at].len() >= ONE_LINE_TOUR)
                && is_whole_line(text, &rows[at - 1]))
            || (is_steady(at)
                && width.replace(rows[at].len()).is_some_and(|last| last != rows[at].len()))
    };
    cut_at(rows.len(), changes).flat_map(|band| stacked(text, &rows[band])).collect()
}

/// Whether one line has every number of a tour, so that no later line can be the rest of it.
fn is_whole_line(text: &Text, row: &Row) -> bool {
    let is_whole = |own: Statistics| own.misfits() == 0 && own.numbers + 1 >= row.len();
    row.len() >= ONE_LINE_TOUR && is_whole(Statistics::of(row.values(text), row.len()))
}

/// A short line is no caption of a long one if it is an array, or has the same title.
fn are_siblings(text: &Text, first: &Row, second: &Row) -> bool {
    let wording = |row: &Row| WordSet::of(text, row.tokens());
    let is_array = || {
        text.break_before(first.cells().start).opened > 0
            && text.break_before(first.cells().end).closed > 0
            && (SHORTEST_SIDE..=second.len()).contains(&first.len())
    };
    let [short, long] = [first.len().min(second.len()), first.len().max(second.len())];
    (short < ONE_LINE_TOUR && long >= ONE_LINE_TOUR && !second.is_nested)
        && (is_array() || (wording(first).is_title() && wording(first) == wording(second)))
}

/// Parts grids of one width. A few repeats at the end stay with their grid, as its faults.
fn stacked<'a>(text: &Text, rows: &'a [Row]) -> Vec<&'a [Row]> {
    if is_one_tour(text, rows) {
        return vec![rows];
    }
    // Labels repeat the tour's numbers without being another tour.
    let is_labelled = |edge: fn(Range<usize>) -> usize| {
        let label = |row: &Row| text.token(edge(row.cells())).signed().unwrap_or(-1);
        let counted = rows.windows(2).filter(|two| label(&two[0]).abs_diff(label(&two[1])) == 1);
        usize::from(2 * counted.count() > rows.len())
    };
    let left = is_labelled(|cells| cells.start)
        .max(2 * is_labelled(|cells| (cells.start + 1).min(cells.end - 1)));
    let right = is_labelled(|cells| cells.end - 1);
    let keys = |at: usize| {
        let kept = rows[at].len().saturating_sub(left + right);
        steps(text, &rows[at..=at])
            .skip(left)
            .take(kept)
            .filter_map(Token::number)
            .filter(|&number| number > 0)
    };
    let (mut first, mut numbers) = (0, Statistics::default());
    let begins = |at: usize| {
        keys(at - 1).for_each(|key| _ = numbers.add(Token::Number(key), usize::MAX));
        let (seen, height) = (&numbers.seen, at - first);
        let repeats = |end: usize, wanted: usize, share: Share| {
            let ahead = || (at..end).take(LOOK_AHEAD).flat_map(keys).take(wanted);
            let (all, repeats) =
                (ahead().count(), ahead().filter(|&key| seen.contains(key)).count());
            share.is_met(repeats, all.max(1)).then_some(all)
        };
        let wanted = seen.len().min(LOOK_AHEAD);
        let is_whole = || {
            seen.len() + 1 >= SMALLEST_TOUR
                && numbers.misfits() == 0
                && (height != 2 || rows[at].words > rows[at - 1].words)
        };
        let follows_whole = || {
            is_whole()
                && repeats(rows.len(), wanted, OVERLAP).is_some_and(|all| all + 1 >= SMALLEST_TOUR)
        };
        let restarts = || {
            seen.len() + 1 >= LONG_RUN
                && VARIED.is_met(seen.len(), numbers.numbers)
                && (height >= SHORTEST_SIDE || rows[at - 1].len() >= ONE_LINE_TOUR)
                && repeats(at + 1, LOOK_AHEAD, RESTART).is_some()
                && repeats(rows.len(), wanted, RESTART).is_some_and(|all| 2 * all >= wanted)
        };
        let begins =
            2 * (rows.len() - at) >= height.min(LOOK_AHEAD) && (follows_whole() || restarts());
        if begins {
            (first, numbers) = (at, Statistics::default());
        }
        begins
    };
    cut_at(rows.len(), begins).map(|tour| &rows[tour]).collect()
}

/// Whether so many of the numbers are high that they cannot be those of two tours.
fn is_one_tour(text: &Text, rows: &[Row]) -> bool {
    let cells: usize = rows.iter().map(Row::len).sum();
    let span = rows[0].tokens().start..rows[rows.len() - 1].tokens().end;
    let numbers = sample(span.len()).filter_map(|at| text.token(span.start + at).number());
    let is_high = |&number: &u32| (cells - cells / 16..=cells).contains(&(number as usize));
    rows.len() == 1
        || 32 * numbers.clone().filter(is_high).count() > numbers.count().max(4 * LOOK_AHEAD)
}

fn are_alike(table: &[Row], piece: &[Row]) -> bool {
    let widest = |rows: &[Row]| rows.iter().take(SHORTEST_SIDE).map(Row::len).max().unwrap_or(0);
    let (a, b) = (widest(table), widest(piece));
    (a.min(b) > 1 && a.max(b) < 4 * a.min(b)) || (a > SHORTEST_SIDE && piece.len() > SHORTEST_SIDE)
}

/// Whether the table and the piece are each part of a tour, and hardly share a number.
fn completes(text: &Text, table: &Statistics, piece: &[Row]) -> bool {
    let is_part =
        |part: &Statistics| part.missing() > 0 && COVERING.is_met(part.seen.len(), part.numbers);
    if !is_part(table) {
        return false;
    }
    let own = statistics_of(text, piece);
    let (low, high) = (table.highest.min(own.highest), table.highest.max(own.highest));
    let (fewest, both) = (table.seen.len().min(own.seen.len()), table.seen.len() + own.seen.len());
    is_part(&own)
        && !OVERLAP.is_met(overlap(text, &table.seen, piece), fewest + 1)
        && high < 4 * low.max(both)
}

/// Whether the rows are a board with a few steps on it, and no lines of pairs.
pub fn is_drawn_path(text: &Text, rows: &[Row]) -> bool {
    let own = || rows.iter().filter(|row| !is_ruler(row.values(text)));
    let is_filling = |token: &Token| token.signed().is_none_or(|number| number <= 0);
    let (cells, filling) = (
        own().map(Row::len).sum(),
        own().flat_map(|row| row.values(text)).filter(is_filling).count(),
    );
    let is_marked = own().flat_map(|row| row.values(text)).any(|token| {
        matches!(
            token,
            Token::Blank | Token::Hole | Token::Empty | Token::Negative(1) | Token::Letter(_)
        )
    });
    let is_sparse = if is_marked { 3 * filling >= cells } else { 5 * filling >= 3 * cells };
    rows.len() >= SHORTEST_SIDE && usual_width(rows) >= SHORTEST_SIDE && is_sparse
}
