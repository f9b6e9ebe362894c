//! What a mistaken command line was probably meant to be.

use std::path::Path;

use clap::Command;

use crate::board::{Size, Square};
use crate::words::printable;

/// The least Jaro similarity of a misspelt subcommand.
const MIN_SIMILARITY: f64 = 0.8;

/// A command line near the process's own that the parser accepts.
pub(super) fn intended(cli: &Command) -> Option<String> {
    let given: Vec<String> =
        std::env::args_os().skip(1).map(|word| printable(&word.to_string_lossy())).collect();
    let words: Vec<&str> = given.iter().map(String::as_str).collect();
    let is_accepted = |guess: &Vec<&str>| cli.clone().try_get_matches_from(guess).is_ok();
    let guess = corrections(cli, &words)?
        .map(|guess| [&["knights"], &guess[..]].concat())
        .find(is_accepted)?;
    Some(guess.join(" "))
}

fn corrections<'a>(
    cli: &'a Command,
    words: &[&'a str],
) -> Option<impl Iterator<Item = Vec<&'a str>>> {
    let (&first, rest) = words.split_first()?;
    let names = || cli.get_subcommands().map(Command::get_name);
    let is_file = Path::new(first).is_file();
    let is_square = |word: &str| !is_file && word.parse::<Square>().is_ok();
    let is_bare = |at: usize| at == 0 || !words[at - 1].starts_with('-');

    let is_misspelt = |name: &&str| {
        !is_file
            && *name != first
            && !first.contains(['.', '/'])
            && strsim::jaro(name, first) >= MIN_SIMILARITY
    };
    let respelt = names().find(is_misspelt).map(|name| [&[name], rest].concat());
    let reordered = (1..words.len())
        .find(|&at| names().any(|name| name == words[at]))
        .map(|at| [&words[at..=at], &words[..at], &words[at + 1..]].concat());
    let sized = (0..words.len())
        .find(|&at| is_bare(at) && words[at].parse::<Size>().is_ok())
        .map(|at| [&words[..at], &["--board"], &words[at..]].concat());
    let ends = match rest {
        [to, flags @ ..] if is_square(first) && is_square(to) => {
            Some([&["--from", first, "--to", to], flags].concat())
        }
        _ => None,
    };
    let checked = is_file.then(|| [&["check"], words].concat());
    Some([respelt, reordered, sized, ends, checked].into_iter().flatten())
}
