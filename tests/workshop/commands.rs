//! `tour`, `fix` and `convert`, through the binary.

use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use knights::board::Board;

use crate::referee::verify;
use crate::samples::{board, read, read_file, squares};

const GOOD: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
const MISTYPED: &str = "1 4 7 10\n12 9 2 5\n3 6 11 9\n";
const HOPELESS: &str = "1 4 7\n6 9 2\n3 8 5\n";

pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Self { code: output.status.code().unwrap(), stdout, stderr }
    }
}

pub fn knights(arguments: &str, stdin: &str) -> Outcome {
    cargo_bin_cmd!("knights").args(arguments.split(' ')).write_stdin(stdin).output().unwrap().into()
}

#[track_caller]
pub fn assert_refuses(arguments: &str, stdin: &str, code: i32, message: &str) {
    let outcome = knights(arguments, stdin);
    assert_eq!((outcome.code, outcome.stdout.as_str()), (code, ""), "{}", outcome.stderr);
    assert!(outcome.stderr.contains(message), "{}", outcome.stderr);
}

#[test]
fn a_bare_tour_is_always_the_same_grid_from_a1() {
    let outcome = knights("tour", "");
    assert_eq!((outcome.code, outcome.stderr.as_str()), (0, ""));
    assert_eq!(verify(&board(8, 8), &read(&outcome.stdout))[..1], squares("a1"));
    assert_eq!(knights("tour", "").stdout, outcome.stdout);
    assert_ne!(knights("tour --seed 1", "").stdout, outcome.stdout);
}

#[test]
fn tour_obeys_its_flags() {
    let map = "#.....\n......\n......\n......\n......\n......\n";
    let outcome = knights("tour --map - --block f6 --from c3 --closed --format json", map);
    let tour = read(&outcome.stdout);
    let board = Board::from_map(&map.replacen(".\n", "#\n", 1)).unwrap();
    assert_eq!(verify(&board, &tour)[..1], squares("c3"));
    assert!(tour.is_closed() && outcome.stdout.starts_with("[[\"#\","));
}

#[test]
fn tour_exits_1_when_there_is_none_and_2_on_trouble() {
    assert_refuses("tour --board 7 --from b1", "", 1, "must start on a dark one");
    assert_refuses("tour --block a1,h8", "", 1, "changes colour");
    assert_refuses("tour --from z9", "", 2, "z9 is off the 8x8 board");
    assert_refuses("tour --from d4 --block d4", "", 2, "d4 is blocked");
    assert_refuses("tour --board 5000", "", 2, "5000");
    assert_refuses("tour --format gif", "", 2, "gif");
    assert_refuses("tour --block d4,e4 --format moves", "", 2, "cannot hold the board's holes");
}

#[test]
fn a_search_that_gives_up_exits_2() {
    assert_refuses(
        "tour --board 24 --piece antelope --closed",
        "",
        2,
        "gave up, though a tour may exist",
    );
}

#[test]
fn fix_prints_the_tour_and_says_what_changed_on_stderr() {
    let outcome = knights("fix - --format csv", MISTYPED);
    assert_eq!((outcome.code, outcome.stdout), (0, GOOD.replace(' ', ",")));
    assert_eq!(outcome.stderr, "knights: <stdin>: Changed d1 from 9 to 8.\n");
    assert_eq!(knights("fix -", GOOD).code, 0);
}

#[test]
fn fix_exits_1_when_the_board_has_no_tour_and_2_on_unreadable_input() {
    assert_refuses("fix -", HOPELESS, 1, "3x3 has no tour");
    assert_refuses("fix -", "no tour here", 2, "<stdin>");
    assert_refuses("fix no-such-file", "", 2, "no such file");
}

#[test]
fn fix_passes_on_a_doubt_about_how_the_file_was_read() {
    let file = "tests/tour-files/grid-partial-dots.txt";
    assert!(knights(&format!("fix {file}"), "").stderr.contains("--holes"));
    assert!(knights(&format!("fix {file} --holes"), "").stderr.contains("nothing changed"));
}

#[test]
fn fix_finishes_a_list_on_the_board_that_is_named() {
    let tour = read(&knights("fix - --board 10x6", "a1 b3 c5 e6").stdout);
    assert_eq!(verify(&board(10, 6), &tour)[..4], squares("a1 b3 c5 e6"));
}

#[test]
fn convert_keeps_faults_and_exits_0() {
    let outcome = knights("convert - --format json", MISTYPED);
    assert_eq!((outcome.code, outcome.stdout.as_str()), (0, "[[0,3,6,9],[11,8,1,4],[2,5,10,8]]\n"));
}

#[test]
fn of_several_tours_all_are_written_or_none_unless_one_is_chosen() {
    let two = format!("{GOOD}\n{MISTYPED}");
    for format in ["grid", "json", "csv", "moves"] {
        let fixed = knights(&format!("fix - --format {format}"), &two).stdout;
        let one = knights("convert - --format csv", GOOD).stdout;
        assert_eq!(
            knights("convert - --format csv", &fixed).stdout,
            format!("{one}\n{one}"),
            "{format}"
        );
    }
    assert_eq!(knights("convert - --nth 2 --format csv", &two).stdout, MISTYPED.replace(' ', ","));
    assert_refuses("convert - --nth 3", &two, 2, "from 1 to 2");
    assert_refuses("convert - --format svg", &two, 2, "choose one with --nth");
    assert_refuses("convert - --format moves", &two, 2, "tour 2: the moves format cannot hold");
    assert_refuses("fix -", &format!("{GOOD}\n{HOPELESS}"), 1, "<stdin>:5: cannot be mended");
}

#[test]
fn the_extension_decides_the_format_unless_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for (name, flags, start) in [
        ("t.JSON", "", "[[0,3"),
        ("t.csv", "", "1,4"),
        ("t.moves", "", "a3 c2"),
        ("t.svg", "", "<svg"),
        ("t.out", "", " 1  4"),
        ("t.json", "--format csv", "1,4"),
    ] {
        let path = folder.path().join(name);
        let mut command = cargo_bin_cmd!("knights");
        command.args(["convert", "-", "-o"]).arg(&path).args(flags.split_whitespace());
        command.write_stdin(GOOD).assert().success().stdout("");
        assert!(std::fs::read_to_string(path).unwrap().starts_with(start), "{name}");
    }
}

#[test]
fn a_file_can_be_mended_in_place() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("t.txt");
    std::fs::write(&path, MISTYPED).unwrap();
    cargo_bin_cmd!("knights").arg("fix").arg(&path).arg("-o").arg(&path).assert().success();
    assert!(read_file(path.to_str().unwrap()).is_valid());
}
