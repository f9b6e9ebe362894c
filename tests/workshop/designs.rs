//! Symmetric tours, and tours with few or many crossings or few turns.

use std::collections::HashSet;

use itertools::{Itertools, iproduct};
use knights::board::{Board, Piece, Square};
use knights::gallery::GALLERY;
use knights::progress::Progress;
use knights::tour::Objective::{FewestCrossings, FewestTurns, MostCrossings};
use knights::tour::Symmetry::{HalfTurn, QuarterTurn};
use knights::tour::{
    BuildError, BuildOptions, DesignOptions, Objective, Symmetry, Tour, build, design,
    design_watched,
};

use crate::commands::{assert_refuses, knights};
use crate::ends::each_route;
use crate::referee::{is_jump, legal_jumps, verify};
use crate::samples::{board, read, read_file, squares};
use crate::shape::by_all_pairs;

fn quick(objective: Option<Objective>, symmetry: Option<Symmetry>) -> DesignOptions {
    with_ends(BuildOptions::default(), objective, symmetry)
}

fn with_ends(
    ends: BuildOptions,
    objective: Option<Objective>,
    symmetry: Option<Symmetry>,
) -> DesignOptions {
    DesignOptions::new(ends).objective(objective).symmetry(symmetry).effort(1)
}

fn made(board: &Board, options: &DesignOptions) -> Tour {
    design(board, options, &Progress::default()).unwrap()
}

fn figure(objective: Objective, tour: &Tour) -> u64 {
    let (crossings, turns) = by_all_pairs(tour);
    if objective == FewestTurns { turns } else { crossings }
}

/// Whether the knight's jumps, with the closing one, are the same set after the turn.
fn has_symmetry(board: &Board, route: &[Square], symmetry: Symmetry) -> bool {
    let (right, top) = (board.size().width() - 1, board.size().height() - 1);
    let turned = |at: &Square| match symmetry {
        HalfTurn => Square::new(right - at.file(), top - at.rank()),
        _ => Square::new(at.rank(), right - at.file()),
    };
    let line = [route, &route[..1]].concat();
    (symmetry == HalfTurn || right == top)
        && legal_jumps(&line) == legal_jumps(&line.iter().map(turned).collect_vec())
}

#[test]
fn on_small_boards_impossible_is_always_true_and_a_symmetric_tour_is_always_found() {
    let maps = [
        "...\n.#.\n...",
        "#..#\n....\n....\n#..#",
        ".....\n.....\n..#..\n.....\n.....",
        "#...#\n.....\n..#..\n.....\n#...#",
        "#....\n.....\n.....\n....#",
        "#....\n.....\n.....\n...#.",
        ".#\n##\n#.",
    ];
    let holed = maps.map(|map| Board::from_map(map).unwrap());
    let mut found = 0;
    for board in [board(4, 3), board(3, 7), board(5, 4), board(5, 5)].into_iter().chain(holed) {
        let mut symmetric = HashSet::new();
        each_route(&board, &mut |route| {
            for (index, symmetry) in [HalfTurn, QuarterTurn].into_iter().enumerate() {
                if has_symmetry(&board, route, symmetry) {
                    symmetric.insert((index, route[0], route[route.len() - 1]));
                }
            }
        });
        let places = || board.free_squares().step_by(3).map(Some).chain([None]).collect_vec();
        let ends = board.free_squares().map(Some).chain([None]).collect_vec();
        for (index, start, end, closed) in iproduct!(0..2, places(), ends, [false, true]) {
            let fits = |&(kind, a, b): &(usize, Square, Square)| {
                kind == index
                    && start.is_none_or(|start| start == a)
                    && end.is_none_or(|end| end == b)
                    && (!closed || is_jump(a, b) && board.free_count() > 2)
            };
            let symmetry = [HalfTurn, QuarterTurn][index];
            let wanted = BuildOptions::default().start(start).end(end).closed(closed);
            let options = with_ends(wanted, None, Some(symmetry));
            match design(&board, &options, &Progress::default()) {
                Ok(tour) => {
                    let route = verify(&board, &tour);
                    assert!(fits(&(index, route[0], route[route.len() - 1])), "{options:?}");
                    assert!(has_symmetry(&board, &route, symmetry), "{route:?}");
                    found += 1;
                }
                Err(error) => {
                    assert!(!symmetric.iter().any(fits), "{board:?} {options:?}: {error}");
                }
            }
        }
    }
    assert!(found > 100, "{found}");
}

