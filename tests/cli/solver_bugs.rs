//! Solvers with the commonest bugs, and how often `check` names the bug from what they print.

use std::fs;

use fastrand::Rng;
use itertools::Itertools;
use serde_json::Value;

use crate::{Outcome, command, knights};

const MOVES: [[i32; 2]; 8] =
    [[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]];
const RUNS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    WrongMove,
    MissingMove,
    NoReset,
    TightBounds,
    LooseBounds,
    Counter,
    AliasedRows,
    StartOmitted,
    NoBacktracking,
}

const BUGS: [(Bug, &[&str]); 9] = [
    (Bug::WrongMove, &["wrong-move"]),
    (Bug::MissingMove, &["missing-move"]),
    (Bug::NoReset, &["no-reset"]),
    (Bug::TightBounds, &["bounds"]),
    (Bug::LooseBounds, &["bounds", "wraps"]),
    (Bug::Counter, &["counter"]),
    (Bug::AliasedRows, &["aliased-rows"]),
    (Bug::StartOmitted, &["start-omitted"]),
    (Bug::NoBacktracking, &["dead-end", "one-short"]),
];

struct Solver {
    bug: Bug,
    side: i32,
    moves: Vec<[i32; 2]>,
    /// The rows and the columns that its bounds test lets in.
    bounds: [std::ops::Range<i32>; 2],
    is_warnsdorff: bool,
    /// Each square that is marked, with its number, in the order of marking.
    marks: Vec<([i32; 2], i32)>,
    deepest: Vec<([i32; 2], i32)>,
    budget: u32,
}

impl Solver {
    fn new(bug: Bug, rng: &mut Rng) -> Self {
        let side = rng.i32(5..=8);
        let (mut moves, mut bounds) = (MOVES.to_vec(), [0..side, 0..side]);
        rng.shuffle(&mut moves);
        let axis = rng.usize(..2);
        match bug {
            Bug::WrongMove => moves[0][axis] += if rng.bool() { 1 } else { -1 },
            Bug::MissingMove => moves[0][axis] *= -1,
            Bug::TightBounds if rng.bool() => bounds[axis].start = 1,
            Bug::TightBounds => bounds[axis].end = side - 1,
            Bug::LooseBounds if rng.bool() => bounds = [0..side + 1, 0..side + 1],
            Bug::LooseBounds => bounds[axis].end = side + 1,
            _ => {}
        }
        let needs_a_tour = matches!(bug, Bug::Counter | Bug::StartOmitted);
        let is_warnsdorff = bug != Bug::NoBacktracking && (needs_a_tour || rng.u8(..3) > 0);
        let is_greedy = bug == Bug::NoBacktracking || (bug != Bug::NoReset && rng.bool());
        let budget = if is_greedy { 0 } else { 2000 };
        Self { bug, side, moves, bounds, is_warnsdorff, marks: vec![], deepest: vec![], budget }
    }

    fn run(bug: Bug, rng: &mut Rng) -> Self {
        let mut solver = Self::new(bug, rng);
        let start = if rng.bool() { [0, 0] } else { [(); 2].map(|()| rng.i32(0..solver.side)) };
        solver.search(start, 0);
        solver
    }

    /// A slip in the printing is the only bug if the search itself succeeded.
    fn has_one_bug(&self) -> bool {
        !matches!(self.bug, Bug::Counter | Bug::StartOmitted)
            || self.deepest.len() as i32 == self.side * self.side
    }

    fn is_marked(&self, at: [i32; 2]) -> bool {
        let is_alias = |other: [i32; 2]| self.bug == Bug::AliasedRows && other[1] == at[1];
        self.marks.iter().any(|&(other, _)| other == at || is_alias(other))
    }

    fn exits(&self, [row, column]: [i32; 2]) -> Vec<[i32; 2]> {
        let all = self.moves.iter().map(|[down, right]| [row + down, column + right]);
        let is_in =
            |at: &[i32; 2]| self.bounds[0].contains(&at[0]) && self.bounds[1].contains(&at[1]);
        all.filter(|at| is_in(at) && !self.is_marked(*at)).collect()
    }

    /// Whether the search is over.
    fn search(&mut self, at: [i32; 2], number: i32) -> bool {
        self.marks.push((at, number));
        if self.marks.len() > self.deepest.len() {
            self.deepest = self.marks.clone();
        }
        let mut exits = self.exits(at);
        if self.is_warnsdorff {
            exits.sort_by_cached_key(|&next| self.exits(next).len());
        }
        if number + 1 == self.side * self.side
            || exits.into_iter().any(|next| !self.is_marked(next) && self.search(next, number + 1))
        {
            return true;
        }
        if self.bug != Bug::NoReset {
            self.marks.pop();
        }
        self.budget = self.budget.saturating_sub(1);
        self.budget == 0
    }

    fn print(&self, rng: &mut Rng) -> String {
        let is_a_list = match self.bug {
            Bug::StartOmitted => true,
            Bug::Counter | Bug::AliasedRows => false,
            _ => rng.u8(..3) == 0,
        };
        if is_a_list {
            let steps = self.deepest.iter().skip(usize::from(self.bug == Bug::StartOmitted));
            return steps.map(|([row, column], _)| format!("({row}, {column})")).join(" ");
        }
        let (first, slip) = (rng.i32(0..=1), rng.i32(1..=2));
        let cell = |row: i32, column: i32| {
            let is_here =
                |at: [i32; 2]| at[1] == column && (at[0] == row || self.bug == Bug::AliasedRows);
            match self.deepest.iter().find(|(at, _)| is_here(*at)) {
                Some((_, number)) if self.bug == Bug::Counter => {
                    first + number + i32::from(*number >= slip)
                }
                Some((_, number)) => first + number,
                None => first - 1,
            }
        };
        (0..self.side)
            .map(|row| (0..self.side).map(|column| format!("{:3}", cell(row, column))).join(""))
            .join("\n")
    }

