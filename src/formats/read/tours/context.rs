//! The rules that look at a block's neighbours, or at the whole file. Where they find that a
//! verdict could be wrong, they refuse the block.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::verdict::{BlockVerdict, Judge, Judged, Trial};
use crate::board::Size;
use crate::formats::read::cell::Cell;
use crate::formats::read::error::Reason;
use crate::formats::read::layout::{Body, Candidate, Notation, Route, SAMPLE};
use crate::formats::read::options::Reading;
use crate::formats::read::scan::{BlockStyle, FEW, Kind, RowShape, Wording};
use crate::formats::read::statement::{End, Mention, add_stated, mentions};
use crate::formats::read::table::{Table, labels};
use crate::paths::is_nearly_direct;
use crate::tour::Tour;

pub fn apply(judge: Judge<'_>, all: &mut [Judged]) {
    for index in 0..all.len() {
        if all[index].verdict.is_tour() && all[index].is_list() {
            let room = room(judge, all, index);
            read_statements(judge, &mut all[index], &room);
        }
    }
    take_lone_block(judge, all);
    if are_paths(judge, all) {
        return all
            .iter_mut()
            .filter(|it| it.verdict.counts())
            .for_each(|it| it.refuse(Reason::Paths, None));
    }
    compare_with_tours(judge, all);
    refuse_parts(judge, all);
    for judged in all {
        check_alone(judge, judged);
    }
}

/// The text round a block, up to the blocks that count on either side.
fn room(judge: Judge<'_>, all: &[Judged], index: usize) -> Range<usize> {
    const NEAR_BLOCKS: usize = 8;
    let scan = judge.scan;
    let counts = |judged: &&Judged| judged.verdict != BlockVerdict::Text;
    let before = all[..index].iter().rev().take(NEAR_BLOCKS).find(counts);
    let after = all[index + 1..].iter().take(NEAR_BLOCKS).find(counts);
    let next_line = |offset: usize| scan.text().line_start(scan.text().line(offset) + 1);
    before.map_or(scan.span.start, |before| next_line(scan.offsets(&before.block).end))
        ..after.map_or(scan.span.end, |after| scan.offsets(&after.block).start)
}

fn route(judge: Judge<'_>, judged: &Judged) -> Option<Route> {
    if let Body::Route(route) = judge.candidate(judged)?.body { Some(route) } else { None }
}

fn tour(judge: Judge<'_>, judged: &Judged) -> Option<Tour> {
    match judge
        .candidate(judged)
        .filter(|_| judged.trial.is_some_and(|trial| trial.size.area() <= SAMPLE))?
        .body
    {
        Body::Grid(grid) => Some(grid.into_tour(&judge.scan.places).0),
        Body::Route(route) => {
            let placement = route.placement(judge.options);
            Some(route.into_tour(judge.options, placement).0)
        }
    }
}

/// A statement supplies the first or last step of a list. Any other square that would carry the
/// list on may be a step or a remark.
fn read_statements(judge: Judge<'_>, judged: &mut Judged, room: &Range<usize>) {
    let Some(mut candidate) =
        judged.kept.take().map(|kept| *kept).or_else(|| judge.candidate(judged))
    else {
        return;
    };
    let Candidate { body: Body::Route(route), notes, .. } = &mut candidate else { return };
    let (piece, is_valid) =
        (judge.options.piece, judged.verdict == BlockVerdict::Valid && !judge.options.holes);
    let mut refusal = None;
    for end in [End::First, End::Last] {
        let mentions = mentions(judge.scan, &judged.block, route.notation, room, end);
        let [first, last] = [route.points[0], route.points[route.points.len() - 1]];
        let tip = if end == End::First { first } else { last };
        match mentions.iter().find(|mention| mention.is_stated) {
            Some(&stated) if !is_valid && add_stated(route, stated, end) => {
                notes.push(format!(
                    "The stated {} is taken as a step.",
                    ["start", "end"][end as usize]
                ));
            }
            // A closed tour may list its start last.
            Some(stated)
                if is_valid && end == End::First && ![first, last].contains(&stated.point) =>
            {
                refusal = Some((Reason::OtherStart, stated.offset));
            }
            None if is_valid && end == End::Last => {
                let goes_on = |next: &&Mention| {
                    next.is_terse && next.point != first && tip.is_jump_from(next.point, piece)
                };
                refusal = mentions
                    .first()
                    .filter(goes_on)
                    .map(|step| (Reason::StepOrRemark, step.offset))
                    .or(refusal);
            }
            _ if judged.verdict == BlockVerdict::Broken && judged.score().is_flawless() => {
                let frame = route.placement(judge.options).frame;
                let carries_on = |at| {
                    frame.square(at).is_some()
                        && tip.is_jump_from(at, piece)
                        && !route.points.contains(&at)
                };
                let step = mentions.iter().find(|mention| carries_on(mention.point));
                refusal = step.map(|step| (Reason::StepOrRemark, step.offset)).or(refusal);
            }
            _ => {}
        }
    }
    let is_changed = route.source.stated != [None; 2];
    if let Some(trial) = judged.trial.as_mut().filter(|_| is_changed) {
        (trial.score, trial.size) = candidate.measure(judge.options);
        judged.verdict =
            if trial.score.is_valid() { BlockVerdict::Valid } else { BlockVerdict::Broken };
    }
    // No choice of lines leaves out what stands on the list's own.
    let is_settled = |offset: &usize| {
        judge.options.lines.is_some()
            && judge.scan.text().span(judge.scan.lines(&judged.block)).contains(offset)
    };
    if let Some((reason, offset)) = refusal.filter(|(_, offset)| {
        !is_settled(offset) && (is_valid || judged.verdict != BlockVerdict::Valid)
    }) {
        judged.refuse(reason, Some(offset));
    }
    judged.kept =
        (is_changed || judged.score().steps as usize >= SAMPLE).then(|| Box::new(candidate));
}

