//! The graph of squares and jumps whose tours are counted, simplified by removing jumps that no
//! tour can use.

use super::options::{CountError, CountOptions};
use crate::board::{Board, Square};

/// A board with more free squares is either too wide or too long to count.
const MAX_SQUARES: usize = 6 * 4096;

/// An index into [`Graph::vertices`].
pub type VertexId = usize;

/// Whether an open tour ends on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndRule {
    Never,
    /// It may, which uses one of the free ends of this colour.
    Maybe(usize),
    /// It must, because it has only one jump.
    Always,
}

#[derive(Debug)]
pub struct Vertex {
    pub square: Square,
    pub neighbours: Vec<VertexId>,
    pub end: EndRule,
    colour: usize,
}

#[derive(Debug)]
pub struct Graph {
    pub board: Board,
    /// Sorted along the board's longer side.
    pub vertices: Vec<Vertex>,
    /// For each colour, the number of tour ends whose square is not yet known.
    pub free_ends: [u8; 2],
    pub is_closed: bool,
    pub start: Option<Square>,
    /// A dummy vertex joined only to the given start of an open tour, which forces the tour to end
    /// there.
    pub anchor: Option<VertexId>,
}

impl Graph {
    /// Builds the graph. `None` if a quick check proves that there are no tours.
    pub fn new(board: &Board, options: &CountOptions) -> Result<Option<Self>, CountError> {
        options.start.map_or(Ok(()), |start| board.require_free(start))?;
        let (piece, is_closed, squares) = (board.piece(), options.closed, board.free_count());
        let Some(first) = board.free_squares().next().filter(|_| !is_closed || squares > 2) else {
            return Ok(None);
        };
        let is_confined = !piece.reaches_every_square()
            && board.free_squares().any(|square| !piece.can_reach_offset(first.offset_to(square)));
        let start = options.start.or((squares == 1).then_some(first));
        let anchored = start.filter(|_| !is_closed);
        let dark = board.free_squares().filter(|&square| piece.parity(square)).count()
            + usize::from(anchored.is_some_and(|start| !piece.parity(start)));
        let light = squares + usize::from(anchored.is_some()) - dark;
        // A tour alternates between the colours, so their numbers say where its ends are.
        let free_ends = match (is_closed, dark as isize - light as isize) {
            _ if is_confined => return Ok(None),
            (true, 0) => [0, 0],
            (false, 0) => [1, 1],
            (false, 1) => [0, 2],
            (false, -1) => [2, 0],
            _ => return Ok(None),
        };
        if squares > MAX_SQUARES {
            return Err(CountError::OutOfReach);
        }
        let (board, vertices) = (board.clone(), Vec::new());
        let mut graph = Self { board, vertices, free_ends, is_closed, start, anchor: None };
        graph.connect(anchored);
        Ok(graph.simplify().filter(|()| graph.is_connected()).map(|()| graph))
    }

    /// The number of numbered tours for each undirected tour.
    pub fn numberings(&self) -> usize {
        match (self.is_closed, self.start) {
            (false, Some(_)) => 1,
            (false, None) | (true, Some(_)) => 2,
            (true, None) => 2 * self.vertices.len(),
        }
    }

    /// A square's coordinates along the board's longer side and across it.
    pub fn coordinates(&self, square: Square) -> [u16; 2] {
        let is_wide = self.board.size().width() > self.board.size().height();
        if is_wide { [square.file(), square.rank()] } else { [square.rank(), square.file()] }
    }

    pub fn vertex_at(&self, coordinates: [u16; 2]) -> Option<VertexId> {
        let at =
            self.vertices.partition_point(|vertex| self.coordinates(vertex.square) < coordinates);
        self.vertices
            .get(at)
            .filter(|vertex| self.coordinates(vertex.square) == coordinates)
            .map(|_| at)
    }

    /// Whether every tour makes the jump between two neighbours.
    pub fn is_forced(&self, a: VertexId, b: VertexId) -> bool {
        [a, b].into_iter().map(|at| &self.vertices[at]).any(|vertex| match vertex.end {
            EndRule::Never => vertex.neighbours.len() == 2,
            EndRule::Maybe(_) => false,
            EndRule::Always => true,
        })
    }

    fn connect(&mut self, anchored: Option<Square>) {
        let mut squares: Vec<Square> = self.board.free_squares().chain(anchored).collect();
        squares.sort_by_key(|&square| self.coordinates(square));
        let piece = self.board.piece();
        let vertex = |square| {
            let colour = piece.parity(square).into();
            Vertex { square, neighbours: Vec::new(), end: EndRule::Never, colour }
        };
        self.vertices = squares.iter().copied().map(vertex).collect();
        for (at, &square) in squares.iter().enumerate() {
            let jumps =
                self.board.jumps(square).filter_map(|to| self.vertex_at(self.coordinates(to)));
            self.vertices[at].neighbours = jumps.collect();
        }
        if let Some(start) = anchored.and_then(|start| self.vertex_at(self.coordinates(start))) {
            let anchor = &mut self.vertices[start + 1];
            (anchor.neighbours, anchor.colour) = (vec![start], 1 - anchor.colour);
            self.vertices[start].neighbours.push(start + 1);
            self.anchor = Some(start + 1);
        }
    }

    /// Constraint propagation: a square with two forced jumps loses its others, which may force
    /// more. `None` on a contradiction.
    fn simplify(&mut self) -> Option<()> {
        let mut is_changed = true;
        while std::mem::take(&mut is_changed) {
            for vertex in self.vertices.iter_mut().filter(|vertex| vertex.neighbours.len() < 2) {
                vertex.neighbours.first()?;
                if std::mem::replace(&mut vertex.end, EndRule::Always) != EndRule::Always {
                    self.free_ends[vertex.colour] = self.free_ends[vertex.colour].checked_sub(1)?;
                }
            }
            for vertex in self.vertices.iter_mut().filter(|vertex| vertex.end != EndRule::Always) {
                let may_end = self.free_ends[vertex.colour] > 0;
                vertex.end = if may_end { EndRule::Maybe(vertex.colour) } else { EndRule::Never };
            }
            for at in 0..self.vertices.len() {
                let (forced, others): (Vec<VertexId>, Vec<VertexId>) =
                    self.vertices[at].neighbours.iter().partition(|&&to| self.is_forced(at, to));
                match forced.len() {
                    3.. => return None,
                    2 if !others.is_empty() => {
                        for other in others {
                            self.vertices[other].neighbours.retain(|&to| to != at);
                        }
                        (self.vertices[at].neighbours, is_changed) = (forced, true);
                    }
                    _ => {}
                }
            }
        }
        Some(())
    }

    fn is_connected(&self) -> bool {
        let (mut is_reached, mut stack) = (vec![false; self.vertices.len()], vec![0]);
        while let Some(at) = stack.pop() {
            if !std::mem::replace(&mut is_reached[at], true) {
                stack.extend(&self.vertices[at].neighbours);
            }
        }
        !is_reached.contains(&false)
    }
}
