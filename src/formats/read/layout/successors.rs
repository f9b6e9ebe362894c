//! Grids in which each cell names the next square, or the direction of the jump to it.

use super::list::Listing;
use crate::board::Size;
use crate::formats::read::candidate::{Candidate, Structure};
use crate::formats::read::cutoffs::SHORTEST_SIDE;
use crate::formats::read::links::{Links, cell};
use crate::formats::read::matrix::Matrix;
use crate::formats::read::point::Point;
use crate::formats::read::route::Notation;
use crate::formats::read::text::Text;
use crate::formats::read::token::{MAX_DIGITS, Token};
use crate::formats::read::trim::Table;

/// Tourney's eight directions, as (right, up).
const DIRECTIONS: [(i32, i32); 8] =
    [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

fn size(width: usize, height: usize) -> Option<Size> {
    Size::new(width, height).ok().filter(|_| width.min(height) >= SHORTEST_SIDE)
}

/// The candidate that `link` makes of the table's cells, if those are a rectangle.
fn linked(
    table: &Table<'_>,
    link: impl Fn(&Matrix) -> Option<Links>,
) -> Option<Candidate<'static>> {
    let (matrix, None) = table.rectangle() else { return None };
    let (matrix, assumptions) = table.peel(matrix);
    Some(Candidate::new(Structure::Links(link(&matrix)?, matrix.cells()), assumptions))
}

pub fn directions(table: &Table<'_>) -> Option<Candidate<'static>> {
    let links = |size: Size, digits: &mut dyn Iterator<Item = Option<(usize, u32)>>| {
        let next = digits.enumerate().map(|(index, digit)| {
            let ((token, digit), [row, column]) = (digit?, cell(size, index).at.map(i32::from));
            let (right, up) = DIRECTIONS.get(digit as usize)?;
            Some(Some(Point::new(token, [row - up, column + right])))
        });
        Some(Links {
            size,
            piece: table.text.piece,
            next: next.collect::<Option<_>>()?,
            name: "grid of direction digits",
        })
    };
    linked(table, |matrix| {
        if matrix.width > 1 {
            return links(size(matrix.width, matrix.height())?, &mut numbers(table.text, matrix));
        }
        // Without spaces, each row looks like one number, and a short one has lost its zeros.
        let spell = |token: Token| table.text.spelling(token);
        let width = matrix
            .tokens(table.text)
            .take(usize::from(Size::MAX_SIDE) + 1)
            .map(|token| spell(token).len())
            .max()?;
        let mut digits = matrix.rows.iter().filter_map(|row| row.get(0)).flat_map(|token| {
            let row = spell(table.text.token(token));
            let is_whole = !row.is_empty() && (row.len() == width || width <= MAX_DIGITS);
            let padded = format!("{row:0>width$}").into_bytes().into_iter();
            padded.map(move |digit| {
                Some((token, char::from(digit).to_digit(8).filter(|_| is_whole)?))
            })
        });
        links(size(width, matrix.height())?, &mut digits)
    })
}

/// Each cell's token and number.
fn numbers<'a>(
    text: &'a Text,
    matrix: &'a Matrix,
) -> impl Iterator<Item = Option<(usize, u32)>> + 'a {
    let number = |token: usize| Some((token, text.token(token).number()?));
    (0..matrix.area()).map(move |index| matrix.token_index(index).and_then(number))
}

pub fn indices(table: &Table<'_>) -> Option<Candidate<'static>> {
    linked(table, |matrix| {
        let size = size(matrix.width, matrix.height())?;
        let links = |first: u32| {
            let point = |(token, number): (usize, u32)| {
                let index = Some(number.checked_sub(first)? as usize)
                    .filter(|&index| index < size.area())?;
                Some(Point { token: token as u32, ..cell(size, index) })
            };
            let next = numbers(table.text, matrix).map(|named| named.and_then(point)).collect();
            Links {
                size,
                piece: table.text.piece,
                next,
                name: "grid of the indices of next squares",
            }
        };
        [1, 0].into_iter().map(links).max_by_key(|links| links.score().legal)
    })
}

/// From squares or pairs, a line to a row. A row may be short of the tour's last cell.
pub fn named<'a>(listing: &Listing<'a>) -> Option<Candidate<'a>> {
    let (points, rows) = (listing.list.points(), listing.list.rows());
    let (width, height) = (rows.clone().map(<[Point]>::len).max()?, rows.clone().count());
    let size = size(width, height).filter(|size| size.area() <= points.len() + 1)?;
    let origin = listing.notation.origin(points);
    let mut next = Vec::with_capacity(size.area());
    for row in rows {
        let mut spare = width - row.len();
        for &point in row {
            let [column, line] = listing.notation.place(point, origin);
            let top_down =
                if listing.notation == Notation::Squares { height as i32 - 1 - line } else { line };
            let named = Point::new(point.token as usize, [top_down, column]);
            if spare > 0 && !named.is_jump_from(cell(size, next.len()), listing.text.piece) {
                next.push(None);
                spare -= 1;
            }
            next.push(Some(named).filter(|_| point.at != [-1, -1]));
        }
        next.extend((0..spare).map(|_| None));
    }
    let cells = points.iter().map(|point| point.token as usize).collect();
    Some(Candidate::new(
        Structure::Links(
            Links { size, piece: listing.text.piece, next, name: "grid of next squares" },
            cells,
        ),
        Vec::new(),
    ))
}