/// The only block of a file is a tour if it has the shape of one, or if `--read` says so.
fn take_lone_block(judge: Judge<'_>, all: &mut [Judged]) {
    let is_asked = |judged: &Judged| {
        judged.verdict.is_tour() && judged.trial.is_some_and(|trial| trial.is_asked)
    };
    let lone =
        |is_wanted: &dyn Fn(&Judged) -> bool| all.iter().positions(is_wanted).exactly_one().ok();
    let is_all_text = all.iter().all(|judged| judged.verdict == BlockVerdict::Text);
    let is_small_tour = |judged: &Judged| {
        let block = &judged.block;
        !block.is_sentence()
            || (block.cell_count() == 2
                && block.kind() != Kind::Numbers
                && block.style.wording == Wording::NONE)
    };
    let index = lone(&|judged| judged.verdict.counts()).or_else(|| {
        lone(&|judged| judged.verdict == BlockVerdict::Data)
            .filter(|_| !all.iter().any(|it| it.verdict.counts()))
    });
    let Some(index) = index.or_else(|| lone(&is_small_tour).filter(|_| is_all_text)) else {
        return;
    };
    let is_only = all.len() == 1;
    let judged = &mut all[index];
    if judge.options.reading.is_some() && !is_asked(judged) {
        return judge.forced(&judged.block).into_iter().for_each(|forced| *judged = forced);
    }
    let Some(Trial { score, is_as_written: true, .. }) = judged.trial else { return };
    let has_shape = match judged.verdict {
        // Offsets repeat themselves, as one square does when a solver stores a list by reference.
        BlockVerdict::Refused(Reason::NoJumps) => {
            !judged.is_list() || 2 * score.distinct > score.steps || score.distinct == 1
        }
        BlockVerdict::Data => score.steps == 1,
        BlockVerdict::Text
            if score.steps == 1 && judged.trial.is_some_and(|trial| trial.size.area() == 1) =>
        {
            is_only
                && !judged.block.style.has_words()
                && judged.block.style.heading == Wording::NONE
        }
        BlockVerdict::Text => {
            score.steps > 0
                && (judged.block.kind() != Kind::Numbers
                    || (!judged.block.style.has_words() && (!judged.is_list() || score.jumps())))
        }
        _ => false,
    };
    if has_shape {
        judged.verdict = BlockVerdict::Shaped;
    } else if judged.verdict == BlockVerdict::Data && score.steps > 1 {
        judged.refuse(Reason::Table, None);
    }
}

/// Whether the file holds several lists, all legal and about as short as their ends allow.
fn are_paths(judge: Judge<'_>, all: &[Judged]) -> bool {
    let is_path = |judged: &Judged| {
        let ends = |route: Route| {
            let frame = route.placement(judge.options).frame;
            Some([frame.square(route.points[0])?, frame.square(*route.points.last()?)?])
        };
        let moves = judged.score().legal as usize;
        judged.verdict == BlockVerdict::Broken
            && judged.score().is_flawless()
            && route(judge, judged)
                .and_then(ends)
                .is_some_and(|ends| is_nearly_direct(judge.options.piece, ends, moves))
    };
    let lists = || all.iter().filter(|judged| judged.verdict.counts());
    judge.options.strict
        && judge.options.reading.is_none()
        && lists().nth(1).is_some()
        && lists().all(is_path)
}

