//! Formatting helpers for messages: plurals, large numbers, lists, and untrusted text.

use std::fmt::Display;

/// A count with its noun: `1 move`, `6 moves`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// Shortens a number of more than 12 digits to scientific notation: `108`, `4.65e198`.
pub fn abridged(number: impl Display) -> String {
    const MAX_LENGTH: usize = 12;
    let digits = number.to_string();
    if digits.len() <= MAX_LENGTH {
        return digits;
    }
    let lead: f64 = digits[..MAX_LENGTH].parse().unwrap_or(1.0);
    scientific(lead.log10() + (digits.len() - MAX_LENGTH) as f64, 2)
}

/// A number with thousands separators: `8,250,732`.
pub fn grouped(number: u64) -> String {
    match (number / 1000, number % 1000) {
        (0, units) => units.to_string(),
        (thousands, units) => format!("{},{units:03}", grouped(thousands)),
    }
}

/// Formats a number in scientific notation, such as `4.65e198`, given its base-10 logarithm.
pub fn scientific(log10: f64, decimals: usize) -> String {
    let scale = 10_f64.powi(decimals as i32);
    let lead = (10_f64.powf(log10.fract()) * scale).round() / scale;
    let (lead, power) =
        if lead < 10.0 { (lead, log10.floor()) } else { (1.0, log10.floor() + 1.0) };
    format!("{lead:.decimals$}e{power}")
}

/// Wraps text to `width` terminal cells, breaking at spaces where it can.
#[cfg(feature = "cli")]
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width.max(1));
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Small numbers in words, so that they are not mistaken for step numbers beside them.
pub fn spelled(number: u32) -> String {
    const WORDS: [&str; 10] =
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(number as usize).map_or_else(|| number.to_string(), |&word| word.to_owned())
}

/// Makes text safe between the tags of HTML or SVG.
pub fn escape_markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Replaces control characters and bidirectional overrides with `?`, so that the text is safe to
/// print on a terminal.
pub fn printable(text: &str) -> String {
    let reorders_text = |c: char| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if c.is_control() || reorders_text(c) { '?' } else { c }).collect()
}

/// The start of the text, printable and short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const MAX_LENGTH: usize = 40;
    match text.char_indices().nth(MAX_LENGTH) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// Joins items with commas. A long list is cut off with `and N more`.
pub fn listed(items: &[impl Display]) -> String {
    const MAX_ITEMS: usize = 20;
    let names: Vec<String> = items.iter().take(MAX_ITEMS).map(ToString::to_string).collect();
    match items.len().saturating_sub(MAX_ITEMS) {
        0 => names.join(", "),
        more => format!("{}, and {more} more", names.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_and_direction_overrides_become_question_marks() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}é\n"), "a?[2J??é?");
    }

    #[test]
    fn a_long_number_is_rounded_and_a_short_one_is_whole() {
        let numbers = ["999999999999", "1000000000000", "7219428434016265740", "99960000000000"];
        assert_eq!(numbers.map(abridged), ["999999999999", "1.00e12", "7.22e18", "1.00e14"]);
    }

    #[test]
    fn an_excerpt_is_cut_between_characters() {
        assert_eq!(excerpt(&"é".repeat(41)), "é".repeat(40) + "...");
    }
}
