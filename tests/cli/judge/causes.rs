//! Right solvers pass however they print, and a wrong one gets its own bug's name or none.

use serde_json::json;

use super::{PATH, TOUR, judge, records};

const TOURS: &str = "--boards 1-5,3x4,4x3";
const PATHS: &str = "--boards 1,3,4x3,6";

#[track_caller]
fn assert_right(flags: &str, traits: &str, arguments: &str) {
    let (cases, sum) = records(&judge(&format!("--json {flags}"), traits, arguments));
    assert_eq!(cases.iter().find(|case| case["result"] != "pass"), None, "{traits}");
    assert!(cases.len() > 8 && sum["cause_codes"] == json!([]));
}

#[track_caller]
fn assert_causes(flags: &str, traits: &str, arguments: &str, codes: &[&str]) {
    let outcome = judge(&format!("--json {flags}"), traits, arguments);
    assert_eq!((outcome.code, &records(&outcome).1["cause_codes"]), (1, &json!(codes)), "{traits}");
}

#[test]
fn a_right_solver_of_tours_passes_however_it_prints() {
    for layout in ["grid", "grid,from-0", "pairs", "names", "lines", "sentence", "grid,trace"] {
        assert_right(TOURS, layout, TOUR);
    }
    assert_right("--boards 1-4,3x4 --one-based", "pairs,one-based", TOUR);
    assert_right("--boards 1-4,3x4 --read x-y", "x-y", TOUR);
    assert_right("--closed --boards 2-4,3x4,6", "grid,closed", TOUR);
}

#[test]
fn a_right_solver_of_paths_passes_however_it_prints() {
    for layout in ["pairs", "names", "lines", "sentence"] {
        assert_right(&format!("{PATHS} --expect path"), layout, PATH);
        assert_right(&format!("{PATHS} --expect all-paths"), &format!("all,{layout}"), PATH);
    }
    for layout in ["moves", "echo,pairs", "grid"] {
        assert_right(&format!("{PATHS} --expect path"), layout, PATH);
    }
    assert_right("--expect all-paths --boards 3,5", "all,echo", PATH);
    assert_right("--expect path --boards 3,5 --one-based", "pairs,one-based", PATH);
    assert_right("--expect distance", "distance", PATH);
    assert_right("--expect count --boards 3,8", "count", PATH);
    assert_right("--expect distance --piece camel --boards 8", "distance,camel", PATH);
}

#[test]
fn each_bug_of_a_solver_of_tours_is_named() {
    for (bug, code) in [
        ("greedy,first-move", "dead-end"),
        ("one-short", "one-short"),
        ("start-unmarked", "start-reused"),
        ("start-ignored", "start-ignored"),
        ("ends-swapped", "transposed"),
        ("sides-swapped", "transposed"),
        ("one-based", "one-based"),
        ("reversed", "reversed"),
        ("missing-move", "missing-move"),
        ("wrong-move", "wrong-move"),
        ("wraps", "wraps"),
    ] {
        // Where a wrong move may lead anywhere, a search of 5x5 takes long.
        let boards = if bug == "wrong-move" { "--boards 1-4,3x4,4x3" } else { TOURS };
        for layout in ["grid", "grid,from-0,minus-1", "pairs"] {
            assert_causes(boards, &format!("{bug},{layout}"), TOUR, &[code]);
        }
    }
    assert_causes(TOURS, "no-start,names", TOUR, &["start-omitted"]);
    assert_causes(TOURS, "start-unmarked,start-blank,grid,from-0,minus-1", TOUR, &["start-reused"]);
    assert_causes(TOURS, "counter,grid", TOUR, &["counter"]);
    assert_causes(TOURS, "x-y", TOUR, &["transposed"]);
    assert_causes("--boards 5", "endless,greedy,pairs", TOUR, &["leaves-the-board"]);
}

#[test]
fn each_bug_of_a_solver_of_paths_is_named() {
    let flags = &format!("{PATHS} --expect path");
    for (bug, codes) in [
        ("reversed", &["reversed"][..]),
        ("no-start", &["start-omitted"]),
        ("no-target", &["target-omitted"]),
        ("reversed,no-start", &["reversed", "start-omitted"]),
        ("depth-first", &["not-shortest"]),
        ("missing-move", &["missing-move"]),
        ("wrong-move", &["wrong-move"]),
        ("tight-bounds", &["bounds"]),
    ] {
        for layout in ["pairs", "names"] {
            assert_causes(flags, &format!("{bug},{layout}"), PATH, codes);
        }
    }
    assert_causes(flags, "reversed,echo", PATH, &["reversed"]);
    assert_causes(flags, "no-start,lines", PATH, &["start-omitted"]);
    assert_causes(flags, "endless,pairs", PATH, &["leaves-the-board"]);
    assert_causes(flags, "x-y", PATH, &["transposed"]);
    assert_causes(flags, "names,upside-down", PATH, &["upside-down"]);
    assert_causes(flags, "one-based,pairs", PATH, &["one-based"]);
    assert_causes(&format!("{PATHS} --expect all-paths"), "all,reversed", PATH, &["reversed"]);
}

#[test]
fn a_bug_is_named_from_numbers_alone() {
    for (bug, code) in [
        ("endless", "leaves-the-board"),
        ("missing-move", "missing-move"),
        ("wrong-move", "wrong-move"),
        ("tight-bounds", "bounds"),
    ] {
        for expect in ["distance", "count"] {
            assert_causes(
                &format!("{PATHS} --expect {expect}"),
                &format!("{expect},{bug}"),
                PATH,
                &[code],
            );
        }
    }
    assert_causes(
        "--boards 3,8 --expect distance",
        "distance,counts-squares",
        PATH,
        &["counts-squares"],
    );
}

#[test]
fn no_cause_is_named_unless_it_explains_every_failure() {
    for traits in
        ["reversed,never-stays", "reversed,depth-first", "never-stays", "no-start,endless"]
    {
        assert_causes(&format!("{PATHS} --expect path"), traits, PATH, &[]);
    }
    assert_causes(&format!("{PATHS} --expect all-paths"), "pairs", PATH, &[]);
    assert_causes(
        &format!("{PATHS} --expect distance"),
        "distance,counts-squares,endless",
        PATH,
        &[],
    );
    assert_causes(TOURS, "greedy,first-move,start-ignored", TOUR, &[]);
    // It says "no tour" to everything, which shows nothing.
    assert_causes(TOURS, "tight-bounds", TOUR, &[]);
}

#[test]
fn one_square_among_words_is_no_path_if_the_words_are_those_of_a_refusal() {
    let flags = "--json --boards 3 --expect path";
    let (cases, _) = records(&judge(flags, "sentence,never-stays", PATH));
    for case in cases {
        assert_eq!(case["result"] == "wrong", case["from"] == case["to"], "{case}");
    }
}

#[test]
fn an_unfinished_tour_is_right_exactly_where_none_exists() {
    for layout in ["grid", "grid,from-0", "grid,minus-1", "pairs"] {
        let (cases, _) =
            records(&judge("--json --boards 2-5", &format!("one-short,greedy,{layout}"), TOUR));
        for case in cases {
            let name = case["from"].as_str().unwrap().as_bytes();
            let has_a_tour = case["width"] == 5 && (name[0] + name[1]) % 2 == 0;
            assert_eq!(
                case["result"],
                if has_a_tour { "wrong" } else { "pass" },
                "{layout}: {case}"
            );
        }
    }
}