/// What is written as a tour of the file is, must not be passed over.
fn compare_with_tours(judge: Judge<'_>, all: &mut [Judged]) {
    let tours = || {
        all.iter()
            .filter(|judged| judged.verdict.is_tour())
            .filter_map(|judged| Some((judged, judged.trial?)))
    };
    let styles: FxHashSet<BlockStyle> = tours().map(|(judged, _)| judged.block.style).collect();
    let sizes: FxHashSet<Size> = tours().map(|(_, trial)| trial.size).collect();
    let mut models = FxHashMap::default();
    for (block, model) in tours().filter_map(|(tour, _)| Some((&tour.block, Model::of(tour)?))) {
        let style = block.style.without_heading();
        models.extend([(style, model), (BlockStyle { lead: block.later_lead, ..style }, model)]);
    }
    let indexed =
        tours().find(|(_, trial)| trial.reading == Reading::Indices).map(|(_, trial)| trial.size);
    for index in (0..all.len()).filter(|_| !models.is_empty()) {
        let (block, trial) = (&all[index].block, all[index].trial);
        let style = block.style;
        // A short list's label is that of a long one, though it has words after its steps.
        let has_label = style.lead != Wording::NONE && style.kind != Kind::Numbers;
        let labelled = BlockStyle { wording: Wording::NONE, ..style.without_heading() };
        let neighbours =
            [index.wrapping_sub(1), index + 1].into_iter().filter_map(|at| all.get(at));
        let is_same_table = |tour: &&Judged| {
            tour.verdict.is_tour()
                && tour.block.width() == block.width()
                && (tour.block.adjoins(block) || block.adjoins(&tour.block))
        };
        let model = neighbours.filter(is_same_table).find_map(Model::of).or_else(|| {
            let own = models.get(&style.without_heading());
            own.or_else(|| models.get(&labelled).filter(|_| has_label)).copied()
        });
        let judged = &mut all[index];
        let is_sibling = styles.contains(&style)
            && model.zip(trial).is_some_and(|(model, trial)| model.trial.reading == trial.reading);
        match judged.verdict {
            BlockVerdict::Refused(Reason::NoJumps) => {
                let has_shape = trial.is_some_and(|trial| {
                    let is_as_long = model.is_some_and(|model| {
                        model.trial.reading == trial.reading
                            && model.trial.score.steps.abs_diff(trial.score.steps) <= 1
                    });
                    if trial.is_list() {
                        is_as_long
                    } else {
                        sizes.contains(&trial.size) && trial.score.fits
                    }
                });
                let is_full_size =
                    trial.is_some_and(|trial| trial.is_list() || trial.score.is_full);
                if (is_sibling && (has_shape || is_full_size))
                    || (has_shape && !judge.is_in_order(judged))
                {
                    judged.verdict = BlockVerdict::Shaped;
                }
            }
            BlockVerdict::Data
                if (styles.contains(&style)
                    && style.heading != Wording::NONE
                    && judged.score().steps > 0)
                    || model.is_some_and(|model| model.trial.is_list()) =>
            {
                judged.refuse(Reason::NoJumps, None);
            }
            BlockVerdict::Text
                if is_fragment(judge, judged, model)
                    || indexed.is_some_and(|size| jumps_as_indices(judge, judged, size)) =>
            {
                judged.refuse(Reason::Fragment, None);
            }
            _ => {}
        }
    }
}

/// One of the tours that are written in some style.
#[derive(Clone, Copy)]
struct Model {
    trial: Trial,
    width: Option<usize>,
    last_cell: usize,
}

impl Model {
    fn of(tour: &Judged) -> Option<Self> {
        let (width, last_cell) = (tour.block.width(), tour.block.last_cell());
        Some(Self { trial: tour.trial?, width, last_cell })
    }
}

