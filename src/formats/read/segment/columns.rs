//! Finds pairs that nothing marks, as in `4,1 2,0` or `7: 4 1 (3 exits)`.
//!
//! The numbers of a paragraph are taken as records of some length, with a pair at some place in
//! each. The length and the place that make the jumps legal, or else cover a board, are right.

use std::ops::Range;

use itertools::Itertools;

use crate::formats::read::block::Row;
use crate::formats::read::cutoffs::{
    BEYOND_CHANCE, CLEAR_LEAD, FEWEST_LEGAL, LONG_RUN, LONGEST_CAPTION, LONGEST_RECORD, LOOK_AHEAD,
    MOST, SHORTEST_SIDE, SMALLEST_TOUR, VARIED,
};
use crate::formats::read::int_set::IntSet;
use crate::formats::read::point::{Bounds, Point, count_distinct};
use crate::formats::read::score::{Score, covers_a_board, is_sorted};
use crate::formats::read::statistics::{are_moves, counts_by_one};
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;
use crate::formats::read::wording::WordSet;

/// Which tokens of a row belong to records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fields {
    Numbers,
    /// Letters too, which may be files.
    Lettered,
    Cells,
    /// The same, but for the label of a row whose numbers do not pair up, as in `2. 0,0 1,2`.
    Unlabelled,
}

/// Where the pairs stand among the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    fields: Fields,
    length: usize,
    place: usize,
    /// How far after each pair stands the next step, in a table of moves.
    target: Option<usize>,
}

impl Columns {
    /// Pairs and nothing else.
    pub const BARE: Self = Self { fields: Fields::Cells, length: 2, place: 0, target: None };

    pub fn choose(text: &Text, rows: &[Row]) -> Option<Self> {
        let trial = |kind: Fields| -> Vec<usize> {
            fields(text, &rows[..rows.len().min(4 * LOOK_AHEAD)], kind)
                .take(4 * LOOK_AHEAD)
                .collect()
        };
        let mut trials = vec![(Fields::Numbers, trial(Fields::Numbers))];
        // A grid's numbers differ, and those of pairs cannot.
        let values = || trials[0].1.iter().filter_map(|&at| text.token(at).number());
        let (distinct, count) = (values().collect::<IntSet>().len(), values().count());
        if count < 2 * SHORTEST_SIDE - 2 || (count >= LONG_RUN && distinct + 1 >= count) {
            return None;
        }
        let least = if VARIED.is_met(distinct, count) { BEYOND_CHANCE } else { FEWEST_LEGAL };
        let unlabelled = (usual(text, rows).len() > LONGEST_RECORD).then_some(Fields::Unlabelled);
        for kind in [Fields::Lettered, Fields::Cells].into_iter().chain(unlabelled) {
            let own = trial(kind);
            if trials.iter().all(|(_, other)| *other != own) {
                trials.push((kind, own));
            }
        }
        let all = trials.iter().flat_map(|(fields, trial)| {
            let places = move |length: usize| {
                (0..length).map(move |place| {
                    (Self { fields: *fields, length, place, target: None }, trial)
                })
            };
            (2..=LONGEST_RECORD.min(trial.len() / (SHORTEST_SIDE + 1))).flat_map(places)
        });
        let sure = all.map(|(columns, trial)| (columns.score(text, trial), columns, trial));
        let sure: Vec<_> =
            sure.filter(|(score, ..)| score.is_convincing() && score.legal >= least).collect();
        // Those that leave out the fewest numbers come first, and need only be nearly the best.
        let is_good = |score: Score| {
            let is_certain = |other: Score| {
                other.legal >= BEYOND_CHANCE
                    || (other.legal == other.judged && other.legal >= 2 * FEWEST_LEGAL)
            };
            !sure.iter().any(|&(other, ..)| is_certain(other) && other.leads(score, CLEAR_LEAD))
        };
        // A number in a line's label or remark would put the pairs after it out of step.
        let mut good = sure.iter().filter(|(score, ..)| is_good(*score));
        let jumping = good.clone().next().map(|first @ (least, ..)| {
            let is_as_good =
                |score: &Score| score.legal * least.judged >= least.legal * score.judged;
            good.find(|(score, columns, _)| is_as_good(score) && columns.is_in_step(text, rows))
                .unwrap_or(first)
        });
        let jumping =
            jumping.map(|&(score, columns, trial)| (score, columns.with_target(text, trial)));
        match jumping {
            Some((score, columns)) if score.legal >= BEYOND_CHANCE && score.reaches(MOST) => {
                Some(columns)
            }
            _ => Self::covering(text, rows).or(jumping
                .filter(|(score, _)| score.reaches(MOST) || score.legal >= BEYOND_CHANCE)
                .map(|(_, columns)| columns)),
        }
    }

