//! Compares each block with the other tours of its file, so that no attempt is passed over and no
//! excerpt fails.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::verdict::{BlockVerdict, Judge, Judged, Trial};
use crate::board::Size;
use crate::formats::read::cell::Cell;
use crate::formats::read::error::Reason;
use crate::formats::read::layout::Notation;
use crate::formats::read::options::Reading;
use crate::formats::read::scan::{BlockStyle, FEW, Kind, RowShape, Wording};
use crate::formats::read::table::labels;

/// What is written as a tour of the file is, must not be passed over.
pub fn compare_with_tours(judge: Judge<'_>, all: &mut [Judged]) {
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
pub fn refuse_parts(judge: Judge<'_>, all: &mut [Judged]) {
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
            && judge.tour(judged).is_some_and(|own| {
                let next = tours.get(at + 1).and_then(|&next| judge.tour(&all[next]));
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
