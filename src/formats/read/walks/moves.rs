//! Tells moves, `a1-b3 b3-c5`, from a path that has a square twice, `a1 b3 b3 c5`.

use crate::formats::read::block::List;
use crate::formats::read::cutoffs::{LONG_RUN, RESTATED};
use crate::formats::read::error::ReadError;
use crate::formats::read::point::{Point, Spelling};
use crate::formats::read::text::{Break, Text};
use crate::formats::read::token::Token;

/// How one step is parted from the next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    Line,
    Within { tokens: usize, columns: usize, punctuation: Break },
}

/// The steps of a list, each once if it is written as moves.
pub fn steps(text: &Text, list: &List) -> Result<Vec<Point>, ReadError> {
    let points = list.points();
    if !is_chained(points) || (points.len() == 4 && !is_two_moves(text, list)?) {
        return Ok(points.to_vec());
    }
    Ok(points[..1].iter().chain(points[1..].iter().step_by(2)).copied().collect())
}

/// Whether the points pair up, and each pair begins where the last one ended.
fn is_chained(points: &[Point]) -> bool {
    points.len() >= 4
        && points.len().is_multiple_of(2)
        && points[1..].chunks_exact(2).all(|two| two[0].at == two[1].at)
}

/// One slip would give the same four squares, so the layout has to show that they are moves.
fn is_two_moves(text: &Text, list: &List) -> Result<bool, ReadError> {
    let points = list.points();
    let [first, middle, third] = [0, 1, 2].map(|at| gap(text, list.spelling(), &points[at..]));
    if first != middle || first != third {
        return Ok(first == third);
    }
    // The scanner keeps no hyphen or arrow, so one looks like spaces.
    if !text.is_decorated || first == Gap::Line {
        return Ok(false);
    }
    // The other lists show how the file is written: where they are moves, many steps stay put.
    let (before, after) =
        (&list.steps.points[..list.range.start], &list.steps.points[list.range.end..]);
    let others = before[before.len().saturating_sub(LONG_RUN)..]
        .windows(2)
        .chain(after.windows(2).take(LONG_RUN));
    let (count, repeats) =
        (others.clone().count(), others.filter(|two| two[0].at == two[1].at).count());
    if count < 2 {
        return Err(ReadError::Doubled { at: text.position(points[2].token as usize) });
    }
    Ok(RESTATED.is_met(repeats, count))
}

/// The gap after the first of the points.
fn gap(text: &Text, spelling: Spelling, points: &[Point]) -> Gap {
    let (last, next) = (spelling.end(text, points[0]) - 1, spelling.start(points[1]));
    let (from, to) = (text.position(last), text.position(next));
    if from.line != to.line {
        return Gap::Line;
    }
    let width = match text.token(last) {
        Token::Square { file, rank } => {
            1 + usize::from(file > 26)
                + usize::from(file > 26 * 27)
                + Token::Number(rank.into()).width()
        }
        token => token.width(),
    };
    let columns = to.column.saturating_sub(from.column + width);
    Gap::Within { tokens: next - last, columns, punctuation: text.break_before(next) }
}