    /// Whether the rows at the ends hold whole records, and each record a whole pair.
    fn is_in_step(self, text: &Text, rows: &[Row]) -> bool {
        let count = |row| fields(text, std::slice::from_ref(row), self.fields).count();
        self.place + 2 <= self.length
            && rows
                .iter()
                .take(LONG_RUN)
                .chain(rows.last())
                .all(|row| count(row) % self.length == 0)
    }

    /// With too many bad jumps to tell, or in a table that is in no order, the pairs are those that
    /// cover a board: bare ones, or those that open or end each record.
    fn covering(text: &Text, rows: &[Row]) -> Option<Self> {
        let middle = std::slice::from_ref(&rows[rows.len() / 2]);
        let length = fields(text, middle, Fields::Numbers).take(LONGEST_RECORD + 1).count();
        let lengths = [length, SHORTEST_SIDE]
            .into_iter()
            .filter(|length| (2..=LONGEST_RECORD).contains(length));
        let records = lengths.flat_map(|length| {
            [length - 2, 0].map(|place| Self {
                fields: Fields::Numbers,
                length,
                place,
                target: None,
            })
        });
        let bare = [Self::BARE, Self { fields: Fields::Lettered, ..Self::BARE }];
        bare.into_iter().chain(records).find_map(|columns| {
            // A large board shows that it is covered only as a whole, and a grid fails at once.
            let cells: usize = rows.iter().map(|row| row.tokens().len()).sum();
            let first: Vec<Point> =
                columns.pairs(text, fields(text, rows, columns.fields)).take(LOOK_AHEAD).collect();
            if first.is_empty()
                || Bounds::of(&first).area() > cells
                || !VARIED.is_met(2 * count_distinct(&first), first.len())
            {
                return None;
            }
            let trial: Vec<usize> =
                fields(text, rows, columns.fields).take(4 * LOOK_AHEAD).collect();
            let mut points: Vec<Point> =
                columns.pairs(text, fields(text, rows, columns.fields)).collect();
            points.dedup_by_key(|point| point.at);
            (covers_a_board(&points) && (columns.length > 2 || !is_sorted(&points)))
                .then(|| columns.with_target(text, &trial))
        })
    }

