//! Finds pairs that no brackets mark, as in `4,1 2,0` or `Move 7: row 4, column 1 (3 exits)`.
//!
//! The numbers of a paragraph are taken as records of some length, with a pair at some place in
//! each. The length and place that make the jumps legal are the right ones.

use std::ops::Range;

use super::point::{self, Point};
use crate::formats::read::proposal::{Evidence, best};
use crate::formats::read::rows::Row;
use crate::formats::read::seen::Seen;
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;
use crate::formats::read::{ReadError, ReadOptions};

const LONGEST_RECORD: usize = 12;
/// How many numbers are looked at to choose.
const TRIAL: usize = 256;
/// Among all the layouts tried, one may make fewer jumps than this legal by chance.
const BEYOND_LUCK: usize = 10;

/// Which tokens of a row belong to records.
#[derive(Clone, Copy, PartialEq)]
enum Fields {
    Cells,
    All,
    /// Letters too, which may be files.
    Lettered,
}

#[derive(Clone, Copy)]
struct Layout {
    fields: Fields,
    length: usize,
    place: usize,
}

const BARE: Layout = Layout { fields: Fields::Cells, length: 2, place: 0 };

/// Adds the paragraph's pairs, if it is a list of pairs, and says whether it is.
pub fn add_pairs(
    text: &Text,
    rows: &[Row],
    paragraph: &Range<usize>,
    options: &ReadOptions,
    points: &mut Vec<Point>,
) -> Result<bool, ReadError> {
    let own = &rows[paragraph.clone()];
    if let Some(pairs) = zipped(text, own) {
        points.extend(pairs);
        return Ok(true);
    }
    let Some(layout) = choose(text, own, options.reading.is_some()) else { return Ok(false) };
    let fields: Vec<u32> = fields(text, own, layout.fields).collect();
    if layout.length == 2 && (fields.len() - layout.place) % 2 == 1 {
        // A count may stand on a line of its own.
        if own.last().is_some_and(|row| row.len() > 1) {
            return Err(ReadError::HalfPair {
                at: text.position(fields[fields.len() - 1] as usize),
            });
        }
    }
    let mut pairs = pairs(text, &fields, layout);
    let onward = (2..layout.length - 1).map(|by| Layout { place: layout.place + by, ..layout });
    if let Some(targets) =
        onward.map(|to| self::pairs(text, &fields, to)).find(|to| are_targets(&pairs, to))
    {
        pairs = pairs.into_iter().zip(targets).flat_map(<[Point; 2]>::from).collect();
    }
    if own[0].len() == 2 && is_size_line(&pairs) {
        pairs.remove(0);
    }
    // The first and the last step may each have a sentence of their own.
    let neighbour = |at: Option<usize>| {
        let row = rows.get(at?).filter(|row| row.is_sentence && own[0].words > 0)?;
        let numbers: Vec<u32> =
            self::fields(text, std::slice::from_ref(row), Fields::All).collect();
        let &[first, second] = numbers.last_chunk()?;
        Point::of_pair(text, first as usize, second as usize)
    };
    let (before, after) =
        (neighbour(paragraph.start.checked_sub(1)), neighbour(Some(paragraph.end)));
    let start = before.or(pairs.first().copied()).map_or(0, |point| point.token);
    points.truncate(points.partition_point(|point| point.token < start));
    points.extend(before.into_iter().chain(pairs).chain(after));
    Ok(true)
}

/// The pairs, if one row holds the first number of each and another the second.
fn zipped(text: &Text, rows: &[Row]) -> Option<Vec<Point>> {
    let [firsts, seconds] = rows else { return None };
    if firsts.len() != seconds.len() {
        return None;
    }
    let pairs = firsts.cells.clone().zip(seconds.cells.clone());
    let points: Vec<Point> =
        pairs.map(|(a, b)| Point::of_pair(text, a, b)).collect::<Option<_>>()?;
    let evidence = point::evidence(&points);
    (evidence.convinces() && evidence.legal >= BEYOND_LUCK).then_some(points)
}

fn fields(text: &Text, rows: &[Row], fields: Fields) -> impl Iterator<Item = u32> {
    let tokens =
        move |row: &Row| if fields == Fields::Cells { &row.cells } else { &row.tokens }.clone();
    let is_field = move |&at: &usize| match text.token(at) {
        Token::Letter(_) => fields == Fields::Lettered,
        token => token.signed().is_some(),
    };
    rows.iter().flat_map(tokens).filter(is_field).map(|at| at as u32)
}

fn pairs(text: &Text, fields: &[u32], layout: Layout) -> Vec<Point> {
    let records = fields.get(layout.place..).unwrap_or_default().chunks(layout.length);
    let pair = |record: &[u32]| Point::of_pair(text, record[0] as usize, *record.get(1)? as usize);
    records.filter_map(pair).collect()
}

