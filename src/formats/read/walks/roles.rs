//! Decides which lists of a file are paths. Three squares or more are a path. Two that are the
//! ends of the path beside them are its question. One is a message, unless it is written as a path.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::lists::SquareList;
use crate::board::{Board, Square};
use crate::formats::read::error::Reason;
use crate::formats::read::layout::{Frame, Notation};
use crate::formats::read::options::ReadOptions;
use crate::formats::read::scan::{
    Block, BlockStyle, FEW, Kind, LineReader, RowShape, Scan, Syntax, Wording,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListRole {
    Path,
    Text,
    Ignored,
    Refused(Reason),
}

pub struct PathFile<'a> {
    pub scan: &'a Scan,
    pub options: &'a ReadOptions,
    pub lists: Vec<SquareList>,
    pub board: Board,
    pub origin: i32,
    pub has_drawings: bool,
}

impl PathFile<'_> {
    pub fn frame(&self, notation: Notation) -> Frame {
        let origin =
            if let Notation::Pairs { .. } = notation { self.origin } else { notation.origin(&[]) };
        Frame { notation, origin, size: self.board.size() }
    }

    pub fn ends(&self, list: &SquareList) -> Option<[Square; 2]> {
        let (frame, [from, to]) = (self.frame(list.route.as_ref()?.notation), list.ends()?);
        Some([frame.square(from)?, frame.square(to)?])
    }

    fn legal(&self, list: &SquareList) -> usize {
        list.route.as_ref().map_or(0, |route| route.legal_jumps(self.options.piece))
    }

    /// Among words, or as bare numbers, it takes legal jumps to make a path.
    fn is_plainly_a_path(&self, list: &SquareList) -> bool {
        let (block, steps) = (&list.block, list.points().len());
        let needs_jumps =
            block.is_sentence() || block.is_second_spelling || block.kind() == Kind::Numbers;
        list.drawn.is_some()
            || (steps >= FEW
                && !block.is_second_spelling
                && (!needs_jumps || 2 * self.legal(list) >= steps - 1))
    }

    pub fn roles(&self) -> Vec<ListRole> {
        let is_path = self.lists.iter().map(|list| self.is_plainly_a_path(list)).collect_vec();
        let is_move = |list: &SquareList| {
            list.points().len() == 2
                && self.legal(list) == 1
                && (list.block.style.wording == Wording::NONE || list.block.rows().len() > 1)
        };
        let models =
            self.lists.iter().zip(&is_path).filter(|&(list, &is_path)| is_path || is_move(list));
        let styles: FxHashSet<BlockStyle> =
            models.map(|(list, _)| list.block.style.without_heading()).collect();
        let has_paths = is_path.contains(&true);
        let role = |(index, list): (usize, &SquareList)| {
            let (block, steps) = (&list.block, list.points().len());
            let style = block.style.without_heading();
            let is_alike = styles.contains(&style)
                || (style.lead != Wording::NONE
                    && styles.contains(&BlockStyle { wording: Wording::NONE, ..style }));
            match steps {
                _ if block.is_second_spelling => ListRole::Text,
                2.. if self.options.reading.is_none()
                    && self.legal(list) + 1 < steps
                    && self.scan.ellipsis(block).is_some()
                    && is_path[index] =>
                {
                    ListRole::Refused(Reason::Abridged)
                }
                _ if is_path[index] => list.doubt.map_or(ListRole::Path, ListRole::Refused),
                0 if block.cell_count() < FEW || block.is_sentence() => ListRole::Text,
                0 if is_alike && block.cells().any(|cell| self.scan.cells[cell].is_number()) => {
                    ListRole::Refused(Reason::NoPath)
                }
                0 => ListRole::Ignored,
                1 => self.role_of_square(list, is_alike, has_paths),
                2 => self.role_of_two(index, is_alike, has_paths),
                _ if block.is_sentence() && !is_alike => ListRole::Text,
                _ if is_alike
                    || (!has_paths && (block.rows().len() == 1 || block.width() <= Some(FEW))) =>
                {
                    ListRole::Path
                }
                _ if block.rows().len() == 1 && block.style.has_words() => ListRole::Ignored,
                _ => ListRole::Refused(Reason::NoPath),
            }
        };
        self.lists.iter().enumerate().map(role).collect()
    }

    fn role_of_square(&self, list: &SquareList, is_alike: bool, has_paths: bool) -> ListRole {
        let (block, size) = (&list.block, self.board.size());
        let demanded = self.options.ends.map(|end| end.and_then(|place| place.on(size).ok()));
        let own = self.ends(list).map(|[square, _]| square);
        let before = &self.scan.text().bytes()[..self.scan.offsets(block).start];
        let follows_label = before
            .iter()
            .rev()
            .find(|byte| !b" ([\"'".contains(byte))
            .is_some_and(|byte| b":=".contains(byte));
        let is_answer = !block.style.has_words()
            || block.shape == RowShape::Array
            || (follows_label && !has_paths && demanded == [own; 2]);
        match demanded {
            _ if block.kind() == Kind::Numbers
                && (own.is_none() || self.has_drawings || !(is_alike || self.lists.len() == 1)) =>
            {
                ListRole::Text
            }
            _ if !is_alike && !is_answer => ListRole::Text,
            _ if own.is_some()
                && (demanded == [own; 2]
                    || demanded.iter().any(|end| end.is_some() && *end != own)) =>
            {
                ListRole::Path
            }
            _ => ListRole::Refused(Reason::OneSquare),
        }
    }

    fn role_of_two(&self, index: usize, is_alike: bool, has_paths: bool) -> ListRole {
        let (list, block) = (&self.lists[index], &self.lists[index].block);
        let (is_legal, is_prose) = (
            self.legal(list) == 1,
            block.style.wording != Wording::NONE
                && block.rows().len() == 1
                && self.has_words_between(block),
        );
        let has_same_ends = |other: &SquareList| {
            other.points().len() >= 2
                && self.ends(other).is_some()
                && self.ends(other) == self.ends(list)
        };
        let next = self.lists[index + 1..].iter().take(FEW).find(|other| other.points().len() >= 2);
        let previous =
            self.lists[..index].iter().rev().take(FEW).find(|other| other.points().len() >= 2);
        let wording = block.style.wording;
        let is_unlike = |other: &&SquareList| {
            other.points().len() > 2
                || (wording != Wording::NONE && other.block.style.wording != wording)
        };
        // Written as the paths are, it is one if it jumps, has a label, or stands among them.
        let is_among_paths = is_alike
            && (is_legal
                || block.style.has_words()
                || block.style.is_array
                || previous.is_some_and(has_same_ends));
        let is_question = block.rows().len() == 1
            && !is_among_paths
            && next.filter(is_unlike).is_some_and(has_same_ends);
        let is_summary = block.style.has_words()
            && previous.filter(|other| other.points().len() > 2).is_some_and(has_same_ends)
            && !is_alike;
        if is_question
            || is_summary
            || (is_prose && !is_alike)
            || (block.kind() == Kind::Numbers && block.is_sentence() && !is_alike)
        {
            ListRole::Text
        } else if is_legal
            || is_alike
            || !(has_paths || block.style.has_words())
            || block.rows().len() > 1
            || block.shape == RowShape::Array
        {
            ListRole::Path
        } else if has_paths || block.style.wording != Wording::NONE {
            ListRole::Refused(Reason::EndsOrPath)
        } else {
            ListRole::Path
        }
    }

    /// Whether a word stands between the two squares, as in `a1 to h8`.
    fn has_words_between(&self, block: &Block) -> bool {
        let (text, lines) = (self.scan.text(), self.scan.lines(block));
        let mut reader = LineReader::new(text.bytes(), text.span(lines), Syntax::Steps);
        let Ok(Some(line)) = reader.next_line() else { return false };
        let own = self.scan.offsets(block);
        line.tokens
            .iter()
            .any(|token| token.word().is_some() && own.contains(&(token.offset as usize)))
    }
}
