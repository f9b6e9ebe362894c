//! Tokens to blocks. This is the one place that decides where something ends.
//!
//! [`lines`] undoes pretty-printing, and [`commands`] are prose. A line with steps that are plain
//! to see ([`points`]) goes to [`group`], which gathers those that are worded alike, and [`lists`]
//! cuts them into tours. Any other line gives [`rows`] of cells. A paragraph of them is a list too
//! if it has pairs in some [`columns`], and otherwise [`tables`] cuts it into grids. Where paths
//! are sought, [`walks`] cuts the lists instead, and paragraphs stay whole.

mod columns;
mod commands;
mod group;
mod lines;
mod lists;
mod phrase;
mod points;
mod rows;
mod tables;
pub mod walks;

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use self::columns::Columns;
use self::group::Groups;
use self::lines::{LineKind, LogicalLine, LogicalLines};
use self::phrase::Phrase;
use self::tables::Tables;
pub use self::tables::is_drawn_path;
use super::block::{Block, Boundary, List, Row};
use super::cutoffs::{LONGEST_CAPTION, SHORTEST_SIDE, SMALLEST_TOUR};
use super::error::{MAX_BLOCKS, ReadError};
use super::memory;
use super::options::{ReadOptions, Reading, Sought};
use super::point::{Point, Spelling};
use super::text::{Sign, Text};
use super::token::Token;
use super::wording::WordSet;
use crate::progress::Progress;

