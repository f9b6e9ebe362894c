//! Pipes, full disks, and names that a terminal must not be given.

use std::fs;
use std::io::{self, Read};
use std::process::{Command, Stdio};

use crate::{Outcome, PROGRAM, SAMPLES, command, sample};

const EVERY_KIND_OF_OUTPUT: [&str; 7] = [
    "paths",
    "paths --list --json",
    "check grid-from-0.txt",
    "check --json fault-digit-lost.txt absent.txt",
    "completions bash",
    "man",
    "--help",
];

fn writing_to(stdout: impl Into<Stdio>, line: &str) -> Outcome {
    let mut command = Command::new(PROGRAM);
    command.current_dir(SAMPLES).args(line.split(' ')).stdout(stdout).output().unwrap().into()
}

#[test]
fn a_list_too_long_ever_to_end_streams_and_stops_quietly_with_its_reader() {
    let mut command = Command::new(PROGRAM);
    command.args(["paths", "--board", "100", "--list"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut start = [0; 8];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    assert_eq!(&start, b"a1 b3 c5");
    Outcome::from(child.wait_with_output().unwrap()).answer(141);
}

#[test]
fn a_closed_pipe_is_a_quiet_141() {
    for line in EVERY_KIND_OF_OUTPUT {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        // Another test's child may hold the reading end for a moment, between fork and exec.
        while io::Write::write(&mut &writer, b".").is_ok() {
            std::thread::yield_now();
        }
        writing_to(writer, line).answer(141);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_trouble() {
    for line in EVERY_KIND_OF_OUTPUT {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        writing_to(full, line).assert_trouble("cannot write to standard output: No space left");
    }
}

#[cfg(unix)]
#[test]
fn an_endless_map_is_refused() {
    crate::knights("paths --map /dev/zero").assert_trouble("binary data");
}

#[test]
fn a_file_that_bears_a_subcommands_name_gets_a_note() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("paths"), "").unwrap();
    let outcome = Outcome::of(command(["paths"]).current_dir(&folder));
    assert!(outcome.out.contains("108 paths") && outcome.err.contains("knights ./paths"));
}

const CONTROLS: &str = "x\x1b[2J\x07\u{9b}\x7f\u{202e}\r\ny";

#[track_caller]
fn assert_harmless(outcome: &Outcome) {
    let shown = format!("{}{}", outcome.out, outcome.err);
    assert!(shown.chars().all(|c| matches!(c, ' '..='~' | '\n')), "{shown:?}");
    assert!(!shown.is_empty() && !shown.contains("\ny"), "{shown:?}");
}

#[test]
fn control_characters_in_an_argument_are_not_echoed() {
    let flag = format!("--{CONTROLS}");
    for before in ["paths", "paths --board", "paths --nth", "paths --map", "check", "check --read"]
    {
        for last in [CONTROLS, &flag] {
            let outcome = Outcome::of(&mut command(before.split(' ').chain([last])));
            assert_eq!(outcome.code, 2);
            assert_harmless(&outcome);
        }
    }
}

#[test]
fn control_characters_in_a_file_are_not_echoed() {
    for text in [CONTROLS.to_owned(), sample("grid-from-0.txt").replace("12", CONTROLS)] {
        for line in ["check", "check --json", "paths --map -"] {
            assert_harmless(&crate::piped(&text, line));
        }
    }
}

#[cfg(unix)]
#[test]
fn control_characters_in_a_files_name_are_not_echoed_yet_json_keeps_them() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(CONTROLS), sample("fault-digit-lost.txt")).unwrap();
    let check = |flag| Outcome::of(command(["check", CONTROLS, flag]).current_dir(&folder));
    assert_harmless(&check(CONTROLS));
    assert_harmless(&check("--json"));
    assert_eq!(check("--json").objects()[0]["source"], CONTROLS);
}

#[cfg(target_os = "linux")]
#[test]
fn a_files_name_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(std::ffi::OsStr::from_bytes(b"caf\xe9.txt"));
    fs::write(&path, sample("grid-from-0.txt")).unwrap();
    for flags in [&["check"][..], &["check", "--json"]] {
        assert!(Outcome::of(command(flags).arg(&path)).answer(0).contains("caf\u{fffd}.txt"));
    }
}