#[test]
fn a_quarter_turn_is_found_exactly_on_the_boards_of_dejters_theorem() {
    for side in (2..=30).chain([100, 102]) {
        let board = board(side, side);
        match design(&board, &quick(None, Some(QuarterTurn)), &Progress::default()) {
            Ok(tour) => assert!(has_symmetry(&board, &verify(&board, &tour), QuarterTurn)),
            Err(BuildError::Impossible(_)) => assert!(side % 4 != 2 || side == 2, "{side}"),
            Err(error) => panic!("{side}: {error}"),
        }
    }
}

#[test]
fn a_half_turn_is_found_on_rectangles_of_every_parity() {
    for (width, height) in iproduct!(7..12, 5..12).chain([(6, 6), (3, 40), (100, 100), (99, 101)]) {
        let board = board(width, height);
        let tour = made(&board, &quick(None, Some(HalfTurn)));
        assert!(has_symmetry(&board, &verify(&board, &tour), HalfTurn), "{width}x{height}");
    }
}

#[test]
fn the_search_reaches_the_best_of_all_tours_of_a_small_board() {
    let (board, [start, end]) = (board(5, 5), ["a1", "e5"].map(|name| name.parse().unwrap()));
    let mut tours = Vec::new();
    each_route(&board, &mut |route| {
        if (route[0], route[24]) == (start, end) {
            tours.push(Tour::from_squares(board.clone(), route.to_vec()));
        }
    });
    for objective in [FewestCrossings, MostCrossings, FewestTurns] {
        let figures = tours.iter().map(|tour| figure(objective, tour));
        let best = if objective == MostCrossings { figures.max() } else { figures.min() };
        let ends = BuildOptions::default().start(Some(start)).end(Some(end));
        let tour = made(&board, &with_ends(ends, Some(objective), None));
        assert!(tours.contains(&tour));
        assert_eq!(Some(figure(objective, &tour)), best, "{objective:?}");
    }
}

#[test]
fn every_tour_that_is_shown_fits_the_request_and_has_the_figure_given() {
    let mut holed = board(6, 6);
    for hole in squares("a1 a6 f1 f6") {
        holed.block(hole).unwrap();
    }
    let mut cases = vec![(holed, Some(HalfTurn), None), (board(6, 6), Some(QuarterTurn), None)];
    for (width, height, ends) in
        [(6, 6, "c3 d5"), (6, 7, "a1 f7"), (7, 7, "a1 g7"), (5, 8, "a1 b3")]
    {
        cases.extend(
            [None, Some(HalfTurn)].map(|turn| (board(width, height), turn, Some(squares(ends)))),
        );
    }
    for ((board, symmetry, ends), objective) in
        iproduct!(&cases, [FewestCrossings, MostCrossings, FewestTurns])
    {
        let [start, end] = [0, 1].map(|index| ends.as_ref().map(|ends| ends[index]));
        let options =
            with_ends(BuildOptions::default().start(start).end(end), Some(objective), *symmetry);
        let mut shown = Vec::new();
        let watch = &mut |tour: Tour, claimed| {
            let route = verify(board, &tour);
            assert_eq!(claimed, figure(objective, &tour), "{options:?}");
            assert!(symmetry.is_none_or(|turn| has_symmetry(board, &route, turn)), "{options:?}");
            assert!(if ends.is_some() {
                (tour.start(), tour.end()) == (start, end)
            } else {
                tour.is_closed()
            });
            shown.push(claimed);
        };
        let tour = design_watched(board, &options, &Progress::default(), watch).unwrap();
        let best = if objective == MostCrossings { shown.iter().max() } else { shown.iter().min() };
        assert_eq!(best, Some(&figure(objective, &tour)));
        assert!(shown.len() > 20, "{options:?}");
    }
}

#[test]
fn another_leaper_gets_a_symmetric_tour_with_fewer_crossings() {
    let board = board(10, 10).with_piece(Piece::GIRAFFE);
    let [any, best] =
        [None, Some(FewestCrossings)].map(|goal| made(&board, &quick(goal, Some(HalfTurn))));
    assert!(best.is_closed() && best.properties().is_half_turn_symmetric());
    assert!(by_all_pairs(&best).0 < by_all_pairs(&any).0);
}

