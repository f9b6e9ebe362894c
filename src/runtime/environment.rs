//! What the environment says about the terminal.

use std::env;

use crate::app::keys::Palette;
use crate::ui::Theme;

fn variable(name: &str) -> Option<String> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(|value| value.to_string_lossy().into_owned())
}

/// Whether the terminal cannot even move its cursor.
pub(crate) fn is_dumb() -> bool {
    is_term(|term| term == "dumb")
}

fn is_term(test: impl Fn(&str) -> bool) -> bool {
    variable("TERM").is_some_and(|term| test(&term))
}

pub(crate) fn theme() -> Theme {
    let is_monochrome = |term: &str| {
        let is_dec =
            term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
        is_dec || term.ends_with("-m") || term.ends_with("-mono")
    };
    let has_colour = variable("NO_COLOR").is_none() && !is_dumb() && !is_term(is_monochrome);
    Theme {
        palette: if has_colour { colours() } else { Palette::Monochrome },
        unicode: has_unicode(),
        is_multiplexed: is_term(|term| term.starts_with("screen") || term.starts_with("tmux")),
        ..Theme::FULL
    }
}

/// The colours of a terminal that has any. Plain `xterm` counts as 256 colours, which every
/// current terminal of that name has.
///
/// 24-bit colour is not announced over SSH, and some terminals garble it.
pub(crate) fn colours() -> Palette {
    let has_few = |term: &str| {
        let family = term.split(['-', '.']).next().unwrap_or(term);
        let is_old =
            ["screen", "tmux", "linux", "ansi", "cons25", "rxvt", "Eterm"].contains(&family);
        ["-color", "-8color", "-16color"].iter().any(|end| term.ends_with(end))
            || (is_old && !term.contains("256") && !term.contains("direct"))
    };
    if is_term(has_few) { Palette::Basic } else { Palette::Full }
}

/// The fonts of the Linux console lack the knight and the blocks, whatever the locale.
pub(crate) fn may_have_unicode() -> bool {
    !is_term(|term| term.starts_with("linux"))
}

fn has_unicode() -> bool {
    match ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable) {
        _ if !may_have_unicode() => false,
        Some(locale) => locale.to_lowercase().replace('-', "").contains("utf8"),
        None => cfg!(windows),
    }
}

/// Whether it is worth asking about pictures. A multiplexer may take the query for a window title,
/// and Zellij claims sixel even where the terminal around it has none.
pub(crate) fn may_have_graphics() -> bool {
    let has_none =
        |term: &str| ["screen", "tmux", "linux"].iter().any(|name| term.starts_with(name));
    ["TMUX", "STY", "ZELLIJ"].into_iter().find_map(variable).is_none() && !is_term(has_none)
}
