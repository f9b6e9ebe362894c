use std::collections::BTreeSet;

use serde_json::json;

use crate::{knights, piped};

#[test]
fn a_bare_paths_answers_the_classic_puzzle() {
    assert_eq!(knights("paths").answer(0), "a1 to h8 on 8x8: 6 moves, 108 paths\n");
    assert_eq!(
        knights("paths --json").answer(0),
        "{\"width\":8,\"height\":8,\"from\":\"a1\",\"to\":\"h8\",\"moves\":6,\"count\":\"108\"}\n"
    );
}

#[test]
fn the_ends_may_be_given_by_place_or_by_name_in_any_notation() {
    for ends in ["C3 2:2", "--from c3 --to b2", "c3 --to b2", "--from c3 b2", "c3 --board 8 b2"] {
        assert!(
            knights(&format!("paths {ends}")).answer(0).starts_with("c3 to b2 on 8x8: 2 moves")
        );
    }
    assert!(knights("paths c3 --board 8x5").answer(0).starts_with("c3 to h5 on 8x5"));
}

#[test]
fn list_and_nth_print_the_same_paths_in_order_and_nothing_else() {
    let listed = knights("paths --list");
    let lines: Vec<&str> = listed.answer(0).split_inclusive('\n').collect();
    assert_eq!(lines.len(), 108);
    assert!(lines.is_sorted_by(|a, b| a < b));
    assert_eq!([lines[0], lines[107]], ["a1 b3 a5 b7 d6 f7 h8\n", "a1 c2 e3 g4 h6 f7 h8\n"]);
    for number in [1, 2, 55, 108] {
        assert_eq!(knights(&format!("paths --nth {number}")).answer(0), lines[number - 1]);
    }
    assert_eq!(knights("paths e4 e4 --list").answer(0), "e4\n");
}

#[test]
fn k_may_have_hundreds_of_digits() {
    let count = knights("paths --board 1000 --json").objects()[0]["count"].clone();
    let count = count.as_str().unwrap();
    assert_eq!(count.len(), 199);
    let last = knights(&format!("paths --board 1000 --nth {count}"));
    assert!(last.answer(0).starts_with("a1 c2 e3 ") && last.out.ends_with(" alk998 all1000\n"));
    knights(&format!("paths --board 1000 --nth {count}0")).assert_trouble("(200 digits)");
}

#[test]
fn a_random_path_is_one_of_the_paths_and_follows_its_seed() {
    let draw = |seed: u64| knights(&format!("paths --random --seed {seed}")).out;
    let (all, drawn) = (knights("paths --list").out, (0..8).map(draw).collect::<BTreeSet<_>>());
    assert!(drawn.len() > 4 && drawn.iter().all(|path| all.contains(path) && !path.is_empty()));
    assert_eq!(draw(3), draw(3));
    let unseeded = || knights("paths --board 200 --random").out;
    assert_ne!(unseeded(), unseeded());
}

#[test]
fn json_gains_the_paths_that_were_asked_for() {
    let listed = &knights("paths a1 d4 --list --json").objects()[0];
    assert_eq!(listed["paths"], json!([["a1", "b3", "d4"], ["a1", "c2", "d4"]]));
    let second = &knights("paths a1 d4 --nth 2 --json").objects()[0];
    assert_eq!([&second["number"], &second["path"]], [&json!("2"), &listed["paths"][1]]);
}

#[test]
fn moves_counts_the_routes_of_that_length() {
    assert_eq!(
        knights("paths --moves 5").answer(1),
        "a1 to h8 on 8x8: 0 routes of exactly 5 moves\n"
    );
    let routes = &knights("paths --moves 8 --json").objects()[0];
    assert_eq!([&routes["moves"], &routes["count"]], [&json!(8), &json!("5124")]);
    knights("paths --moves 4000000000").assert_trouble("4000000000 moves is past the limit");
}

#[test]
fn an_unreachable_target_is_a_no_in_every_form() {
    assert!(knights("paths a1 b2 --board 3").answer(1).contains("cannot reach b2"));
    let json = knights("paths a1 b2 --board 3 --json");
    assert!(json.answer(1).ends_with("\"moves\":null,\"count\":\"0\"}\n"));
    for flag in ["--list", "--nth 1", "--random"] {
        let outcome = knights(&format!("paths a1 b2 --board 3 {flag}"));
        assert_eq!((outcome.code, outcome.out.as_str()), (1, ""));
        assert!(outcome.err.contains("cannot reach b2"));
    }
}

#[test]
fn blocks_and_a_map_add_up() {
    let halved = "a1 to h8 on 8x8 with 1 square blocked: 6 moves, 54 paths\n";
    assert_eq!(knights("paths --block b3").answer(0), halved);
    assert_eq!(knights("paths --block b3,c2").code, 1);
    let map = "....\n.#..\n....\n....\n";
    assert_eq!(piped(map, "paths --map - --list").answer(0), "a1 c2 d4\n");
    assert_eq!(piped(map, "paths --map - --board 4 --block c2").code, 1);
}

#[test]
fn a_bad_value_is_trouble_and_is_named() {
    for (args, naming) in [
        ("a1 i9", "i9 is off the 8x8 board"),
        ("--block h8", "h8 is blocked"),
        ("--block z9", "--block: z9 is off"),
        ("4e", "'4e' is not a square"),
        ("--board 4097", "4097 is out of range"),
        ("--board 0x8", "0x8 is out of range"),
        ("--nth 0", "no path 0"),
        ("--nth 109", "no path 109; choose from 1 to 108"),
        ("--nth -1", "'-1'"),
        ("--moves -1", "'-1'"),
        ("--list --random", "--random"),
        ("a1 b2 --from c3", "b2 is one square too many"),
        ("--map absent.txt", "absent.txt: no such file"),
        ("--map grid-from-0.txt", "grid-from-0.txt:1:5: this is no square of a map"),
    ] {
        knights(&format!("paths {args}")).assert_trouble(naming);
    }
    piped("...\n...", "paths --map - --board 8").assert_trouble("8x8, but the map is 3x2");
}
