//! Tests meeting in the middle and its SIMD join against simpler methods.

use fearless_simd::{Level, dispatch};

use super::join::{self, HalfTours, Partners};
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
        let resources = Resources::new(1 << 30, &progress);
        let swept =
            sweep::count(&SweepPlan::whole(&graph, resources.budget).unwrap(), &resources).unwrap();
        assert_eq!(halves.count(&resources).unwrap(), swept, "{}", board.to_map());
        with_tours += usize::from(swept != BigUint::ZERO);
    }
    assert!(with_tours > 50, "only {with_tours}");
}

#[test]
fn the_join_agrees_with_following_the_fragments_on_every_processor() {
    let mut rng = fastrand::Rng::with_seed(2);
    for fragments in 1..=8 {
        let mut half = || {
            let (mut endpoints, mut partners) =
                ((0..2 * fragments).collect::<Vec<u8>>(), Partners::default());
            rng.shuffle(&mut endpoints);
            for &[a, b] in endpoints.as_chunks().0 {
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
            if std::iter::successors(Some(0), next).count() == usize::from(fragments) {
                expected += u128::from(*count) * u128::from(*other_count);
            }
        }
        let [outer, inner] = halves.map(|halves| {
            let mut side = HalfTours::default();
            side.fill(halves.into_iter()).unwrap();
            side
        });
        for level in [Level::new(), Level::fallback()] {
            assert_eq!(
                dispatch!(level, simd => join::with(simd, &outer, &inner, fragments.into())),
                expected
            );
        }
    }
}
