//! The command line that is running, changed so that it settles a refusal.

use std::path::Path;

use itertools::Itertools;

/// The flags of `check` that name a file which is not being checked.
const FILE_FLAGS: [&str; 1] = ["--map"];

fn arguments() -> Vec<String> {
    std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect()
}

/// Whether `--lines` would choose the lines of the map.
pub(super) fn reads_only_a_map() -> bool {
    let given = arguments();
    given.first().is_none_or(|first| first != "check")
        && !given.iter().any(|word| word.starts_with("--paths"))
}

/// With these flags in the place of any that they replace, and with no other file to check.
pub(super) fn command(file: &Path, flags: &[String]) -> String {
    let mut words = arguments();
    for flag in flags
        .iter()
        .filter(|flag| ["--lines", "--read", "--board", "--from", "--to"].contains(&flag.as_str()))
    {
        words.retain(|word| !word.starts_with(&format!("{flag}=")));
        if let Some(at) = words.iter().position(|word| word == flag) {
            words.drain(at..words.len().min(at + 2));
        }
    }
    if words.first().is_some_and(|first| first == "check") {
        let is_other_file = |(before, word): &(&String, &String)| {
            Path::new(word) != file
                && Path::new(word).is_file()
                && !FILE_FLAGS.contains(&before.as_str())
        };
        let kept =
            words.iter().tuple_windows().filter(|pair| !is_other_file(pair)).map(|(_, word)| word);
        words = words[..1].iter().chain(kept).cloned().collect();
    }
    let end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    words.splice(end..end, flags.iter().cloned());
    let quoted = words.iter().map(|word| shlex::try_quote(word).unwrap_or_default());
    format!("knights {}", quoted.format(" "))
}
