use itertools::Itertools;

use crate::{knights, piped};

#[test]
fn the_programs_own_list_is_complete_in_every_spelling_and_is_no_tour() {
    for flags in ["", " --coords row-col", " 7,0 0,7", " --json"] {
        let list = knights(&format!("paths --list{flags}")).out;
        let report = piped(&list, "check --paths --all");
        assert!(report.answer(0).contains("108 of 108 shortest paths from a1 to h8"), "{flags}");
    }
    piped(&knights("paths --list").out, "check").assert_trouble("`knights check --paths`");
}

#[test]
fn an_absent_path_is_shown_and_a_repeat_fails() {
    let list = knights("paths --list").out;
    let (mut lines, check) = (list.lines().collect_vec(), "check --paths --all");
    let absent = lines.remove(49);
    let report = piped(&lines.join("\n"), check);
    let summary = "107 paths on 8x8: 107 valid; 107 of 108 shortest paths from a1 to h8";
    assert_eq!(report.answer(1), format!("  Absent: {absent}\n<stdin>: {summary}\n"));
    assert!(piped(&format!("{list}{absent}"), check).answer(1).contains("and 1 repeat"));
}

#[test]
fn the_absent_are_found_among_astronomically_many() {
    let path = |number: u8| knights(&format!("paths --board 300 --nth {number}")).out;
    let report = piped(&(path(1) + &path(3)), "check --paths --all --json --board 300");
    let absent = report.objects()[2]["absent"].as_array().unwrap().clone();
    let names = |index: usize| {
        absent[index].as_array().unwrap().iter().map(|at| at.as_str().unwrap()).join(" ") + "\n"
    };
    assert_eq!((absent.len(), names(0), names(1)), (20, path(2), path(4)));
}

#[test]
fn each_way_of_being_wrong_is_said_with_its_place() {
    let cases = [
        ("a1 b3 a1 b3 a1 c2 e3 g4 h6 f7 h8", "", "legal, but 10 moves where 6 suffice"),
        ("a1 b3 c4 d6", "", "<stdin>:1:7: bad jump at move 2, b3 to c4"),
        ("a1 b3 c5", " --block b3", "<stdin>:1:4: move 1 lands on b3, which is blocked"),
        ("a1 b3 c5", " --to d4", "it ends on c5, not d4"),
        (
            "(0,0) (1,2) (1,4) (2,6)",
            "",
            "c7 to e7: two straight across; in the file, (1, 2) to (1, 4)",
        ),
        ("(0,0) (-1,2) (1,3)", "", "lands on (-1, 2), which is off the board"),
        ("a1 b3 c4 d6", " --coords row-col", "bad jump at move 2, 5,1 to 4,2"),
    ];
    for (text, flags, words) in cases {
        let report = piped(text, &format!("check --paths{flags}"));
        assert!(report.answer(1).contains(words), "{}", report.out);
    }
}

#[test]
fn a_path_of_one_jump_may_be_two_indices() {
    for text in ["0 10\n", "0 10\n0 17\n", "0\n10\n\n0\n17\n"] {
        assert!(piped(text, "check --paths --read indices").answer(0).contains("1 move"), "{text}");
    }
}

#[test]
fn a_path_may_be_drawn_on_its_board() {
    let report = piped(". . . 3\n. 2 . .\n# . . 1\n. 0 . .", "check --paths");
    assert!(report.answer(0).contains("b1 to d4: legal and shortest, 3 moves"));
}

#[test]
fn an_end_off_the_board_and_a_file_with_no_path_are_trouble() {
    piped("a1 b3 c5\nf6 h7 i9", "check --paths")
        .assert_trouble("<stdin>:2:7: i9 is off the 8x8 board");
    piped("no route found", "check --paths").assert_trouble("<stdin>:1:1: no path found");
    piped("a1 b3", "check --paths --from 8,0").assert_trouble("--from: 8,0 is off the 8x8 board");
}

#[test]
fn a_map_from_an_exercise_gives_the_board_and_the_ends() {
    let map = "3 4\nS 0 0 0\n0 0 1 0\n0 0 0 T\n";
    let expected = knights("paths --board 4x3 a3 d1 --block c2");
    assert_eq!(piped(map, "paths --map -").out, expected.out);
}

#[test]
fn a_path_that_is_checked_as_a_tour_gets_the_flag_and_no_cause() {
    let long_way = "a1 b3 c1 d3 e1 f3 g1 h3 g5 h7 f8 g6 h8";
    let paths = knights("paths --list").out;
    for path in paths.lines().step_by(9).chain([long_way]) {
        let report = piped(path, "check");
        assert!(report.answer(1).contains("use --paths"), "{}", report.out);
        assert!(path == long_way || !report.out.contains("Likely cause"), "{}", report.out);
    }
}
