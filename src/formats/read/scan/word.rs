//! What a run of letters and digits is: a number, the name of a square, a key or a plain word.
//!
//! Each function takes the rest of the text, and gives a token's kind and length.

use super::token::{COLUMN, ROW, TokenKind, Wording};
use crate::formats::read::cell::{Cell, Point};

fn digits(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// One of more than 18 digits is cut to that, which is still too large for a cell.
fn integer(digits: &[u8]) -> i64 {
    let append = |value: i64, digit: &u8| 10 * value + i64::from(digit - b'0');
    digits.iter().skip_while(|&&digit| digit == b'0').take(18).fold(0, append)
}

pub fn first_char(bytes: &[u8]) -> Option<char> {
    match bytes.first()? {
        &byte if byte.is_ascii() => Some(byte.into()),
        _ => bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next(),
    }
}

/// Letters and digits, with any `_`, `.` or `'` that stands between them.
fn length(bytes: &[u8]) -> usize {
    let alphanumeric = |at: usize| first_char(&bytes[at..]).filter(|next| next.is_alphanumeric());
    let mut end = 0;
    loop {
        match (alphanumeric(end), bytes.get(end)) {
            (Some(next), _) => end += next.len_utf8(),
            (None, Some(b'_' | b'.' | b'\'')) if alphanumeric(end + 1).is_some() => end += 1,
            _ => return end,
        }
    }
}

fn plain_word(bytes: &[u8], length: usize) -> (TokenKind, usize) {
    (TokenKind::Word(Wording::of(&bytes[..length])), length)
}

pub fn program(bytes: &[u8]) -> (TokenKind, usize) {
    plain_word(bytes, 2 + length(&bytes[2..]))
}

/// A whole number such as `12`, `12.0`, `1.2e+01` or `12th`. Any other figure is a word.
/// `before` is the byte before it.
pub fn number(bytes: &[u8], before: u8) -> (TokenKind, usize) {
    let whole = digits(bytes);
    if let Some(b' ' | b',' | b']' | b')' | b'\n') = bytes.get(whole) {
        return (TokenKind::Cell(Cell::new(integer(&bytes[..whole]))), whole);
    }
    if let Some(length) = time_or_date(bytes, before) {
        return plain_word(bytes, length);
    }
    let mut end = whole;
    if let [b'.', b'0'..=b'9', ..] = bytes[end..] {
        end += 1 + digits(&bytes[end + 1..]);
    }
    if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = bytes[end..] {
        end += 2 + digits(&bytes[end + 2..]);
    }
    let value = if end == whole {
        Some(integer(&bytes[..end]))
    } else {
        let float = str::from_utf8(&bytes[..end]).ok().and_then(|text| text.parse::<f64>().ok());
        float.filter(|float| float.fract() == 0.0 && *float < 1e9).map(|float| float as i64)
    };
    let suffix = match bytes[end..] {
        [b'%', ..] => &bytes[end..=end],
        // `1.Ne8` is a move number and a move.
        [b'.', next, ..] if !next.is_ascii_digit() => &[],
        [b'_', ..] => &[],
        _ => &bytes[end..end + length(&bytes[end..])],
    };
    match (value, suffix) {
        (Some(value), b"" | b"st" | b"nd" | b"rd" | b"th") => {
            (TokenKind::Cell(Cell::new(value)), end + suffix.len())
        }
        _ => plain_word(bytes, end + suffix.len()),
    }
}

/// `14:02:11,482` or `2024-03-09`, unless it is part of a longer row of numbers.
fn time_or_date(bytes: &[u8], before: u8) -> Option<usize> {
    let first = digits(bytes);
    let sign = match (first, bytes.get(first)?) {
        (1 | 2, &sign @ b':') | (4, &sign @ (b'-' | b'/')) if before != sign => sign,
        _ => return None,
    };
    let part = |at: usize| bytes.get(at) == Some(&sign) && digits(&bytes[at + 1..]) == 2;
    let mut end = (part(first) && part(first + 3)).then_some(first + 6)?;
    match bytes[end..] {
        [next, b'0'..=b'9', ..] if next == sign => return None,
        [b'.' | b',', b'0'..=b'9', ..] if sign == b':' => end += 1 + digits(&bytes[end + 1..]),
        _ => {}
    }
    Some(end + length(&bytes[end..]))
}

/// The file and rank that a word begins with, and their length: `e4`, `Nxe4`, `AB12`.
/// A file has up to `max_letters` letters.
pub fn square(word: &[u8], max_letters: usize) -> Option<(Point, usize)> {
    let name = match word {
        [b'K', b't', rest @ ..] | [b'N' | b'S', rest @ ..]
            if rest.first().is_some_and(u8::is_ascii_lowercase) =>
        {
            rest.strip_prefix(b"x").filter(|rest| digits(rest) == 0).unwrap_or(rest)
        }
        _ => word,
    };
    let is_lower = name.first()?.is_ascii_lowercase();
    let is_letter =
        |byte: &&u8| byte.is_ascii_alphabetic() && byte.is_ascii_lowercase() == is_lower;
    let (file, rest) = name.split_at(name.iter().take_while(is_letter).count());
    let rank = &rest[..digits(rest)];
    if rank.is_empty() || !(1..=max_letters).contains(&file.len()) {
        return None;
    }
    let letter = |file: i32, letter: &u8| (26 * file + i32::from(letter & 0x1f)).min(1 << 16);
    let point = Point::new(file.iter().fold(0, letter), integer(rank).min(1 << 16) as i32);
    Some((point, word.len() - rest.len() + rank.len()))
}

/// The next square of a word such as `a1b3` or `a1xb3`.
pub fn joined_square(word: &[u8]) -> Option<(Point, usize)> {
    let capture = usize::from(matches!(word, [b'x', b'a'..=b'z', ..]));
    square(&word[capture..], 1).map(|(point, length)| (point, capture + length))
}

/// A token that begins with a letter. In a list of squares, a long name is a square that is too
/// far away, and must not be dropped as a word.
pub fn word(bytes: &[u8], follows_a_square: bool) -> (TokenKind, usize) {
    let (word, rest) = bytes.split_at(length(bytes));
    if let Some((first, length)) = square(word, if follows_a_square { usize::MAX } else { 3 }) {
        let mut end = length;
        while let Some((next, more)) = joined_square(&word[end..]) {
            end += more;
            if end == word.len() && end == length + more && [first.0[0], next.0[0]] == [18, 3] {
                // `r1c2`
                return (TokenKind::Pair(Point([first.0[1], next.0[1]])), end);
            }
        }
        if end == word.len() {
            return (TokenKind::Square(first), length);
        }
    }
    let is = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes()));
    let kind = match (word, rest) {
        ([b'n' | b'N'], [b'/', b'a' | b'A', ..]) => return (TokenKind::Cell(Cell::NONE), 3),
        (&[letter], [b'-', b'0'..=b'9', ..]) => {
            let rank = &rest[1..=digits(&rest[1..])];
            let point = Point::new((letter & 0x1f).into(), -(integer(rank).min(1 << 16) as i32));
            return (TokenKind::Square(point), 2 + rank.len());
        }
        (&[letter], _) if is_before_a_colon(rest) => {
            let is_key = b"xyrcij".contains(&letter.to_ascii_lowercase());
            if is_key { TokenKind::Key(Wording::of(word)) } else { plain_word(word, 1).0 }
        }
        (&[letter], _) => TokenKind::Cell(Cell::letter(letter)),
        _ if is(&["row", "rank"]) => TokenKind::Key(ROW),
        _ if is(&["col", "column", "file"]) => TokenKind::Key(COLUMN),
        _ if is(&["null"]) => TokenKind::Cell(Cell::NULL),
        _ if is(&["none", "nothing", "nil", "nan", "na", "inf", "infinity"]) => {
            TokenKind::Cell(Cell::NONE)
        }
        _ => plain_word(word, word.len()).0,
    };
    (kind, word.len())
}

fn is_before_a_colon(rest: &[u8]) -> bool {
    matches!(rest.iter().take(4).find(|byte| !b" \"'".contains(byte)), Some(b':' | b'='))
}
