//! Tests that damaged tours get the right cause, and never a wrong one.

use fastrand::Rng;

use super::Finding;
use crate::board::{Board, Offset, Piece, Size, Square};
use crate::tour::{EMPTY, Fault, Form, Step, Tour, Written};

const FORMS: [Form; 3] = [Form::GridFromZero, Form::GridFromOne, Form::List];
const TRIALS: u64 = 300;

/// A seeded board, and a solver's route on it.
struct Sample {
    random: Rng,
    size: Size,
    form: Form,
    route: Vec<Square>,
}

/// Trials that each begin with a valid tour.
fn trials() -> impl Iterator<Item = Sample> {
    (0..TRIALS).map(|seed| {
        let mut random = Rng::with_seed(seed);
        let size = Size::new(random.usize(7..=10), random.usize(7..=10)).unwrap();
        let form = FORMS[seed as usize % FORMS.len()];
        let mut trial = Sample { random, size, form, route: Vec::new() };
        trial.solve(Square::offset);
        trial
    })
}

impl Sample {
    /// Runs Warnsdorff's rule from random starts, moving by `jump`, until it fills the board.
    fn solve(&mut self, jump: impl Fn(Square, Offset) -> Option<Square>) {
        self.route.clear();
        while self.route.len() < self.size.area() {
            let start = self.size.square_at(self.random.usize(..self.size.area()));
            self.follow_warnsdorff(start, &jump);
        }
    }

    fn follow_warnsdorff(
        &mut self,
        start: Square,
        jump: impl Fn(Square, Offset) -> Option<Square>,
    ) {
        let mut free = Board::new(self.size);
        let mut next = Some(start);
        self.route.clear();
        while let Some(here) = next {
            self.route.push(here);
            free.block(here).unwrap();
            let exits = |from| -> Vec<Square> {
                let landings = Piece::KNIGHT.moves().iter().filter_map(|&by| jump(from, by));
                landings.filter(|&to| free.is_free(to)).collect()
            };
            next = exits(here).into_iter().min_by_key(|&to| (exits(to).len(), self.random.u8(..)));
        }
    }

    /// Replaces the route with random jumps, until none is left.
    fn wander(&mut self) {
        let mut free = Board::new(self.size);
        let mut next = Some(self.route[0]);
        self.route.clear();
        while let Some(here) = next {
            self.route.push(here);
            free.block(here).unwrap();
            next = self.random.choice(free.jumps(here).collect::<Vec<_>>());
        }
    }

    fn any_step(&mut self) -> usize {
        self.random.usize(..self.route.len())
    }

    /// Makes a tour from the route. If it is a grid, `typo` may first change the numbers.
    fn written_with(&self, typo: impl FnOnce(&mut [u32])) -> Tour {
        let board = Board::new(self.size);
        if self.form == Form::List {
            return Tour::from_squares(board, self.route.clone());
        }
        let mut numbers = vec![EMPTY; self.size.area()];
        for (number, &square) in (self.form.first_number()..).zip(&self.route) {
            numbers[self.size.index(square)] = number;
        }
        typo(&mut numbers);
        Tour::from_grid(board, self.form, numbers, Written::new())
    }

    fn written(&self) -> Tour {
        self.written_with(|_| {})
    }
}

/// Whether the finding is the expected cause, or an ambiguous pair that includes it.
fn names(found: Finding, cause: Finding, tour: &Tour) -> bool {
    match found {
        Finding::OneShortOrReused(left) => {
            [Finding::OneShort(left), Finding::StartReused(Some(tour.size().top_left()))]
                .contains(&cause)
        }
        Finding::OneShortOrOmitted(left) => {
            [Finding::OneShort(left), Finding::StartOmitted(left)].contains(&cause)
        }
        _ => found == cause,
    }
}

/// Asserts that the cause which `damage` returns is found in at least `percent` of the trials where
/// it applies, and that no other cause is ever found.
fn assert_named(percent: usize, damage: impl Fn(&mut Sample) -> Option<(Tour, Finding)>) {
    let (mut tried, mut named) = (0, 0);
    for (tour, cause) in trials().filter_map(|mut trial| damage(&mut trial)) {
        if !tour.is_valid() {
            assert!(
                tour.finding().is_none_or(|found| names(found, cause, &tour)),
                "{cause:?}, not {:?}",
                tour.finding()
            );
            tried += 1;
            named += usize::from(tour.finding().is_some());
        }
    }
    assert!(tried >= 20 && named * 100 >= tried * percent, "named {named} of {tried}");
}

