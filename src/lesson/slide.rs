//! A slide, with all that it inherits filled in.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::board::{Board, Piece, Size, Square};
use crate::formats::{self, Found, ReadOptions};
use crate::gallery::GalleryTour;
use crate::paths::BigUint;
use crate::progress::Progress;
use crate::scene::Overlay;
use crate::tour::backtrack::Rule;
use crate::tour::{Step, Tour};

/// On a larger board, the class would wait for each slide.
pub(super) const MAX_SIDE: u16 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    /// Printable, and on one line.
    pub caption: String,
    /// Whether the answer is hidden at first.
    pub asks: bool,
    /// How long until it moves on by itself.
    pub duration: Option<Duration>,
    pub setup: Setup,
}

/// What is on the board. Parts that its subject has no use for are kept for later slides.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub subject: Subject,
    pub size: Size,
    pub piece: Piece,
    pub blocks: Arc<[Square]>,
    pub from: Square,
    pub to: Square,
    pub path: BigUint,
    pub compare: Comparison,
    pub overlay: SlideOverlay,
    pub step: Option<u64>,
    pub plays: bool,
    /// In moves a second.
    pub speed: Option<f64>,
    pub cursor: Option<Square>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Paths,
    /// As a tour file has it.
    Tour(Arc<str>),
    Gallery(&'static GalleryTour),
    Search(Algorithm),
}

/// A search to watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    /// For a shortest path.
    BreadthFirst,
    /// For a tour.
    DepthFirst(Rule),
}

impl Algorithm {
    pub(super) const ALL: [Self; 3] = [
        Self::BreadthFirst,
        Self::DepthFirst(Rule::Backtracking),
        Self::DepthFirst(Rule::Warnsdorff),
    ];

    /// Its name in a lesson file.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::BreadthFirst => "bfs",
            Self::DepthFirst(rule) => rule.name(),
        }
    }
}

/// The total of the other rule, which is shown beside a depth-first search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// Its total after so many steps. After 0, none is shown.
    Steps(u64),
    /// As far as it got while an earlier slide played.
    Live,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlideOverlay {
    None,
    Paths(Overlay),
    /// A tour's bare line.
    Line,
    /// A tour in play, with each legal square's onward moves.
    Moves,
    /// Where a search has taken jumps back.
    Effort,
}

impl SlideOverlay {
    pub(super) const NAMES: [(&str, Self); 7] = [
        ("none", Self::None),
        ("distance", Self::Paths(Overlay::Distance)),
        ("ways", Self::Paths(Overlay::Ways)),
        ("through", Self::Paths(Overlay::Through)),
        ("line", Self::Line),
        ("moves", Self::Moves),
        ("effort", Self::Effort),
    ];
}

/// The classic puzzle.
impl Default for Setup {
    fn default() -> Self {
        Self {
            subject: Subject::Paths,
            size: Size::CHESSBOARD,
            piece: Piece::KNIGHT,
            blocks: Arc::new([]),
            from: Square::A1,
            to: Size::CHESSBOARD.top_right(),
            path: 1_u8.into(),
            compare: Comparison::Steps(0),
            overlay: SlideOverlay::None,
            step: None,
            plays: false,
            speed: None,
            cursor: None,
        }
    }
}

impl Setup {
    /// The default setup, on a board with this size and these blocked squares.
    pub fn on(board: &Board) -> Self {
        Self { size: board.size(), blocks: board.blocked_squares().collect(), ..Self::default() }
    }

    /// The board of its paths or its search. A tour brings its own.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.size).with_piece(self.piece);
        self.blocks.iter().for_each(|&square| board.block_at(self.size.index(square)));
        board
    }

    /// The first tour of its text. None if its subject is not a tour.
    pub fn tour(&self, progress: &Progress) -> Result<Option<Found>> {
        let (text, piece) = match &self.subject {
            Subject::Paths | Subject::Search(_) => return Ok(None),
            Subject::Tour(text) => (&**text, self.piece),
            Subject::Gallery(gallery_tour) => (gallery_tour.text, Piece::KNIGHT),
        };
        let options = ReadOptions::default().piece(piece).longest_side(MAX_SIDE);
        let found = formats::read(text.as_bytes(), &options, progress);
        Ok(found.context("the tour cannot be read")?.into_iter().next())
    }

    /// Whether it has the same board and the same start.
    pub(super) fn starts_like(&self, other: &Self) -> bool {
        let blocks = |setup: &Self| setup.blocks.iter().copied().collect::<BTreeSet<_>>();
        (self.size, self.piece, self.from) == (other.size, other.piece, other.from)
            && (self.blocks == other.blocks || blocks(self) == blocks(other))
    }

    /// Keeps the squares that fit the new size. A target in the far corner stays there.
    pub(super) fn resize(&mut self, size: Size) {
        self.blocks = self.blocks.iter().copied().filter(|&square| size.contains(square)).collect();
        if !size.contains(self.from) {
            self.from = Square::A1;
        }
        if !size.contains(self.to) || self.to == self.size.top_right() {
            self.to = size.top_right();
        }
        self.size = size;
    }
}

/// The index of the step with this number, or of the nearest. Without a number, the last.
pub fn step_of(tour: &Tour, number: Option<u64>) -> usize {
    let (first, last) = (tour.number(Step::new(0)), tour.step_count().saturating_sub(1));
    number.map_or(last, |number| number.saturating_sub(first.into()).min(last as u64) as usize)
}