#[test]
fn cancelling_keeps_the_best_tour_so_far() {
    let (board, progress, mut shown) = (board(30, 30), Progress::default(), Vec::new());
    let watch = &mut |_, figure| {
        shown.push(figure);
        if shown.len() == 50 {
            progress.cancel();
        }
    };
    let tour = design_watched(&board, &quick(Some(FewestTurns), None), &progress, watch).unwrap();
    verify(&board, &tour);
    assert_eq!((shown.len(), shown.iter().min()), (50, Some(&by_all_pairs(&tour).1)));
    assert!(tour.turns() < shown[0]);
}

#[test]
fn the_search_starts_from_a_given_tour_and_closes_it_if_it_must() {
    let first_shown = |initial: &Tour| {
        let (options, progress) = (quick(Some(FewestTurns), None), Progress::default());
        let options = options.initial(Some(initial.clone()));
        design_watched(initial.board(), &options, &progress, &mut |_, _| progress.cancel()).unwrap()
    };
    let closed = read_file("assets/gallery/euler.txt");
    assert_eq!(first_shown(&closed), closed);

    let board = board(20, 20);
    let start = BuildOptions::default();
    let open = build(&board, &start.end(Some(Square::new(19, 0))), &Progress::default()).unwrap();
    let near = first_shown(&open);
    let [before, after] = [&open, &near].map(|tour| legal_jumps(&verify(&board, tour)));
    assert!(near.is_closed() && before.intersection(&after).count() > 350);
}

/// The figures and the line pin the result of a seed, so a machine that differs fails here.
#[test]
fn tour_prints_the_same_design_everywhere_and_its_figure_on_stderr() {
    for (flags, objective, said) in [
        ("--fewest crossings", FewestCrossings, "69 crossings, the fewest found"),
        ("--most crossings", MostCrossings, "126 crossings, the most found"),
        ("--fewest turns", FewestTurns, "45 turns, the fewest found"),
    ] {
        let outcome = knights(&format!("tour {flags}"), "");
        assert_eq!((outcome.code, outcome.stderr), (0, format!("knights: {said}\n")));
        let tour = read(&outcome.stdout);
        assert!(tour.is_closed() && said.starts_with(&format!("{} ", figure(objective, &tour))));
    }
    let flags = "tour --board 10 --symmetry quarter --fewest crossings --effort 1 --format moves";
    assert!(knights(flags, "").stdout.starts_with("a1 c2 e3 d1 f2 g4 f6 d5 b6 a8 b10 c8 d10"));
}

#[test]
fn tour_exits_1_only_on_a_proof_and_refuses_what_it_does_not_serve() {
    for (flags, code, message) in [
        ("--symmetry quarter", 1, "must move it 16 jumps along the tour"),
        ("--symmetry quarter --board 6x10", 1, "is not square"),
        ("--symmetry half --block a1,a2", 1, "takes the hole a2 to h7"),
        ("--symmetry half --from a1 --to a8", 1, "two opposite squares"),
        ("--fewest turns --board 7", 1, "a closed tour needs as many of each"),
        ("--symmetry half --board 5x6", 2, "gave up"),
        ("--fewest turns --board 201", 2, "too large"),
        ("--fewest turns --most crossings", 2, "cannot be used with"),
        ("--most turns", 2, "invalid value"),
        ("--symmetry half --count", 2, "cannot be used with"),
        ("--effort 3", 2, "--symmetry"),
        ("--fewest turns --effort 0", 2, "invalid value"),
    ] {
        assert_refuses(&format!("tour {flags}"), "", code, message);
    }
}

#[test]
fn the_designed_tours_of_the_gallery_have_the_figures_that_it_gives() {
    for (id, objective) in
        [("stars", MostCrossings), ("pinwheel", FewestCrossings), ("weave", FewestTurns)]
    {
        let exhibit = GALLERY.iter().find(|exhibit| exhibit.id == id).unwrap();
        let tour = read(exhibit.text);
        let route = verify(tour.board(), &tour);
        assert!(
            tour.is_closed() && exhibit.about.contains(&format!("{} ", figure(objective, &tour)))
        );
        assert_eq!(
            has_symmetry(tour.board(), &route, QuarterTurn),
            exhibit.history.contains("quarter turn")
        );
    }
}
