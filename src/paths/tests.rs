//! Tests the overlay values against counts made by listing the paths.

use super::{BigUint, Magnitude, OverlayValues, ShortestPaths, SquareFacts};
use crate::board::{Board, Size, Square};
use crate::progress::{Cancelled, Progress};

fn find(board: &Board, from: Square, to: Square) -> ShortestPaths {
    ShortestPaths::find(board, from, to, &Progress::default()).unwrap()
}

fn corner_to_corner(side: usize) -> (Board, ShortestPaths) {
    let board = Board::new(Size::new(side, side).unwrap());
    let paths = find(&board, Square::A1, board.size().top_right());
    (board, paths)
}

fn facts(board: &Board, paths: &ShortestPaths, square: Square) -> SquareFacts {
    SquareFacts::of(board, paths, square, &Progress::default()).unwrap()
}

fn exactly(magnitude: Option<Magnitude>) -> BigUint {
    magnitude.map_or(0, |magnitude| magnitude.exact().unwrap()).into()
}

#[test]
fn h8_is_54_from_f7_plus_54_from_g6() {
    let (board, paths) = corner_to_corner(8);
    let facts = facts(&board, &paths, paths.to());
    let terms = facts.sources.iter().map(|term| format!("{} from {}", term.ways, term.square));
    assert_eq!(terms.collect::<Vec<_>>(), ["54 from f7", "54 from g6"]);
    assert_eq!(
        (facts.distance, facts.ways, facts.through),
        (Some(6), 108_u8.into(), 108_u8.into())
    );
}

#[test]
fn every_square_of_a_blocked_board_has_the_figures_that_listing_its_paths_gives() {
    for seed in 0..150 {
        let mut random = fastrand::Rng::with_seed(seed);
        let size = Size::new(random.usize(2..=9), random.usize(2..=9)).unwrap();
        let [from, to] = [(); 2].map(|()| size.square_at(random.usize(..size.area())));
        let mut board = Board::new(size);
        let walls = size.squares().filter(|&at| at != from && at != to && random.u8(..4) == 0);
        walls.for_each(|wall| board.block(wall).unwrap());
        let paths = find(&board, from, to);
        let values = OverlayValues::new(&board, &paths, &Progress::default()).unwrap();

        for square in size.squares().chain([Square::new(size.width(), 0), Square::new(900, 900)]) {
            let arriving = board.is_free(square).then(|| find(&board, from, square));
            let ways: Vec<_> = arriving.iter().flat_map(ShortestPaths::iter).collect();
            let through = paths.iter().filter(|path| path.squares().contains(&square)).count();
            let expected = (arriving.and_then(|it| it.moves()), ways.len().into(), through.into());

            let SquareFacts { distance, ways: total, sources, through } =
                facts(&board, &paths, square);
            assert_eq!((distance, total, through), expected);
            let counts = (exactly(values.ways(square)), exactly(values.through(square)));
            assert_eq!((values.distance(square), counts.0, counts.1), expected);

            let last_jumps = sources.iter().flat_map(|source| {
                std::iter::repeat_n(source.square, usize::try_from(&source.ways).unwrap())
            });
            let mut came_from: Vec<Square> = ways
                .iter()
                .filter_map(|offset| offset.squares().iter().rev().nth(1).copied())
                .collect();
            came_from.sort();
            assert_eq!(last_jumps.collect::<Vec<_>>(), came_from);
        }
    }
}

#[test]
fn magnitudes_follow_exact_counts_past_the_range_of_a_float() {
    let board = Board::new(Size::new(2400, 41).unwrap());
    let paths = find(&board, Square::new(0, 20), Square::new(2398, 21));
    assert!(paths.count().bits() > f64::MAX_EXP as u64);
    let values = OverlayValues::new(&board, &paths, &Progress::default()).unwrap();
    let log2 = |count: &BigUint| {
        let dropped = count.bits().saturating_sub(60);
        (u64::try_from(count >> dropped).unwrap() as f64).log2() + dropped as f64
    };
    for &square in paths.last().unwrap().squares().iter().step_by(109) {
        let facts = facts(&board, &paths, square);
        assert!((values.ways(square).unwrap().log2() - log2(&facts.ways)).abs() < 0.001);
        assert!((values.through(square).unwrap().log2() - log2(&facts.through)).abs() < 0.001);
    }
    assert_eq!(values.ways(paths.to()).unwrap().exact(), None);
}

#[test]
fn cancelling_stops_the_overlay_values_and_a_squares_facts() {
    let (board, paths) = corner_to_corner(8);
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(OverlayValues::new(&board, &paths, &progress).err(), Some(Cancelled));
    assert_eq!(SquareFacts::of(&board, &paths, paths.to(), &progress), Err(Cancelled));
}