#[test]
fn a_valid_tour_has_no_cause() {
    assert!(trials().all(|trial| trial.written().finding().is_none()));
}

#[test]
fn two_swapped_numbers_are_named() {
    assert_named(95, |trial| {
        let (a, b) = (trial.any_step(), trial.any_step());
        trial.route.swap(a, b);
        Some((trial.written(), Finding::Swapped(Step::new(a.min(b)), Step::new(a.max(b)))))
    });
}

#[test]
fn one_mistyped_number_or_square_is_named_with_its_correction() {
    assert_named(95, |trial| {
        let step = trial.any_step();
        let square = trial.route[step];
        let wrong = trial.random.u32(1..150);
        if trial.form == Form::List {
            trial.route[step] = Square::new(wrong as u16 % 12, wrong as u16 / 12);
        }
        let tour = trial.written_with(|numbers| numbers[trial.size.index(square)] = wrong);
        Some((tour, Finding::Mistyped { step: Step::new(step), square }))
    });
}

fn wrapped(trial: &Sample) -> Option<(Tour, Finding)> {
    let tour = trial.written();
    let cause =
        Finding::Wraps { first: tour.faults().first()?.step()?, count: tour.faults().len() };
    Some((tour, cause))
}

#[test]
fn a_solver_that_adds_offsets_in_one_flat_array_is_said_to_wrap() {
    assert_named(95, |trial| {
        let size = trial.size;
        trial.solve(|from, by| {
            let to = size.index(from) as i32 + by.up * i32::from(size.width()) + by.right;
            (0..size.area() as i32).contains(&to).then(|| size.square_at(to as usize))
        });
        wrapped(trial)
    });
}

#[test]
fn a_solver_that_takes_remainders_is_said_to_wrap() {
    assert_named(95, |trial| {
        let size = trial.size;
        let round =
            |line: u16, by: i32, side: u16| (i32::from(line) + by).rem_euclid(side.into()) as u16;
        trial.solve(|from, by| {
            let file = round(from.file(), by.right, size.width());
            Some(Square::new(file, round(from.rank(), by.up, size.height())))
        });
        wrapped(trial)
    });
}

#[test]
fn a_solver_that_comes_back_to_its_start_is_told_so() {
    assert_named(60, |trial| {
        let start = trial.route[0];
        let back = trial.route.iter().rposition(|at| Piece::KNIGHT.allows(at.offset_to(start)))?;
        trial.route.truncate(back + 1);
        trial.route.push(start);
        let is_located = trial.form == Form::List || back + 1 == trial.size.area();
        (back > 1).then(|| (trial.written(), Finding::StartReused(is_located.then_some(start))))
    });
}

#[test]
fn a_start_overwritten_because_zero_also_means_empty_is_named() {
    // Where the spare square is a jump from the last, the solver may as well have stopped short.
    assert_named(60, |trial| {
        // The solver leaves the corner, passes through it later, and never needs the last square.
        let (corner, spare) = (trial.size.top_left(), trial.route[0]);
        let second = corner.offset(Offset::new(1, -2))?;
        trial.follow_warnsdorff(second, |from, by| from.offset(by).filter(|&to| to != spare));
        trial.route.insert(0, spare);
        trial.form = Form::GridFromZero;
        let is_full = trial.route.len() == trial.size.area() && ![corner, second].contains(&spare);
        is_full.then(|| (trial.written(), Finding::StartReused(Some(corner))))
    });
}

#[test]
fn a_solver_that_stops_one_short_is_told_so() {
    assert_named(100, |trial| {
        let left = trial.route.pop()?;
        Some((trial.written(), Finding::OneShort(left)))
    });
}

#[test]
fn a_zero_left_on_the_last_square_is_also_one_short() {
    assert_named(95, |trial| {
        let left = trial.route.pop()?;
        let tour = trial.written_with(|numbers| numbers[trial.size.index(left)] = 0);
        Some((tour, Finding::OneShort(left)))
    });
}

