//! What segmenting makes of a text: tables of numbers and lists of steps.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::cutoffs::LONGEST_RECORD;
use super::point::{Point, Spelling};
use super::text::Text;
use super::token::Token;
use super::wording::WordSet;

/// What parts a row from the one before it, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Boundary {
    /// Two steps of one row.
    #[default]
    None,
    Line,
    Blank,
    Blanks,
    Prose,
    /// Prose that ends in a colon.
    Label,
    /// Prose that names a tour, such as `Solution 2`.
    Heading,
    /// The start or the end of an array.
    Array,
}

/// A line of numbers, or an array of them among its like.
#[derive(Clone, Debug)]
pub struct Row {
    tokens: Range<u32>,
    cells: Range<u32>,
    /// How many words stand outside its cells.
    pub words: u8,
    pub boundary: Boundary,
    /// Whether it is an array inside an array.
    pub is_nested: bool,
    /// Whether it is words with a few numbers among them.
    pub is_sentence: bool,
}

impl Row {
    pub fn new(tokens: Range<usize>, cells: Range<usize>) -> Self {
        let narrow = |range: Range<usize>| range.start as u32..range.end as u32;
        Self {
            tokens: narrow(tokens),
            cells: narrow(cells),
            words: 0,
            boundary: Boundary::Line,
            is_nested: false,
            is_sentence: false,
        }
    }

    pub fn tokens(&self) -> Range<usize> {
        self.tokens.start as usize..self.tokens.end as usize
    }

    /// Its longest stretch without words, which sheds any prefix and any comment.
    pub fn cells(&self) -> Range<usize> {
        self.cells.start as usize..self.cells.end as usize
    }

    /// The tokens before its cells.
    pub fn lead(&self) -> Range<usize> {
        self.tokens().start..self.cells().start
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn values<'a>(
        &self,
        text: &'a Text,
    ) -> impl DoubleEndedIterator<Item = Token> + Clone + use<'a> {
        text.tokens_in(self.cells())
    }

    pub fn has_numbers(&self, text: &Text) -> bool {
        self.values(text).any(|token| token.signed().is_some())
    }
}

/// The length of row that accounts for the most cells.
pub fn usual_width<'a>(rows: impl IntoIterator<Item = &'a Row, IntoIter: Clone>) -> usize {
    let mut lengths = rows.into_iter().map(Row::len);
    let first = lengths.clone().next().unwrap_or(0);
    if lengths.clone().all(|length| length == first) {
        return first;
    }
    let mut cells = FxHashMap::<usize, usize>::default();
    lengths.by_ref().for_each(|length| *cells.entry(length).or_default() += length);
    cells.into_iter().max_by_key(|&(width, cells)| (cells, width)).map_or(0, |(width, _)| width)
}

/// Steps that are written in one way, of one tour or of many.
#[derive(Debug)]
pub struct Steps {
    pub syntax: Syntax,
    pub points: Vec<Point>,
    /// What comes before each point.
    pub boundaries: Vec<Boundary>,
    /// In the order of their steps.
    pub doubts: Vec<Doubt>,
}

/// What refuses a list if it is a tour, by the token of a step.
#[derive(Clone, Copy, Debug)]
pub enum Doubt {
    /// The step may be a remark instead.
    Step(u32),
    HalfPair {
        step: u32,
        half: u32,
    },
}

impl Doubt {
    pub fn step(self) -> u32 {
        match self {
            Self::Step(step) | Self::HalfPair { step, .. } => step,
        }
    }
}

/// How a block is written. Blocks that one program printed share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Syntax {
    /// None for a table of numbers.
    pub spelling: Option<Spelling>,
    pub wording: WordSet,
}

/// The steps of one tour, or of something written like one.
#[derive(Debug)]
pub struct List {
    pub steps: Rc<Steps>,
    pub range: Range<usize>,
    /// The squares that plain statements give as its start and its end.
    pub stated: [Option<Point>; 2],
}

impl List {
    pub fn points(&self) -> &[Point] {
        &self.steps.points[self.range.clone()]
    }

    pub fn spelling(&self) -> Spelling {
        self.steps.syntax.spelling.unwrap_or(Spelling::Name)
    }

    /// The words before the first step on its line.
    pub fn lead(&self, text: &Text) -> WordSet {
        let first = self.spelling().start(self.points()[0]);
        WordSet::of(text, text.places.beside(first, LONGEST_RECORD)[0].clone())
    }

    /// The words between its first two steps.
    pub fn link(&self, text: &Text) -> WordSet {
        let &[from, to, ..] = self.points() else { return WordSet::NONE };
        WordSet::of(text, self.spelling().end(text, from)..self.spelling().start(to))
    }

    /// Whether it reads as `from a1 to h8` does. In `Step 1: a1 Step 2: b3`, the word only recurs.
    pub fn has_a_link(&self, text: &Text) -> bool {
        !self.lead(text).contains(self.link(text))
    }

    /// The points of each line.
    pub fn rows(&self) -> impl Iterator<Item = &[Point]> + Clone {
        let (mut points, boundaries) = (self.points(), &self.steps.boundaries[self.range.clone()]);
        let rows = boundaries.chunk_by(|_, next| *next == Boundary::None);
        rows.filter_map(move |row| points.split_off(..row.len()))
    }
}

/// Numbers or squares that stand together. It is never empty.
#[derive(Debug)]
pub enum Block {
    Table(Vec<Row>),
    List(List),
}

impl Block {
    /// From its first number or square to its last.
    pub fn tokens(&self, text: &Text) -> Range<usize> {
        match self {
            Self::Table(rows) => rows[0].cells().start..rows[rows.len() - 1].cells().end,
            Self::List(list) => {
                let points = list.points();
                points[0].token as usize..list.spelling().end(text, points[points.len() - 1])
            }
        }
    }

    /// How many cells or steps it has.
    pub fn len(&self) -> usize {
        match self {
            Self::Table(rows) => rows.iter().map(Row::len).sum(),
            Self::List(list) => list.range.len(),
        }
    }

    pub fn syntax(&self, text: &Text) -> Syntax {
        match self {
            Self::Table(rows) => {
                let wording = WordSet::of(text, rows[rows.len() / 2].tokens());
                Syntax { spelling: None, wording }
            }
            Self::List(list) => list.steps.syntax,
        }
    }
}
