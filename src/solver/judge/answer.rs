//! Reads a solver's output as its answer to a question.

use itertools::Itertools;

use super::case::{Expect, RowColumn, Rules, TestCase, transposed};
use super::number::whole_numbers;
use crate::board::Square;
use crate::formats::{
    self, Found, ReadError, ReadOptions, Reading, Reason, Walk, mentioned_squares,
};
use crate::progress::Progress;
use crate::tour::{Fault, Form, Tour};

/// A solver repeats its question within so many lines of the start of its output.
const MAX_HEADING_LINES: usize = 10;

#[derive(Clone, Debug)]
pub enum Answer {
    /// It holds no tour, no path or no number.
    Nothing,
    /// The tour that decides the verdict: one that is wrong if there is one, or else the best.
    Tour(Box<Tour>),
    /// There is at least one, and none is empty.
    Paths(Vec<Vec<RowColumn>>),
    Number(String),
    /// The solver did not finish, or its output was refused or is too large to keep.
    Absent,
}

/// Why an output was refused, and what can still be said of it.
pub struct Unreadable {
    pub reason: String,
    pub answer: Answer,
}

impl Answer {
    pub fn read(
        output: &str,
        case: TestCase,
        rules: &Rules,
        progress: &Progress,
    ) -> Result<Self, Unreadable> {
        let options = rules.read_options(case);
        let reader = OutputReader { output, case, rules, progress };
        match rules.expect {
            Expect::Tour => reader.tour(options),
            Expect::Path | Expect::AllPaths => reader.paths(&options),
            Expect::Distance | Expect::Count => {
                Ok(whole_numbers(output, case, rules).next().map_or(Self::Nothing, Self::Number))
            }
        }
    }

    /// Its lists of squares, unless it is a tour whose steps are not all on the board and in order.
    pub fn walks(&self) -> Option<Vec<Vec<RowColumn>>> {
        match self {
            Self::Nothing => Some(Vec::new()),
            Self::Paths(walks) => Some(walks.clone()),
            Self::Tour(tour) => {
                let keeps_order = |fault: &Fault| {
                    matches!(
                        fault,
                        Fault::BadJump { .. } | Fault::Unvisited { .. } | Fault::Revisit { .. }
                    )
                };
                let walk =
                    || tour.squares().map(|square| RowColumn::of(square, tour.size())).collect();
                tour.faults().iter().all(keeps_order).then(|| vec![walk()])
            }
            Self::Number(_) | Self::Absent => None,
        }
    }

    /// Whether it is the answer "there is none": nothing, or only something unfinished.
    pub fn says_none(&self, case: TestCase, rules: &Rules) -> bool {
        let is_unfinished = |walk: &Vec<RowColumn>| {
            let is_legal = walk.iter().all(|at| at.on(case.size).is_some())
                && walk
                    .iter()
                    .tuple_windows()
                    .all(|(from, &to)| rules.piece.allows(from.offset_to(to)));
            // One square is what a solver prints when it gives up, whichever end it began with.
            let lacks_an_end = !walk.contains(&case.start())
                || case.target().is_some_and(|to| !walk.contains(&to));
            is_legal && lacks_an_end
        };
        match self {
            Self::Nothing => true,
            Self::Tour(tour) => is_unfinished_tour(tour, case),
            Self::Paths(walks) => walks.iter().all(is_unfinished),
            Self::Number(number) => {
                number == if rules.expect == Expect::Distance { "-1" } else { "0" }
            }
            Self::Absent => false,
        }
    }
}

/// The board of a question has no holes, so a `#` is a square that was never visited.
fn is_unfinished_tour(tour: &Tour, case: TestCase) -> bool {
    let is_short =
        tour.board().blocked_count() > 0 || (tour.step_count() == 1 && case.size.area() > 1);
    tour.is_unfinished() || (tour.is_valid() && is_short) || is_trace(tour, case)
}

/// Whether a list is the log of a search: each step leads on from one before it that has not been
/// taken back. With one step for each square, it is rather meant as a tour.
fn is_trace(tour: &Tour, case: TestCase) -> bool {
    let mut route = vec![case.from];
    let mut leads_on = |(step, square): (usize, Square)| {
        if step > 0 || square != case.from {
            while route.pop_if(|last| !tour.board().is_jump(*last, square)).is_some() {}
            route.extend((!route.is_empty()).then_some(square));
        }
        !route.is_empty()
    };
    let is_meant_as_tour = [tour.step_count(), tour.visited_count()] == [case.size.area(); 2]
        || tour.faults().iter().any(|fault| matches!(fault, Fault::OffBoard { .. }));
    tour.form() == Form::List
        && !is_meant_as_tour
        && tour.faults().iter().any(|fault| matches!(fault, Fault::BadJump { .. }))
        && tour.squares().enumerate().all(&mut leads_on)
}

struct OutputReader<'a> {
    output: &'a str,
    case: TestCase,
    rules: &'a Rules,
    progress: &'a Progress,
}