/// Whether a few values may be an attempt that stopped short, or a piece of a tour.
fn is_fragment(judge: Judge<'_>, judged: &Judged, model: Option<Model>) -> bool {
    let (block, longest_row) =
        (&judged.block, judged.block.rows().iter().map(|row| row.len()).max().unwrap_or(0));
    if block.kind() != Kind::Numbers {
        let is_move = block.cell_count() == 2
            && judged.score().legal == 1
            && block.style.wording == Wording::NONE;
        let is_bare_list = is_move || (block.cell_count() > 1 && !block.style.has_words());
        return !block.is_second_spelling
            && (model.is_some() || block.style.is_array || is_bare_list);
    }
    let Some(Model { trial, width, last_cell }) = model else { return false };
    let numbers = block
        .cells()
        .map(|cell| judge.scan.cells[cell])
        .filter(|cell| cell.is_number())
        .map(Cell::raw)
        .collect_vec();
    let [across, down, area] =
        [trial.size.width().into(), trial.size.height().into(), trial.size.area() as i32];
    let states_size = numbers.len() <= 2
        && numbers.iter().all(|number| [across, down, area, area - 1].contains(number));
    let is_labels = block.rows().len() == 1
        && labels(judge.scan.row(block.rows()[0]), true).is_some_and(|labels| labels.start <= 1);
    let is_offsets = numbers.iter().filter(|&&number| number < -1).count() > 1;
    if states_size || is_labels || is_offsets {
        false
    } else if trial.is_list() {
        // Above a list with a step on each line, a line of another length is an echo of the input.
        let is_echo = width.is_some_and(|width| width <= FEW && width != longest_row)
            && block.last_cell() < last_cell;
        !is_echo
    } else {
        block.shape == RowShape::Array
            || (longest_row >= FEW
                && (block.rows().len() > 1 || longest_row > FEW + 1 || width == Some(longest_row)))
    }
}

/// Whether a few numbers with no words among them are a walk on this board.
fn jumps_as_indices(judge: Judge<'_>, judged: &Judged, size: Size) -> bool {
    let (block, scan) = (&judged.block, judge.scan);
    let numbers = match block.kind() {
        Kind::Numbers => block.cells().filter_map(|cell| scan.cells[cell].number()).collect_vec(),
        Kind::Pairs if block.cell_count() == 1 => {
            scan.point(block.first_cell()).0.map(i32::from).into()
        }
        _ => return false,
    };
    let is_a_walk = |first: u8| {
        let points = numbers
            .iter()
            .map(|&number| Notation::Indices { width: size.width(), first }.point(number));
        points.tuple_windows().all(|(from, to)| to.is_jump_from(from, judge.options.piece))
    };
    numbers.len() > 1
        && block.style.wording == Wording::NONE
        && numbers.iter().all(|&number| number as usize <= size.area())
        && (is_a_walk(0) || is_a_walk(1))
}

/// Beside other tours, an unfinished one may be an excerpt or a picture of progress, and a long
/// list may be the trace of a search.
fn refuse_parts(judge: Judge<'_>, all: &mut [Judged]) {
    let valid: FxHashSet<BlockStyle> = all
        .iter()
        .filter(|it| it.verdict == BlockVerdict::Valid)
        .map(|it| it.block.style)
        .collect();
    let tours = all.iter().positions(|judged| judged.verdict.is_tour()).collect_vec();
    for (at, &index) in tours.iter().enumerate() {
        let (judged, score) = (&all[index], all[index].score());
        if judged.verdict != BlockVerdict::Broken {
            continue;
        }
        let is_unlike_valid = !valid.is_empty() && !valid.contains(&judged.block.style);
        let is_partial = tours.len() > 1
            && score.is_flawless()
            && judge.options.strict
            && tour(judge, judged).is_some_and(|own| {
                let next = tours.get(at + 1).and_then(|&next| tour(judge, &all[next]));
                let goes_on = next.is_some_and(|next| {
                    next.step_count() > own.step_count()
                        && own.squares().zip(next.squares()).all(|(a, b)| a == b)
                });
                goes_on
                    || (is_unlike_valid
                        && !own.is_stuck()
                        && own.step_count() + 1 < own.board().free_count())
            });
        let is_short = judged.is_list()
            && !score.is_flawless()
            && 4 * score.steps as usize <= judged.trial.map_or(0, |trial| trial.size.area());
        let revisits =
            judged.is_list() && score.steps > score.distinct + 1 && score.legal + 1 < score.steps;
        let covers_board =
            judged.trial.is_some_and(|trial| score.distinct as usize == trial.size.area());
        if is_partial {
            all[index].refuse(Reason::Partial, None);
        } else if is_unlike_valid && is_short {
            all[index].refuse(Reason::Fragment, None);
        } else if revisits
            && (is_unlike_valid || (covers_board && !score.fits && judge.options.reading.is_none()))
        {
            all[index].refuse(Reason::Trace, None);
        }
    }
}

