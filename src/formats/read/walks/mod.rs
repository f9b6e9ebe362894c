//! The paths of a file, from its lists, its rows of bare numbers and its drawn boards.

mod bare;
mod heading;
mod moves;

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use self::heading::{ListForm, ListKind};
use super::block::{Block, Boundary, Doubt, List, Row, Steps, Syntax};
use super::candidate::Structure;
use super::choose::choose;
use super::cutoffs::CONVINCING;
use super::error::ReadError;
use super::layout::Listing;
use super::options::{ReadOptions, Reading};
use super::point::Point;
use super::route::{CoordinateFrame, Notation};
use super::segment::{is_drawn_path, walks};
use super::text::{Lines, Places, Position, Text};
use super::token::Token;
use super::wording::WordSet;
use super::{memory, numbering};
use crate::board::{Board, Size, Square};
use crate::tour::Fault;

/// Squares in order, which may or may not be a knight's path. There is at least one.
#[derive(Debug)]
pub struct Walk {
    points: Vec<Point>,
    frame: CoordinateFrame,
    /// What the file calls the first step.
    pub first_number: usize,
    is_drawn: bool,
    places: Arc<Places>,
}

impl Walk {
    /// None for a step that is off the board.
    pub fn squares(&self) -> Vec<Option<Square>> {
        self.points.iter().map(|&point| self.frame.square(point)).collect()
    }

    pub fn position(&self, step: usize) -> Position {
        self.places.position(self.points[step].token as usize)
    }

    pub fn line(&self) -> usize {
        self.places.line(self.points.iter().map(|point| point.token).min().unwrap_or(0) as usize)
    }

    /// A step in the file's own terms.
    pub fn written(&self, step: usize) -> String {
        self.frame.spell(self.points[step])
    }

    /// Any square in the file's own terms.
    pub fn spell(&self, square: Square) -> String {
        self.frame.spell(Point::new(0, self.frame.lines(square)))
    }

    fn ends(&self) -> [[i16; 2]; 2] {
        [self.points[0].at, self.points[self.points.len() - 1].at]
    }

    /// Whether each of its steps only spells one of another walk again, as in `a8 (0,0) b6 (2,1)`.
    fn respells(&self, other: &Self) -> bool {
        let leaps = |walk: &Self| -> Vec<[u16; 2]> {
            let leap = |(from, to): (&Point, &Point)| {
                let [a, b] = [0, 1].map(|axis| from.at[axis].abs_diff(to.at[axis]));
                [a.min(b), a.max(b)]
            };
            walk.points.iter().tuple_windows().map(leap).collect()
        };
        self.frame.notation != other.frame.notation
            && other.points.iter().interleave(&self.points).is_sorted_by_key(|point| point.token)
            && leaps(self) == leaps(other)
    }

    /// Whether the file has its own terms for squares, other than their names.
    pub fn has_own_terms(&self) -> bool {
        self.frame.notation != Notation::Squares && !self.is_drawn
    }
}

#[derive(Debug)]
pub struct Walks {
    pub all: Vec<Walk>,
    /// The board that was given, or else the one that is drawn, or else the chessboard.
    pub board: Board,
    pub ignored: Vec<Lines>,
    pub notes: Vec<String>,
}

pub fn read(text: &Text, blocks: &[Block], options: &ReadOptions) -> Result<Walks, ReadError> {
    let mut reader = Reader {
        text,
        options,
        found: Vec::new(),
        forms: FxHashSet::default(),
        leads: FxHashSet::default(),
        headings: Vec::new(),
        lone: Vec::new(),
        ignored: Vec::new(),
        drawn: None,
    };
    for block in blocks {
        match block {
            Block::List(list) => reader.list(list)?,
            Block::Table(rows) if rows[0].is_sentence => {}
            Block::Table(rows) if is_drawn_path(text, rows) => reader.board(block)?,
            Block::Table(rows) => reader.rows(rows)?,
        }
    }
    reader.finish()
}

