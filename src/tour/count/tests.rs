use fearless_simd::{Level, dispatch};

use super::join::{self, Partners, Side};
use super::*;
use crate::board::{Piece, Size, Square};

#[test]
fn meeting_in_the_middle_agrees_with_one_sweep() {
    let (mut rng, progress) = (fastrand::Rng::with_seed(1), Progress::default());
    let mut with_tours = 0;
    for _ in 0..400 {
        let piece = if rng.u8(..4) == 0 { Piece::new(0, 1).unwrap() } else { Piece::KNIGHT };
        let (width, height) = (rng.u16(3..=6), rng.u16(4..=8));
        let mut board =
            Board::new(Size::new(width.into(), height.into()).unwrap()).with_piece(piece);
        // Holes that keep one symmetry, both or neither.
        let (is_flipped, is_mirrored) = (rng.bool(), rng.bool());
        for _ in 0..rng.u8(..3) {
            let (file, rank) = (rng.u16(..width), rng.u16(..height));
            for file in [file, if is_mirrored { width - 1 - file } else { file }] {
                for rank in [rank, if is_flipped { height - 1 - rank } else { rank }] {
                    board.block(Square::new(file, rank)).unwrap();
                }
            }
        }
        let Some(graph) = Graph::new(&board, &CountOptions::default().closed(true)).unwrap() else {
            continue;
        };
        let Some(halves) = Halves::new(&graph) else { continue };
        let work = Work::new(1 << 30, &progress);
        let swept = sweep::count(&SweepPlan::whole(&graph, work.budget).unwrap(), &work).unwrap();
        assert_eq!(halves.count(&work).unwrap(), swept, "{}", board.to_map());
        with_tours += usize::from(swept != BigUint::ZERO);
    }
    assert!(with_tours > 50, "only {with_tours}");
}

#[test]
fn the_join_agrees_with_following_the_strands_on_every_processor() {
    let mut rng = fastrand::Rng::with_seed(2);
    for strands in 1..=8 {
        let mut half = || {
            let (mut points, mut partners) =
                ((0..2 * strands).collect::<Vec<u8>>(), Partners::default());
            rng.shuffle(&mut points);
            for &[a, b] in points.as_chunks().0 {
                (partners[usize::from(a)], partners[usize::from(b)]) = (b, a);
            }
            (partners, rng.u64(..1 << 40))
        };
        let halves =
            [31, 601].map(|len| std::iter::repeat_with(&mut half).take(len).collect::<Vec<_>>());
        let mut expected = 0;
        for ((a, count), (b, other_count)) in itertools::iproduct!(&halves[0], &halves[1]) {
            let next =
                |&at: &u8| Some(a[usize::from(b[usize::from(at)])]).filter(|&next| next != 0);
            if std::iter::successors(Some(0), next).count() == usize::from(strands) {
                expected += u128::from(*count) * u128::from(*other_count);
            }
        }
        let [outer, inner] = halves.map(|halves| {
            let mut side = Side::default();
            side.fill(halves.into_iter()).unwrap();
            side
        });
        for level in [Level::new(), Level::fallback()] {
            assert_eq!(
                dispatch!(level, simd => join::with(simd, &outer, &inner, strands.into())),
                expected
            );
        }
    }
}