/// The blocks of a text, in the order in which they begin.
pub fn blocks(
    text: &Text,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Vec<Block>, ReadError> {
    let (mut groups, mut rows) = sort_lines(text, options, progress)?;
    tidy(text, &mut rows);
    let (bare, tables) = sort_paragraphs(text, &rows, &mut groups, options, progress)?;
    drop(rows);
    memory::require(memory::allows(tables.len() * size_of::<Block>()), text, 0)?;
    let mut blocks: Vec<Block> = tables.into_iter().map(Block::Table).collect();
    let ((marked, statements), (bare, _)) = (groups.finish(), bare.finish());
    for steps in marked.into_iter().chain(bare) {
        progress.check()?;
        let token = steps.points[0].token as usize;
        let cuts = steps.boundaries.iter().filter(|&&boundary| boundary > Boundary::None).count();
        memory::require(memory::allows(64 * cuts.min(MAX_BLOCKS)), text, token)?;
        let lists: Box<dyn Iterator<Item = List>> = if options.sought == Sought::Paths {
            let (ranges, steps) = (walks::cut(text, &steps, usize::MAX), Rc::new(steps));
            Box::new(ranges.into_iter().map(move |range| List {
                steps: Rc::clone(&steps),
                range,
                stated: [None; 2],
            }))
        } else {
            Box::new(lists::lists(text, steps, &statements))
        };
        for list in lists {
            memory::push(&mut blocks, Block::List(list), text, token)?;
        }
        if blocks.len() > MAX_BLOCKS {
            break;
        }
    }
    blocks.sort_unstable_by_key(|block| block.tokens(text).start);
    match blocks.get(MAX_BLOCKS).map(|block| text.position(block.tokens(text).start)) {
        Some(at) => Err(ReadError::TooMany { at, limit: MAX_BLOCKS, what: "tours and tables" }),
        None => Ok(blocks),
    }
}

/// Sorts the lines into steps, rows of cells, and prose.
fn sort_lines(
    text: &Text,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<(Groups, Vec<Row>), ReadError> {
    // `[0, 10]` may be a whole path of indices, or a row of a table.
    let spellings: &[Spelling] = match (options.sought, options.reading) {
        (Sought::Paths, Some(Reading::Indices)) | (Sought::Tables, _) => {
            &[Spelling::Name, Spelling::Keyed]
        }
        _ => &[Spelling::Name, Spelling::Bracketed, Spelling::Keyed],
    };
    let (mut groups, mut rows, mut points) = (Groups::default(), Vec::<Row>::new(), Vec::new());
    // The two ends that were typed for a path would pass for one.
    let lines = LogicalLines::new(text).map(|line| match options.sought {
        Sought::Tours => commands::without_prompt(text, line),
        Sought::Paths | Sought::Tables => line,
    });
    let (mut lines, mut since_row) = (lines.peekable(), Boundary::Line);
    let (mut stretches, mut own, mut steps_since_row) = (Vec::new(), Vec::<Row>::new(), 0);
    let commands = commands::find(text);
    while let Some(line) = lines.next() {
        if line.runs.start % 64 == 0 || line.runs.len() > 1 {
            progress.report(line.tokens.start, text.tokens.len())?;
        }
        let is_plain = Token::all_numbers(&text.tokens[line.tokens.clone()]);
        let has_memory = (is_plain && line.runs.len() * 8 < line.tokens.len())
            || memory::allows(24 * line.tokens.len());
        memory::require(has_memory, text, line.tokens.start)?;
        groups.pass(line.boundary, 0);
        if commands.iter().any(|it| it.start <= line.tokens.start && line.tokens.end <= it.end) {
            let weight = prose(text, &line, WordSet::NONE).max(Boundary::Prose);
            groups.pass(weight, 0);
            since_row = since_row.max(line.boundary).max(weight);
            continue;
        }
        let mut steps = 0;
        for mut spelling in spellings.iter().copied() {
            points.clear();
            points::find(text, &line, spelling, &mut points);
            if spelling == Spelling::Name && points::join_labelled(text, &mut points) {
                spelling = Spelling::Labelled;
            }
            if !points.is_empty() {
                let next = lines.peek().map_or(0..0, |next| next.tokens.clone());
                groups.add_line(
                    text,
                    &Phrase {
                        points: &points,
                        spelling,
                        tokens: line.tokens.clone(),
                        opens_array: line.opens_array,
                    },
                    next,
                )?;
                steps += points.len();
            }
        }
        // What looks like a step may be part of a log's prefix.
        if steps == 0 || (steps < SHORTEST_SIDE && line.tokens.len() > SHORTEST_SIDE) {
            let is_shared = steps > 0 || (line.is_part && line.kind == LineKind::Plain);
            let shortest = if is_shared { SHORTEST_SIDE } else { 0 };
            own.extend(rows::find(text, &line, shortest, &mut stretches));
        }
        let lead = || {
            rows.last()
                .filter(|row| row.len() > 1)
                .map_or(WordSet::NONE, |row| WordSet::of(text, row.lead()))
                | groups.lead()
        };
        let is_data = own
            .iter()
            .any(|row| !row.is_sentence && !text.tokens_in(row.cells()).all(Token::is_bullet));
        let weight = if is_data {
            Boundary::Prose
        } else if steps > 0 {
            Boundary::Line
        } else {
            prose(text, &line, lead())
        };
        if steps == 0 {
            groups.pass(weight, if is_data { own.iter().map(Row::len).sum() } else { 0 });
        }
        since_row = since_row.max(line.boundary);
        let is_passed = own.is_empty();
        // No table goes on after a whole list.
        if steps_since_row >= SMALLEST_TOUR {
            since_row = since_row.max(Boundary::Heading);
        }
        steps_since_row = if is_passed { steps_since_row + steps } else { 0 };
        for mut row in own.drain(..) {
            row.boundary = std::mem::replace(&mut since_row, Boundary::Line);
            memory::push(&mut rows, row, text, line.tokens.start)?;
        }
        if steps >= SHORTEST_SIDE || (is_passed && steps > 0 && !line.is_part) {
            since_row = since_row.max(Boundary::Prose);
        } else if !is_data
            && (is_passed
                || weight == Boundary::Heading
                    && rows
                        .last()
                        .is_some_and(|row| row.tokens().len() - usize::from(row.words) < 2))
        {
            since_row = since_row.max(weight);
        }
    }
    Ok((groups, rows))
}

/// How strongly a line of prose parts what is above it from what is below. `lead` is the words
/// that the lines above begin with.
fn prose(text: &Text, line: &LogicalLine, lead: WordSet) -> Boundary {
    let wording = WordSet::of(text, line.tokens.clone());
    if line.is_part {
        Boundary::Line
    } else if lead.contains(wording) {
        Boundary::Blank
    } else if wording.is_title() {
        Boundary::Heading
    } else if text.places.runs[line.runs.end].before.sign == Sign::Colon {
        Boundary::Label
    } else {
        Boundary::Prose
    }
}

/// Drops blank rows, and decides by its neighbours whether a row with words is prose.
fn tidy(text: &Text, rows: &mut Vec<Row>) {
    // Unless the board is one square wide, a lone comment sign is a blank line.
    if rows.iter().any(|row| row.len() > 1) {
        let mut boundary = Boundary::Line;
        rows.retain_mut(|row| {
            let is_blank = row.len() == 1 && text.token(row.cells().start).is_bullet();
            row.boundary = row.boundary.max(boundary);
            boundary = match row.boundary {
                _ if !is_blank => Boundary::Line,
                Boundary::Blank => Boundary::Blanks,
                _ if row.words > 0 => row.boundary.max(Boundary::Prose),
                other => other.max(Boundary::Blank),
            };
            !is_blank
        });
    }
    // A log's prefix does not make prose of a short line, if it also opens a long one.
    if rows.iter().any(|row| row.is_sentence && row.len() > 1) {
        let wording = |row: &Row| (row.words, WordSet::of(text, row.tokens()));
        let long = rows.iter().filter(|row| row.words > 0 && row.len() > LONGEST_CAPTION);
        let prefixes: FxHashSet<(u8, WordSet)> = long.map(wording).collect();
        for row in rows.iter_mut().filter(|row| !prefixes.is_empty() && row.len() > 1) {
            row.is_sentence = row.is_sentence && !prefixes.contains(&wording(row));
        }
    }
    let is_narrow = |row: &Row| {
        row.len() == SHORTEST_SIDE
            && !row.values(text).any(|token| matches!(token, Token::Letter(_)))
    };
    for at in 1..rows.len() {
        let Ok([last, row]) = rows.get_disjoint_mut([at - 1, at]) else { continue };
        let has_the_prefix = (last.is_sentence || row.is_sentence)
            && last.words == row.words
            && WordSet::of(text, last.tokens()) == WordSet::of(text, row.tokens());
        // A narrow grid may follow its title on one line, or stand in a log.
        if is_narrow(last) && is_narrow(row) && (has_the_prefix || !row.is_sentence) {
            (last.is_sentence, row.is_sentence) = (false, false);
        }
        // So may the short last line of a list.
        row.is_sentence &= last.is_sentence || !has_the_prefix;
        if row.boundary == Boundary::Line && last.is_sentence != row.is_sentence {
            let (plain, worded) = if row.is_sentence { (last, row) } else { (row, last) };
            worded.is_sentence = !is_annotated(text, worded, plain);
        }
    }
}

/// Whether a row is worded as its neighbour is, with a remark after it: `board[0][7] = 64 (done)`.
fn is_annotated(text: &Text, row: &Row, plain: &Row) -> bool {
    let (own, other) = (row.tokens(), plain.tokens());
    let is_alike =
        |(a, b): (Token, Token)| a == b || (a.signed().is_some() && b.signed().is_some());
    plain.words > 0
        && own.len() > other.len()
        && text.tokens_in(own.clone()).zip(text.tokens_in(other.clone())).all(is_alike)
        && text.tokens_in(own).skip(other.len()).all(Token::is_wordy)
}

/// Sorts the paragraphs into lists of bare pairs and tables. Statements go to `marked`.
fn sort_paragraphs(
    text: &Text,
    rows: &[Row],
    marked: &mut Groups,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<(Groups, Vec<Vec<Row>>), ReadError> {
    let wording = |rows: &[Row]| WordSet::of(text, columns::usual(text, rows).tokens());
    let title = |row: &Row| Some(WordSet::of(text, row.lead())).filter(|words| !words.is_empty());
    let stays_whole = |rows: &[Row]| options.sought != Sought::Tours && !rows[0].is_sentence;
    // `board[0][1] = 24`, a cell a line, is a grid that is written as pairs.
    let may_be_pairs = |rows: &[Row]| {
        let is_a_cell = |row: &Row| row.words > 0 && row.len() < SHORTEST_SIDE;
        options.allows_pairs()
            || (options.allows(Reading::Grid) && is_a_cell(columns::usual(text, rows)))
    };
    let (mut paragraphs, mut known) = (Vec::new(), FxHashMap::<WordSet, Columns>::default());
    for paragraph in tables::paragraphs(text, rows).flat_map(|all| columns::cases(text, rows, all))
    {
        progress.report(paragraph.start, rows.len())?;
        let own = &rows[paragraph.clone()];
        let tokens = own[0].tokens().start..own[own.len() - 1].tokens().end;
        memory::require(memory::allows(8 * tokens.len() + 64 * own.len()), text, tokens.start)?;
        let body = || {
            let (is_remark, is_heading) =
                (columns::remarks(text, own), columns::headings(text, own));
            own[columns::body(text, own)]
                .split(move |row| is_remark(row) || is_heading(row))
                .max_by_key(|part| part.len())
        };
        let choose = || Columns::choose(text, body()?);
        let columns = (!stays_whole(own) && may_be_pairs(own) && !columns::is_zipped(text, own))
            .then(choose)
            .flatten();
        if let Some(columns) = columns {
            // Only the first line of a wrapped list has its title, and a short list has no other.
            let first = own.get(columns::body(text, own).start);
            known.extend(first.and_then(title).map(|title| (title, columns)));
            known.insert(wording(own), columns);
        }
        memory::push(&mut paragraphs, (paragraph, columns), text, tokens.start)?;
    }
    let (mut bare, mut tables) = (Groups::default(), Tables::default());
    for (index, (paragraph, columns)) in paragraphs.into_iter().enumerate() {
        let own = &rows[paragraph];
        let has_memory = memory::reserve(&mut tables.done, own.len())
            && (index % 4096 < 4095 || memory::is_available(0));
        memory::require(has_memory, text, own[0].tokens().start)?;
        if stays_whole(own) {
            let rows = tables::without_borders(text, own);
            tables.done.extend((!rows.is_empty()).then_some(rows));
            continue;
        }
        let body = || columns::body(text, own);
        let is_asked = matches!(options.reading, Some(Reading::RowCol | Reading::XY));
        let sibling = || {
            let like = *known.get(&wording(own)).or_else(|| known.get(&title(&own[0])?))?;
            (!columns::is_zipped(text, own) && like.fits(text, &own[body()])).then_some(like)
        };
        let asked = || {
            (is_asked
                && !own[0].is_sentence
                && own.len() != 2
                && own.iter().map(Row::len).sum::<usize>() >= 4)
                .then_some(Columns::BARE)
        };
        if let Some(columns) = columns.or_else(sibling).or_else(asked) {
            let body = body();
            let captions = [&own[..body.start], &own[body.end..]];
            tables
                .done
                .extend(captions.into_iter().filter(|rows| !rows.is_empty()).map(<[Row]>::to_vec));
            bare.pass(own[0].boundary, 0);
            let (is_remark, is_heading) =
                (columns::remarks(text, own), columns::headings(text, own));
            let last = own[own.len() - 1].tokens();
            let weight = |row: &Row| match () {
                () if is_remark(row) => Some(Boundary::Prose),
                () => (is_heading(row) && row.tokens() != last).then_some(Boundary::Heading),
            };
            for part in own[body].chunk_by(|a, b| weight(a).is_none() && weight(b).is_none()) {
                if let Some(weight) = weight(&part[0]) {
                    bare.pass(weight, 0);
                    tables.done.push(part.to_vec());
                } else {
                    add_pairs(text, part, columns, &mut bare)?;
                }
            }
        } else {
            let data = own.iter().filter(|row| !row.is_sentence).map(Row::len).sum();
            bare.pass(own[0].boundary.max(Boundary::Prose), data);
            tables.add(text, own);
        }
        let ends = [&own[0], &own[own.len() - 1]].into_iter().take(own.len());
        for row in ends.filter(|row| row.words > 0 && is_a_pair(text, row)) {
            let points = [Point::read(text, row.cells().start, row.cells().start + 1)];
            marked.consider(text, &Phrase::bare(&points, row))?;
        }
    }
    Ok((bare, tables.done))
}

/// The `2 ---` of `--- Solution 2 ---` is none.
fn is_a_pair(text: &Text, row: &Row) -> bool {
    let first = row.cells().start;
    row.len() == 2
        && matches!(text.token(first), Token::Number(_) | Token::Negative(_) | Token::Letter(_))
        && text.token(first + 1).signed().is_some()
}

fn add_pairs(
    text: &Text,
    rows: &[Row],
    columns: Columns,
    groups: &mut Groups,
) -> Result<(), ReadError> {
    let (points, cut_off) = columns.read(text, rows);
    let mut rest = &points[..];
    for (index, row) in rows.iter().enumerate() {
        groups.pass(row.boundary, 0);
        let count =
            rest.iter().take_while(|point| row.tokens().contains(&(point.token as usize))).count();
        if let Some(points @ [_, ..]) = rest.split_off(..count) {
            let next = rows.get(index + 1).map_or(0..0, Row::tokens);
            groups.add_line(text, &Phrase::bare(points, row), next)?;
        }
    }
    groups.cut_off(cut_off);
    Ok(())
}
