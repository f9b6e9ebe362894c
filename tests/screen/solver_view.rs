use std::fs;
use std::path::Path;

use knights::app::model::solver_run::PathsFile;
use knights::app::{Coords, StartupOptions};
use knights::runtime::Access;
use knights::solver::BoardSpec;

use crate::harness::{RED, Tester, opening};

pub fn showing_solver(path: &Path, text: &str) -> Tester {
    fs::write(path, text).expect("the folder is writable");
    let file = PathsFile { path: path.to_owned(), lines: None, spec: BoardSpec::default() };
    Tester::with(StartupOptions { paths: Some(file), ..opening() }, Access::Full)
}

#[test]
fn the_solvers_paths_come_first_and_then_those_that_it_missed() {
    let folder = tempfile::tempdir().unwrap();
    let mut t =
        showing_solver(&folder.path().join("p.txt"), "a1 b3 d4\na1 c3 d4\na1 b3 c5 e6 d4\n");
    t.says("1 of 2 shortest, a1 to d4 1 missed")
        .says("Path 2 of 3")
        .says("Bad jump at move 1, a1 to c3");
    assert!(t.is("c3", RED));
    t.keys(">").says("4 moves where 2 suffice").says("a way of 2 moves");
    assert_eq!(t.cells_on_board(RED), 0);
    t.keys("n").says("Missed 1 of 1").says("a1 c2 d4");
    assert_eq!(t.label("c2"), "1");
    t.keys("n").says("Legal and shortest").keys("<").says("Missed 1 of 1");
    t.keys("\t").says("a1 to d4").says("2 shortest paths").keys("\t").says("Missed 1 of 1");
}

#[test]
fn the_paths_reload_when_the_file_changes_and_outlast_a_bad_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("p.txt");
    let mut t = showing_solver(&path, "a1 b3 d4\n");
    fs::write(&path, "crashed").unwrap();
    t.poll_file().says("no path found").keys("l").says("1 of 2 shortest");
    fs::write(&path, "a1 b3 d4\na1 c2 d4\n").unwrap();
    t.poll_file().says("Reloaded p.txt").says("2 of 2 shortest");
}

#[test]
fn rows_and_columns_replace_the_names_in_the_panel_and_on_the_frame() {
    let mut t = Tester::with(StartupOptions { coords: Coords::RowCol, ..opening() }, Access::Full);
    t.says("7,0 to 0,7").keys("/2,3\n").says("Cursor 2,3").lacks("a1");
    let labels = |line: &str| line.split_whitespace().take(8).collect::<String>();
    assert!(t.text().lines().any(|line| labels(line) == "01234567"), "{}", t.text());
}
