//! A step of a list before its board is known.

use crate::formats::read::proposal::{Evidence, sample};
use crate::formats::read::rows::NARROWEST;
use crate::formats::read::text::Text;
use crate::formats::read::token::Token;

/// A file and a rank, or the two numbers of a pair, as written.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub token: u32,
    pub at: [i16; 2],
}

impl Point {
    pub fn new(token: usize, at: [i32; 2]) -> Self {
        let narrow = |line: i32| line.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Self { token: token as u32, at: at.map(narrow) }
    }

    /// The point that two tokens make, the first of which may be the letter of a file.
    pub fn of_pair(text: &Text, first: usize, second: usize) -> Option<Self> {
        let across = match text.token(first) {
            Token::Letter(file) => file as i32,
            token => token.signed()?,
        };
        Some(Self::new(first, [across, text.token(second).signed()?]))
    }

    /// The same for two points that could be the same square.
    #[inline]
    pub fn key(self) -> u32 {
        self.at.iter().fold(0, |key, &line| key << 13 | (line as u32 & 0x1fff))
    }

    #[inline]
    pub fn is_knight_move_from(self, other: Self) -> bool {
        let apart = |axis: usize| u32::from(self.at[axis].abs_diff(other.at[axis]));
        apart(0) * apart(1) == 2
    }
}

/// The lowest and the highest line on each axis.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub low: [i16; 2],
    pub high: [i16; 2],
}

impl Bounds {
    pub const NONE: Self = Self { low: [i16::MAX; 2], high: [i16::MIN; 2] };

    pub fn with(self, points: &[Point]) -> Self {
        points.iter().fold(self, |Self { low, high }, point| Self {
            low: [0, 1].map(|axis| low[axis].min(point.at[axis])),
            high: [0, 1].map(|axis| high[axis].max(point.at[axis])),
        })
    }

    pub fn sides(self) -> [usize; 2] {
        [0, 1].map(|axis| usize::from(self.high[axis].abs_diff(self.low[axis])) + 1)
    }

    pub fn area(self) -> usize {
        self.sides()[0].saturating_mul(self.sides()[1])
    }
}

/// The number of the file before `na`.
const N_FILES: i16 = 14 * 26;

pub fn squares(text: &Text) -> Vec<Point> {
    let square = |at: usize| match text.token(at) {
        Token::Square { file, rank } => Some(Point::new(at, [file.into(), rank.into()])),
        _ => None,
    };
    let mut points: Vec<Point> = (0..text.tokens.len()).filter_map(square).collect();
    // `NE4` and `ne4` could be file `ne`, but a board that wide has other files too.

    if points.iter().all(|point| (1..=26).contains(&(point.at[0] - N_FILES))) {
        for point in &mut points {
            point.at[0] -= N_FILES;
        }
    }
    points
}

/// `r4c1` and `x4 y1` look like two squares each, on the same two files throughout.
pub fn labelled_pairs(squares: &[Point]) -> Option<Vec<Point>> {
    let (pairs, []) = squares.as_chunks::<2>() else { return None };
    let labels = pairs.first()?.map(|label| label.at[0]);
    let is_labelled = [[b'r', b'c'], [b'x', b'y']]
        .iter()
        .any(|known| known.map(|letter| i16::from(letter - b'a' + 1)) == labels)
        && pairs.iter().all(|pair| pair.map(|label| label.at[0]) == labels);
    is_labelled.then(|| {
        pairs.iter().map(|&[a, b]| Point { token: a.token, at: [a.at[1], b.at[1]] }).collect()
    })
}

/// Every pair of brackets that holds two numbers and nothing else.
pub fn bracketed_pairs(text: &Text) -> Vec<Point> {
    let runs = &text.places.runs;
    let pair = |first: usize| {
        let start = runs[first].first_token as usize;
        let closing = runs[first + 1..].iter().take(3).find(|run| run.before.has_bracket())?;
        let second = match closing.first_token as usize - start {
            2 => start + 1,
            // Lisp's `(3 . 4)`.
            3 if text.token(start + 1) == Token::Blank => start + 2,
            _ => return None,
        };
        Point::of_pair(text, start, second).filter(|_| closing.before.closed > 0)
    };
    (0..runs.len()).filter(|&run| runs[run].before.opened > 0).filter_map(pair).collect()
}

/// How legal the jumps are. Staying put is not judged, since from-to moves seem to.
pub fn evidence(points: &[Point]) -> Evidence {
    let jumps = sample(points.len().saturating_sub(1)).map(|at| (points[at], points[at + 1]));
    jumps
        .filter(|(from, to)| from.at != to.at)
        .map(|(from, to)| to.is_knight_move_from(from))
        .collect()
}

/// Only the first point of each line, if those alone make a route: the rest were its choices.
pub fn without_candidates(text: &Text, points: Vec<Point>) -> Vec<Point> {
    if evidence(&points).share() > 0.7 {
        return points;
    }
    let mut firsts = points.clone();
    firsts.dedup_by_key(|point| text.places.line(point.token as usize));
    let evidence = evidence(&firsts);
    if evidence.legal > 10 && evidence.share() > 0.8 { firsts } else { points }
}

/// A number amid squares that otherwise stand side by side: what is left of a name like `b-1`.
pub fn stray(text: &Text, squares: &[Point]) -> Option<usize> {
    let line = |token: usize| text.places.line(token);
    let between = squares.windows(2).map(|two| two[0].token as usize + 1..two[1].token as usize);
    let mut gaps = between.filter(|gap| !gap.is_empty() && line(gap.start - 1) == line(gap.end));
    let first = gaps.next()?;
    let is_number = text.tokens_in(first.clone()).any(|token| token.signed().is_some());
    (is_number && gaps.nth(1).is_none() && squares.len() >= 12).then_some(first.start)
}

/// Whether the points, however they jump, are most of a board in no tidy order.
pub fn covers_a_board(points: &[Point], distinct: usize) -> bool {
    let bounds = Bounds::NONE.with(points);
    let is_tidy = |[major, minor]: [usize; 2]| {
        let rising = points.windows(2).filter(|two| {
            let [last, next] = [two[0], two[1]].map(|point| (point.at[major], point.at[minor]));
            last.0 == next.0 && last.1 < next.1
        });
        2 * rising.count() > points.len()
    };
    bounds.sides().iter().all(|&side| side >= NARROWEST)
        && bounds.low.iter().all(|&low| low >= -1)
        && distinct >= NARROWEST * NARROWEST
        && 5 * distinct >= 3 * bounds.area().max(points.len())
        && !is_tidy([0, 1])
        && !is_tidy([1, 0])
}

/// If these are moves from one square to the next, keeps each square once. A move that does not
/// start where the last one ended keeps both, so that the fault shows.
pub fn join_moves(points: &mut Vec<Point>) {
    let repeats = points.windows(2).filter(|two| two[0].at == two[1].at).count();
    if repeats > 0 && 4 * repeats >= points.len() {
        let mut just_joined = false;
        points.dedup_by(|next, last| {
            just_joined = !just_joined && next.at == last.at;
            just_joined
        });
    }
}