    /// Whether a person who knew of the bug could point to it in the output.
    fn left_evidence(&self) -> bool {
        let squares = self.deepest.iter().map(|(at, _)| *at).collect_vec();
        let [row, column] = squares[squares.len() - 1];
        let is_on_board = |at: &[i32; 2]| at.iter().all(|line| (0..self.side).contains(line));
        let true_exits = MOVES.map(|[down, right]| [row + down, column + right]);
        let could_go_on = true_exits.iter().any(|at| is_on_board(at) && !squares.contains(at));

        let is_bad = |(a, b): (&[i32; 2], &[i32; 2])| ((a[0] - b[0]) * (a[1] - b[1])).abs() != 2;
        match self.bug {
            Bug::WrongMove | Bug::NoReset => {
                squares.iter().tuple_windows().filter(|&jump| is_bad(jump)).count() >= 2
            }
            Bug::MissingMove => could_go_on && squares.len() >= 12,
            Bug::TightBounds => could_go_on || squares.len() as i32 >= self.side * (self.side - 1),
            Bug::LooseBounds => squares.iter().filter(|at| !is_on_board(at)).count() >= 2,
            Bug::Counter | Bug::StartOmitted | Bug::AliasedRows => true,
            // A move that is never made may be missing, and then backtracking would not help.
            Bug::NoBacktracking => {
                squares
                    .iter()
                    .tuple_windows()
                    .map(|(a, b)| [b[0] - a[0], b[1] - a[1]])
                    .unique()
                    .count()
                    == 8
            }
        }
    }
}

#[test]
fn the_right_cause_is_named_where_there_is_evidence_and_a_wrong_one_almost_never() {
    let (folder, rng) = (tempfile::tempdir().unwrap(), &mut Rng::with_seed(13));
    let (mut broken, mut wrong, mut shares) = (0, Vec::new(), Vec::new());
    for (bug, codes) in BUGS {
        let has_evidence = |run: usize| {
            let solver =
                std::iter::repeat_with(|| Solver::run(bug, rng)).find(Solver::has_one_bug).unwrap();
            fs::write(folder.path().join(run.to_string()), solver.print(rng)).unwrap();
            solver.left_evidence()
        };
        let mut evidence = (0..RUNS).map(has_evidence).collect_vec();
        let mut check = command(["check", "--json"]);
        check.args((0..RUNS).map(|run| run.to_string())).current_dir(&folder);
        let mut named = 0;
        for report in Outcome::of(&mut check).objects() {
            let found = report["cause_codes"].as_array().unwrap();
            let run: usize = report["source"].as_str().unwrap().parse().unwrap();
            // That no tour exists is a fact about the board, and no guess at a bug.
            if found == &["no-tour"] {
                (evidence[run], broken) = (false, broken + 1);
                continue;
            }
            let is_right = found.iter().any(|code| codes.contains(&code.as_str().unwrap()));
            // Without its board, a list that lacks a whole edge is a valid tour of a smaller one.
            evidence[run] &= report["valid"] == false;
            broken += usize::from(report["valid"] == false);
            named += usize::from(is_right && evidence[run]);
            wrong.extend((!is_right && !found.is_empty()).then(|| format!("{bug:?} {}", found[0])));
        }
        shares.push((bug, named, evidence.iter().filter(|&&has| has).count()));
    }
    let figures =
        format!("{shares:?}; wrong in {} of {broken}: {:?}", wrong.len(), wrong.iter().counts());
    println!("{figures}");
    assert!(shares.iter().all(|&(_, named, all)| all >= 5 && named * 5 >= all * 4), "{figures}");
    assert!(wrong.len() * 50 <= broken, "{figures}");
}

#[test]
fn each_sample_gets_its_cause_in_the_terms_of_the_code() {
    let cases = [
        ("wrong-move", "wrong-move", "(-2,+2)"),
        ("missing-move", "missing-move", "(+2,-1)"),
        ("no-reset", "no-reset", "backtracking"),
        ("bounds-too-tight", "bounds", "0 <= col"),
        ("bounds-too-loose", "bounds", "not <="),
        ("counter", "counter", "from 0 to 2"),
        ("aliased-rows", "aliased-rows", "[[-1] * n] * n"),
        ("start-omitted", "start-omitted", "put a8 first"),
    ];
    let report = |name: &str| {
        knights(&format!("check --json ../solver-bugs/{name}.txt")).objects().remove(0)
    };
    for (name, code, words) in cases {
        let report = report(name);
        assert_eq!(report["cause_codes"], Value::from([code]), "{name}");
        assert!(report["causes"][0].as_str().unwrap().contains(words), "{report}");
    }
    assert_eq!(report("no-cause")["cause_codes"].to_string(), "[]");
    assert!(report("files-off-by-one")["notes"].to_string().contains("one file to the left"));
    knights("check ../solver-bugs/numbers-touching.txt").assert_trouble("numbers seem to touch");
}

#[test]
fn a_start_that_is_left_out_is_added_and_nothing_else_changes() {
    let mended = knights("fix --format moves ../solver-bugs/start-omitted.txt");
    let given = knights("convert --format moves ../solver-bugs/start-omitted.txt");
    let steps = |outcome: &Outcome| outcome.out.split_whitespace().join(" ");
    assert_eq!(steps(&mended), format!("a8 {}", steps(&given)));
}
