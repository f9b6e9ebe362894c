//! Bugs in a solver's table of moves or its bounds test. Each is simulated, and fits only if it
//! predicts every answer, right or wrong.

use itertools::{Itertools, iproduct};
use rustc_hash::{FxHashMap, FxHashSet};

use super::evidence::{Evidence, diagnosis};
use crate::board::Size;
use crate::paths::BigUint;
use crate::solver::judge::answer::Answer;
use crate::solver::judge::case::{Expect, RowColumn, Rules, TestCase};
use crate::solver::judge::verdict::CaseVerdict;
use crate::tour::{Cause, Diagnosis};

/// A larger board is not simulated.
const MAX_SQUARES: usize = 100 * 100;
/// The steps of one search for a tour. They are enough for any start on 5x5.
const MAX_SEARCH_STEPS: usize = 2_000_000;

pub fn fitting(evidence: &Evidence<'_>) -> Vec<Diagnosis> {
    if !evidence.is_ample() {
        return Vec::new();
    }
    // Most guesses fail on an answer that shows its moves, which needs no search for a tour.
    let verdicts = evidence
        .all
        .iter()
        .sorted_by_key(|verdict| (matches!(verdict.answer, Answer::Nothing), verdict.passes()));
    let fits = |guess: &Movement| {
        verdicts.clone().all(|verdict| {
            !evidence.progress.is_cancelled() && guess.predicts(verdict, evidence.rules)
        })
    };
    let fitting = guesses(evidence.rules).into_iter().filter(|(guess, _)| fits(guess));
    let fitting = fitting.map(|(_, diagnosis)| diagnosis).collect_vec();
    // A move that the solver never gets to make cannot be told from none, so the simpler bug wins.
    let is_missing = |it: &Diagnosis| it.causes == [Cause::MissingMove];
    let has_missing = fitting.iter().any(is_missing);
    let mut fitting = fitting
        .into_iter()
        .filter(|it| !has_missing || it.causes != [Cause::WrongMove])
        .collect_vec();
    if fitting.iter().map(|it| &it.sentence).unique().count() > 1 {
        fitting[0].sentence = "Its table of moves or its bounds test is faulty: check both.".into();
    }
    fitting
}

/// How a solver moves: by which jumps, and within which edges.
#[derive(Clone)]
struct Movement {
    moves: Vec<RowColumn>,
    /// How far beyond the board it goes, above and to the left. Negative if it stops short.
    before: RowColumn,
    /// The same, below and to the right.
    after: RowColumn,
}

fn guesses(rules: &Rules) -> Vec<(Movement, Diagnosis)> {
    let (moves, leap) =
        (RowColumn::moves(rules.piece).collect_vec(), i32::from(rules.piece.long_leap()));
    let sound = Movement {
        moves: moves.clone(),
        before: RowColumn::default(),
        after: RowColumn::default(),
    };
    let in_code = |jump: RowColumn| format!("({:+},{:+})", jump.row, jump.column);
    let mut guesses = Vec::new();
    for (index, &lost) in moves.iter().enumerate() {
        let mut guess = sound.clone();
        guess.moves.remove(index);
        let sentence = format!(
            "It never moves {} in rows and columns: check the table of moves.",
            in_code(lost)
        );
        guesses.push((guess, diagnosis(&[Cause::MissingMove], sentence)));
        let typos = (-leap - 1..=leap + 1)
            .flat_map(|typo| [RowColumn { row: typo, ..lost }, RowColumn { column: typo, ..lost }]);
        for wrong in typos.filter(|wrong| !moves.contains(wrong)) {
            let mut guess = sound.clone();
            guess.moves[index] = wrong;
            let sentence = format!(
                "It moves {} in rows and columns, and never {}: check the table of moves.",
                in_code(wrong),
                in_code(lost)
            );
            guesses.push((guess, diagnosis(&[Cause::WrongMove], sentence)));
        }
    }
    let lines = [(1, 1, "row or column"), (1, 0, "row"), (0, 1, "column")];
    for ((row, column, line), is_first) in iproduct!(lines, [true, false]) {
        let (mut guess, margin) = (sound.clone(), RowColumn::new(-row, -column));
        *(if is_first { &mut guess.before } else { &mut guess.after }) = margin;
        let sentence = format!(
            "It never enters the {} {line}: check the bounds test.",
            if is_first { "first" } else { "last" }
        );
        guesses.push((guess, diagnosis(&[Cause::Bounds], sentence)));
    }
    if rules.expect != Expect::Tour {
        // No shortest path of the endless board strays farther than this.
        let far = 3 * leap * leap;
        for (before, after) in [(far, far), (far, 0), (0, far), (0, 1)] {
            let [before, after] = [before, after].map(|margin| RowColumn::new(margin, margin));
            let sentence = "It takes short cuts through squares that are off the board: check the bounds test.";
            guesses.push((
                Movement { before, after, ..sound.clone() },
                diagnosis(&[Cause::LeavesTheBoard], sentence),
            ));
        }
    }
    guesses
}

