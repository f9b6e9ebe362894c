//! Gives any bytes to each command that reads a file, and checks what must hold of its answer.
#![no_main]

use std::path::Path;
use std::{env, fs, process};

use knights::cli::{self, Status};
use knights::lesson::Lesson;
use knights::progress::Progress;

/// `FILE` stands for the file that holds the bytes.
const COMMANDS: &[&str] = &[
    "check FILE",
    "check FILE --explain --coords row-col",
    "check FILE --summary --last --json",
    "check FILE --closed --from 0,0 --block b3",
    "check FILE --paths",
    "check FILE --paths --all --json",
    "check FILE --paths --board 5x7 --read indices",
    "check FILE --paths --board endless --from 0,0",
    "check FILE --table distance",
    "check FILE --table ways --from a1 --json",
    "paths --map FILE --table distance",
    "convert FILE --format moves",
    "convert FILE --format csv --holes",
    "fix FILE -o FILE",
];

fn run(command: &str, file: &Path) -> Status {
    let words =
        command.split(' ').map(|word| if word == "FILE" { file.into() } else { word.into() });
    cli::run_with(["knights".into()].into_iter().chain(words)).unwrap_or(Status::Trouble)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = Lesson::read(bytes, &Progress::default());
    let file = env::temp_dir().join(format!("knights-fuzz-{}", process::id()));
    fs::write(&file, bytes).unwrap();
    // The length chooses the command, so that a sample file is a good seed for all of them.
    let command = COMMANDS[bytes.len() % COMMANDS.len()];
    let status = run(command, &file);
    if command.starts_with("fix") && status == Status::Yes {
        assert_eq!(run("check FILE", &file), Status::Yes, "a mended file is valid");
    } else {
        assert!(fs::read(&file).unwrap() == bytes, "only a mend changes the file");
    }
    fs::remove_file(file).unwrap();
});
