//! Saves that the system interferes with, and work that outlives the program.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rustix::process::Signal;

use crate::endings::jam;
use crate::session::{SOLVED, Session, Terminal};

fn run_in(folder: &Path, script: &str) -> Session {
    Terminal::USUAL.run(&format!("cd '{}'; {script}", folder.display()))
}

fn recovery_files(session: &Session) -> Vec<PathBuf> {
    let files = fs::read_dir(session.state.path().join("knights"));
    files.into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn a_saved_map_keeps_its_start_and_target() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("x.map"), ".S..\n....\n..T.\n").unwrap();
    let mut session = run_in(folder.path(), "exec \"$K\" --map x.map");
    session.wait_for("Cursor").press("/d2\rxsx.map\r").wait_for("Replace it?");
    session.press("y").wait_for("Saved x.map").press("sy.map\r").wait_for("Saved y.map");
    for name in ["x.map", "y.map"] {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), ".S..\n...#\n..T.\n");
    }
}

#[test]
fn a_limit_on_file_size_is_an_error_and_the_work_stays() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = run_in(folder.path(), "ulimit -f 0; exec \"$K\"");
    session.wait_for(SOLVED).press("E").wait_for("Your tour").press("\r").wait_for("unsaved");
    session.press("s\r").wait_for("cannot save tour.txt").press("\x03").wait_for("Quit anyway?");
    assert_eq!(session.press("y").exit_code(), 0);
    session.assert_restored();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn ctrl_c_quits_while_a_save_is_blocked() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = run_in(folder.path(), "mkfifo paths.svg; exec \"$K\"");
    session.wait_for(SOLVED).press("s\r").wait_for("Replace it?").press("y").wait_for("Saving");
    assert_eq!(session.press("\x03").exit_code(), 0);
    session.assert_restored();
}

fn played(arguments: &str) -> Session {
    let mut session = Terminal::USUAL.knights(arguments);
    session.wait_for(SOLVED).press("E").wait_for("Your tour");
    session.press("ga1 b3 c5\r").wait_for("3 of 64");
    session
}

#[test]
fn a_hang_up_or_a_signal_keeps_the_work_in_a_private_file_for_the_next_start() {
    let endings: [fn(&mut Session); 2] =
        [|session| _ = session.hang_up(), |session| session.process().signal(Signal::TERM)];
    for end in endings {
        let mut first = played("");
        end(&mut first);
        assert!(first.exit_code() > 128);
        let [file] = &recovery_files(&first)[..] else { panic!("there should be one file") };
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);

        let state = first.state.path().display();
        let mut next = Terminal::USUAL.run(&format!("XDG_STATE_HOME='{state}' exec \"$K\""));
        next.wait_for("Unsaved work was kept").press("o\r").wait_for("3 of 64");
        assert_eq!(next.press("qy").exit_code(), 0);
        assert!(!file.exists());
    }
}

#[test]
fn a_program_that_is_stuck_writing_keeps_the_work_too() {
    let mut session = jam("exec \"$K\"", "/c2\rx");
    session.process().signal(Signal::TERM);
    assert!(session.process().ends_soon());
    assert_eq!((session.exit_code(), recovery_files(&session).len()), (143, 1));
}

#[test]
fn a_kiosk_a_deliberate_quit_and_a_board_with_no_work_write_nothing() {
    let (mut kiosk, mut quit, mut idle) =
        (played("--kiosk"), played(""), Terminal::USUAL.opening());
    for session in [kiosk.hang_up(), quit.press("qy"), idle.hang_up()] {
        session.exit_code();
        assert_eq!(fs::read_dir(session.state.path()).unwrap().count(), 0);
    }
}
