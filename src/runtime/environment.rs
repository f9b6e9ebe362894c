//! What the environment says about the terminal.

use std::env;

fn variable(name: &str) -> Option<String> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(|value| value.to_string_lossy().into_owned())
}

/// Whether the terminal cannot even move its cursor.
pub(crate) fn is_dumb() -> bool {
    variable("TERM").is_some_and(|term| term == "dumb")
}

/// Colour is 256 colours: 24-bit colour is not announced over SSH, and some terminals garble it.
pub(crate) fn has_colour() -> bool {
    let is_monochrome = |term: String| {
        let is_dec =
            term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
        is_dec || term.ends_with("-m") || term.ends_with("-mono")
    };
    variable("NO_COLOR").is_none() && !is_dumb() && !variable("TERM").is_some_and(is_monochrome)
}

pub(crate) fn has_unicode() -> bool {
    match ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable) {
        Some(locale) => locale.to_lowercase().replace('-', "").contains("utf8"),
        None => cfg!(windows),
    }
}
