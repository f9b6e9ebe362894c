//! `fix F -o F` changes a tour's own text and nothing else.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::commands::Outcome;

/// The one tour of 4x3 from a1 that begins with these steps, as rows and columns.
const STEPS: [[usize; 2]; 12] = [
    [2, 0],
    [1, 2],
    [0, 0],
    [2, 1],
    [1, 3],
    [0, 1],
    [2, 2],
    [0, 3],
    [1, 1],
    [2, 3],
    [0, 2],
    [1, 0],
];

/// Runs a command on a file `F` that holds these bytes, and gives what it holds afterwards.
fn run(line: &str, before: &[u8]) -> (Outcome, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("F"), before).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights"));
    let outcome = command.args(line.split(' ')).current_dir(&folder).output().unwrap().into();
    (outcome, fs::read(folder.path().join("F")).unwrap())
}

#[track_caller]
fn assert_fixed(flags: &str, broken: &str, whole: &str) {
    let (outcome, after) = run(&format!("fix F -o F{flags}"), broken.as_bytes());
    assert_eq!(String::from_utf8(after).unwrap(), whole, "{}", outcome.stderr);
}

#[test]
fn only_the_wrong_numbers_of_a_grid_change() {
    for (broken, whole) in [
        (
            "# mine\r\n 3  6 11  8\r\n12  9  2  5 // row\r\n10  4  7  1\r\nDone.",
            "# mine\r\n 3  6 11  8\r\n12  9  2  5 // row\r\n 1  4  7 10\r\nDone.",
        ),
        ("03 06 11 08\n12 09 02 05\n01 04 07 99\n", "03 06 11 08\n12 09 02 05\n01 04 07 10\n"),
        ("3  6  .  8\n.  9  2  5\n1  4  7  10\n", "3  6  11 8\n12 9  2  5\n1  4  7  10\n"),
        (
            "|  3 |  6 |    |  8 |\n| 12 |    |  2 |  5 |\n|  1 |  4 |  7 | 10 |\n",
            "|  3 |  6 | 11 |  8 |\n| 12 |  9 |  2 |  5 |\n|  1 |  4 |  7 | 10 |\n",
        ),
        (
            "| 3  | 6  |    | 8  |\n| 12 |    | 2  | 5  |\n| 1  | 4  | 7  | 10 |\n",
            "| 3  | 6  | 11 | 8  |\n| 12 | 9  | 2  | 5  |\n| 1  | 4  | 7  | 10 |\n",
        ),
        (
            "'2','5','-1','7'\n'-1','8','1','4'\n'0','3','6','9'\n",
            "'2','5','10','7'\n'11','8','1','4'\n'0','3','6','9'\n",
        ),
        ("3,6,,8\n,9,2,5\n1,4,7,10\n", "3,6,11,8\n12,9,2,5\n1,4,7,10\n"),
        (
            r#"{"n": 4, "board": [[2,5,-1,7],[-1,8,1,4],[0,3,6,9]]}"#,
            r#"{"n": 4, "board": [[2,5,10,7],[11,8,1,4],[0,3,6,9]]}"#,
        ),
        (
            "[[ 2.  5. -1.  7.]\n [-1.  8.  1.  4.]\n [ 0.  3.  6.  9.]]",
            "[[ 2.  5. 10.  7.]\n [11.  8.  1.  4.]\n [ 0.  3.  6.  9.]]",
        ),
    ] {
        assert_fixed("", broken, whole);
    }
}

type Layout = fn(&[[usize; 2]]) -> String;

fn name([row, column]: [usize; 2]) -> String {
    format!("{}{}", char::from(b'a' + column as u8), 3 - row)
}

fn joined(steps: &[[usize; 2]], separator: &str, spell: fn(usize, [usize; 2]) -> String) -> String {
    (1..).zip(steps).map(|(number, &step)| spell(number, step)).collect::<Vec<_>>().join(separator)
}

const LAYOUTS: [Layout; 8] = [
    |steps| format!("Path: {}\nDone\n", joined(steps, " -> ", |_, step| name(step).to_uppercase())),
    |steps| format!("{{\"path\": {steps:?}, \"ms\": 3}}"),
    |steps| joined(steps, "\n", |number, step| format!("Move {number}: N{}", name(step))),
    |steps| {
        "row,col,step\n".to_owned()
            + &joined(steps, "\n", |number, [y, x]| format!("{y},{x},{number}"))
    },
    |steps| {
        format!("[{}]", joined(steps, ", ", |_, [y, x]| format!("Pos {{ row: {y}, col: {x} }}")))
    },
    |steps| {
        steps
            .windows(2)
            .map(|two| format!("from {} to {}\n", name(two[0]), name(two[1])))
            .collect::<Vec<_>>()
            .concat()
    },
    |steps| {
        steps
            .chunks(4)
            .map(|line| joined(line, " ", |_, step| name(step)) + "\n")
            .collect::<Vec<_>>()
            .concat()
    },
    |steps| {
        format!("Start: {}\n{}\n", name(steps[0]), joined(&steps[1..], " ", |_, step| name(step)))
    },
];

