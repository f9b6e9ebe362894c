//! What the text beside a list does to its verdict.

use std::ops::Range;

use super::verdict::{BlockVerdict, Judge, Judged};
use crate::formats::read::error::Reason;
use crate::formats::read::layout::{Body, Candidate, SAMPLE};
use crate::formats::read::mentions::{End, Mention, add_stated, mentions};

pub fn read(judge: Judge<'_>, all: &mut [Judged]) {
    for index in 0..all.len() {
        if all[index].verdict.is_tour() && all[index].is_list() {
            let room = room(judge, all, index);
            read_statements(judge, &mut all[index], &room);
        }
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