#[test]
fn a_solver_that_never_backtracks_is_at_a_dead_end() {
    // If a move or an edge was often skipped, the solver may have a bug, so no cause is given.
    assert_named(80, |trial| {
        trial.wander();
        Some((trial.written(), Finding::DeadEnd(*trial.route.last()?)))
    });
}

#[test]
fn a_tour_that_could_go_on_seldom_has_a_cause() {
    let is_blamed = |mut trial: Sample| {
        trial.route.truncate(trial.random.usize(1..trial.route.len() - 1));
        trial.written().finding()
    };
    let blamed: Vec<Finding> = trials().filter_map(is_blamed).collect();
    assert!(blamed.len() as u64 * 50 <= TRIALS, "{blamed:?}");
}

#[test]
fn damage_of_other_kinds_has_no_cause() {
    for mut trial in trials() {
        let length = trial.route.len();
        for _ in 0..3 {
            let begin = trial.random.usize(1..length - 12);
            trial.route[begin..begin + trial.random.usize(5..12)].reverse();
        }
        let tour = trial.written();
        assert!(tour.faults().len() < 3 || tour.finding().is_none(), "{:?}", tour.finding());
        trial.random.shuffle(&mut trial.route);
        assert_eq!(trial.written().finding(), None);
    }
}

#[test]
fn two_typos_are_not_taken_for_one() {
    for mut trial in trials() {
        let quarter = trial.route.len() / 4;
        let steps = [0, 1, 2, 3].map(|part| part * quarter + trial.random.usize(..quarter));
        trial.route.swap(steps[0], steps[2]);
        let before = trial.written().faults().len();
        trial.route.swap(steps[1], steps[3]);
        let tour = trial.written();
        let both_show = before > 0 && tour.faults().len() > before;
        assert!(!both_show || tour.finding().is_none(), "{:?}", tour.finding());
    }
}

#[test]
fn straight_jumps_on_a_small_board_are_not_said_to_wrap() {
    let numbers =
        [8, 1, 16, 7, 20, 17, 6, 19, 2, 15, 0, 9, 12, 21, 10, 5, 18, 23, 14, 3, 24, 13, 4, 11, 22];
    let board = Board::new(Size::new(5, 5).unwrap());
    let tour = Tour::from_grid(board, Form::GridFromZero, numbers.to_vec(), Written::new());
    assert!(matches!(tour.faults(), [Fault::BadJump { .. }, Fault::BadJump { .. }]));
    assert_eq!(tour.finding(), None);
}

#[test]
fn a_start_that_was_never_marked_is_not_mistaken_for_a_swap() {
    // Warnsdorff's rule from a8, which goes straight back there, and leaves c6 as it found it.
    let printed = "2 17 60 35 4 19 22 39 61 34 3 18 59 38 5 20 16 1 0 57 36 21 40 23 \
        33 62 51 46 55 58 37 6 52 15 56 63 50 45 24 41 29 32 49 54 47 42 7 10 \
        14 53 30 27 12 9 44 25 31 28 13 48 43 26 11 8";
    for (form, blank) in [(Form::GridFromZero, 0), (Form::GridFromOne, EMPTY)] {
        let numbers = printed.split(' ').map(|n| if n == "0" { blank } else { n.parse().unwrap() });
        let tour =
            Tour::from_grid(Board::new(Size::CHESSBOARD), form, numbers.collect(), Written::new());
        assert_eq!(tour.finding(), Some(Finding::OneShortOrReused("c6".parse().unwrap())));
    }
}

#[test]
fn negative_indices_are_named_when_there_are_several() {
    let cause = |strays: &[&str]| {
        let order = [Square::A1].into_iter().chain(strays.iter().map(|_| crate::tour::NOWHERE));
        let written = (1..).zip(strays.iter().map(|&stray| stray.into())).collect();
        Tour::from_list(Board::new(Size::CHESSBOARD), order.collect(), written).finding()
    };
    assert_eq!(cause(&["(-2, 5)", "3,-1"]), Some(Finding::NegativeSteps(2)));
    assert_eq!([cause(&["(-2, 5)"]), cause(&["9-1", "9-3"])], [None, None]);
}
