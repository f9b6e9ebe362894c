use itertools::Itertools;
use knights::paths::BigUint;

use crate::{knights, piped};

#[test]
fn counts_that_wrapped_round_are_said_to_have_overflowed() {
    let table = knights("paths --table ways --board 100").out;
    for bits in [32, 64] {
        let wrapped = |cell: &str| {
            let low = cell.parse::<BigUint>().unwrap().iter_u64_digits().next().unwrap();
            if bits == 32 { (low as i32).to_string() } else { low.to_string() }
        };
        let text =
            table.lines().map(|row| row.split_whitespace().map(wrapped).join(" ")).join("\n");
        assert!(
            piped(&text, "check --table ways")
                .answer(1)
                .contains(&format!("overflowed {bits} bits"))
        );
    }
}

#[test]
fn a_distance_from_the_endless_board_is_marked_and_named() {
    let table = knights("paths --table distance").out.replace("3 4 1 2", "3 2 1 2");
    let report = piped(&table, "check --table distance");
    for words in ["3 *2  1", "<stdin>:7:3: b2 is 2 here, and should be 4", "endless board"] {
        assert!(report.answer(1).contains(words), "{}", report.out);
    }
    piped(&table, "check").assert_trouble("--table distance");
    piped(&table, "check --table distance --board 9")
        .assert_trouble("<stdin>:1:1: this is 8x8, but the board is 9x9");
}

#[test]
fn an_unreached_square_may_be_written_in_any_usual_way() {
    for unreached in ["-1", "inf", ".", "None"] {
        piped(&format!("0 3 2\n3 {unreached} 1\n2 1 4"), "check --table distance").answer(0);
    }
    piped("0 3 2\n3 2 1\n2 1 4", "check --table distance").answer(1);
}

#[test]
fn a_table_of_routes_agrees_with_their_count() {
    let table = knights("paths --table ways --moves 8").out;
    assert!(table.lines().next().unwrap().ends_with(" 5124"));
}
