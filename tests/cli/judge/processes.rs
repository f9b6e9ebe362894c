//! Solvers that misbehave are stopped, with all that they started.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::records;
use crate::{Outcome, PROGRAM, command};

/// Judges a script whose processes all hold one pipe open, so that its end proves them gone.
fn watched(flags: &[&str], script: &str) -> (Child, BufReader<File>, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let script = format!("exec 3>pipe; sleep 300 & echo started >&3; {script}");
    let mut judge = Command::new(PROGRAM);
    judge
        .args(["judge", "--json", "--expect", "distance"])
        .args(flags)
        .args(["--", "sh", "-c", &script]);
    let judge =
        judge.current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut pipe = BufReader::new(File::open(pipe).unwrap());
    assert_eq!(pipe.read_line(&mut String::new()).unwrap(), "started\n".len());
    (judge, pipe, folder)
}

#[track_caller]
fn assert_all_gone(mut pipe: BufReader<File>) {
    let (sender, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(pipe.read_to_end(&mut Vec::new()).is_ok()));
    assert_eq!(ended.recv_timeout(crate::PATIENCE), Ok(true));
}

#[test]
fn a_solver_is_stopped_with_its_children_however_it_ends() {
    for (timeout, script, result) in [
        ("3", "trap '' TERM INT; sleep 300", "timeout"),
        ("3", "yes >&2", "timeout"),
        ("50", "yes", "unreadable"),
        ("50", "echo 6", "pass"),
        ("50", "read line || echo 6", "pass"),
    ] {
        let (judge, pipe, _folder) = watched(&["--timeout", timeout], script);
        assert_all_gone(pipe);
        let (cases, _) = records(&judge.wait_with_output().unwrap().into());
        assert_eq!(cases[0]["result"], result, "{script}");
    }
}

#[test]
fn a_signal_leaves_no_solver_running() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let (judge, pipe, _folder) = watched(&["--timeout", "300"], "sleep 300");
        kill_process(Pid::from_child(&judge), signal).unwrap();
        assert_all_gone(pipe);
        let output = judge.wait_with_output().unwrap();
        assert_eq!((output.status.signal(), output.stdout), (Some(signal.as_raw()), Vec::new()));
    }
}

#[test]
fn a_timeout_is_not_called_wrong_and_a_few_end_the_report() {
    let arguments = [
        "judge",
        "--timeout",
        "0.05",
        "--boards",
        "5",
        "--",
        "sh",
        "-c",
        "sleep 300",
        "{n}",
        "{from}",
    ];
    let outcome = Outcome::of(&mut command(arguments));
    let report = outcome.answer(1);
    assert!(report.contains("4 timed out") && report.contains("stopped with 21 left"), "{report}");
    assert!(!report.contains("wrong") && !report.contains("Not right"), "{report}");
}

#[test]
fn questions_are_asked_at_the_same_time() {
    // Neither end of a pipe opens until the other does.
    let folder = tempfile::tempdir().unwrap();
    assert!(Command::new("mkfifo").arg(folder.path().join("pipe")).status().unwrap().success());
    let script = "if [ {n} = 2 ]; then cat pipe; else echo none >pipe; fi";
    let mut judge = command(["judge", "--jobs", "2", "--boards", "2,3", "--", "sh", "-c", script]);
    Outcome::of(judge.current_dir(&folder)).answer(0);
}
