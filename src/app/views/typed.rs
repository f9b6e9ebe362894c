//! Parses the numbers and squares that are typed at a prompt.

use std::str::FromStr;

use anyhow::{Context, Result};

use crate::board::{Place, Size, Square};
use crate::words::excerpt;

/// Its digits may be grouped, as the panel shows them.
pub fn number_of<N: FromStr>(noun: &str, typed: &str) -> Result<N> {
    let number = typed.replace([',', ' '], "").parse().ok();
    number.with_context(|| format!("'{}' is not a {noun} number; type digits", excerpt(typed)))
}

/// One square, or several, which may be run together or joined by a word: `e2e4`, `e2 to e4`.
pub fn square_or_squares(typed: &str, size: Size) -> Result<Vec<Square>> {
    if let Ok(place) = typed.parse::<Place>() {
        return Ok(vec![place.on(size)?]);
    }
    let mut spaced = String::new();
    for sign in typed.replace(" to ", " ").chars() {
        if sign.is_alphabetic() && spaced.ends_with(|last: char| last.is_ascii_digit()) {
            spaced.push(' ');
        }
        spaced.push(sign);
    }
    squares_named(&spaced, size)
}

/// Commas may separate names, as in `d4,b3`, or a row and its column, as in `4,3 5,1`.
pub fn squares_named(typed: &str, size: Size) -> Result<Vec<Square>> {
    let list = if typed.contains(|sign: char| sign.is_alphabetic() || sign == ':') {
        typed.replace([',', '-'], " ")
    } else {
        typed.replace(", ", ",").replace("),", ") ").replace("->", " ")
    };
    let words = list.split([' ', ';', '>', '→']).filter(|word| !word.is_empty());
    words.map(|word| Ok(word.parse::<Place>()?.on(size)?)).collect()
}