struct Reader<'a> {
    text: &'a Text,
    options: &'a ReadOptions,
    found: Vec<Walk>,
    /// How the lists among them are written.
    forms: FxHashSet<ListForm>,
    leads: FxHashSet<(Syntax, WordSet)>,
    /// Each is a [`ListKind::LikelyHeading`].
    headings: Vec<(ListForm, Walk)>,
    /// Squares on their own, with their syntax and the words before them.
    lone: Vec<((Syntax, WordSet), Walk)>,
    ignored: Vec<Range<usize>>,
    drawn: Option<Board>,
}

impl Reader<'_> {
    fn size(&self) -> Size {
        self.options.board.or(self.drawn.as_ref().map(Board::size)).unwrap_or(Size::CHESSBOARD)
    }

    fn walk(&self, points: Vec<Point>, notation: Notation) -> Walk {
        let frame = CoordinateFrame {
            notation,
            origin: (notation == Notation::Squares).into(),
            size: self.size(),
        };
        Walk {
            points,
            frame,
            first_number: 1,
            is_drawn: false,
            places: Arc::clone(&self.text.places),
        }
    }

    fn list(&mut self, list: &List) -> Result<(), ReadError> {
        self.add(list, Listing::new(self.text, list, self.options).notation)
    }

    fn add(&mut self, list: &List, notation: Notation) -> Result<(), ReadError> {
        let (text, written) = (self.text, list.points());
        let tokens = written[0].token as usize..written[written.len() - 1].token as usize + 1;
        let walk = self.walk(moves::steps(text, list)?, notation);
        let lead = (list.steps.syntax, list.lead(text));
        if written.len() == 1 {
            return memory::push(&mut self.lone, (lead, walk), text, tokens.start);
        }
        let form = ListForm::of(text, list);
        match ListKind::of(text, list) {
            ListKind::Heading => self.ignored.extend(list.spelling().is_bare().then_some(tokens)),
            ListKind::LikelyHeading => {
                memory::push(&mut self.headings, (form, walk), text, tokens.start)?;
            }
            ListKind::Path => {
                self.refuse_doubt(list, &tokens)?;
                self.forms.insert(form);
                self.leads.insert(lead);
                memory::push(&mut self.found, walk, text, tokens.start)?;
            }
        }
        Ok(())
    }

    /// A square on its own is a path if it is all that the file holds, or if it is written as the
    /// paths are. Without words and before them all, it may only repeat the input.
    fn settle_lone(&mut self) {
        let first = self.found.iter().map(|walk| walk.points[0].token).min();
        let count = self.lone.iter().filter(|((syntax, _), _)| !syntax.wording.is_prose()).count();
        let is_alone = first.is_none() && self.ignored.is_empty() && count == 1;
        for (key @ (syntax, lead), walk) in std::mem::take(&mut self.lone) {
            let token = walk.points[0].token;
            let is_sibling = self.leads.contains(&key)
                && (!(syntax.wording | lead).is_empty() || first < Some(token));
            if is_sibling || (is_alone && !syntax.wording.is_prose()) {
                self.found.push(walk);
            } else if !syntax.wording.is_prose() {
                self.ignored.push(token as usize..token as usize + 1);
            }
        }
    }

    /// A likely heading that is written as the paths are is a path, however broken. Any other is
    /// listed, unless it has words and names the ends of a path.
    fn settle_headings(&mut self) -> Result<(), ReadError> {
        if self.headings.is_empty() {
            return Ok(());
        }
        let lines: FxHashSet<usize> = self.found.iter().map(Walk::line).collect();
        let ends: FxHashSet<_> = self.found.iter().map(Walk::ends).collect();
        let either: FxHashSet<_> = ends.iter().flatten().copied().collect();
        for (form, walk) in std::mem::take(&mut self.headings) {
            let is_sibling = self.forms.contains(&form) && !lines.contains(&walk.line());
            let is_worded = !form.wording.is_empty();
            let tokens = walk.points[0].token as usize
                ..walk.points[walk.points.len() - 1].token as usize + 1;
            if is_sibling && is_worded {
                memory::push(&mut self.found, walk, self.text, tokens.start)?;
            } else if is_sibling && walk.ends().iter().any(|end| either.contains(end)) {
                return Err(ReadError::EndsOrPath { at: walk.position(0) });
            } else if !is_worded || !ends.contains(&walk.ends()) {
                self.ignored.push(tokens);
            }
        }
        Ok(())
    }

    /// A step that a jump leads to or from is surely one, whatever the words beside it.
    fn refuse_doubt(&self, list: &List, tokens: &Range<usize>) -> Result<(), ReadError> {
        let (text, points, doubts) = (self.text, list.points(), &list.steps.doubts);
        let is_joined = |token: u32| {
            points
                .iter()
                .tuple_windows()
                .any(|(a, b)| [a.token, b.token].contains(&token) && b.is_jump_from(*a, text.piece))
        };
        let own = &doubts[doubts.partition_point(|doubt| (doubt.step() as usize) < tokens.start)..];
        for &doubt in own.iter().take_while(|doubt| (doubt.step() as usize) < tokens.end) {
            match doubt {
                Doubt::HalfPair { half, .. } => {
                    return Err(ReadError::HalfPair { at: text.position(half as usize) });
                }
                Doubt::Step(step) if !is_joined(step) => {
                    return Err(ReadError::Doubtful { at: text.position(step as usize) });
                }
                Doubt::Step(_) => {}
            }
        }
        let mut reach = tokens.start..(tokens.end + 1).min(text.tokens.len());
        let dots = reach.find(|&at| {
            text.token(at) == Token::Ellipsis && text.places.line(at) == text.places.line(at - 1)
        });
        dots.map_or(Ok(()), |dots| Err(ReadError::Abridged { at: text.position(dots) }))
    }

    /// Bare numbers are pairs, or the indices of squares if that makes more jumps.
    fn rows(&mut self, rows: &[Row]) -> Result<(), ReadError> {
        let text = self.text;
        let lines: Vec<(Boundary, Vec<usize>)> =
            rows.iter().map(|row| (row.boundary, bare::numbers(text, row))).collect();
        let is_allowed = |reading: Reading| self.options.allows(reading);
        let notations = [
            (is_allowed(Reading::RowCol) || is_allowed(Reading::XY))
                .then_some(Notation::Pairs { swapped: self.options.reading == Some(Reading::XY) }),
            is_allowed(Reading::Indices)
                .then(|| Notation::Indices { width: self.size().width(), first: 0 }),
            is_allowed(Reading::Indices)
                .then(|| Notation::Indices { width: self.size().width(), first: 1 }),
        ];
        let readings = notations
            .into_iter()
            .flatten()
            .map(|notation| (bare::steps(text, &lines, notation), notation));
        let jumps = |steps: &Steps| {
            steps
                .points
                .iter()
                .tuple_windows()
                .filter(|(a, b)| b.is_jump_from(**a, text.piece))
                .count()
        };
        let is_likely = |(steps, notation): &(Steps, Notation)| match notation {
            Notation::Pairs { .. } => steps.points.len() > 1,
            _ => {
                self.options.reading.is_some()
                    || (jumps(steps) >= 2 && CONVINCING.is_met(jumps(steps), steps.points.len()))
            }
        };
        let best = readings.filter(is_likely).rev().max_by_key(|(steps, _)| jumps(steps));
        let Some((steps, notation)) = best.filter(|(steps, _)| !steps.points.is_empty()) else {
            self.ignored.push(rows[0].cells().start..rows[rows.len() - 1].cells().end);
            return Ok(());
        };
        let has_a_step = |row: &&Row| {
            let next =
                steps.points.partition_point(|point| (point.token as usize) < row.tokens().start);
            steps
                .points
                .get(next)
                .is_some_and(|point| row.tokens().contains(&(point.token as usize)))
        };
        self.ignored.extend(rows.iter().filter(|row| !has_a_step(row)).map(Row::cells));
        let (ranges, steps) = (walks::cut(text, &steps, usize::MAX), Rc::new(steps));
        ranges.into_iter().try_for_each(|range| {
            self.add(&List { steps: Rc::clone(&steps), range, stated: [None; 2] }, notation)
        })
    }

    fn board(&mut self, block: &Block) -> Result<(), ReadError> {
        let (text, options) =
            (self.text, ReadOptions::default().piece(self.text.piece).reading(Some(Reading::Grid)));
        let at = text.position(block.tokens(text).start);
        let Some(candidate) = choose(text, block, &options).map(|choice| choice.candidate) else {
            return Ok(());
        };
        candidate.refusal.map_or(Ok(()), Err)?;
        let Structure::Grid(matrix) = candidate.shape else { return Ok(()) };
        let found = matrix.size().ok_or(ReadError::BoardTooLarge { at, limit: Size::MAX_SIDE })?;
        let (tour, _) = numbering::tour(
            text,
            &matrix,
            matrix.copy_cells(&text.tokens),
            &options,
            &mut Vec::new(),
        );
        if tour.step_count() < 2 && tour.is_unfinished() {
            self.ignored.push(block.tokens(text));
            return Ok(());
        }
        self.drawn.get_or_insert_with(|| tour.board().clone());
        if found != self.size() {
            return Err(ReadError::WrongSize { at, found, expected: self.size() });
        }
        let is_misnumbered =
            |fault: &&Fault| !matches!(fault, Fault::BadJump { .. } | Fault::Unvisited { .. });
        if let Some(&fault) = tour.faults().iter().find(is_misnumbered) {
            return Err(ReadError::Misnumbered { at, fault: tour.describe(fault) });
        }
        let point = |square: Square| {
            let token = matrix.token_near(found.index(square)).unwrap_or(0);
            Point::new(token, [square.file(), square.rank()].map(|line| i32::from(line) + 1))
        };
        let walk = self.walk(tour.squares().map(point).collect(), Notation::Squares);
        self.found.push(Walk {
            first_number: tour.form().first_number() as usize,
            is_drawn: true,
            ..walk
        });
        Ok(())
    }

    fn finish(mut self) -> Result<Walks, ReadError> {
        let (text, size, mut notes) = (self.text, self.size(), Vec::new());
        self.settle_lone();
        self.settle_headings()?;
        if self.found.is_empty() {
            return Err(ReadError::NoPath { at: text.start() });
        }
        if let Some(&(_, at)) = text.unclosed.last() {
            return Err(ReadError::Unclosed { at });
        }
        let is_paired = |walk: &&Walk| matches!(walk.frame.notation, Notation::Pairs { .. });
        let lines = || {
            self.found
                .iter()
                .filter(is_paired)
                .flat_map(|walk| &walk.points)
                .flat_map(|point| point.at)
        };
        let has_zero = lines().any(|line| line == 0);
        let is_off = |walk: &Walk| {
            let frame = CoordinateFrame { size, ..walk.frame };
            walk.points.iter().any(|&point| frame.square(point).is_none())
        };
        let from_one = !has_zero && self.found.iter().filter(is_paired).any(is_off);
        if !has_zero && lines().next().is_some() {
            notes.push(format!("Rows and columns are taken to count from {}.", u8::from(from_one)));
        }
        for walk in &mut self.found {
            walk.frame.size = size;
            walk.frame.origin +=
                i32::from(from_one && matches!(walk.frame.notation, Notation::Pairs { .. }));
        }
        self.found.sort_by_key(|walk| walk.points[0].token);
        self.found.dedup_by(|second, first| second.respells(first));
        let ignored =
            self.ignored.iter().map(|tokens| text.places.lines(tokens)).sorted().dedup().collect();
        Ok(Walks {
            all: self.found,
            board: self.drawn.unwrap_or_else(|| Board::new(size).with_piece(text.piece)),
            ignored,
            notes,
        })
    }
}
