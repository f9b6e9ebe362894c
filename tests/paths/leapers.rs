//! Every leaper up to (4,4), against searches that know only the definition of its move.

use std::collections::BTreeMap;

use knights::board::{Board, Piece, Size, Square};
use knights::paths::{BigUint, count_routes, distance_table, ways_table};
use knights::progress::Progress;
use knights::tour::{BuildError, BuildOptions, Cause, Tour, build, mend};

use crate::find;

struct Case {
    board: Board,
    free: Vec<Square>,
    leap: [u16; 2],
}

impl Case {
    fn is_jump(&self, a: Square, b: Square) -> bool {
        let (x, y) = (a.file().abs_diff(b.file()), a.rank().abs_diff(b.rank()));
        self.leap == [x, y] || self.leap == [y, x]
    }

    fn jumps(&self, from: Square) -> impl Iterator<Item = Square> {
        self.free.iter().copied().filter(move |&to| self.is_jump(from, to))
    }

    /// How many routes stand on each square after one more move.
    fn spread(&self, routes: &BTreeMap<Square, u128>) -> BTreeMap<Square, u128> {
        let mut next = BTreeMap::new();
        for (&from, count) in routes {
            self.jumps(from).for_each(|to| *next.entry(to).or_default() += count);
        }
        next
    }

    fn can_finish(&self, route: &mut Vec<Square>, closed: bool) -> bool {
        let end = route[route.len() - 1];
        if route.len() == self.free.len() {
            return !closed || (route.len() > 2 && self.is_jump(end, route[0]));
        }
        self.jumps(end).any(|to| {
            !route.contains(&to) && {
                route.push(to);
                let can = self.can_finish(route, closed);
                route.pop();
                can
            }
        })
    }
}

/// Half the boards are left by a random walk, so that many have tours.
fn cases(each: usize, most_free: usize) -> impl Iterator<Item = (Case, fastrand::Rng)> {
    let leaps = (1..=4).flat_map(|n| (0..=n).map(move |m| [m, n]));
    let seeded = leaps.flat_map(move |leap| std::iter::repeat_n(leap, each)).zip(0..);
    seeded.map(move |(leap, seed)| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let size = Size::new(rng.usize(1..=10), rng.usize(2..=10)).unwrap();
        let piece = Piece::new(leap[0].into(), leap[1].into()).unwrap();
        let board = Board::new(size).with_piece(piece);
        let mut case = Case { board, free: size.squares().collect(), leap };
        rng.shuffle(&mut case.free);
        let mut kept = vec![case.free[0]];
        let is_walk = rng.bool();
        while kept.len() < most_free && rng.usize(..2 * most_free) > 0 {
            let from = kept[if is_walk { kept.len() - 1 } else { rng.usize(..kept.len()) }];
            let fresh: Vec<Square> = case.jumps(from).filter(|to| !kept.contains(to)).collect();
            kept.extend(rng.choice(fresh));
        }
        kept.extend(case.free.iter().take(rng.usize(..12).saturating_sub(8)));
        case.free.retain(|square| kept.contains(square));
        case.free.sort_unstable();
        size.squares().filter(|at| !kept.contains(at)).for_each(|at| case.board.block(at).unwrap());
        (case, rng)
    })
}

