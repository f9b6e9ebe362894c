//! What `check` makes of the board and the ends that the flags give.

use itertools::Itertools;
use pathfinding::prelude::bfs;
use serde_json::json;

use crate::{knights, piped};

const RING: &str = "a3 c2 a1 b3 c1 a2 c3 b1";
/// Stuck in a corner of 5x5, from a start that has open tours.
const STUCK: &str = "a5 c4 a3 c2 d4 b3 a1";

#[test]
fn a_walk_that_is_stuck_where_no_tour_exists_is_not_told_to_backtrack() {
    for (walk, flags, kind) in [
        (RING, "--board 3", "No tour from a3 exists"),
        ("c2 d4 b3 a1", "--board 5", "No tour from c2 exists"),
        (STUCK, "--board 5 --closed", "No closed tour from a5 exists"),
        (STUCK, "--board 5 --to b5", "No tour from a5 to b5 exists"),
        (STUCK, "--board 5 --block e5,e1", "No tour from a5 exists"),
    ] {
        let report = piped(walk, &format!("check {flags}"));
        assert!(
            report.answer(1).contains(kind) && !report.out.contains("backtrack"),
            "{}",
            report.out
        );
        assert_eq!(
            piped(walk, &format!("check --json {flags}")).objects()[0]["cause_codes"],
            json!(["no-tour"])
        );
    }
    assert!(piped(STUCK, "check --board 5").answer(1).contains("would have led to one"));
}

#[test]
fn the_start_tells_which_zero_is_an_unvisited_square() {
    for grid in ["1 4 7 10\n0 9 2 5\n3 6 11 8", "0 3 6 9\n0 8 1 4\n2 5 10 7"] {
        let record = &piped(grid, "check --json --from 0,0").objects()[0];
        let fields = ["bad_jumps", "repeated", "unvisited", "unmet", "cause_codes"]
            .map(|name| &record[name]);
        assert_eq!(json!(fields), json!([[], [], ["a2"], [], ["one-short"]]), "{grid}");
    }
    // A whole tour stays one, though its 1 is on the start.
    let whole = &piped("0 3 6 9\n11 8 1 4\n2 5 10 7", "check --json --from 1,2").objects()[0];
    assert_eq!((&whole["valid"], &whole["unmet"]), (&json!(true), &json!(["from"])));
}

#[test]
fn pairs_that_count_from_a1_are_told_which_ends_would_fit() {
    let path = "(0,0) (1,2) (2,4) (3,6) (5,7) (6,5) (7,7)";
    assert!(
        piped(path, "check --paths --from a1 --to h8")
            .answer(1)
            .contains("would fit: --from a8 --to h1.")
    );
    piped(path, "check --paths --from a8 --to h1").answer(0);
    assert!(!piped(path, "check --paths --from a1 --to g8").answer(1).contains("would fit"));
    assert!(
        piped("(0,0) (2,1)", "check --paths --from a1 --to c2")
            .answer(1)
            .contains("--from a8 --to b6.")
    );

    let tour = "(0,0) (1,2) (2,0) (0,1) (1,3) (2,1) (0,2) (2,3) (1,1) (0,3) (2,2) (1,0)";
    assert!(piped(tour, "check --from a1").answer(1).contains("would fit: --from a3."));
}

#[test]
fn paths_on_the_endless_board_are_judged_as_a_search_judges_them() {
    let moves = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
    let jumps =
        |&(row, column): &(i32, i32)| moves.map(|(down, right)| (row + down, column + right));
    for (from, to) in
        [((0, 0), (1, 1)), ((0, 0), (-2, -2)), ((-5, 9), (20, -3)), ((9000, -9000), (9000, -8999))]
    {
        let path = bfs(&from, jumps, |&at| at == to).unwrap();
        let detour = [&[from, jumps(&from)[0]], &path[..]].concat();
        let records =
            piped(&format!("{path:?}\n{detour:?}"), "check --paths --board endless --json")
                .objects();
        let verdicts =
            records.iter().map(|it| json!([it["from"], it["shortest"], it["valid"]])).collect_vec();
        let (start, moves) = (format!("{},{}", from.0, from.1), path.len() - 1);
        assert_eq!(verdicts, [json!([start, moves, true]), json!([start, moves, false])]);
    }
}

#[test]
fn all_the_paths_of_the_endless_board_can_be_demanded() {
    let flags = "check --paths --all --board endless --from 0,0 --to -1,-1";
    let report = piped("(0,0) (1,-2) (-1,-1)", flags);
    assert!(report.answer(1).contains("Absent: 0,0 -2,1 -1,-1\n"), "{}", report.out);
    assert!(
        report
            .out
            .contains("on the endless board: 1 valid; 1 of 2 shortest paths from 0,0 to -1,-1")
    );
    piped(&knights("paths --board endless 0,0 -1,-1 --list").out, flags).answer(0);
    piped(
        &knights("paths --board endless 3,0 -4,9 --list").out,
        "check --paths --all --board endless",
    )
    .answer(0);

    piped("a1 b3 c5", "check --paths --board endless").assert_trouble("a row and a column");
    piped("(0,0) (1,2)", "check --board endless").assert_trouble("give --paths");
    piped("(0,0) (1,2)", "check --paths --board endless --from a1").assert_trouble("ROW,COL");
}
