//! Some answers can be read in two ways. How the solver writes its other answers decides.

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashSet;

use super::answer::Answer;
use super::case::{Expect, RowColumn, Rules};
use super::number::whole_numbers;
use super::verdict::{CaseResult, CaseVerdict};
use crate::formats::mentioned_squares;
use crate::progress::Progress;
use crate::tour::{Form, Step, Tour};

/// Judges those answers again, now that all are in.
pub fn settle(verdicts: &mut [CaseVerdict], rules: &Rules) {
    if !rules.expect.is_number() {
        settle_leftover_zeros(verdicts, rules);
        let habits = PrintingHabits::of(verdicts, rules);
        if habits.as_ref().is_some_and(|habits| habits.echoes >= 2) {
            settle_echoes(verdicts, rules);
        }
        settle_single_squares(verdicts, habits.as_ref(), rules);
    }
}

/// A grid with its 1 on the start, and one 0 a jump from there, is a tour from the wrong square if
/// the solver counts from 0. If it counts from 1, it is a tour that stopped one short.
fn settle_leftover_zeros(verdicts: &mut [CaseVerdict], rules: &Rules) {
    let from_zero = |tour: &&Tour| tour.form() == Form::GridFromZero && tour.is_valid();
    let is_ambiguous = |verdict: &CaseVerdict, tour: &Tour| {
        tour.square_at(Step::FIRST.next()) == Some(verdict.case.from)
    };
    let counts_from_zero = verdicts.iter().any(|verdict| {
        verdict
            .tour()
            .filter(from_zero)
            .is_some_and(|tour| tour.step_count() > 1 && !is_ambiguous(verdict, tour))
    });
    for verdict in verdicts.iter_mut().filter(|_| !counts_from_zero) {
        if let Some(tour) =
            verdict.tour().filter(from_zero).filter(|tour| is_ambiguous(verdict, tour))
        {
            let short = Tour::from_squares(tour.board().clone(), tour.squares().skip(1));
            verdict.judge(Answer::Tour(Box::new(short)), rules);
        }
    }
}

/// A solver that repeats each question may seem to print a path of one jump between its ends.
fn settle_echoes(verdicts: &mut [CaseVerdict], rules: &Rules) {
    for verdict in verdicts.iter_mut().filter(|verdict| !verdict.case.is_one_square()) {
        let (case, options) = (verdict.case, rules.read_options(verdict.case));
        let ends: Vec<_> = [case.start()].into_iter().chain(case.target()).collect();
        if !verdict.paths().is_some_and(|walks| walks.iter().all(|walk| *walk == ends)) {
            continue;
        }
        let count = |line: &&str| mentioned_squares(line, &options).len();
        let mut lines = verdict.printed.lines().skip_while(|line| count(line) == 0);
        if lines.next().is_some_and(|line| count(&line) == 2 && words(line).next().is_some())
            && let Ok(answer) = Answer::read(&lines.join("\n"), case, rules, &Progress::default())
        {
            verdict.judge(answer, rules);
        }
    }
}

/// The reader takes one square among words for a message. Where one square is the right answer, it
/// counts if it has a line to itself, or if it is written as the solver's longer answers are.
fn settle_single_squares(
    verdicts: &mut [CaseVerdict],
    habits: Option<&PrintingHabits>,
    rules: &Rules,
) {
    let is_doubtful = |verdict: &&mut CaseVerdict| {
        let has_only_the_start =
            |walks: &[Vec<RowColumn>]| walks.iter().flatten().all(|&at| at == verdict.case.start());
        verdict.case.is_one_square()
            && verdict.result == CaseResult::Wrong
            && (matches!(verdict.answer, Answer::Nothing)
                || verdict.paths().is_some_and(has_only_the_start))
    };
    for verdict in
        verdicts.iter_mut().filter(|verdict| !verdict.passes() && is_drawn_alone(verdict, rules))
    {
        verdict.judge(Answer::Paths(vec![vec![verdict.case.start()]]), rules);
    }
    for verdict in verdicts.iter_mut().filter(is_doubtful) {
        let case = verdict.case;
        let mut wordless =
            verdict.printed.lines().rev().filter(|line| words(line).next().is_none());
        let alone = wordless.find_map(|line| {
            let answer = Answer::read(line, case, rules, &Progress::default()).ok();
            answer.filter(|answer| !answer.says_none(case, rules))
        });
        if let Some(answer) = alone.or_else(|| habits?.single_square(verdict, rules)) {
            verdict.judge(answer, rules);
        } else if habits.is_none()
            && verdict.paths().is_none()
            && !squares(verdict, rules).is_empty()
        {
            verdict.result = CaseResult::Unreadable;
            "one square among words, which may be the answer or a message"
                .clone_into(&mut verdict.reason);
        }
    }
}

