//! A grid in which each cell names the next square.

use super::point::Point;
use super::score::Score;
use crate::board::{Piece, Size};

#[derive(Debug)]
pub struct Links {
    pub size: Size,
    pub piece: Piece,
    /// For each cell in reading order, the row and column that it names.
    pub next: Vec<Option<Point>>,
    pub name: &'static str,
}

/// The row and column of a place in reading order.
pub fn cell(size: Size, index: usize) -> Point {
    let width = usize::from(size.width());
    Point::new(0, [(index / width) as i32, (index % width) as i32])
}

impl Links {
    fn index(&self, point: Point) -> Option<usize> {
        let [row, column] = point.at.map(|line| usize::try_from(line).ok());
        let (width, height) = (usize::from(self.size.width()), usize::from(self.size.height()));
        Some(row.filter(|&row| row < height)? * width + column.filter(|&column| column < width)?)
    }

    /// How many squares are reached by a jump from the cell that names them.
    pub fn score(&self) -> Score {
        let mut is_reached = vec![false; self.size.area()];
        for (from, to) in self.next.iter().enumerate() {
            let to = to.filter(|to| to.is_jump_from(cell(self.size, from), self.piece));
            if let Some(to) = to.and_then(|to| self.index(to)) {
                is_reached[to] = true;
            }
        }
        is_reached.into_iter().collect()
    }

    /// How many circuits the cells make. None unless every cell is on one.
    pub fn cycles(&self) -> Option<usize> {
        let (mut is_visited, mut count) = (vec![false; self.size.area()], 0);
        for start in 0..is_visited.len() {
            let mut at = start;
            count += usize::from(!is_visited[start]);
            while !std::mem::replace(&mut is_visited[at], true) {
                at = self.index(
                    self.next[at].filter(|to| to.is_jump_from(cell(self.size, at), self.piece))?,
                )?;
            }
            (at == start).then_some(())?;
        }
        Some(count)
    }

    /// Follows the cells from the top left, or in an open tour from the one that none names.
    pub fn follow(&self) -> Vec<Point> {
        let area = self.size.area();
        let names = |from: usize| self.next[from].filter(|to| to.at != cell(self.size, from).at);
        let mut is_named = vec![false; area];
        (0..area).filter_map(|from| self.index(names(from)?)).for_each(|to| is_named[to] = true);
        let is_open = (0..area).any(|from| names(from).is_none());
        let start = (0..area).find(|&at| is_open && !is_named[at] && names(at).is_some());
        let mut at = start.unwrap_or(0);
        let token = self.next[at].map_or(0, |point| point.token);
        let mut points = vec![Point { token, ..cell(self.size, at) }];
        let mut is_visited = vec![false; area];
        while !std::mem::replace(&mut is_visited[at], true) {
            let Some(to) = names(at) else { break };
            points.push(to);
            at = self.index(to).unwrap_or(at);
        }
        points
    }
}