#[test]
fn paths_routes_and_tables_agree_with_counting_move_by_move() {
    let progress = Progress::default();
    for (case, mut rng) in cases(60, 70) {
        let [from, to] = [(); 2].map(|()| *rng.choice(&case.free).unwrap());
        let (mut routes, mut shortest) = (BTreeMap::from([(from, 1)]), BTreeMap::new());
        for moves in 0..40 {
            for (&square, &count) in &routes {
                shortest.entry(square).or_insert((moves, count));
            }
            if moves < 10 {
                let counted = count_routes(&case.board, from, to, moves, &progress).unwrap();
                assert_eq!(counted, routes.get(&to).copied().unwrap_or(0).into());
            }
            routes = case.spread(&routes);
        }
        let paths = find(&case.board, from, to);
        let (moves, count) = shortest.get(&to).copied().unzip();
        assert_eq!((paths.moves(), paths.count()), (moves, &count.unwrap_or(0).into()));
        let listed: Vec<_> = paths.iter().take(50).collect();
        assert!(listed.is_sorted_by(|a, b| a.squares() < b.squares()));
        for (number, path) in (1_u8..).zip(&listed) {
            assert!(path.squares().windows(2).all(|two| case.is_jump(two[0], two[1])));
            assert_eq!(&paths.nth(&number.into(), &progress).unwrap(), path);
        }
        let distances = distance_table(&case.board, from, &progress).unwrap();
        let ways = ways_table(&case.board, from, &progress).unwrap();
        for square in case.board.size().squares() {
            let (row, column) = case.board.size().row_column(square).unwrap();
            let (moves, count) = shortest.get(&square).copied().unzip();
            assert_eq!(distances[row][column], moves);
            assert_eq!(ways[row][column], BigUint::from(count.unwrap_or(0)));
        }
    }
}

#[test]
fn a_tour_is_built_or_refuted_as_trying_every_route_says() {
    let (mut built, mut refuted) = (0, 0);
    for (case, mut rng) in cases(150, 16) {
        let (start, closed) = (rng.choice(&case.free).copied().filter(|_| rng.bool()), rng.bool());
        let starts = start.map_or_else(|| case.free.clone(), |start| vec![start]);
        let exists = starts.into_iter().any(|start| case.can_finish(&mut vec![start], closed));
        let options = BuildOptions::default().start(start).closed(closed);
        match build(&case.board, &options, &Progress::default()) {
            Ok(tour) => {
                let mut route: Vec<Square> = tour.squares().collect();
                assert!(route.windows(2).all(|two| case.is_jump(two[0], two[1])));
                assert!(tour.is_valid() && case.can_finish(&mut route, closed));
                built += 1;
            }
            Err(BuildError::Impossible(_)) if !exists => refuted += 1,
            Err(error) => panic!("{error} on {:?}", case.board),
        }
    }
    assert!(built > 300 && refuted > 300, "{built} built and {refuted} refuted");
}

#[test]
fn a_verdict_follows_the_definition_and_a_mend_is_valid() {
    let progress = Progress::default();
    for (case, mut rng) in cases(40, 30) {
        let Ok(tour) = build(&case.board, &BuildOptions::default(), &progress) else { continue };
        let mut route: Vec<Square> = tour.squares().collect();
        let (a, b) = (rng.usize(..route.len()), rng.usize(..route.len()));
        route.swap(a, b);
        let bad = route.windows(2).filter(|two| !case.is_jump(two[0], two[1])).count();
        let damaged = Tour::from_squares(case.board.clone(), route);
        assert_eq!((damaged.faults().len(), damaged.is_valid()), (bad, bad == 0));
        let mended: Vec<Square> = mend(&damaged, 0, &progress).unwrap().tour().squares().collect();
        assert_eq!(mended.len(), case.free.len());
        assert!(mended.windows(2).all(|two| case.is_jump(two[0], two[1])));
    }
}

#[test]
fn the_giraffe_the_zebra_and_the_antelope_have_their_known_closed_tours() {
    let even = |first: usize| (first..=50).step_by(2);
    let known = [(Piece::GIRAFFE, 10, 14), (Piece::ZEBRA, 10, 14), (Piece::ANTELOPE, 14, 28)];
    for (piece, lone, first) in known {
        for side in even(first).chain([lone]) {
            let board = crate::open_board(side, side).with_piece(piece);
            let options = BuildOptions::default().closed(true);
            let tour = build(&board, &options, &Progress::default()).unwrap();
            assert!(tour.is_closed(), "{piece} on {side}");
            let as_knight = tour.with_piece(Piece::KNIGHT).diagnosis().unwrap();
            assert_eq!(as_knight.causes(), [Cause::OtherPiece(piece)]);
        }
    }
}