/// Refuses a tour that is cut off, abridged or ambiguous in itself, and finds why a block that is
/// refused has no jumps.
fn check_alone(judge: Judge<'_>, judged: &mut Judged) {
    let (scan, options) = (judge.scan, judge.options);
    let is_unexplained = judged.verdict == BlockVerdict::Refused(Reason::NoJumps);
    if !judged.verdict.is_tour() && !is_unexplained {
        return;
    }
    let at = |cell: usize| Some(scan.places.offset(cell));
    if judged.verdict != BlockVerdict::Valid && options.reading.is_none() {
        if let Some(dots) = ellipsis(judge, judged) {
            return judged.refuse(Reason::Abridged, Some(dots));
        }
        if let Some((reason, cell)) = unequal_rows(judge, judged).filter(|_| {
            is_unexplained || judged.is_list() && judged.verdict == BlockVerdict::Shaped
        }) {
            return judged.refuse(reason, at(cell));
        }
    }
    let Some(Trial { score, size, reading, .. }) = judged.trial.filter(|_| !is_unexplained) else {
        return;
    };
    if reading == Reading::Grid
        && !score.fits
        && score.has_few_repeats()
        && options.reading.is_none()
        && let Some(highest) = cut_off(judge, judged)
    {
        judged.refuse(Reason::CutOff { size, highest }, at(judged.block.last_cell()));
    } else if options.strict
        && score.steps == 1
        && (score.is_full || judged.is_list())
        && options.board.is_none_or(|board| score.is_full && board.area() > 1 && size.area() > 1)
    {
        judged.refuse(Reason::OneSquare, None);
    } else if options.strict
        && reading == Reading::Grid
        && !options.expects_holes()
        && options.board.is_none()
        && judged.verdict != BlockVerdict::Valid
    {
        let null = judged
            .block
            .cells()
            .find(|&cell| judged.block.kind() == Kind::Numbers && scan.cells[cell] == Cell::NULL);
        if let Some(null) = null {
            judged.refuse(Reason::Null, at(null));
        }
    }
}

/// The offset of `...` among a block's lines, unless it only follows a word.
fn ellipsis(judge: Judge<'_>, judged: &Judged) -> Option<usize> {
    let text = judge.scan.text();
    let span =
        judge.scan.offsets(&judged.block).start..text.span(judge.scan.lines(&judged.block)).end;
    let bytes = &text.bytes()[span.clone()];
    let dots = memchr::memmem::find_iter(bytes, "...").merge(memchr::memmem::find_iter(bytes, "…"));
    let is_apart =
        |&at: &usize| at > 0 && !bytes[at - 1].is_ascii_alphabetic() && bytes[at - 1] != b'.';
    dots.into_iter().find(is_apart).map(|at| span.start + at)
}

fn unequal_rows(judge: Judge<'_>, judged: &Judged) -> Option<(Reason, usize)> {
    let (scan, block) = (judge.scan, &judged.block);
    let mut table = Table::new(scan, block)
        .filter(|_| block.kind() == Kind::Numbers && block.rows().len() > 1)?;
    table.trim_for_tour();
    let (reason, cell) = table.size().err()?;
    let line_length = |row: &Range<usize>| {
        let line = scan.text().line(scan.places.offset(row.start));
        scan.text().bytes()[scan.text().line_start(line)..scan.text().line_start(line + 1)]
            .trim_ascii_end()
            .len()
    };
    let area = table.rows.iter().map(Range::len).max()? * table.rows.len();
    let has_run_together =
        table.values().any(|cell| cell == Cell::LARGE || cell.raw().max(0) as usize > 4 * area);
    let is_touching = matches!(reason, Reason::Ragged { .. })
        && table.rows.iter().map(line_length).all_equal()
        && has_run_together;
    Some(if is_touching { (Reason::Touching, cell) } else { (reason, cell) })
}

/// The highest number of a grid that seems cut off, unless a solver's bug explains its numbers.
fn cut_off(judge: Judge<'_>, judged: &Judged) -> Option<u32> {
    let Body::Grid(grid) = judge.candidate(judged)?.body else { return None };
    let has_no_cause = || tour(judge, judged).is_none_or(|tour| tour.diagnosis().is_none());
    (grid.is_cut_off() && has_no_cause()).then_some(grid.highest() as u32)
}
