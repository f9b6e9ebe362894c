//! What each release saved and answered, as `record.sh` took it down, against today's program.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::{Map, Value};

/// The fields that the manual says may change.
const PROSE: [&str; 3] = ["reading", "causes", "notes"];

/// The calls whose answers have changed, with their exit codes now. docs/changelog.md says why.
const CORRECTED: [(&str, i32); 9] = [
    ("check --json ../../tour-files/list-tuples.txt", 0),
    ("check --json one-square.txt", 2),
    ("check --json one-square.csv", 2),
    ("check --json one-square.json", 2),
    ("check --json one-square.moves", 2),
    ("check --json holes.json", 2),
    ("check --json unfinished-with-holes.json", 2),
    ("check --board 8 ../../tour-files/grid-holes-hash.txt", 1),
    ("check --read indices ../../tour-files/list-tuples.txt", 2),
];

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// A folder for each release, named for its commit.
fn releases() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release");
    let releases: Vec<_> = entries(&folder).filter(|path| path.is_dir()).collect();
    assert!(releases.len() >= 2);
    releases
}

/// The exit code and the output.
fn run(folder: &Path, call: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights"));
    let output = command.current_dir(folder).args(call.split(' ')).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// An object may have gained fields. Any other line is as it was.
fn assert_holds(then: &str, now: &str, call: &str) {
    let Ok(fields) = serde_json::from_str::<Map<String, Value>>(then) else {
        return assert_eq!(now, then, "{call}");
    };
    let now: Value = serde_json::from_str(now).unwrap();
    for (name, then) in &fields {
        if PROSE.contains(&name.as_str()) {
            assert_eq!(now[name].is_array(), then.is_array(), "{name} of {call}");
            assert_eq!(now[name].is_string(), then.is_string(), "{name} of {call}");
        } else {
            assert_eq!(now.get(name), Some(then), "{name} of {call}");
        }
    }
}

#[test]
fn documented_calls_give_the_same_exit_codes_and_fields() {
    for release in releases() {
        let log = fs::read_to_string(release.join("calls.log")).unwrap();
        let records: Vec<&str> = log.split("$ ").skip(1).collect();
        assert!(records.len() > 100);
        for record in records {
            let lines: Vec<&str> = record.lines().collect();
            let [call, exit, then @ ..] = &lines[..] else { panic!("{record}") };
            let (code, now) = run(&release, call);
            let corrected = CORRECTED.iter().find(|(wrong, _)| wrong == call);
            let recorded = exit.strip_prefix("exit ").unwrap().parse().unwrap();
            assert_eq!(code, corrected.map_or(recorded, |&(_, right)| right), "{call}");
            let then = if corrected.is_some() { &[] } else { then };
            assert!(then.is_empty() || now.lines().count() == then.len(), "{call}:\n{now}");
            then.iter().zip(now.lines()).for_each(|(then, now)| assert_holds(then, now, call));
        }
    }
}

#[test]
fn saved_files_open_whole_and_so_are_saved_again_byte_for_byte() {
    for release in releases() {
        for (ending, format) in
            [("txt", "grid"), ("csv", "csv"), ("json", "json"), ("moves", "moves")]
        {
            let files: Vec<_> =
                entries(&release).filter(|path| path.extension().unwrap() == ending).collect();
            assert!(files.len() >= 5, "{format}");
            for file in files {
                let name = file.file_name().unwrap().to_str().unwrap();
                let saved = run(&release, &format!("convert {name} --format {format}"));
                // Version 2 of the JSON format differs only in its sign for a hole.
                let then = fs::read_to_string(&file).unwrap().replace("null", "\"#\"");
                assert_eq!(saved, (0, then), "{name}");
            }
        }
    }
}
