//! Grids in which each cell names the next square, or the direction of the jump to it.

use super::point::Point;
use super::route::{Notation, Route};
use crate::board::Size;
use crate::formats::read::rows::NARROWEST;
use crate::formats::read::text::Text;

/// Tourney's eight directions, as (right, up).
const DIRECTIONS: [(i32, i32); 8] =
    [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

pub struct Successors {
    size: Size,
    /// For each cell in reading order, the row and column that it names.
    next: Vec<Option<Point>>,
    name: &'static str,
}

impl Successors {
    /// From the token and the digit of each cell.
    pub fn directions(size: Size, digits: impl Iterator<Item = (usize, u32)>) -> Option<Self> {
        let next = digits.enumerate().map(|(index, (token, digit))| {
            let (&(right, up), [row, column]) =
                (DIRECTIONS.get(digit as usize)?, cell(size, index).at);
            Some(Some(Point::new(token, [i32::from(row) - up, i32::from(column) + right])))
        });
        Some(Self { size, next: next.collect::<Option<_>>()?, name: "grid of direction digits" })
    }

    /// From the token of each cell and the index, from 0, that it holds.
    pub fn indices(size: Size, indices: impl Iterator<Item = Option<(usize, usize)>>) -> Self {
        let point =
            |(token, index): (usize, usize)| Point { token: token as u32, ..cell(size, index) };
        let next = indices.map(|named| named.filter(|&(_, index)| index < size.area()).map(point));
        Self { size, next: next.collect(), name: "grid of the indices of next squares" }
    }

    /// From squares or pairs, a line to a row. A row may be short of the tour's last cell.
    pub fn named(text: &Text, points: &[Point], notation: Notation) -> Option<Self> {
        let line = |point: &Point| text.places.line(point.token as usize);
        let rows: Vec<&[Point]> = points.chunk_by(|a, b| line(a) == line(b)).collect();
        let width = rows.iter().map(|row| row.len()).max()?;
        let size =
            Size::new(width, rows.len()).ok().filter(|size| size.area() <= points.len() + 1)?;
        let origin = notation.origin(points);
        let mut next = Vec::with_capacity(size.area());
        for row in &rows {
            let mut spare = width - row.len();
            for &point in *row {
                let [column, line] = notation.place(point, origin);
                let top_down =
                    if notation == Notation::Squares { rows.len() as i32 - 1 - line } else { line };
                let named = Point::new(point.token as usize, [top_down, column]);
                if spare > 0 && !named.is_knight_move_from(cell(size, next.len())) {
                    next.push(None);
                    spare -= 1;
                }
                next.push(Some(named).filter(|_| point.at != [-1, -1]));
            }
            next.extend((0..spare).map(|_| None));
        }
        Some(Self { size, next, name: "grid of next squares" })
    }

    fn index(&self, point: Point) -> Option<usize> {
        let [row, column] = point.at.map(|line| usize::try_from(line).ok());
        let (width, height) = (usize::from(self.size.width()), usize::from(self.size.height()));
        Some(row.filter(|&row| row < height)? * width + column.filter(|&column| column < width)?)
    }

    /// The tour, if nearly every square is reached by a knight's move from the cell that names it.
    pub fn route(self) -> Option<Route> {
        let mut is_reached = vec![false; self.size.area()];
        for (from, to) in self.next.iter().enumerate() {
            let to = to.filter(|to| to.is_knight_move_from(cell(self.size, from)));
            if let Some(to) = to.and_then(|to| self.index(to)) {
                is_reached[to] = true;
            }
        }
        let reached = is_reached.iter().filter(|&&is_reached| is_reached).count();
        let is_wide = usize::from(self.size.width().min(self.size.height())) >= NARROWEST;
        (is_wide && 5 * reached >= 4 * is_reached.len()).then(|| self.follow())
    }

    /// Follows the cells from the top left, or in an open tour from the one that none names.
    pub fn follow(self) -> Route {
        let names = |from: usize| self.next[from].filter(|to| to.at != cell(self.size, from).at);
        let mut is_named = vec![false; self.size.area()];
        (0..is_named.len())
            .filter_map(|from| self.index(names(from)?))
            .for_each(|to| is_named[to] = true);
        let is_open = (0..is_named.len()).any(|from| names(from).is_none());
        let start = (0..is_named.len()).find(|&at| is_open && !is_named[at] && names(at).is_some());
        let mut at = start.unwrap_or(0);
        let token = self.next[at].map_or(0, |point| point.token);
        let mut points = vec![Point { token, ..cell(self.size, at) }];
        let mut is_visited = vec![false; self.size.area()];
        while !std::mem::replace(&mut is_visited[at], true) {
            let Some(to) = names(at) else { break };
            points.push(to);
            at = self.index(to).unwrap_or(at);
        }
        Route::followed(points, self.size, self.name)
    }
}

/// The row and column of a place in reading order.
fn cell(size: Size, index: usize) -> Point {
    let width = usize::from(size.width());
    Point::new(0, [(index / width) as i32, (index % width) as i32])
}
