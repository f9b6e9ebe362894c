//! Bugs that leave one symptom in every wrong answer.

use itertools::Itertools;

use super::evidence::{Evidence, diagnosis};
use crate::board::Square;
use crate::solver::judge::answer::Answer;
use crate::solver::judge::case::{Expect, RowColumn};
use crate::solver::judge::expected::Expected;
use crate::solver::judge::verdict::CaseVerdict;
use crate::tour::{Cause, Diagnosis, EMPTY, Fault, Form, Step, Tour};

type Symptom = (Cause, fn(&Evidence<'_>) -> bool, &'static str);

/// The first that fits is the cause.
const SYMPTOMS: [Symptom; 8] = [
    (
        Cause::CountsSquares,
        counts_squares,
        "Every distance is one too many: count the moves, not the squares.",
    ),
    (
        Cause::NotShortest,
        not_shortest,
        "Its paths are legal, but not the shortest: search breadth first, with a queue.",
    ),
    (
        Cause::StartReused,
        start_reused,
        "The start square is reused: mark it as visited before the first jump.",
    ),
    (
        Cause::OneShort,
        one_short,
        "Every tour stops one square short: check the test for a full board.",
    ),
    (Cause::DeadEnd, dead_end, "It stops at the first dead end: the search must backtrack."),
    (
        Cause::Wraps,
        wraps,
        "Its bad jumps all wrap round the edge of the board: check the bounds test.",
    ),
    (Cause::LeavesTheBoard, leaves_the_board, "It steps off the board: check the bounds test."),
    (
        Cause::NoReset,
        no_reset,
        "The search goes on from earlier squares without clearing the later ones: free a square when backtracking.",
    ),
];

pub fn fitting(evidence: &Evidence<'_>) -> Vec<Diagnosis> {
    let symptom = SYMPTOMS.iter().find(|(_, fits, _)| fits(evidence));
    let symptom = symptom.map(|&(cause, _, sentence)| diagnosis(&[cause], sentence));
    symptom.or_else(|| shared_diagnosis(evidence)).into_iter().collect()
}

/// Whether every failure is a tour of the right board of which this holds.
fn every_tour(evidence: &Evidence<'_>, holds: impl Fn(&Tour, &CaseVerdict) -> bool) -> bool {
    evidence.failures.iter().all(|failure| {
        failure.tour().is_some_and(|tour| tour.size() == failure.case.size && holds(tour, failure))
    })
}

/// Whether `check` names this cause for some failure.
fn is_diagnosed(evidence: &Evidence<'_>, cause: Cause) -> bool {
    let mut diagnoses = evidence.failures.iter().filter_map(|failure| failure.tour()?.diagnosis());
    diagnoses.any(|diagnosis| diagnosis.causes.contains(&cause))
}

fn counts_squares(evidence: &Evidence<'_>) -> bool {
    let fits = |verdict: &CaseVerdict| match (&verdict.answer, &verdict.expected) {
        (Answer::Number(number), Expected::Paths { moves, .. }) => {
            *number == (moves + 1).to_string() || (*moves == 0 && verdict.passes())
        }
        // The length of an empty path.
        (Answer::Number(number), _) if number == "0" => true,
        _ => verdict.passes(),
    };
    let has_a_path =
        |failure: &&CaseVerdict| !failure.expected.is_impossible() && !failure.case.is_one_square();
    evidence.rules.expect == Expect::Distance
        && evidence.failures.iter().any(has_a_path)
        && evidence.all.iter().all(fits)
}

/// The paths of a failure, if all go by the piece's moves between the right ends.
fn connecting_paths<'a>(
    failure: &'a CaseVerdict,
    evidence: &Evidence<'_>,
) -> Option<&'a [Vec<RowColumn>]> {
    let walks = failure.paths()?;
    let connects = |walk: &Vec<RowColumn>| {
        walk[0] == failure.case.start()
            && walk.last().copied() == failure.case.target()
            && walk
                .iter()
                .tuple_windows()
                .all(|(from, &to)| evidence.rules.piece.allows(from.offset_to(to)))
    };
    walks.iter().all(connects).then_some(walks)
}

fn is_on_board(walks: &[Vec<RowColumn>], failure: &CaseVerdict) -> bool {
    walks.iter().flatten().all(|at| at.on(failure.case.size).is_some())
}

fn not_shortest(evidence: &Evidence<'_>) -> bool {
    evidence.failures.iter().any(|failure| !failure.case.is_one_square())
        && evidence.failures.iter().all(|failure| {
            connecting_paths(failure, evidence).is_some_and(|walks| is_on_board(walks, failure))
                && failure.wrong_path(evidence.rules).is_some()
        })
}

fn leaves_the_board(evidence: &Evidence<'_>) -> bool {
    let is_outside = |fault: &Fault| matches!(fault, Fault::OffBoard { .. });
    let paths_leave = |failure: &&CaseVerdict| {
        connecting_paths(failure, evidence).is_some_and(|walks| !is_on_board(walks, failure))
    };
    evidence.failures.iter().all(paths_leave)
        || every_tour(evidence, |tour, _| {
            tour.faults().iter().any(is_outside)
                && tour
                    .faults()
                    .iter()
                    .all(|fault| is_outside(fault) || matches!(fault, Fault::Unvisited { .. }))
        })
}

