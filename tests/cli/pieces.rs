//! `--piece`.

use crate::{knights, piped};

#[test]
fn a_tour_is_valid_for_its_own_piece_in_every_format_and_names_it_otherwise() {
    for format in ["grid", "csv", "json", "moves"] {
        let tour =
            knights(&format!("tour --piece zebra --board 10 --closed --format {format}")).out;
        let own = piped(&tour, "check --piece 3,2 --closed");
        assert!(own.answer(0).contains("valid closed tour of 10x10 for the zebra"));
        assert!(piped(&tour, "check").answer(1).contains("use --piece zebra."));
        assert_eq!(piped(&tour, "check --json").objects()[0]["cause_codes"][0], "other-piece");
        assert_eq!(piped(&tour, &format!("convert --piece zebra --format {format}")).out, tour);
    }
}

#[test]
fn a_broken_tour_is_mended_for_its_piece() {
    let tour = knights("tour --piece giraffe --board 10 --format csv").out;
    let broken = tour.replace("37", "73");
    assert!(piped(&broken, "check --piece giraffe").answer(1).contains("make it 37"));
    assert_eq!(piped(&broken, "fix --piece giraffe --format csv").out, tour);
}

#[test]
fn paths_and_tables_are_checked_by_the_piece() {
    let paths = knights("paths --piece giraffe --board 10 --list").out;
    assert_eq!(piped(&paths, "check --paths --all --piece giraffe --board 10").code, 0);
    assert_eq!(piped(&paths, "check --paths --board 10").code, 1);
    let table = knights("paths --piece camel --table distance").out;
    assert_eq!(piped(&table, "check --table distance --piece camel").code, 0);
    assert_eq!(piped(&table, "check --table distance").code, 1);
}

#[test]
fn the_endless_board_agrees_with_the_middle_of_a_wide_one() {
    for piece in ["0,1", "2,2", "camel", "zebra", "antelope", "7,8"] {
        for (row, column) in [(0, 1), (1, 1), (4, 0), (9, 30), (40, 40)] {
            let answer = |line: String| {
                let object = &knights(&format!("paths --json --piece {piece} {line}")).objects()[0];
                (object["moves"].clone(), object["count"].clone())
            };
            assert_eq!(
                answer(format!("--board endless 0,0 {row},{column}")),
                answer(format!("--board 1000 500,500 {},{}", 500 + row, 500 + column))
            );
        }
    }
}

#[test]
fn no_tour_comes_with_its_reason_and_no_piece_with_the_names() {
    let refusal = knights("tour --piece camel");
    assert!(refusal.code == 1 && refusal.err.contains("a camel keeps to its colour"));
    for piece in ["0,0", "16,1", "unicorn", "1,2,3"] {
        knights(&format!("paths --piece {piece}"))
            .assert_trouble("knight, camel, zebra, giraffe or antelope");
    }
}
