//! The `Scene` type and its parts: tile fills, lines between squares, and nodes on squares.

use std::collections::BTreeMap;

use super::region::{Detail, Region};
use super::shade::Shade;
use crate::board::{Board, Coords, Square};
use crate::tour::Mark;

/// The background of a tile. The cases after `Blocked` are for tiles too small to show detail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Light,
    Dark,
    Blocked,
    /// An overlay's value.
    Heat(Shade),
    /// Visited by a tour. The shade tells how late.
    Visited(Shade),
    /// On some shortest path.
    Used,
    Fault,
}

/// What a line means, from the lowest drawing priority to the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stroke {
    /// A jump that the knight has yet to make.
    Ahead,
    Reached,
    /// A shortest path, shown beside a longer one for comparison.
    Shorter,
    /// The selected path, a tour's latest jumps, or the jumps that mending adds.
    Route,
    /// The latest jumps of a tour that is drawn as a line alone.
    Newest,
    /// From a closed tour's end to its start.
    Closing,
    /// A fault. The line is dashed where it spans steps that are missing or off the board.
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

/// What a node means, from the lowest drawing priority to the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// On a shortest path other than the selected one.
    Used,
    /// The knight can no longer reach it.
    Unreachable,
    /// A step that the knight has yet to reach, or a value that does not matter.
    Dimmed,
    Reached,
    Value(Shade),
    /// The knight may jump to it.
    Choice,
    /// A step of the selected route.
    RouteStep,
    Start,
    /// The end of a path.
    Target,
    /// A number that a puzzle gives.
    Given,
    /// A search's frontier, a term of a sum, a hint, or digits that are being typed.
    Highlight,
    Fault {
        is_highlighted: bool,
        mark: Mark,
    },
}

/// What is drawn on one square.
#[derive(Clone, Debug)]
pub struct Node {
    pub role: Role,
    /// Empty if it would not fit the square. A highlighted fault always keeps its number.
    pub text: String,
}

impl Node {
    /// Whether a knight that stood on it would hide a number or a fault.
    pub fn must_show(&self) -> bool {
        matches!(self.role, Role::Fault { .. })
            || self.text.starts_with(|first: char| first.is_ascii_digit())
    }
}

/// The knight, standing on a square or part of the way through a jump.
#[derive(Clone, Copy, Debug)]
pub struct Knight {
    pub from: Square,
    pub to: Square,
    /// The fraction of the jump that is done, from 0 to 1.
    pub flight: f64,
}

impl Knight {
    pub fn on(square: Square) -> Self {
        Self { from: square, to: square, flight: 0.0 }
    }

    /// The end of its jump that it is nearer to.
    pub fn nearest(self) -> Square {
        if self.flight < 0.5 { self.from } else { self.to }
    }

    /// The knight's square, or `None` in the middle of a jump.
    pub fn standing(self) -> Option<Square> {
        (self.flight == 0.0 || self.from == self.to).then_some(self.from)
    }
}

/// Everything to draw in one region of the board.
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
    /// A scene of the empty board.
    pub fn new(board: &Board, region: Region, detail: Detail) -> Self {
        let is_checkered = region.span() == 1;
        let fill = |square: Square| match board.is_free(square) {
            false => Fill::Blocked,
            true if is_checkered && square.is_dark() => Fill::Dark,
            true => Fill::Light,
        };
        let fills = region.squares().map(fill).collect();
        let (lines, nodes) = (Vec::new(), BTreeMap::new());
        let (knight, cursor, coords) = (None, None, Coords::Names);
        Self { region, detail, fills, knight, cursor, coords, lines, nodes, longest_text: 0 }
    }

    /// Calls `fill` for each tile in order, and applies the result unless the tile is blocked.
    pub fn shade(&mut self, mut fill: impl FnMut(Square) -> Option<Fill>) {
        for (tile, square) in self.fills.iter_mut().zip(self.region.squares()) {
            *tile = fill(square).filter(|_| *tile != Fill::Blocked).unwrap_or(*tile);
        }
    }

    pub fn join(&mut self, from: Square, to: Square, stroke: Stroke) {
        self.lines.push(Line { from, to, stroke });
    }

    /// Sets a square's node, unless the square is out of view or has a node of higher priority.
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

    /// Removes a square's node.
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

    /// The nodes in drawing order, lowest priority first.
    pub fn nodes(&self) -> Vec<(Square, &Node)> {
        let mut nodes: Vec<_> = self.nodes.iter().map(|(&square, node)| (square, node)).collect();
        nodes.sort_by_key(|(_, node)| node.role);
        nodes
    }

    /// The lines in drawing order, lowest priority first.
    pub fn lines(&self) -> Vec<Line> {
        let mut lines = self.lines.clone();
        lines.sort_by_key(|line| line.stroke);
        lines
    }

    /// The length of the longest text that fits its square, for choosing one font size for all.
    pub fn longest_text(&self) -> usize {
        self.longest_text
    }

    /// Whether this is the upper square of the highlighted fault. Its callout then goes above it,
    /// away from the other square.
    pub fn is_upper_end(&self, square: Square) -> bool {
        let is_highlighted =
            |node: &Node| matches!(node.role, Role::Fault { is_highlighted: true, .. });
        let place = |square: Square| (square.rank(), square.file());
        self.nodes
            .iter()
            .all(|(&other, node)| !is_highlighted(node) || place(other) <= place(square))
    }
}