impl Movement {
    fn jumps(&self, from: RowColumn, size: Size) -> impl Iterator<Item = RowColumn> {
        let (first, last) = (
            self.before.jump_to(RowColumn::default()),
            RowColumn::bottom_right(size).plus(self.after),
        );
        self.moves.iter().map(move |&jump| from.plus(jump)).filter(move |to| {
            (first.row..=last.row).contains(&to.row)
                && (first.column..=last.column).contains(&to.column)
        })
    }

    fn predicts(&self, verdict: &CaseVerdict, rules: &Rules) -> bool {
        let (case, walks) = (verdict.case, verdict.answer.walks());
        if case.size.area() > MAX_SQUARES || matches!(verdict.answer, Answer::Absent) {
            return verdict.passes();
        }
        let can_make = |walk: &Vec<RowColumn>| {
            walk.first() == Some(&case.start())
                && walk
                    .iter()
                    .tuple_windows()
                    .all(|(&from, to)| self.jumps(from, case.size).contains(to))
        };
        let Some(target) = case.target() else {
            return match walks.as_deref() {
                Some([walk]) if walk.len() > 1 => {
                    let visited: FxHashSet<_> = walk.iter().collect();
                    let is_stuck =
                        self.jumps(walk[walk.len() - 1], case.size).all(|to| visited.contains(&to));
                    can_make(walk) && visited.len() == walk.len() && is_stuck
                }
                Some(_) => verdict.passes() || self.has_tour(case, rules.closed) == Some(false),
                None => false,
            };
        };
        let Some((moves, count)) = self.shortest(case, target) else {
            return verdict.answer.says_none(case, rules);
        };
        match (&verdict.answer, rules.expect) {
            (Answer::Number(number), Expect::Distance) => *number == moves.to_string(),
            (Answer::Number(number), _) => *number == count.to_string(),
            (Answer::Paths(walks), expect) => {
                walks
                    .iter()
                    .all(|walk| can_make(walk) && walk.len() == moves + 1 && walk[moves] == target)
                    && (expect == Expect::Path || count == walks.len().into())
            }
            _ => false,
        }
    }

    /// The length and the number of its shortest paths, by breadth-first search.
    fn shortest(&self, case: TestCase, target: RowColumn) -> Option<(usize, BigUint)> {
        let mut frontier = FxHashMap::from_iter([(case.start(), BigUint::from(1_u8))]);
        let (mut seen, mut moves) = (FxHashSet::default(), 0);
        while !frontier.is_empty() {
            if let Some(count) = frontier.remove(&target) {
                return Some((moves, count));
            }
            seen.extend(frontier.keys().copied());
            for (from, count) in std::mem::take(&mut frontier) {
                for to in self.jumps(from, case.size).filter(|to| !seen.contains(to)) {
                    *frontier.entry(to).or_default() += &count;
                }
            }
            moves += 1;
        }
        None
    }

    /// Whether plain backtracking finds a tour. None if that takes too long.
    fn has_tour(&self, case: TestCase, closed: bool) -> Option<bool> {
        let size = Some(case.size).filter(|size| size.area() <= 64)?;
        let bit = |at: RowColumn| at.on(size).map_or(0, |square| 1_u64 << size.index(square));
        let exits = size
            .squares()
            .map(|square| self.jumps(RowColumn::of(square, size), size).map(bit).sum());
        let (exits, start): (Vec<u64>, u64) = (exits.collect(), bit(case.start()));
        let mut stack = vec![(size.index(case.from), start)];
        for _ in 0..MAX_SEARCH_STEPS {
            let Some((at, visited)) = stack.pop() else { return Some(false) };
            if visited.count_ones() as usize == size.area() && (!closed || exits[at] & start != 0) {
                return Some(true);
            }
            let open = exits[at] & !visited;
            stack.extend(
                (0..size.area()).filter(|to| open >> to & 1 == 1).map(|to| (to, visited | 1 << to)),
            );
        }
        None
    }
}
