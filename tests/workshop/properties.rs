//! Closed, symmetric and magic tours.

use std::collections::HashSet;

use fastrand::Rng;
use knights::board::{Board, Square};
use knights::tour::{Properties, Tour};

use crate::referee::legal_jumps;
use crate::samples::{any_route, board, read_file};

fn of_gallery(name: &str) -> Properties {
    read_file(&format!("assets/gallery/{name}.txt")).properties()
}

#[test]
fn the_historical_tours_have_their_published_properties() {
    let is_closed = |name| read_file(&format!("assets/gallery/{name}.txt")).is_closed();
    for name in ["euler", "euler-6x6"] {
        let euler = of_gallery(name);
        assert!(is_closed(name) && euler.is_half_turn_symmetric() && !euler.is_semi_magic());
    }
    let jaenisch = of_gallery("jaenisch");
    assert!(is_closed("jaenisch") && jaenisch.is_semi_magic() && !jaenisch.is_magic());
    assert!(!is_closed("de-moivre"));
    assert_eq!(of_gallery("de-moivre"), Properties::default());
}

#[test]
fn a_broken_tour_has_no_properties() {
    assert_eq!(of_gallery("two-numbers-swapped"), Properties::default());
}

#[test]
fn a_symmetry_is_reported_exactly_when_the_picture_has_it() {
    let rng = &mut Rng::with_seed(1);
    let map = |picture| Board::from_map(picture).unwrap();
    let boards = [
        board(4, 3),
        board(5, 5),
        board(7, 3),
        map("...\n.#.\n..."),
        map("#..#\n....\n....\n#..#"),
        map("#..\n.#.\n..."),
    ];
    let mut seen = HashSet::new();
    for board in boards.iter().cycle().take(1200) {
        let mut route = any_route(board, rng);
        let properties = Tour::from_squares(board.clone(), route.clone()).properties();
        route.push(route[0]);
        let (right, top) = (board.size().width() - 1, board.size().height() - 1);
        let keeps = |image: &dyn Fn(u16, u16) -> (u16, u16)| {
            let moved = route.iter().map(|at| image(at.file(), at.rank()));
            let moved: Vec<Square> = moved.map(|(x, y)| Square::new(x, y)).collect();
            legal_jumps(&moved) == legal_jumps(&route)
        };
        let expected = [
            keeps(&|x, y| (right - x, top - y)),
            keeps(&|x, y| (y, right - x)),
            keeps(&|x, y| (right - x, y))
                || keeps(&|x, y| (x, top - y))
                || keeps(&|x, y| (y, x))
                || keeps(&|x, y| (top - y, right - x)),
        ];
        let reported = [
            properties.is_half_turn_symmetric(),
            properties.is_quarter_turn_symmetric(),
            properties.is_mirror_symmetric(),
        ];
        assert_eq!(reported, expected, "{route:?}");
        seen.insert(reported);
    }
    assert!(seen.len() >= 4, "the tours had only these symmetries: {seen:?}");
}