    fn pairs<'a>(
        self,
        text: &'a Text,
        fields: impl Iterator<Item = usize> + 'a,
    ) -> impl Iterator<Item = Point> + 'a {
        let mut first = 0;
        let columns = (0..self.length).cycle();
        fields.skip(self.place).zip(columns).filter_map(move |(token, column)| {
            let is_second = column == 1 || self.target.is_some_and(|target| column == target + 1);
            let first = std::mem::replace(&mut first, token);
            (is_second && text.token(token).signed().is_some())
                .then(|| Point::read(text, first, token))
        })
    }

    fn score(self, text: &Text, trial: &[usize]) -> Score {
        let mut points: Vec<Point> = self.pairs(text, trial.iter().copied()).collect();
        // A step's number is no coordinate, though it rises by one, or by two on every second line.
        let line = |point: Point| text.places.line(point.token as usize) as i32;
        let counts = |axis: usize| {
            points.windows(2).all(|two| {
                let rise = i32::from(two[1].at[axis]) - i32::from(two[0].at[axis]);
                let begins_again = points.len() >= LONG_RUN
                    && two[1].at[axis] == points[0].at[axis]
                    && !two[1].is_jump_from(two[0], text.piece);
                rise == 1
                    || (rise == 2 && self.length > 4 && line(two[1]) - line(two[0]) == 2)
                    || begins_again
            })
        };
        let is_counter =
            |axis: usize| counts(axis) && (points.len() >= LONG_RUN || self.length > 2);
        if is_counter(0) || is_counter(1) {
            return Score::default();
        }
        // Moves from one square to another stay put at every second step.
        if self.length == 2
            && MOST.is_met(
                points.windows(2).filter(|two| two[0].at == two[1].at).count(),
                points.len() / 2,
            )
        {
            points.dedup_by_key(|point| point.at);
        }
        Score::of_points(text.piece, &points)
    }

    fn with_target(self, text: &Text, trial: &[usize]) -> Self {
        let pairs =
            |by: usize| Self { place: self.place + by, ..self }.pairs(text, trial.iter().copied());
        let chains = |&by: &usize| {
            let joins =
                pairs(0).skip(1).zip(pairs(by)).filter(|(from, to)| from.at == to.at).count();
            2 * joins >= pairs(0).count()
        };
        Self { target: (2..self.length.saturating_sub(self.place + 1)).find(chains), ..self }
    }

    /// The pairs of the rows, and the first token of a record that is cut off, if one is.
    pub fn read(self, text: &Text, rows: &[Row]) -> (Vec<Point>, Option<usize>) {
        let (mut count, mut last) = (0_usize, None);
        let all =
            fields(text, rows, self.fields).inspect(|&at| (count, last) = (count + 1, Some(at)));
        let points = self.pairs(text, all).collect();
        (points, last.filter(|_| count.saturating_sub(self.place) % self.length == 1))
    }

    /// Whether rows like these hold whole records, though too few or too wrong to show it.
    pub fn fits(self, text: &Text, rows: &[Row]) -> bool {
        let count = |row: &Row| fields(text, std::slice::from_ref(row), self.fields).count();
        let values = || {
            fields(text, rows, self.fields)
                .take(LOOK_AHEAD)
                .filter_map(|at| text.token(at).number())
        };
        let is_numbered = rows.len() > 1
            && counts_by_one(
                &rows
                    .iter()
                    .take(SHORTEST_SIDE)
                    .map(|row| text.token(row.cells().start))
                    .collect::<Vec<_>>(),
            );
        let is_grid = !is_numbered
            && values().count() >= SMALLEST_TOUR
            && VARIED.is_met(values().collect::<IntSet>().len(), values().count());
        // A table of degrees has as few different numbers as pairs have, but makes no jumps.
        let first: Vec<Point> =
            self.pairs(text, fields(text, rows, self.fields)).take(LONG_RUN).collect();
        let is_table = rows.len() >= SHORTEST_SIDE
            && count(&rows[0]) > self.length
            && rows.iter().all(|row| row.len() == rows[0].len())
            && !first.windows(2).all(|two| two[1].is_jump_from(two[0], text.piece));
        let total: usize = rows.iter().map(count).sum();
        (rows[0].len() < count(&rows[0]) || (!is_grid && !is_table))
            && total >= 2 * self.length
            && rows.iter().all(|row| count(row) % self.length == 0)
    }
}

fn fields<'a>(text: &'a Text, rows: &'a [Row], fields: Fields) -> impl Iterator<Item = usize> + 'a {
    let tokens = move |row: &Row| match fields {
        Fields::Numbers | Fields::Lettered => row.tokens(),
        Fields::Cells => row.cells(),
        Fields::Unlabelled => {
            let numbers = row.cells().filter(|&at| text.token(at).signed().is_some());
            let label = numbers.clone().next().filter(|_| numbers.count() % 2 == 1);
            label.map_or(row.cells(), |label| label + 1..row.cells().end)
        }
    };
    rows.iter().flat_map(tokens).filter(move |&at| match text.token(at) {
        Token::Letter(_) => fields == Fields::Lettered,
        token => token.signed().is_some(),
    })
}

/// The longer of the middle rows, which is no caption, unless it heads the second of two lists.
pub fn usual<'a>(text: &Text, rows: &'a [Row]) -> &'a Row {
    let (lower, upper, length) =
        ((rows.len() - 1) / 2, rows.len() / 2, |row: &&Row| count(text, row));
    let longer = std::cmp::max_by_key(&rows[upper], &rows[lower], length);
    let is_heading = rows.len() >= LONG_RUN
        && length(&longer) <= LONGEST_CAPTION
        && rows[lower - 2..=upper + 2].iter().filter(|row| length(row) == length(&longer)).count()
            == 1;
    if is_heading { &rows[upper + 1] } else { longer }
}

/// A test for the rows that have words of their own, and too few numbers for a record or only moves.
pub fn remarks<'a>(text: &'a Text, rows: &[Row]) -> impl Fn(&Row) -> bool + use<'a> {
    let usual = usual(text, rows);
    let (length, wording) = (count(text, usual), WordSet::of(text, usual.tokens()));
    move |row| {
        row.words > 0
            && (count(text, row) < length.min(LONGEST_CAPTION + 1)
                || are_moves(text.piece, row.values(text)))
            && !wording.contains(WordSet::of(text, row.tokens()))
    }
}

