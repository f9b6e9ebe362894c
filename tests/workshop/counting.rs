//! Counting tours, against trying every route and against published values.

use std::collections::HashSet;

use knights::board::{Board, Piece, Size, Square};
use knights::paths::BigUint;
use knights::progress::Progress;
use knights::tour::{AllTours, BuildError, BuildOptions, CountError, CountOptions, build, count};

fn board(size: &str) -> Board {
    Board::new(size.parse().unwrap())
}

fn every_route(board: &Board, route: &mut Vec<Square>, found: &mut Vec<Vec<Square>>) {
    if route.len() == board.free_count() {
        found.push(route.clone());
    }
    for next in board.jumps(route[route.len() - 1]) {
        if !route.contains(&next) {
            route.push(next);
            every_route(board, route, found);
            route.pop();
        }
    }
}

/// The squares of a random walk, so that most have tours, and now and then one more.
fn random_board(rng: &mut fastrand::Rng) -> Board {
    let size = Size::new(rng.usize(1..=7), rng.usize(1..=7)).unwrap();
    let piece = if rng.bool() {
        Piece::KNIGHT
    } else {
        Piece::new(rng.u32(0..=2), rng.u32(1..=3)).unwrap()
    };
    let mut board = Board::new(size).with_piece(piece);
    let all: Vec<Square> = size.squares().collect();
    let mut kept = vec![*rng.choice(&all).unwrap()];
    for _ in 0..rng.usize(8..20) {
        let fresh: Vec<Square> =
            board.jumps(kept[kept.len() - 1]).filter(|to| !kept.contains(to)).collect();
        kept.extend(rng.choice(fresh));
    }
    kept.extend(rng.choice(&all).filter(|_| rng.u8(..4) == 0));
    all.into_iter().filter(|at| !kept.contains(at)).for_each(|at| board.block(at).unwrap());
    board
}

#[test]
fn counts_and_numbered_tours_agree_with_trying_every_route() {
    let (mut rng, progress, mut with_tours) =
        (fastrand::Rng::with_seed(1), Progress::default(), [0; 2]);
    for _ in 0..2500 {
        let board = random_board(&mut rng);
        let free: Vec<Square> = board.free_squares().collect();
        let (start, closed) = (rng.choice(&free).copied().filter(|_| rng.bool()), rng.bool());
        let mut routes = Vec::new();
        for &first in free.iter().filter(|&&first| start.is_none_or(|start| start == first)) {
            every_route(&board, &mut vec![first], &mut routes);
        }
        routes.retain(|route| {
            !closed || (route.len() > 2 && board.is_jump(route[0], route[route.len() - 1]))
        });
        let picture = |route: &Vec<Square>| {
            let jumps = route
                .iter()
                .zip(route.iter().cycle().skip(1))
                .take(route.len() - usize::from(!closed));
            let mut jumps: Vec<_> = jumps.map(|(&a, &b)| (a.min(b), a.max(b))).collect();
            jumps.sort_unstable();
            jumps
        };
        let pictures = routes.iter().map(picture).collect::<HashSet<_>>().len();
        let options = CountOptions::default().start(start).closed(closed);
        let counted = count(&board, &options, &progress).unwrap();
        assert_eq!(
            (counted.numbered, counted.undirected),
            (routes.len().into(), pictures.into()),
            "{board:?} {options:?}"
        );

        let all = AllTours::find(&board, &options, &progress).unwrap();
        let mut listed = Vec::new();
        for (number, tour) in (1_u32..).map(BigUint::from).zip(all.iter()) {
            assert_eq!(all.nth(&number).as_ref(), Some(&tour));
            assert_eq!(all.number_of(&tour), Some(number), "{board:?} {options:?}");
            listed.push(tour.squares().collect::<Vec<_>>());
        }
        assert_eq!(all.nth(&(all.count() + 1_u8)).or(all.nth(&BigUint::ZERO)), None);
        listed.sort_unstable();
        routes.sort_unstable();
        assert_eq!(listed, routes);
        with_tours[usize::from(closed)] += usize::from(pictures > 1);
    }
    assert!(with_tours[0] > 200 && with_tours[1] > 15, "{with_tours:?}");
}

/// From the OEIS: A001230, A070030, A079137, A083386, A165134, A169696, A175855, A175881, A306281.
#[test]
fn the_published_counts_are_reproduced() {
    for (size, closed, expected) in [
        ("3x20", true, "1448416"),
        ("20x3", false, "1322849752"),
        ("3x100", true, "4861943174181138724903568742746024250554974208"),
        ("4x20", true, "0"),
        ("4x20", false, "20241304810488"),
        ("5x5", false, "864"),
        ("5x6", true, "8"),
        ("5x8", true, "44202"),
        ("5x8", false, "18061054"),
        ("5x20", true, "53034853662012222798"),
        ("6x6", true, "9862"),
        ("6x6", false, "3318960"),
        ("6x7", true, "1067638"),
        ("6x7", false, "389969466"),
        ("6x8", true, "55488142"),
        ("7x7", true, "0"),
    ] {
        let options = CountOptions::default().closed(closed);
        let counted = count(&board(size), &options, &Progress::default()).unwrap();
        assert_eq!(counted.undirected.to_string(), expected, "{size}");
    }
}

#[test]
fn the_numbered_tours_of_5x5_and_the_closed_ones_of_6x6_are_valid_and_different() {
    for (size, closed, expected) in [("5", false, 1728), ("6", true, 710_064)] {
        let options = CountOptions::default().closed(closed);
        let all = AllTours::find(&board(size), &options, &Progress::default()).unwrap();
        let mut seen = HashSet::new();
        for tour in all.iter() {
            assert!(tour.is_valid() && tour.is_closed() == closed);
            assert!(seen.insert(tour.squares().collect::<Vec<_>>()));
        }
        assert_eq!((seen.len(), all.count()), (expected, &expected.into()));
    }
}

#[test]
fn a_count_keeps_to_its_budget_and_can_be_cancelled() {
    let (options, progress) = (CountOptions::default(), Progress::default());
    let budget = 1 << 20;
    let outgrown = count(&board("3x2000"), &options.clone().memory(budget), &progress);
    assert_eq!(outgrown, Err(CountError::OutOfMemory { budget }));
    for size in ["8", "10", "4096"] {
        assert_eq!(count(&board(size), &options, &progress), Err(CountError::OutOfReach));
    }
    progress.cancel();
    assert_eq!(count(&board("6"), &options, &progress), Err(CountError::Cancelled));
}

#[test]
fn the_counter_decides_where_the_search_gives_up() {
    let mut board = board("5x40");
    "a7,c18,b4,d14,c34,e11,a40,e40"
        .split(',')
        .for_each(|at| board.block(at.parse().unwrap()).unwrap());
    let built = build(&board, &BuildOptions::default().closed(true), &Progress::default());
    assert!(matches!(built, Err(BuildError::Impossible(_))), "{built:?}");
}
