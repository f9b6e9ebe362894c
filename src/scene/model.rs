//! The parts of a scene: coloured tiles, lines between squares, and what stands on the squares.

use std::collections::BTreeMap;

use super::region::{Detail, Region};
use super::shade::Shade;
use crate::board::{Board, Coords, Square};
use crate::tour::Mark;

/// The colour of a tile. Only a scene from afar gives up the chequer for the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Light,
    Dark,
    Blocked,
    /// An overlay's value.
    Heat(Shade),
    /// How late in a tour it is visited.
    Visited(Shade),
    /// Some shortest path uses it.
    Used,
    Fault,
}

/// What a line means, from the quietest to the loudest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stroke {
    /// A jump that the knight has yet to make.
    Ahead,
    Reached,
    /// A shortest path, beside one that is longer.
    Shorter,
    /// The path on show, a tour's latest jumps, or those that a mend adds.
    Route,
    /// From a closed tour's end to its start.
    Closing,
    /// It is dashed across steps that are missing or off the board.
    Fault {
        is_highlighted: bool,
        is_dashed: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub from: Square,
    pub to: Square,
    pub stroke: Stroke,
}

/// What a square is to the viewer, from the quietest to the loudest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Another shortest path uses it.
    Used,
    /// The knight can no longer reach it.
    Unreachable,
    /// A step that the knight has yet to reach, or a value that does not matter.
    Dimmed,
    Reached,
    Value(Shade),
    /// The knight may jump to it.
    Choice,
    /// A stop of the route.
    RouteStep,
    Start,
    /// A square that must be reached: the end of a path, or a given number of a puzzle.
    Target,
    /// The newest wave of a search, a term of a sum, a hint, or digits that are being typed.
    Highlight,
    Fault {
        is_highlighted: bool,
        mark: Mark,
    },
}

#[derive(Clone, Debug)]
pub struct Node {
    pub role: Role,
    /// It fits the square, except that a loud fault has its number at any size.
    pub text: String,
}

impl Node {
    /// Whether a knight that stood on it would hide a number or a fault.
    pub fn must_show(&self) -> bool {
        matches!(self.role, Role::Fault { .. })
            || self.text.starts_with(|first: char| first.is_ascii_digit())
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Knight {
    pub from: Square,
    pub to: Square,
    /// How far it has come, from 0 to 1.
    pub flight: f64,
}

impl Knight {
    pub fn on(square: Square) -> Self {
        Self { from: square, to: square, flight: 0.0 }
    }

    /// Its square, unless it is in the air.
    pub fn standing(self) -> Option<Square> {
        (self.flight == 0.0 || self.from == self.to).then_some(self.from)
    }
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub region: Region,
    pub detail: Detail,
    /// One for each of the region's tiles.
    pub fills: Vec<Fill>,
    pub knight: Option<Knight>,
    pub cursor: Option<Square>,
    /// How the files and ranks are labelled.
    pub(crate) coords: Coords,
    lines: Vec<Line>,
    nodes: BTreeMap<Square, Node>,
    longest_text: usize,
}

impl Scene {
    /// The bare board.
    pub fn new(board: &Board, region: Region, detail: Detail) -> Self {
        let is_chequered = region.span() == 1;
        let fill = |square: Square| match board.is_free(square) {
            false => Fill::Blocked,
            true if is_chequered && square.is_dark() => Fill::Dark,
            true => Fill::Light,
        };
        let fills = region.squares().map(fill).collect();
        let (lines, nodes) = (Vec::new(), BTreeMap::new());
        let (knight, cursor, coords) = (None, None, Coords::Names);
        Self { region, detail, fills, knight, cursor, coords, lines, nodes, longest_text: 0 }
    }

    /// Asks for a fill for each tile in turn, and gives it to those that are free.
    pub fn shade(&mut self, mut fill: impl FnMut(Square) -> Option<Fill>) {
        for (tile, square) in self.fills.iter_mut().zip(self.region.squares()) {
            *tile = fill(square).filter(|_| *tile != Fill::Blocked).unwrap_or(*tile);
        }
    }

    pub fn join(&mut self, from: Square, to: Square, stroke: Stroke) {
        self.lines.push(Line { from, to, stroke });
    }

    /// Puts something on a square, unless the square is out of view or has something louder.
    pub fn put(&mut self, square: Square, role: Role, text: impl Into<String>) {
        if !self.region.contains(square) || self.node(square).is_some_and(|node| node.role > role) {
            return;
        }
        let mut text = text.into();
        let length = text.chars().count();
        if length <= self.detail.characters() {
            self.longest_text = self.longest_text.max(length);
        } else if !matches!(role, Role::Fault { is_highlighted: true, .. }) {
            text.clear();
        }
        self.nodes.insert(square, Node { role, text });
    }

    /// Takes what stands on a square away.
    pub fn clear(&mut self, square: Square) {
        self.nodes.remove(&square);
    }

    /// The fill of a square of the region.
    pub fn fill(&self, square: Square) -> Fill {
        self.fills[self.region.tile_of(square)]
    }

    pub fn node(&self, square: Square) -> Option<&Node> {
        self.nodes.get(&square)
    }

    /// The quietest first.
    pub fn nodes(&self) -> Vec<(Square, &Node)> {
        let mut nodes: Vec<_> = self.nodes.iter().map(|(&square, node)| (square, node)).collect();
        nodes.sort_by_key(|(_, node)| node.role);
        nodes
    }

    /// The quietest first.
    pub fn lines(&self) -> Vec<Line> {
        let mut lines = self.lines.clone();
        lines.sort_by_key(|line| line.stroke);
        lines
    }

    /// The length of the longest text that fits its square, so that all can have one size.
    pub fn longest_text(&self) -> usize {
        self.longest_text
    }

    /// Whether a label for this end of the loud fault goes above it, away from the other end.
    pub fn is_upper_end(&self, square: Square) -> bool {
        let is_highlighted =
            |node: &Node| matches!(node.role, Role::Fault { is_highlighted: true, .. });
        let place = |square: Square| (square.rank(), square.file());
        self.nodes
            .iter()
            .all(|(&other, node)| !is_highlighted(node) || place(other) <= place(square))
    }
}