fn start_reused(evidence: &Evidence<'_>) -> bool {
    let returns = |failure: &&CaseVerdict| match failure.tour() {
        Some(tour) => returns_to_unmarked_start(tour, failure.case.from)
            .filter(|_| tour.size() == failure.case.size),
        None => is_empty_on_one_square(failure).then_some(false),
    };
    let returns: Option<Vec<bool>> = evidence.failures.iter().map(returns).collect();
    returns.is_some_and(|returns| returns.contains(&true))
}

/// None unless a start that was never marked explains the tour.
fn returns_to_unmarked_start(tour: &Tour, start: Square) -> Option<bool> {
    if tour.form() == Form::List {
        let faults = tour.faults().iter().filter(|fault| !matches!(fault, Fault::Unvisited { .. }));
        let fault = faults.exactly_one().ok()?;
        return matches!(*fault, Fault::Revisit { square, earlier: Step::FIRST, .. } if square == start).then_some(true);
    }
    // In a grid the first number is missing, and a 0 is an unvisited square.
    let numbered = tour.numbers().iter().copied().zip(tour.size().squares());
    let steps = numbered.filter(|(number, _)| ![0, EMPTY].contains(number)).sorted().collect_vec();
    let follows =
        |(a, b): (&(u32, Square), &(u32, Square))| a.0 + 1 == b.0 && tour.board().is_jump(a.1, b.1);
    let &(number, second) = steps.first()?;
    let fits = !tour.is_valid()
        && number <= 2
        && tour.board().is_jump(start, second)
        && steps.iter().tuple_windows().all(follows);
    fits.then(|| steps.iter().any(|&(_, square)| square == start))
}

/// Any bug at the first or the last step leaves nothing to read on 1x1.
fn is_empty_on_one_square(failure: &CaseVerdict) -> bool {
    failure.case.size.area() == 1 && matches!(failure.answer, Answer::Nothing)
}

fn one_short(evidence: &Evidence<'_>) -> bool {
    let is_one_short = |failure: &&CaseVerdict| match failure.tour() {
        Some(tour) => {
            tour.is_unfinished()
                && tour.faults().len() == 1
                && tour.start() == Some(failure.case.from)
        }
        None => is_empty_on_one_square(failure),
    };
    let mut tours = evidence.all.iter().filter_map(CaseVerdict::tour);
    evidence.failures.iter().all(is_one_short)
        && is_diagnosed(evidence, Cause::OneShort)
        && !tours.any(|tour| tour.is_valid() && tour.step_count() > 1)
}

fn dead_end(evidence: &Evidence<'_>) -> bool {
    every_tour(evidence, |tour, failure| tour.is_stuck() && tour.start() == Some(failure.case.from))
        && is_diagnosed(evidence, Cause::DeadEnd)
}

/// On a small board many jumps wrap by chance, so it takes many, or the word of `check`.
fn wraps(evidence: &Evidence<'_>) -> bool {
    let (piece, mut count) = (evidence.rules.piece, 0);
    let mut fits = |failure: &CaseVerdict| {
        let (width, height) =
            (i32::from(failure.case.size.width()), i32::from(failure.case.size.height()));
        let wraps = |jump: &RowColumn| {
            RowColumn::moves(piece).map(|legal| legal.jump_to(*jump)).any(|error| {
                (error.row % height == 0 && error.column % width == 0)
                    || error.row * width + error.column == 0
            })
        };
        let walks = failure.answer.walks().unwrap_or_default();
        let jumps = walks
            .iter()
            .flat_map(|walk| walk.iter().tuple_windows().map(|(from, &to)| from.jump_to(to)));
        let bad = jumps.filter(|jump| !RowColumn::moves(piece).contains(jump)).collect_vec();
        count += if width.min(height) >= 5 { bad.len() } else { 0 };
        !bad.is_empty() && bad.iter().all(wraps)
    };
    evidence.failures.iter().all(|failure| fits(failure))
        && (count >= 12 || is_diagnosed(evidence, Cause::Wraps))
}

fn no_reset(evidence: &Evidence<'_>) -> bool {
    every_tour(evidence, |tour, _| tour.may_lack_a_reset())
        && is_diagnosed(evidence, Cause::NoReset)
}

/// The cause that `check` names for every failure.
fn shared_diagnosis(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let diagnosis = |failure: &CaseVerdict| failure.tour()?.diagnosis();
    let first = evidence.failures.iter().find_map(|failure| diagnosis(failure))?;
    // These have stricter tests above, which know the question.
    let is_ruled_out = |cause: &Cause| {
        *cause == Cause::StartOmitted || SYMPTOMS.iter().any(|symptom| symptom.0 == *cause)
    };
    let shares = |failure: &&CaseVerdict| {
        let is_miscounted = first.causes == [Cause::Counter] && is_empty_on_one_square(failure);
        is_miscounted || diagnosis(failure).is_some_and(|other| other.causes == first.causes)
    };
    (!first.causes.iter().any(is_ruled_out) && evidence.failures.iter().all(shares))
        .then_some(first)
}
