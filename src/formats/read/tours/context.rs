//! The rules that look at a block's neighbours, or at the whole file. Where they find that a
//! verdict could be wrong, they refuse the block.

use itertools::Itertools;

use super::verdict::{BlockVerdict, Judge, Judged, Trial};
use super::{defects, remarks, siblings};
use crate::formats::read::error::Reason;
use crate::formats::read::layout::Route;
use crate::formats::read::scan::{Kind, Wording};
use crate::paths::is_nearly_direct;

pub fn apply(judge: Judge<'_>, all: &mut [Judged]) {
    remarks::read(judge, all);
    take_lone_block(judge, all);
    if are_paths(judge, all) {
        return all
            .iter_mut()
            .filter(|it| it.verdict.counts())
            .for_each(|it| it.refuse(Reason::Paths, None));
    }
    siblings::compare_with_tours(judge, all);
    siblings::refuse_parts(judge, all);
    for judged in all {
        defects::check(judge, judged);
    }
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
            && judge
                .route(judged)
                .and_then(ends)
                .is_some_and(|ends| is_nearly_direct(judge.options.piece, ends, moves))
    };
    let lists = || all.iter().filter(|judged| judged.verdict.counts());
    judge.options.strict
        && judge.options.reading.is_none()
        && lists().nth(1).is_some()
        && lists().all(is_path)
}
