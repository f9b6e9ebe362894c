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
    format!("{}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1)
}

/// The text in lines that take at most `width` cells, broken at spaces where there are any.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_and_direction_overrides_become_question_marks() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}é\n"), "a?[2J??é?");
    }

    #[test]
    fn an_excerpt_is_cut_between_characters() {
        assert_eq!(excerpt(&"é".repeat(41)), "é".repeat(40) + "...");
    }
}
