//! Numbers and other people's text, made fit to stand in a sentence.

use std::fmt::Display;

/// `1 move`, `6 moves`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// A number that may have hundreds of digits, short enough to read: `108`, `4.65e198`.
pub fn abridged(number: impl Display) -> String {
    const LONGEST: usize = 12;
    let digits = number.to_string();
    if digits.len() <= LONGEST {
        return digits;
    }
    let lead: f64 = digits[..LONGEST].parse().unwrap_or(1.0);
    scientific(lead.log10() + (digits.len() - LONGEST) as f64, 2)
}

/// `8,250,732`.
pub fn grouped(number: u64) -> String {
    match (number / 1000, number % 1000) {
        (0, units) => units.to_string(),
        (thousands, units) => format!("{},{units:03}", grouped(thousands)),
    }
}

/// The number whose common logarithm this is, rounded like `4.65e198`.
pub fn scientific(log10: f64, decimals: usize) -> String {
    let scale = 10_f64.powi(decimals as i32);
    let lead = (10_f64.powf(log10.fract()) * scale).round() / scale;
    let (lead, power) =
        if lead < 10.0 { (lead, log10.floor()) } else { (1.0, log10.floor() + 1.0) };
    format!("{lead:.decimals$}e{power}")
}

/// The text in lines that take at most `width` cells, broken at spaces where there are any.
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

/// The text with every character that a terminal would obey, rather than show, replaced by `?`.
pub fn printable(text: &str) -> String {
    let reorders_text = |c: char| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if c.is_control() || reorders_text(c) { '?' } else { c }).collect()
}

/// The start of the text, printable and short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// The items with commas between, but no more than would bury the rest of a message.
pub fn listed(items: &[impl Display]) -> String {
    const MOST: usize = 20;
    let names: Vec<String> = items.iter().take(MOST).map(ToString::to_string).collect();
    match items.len().saturating_sub(MOST) {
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
