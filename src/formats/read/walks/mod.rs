//! The paths of a file: its blocks are cut into `lists`, and each list is given one of the `roles`.

mod lists;
mod roles;
mod walk;

use std::io::Read;
use std::sync::Arc;

use itertools::Itertools;

use self::lists::{Bare, SquareList, lists};
use self::roles::{ListRole, PathFile};
pub use self::walk::{Walk, Walks};
use super::error::{Flag, ReadError, Reason};
use super::layout::{Frame, Input, Notation, Route};
use super::limits;
use super::mentions::{End, Mention, add_stated, mentions};
use super::options::{ReadOptions, Reading};
use super::position::Lines;
use super::remedy::Unsettled;
use super::scan::{Block, FEW, Kind, LineReader, Scan, Syntax, Token, TokenKind, scan};
use super::text::Text;
use crate::board::{Board, Offset, Size, Square};
use crate::progress::Progress;
use crate::words::counted;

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

/// How far from `a1` each square is that a text mentions, by name or as a pair.
pub fn mentioned_squares(text: &str, options: &ReadOptions) -> Vec<Offset> {
    let (origin, size) = (options.origin.unwrap_or(0), options.board.unwrap_or(Size::CHESSBOARD));
    let pairs = Notation::Pairs { is_column_first: options.reading == Some(Reading::XY) };
    let offset = |token: &Token| match token.kind {
        TokenKind::Square(at) => {
            Some(Frame { notation: Notation::Squares, origin: 1, size }.offset(at))
        }
        TokenKind::Pair(at) => Some(Frame { notation: pairs, origin, size }.offset(at)),
        _ => None,
    };
    let (mut reader, mut all) =
        (LineReader::new(text.as_bytes(), 0..text.len(), Syntax::Steps), Vec::new());
    while let Ok(Some(line)) = reader.next_line() {
        all.extend(line.tokens.iter().chain(line.array.unwrap_or_default()).filter_map(offset));
    }
    all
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
    let has_drawings = drawn.is_some();
    let board = drawn.filter(|drawn| options.board.is_none_or(|size| size == drawn.size()));
    let board = board.unwrap_or_else(|| Board::new(options.board.unwrap_or(Size::CHESSBOARD)));
    let mut file = PathFile {
        scan: &scan,
        options,
        origin: options.origin.unwrap_or_else(|| origin(&lists, board.size())),
        lists,
        board,
        has_drawings,
    };
    let mut roles = file.roles();
    let question = file.unanswered(&mut roles);
    if options.last {
        let last = roles
            .iter()
            .rposition(|role| matches!(role, ListRole::Path | ListRole::Refused(_)))
            .unwrap_or(0);
        roles[..last].fill(ListRole::Text);
    }
    Ok(file
        .refusal(&roles, question)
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

impl PathFile<'_> {
    /// Refuses each path that has only one of the two ends named above it, and returns the first
    /// such ends. A stated start is not lacking, as it is added to the path.
    fn unanswered(&self, roles: &mut [ListRole]) -> Option<[Square; 2]> {
        let (mut question, mut first) = (None, None);
        let (mut previous, mut previous_end) = (None, 0);
        let paths = self.lists.iter().zip(roles).filter(|(_, role)| **role == ListRole::Path);
        for (list, role) in paths.filter(|_| self.options.ends == [None; 2]) {
            let (Some(route), Some(mut own)) = (&list.route, self.ends(list)) else { continue };
            let frame = self.frame(route.notation);
            let mut near =
                mentions(self.scan, &list.block, route.notation, &self.scan.span, End::First);
            near.retain(|mention| mention.offset >= previous_end);
            previous_end = self.scan.text().span(self.scan.lines(&list.block)).end;
            if let Some(start) = near.iter().find(|mention| mention.is_stated)
                && !route.points.contains(&start.point)
            {
                own[0] = frame.square(start.point).unwrap_or(own[0]);
            }
            let is_named = matches!(route.notation, Notation::Squares | Notation::Pairs { .. });
            if !near.is_empty() {
                let named = near.iter().rev().filter_map(|mention| frame.square(mention.point));
                question = named.collect_array().filter(|&ends| is_named && Some(ends) != previous);
            }
            previous = Some(own);
            if question.is_some_and(|[from, to]| (from == own[0]) != (to == own[1])) {
                *role = ListRole::Refused(Reason::OtherEnds);
                first = first.or(question);
            }
        }
        first
    }

    fn refusal(&self, roles: &[ListRole], question: Option<[Square; 2]>) -> Option<Unsettled> {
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
        let ends =
            refused.and_then(
                |(list, reason)| {
                    if reason == Reason::OtherEnds { question } else { self.ends(list) }
                },
            );
        let reading = if refused.is_some_and(|(list, _)| list.block.kind() == Kind::Squares) {
            Reading::Squares
        } else {
            Reading::RowCol
        };
        // The squares of the endless board have no names to give as flags.
        let ends = ends.filter(|_| self.origin >= 0);
        let flags = [None, ends.map(Flag::Ends), Some(Flag::Read(reading))];
        // Without its question, such a path would pass.
        let needs_ends = refused.is_some_and(|(_, reason)| reason == Reason::OtherEnds);
        unsettled.flags = vec![if needs_ends { vec![flags[1]] } else { flags.to_vec() }];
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
                shift: None,
            });
        }
        let not_by_name = all.iter().filter(|walk| walk.has_own_notation());
        let notes = not_by_name
            .map(|walk| walk.frame.name())
            .dedup()
            .unique()
            .map(|name| format!("Read as a {name}."))
            .collect();
        Walks { all, board: self.board.clone(), ignored, notes }
    }
}
