//! Finds the whole numbers of an output.

use super::case::{RowColumn, Rules, TestCase};

/// From the last to the first, without leading zeros. Digits in a word, as in `h8` or `8x8`, and fractions are no whole
/// numbers. Nor are the start and the target, where a sentence repeats them as pairs.
pub fn whole_numbers(output: &str, case: TestCase, rules: &Rules) -> impl Iterator<Item = String> {
    let first = rules.first_row;
    let spellings = |RowColumn { row, column }| {
        let (row, column) = (row + first, column + first);
        [", ", ","]
            .map(|comma| [format!("({row}{comma}{column})"), format!("[{row}{comma}{column}]")])
    };
    let ends: Vec<String> =
        [case.start()].into_iter().chain(case.target()).flat_map(spellings).flatten().collect();
    output.lines().rev().flat_map(move |line| {
        if !line.contains(char::is_alphabetic) {
            return of_line(line);
        }
        of_line(&ends.iter().fold(line.to_owned(), |line, end| line.replace(end, " ")))
    })
}

fn of_line(line: &str) -> Vec<String> {
    let is_in_word = |sign: char| sign.is_alphanumeric() || "._-".contains(sign);
    let number = |word: &str| {
        let word = word.trim_end_matches(['.', '-']);
        // Python prints a whole float as `6.0`, and JavaScript a big integer as `6n`. A time may
        // be `0.0` too, so that counts only where it stands alone.
        let is_time = word == "0.0" && line.trim() != word;
        let word =
            word.strip_suffix(".0").filter(|_| !is_time).or(word.strip_suffix('n')).unwrap_or(word);
        let (sign, digits) = word.strip_prefix('-').map_or(("", word), |digits| ("-", digits));
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        Some(match digits.trim_start_matches('0') {
            "" => "0".to_owned(),
            digits => format!("{sign}{digits}"),
        })
    };
    line.rsplit(|sign| !is_in_word(sign)).filter_map(number).collect()
}
