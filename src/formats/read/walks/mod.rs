//! Decides which lists of a file are paths. Three squares or more are a path. Two that are the
//! ends of the path beside them are its question. One is a message, unless it is written as a path.

mod lists;
mod walk;

use std::io::Read;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use self::lists::{Bare, SquareList, lists};
pub use self::walk::{Walk, Walks};
use super::error::{Flag, ReadError, Reason};
use super::layout::{Frame, Input, Notation, Route};
use super::limits;
use super::options::{ReadOptions, Reading};
use super::position::Lines;
use super::remedy::Unsettled;
use super::scan::{Block, BlockStyle, FEW, Kind, RowShape, Scan, Syntax, Wording, scan};
use super::statement::{End, Mention, add_stated, mentions};
use super::text::Text;
use crate::board::{Board, Size, Square};
use crate::progress::Progress;
use crate::words::counted;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ListRole {
    Path,
    Text,
    Ignored,
    Refused(Reason),
}

/// Every path in a text, right or wrong, of which there is at least one.
pub fn read_walks(
    input: impl Read,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Walks, ReadError> {
    let text = Arc::new(Text::read(input, progress)?);
    let describe = |options: &ReadOptions| {
        Some(counted(of_text(&text, options, progress).ok()?.ok()?.all.len(), "path"))
    };
    of_text(&text, options, progress)?.map_err(|unsettled| unsettled.settle(options, describe))
}

fn of_text(
    text: &Arc<Text>,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Result<Walks, Box<Unsettled>>, ReadError> {
    let (scan, blocks) = scan(text, options, Syntax::Steps, progress)?;
    let rows: usize = blocks.iter().map(|block| block.rows().len()).sum();
    limits::require(16 * scan.cells.len() + 512 * rows)
        .map_err(|reason| text.refusal(scan.span.start, reason))?;
    let lists = all_lists(&scan, &blocks, options);
    progress.check()?;
    let drawn = lists.iter().find_map(|list| Some(list.drawn.clone()?.0));
    let board = drawn.filter(|drawn| options.board.is_none_or(|size| size == drawn.size()));
    let board = board.unwrap_or_else(|| Board::new(options.board.unwrap_or(Size::CHESSBOARD)));
    let mut file =
        PathFile { scan: &scan, options, origin: origin(&lists, board.size()), lists, board };
    let mut roles = file.roles();
    if options.last {
        let last = roles
            .iter()
            .rposition(|role| matches!(role, ListRole::Path | ListRole::Refused(_)))
            .unwrap_or(0);
        roles[..last].fill(ListRole::Text);
    }
    Ok(file
        .refusal(&roles)
        .map_or_else(|| Ok(file.walks(&roles)), |unsettled| Err(Box::new(unsettled))))
}

/// Bare numbers are read in whichever way makes the most legal jumps.
fn all_lists(scan: &Scan, blocks: &[Block], options: &ReadOptions) -> Vec<SquareList> {
    let read = |&bare: &Bare| {
        blocks.iter().flat_map(|block| lists(Input { scan, block, options }, bare)).collect_vec()
    };
    let legal = |lists: &Vec<SquareList>| -> usize {
        let long =
            lists.iter().filter(|list| list.points().len() >= FEW || options.reading.is_some());
        long.filter_map(|list| Some(list.route.as_ref()?.legal_jumps(options.piece))).sum()
    };
    let has_numbers =
        blocks.iter().any(|block| block.kind() == Kind::Numbers && !block.is_sentence());
    let ways = Bare::allowed(options.reading).iter().take(if has_numbers { usize::MAX } else { 1 });
    ways.rev().map(read).max_by_key(legal).unwrap_or_default()
}

/// Pairs count from 0, unless none has a 0 and one would then be off the board.
fn origin(lists: &[SquareList], size: Size) -> i32 {
    let routes = || lists.iter().filter_map(|list| list.route.as_ref());
    let pairs = || {
        routes().filter(|route| {
            matches!(route.notation, Notation::Pairs { .. }) && route.points.len() > 1
        })
    };
    let is_off = |route: &Route| {
        route
            .points
            .iter()
            .any(|&at| Frame { notation: route.notation, origin: 0, size }.square(at).is_none())
    };
    (pairs().all(|route| route.notation.origin(&route.points) == 1) && pairs().any(is_off)).into()
}

struct PathFile<'a> {
    scan: &'a Scan,
    options: &'a ReadOptions,
    lists: Vec<SquareList>,
    board: Board,
    origin: i32,
}

impl PathFile<'_> {
    fn frame(&self, notation: Notation) -> Frame {
        let origin =
            if let Notation::Pairs { .. } = notation { self.origin } else { notation.origin(&[]) };
        Frame { notation, origin, size: self.board.size() }
    }

    fn ends(&self, list: &SquareList) -> Option<[Square; 2]> {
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

    fn roles(&self) -> Vec<ListRole> {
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
                && (own.is_none() || !(is_alike || self.lists.len() == 1)) =>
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
        let mut between = self.scan.offsets(block);
        between.start += self.scan.text().bytes()[between.clone()]
            .iter()
            .take_while(|byte| byte.is_ascii_alphanumeric())
            .count();
        self.scan
            .text()
            .str(between)
            .split(|sign: char| !sign.is_alphabetic())
            .any(|word| word.len() > 1 && !["row", "col", "column", "Pos"].contains(&word))
    }

    fn refusal(&self, roles: &[ListRole]) -> Option<Unsettled> {
        let (scan, text) = (self.scan, self.scan.text());
        let lists = || self.lists.iter().zip(roles);
        let refused = lists().find_map(|(list, role)| {
            if let ListRole::Refused(reason) = role { Some((list, *reason)) } else { None }
        });
        let mut unsettled = match (scan.unclosed, refused) {
            (Some(offset), _) => Unsettled::new(scan.unclosed_refusal(offset)),
            (_, Some((list, reason))) => {
                Unsettled::new(scan.refusal(&list.block, list.block.first_cell(), reason))
            }
            _ if !roles.contains(&ListRole::Path) => {
                Unsettled::new(text.refusal(scan.span.start, Reason::NoPath))
            }
            _ => return None,
        };
        let ends = refused.and_then(|(list, _)| self.ends(list)).map(Flag::Ends);
        let reading = if refused.is_some_and(|(list, _)| list.block.kind() == Kind::Squares) {
            Reading::Squares
        } else {
            Reading::RowCol
        };
        unsettled.flags = vec![vec![None, ends, Some(Flag::Read(reading))]];
        let counted =
            lists().filter(|(_, role)| matches!(role, ListRole::Path | ListRole::Refused(_)));
        let paths = counted
            .clone()
            .rev()
            .skip_while(|(_, role)| **role != ListRole::Path)
            .take_while(|(_, role)| **role == ListRole::Path);
        unsettled.instead = paths
            .map(|(list, _)| scan.lines(&list.block))
            .reduce(|later, earlier| Lines { first: earlier.first, ..later });
        unsettled.blocks = counted.map(|(list, _)| scan.lines(&list.block)).collect();
        Some(unsettled)
    }

    fn walks(&mut self, roles: &[ListRole]) -> Walks {
        let (scan, lists) = (self.scan, std::mem::take(&mut self.lists));
        let ignored = lists
            .iter()
            .zip(roles)
            .filter(|(_, role)| **role == ListRole::Ignored)
            .map(|(list, _)| scan.lines(&list.block))
            .collect();
        let (mut all, mut room) = (Vec::new(), scan.span.clone());
        for (SquareList { block, route, drawn, .. }, _) in
            lists.into_iter().zip(roles).filter(|(_, role)| **role == ListRole::Path)
        {
            let Some(mut route) = route else { continue };
            let (lines, near) =
                (scan.lines(&block), mentions(scan, &block, route.notation, &room, End::First));
            let leads_in = |mention: &&Mention| mention.is_stated && drawn.is_none();
            near.iter()
                .find(leads_in)
                .into_iter()
                .for_each(|&stated| _ = add_stated(&mut route, stated, End::First));
            room.start = scan.text().span(lines).end;
            let (frame, first_number) =
                (self.frame(route.notation), drawn.map_or(1, |(_, first)| first));
            let places = Arc::clone(&scan.places);
            all.push(Walk {
                points: route.points,
                source: route.source,
                frame,
                first_number,
                line: lines.first,
                places,
            });
        }
        let has_own_terms = all.iter().filter(|walk| walk.has_own_terms());
        let notes = has_own_terms
            .map(|walk| walk.frame.name())
            .dedup()
            .unique()
            .map(|name| format!("Read as a {name}."))
            .collect();
        Walks { all, board: self.board.clone(), ignored, notes }
    }
}
