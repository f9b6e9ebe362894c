//! Formats a new number or square in the style of one that is already in the file.

use crate::board::file_name;

/// A number in the style of `model`: `7.0`, `7.0e+00` or `7th`. It is padded
/// with zeros to `least_digits`.
pub fn number(value: i64, model: &str, least_digits: usize) -> String {
    let Some(start) = model.find(|c: char| c.is_ascii_digit()) else {
        return format!("{value:0least_digits$}");
    };
    let suffix = model[start..].trim_start_matches(|c: char| c.is_ascii_digit());
    if let Some((fraction, _)) = suffix.split_once(['e', 'E']) {
        let scientific = format!("{:.*e}", fraction.len().saturating_sub(1), value as f64);
        let (mantissa, exponent) = scientific.split_once('e').unwrap_or_default();
        return format!("{mantissa}e+{exponent:0>2}");
    }
    let suffix = match (suffix, value % 100 / 10, value % 10) {
        ("st" | "nd" | "rd" | "th", 0 | 2.., last @ 1..=3) => ["st", "nd", "rd"][last as usize - 1],
        ("st" | "nd" | "rd", ..) => "th",
        _ => suffix,
    };
    format!("{value:0least_digits$}{suffix}")
}

/// How many digits a number is padded to with zeros, or 0.
pub fn zero_padding(written: &str) -> usize {
    let digits = written.bytes().take_while(u8::is_ascii_digit).count();
    if digits > 1 && written.starts_with('0') { digits } else { 0 }
}

/// The letters of a board's file, in the case of the square `model`, whose own file has this many
/// `letters`. Any prefix of `model`, such as the `N` of `Nf3`, is kept.
pub fn file(index: u16, model: &str, letters: usize) -> String {
    let word = model.trim_end_matches(|c: char| c.is_ascii_digit());
    let (piece, own) =
        word.split_at_checked(word.len().saturating_sub(letters)).unwrap_or_default();
    let name = file_name(index);
    piece.to_owned() + &if own.contains(char::is_uppercase) { name.to_uppercase() } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_takes_the_style_of_its_model() {
        let models = ["7", "-1", "7.00", "7.000e+00", "7th", "."];
        let styled = ["22", "22", "22.00", "2.200e+01", "22nd", "22"];
        assert_eq!(models.map(|model| number(22, model, 0)), styled);
        assert_eq!(number(5, "12", zero_padding("007")), "005");
        assert_eq!(number(12, "1st", 0), "12th");
    }

    #[test]
    fn a_file_keeps_its_case_and_its_piece() {
        assert_eq!(
            ["e4", "E4", "Nxe4", "Kte4"].map(|model| file(27, model, 1)),
            ["ab", "AB", "Nxab", "Ktab"]
        );
    }
}
