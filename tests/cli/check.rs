use crate::{knights, piped, sample};

const STARTS_BOTTOM_LEFT: &str =
    "[[24,11,22,17,4],[21,16,5,12,9],[6,23,10,3,18],[15,20,1,8,13],[0,7,14,19,2]]";
const STARTS_TOP_LEFT: &str =
    "[[0,11,16,5,20],[17,4,19,10,15],[12,1,8,21,6],[3,18,23,14,9],[24,13,2,7,22]]";
const ONE_BAD_JUMP: &str = "[[0,3,6],[5,8,1],[2,7,4]]";

#[test]
fn a_valid_tour_gets_its_verdict_and_its_reading() {
    let outcome = knights("check grid-from-1-closed.txt");
    let lines: Vec<&str> = outcome.answer(0).lines().collect();
    assert_eq!(
        lines[0],
        "grid-from-1-closed.txt: valid closed tour of 8x8, 64 squares from f5 to d4"
    );
    assert!(lines[1].starts_with("  Read as: grid numbered from 1"));
    assert!(!outcome.out.contains("LeetCode"));
}

#[test]
fn a_valid_tour_gets_what_enthusiasts_look_for() {
    assert!(
        knights("check ../../assets/gallery/euler.txt").answer(0).contains("half-turn symmetric")
    );
    assert!(knights("check ../../assets/gallery/jaenisch.txt").answer(0).contains("semi-magic"));
}

#[test]
fn every_fault_is_placed_as_a_compiler_would_place_it() {
    let outcome = knights("check fault-many-bad-jumps.txt");
    let faults: Vec<&str> =
        outcome.answer(1).lines().filter(|it| it.contains(": bad jump")).collect();
    assert_eq!(faults.len(), 11);
    assert_eq!(
        faults[0],
        "fault-many-bad-jumps.txt:5:15: bad jump 1 to 2, b3 to e1: three across and two down"
    );
    assert!(!outcome.out.contains("Likely cause"));
}

#[test]
fn a_plain_cause_is_named() {
    for (file, cause) in [
        ("fault-two-numbers-swapped.txt", "Numbers 17 and 42 are swapped"),
        ("fault-digit-lost.txt", "on d5 is mistyped: make it 47"),
        ("fault-zero-twice.txt", "on d8 is mistyped: make it 29"),
        ("fault-wraps-round-the-edge.txt", "52 to 53 wraps round the edge"),
        ("fault-last-square-missing.txt", "stopped one short: d4"),
    ] {
        assert!(knights(&format!("check {file}")).answer(1).contains(cause), "{file}");
    }
    assert!(piped("b3 c1 a2 b4 c2 a1", "check").answer(1).contains("dead end on a1"));
    assert!(piped("a1 b3 d4 c2 a1 b3", "check").answer(1).contains("already visited"));
    assert!(piped("d4 b3 a1 c2 d4 e6", "check").answer(1).contains("start square, d4, is reused"));
}

#[test]
fn a_long_report_is_cut_short_with_a_count() {
    let row =
        |row| (1..=10).map(|at| format!("{}", row * 10 + at)).collect::<Vec<_>>().join(" ") + "\n";
    let outcome = piped(&(0..10).map(row).collect::<String>(), "check --read grid");
    assert_eq!(outcome.answer(1).matches(": bad jump").count(), 20);
    assert!(outcome.out.contains("99 bad jumps") && outcome.out.contains("79 more faults"));
    assert!(piped("a1 b3 c5", "check --board 8").answer(1).contains(" and 49 more\n"));
}

#[test]
fn the_readers_notes_are_passed_on() {
    assert!(knights("check grid-holes-spaces.txt").answer(1).contains("--holes"));
    assert!(knights("check grid-holes-spaces.txt --holes").answer(0).contains(" holes, "));
}

#[test]
fn the_leetcode_answer_stands_beside_the_verdict_with_its_reason() {
    let outcome = piped(STARTS_BOTTOM_LEFT, "check");
    assert!(outcome.answer(0).contains("LeetCode 2596: false (0 is on a1, not at top-left)"));
}

#[test]
fn leetcode_prints_true_or_false_and_exits_by_it() {
    assert_eq!(piped(STARTS_TOP_LEFT, "check --leetcode").answer(0), "true\n");
    assert_eq!(piped("[[0]]", "check --leetcode").answer(0), "true\n");
    assert_eq!(piped(ONE_BAD_JUMP, "check --leetcode -").answer(1), "false\n");
    for (grid, reason) in
        [(STARTS_BOTTOM_LEFT, "0 is on a1"), (&sample("grid-from-1-closed.txt"), "numbered from 0")]
    {
        let outcome = piped(grid, "check --leetcode");
        assert_eq!((outcome.code, outcome.out.as_str()), (1, "false\n"));
        assert!(outcome.err.contains(reason), "{}", outcome.err);
    }
}

#[test]
fn a_valid_tour_fails_a_demand_that_it_does_not_meet() {
    knights("check grid-from-1-closed.txt --closed --from F5 --board 8").answer(0);
    for (demand, shortfall) in [
        ("--closed", "it ends on a1, which is not a knight's move from a5"),
        ("--from b2", "it starts on a5, not b2"),
        ("--board 6", "it is on 5x5, not 6x6"),
    ] {
        assert!(piped(STARTS_TOP_LEFT, &format!("check {demand}")).answer(1).contains(shortfall));
    }
}

#[test]
fn one_bad_file_does_not_stop_the_rest_and_trouble_outranks_no() {
    let outcome =
        knights("check fault-digit-lost.txt absent.txt refuse-short-row.txt grid-from-0.txt");
    assert_eq!(outcome.code, 2);
    assert!(outcome.out.contains("2 tours: 1 valid, 1 not valid; 2 files could not be read"));
    let complaints: Vec<&str> = outcome.err.lines().collect();
    assert!(complaints[0].starts_with("knights: absent.txt: no such file"));
    assert!(complaints[1].starts_with("refuse-short-row.txt:"), "{}", complaints[1]);
    assert_eq!(knights("check grid-from-0.txt fault-digit-lost.txt grid-from-0.txt").code, 1);
}

#[test]
fn a_folder_and_empty_input_are_trouble() {
    knights("check ..").assert_trouble("..: this is a folder");
    knights("check").assert_trouble("<stdin>");
}

#[test]
fn thousands_of_tours_are_each_reported_and_summed_up() {
    let mut lines = vec![STARTS_TOP_LEFT; 3000];
    lines[1234] = ONE_BAD_JUMP;
    let outcome = piped(&lines.join("\n\n"), "check");
    assert_eq!(outcome.answer(1).matches("Read as").count(), 3000);
    assert!(
        outcome
            .out
            .ends_with("3000 tours: 2999 valid, 1 not valid\nThe first to fail: <stdin>:2469\n")
    );
}

#[test]
fn a_lesson_is_refused_but_another_toml_file_is_read() {
    knights("check ../fixtures/lesson.toml").assert_trouble("this is a lesson");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tour.toml");
    std::fs::write(&path, "board = [[1, 4, 7, 10], [8, 11, 2, 5], [3, 6, 9, 12]]").unwrap();
    knights(&format!("check {}", path.display())).answer(0);
}
