//! The faults of damaged tours, against a naive checker that shares no code with the product.

use std::collections::BTreeSet;

use fastrand::Rng;
use knights::board::Square;
use knights::formats::ReadOptions;
use knights::tour::{Fault, Tour};
use proptest::prelude::*;

use crate::grids::Grid;
use crate::{one, one_with, seeded};

fn is_jump(a: Square, b: Square) -> bool {
    let (across, along) = (a.file().abs_diff(b.file()), a.rank().abs_diff(b.rank()));
    across.min(along) == 1 && across.max(along) == 2
}

/// The product's faults in the naive checker's words.
fn reported(tour: &Tour) -> BTreeSet<String> {
    let words = |&fault: &Fault| match fault {
        Fault::BadJump { step, from, to } => {
            vec![format!("jump {} {from} {to}", tour.number(step))]
        }
        Fault::RepeatedNumber { step, square, other } => {
            [square, other].map(|square| format!("repeat {} {square}", tour.number(step))).to_vec()
        }
        Fault::MissingNumbers { first, last } => (tour.number(first)..=tour.number(last))
            .map(|number| format!("missing {number}"))
            .collect(),
        Fault::Revisit { step, square, .. } => {
            vec![format!("revisit {} {square}", tour.number(step))]
        }
        Fault::OffBoard { step } => vec![format!("off {}", tour.number(step))],
        Fault::ImpossibleNumber { square } => vec![format!("impossible {square}")],
        Fault::Unvisited { square } => vec![format!("unvisited {square}")],
        other => panic!("{other:?} is new"),
    };
    tour.faults().iter().flat_map(words).collect()
}

fn faults_of_grid(grid: &Grid) -> BTreeSet<String> {
    let cells: Vec<(usize, Square)> =
        grid.0.concat().into_iter().zip(grid.size().squares()).collect();
    let bearers = |number| cells.iter().filter(move |cell| cell.0 == number).map(|cell| cell.1);
    let mut faults = BTreeSet::new();
    for number in 1..=cells.len() {
        let (here, next): (Vec<_>, Vec<_>) =
            (bearers(number).collect(), bearers(number + 1).collect());
        match (&here[..], &next[..]) {
            ([], _) => faults.extend([format!("missing {number}")]),
            ([_, _, ..], _) => faults.extend(here.iter().map(|at| format!("repeat {number} {at}"))),
            ([from], [to]) if number < cells.len() && !is_jump(*from, *to) => {
                faults.extend([format!("jump {number} {from} {to}")]);
            }
            _ => {}
        }
    }
    let impossible = cells.iter().filter(|cell| cell.0 > cells.len());
    faults.extend(impossible.map(|cell| format!("impossible {}", cell.1)));
    faults
}

fn faults_of_list(grid: &Grid, squares: &[Square]) -> BTreeSet<String> {
    let is_on = |square: Square| grid.size().squares().any(|other| other == square);
    let mut faults = BTreeSet::new();
    for (index, &square) in squares.iter().enumerate() {
        let number = index + 1;
        if !is_on(square) {
            faults.insert(format!("off {number}"));
            continue;
        }
        if squares[..index].contains(&square) {
            faults.insert(format!("revisit {number} {square}"));
        }
        let next = squares.get(number).filter(|&&to| is_on(to) && !is_jump(square, to));
        faults.extend(next.map(|to| format!("jump {number} {square} {to}")));
    }
    let unvisited = grid.size().squares().filter(|square| !squares.contains(square));
    faults.extend(unvisited.map(|square| format!("unvisited {square}")));
    faults
}

#[test]
fn faults_are_found_in_every_stretch_of_a_long_tour() {
    let whole = Grid::built("24".parse().unwrap(), 1);
    let index = |number| whole.0.concat().iter().position(|&other| other == number).unwrap();
    for number in [1, 2, 255, 256, 257, 258, 400, 512, 513, 575, 576] {
        for wrong in [100, 256, 257, 600] {
            let mut grid = whole.clone();
            *grid.cell(index(number)) = wrong;
            assert_eq!(reported(one(grid.plain()).tour()), faults_of_grid(&grid));
            if wrong < 600 {
                *grid.cell(index(wrong)) = number;
                assert_eq!(reported(one(grid.plain()).tour()), faults_of_grid(&grid));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_damaged_grid_has_exactly_the_faults_that_a_naive_checker_finds(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let mut grid = Grid::random(rng);
        let area = grid.size().area();
        for _ in 0..rng.usize(..=area / 12) {
            match rng.u8(..3) {
                0 => grid.swap_two(rng),
                _ => *grid.cell(rng.usize(..area)) = rng.usize(1..area + 4),
            }
        }
        let (found, expected) = (one(grid.plain()), faults_of_grid(&grid));
        prop_assert_eq!(found.tour().is_valid(), expected.is_empty());
        prop_assert_eq!(reported(found.tour()), expected);
    }

    #[test]
    fn a_damaged_list_has_exactly_the_faults_that_a_naive_checker_finds(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let grid = Grid::random(rng);
        let (size, mut squares) = (grid.size(), grid.squares());
        for _ in 0..rng.usize(..=size.area() / 12) {
            // The ends stay, since a last step back to the start closes a tour.
            let at = rng.usize(1..squares.len() - 1);
            let square = Square::new(rng.u16(..=size.width()), rng.u16(..=size.height()));
            match rng.u8(..3) {
                0 => drop(squares.remove(at)),
                1 => squares.insert(at, square),
                _ => squares[at] = square,
            }
        }
        let text = squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ");
        let found = one_with(text, &ReadOptions::default().board(Some(size)));
        prop_assert_eq!(reported(found.tour()), faults_of_list(&grid, &squares));
    }
}
