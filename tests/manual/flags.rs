use std::collections::BTreeSet;
use std::process::Command;

fn flags_in(text: &str) -> BTreeSet<&str> {
    let words = text.split(|glyph: char| !glyph.is_ascii_lowercase() && glyph != '-');
    words.filter(|word| word.starts_with("--") && !word.ends_with('-')).collect()
}

#[test]
fn the_manual_lists_the_programs_flags_and_no_others() {
    let help = |command: &str| {
        let mut program = Command::new(env!("CARGO_BIN_EXE_knights"));
        let output = program.args(command.split_whitespace()).arg("--help").output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let help = ["", "paths", "check", "judge", "tour", "fix", "convert"].map(help).concat();
    let page = std::fs::read_to_string(crate::root().join("docs/reference/commands.md")).unwrap();
    assert_eq!(flags_in(&page), flags_in(&help));
}