/// Whether a path from a square to itself is drawn as a board of numbers, with a step only there.
fn is_drawn_alone(verdict: &CaseVerdict, rules: &Rules) -> bool {
    let case = verdict.case;
    if case.to != Some(case.from)
        || !matches!(verdict.result, CaseResult::Wrong | CaseResult::Unreadable)
    {
        return false;
    }
    let rows = verdict.printed.lines().filter(|line| words(line).next().is_none()).join("\n");
    let mut cells = whole_numbers(&rows, case, rules).collect_vec();
    cells.reverse();
    cells.len() == case.size.area()
        && ["0", "1"].contains(&&*cells.remove(case.size.index(case.from)))
        && cells.iter().all_equal_value().is_ok_and(|blank| blank == "0" || blank == "-1")
}

/// How a solver writes a tour or a path of several squares.
struct PrintingHabits {
    vocabulary: FxHashSet<String>,
    /// How many squares it mentions for each step: none in a grid, and two in a list of moves.
    per_step: isize,
    /// How many it mentions beyond those, in repeating the question.
    echoes: isize,
}

impl PrintingHabits {
    fn of(verdicts: &[CaseVerdict], rules: &Rules) -> Option<Self> {
        let (mut vocabulary, mut counts) = (FxHashSet::default(), Vec::new());
        for verdict in verdicts
            .iter()
            .filter(|verdict| !verdict.case.is_one_square() && !verdict.expected.is_impossible())
        {
            let steps = match &verdict.answer {
                Answer::Tour(tour) if !verdict.answer.says_none(verdict.case, rules) => {
                    tour.step_count()
                }
                Answer::Paths(walks) if walks[0].len() > 1 => walks.iter().map(Vec::len).sum(),
                _ => continue,
            };
            vocabulary.extend(words(&verdict.printed));
            counts
                .extend(verdict.is_printed_whole().then(|| (steps, squares(verdict, rules).len())));
        }
        // The line that goes through the most answers, and of those the nearest to the origin.
        let lines = iproduct!(0..=2, counts).map(|(per_step, (steps, squares))| {
            (per_step, squares as isize - per_step * steps as isize)
        });
        let lines = lines.filter(|&(per_step, echoes)| per_step + echoes >= 0).counts();
        let ((per_step, echoes), _) = lines
            .into_iter()
            .max_by_key(|&((per_step, echoes), count)| (count, -echoes.abs(), -per_step, echoes))?;
        Some(Self { vocabulary, per_step, echoes })
    }

    /// The tour or path of one square, if that is what the solver printed.
    fn single_square(&self, verdict: &CaseVerdict, rules: &Rules) -> Option<Answer> {
        let (case, squares) = (verdict.case, squares(verdict, rules));
        let first_numbers = [0, 1, case.size.index(case.from)].map(|number| number.to_string());
        let has_a_number =
            || whole_numbers(&verdict.printed, case, rules).any(|it| first_numbers.contains(&it));
        let has_a_step = squares.len() as isize == self.echoes + self.per_step
            && (self.per_step > 0 || has_a_number());
        let is_worded_alike = words(&verdict.printed).all(|word| self.vocabulary.contains(&word));
        (has_a_step && is_worded_alike).then(|| {
            if rules.expect == Expect::Tour {
                return Answer::Tour(Box::new(Tour::from_squares(
                    rules.board(case.size),
                    [case.from],
                )));
            }
            let other = squares.into_iter().find(|&at| at != case.start());
            Answer::Paths(vec![vec![other.unwrap_or(case.start())]])
        })
    }
}

fn squares(verdict: &CaseVerdict, rules: &Rules) -> Vec<RowColumn> {
    let offsets = mentioned_squares(&verdict.printed, &rules.read_options(verdict.case));
    offsets.into_iter().map(|offset| RowColumn::of_offset(offset, verdict.case.size)).collect()
}

/// The words of a text, without those that have digits, and in the singular.
fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|sign: char| !sign.is_alphanumeric());
    words
        .filter(|word| !word.is_empty() && word.chars().all(char::is_alphabetic))
        .map(|word| word.trim_end_matches('s').to_owned())
}
