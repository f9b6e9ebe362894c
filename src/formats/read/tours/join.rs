//! Joins blocks that hold one tour between them.

use itertools::Itertools;

use super::split::split_joined;
use super::verdict::{BlockVerdict, Judge, Judged, SMALLEST_TOUR};
use crate::formats::read::error::Reason;
use crate::formats::read::options::Reading;
use crate::formats::read::scan::{FEW, Kind, Row, RowShape};

/// Joins neighbours that are no tours apart, if they are one together: a list that a remark
/// interrupts, bands of columns, or two arrays.
pub fn join(judge: Judge<'_>, all: Vec<Judged>) -> Vec<Judged> {
    let all = join_sentences(judge, all);
    let is_fragment = |judged: &Judged| {
        let block = &judged.block;
        judged.verdict != BlockVerdict::Text
            || (block.shape != RowShape::Record && block.kind() == Kind::Numbers)
    };
    let mut joined = Vec::with_capacity(all.len());
    let mut run: Vec<Judged> = Vec::new();
    for judged in all {
        let continues_run = |first: &Judged| {
            judged.verdict != BlockVerdict::Valid
                && (!is_fragment(&judged) || first.block.kind() == judged.block.kind())
        };
        if !run.first().is_some_and(continues_run) {
            joined.extend(join_run(judge, std::mem::take(&mut run), is_fragment));
        }
        let is_loose =
            !run.is_empty() || (judged.verdict != BlockVerdict::Valid && is_fragment(&judged));
        if is_loose { run.push(judged) } else { joined.push(judged) }
    }
    joined.extend(join_run(judge, run, is_fragment));
    joined
}

/// Many sentences in different words, each with a square that the next jumps from, may be a tour.
fn join_sentences(judge: Judge<'_>, all: Vec<Judged>) -> Vec<Judged> {
    let key = |judged: &Judged| {
        (judged.block.shape == RowShape::Record
            && judged.block.rows().len() < SMALLEST_TOUR / 2
            && judged.block.style.has_words())
        .then(|| judged.block.kind())
    };
    let mut joined = Vec::with_capacity(all.len());
    for (kind, run) in &all.into_iter().chunk_by(key) {
        let run = run.collect_vec();
        let rows = || run.iter().flat_map(|judged| judged.block.rows()).copied().collect();
        let whole = (kind.is_some() && run.len() > FEW)
            .then(|| judge.judge(run[0].block.with_rows(rows())));
        match whole.filter(|whole| {
            whole.score().jumps()
                && whole.score().steps as usize >= SMALLEST_TOUR / 2
                && whole.is_list()
        }) {
            Some(whole) => {
                joined.push(Judged {
                    verdict: BlockVerdict::Refused(Reason::VariedWording),
                    ..whole
                });
            }
            None => joined.extend(run),
        }
    }
    joined
}

fn join_run(
    judge: Judge<'_>,
    mut run: Vec<Judged>,
    is_fragment: impl Fn(&Judged) -> bool,
) -> Vec<Judged> {
    // A short line belongs to a list that it adjoins, or that goes on after it in the same words.
    let last_fragment = run.iter().rposition(&is_fragment).unwrap_or(0);
    let is_inside = |at: usize| {
        at < last_fragment
            && run[at].block.kind() == run[0].block.kind()
            && run[at].block.style.lead == run[0].block.later_lead
    };
    let taken = (0..run.len())
        .map(|at| {
            is_fragment(&run[at]) || is_inside(at) || run[at - 1].block.adjoins(&run[at].block)
        })
        .collect_vec();
    let fragments =
        || run.iter().zip(&taken).filter(|(_, is_taken)| **is_taken).map(|(fragment, _)| fragment);
    if fragments().count() < 2 {
        return run;
    }
    let rows = fragments().flat_map(|fragment| {
        let rows = fragment.block.rows().iter().enumerate();
        rows.map(|(index, &row)| Row { gap: if index == 0 { u8::MAX } else { row.gap }, ..row })
    });
    let whole = judge.judge(run[0].block.with_rows(rows.collect()));
    let is_spread = |reading| matches!(reading, Some(Reading::Bands | Reading::TwoArrays));
    let is_rare = whole.trial.is_some_and(|trial| is_spread(trial.rare()))
        && matches!(
            whole.verdict,
            BlockVerdict::Broken | BlockVerdict::Refused(Reason::RareLayout(_))
        );
    let parts = if is_rare { vec![whole] } else { split_joined(judge, whole) };
    if !is_rare && !parts.iter().any(Judged::is_proof) {
        return run;
    }
    let end = parts[parts.len() - 1].block.last_cell();
    run.retain(|judged| !is_fragment(judged) && judged.block.first_cell() > end);
    parts.into_iter().chain(run).collect()
}
