//! A save replaces a file whole, or leaves it as it was.

use std::fs::{self, Permissions};
use std::io::Seek;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::path::Path;
use std::process::{Command, Stdio};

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

const WHOLE: &str = "3 6 11 8\n12 9 2 5\n1 4 7 10\n";

/// Runs each script on a fresh file `F`, which has a symbolic link `soft` and a hard link `hard`.
#[track_caller]
fn assert_refused(text: &str, scripts: &[&str], message: &str) {
    for script in scripts {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("F"), text).unwrap();
        let outcome = shell(&folder, &format!("ln -s F soft; ln F hard; {script}"));
        assert_eq!(outcome.code, 2, "{script}: {}", outcome.stderr);
        assert!(outcome.stderr.contains(message), "{script}: {}", outcome.stderr);
        for name in ["F", "soft", "hard"] {
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text, "{script}");
        }
    }
}

#[test]
fn one_tour_of_three_does_not_replace_their_file_under_any_of_its_names() {
    let scripts = [
        "knights convert F --nth 2 -o F",
        "knights fix F --nth 2 --format grid -o F",
        "knights convert F --nth 2 -o ./F",
        "knights convert F --nth 2 -o soft",
        "knights convert soft --nth 2 -o F",
        "knights convert F --nth 2 -o hard",
        "knights convert - --nth 2 -o F < hard",
    ];
    assert_refused(&[WHOLE; 3].join("\n"), &scripts, "its 2 other tours would be lost");
}

#[test]
fn a_picture_does_not_replace_its_own_tour() {
    assert_refused(WHOLE, &["knights convert F --format svg -o F"], "a picture would replace");
}

#[test]
fn a_map_is_not_replaced_by_what_is_made_from_it() {
    let scripts = [
        "knights tour --map F -o F",
        "knights tour --map F --list -o soft",
        "knights tour --map hard -o F",
        "knights tour --map - -o F < F",
        "ln -s F F.svg; knights paths --map F -o F.svg",
    ];
    assert_refused("...\n.#.\n...\n", &scripts, "is the map, and would be lost");
}

/// All but the last two squares of a tour.
fn unfinished_list(size: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let list = shell(&folder, &format!("knights tour --board {size} --format moves")).stdout;
    let squares: Vec<&str> = list.split_whitespace().collect();
    squares[..squares.len() - 2].join(" ") + "\n"
}

#[test]
fn a_list_whose_board_is_a_guess_is_not_saved_over() {
    let scripts =
        ["knights fix F -o F", "knights fix F --format grid -o F", "knights convert F -o F"];
    for size in ["6x7", "7x8"] {
        assert_refused(&unfinished_list(size), &scripts, "give --board");
    }
}

#[test]
fn a_file_that_is_rewritten_while_it_is_mended_is_left_as_its_writer_made_it() {
    for flags in ["", "--format grid"] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("F");
        let old = "knights tour --board 300 | sed '1s/[0-9][0-9]*/0/' > F";
        assert_eq!(shell(&folder, old).code, 0);
        // The input shares its offset with the program, so the test can see that it has been read.
        let mut input = fs::File::open(&path).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_knights"));
        command.args(["fix", "-", "-o", "F"]).args(flags.split_whitespace()).current_dir(&folder);
        // Holding the folder's lock keeps the save from ending before the file is rewritten.
        let lock = fs::File::open(&folder).unwrap();
        lock.lock().unwrap();
        let fix = command.stdin(input.try_clone().unwrap()).stderr(Stdio::piped()).spawn().unwrap();
        while input.stream_position().unwrap() < input.metadata().unwrap().len() {
            std::thread::yield_now();
        }
        fs::write(&path, WHOLE).unwrap();
        drop(lock);
        let outcome = Outcome::from(fix.wait_with_output().unwrap());
        assert_eq!(outcome.code, 2, "{}", outcome.stderr);
        assert!(outcome.stderr.contains("it has changed"), "{}", outcome.stderr);
        assert_eq!(fs::read_to_string(&path).unwrap(), WHOLE);
    }
}

#[test]
fn a_mend_through_a_second_name_keeps_the_rest_of_the_file() {
    for link in ["ln -s", "ln"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("F"), format!("Mine\n{}", WHOLE.replace("10", "77"))).unwrap();
        let outcome = shell(&folder, &format!("{link} F G; knights fix F -o G; cat G"));
        assert_eq!(outcome.stdout, format!("Mine\n{WHOLE}"));
    }
}

#[test]
fn the_longest_name_that_a_file_can_have_is_saved() {
    let (folder, name) = (tempfile::tempdir().unwrap(), "n".repeat(255));
    let outcome = shell(&folder, &format!("knights tour -o {name} && ls -A"));
    assert_eq!(outcome.stdout.trim(), name, "{}", outcome.stderr);
}

#[test]
fn some_lines_of_a_file_do_not_replace_all_of_it() {
    let scripts =
        ["knights convert F --lines 1-3 -o F", "knights fix F --lines 5-7 --format csv -o F"];
    assert_refused(&[WHOLE; 2].join("\n"), &scripts, "would be lost");
}
