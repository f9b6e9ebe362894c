//! A save replaces a file whole, or leaves it as it was.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::commands::Outcome;

/// Runs a shell script in the folder, with `knights` as the binary under test.
fn shell(folder: &TempDir, script: &str) -> Outcome {
    let mut command = Command::new("sh");
    command.arg("-c").arg(format!(r#"knights() {{ "$KNIGHTS" "$@"; }}; {script}"#));
    command
        .env("KNIGHTS", env!("CARGO_BIN_EXE_knights"))
        .current_dir(folder)
        .output()
        .unwrap()
        .into()
}

fn folder_with_old_file(mode: u32) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("t.txt"), "old").unwrap();
    fs::set_permissions(folder.path().join("t.txt"), Permissions::from_mode(mode)).unwrap();
    folder
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

#[track_caller]
fn assert_fails_harmlessly(folder: &TempDir, script: &str, message: &str) {
    let outcome = shell(folder, script);
    assert_eq!(outcome.code, 2, "{}", outcome.stderr);
    assert!(outcome.stderr.contains(message), "{}", outcome.stderr);
    assert_eq!(fs::read_to_string(folder.path().join("t.txt")).unwrap(), "old");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1, "something was left behind");
}

#[test]
fn an_old_file_keeps_its_permissions_and_a_new_one_gets_the_usual() {
    let folder = folder_with_old_file(0o604);
    assert_eq!(
        shell(&folder, "umask 027; knights tour -o t.txt && knights tour -o new.txt").code,
        0
    );
    assert_eq!(mode(&folder.path().join("t.txt")), 0o604);
    assert_eq!(mode(&folder.path().join("new.txt")), 0o640);
}

#[test]
fn a_link_is_followed_even_to_a_file_that_is_not_there_yet() {
    let folder = folder_with_old_file(0o644);
    fs::create_dir(folder.path().join("links")).unwrap();
    for target in ["t.txt", "new.txt"] {
        let link = folder.path().join("links").join(target);
        symlink(Path::new("..").join(target), &link).unwrap();
        assert_eq!(shell(&folder, &format!("knights tour -o links/{target}")).code, 0);
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(folder.path().join(target)).unwrap().lines().count(), 8);
    }
}

#[test]
fn a_pipe_or_a_redirected_stream_is_written_to_directly() {
    let folder = folder_with_old_file(0o644);
    let tour = shell(&folder, "knights tour").stdout;
    assert_eq!(shell(&folder, "knights tour -o /dev/stdout | cat").stdout, tour);
    let appended = shell(&folder, "knights tour -o /dev/stdout >> t.txt; cat t.txt");
    assert_eq!(appended.stdout, format!("old{tour}"));
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let folder = tempfile::tempdir().unwrap();
    for flags in ["", "-o /dev/stdout"] {
        let script = format!("{{ knights tour --board 700 {flags}; echo $? >&2; }} | true");
        assert_eq!(shell(&folder, &script).stderr, "141\n");
    }
}

#[test]
fn a_write_that_fails_part_way_leaves_the_old_file() {
    // A limit on the size of files fails a write as a full disk does.
    let script = "trap '' XFSZ; ulimit -f 4; knights tour --board 100 -o t.txt";
    assert_fails_harmlessly(&folder_with_old_file(0o644), script, "cannot save t.txt");
}

#[test]
fn a_read_only_file_is_refused() {
    assert_fails_harmlessly(&folder_with_old_file(0o444), "knights tour -o t.txt", "read-only");
}

#[test]
fn a_read_only_folder_leaves_the_old_file() {
    let folder = folder_with_old_file(0o644);
    fs::set_permissions(&folder, Permissions::from_mode(0o555)).unwrap();
    // No folder is read-only to root.
    if !rustix::process::geteuid().is_root() {
        assert_fails_harmlessly(&folder, "knights tour -o t.txt", "folder cannot be written to");
    }
    fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_bad_destination_or_format_is_explained_and_leaves_the_old_file() {
    let folder = folder_with_old_file(0o644);
    assert_fails_harmlessly(&folder, "knights tour -o none/t.txt", "its folder does not exist");
    assert_fails_harmlessly(&folder, "knights tour -o .", "it is a folder");
    assert_fails_harmlessly(&folder, "knights tour --block a1 --format moves -o t.txt", "holes");
}

#[test]
fn an_old_file_keeps_its_owner_and_group_where_that_is_allowed() {
    let folder = folder_with_old_file(0o666);
    let path = folder.path().join("t.txt");
    // Only root can give the file away; anyone else must find that it stays their own.
    _ = chown(&path, Some(12345), Some(23456));
    let owners = || fs::metadata(&path).map(|file| (file.uid(), file.gid())).unwrap();
    let before = owners();
    assert_eq!(shell(&folder, "knights tour -o t.txt").code, 0);
    assert_eq!(owners(), before);
}

#[cfg(target_os = "linux")]
#[test]
fn a_save_that_is_killed_part_way_leaves_nothing_behind() {
    let folder = folder_with_old_file(0o644);
    // The limit on the size of files kills the program in the middle of its writing.
    let outcome =
        shell(&folder, "ulimit -c 0; ulimit -f 4; knights tour --board 100 -o t.txt; echo $?");
    assert!(outcome.stdout.trim().parse::<i32>().unwrap() > 128);
    assert_eq!(fs::read_to_string(folder.path().join("t.txt")).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