/// A test for the rows that are shaped like the first, if that is a title or an input such as
/// `8 0 3`, and no record. A list ends at each, so a mangled step that is taken for one fails.
pub fn headings<'a>(text: &'a Text, rows: &[Row]) -> impl Fn(&Row) -> bool + use<'a> {
    let (length, first) = (count(text, usual(text, rows)), count(text, &rows[0]));
    let line = |row: &Row| text.places.line(row.cells().start);
    let jumps = || {
        let pairs = Columns::BARE.pairs(text, fields(text, &rows[..1], Fields::Numbers));
        pairs.tuple_windows().any(|(from, to)| to.is_jump_from(from, text.piece))
    };
    // A pair alone may begin a list whose other lines have several.
    let is_heading = (1..=LONGEST_CAPTION).contains(&first)
        && first != length
        && rows.get(1).is_some_and(|next| line(&rows[0]) < line(next))
        && (first % 2 == 1 || length % 2 == 1 || (first > length && !jumps()));
    move |row| is_heading && count(text, row) == first
}

/// How many numbers a row has, up to more than any record.
fn count(text: &Text, row: &Row) -> usize {
    fields(text, std::slice::from_ref(row), Fields::Numbers).take(LOOK_AHEAD).count()
}

/// Whether one row holds the first number of each pair and another the second.
pub fn is_zipped(text: &Text, rows: &[Row]) -> bool {
    let [firsts, seconds] = rows else { return false };
    let point =
        |at: usize| Point::read(text, firsts.cells().start + at, seconds.cells().start + at);
    firsts.len() == seconds.len()
        && firsts.len() > BEYOND_CHANCE
        && Score::of_steps(text.piece, firsts.len(), point).reaches(MOST)
}

/// The rows that hold records, without a count, a size or a remark before them or after.
pub fn body(text: &Text, rows: &[Row]) -> Range<usize> {
    let count = |row: &Row| count(text, row);
    let (length, is_remark) = (count(usual(text, rows)), remarks(text, rows));
    // A pair alone may begin a list whose other lines have several.
    let is_title = |row: &Row| {
        count(row) < length.min(LONGEST_CAPTION + 1) && (count(row) % 2 == 1 || length % 2 == 1)
    };
    let is_count = |row: &Row| {
        let numbers = || row.values(text).filter_map(Token::number).map(|number| number as usize);
        match count(row) {
            1 => length > 1 && numbers().all(|number| number >= LONG_RUN),
            // The size of the next case, which is that of this one.
            2 => {
                length == 3
                    && numbers().all(|side| side >= SHORTEST_SIDE)
                    && numbers().product::<usize>() + 1 == rows.len()
            }
            _ => false,
        }
    };
    let is_heading = headings(text, rows);
    let start =
        rows.iter().take_while(|row| is_remark(row) || is_title(row) || is_heading(row)).count();
    let end = rows.len()
        - rows[start..].iter().rev().take_while(|row| is_remark(row) || is_count(row)).count();
    start
        + usize::from(
            end > start + 1
                && count(&rows[start]) == 2
                && is_size(text, &rows[start], &rows[start + 1..end]),
        )..end
}

/// A paragraph, cut after each list that has a line for every square of the size above it.
pub fn cases<'a>(
    text: &'a Text,
    rows: &'a [Row],
    mut paragraph: Range<usize>,
) -> impl Iterator<Item = Range<usize>> + 'a {
    std::iter::from_fn(move || {
        let (size, rest) = rows[paragraph.clone()].split_first()?;
        let sides = size.values(text).filter_map(Token::number).collect_tuple();
        let area = sides.map(|(a, b)| a as usize * b as usize);
        let is_case =
            |&area: &usize| area + SMALLEST_TOUR < rest.len() && is_size(text, size, &rest[..area]);
        let end = paragraph.start + 1 + area.filter(is_case).unwrap_or(rest.len());
        Some(std::mem::replace(&mut paragraph.start, end)..end)
    })
}

/// Whether a line of two numbers is the size of the board that the pairs after it fill.
fn is_size(text: &Text, line: &Row, rows: &[Row]) -> bool {
    let sides = || line.values(text).filter_map(Token::number).map(|side| side as usize);
    let area: usize = sides().product();
    let fits = || {
        let points: Vec<Point> =
            Columns::BARE.pairs(text, fields(text, rows, Fields::Cells)).collect();
        let [a, b] = Bounds::of(&points).sides();
        points.len() >= area && (sides().eq([a, b]) || sides().eq([b, a]))
    };
    (LONG_RUN..=rows.iter().map(Row::len).sum::<usize>() / 2).contains(&area) && fits()
}