#[test]
fn a_list_is_mended_finished_or_shortened_in_its_own_layout() {
    let mut swapped = STEPS;
    swapped.swap(4, 7);
    let too_long = [&STEPS[..], &STEPS[4..5]].concat();
    for layout in LAYOUTS {
        for broken in [&swapped[..], &STEPS[..10], &too_long] {
            assert_fixed(" --board 4x3", &layout(broken), &layout(&STEPS));
        }
    }
}

#[test]
fn the_other_tours_of_a_file_stay_as_they_are() {
    let file = |second: &str| {
        format!("One\n3 6 11 8\n12 9 2 5\n1 4 7 99\n\nTwo\n3 6 11 8\n12 9 2 5\n1 4 7 {second}\n")
    };
    assert_fixed(" --nth 2", &file("77"), &file("10"));
}

#[test]
fn only_the_chosen_lines_change_and_bytes_that_are_no_utf8_stay() {
    let list = |steps: &[[usize; 2]]| joined(steps, "\n", |_, step| name(step));
    let file = |steps| format!("{}\nAgain:\n{}\nend\n", list(&STEPS[..4]), list(steps));
    assert_fixed(" --board 4x3 --lines 6-15", &file(&STEPS[..10]), &file(&STEPS));
    assert_left(
        " --format grid --lines 1-3",
        "3 6 11 8\n12 9 2 5\n1 4 7 10\n\n1 2 3\n",
        "the chosen lines",
    );
    let latin =
        |last: &str| [b"R\xf6sselsprung\n3 6 11 8\n12 9 2 5\n1 4 7 ", last.as_bytes()].concat();
    assert_eq!(run("fix F -o F", &latin("77")).1, latin("10"));
}

#[test]
fn utf16_stays_utf16() {
    let file = |last: &str| {
        format!("\u{feff}Rösselsprung\n3 6 11 8\n12 9 2 5\n1 4 7 {last}\n")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>()
    };
    assert_eq!(run("fix F -o F", &file("77")).1, file("10"));
}

#[test]
fn every_sample_is_mended_in_place_or_left_whole_and_a_valid_one_is_untouched() {
    let mut mended = 0;
    for folder in ["tour-files", "layouts", "misreads"] {
        for entry in
            fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder)).unwrap()
        {
            let (path, words) = (entry.unwrap().path(), |text: &[u8]| {
                text.split(|byte| !byte.is_ascii_alphabetic()).filter(|word| word.len() > 4).count()
            });
            let before = fs::read(&path).unwrap();
            let (outcome, after) = run("fix F -o F", &before);
            if outcome.code != 0 || run("check F", &before).0.code != 1 {
                assert!(after == before, "{path:?}");
                let is_refused = outcome.stderr.contains("cannot save");
                assert!(
                    !is_refused || outcome.stderr.contains("no place"),
                    "{path:?}: {}",
                    outcome.stderr
                );
            } else {
                assert_eq!(run("check F", &after).0.code, 0, "{path:?}");
                assert!(words(&after) >= words(&before), "{path:?}");
                mended += 1;
            }
        }
    }
    assert!(mended > 20, "{mended}");
}

#[test]
fn a_layout_with_no_place_for_the_mend_is_left_as_it_is() {
    let entries =
        joined(&STEPS[..11], ", ", |number, step| format!("\"{}\": {number}", name(step)));
    let mut entries: Vec<&str> = entries.split(", ").collect();
    entries.sort_unstable();
    let before = format!("{{{}}}", entries.join(", "));
    let (outcome, after) = run("fix F -o F", before.as_bytes());
    assert!(outcome.code == 2 && outcome.stderr.contains("no place"), "{}", outcome.stderr);
    assert_eq!(after, before.as_bytes());
}