impl OutputReader<'_> {
    fn tour(&self, options: ReadOptions) -> Result<Answer, Unreadable> {
        let read = |options: &ReadOptions| {
            formats::read(self.output.as_bytes(), options, self.progress)
                .map(|found| self.deciding_tour(found))
        };
        let mut result = read(&options);
        // Attempts that stop short may come before the answer.
        if matches!(
            reason(&result),
            Some(Reason::Partial | Reason::Fragment | Reason::Paths | Reason::Trace)
        ) {
            result = read(&options.clone().last(true));
        }
        let (Some(reason), Err(error)) = (reason(&result), &result) else {
            return result.or_else(|error| self.refused(&error));
        };
        match reason {
            Reason::NoTour
            | Reason::NotAsAsked(_)
            | Reason::Table
            | Reason::OneSquare
            | Reason::Partial => Ok(Answer::Nothing),
            Reason::Ambiguous(Reading::XY, Reading::RowCol) => {
                let answer = read(&options.board(Some(transposed(self.case.size))));
                self.refused(error)
                    .map_err(|it| Unreadable { answer: answer.unwrap_or(it.answer), ..it })
            }
            // Numbers in the shape of the board are a grid, however badly they jump.
            Reason::NoJumps | Reason::Ambiguous(..) if self.rules.reading.is_none() => {
                match read(&options.reading(Some(Reading::Grid))) {
                    Ok(Answer::Tour(tour)) if tour.size() == self.case.size => {
                        Ok(Answer::Tour(tour))
                    }
                    _ => self.refused(error),
                }
            }
            _ => self.refused(error),
        }
    }

    fn deciding_tour(&self, found: Vec<Found>) -> Answer {
        let rank = |tour: &Tour| {
            let is_whole = !is_unfinished_tour(tour, self.case);
            let is_right = tour.is_valid()
                && tour.size() == self.case.size
                && tour.start() == Some(self.case.from)
                && (tour.is_closed() || !self.rules.closed);
            (is_whole && !is_right, is_whole, tour.visited_count())
        };
        let tour = found.into_iter().map(Found::into_tour).rev().max_by_key(rank);
        tour.map_or(Answer::Nothing, |tour| Answer::Tour(Box::new(tour)))
    }

    fn paths(&self, options: &ReadOptions) -> Result<Answer, Unreadable> {
        let read = |options: &ReadOptions| {
            let steps = |walk: &Walk| {
                walk.offsets().map(|at| RowColumn::of_offset(at, self.case.size)).collect()
            };
            let walks = formats::read_walks(self.output.as_bytes(), options, self.progress)?;
            let mut walks: Vec<Vec<_>> = walks.all.iter().map(steps).collect();
            // The reader knows a repeated question only above a path with the same ends.
            if let [first, second, ..] = &walks[..]
                && first != second
                && first
                    .iter()
                    .copied()
                    .eq([self.case.start()].into_iter().chain(self.case.target()))
            {
                walks.remove(0);
            }
            Ok(walks)
        };
        let result = read(options);
        // One jump as two indices is too little for the reader, but the question's ends prove it.
        if result.is_err()
            && !self.output.contains(char::is_alphabetic)
            && let Ok(walks) = read(&options.clone().reading(Some(Reading::Indices)))
            && let ([walk], Some(target)) = (&walks[..], self.case.target())
            && walk.iter().copied().eq([self.case.start(), target].into_iter().dedup())
        {
            return Ok(Answer::Paths(walks));
        }
        let is_short = matches!(
            reason(&result),
            Some(Reason::NoPath | Reason::EndsOrPath | Reason::OneSquare)
        );
        result.map(Answer::Paths).or_else(|error| match self.without_question(&error, options) {
            Some(rest) if is_short => OutputReader { output: &rest, ..*self }.paths(options),
            _ if is_short && error.blocks().is_empty() => Ok(Answer::Nothing),
            _ => self.refused(&error),
        })
    }

    /// The output with its refused line left blank, if that only repeats the start or the target.
    fn without_question(&self, error: &ReadError, options: &ReadOptions) -> Option<String> {
        let line = error.refusal()?.lines.filter(|lines| lines.first == lines.last)?.first - 1;
        let mut lines = self.output.lines().collect_vec();
        let squares = mentioned_squares(
            std::mem::take(lines.get_mut(line).filter(|_| line < MAX_HEADING_LINES)?),
            options,
        );
        let is_an_end = |at| at == self.case.start() || Some(at) == self.case.target();
        let mut squares =
            squares.into_iter().map(|at| RowColumn::of_offset(at, self.case.size)).peekable();
        (squares.peek().is_some() && squares.all(is_an_end)).then(|| lines.join("\n"))
    }

    /// The reader's message, with those of its remedies that `judge` has flags for.
    fn refused(&self, error: &ReadError) -> Result<Answer, Unreadable> {
        let reason = match error {
            ReadError::Empty => return Ok(Answer::Nothing),
            ReadError::Refused(refusal) => {
                let flags = refusal.remedies.iter().map(|remedy| remedy.flags().join(" "));
                let flags = flags.filter(|flags| flags == "--last" || flags.starts_with("--read"));
                let advice = match flags.unique().join(" or ") {
                    _ if refusal.reason == Reason::Trace => "; print a trace on stderr".to_owned(),
                    flags if flags.is_empty() || self.rules.reading.is_some() => String::new(),
                    flags => format!("; give {flags}"),
                };
                format!("line {} of its output: {}{advice}", refusal.at.line, refusal.reason)
            }
            _ => error.to_string(),
        };
        Err(Unreadable { reason, answer: Answer::Absent })
    }
}

fn reason<T>(result: &Result<T, ReadError>) -> Option<Reason> {
    Some(result.as_ref().err()?.refusal()?.reason)
}
