//! Random blocked boards, against searches that share nothing with the library's.

use std::collections::BTreeMap;

use knights::board::{Board, Square};
use knights::paths::{BigUint, Path, count_routes};
use knights::progress::Progress;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::{find, nth, open_board};

#[derive(Debug)]
struct Puzzle {
    board: Board,
    from: Square,
    to: Square,
}

fn puzzles(longest_side: usize) -> impl Strategy<Value = Puzzle> {
    let sides = [1..=longest_side, 1..=longest_side];
    (sides, any::<[Index; 2]>(), 0..60_u8, any::<u64>()).prop_map(
        |([w, h], ends, percent, seed)| {
            let mut board = open_board(w, h);
            let squares: Vec<Square> = board.size().squares().collect();
            let [from, to] = ends.map(|end| *end.get(&squares));
            let mut random = fastrand::Rng::with_seed(seed);
            for square in squares {
                if square != from && square != to && random.u8(..100) < percent {
                    board.block(square).unwrap();
                }
            }
            Puzzle { board, from, to }
        },
    )
}

impl Puzzle {
    fn jumps(&self, from: Square) -> impl Iterator<Item = Square> {
        let near = |line: u16| line.saturating_sub(2)..=line + 2;
        let around = near(from.file())
            .flat_map(move |file| near(from.rank()).map(move |rank| Square::new(file, rank)));
        around.filter(move |&to| {
            from.file().abs_diff(to.file()) * from.rank().abs_diff(to.rank()) == 2
                && self.board.is_free(to)
        })
    }

    /// Lengthens every route by each move to a square not reached sooner, until some arrive.
    fn every_shortest_path(&self) -> Vec<Vec<Square>> {
        let mut routes = vec![vec![self.from]];
        let mut reached = Vec::new();
        while !routes.is_empty() && !routes.iter().any(|route| route.contains(&self.to)) {
            reached.extend(routes.iter().map(|route| route[route.len() - 1]));
            let longer = |route: &Vec<Square>| -> Vec<Vec<Square>> {
                let onward = self.jumps(route[route.len() - 1]).filter(|to| !reached.contains(to));
                onward.map(|to| [route, &[to][..]].concat()).collect()
            };
            routes = routes.iter().flat_map(longer).collect();
        }
        routes.retain(|route| route.contains(&self.to));
        routes
            .sort_by_key(|route| route.iter().map(|at| (at.file(), at.rank())).collect::<Vec<_>>());
        routes
    }

    /// The routes to the target in 0 moves, in 1, and so on, with a count on every square.
    fn routes_by_length(&self) -> impl Iterator<Item = BigUint> {
        let start = BTreeMap::from([(self.from, BigUint::from(1_u8))]);
        let after_a_move = |counts: &BTreeMap<Square, BigUint>| {
            let mut next = BTreeMap::new();
            for (&from, count) in counts {
                self.jumps(from).for_each(|to| *next.entry(to).or_default() += count);
            }
            Some(next)
        };
        std::iter::successors(Some(start), after_a_move)
            .map(|counts| counts.get(&self.to).cloned().unwrap_or_default())
    }
}

fn squares(paths: impl Iterator<Item = Path>) -> Vec<Vec<Square>> {
    paths.map(|path| path.squares().to_vec()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2596),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_paths_are_those_that_brute_force_finds_in_the_same_order(puzzle in puzzles(11)) {
        let expected = puzzle.every_shortest_path();
        let paths = find(&puzzle.board, puzzle.from, puzzle.to);
        assert_eq!(paths.moves(), expected.first().map(|path| path.len() as u32 - 1));
        assert_eq!(paths.count(), &expected.len().into());
        assert_eq!(squares(paths.iter()), expected);
        assert_eq!(squares((1..=expected.len()).map(|number| nth(&paths, number))), expected);
        for square in puzzle.board.size().squares() {
            assert_eq!(paths.uses(square), expected.iter().any(|path| path.contains(&square)));
        }
    }

    #[test]
    fn stepping_either_way_visits_every_path(puzzle in puzzles(11)) {
        let mut expected = puzzle.every_shortest_path();
        let paths = find(&puzzle.board, puzzle.from, puzzle.to);
        assert_eq!(squares(std::iter::successors(paths.first(), |at| paths.after(at))), expected);
        expected.reverse();
        assert_eq!(squares(std::iter::successors(paths.last(), |at| paths.before(at))), expected);
    }

    #[test]
    fn the_shortest_paths_of_a_larger_board_are_its_first_routes(puzzle in puzzles(30)) {
        let paths = find(&puzzle.board, puzzle.from, puzzle.to);
        let lengths = (0..=paths.moves().unwrap_or(40)).zip(puzzle.routes_by_length());
        let first = lengths.into_iter().find(|(_, count)| *count != BigUint::ZERO);
        assert_eq!(paths.moves().map(|moves| (moves, paths.count().clone())), first);
    }

    #[test]
    fn routes_of_each_length_match_a_count_on_every_square(puzzle in puzzles(8)) {
        let Puzzle { board, from, to } = &puzzle;
        for (moves, expected) in (0..36).zip(puzzle.routes_by_length()) {
            assert_eq!(count_routes(board, *from, *to, moves, &Progress::default()), Ok(expected));
        }
    }
}

#[test]
fn routes_whose_count_takes_many_digits_match_a_count_on_every_square() {
    let puzzle = Puzzle { board: open_board(8, 8), from: Square::A1, to: Square::new(7, 7) };
    let routes = count_routes(&puzzle.board, puzzle.from, puzzle.to, 1000, &Progress::default());
    assert_eq!(routes.ok(), puzzle.routes_by_length().nth(1000));
}