#[test]
fn a_file_that_is_rewritten_in_a_format_says_what_it_lost() {
    let before = b"A title\n3 6 11 8\n12 9 2 5\n1 4 7 10\nDone.\n";
    for line in ["convert F -o F", "fix F -o F --format grid"] {
        let (outcome, after) = run(line, before);
        assert_eq!(after, b" 3  6 11  8\n12  9  2  5\n 1  4  7 10\n");
        assert!(
            outcome.stderr.contains("without the other text on line 1, line 5"),
            "{}",
            outcome.stderr
        );
    }
}

#[test]
fn unfinished_tours_that_would_run_together_get_headings() {
    let (outcome, _) =
        run("convert F --format moves", b"Tour 1\na1 b3 c5 d7\nTour 2\nf8 g6 h4 g2\n");
    assert_eq!(outcome.stdout, "Tour 1:\na1 b3 c5 d7\n\nTour 2:\nf8 g6 h4 g2\n");
    assert!(outcome.stderr.contains("taken to be 8x8"));
}

#[test]
fn a_name_is_not_changed_beside_its_own_row_and_column() {
    let mut steps = STEPS;
    steps.swap(4, 9);
    let line = |(step, [row, column]): (usize, [usize; 2])| {
        format!("at {},{}{},{row},{column}\n", step + 1, ["a", "b", "c", "d"][column], 3 - row)
    };
    let broken: String = steps.into_iter().enumerate().map(line).collect();
    let (outcome, after) = run("fix F -o F", broken.as_bytes());
    assert!(outcome.stderr.contains("no place for the changes"), "{}", outcome.stderr);
    assert_eq!(after, broken.as_bytes());
}

#[track_caller]
fn assert_left(flags: &str, before: &str, reason: &str) {
    let (outcome, after) = run(&format!("fix F -o F{flags}"), before.as_bytes());
    assert!(outcome.code == 2 && outcome.stderr.contains(reason), "{}", outcome.stderr);
    assert_eq!(after, before.as_bytes());
}

#[test]
fn an_array_with_a_cell_a_line_gains_no_spaces() {
    let file = |cell: i8| format!("{:#?}", [[2, 5, 10, 7], [11, 8, 1, 4], [0, 3, cell, 9]]);
    assert_fixed("", &file(-1), &file(6));
}

#[test]
fn a_file_that_may_be_meant_another_way_is_left_until_a_flag_settles_it() {
    let short = "e5 c4 a5 b3 a1 c2 e1 d3 b4 a2 c1 e2 d4 b5 a3 b1 d2 e4 c5 a4 b2 d1 e3 d5";
    assert_left("", short, "may be 5x5 or 8x8; give --board");
    assert_fixed(" --board 5", short, &format!("{short} c3"));
    let swapped = joined(&STEPS, " ", |_, [row, column]| format!("({column}, {row})"));
    assert_left(" --board 4x3", &swapped, "--read x-y");
    assert_fixed(" --board 4x3 --read x-y", &swapped, &swapped);
    let tour = "1 4 7 10\n8 11 2 5\n3 6 9 12\n";
    assert_left(
        "",
        &format!("{tour}Calls:\n40 15 90 33\n21 77 30 52\n18 64 25 81\n"),
        "no layout makes half of its jumps legal",
    );
    assert_left("", &format!("{tour}\n1 2 3 4\n8 7 6 5\n9 10 11 12\n"), "may be no tour");
}

#[test]
fn a_remark_is_never_left_beside_another_step() {
    let lines = |steps: &[[usize; 2]]| joined(steps, "\n", |_, step| name(step));
    let timed = joined(&STEPS[..10], "\n", |number, step| format!("{},0.{number}7", name(step)));
    let doubled = format!("{} # again?\n{}\n", lines(&STEPS[..5]), lines(&STEPS[4..]));
    for before in [timed, doubled] {
        assert_left(" --board 4x3", &before, "no place");
    }
    let early = |rest: &[[usize; 2]]| format!("{} # easy\n{}\n", lines(&STEPS[..2]), lines(rest));
    assert_fixed(" --board 4x3", &early(&STEPS[2..10]), &early(&STEPS[2..]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_comes_through_standard_input_is_changed_in_place_too() {
    let folder = tempfile::tempdir().unwrap();
    let (path, whole) = (folder.path().join("F"), "3 6 11 8\n12 9 2 5\n1 4 7 10\n");
    fs::write(&path, format!("One\n{whole}\nTwo\n{}", whole.replace("10", "77"))).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights"));
    command.args(["fix", "--nth", "2", "-o"]).arg(&path).stdin(fs::File::open(&path).unwrap());
    assert!(command.output().unwrap().status.success());
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("One\n{whole}\nTwo\n{whole}"));
}
