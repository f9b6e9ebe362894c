//! Published answers.

use std::fs;

use knights::tour::{Fault, LeetCode};

use crate::one;

#[test]
fn the_examples_of_leetcode_2596_get_their_answers() {
    let answer = |grid: &str| one(grid).tour().leetcode();
    let accepted = "[[0,11,16,5,20],[17,4,19,10,15],[12,1,8,21,6],[3,18,23,14,9],[24,13,2,7,22]]";
    let elsewhere = "[[24,11,22,17,4],[21,16,5,12,9],[6,23,10,3,18],[15,20,1,8,13],[0,7,14,19,2]]";
    assert_eq!(answer(accepted), Some(LeetCode::Accepted));
    assert_eq!(answer(elsewhere), Some(LeetCode::StartsElsewhere("a1".parse().unwrap())));
    assert_eq!(answer("[[0,3,6],[5,8,1],[2,7,4]]"), Some(LeetCode::NotValid));
}

#[test]
fn the_first_of_eleven_bad_jumps_is_from_1_to_2() {
    let tour = one(include_str!("../tour-files/fault-many-bad-jumps.txt")).into_tour();
    assert_eq!(tour.leetcode(), Some(LeetCode::NotValid));
    assert_eq!(tour.faults().len(), 11);
    assert!(tour.faults().iter().all(|fault| matches!(fault, Fault::BadJump { .. })));
    assert_eq!(tour.describe(tour.faults()[0]), "1 to 2, b3 to e1: three across and two down");
}

#[test]
fn the_jump_from_0_to_1_is_judged_too() {
    let tour = one("[[0,1,2],[3,4,5],[6,7,8]]").into_tour();
    assert_eq!(tour.describe(tour.faults()[0]), "0 to 1, a3 to b3: one straight across");
}

#[test]
fn the_historical_tours_are_valid_and_all_but_de_moivres_are_closed() {
    for name in ["al-adli", "de-moivre", "euler", "euler-6x6", "vandermonde", "roget", "jaenisch"] {
        let path = format!("{}/assets/gallery/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let tour = one(fs::read(path).unwrap()).into_tour();
        assert!(tour.is_valid(), "{name}");
        assert_eq!(tour.is_closed(), name != "de-moivre", "{name}");
    }
}
