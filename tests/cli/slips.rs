//! Command lines that are nearly right.

use crate::knights;

#[test]
fn a_slip_is_refused_with_the_line_that_was_meant() {
    for (slip, meant) in [
        ("chekc", "check"),
        ("chekc grid-from-0.txt", "check grid-from-0.txt"),
        ("path a1 h8", "paths a1 h8"),
        ("a1 h8", "--from a1 --to h8"),
        ("12", "--board 12"),
        ("tour 8x5 --closed", "tour --board 8x5 --closed"),
        ("--board 100 paths", "paths --board 100"),
        ("grid-from-0.txt grid-json.json", "check grid-from-0.txt grid-json.json"),
    ] {
        knights(slip).assert_trouble(&format!("Did you mean: knights {meant}\n"));
    }
}

#[test]
fn nothing_is_guessed_without_a_reason() {
    for line in ["tour.txt", "marmalade", "paths --nth 0", "tour --board 0", "paths --frob"] {
        let outcome = knights(line);
        assert!(outcome.code == 2 && !outcome.err.contains("Did you mean"), "{outcome:?}");
    }
}

#[test]
fn a_second_word_is_not_called_a_subcommand() {
    knights("grid-from-0.txt marmalade").assert_trouble("unexpected argument 'marmalade'");
}