fn choose(text: &Text, rows: &[Row], is_asked: bool) -> Option<Layout> {
    let rows = &rows[..rows.len().min(TRIAL)];
    let mut trials = [Fields::All, Fields::Lettered, Fields::Cells]
        .map(|kind| (kind, fields(text, rows, kind).take(TRIAL).collect::<Vec<u32>>()))
        .to_vec();
    trials.dedup_by(|next, last| next.1 == last.1);
    let judged = trials.iter().flat_map(|(fields, trial)| {
        let lengths = 2..=LONGEST_RECORD.min(trial.len() / 4);
        let layouts = lengths.flat_map(move |length| {
            (0..length).map(move |place| Layout { fields: *fields, length, place })
        });
        layouts.map(|layout| (evidence(text, trial, layout), layout))
    });
    // Numbers that never repeat are more likely a grid's, and a few of its jumps may be luck.
    let values = || trials[0].1.iter().filter_map(|&at| text.token(at as usize).number());
    let least =
        if 10 * values().collect::<Seen>().len() > 9 * values().count() { BEYOND_LUCK } else { 4 };
    let is_sure = |evidence: &Evidence| evidence.legal >= least && evidence.share() >= 0.6;
    let sure: Vec<(Evidence, Layout)> = judged.filter(|(evidence, _)| is_sure(evidence)).collect();
    // The layouts that leave out the fewest numbers come first, and need only be nearly the best.
    let top = best(sure.iter().copied()).map_or(0.0, |(top, _)| top.share());
    match sure.iter().find(|(evidence, _)| evidence.share() + 0.15 >= top) {
        Some(&(evidence, layout)) if evidence.legal >= BEYOND_LUCK => Some(layout),
        lucky => {
            let is_forced = is_asked && !rows[0].is_sentence && trials[0].1.len() >= 4;
            let likely = lucky.map(|&(_, layout)| layout).or(is_forced.then_some(BARE));
            of_a_wreck(text, rows).or(likely)
        }
    }
}

/// With too many bad jumps to tell, the pairs are those that cover a board: bare ones, or those
/// that end or open each row.
fn of_a_wreck(text: &Text, rows: &[Row]) -> Option<Layout> {
    // The first row may be a header.
    let length =
        fields(text, &rows[rows.len() / 2..][..1], Fields::All).take(LONGEST_RECORD).count().max(2);
    let layouts = [
        BARE,
        Layout { fields: Fields::Lettered, ..BARE },
        Layout { fields: Fields::All, length, place: length - 2 },
        Layout { fields: Fields::All, length, place: 0 },
    ];
    layouts.into_iter().find(|layout| {
        let trial: Vec<u32> = fields(text, rows, layout.fields).take(TRIAL).collect();
        let points = pairs(text, &trial, *layout);
        let distinct = points.iter().map(|point| point.key()).collect::<Seen>().len();
        point::covers_a_board(&points, distinct)
    })
}

/// Here staying put counts against a layout, and so does shuttling between two squares.
fn evidence(text: &Text, trial: &[u32], layout: Layout) -> Evidence {
    let points = pairs(text, trial, layout);
    let is_legal = |at: usize| {
        let is_back = at > 1 && points[at].at == points[at - 2].at;
        points[at].is_knight_move_from(points[at - 1]) && !is_back
    };
    // A step's number is no coordinate, though it differs by one from the last.
    let counts = |axis: usize| {
        points.windows(2).all(|two| two[0].at[axis].checked_add(1) == Some(two[1].at[axis]))
    };
    if points.len() > 8 && (counts(0) || counts(1)) {
        return Evidence::default();
    }
    // From-to moves stay put at every second step, and at no other.
    let is_from_to = |parity: usize| {
        (1..points.len()).all(|at| at % 2 != parity || points[at].at == points[at - 1].at)
    };
    let skipped = [0, 1].into_iter().find(|&parity| layout.length == 2 && is_from_to(parity));
    (1..points.len()).filter(|at| Some(at % 2) != skipped).map(is_legal).collect()
}

/// Whether each of `to` is where the next of `from` starts.
fn are_targets(from: &[Point], to: &[Point]) -> bool {
    let joins = from.iter().skip(1).zip(to).filter(|(from, to)| from.at == to.at).count();
    from.len() == to.len() && 2 * joins >= from.len()
}

/// Whether the first pair is the size of the board that the others fill.
fn is_size_line(pairs: &[Point]) -> bool {
    pairs.split_first().is_some_and(|(first, rest)| {
        let [a, b] = first.at.map(|side| side.max(0) as usize);
        let sides = point::Bounds::NONE.with(rest).sides();
        (sides == [a, b] || sides == [b, a]) && rest.len() + 1 > a * b
    })
}
