//! How numbers, squares and words are spelled.

use super::decode::first_char;
use super::lexeme::Lexeme;
use crate::formats::read::token::{MAX_DIGITS, Token, hash};
use crate::formats::read::vocabulary::BLANKS;

pub(super) fn count_while(bytes: &[u8], holds: impl Fn(u8) -> bool) -> usize {
    bytes.iter().position(|&byte| !holds(byte)).unwrap_or(bytes.len())
}

fn digits(bytes: &[u8]) -> usize {
    count_while(bytes, |byte| byte.is_ascii_digit())
}

/// The value of the digits that `bytes` begin with, which stops at `u32::MAX`, and how many they are.
#[inline]
fn integer(bytes: &[u8]) -> (u32, usize) {
    let (mut value, mut length) = (0_u64, 0);
    while let Some(digit @ b'0'..=b'9') = bytes.get(length) {
        (value, length) = ((10 * value + u64::from(digit - b'0')).min(u32::MAX.into()), length + 1);
    }
    (value as u32, length)
}

/// What starts with a digit. Times, dates, fractions and `8x8` are figures.
#[inline]
pub(super) fn number(bytes: &[u8], previous: char) -> (Lexeme, usize) {
    let (value, whole) = integer(bytes);
    let integer =
        if whole <= MAX_DIGITS { Lexeme::Token(Token::Number(value)) } else { Lexeme::Long };
    match bytes.get(whole) {
        Some(b' ' | b',' | b'\n' | b')' | b']') => (integer, whole),
        _ => suffixed(bytes, previous, integer, whole),
    }
}

/// An integer of `whole` digits, with whatever belongs to it after them.
fn suffixed(bytes: &[u8], previous: char, integer: Lexeme, whole: usize) -> (Lexeme, usize) {
    let figure_from = |start: usize| {
        let is_part = |byte: u8| byte.is_ascii_alphanumeric() || b".:_+-/%".contains(&byte);
        let length = start + count_while(&bytes[start..], is_part);
        (Lexeme::Token(Token::Figure), length)
    };
    let is_letter = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphabetic);
    match &bytes[whole..] {
        [b'.', b'0'..=b'9', ..] | [b'e' | b'E', b'+', b'0'..=b'9', ..] => match float(bytes) {
            Some((number, length)) if !is_letter(length) && bytes.get(length) != Some(&b'%') => {
                (Lexeme::Token(Token::Number(number)), length)
            }
            _ => figure_from(whole),
        },
        [b'.', b'.', ..] => (integer, whole),
        [b'.' | b'L', ..] if !is_letter(whole + 1) => (integer, whole + 1),
        &[sign @ (b':' | b'-' | b'/'), ..] if previous != char::from(sign) => {
            match time_or_date(bytes) {
                Some(length) => figure_from(length),
                None => (integer, whole),
            }
        }
        [b'%', ..] => figure_from(whole),
        [b's', b't', ..] | [b'n' | b'r', b'd', ..] | [b't', b'h', ..] if !is_letter(whole + 2) => {
            (integer, whole + 2)
        }
        _ if is_letter(whole) => figure_from(whole),
        _ => (integer, whole),
    }
}

/// A number typed in the wide digits of an East Asian keyboard.
pub(super) fn full_width_number(bytes: &[u8]) -> (Lexeme, usize) {
    let narrow = |wide: &[u8; 3]| match *wide {
        [0xef, 0xbc, digit @ 0x90..=0x99] => Some(digit - 0x90 + b'0'),
        _ => None,
    };
    let digits: Vec<u8> = bytes.as_chunks().0.iter().map_while(narrow).take(MAX_DIGITS).collect();
    (Lexeme::Token(Token::Number(integer(&digits).0)), 3 * digits.len())
}

/// A number with its type round it: `np.int64(7)`, `Some(7)` or `Just 7`.
fn wrapped_number(bytes: &[u8]) -> Option<(Lexeme, usize)> {
    const TYPES: [&[u8]; 6] = [b"np.int", b"np.uint", b"np.float", b"Some", b"Optional", b"Just"];
    let name = TYPES.iter().find(|name| bytes.starts_with(name))?.len();
    let opening = name + count_while(&bytes[name..], |byte| byte.is_ascii_digit());
    let closing: &[u8] = match bytes.get(opening)? {
        b'(' => b")",
        b' ' if bytes.starts_with(b"Just") => b"",
        _ => return None,
    };
    let is_negative = bytes.get(opening + 1) == Some(&b'-');
    let start = opening + 1 + usize::from(is_negative);
    let (lexeme, length) =
        bytes.get(start)?.is_ascii_digit().then(|| number(&bytes[start..], ' '))?;
    let lexeme = if is_negative { negated(lexeme) } else { lexeme };
    bytes[start + length..].starts_with(closing).then_some((lexeme, start + length + closing.len()))
}

/// A whole number written as `12.0` or `1.2e+01`, and its length.
fn float(bytes: &[u8]) -> Option<(u32, usize)> {
    let mut length = count_while(bytes, |byte| byte.is_ascii_digit() || byte == b'.');
    if let [b'e' | b'E', b'+' | b'-' | b'0'..=b'9', exponent @ ..] = &bytes[length..] {
        length += 2 + digits(exponent);
    }
    let number: f64 = str::from_utf8(&bytes[..length]).ok()?.parse().ok()?;
    (number.fract() == 0.0 && number < 1e8).then_some((number as u32, length))
}

/// The length of `12:30:59` or `2024-01-31`: three groups of digits, and no fourth.
fn time_or_date(bytes: &[u8]) -> Option<usize> {
    let first = digits(bytes);
    let separator = bytes[first];
    let group = |at: usize| (bytes.get(at) == Some(&separator)).then(|| digits(&bytes[at + 1..]));
    let second = group(first)?;
    let third = group(first + 1 + second)?;
    let length = first + second + third + 2;
    let fits = match separator {
        b':' => matches!((first, second, third), (1 | 2, 2, 2)),
        _ => matches!((first, second, third), (4, 1 | 2, 1 | 2) | (1 | 2, 1 | 2, 4) | (2, 2, 2)),
    };
    let milliseconds = match &bytes[length..] {
        [b',', fraction @ ..] if separator == b':' && digits(fraction) == 3 => 4,
        _ => 0,
    };
    (fits && group(length).is_none_or(|fourth| fourth == 0)).then_some(length + milliseconds)
}

pub(super) fn negated(lexeme: Lexeme) -> Lexeme {
    match lexeme {
        Lexeme::Token(Token::Number(magnitude @ 1..)) => Lexeme::Token(Token::Negative(magnitude)),
        other => other,
    }
}

/// What starts with a letter.
pub(super) fn word(bytes: &[u8]) -> (Lexeme, usize) {
    if let Some((square, length)) = square(bytes) {
        return (Lexeme::Token(square), length);
    }
    if let Some(number) = wrapped_number(bytes) {
        return number;
    }
    if bytes.get(..3).is_some_and(|start| start.eq_ignore_ascii_case(b"n/a")) {
        return (Lexeme::Token(Token::Blank), 3);
    }
    let mut length = 0;
    while let Some((c, width)) = first_char(&bytes[length..]) {
        let joins_letters = || {
            matches!(c, '.' | '\'' | '_')
                && bytes.get(length + 1).is_some_and(u8::is_ascii_alphabetic)
        };
        if !c.is_alphanumeric() && !joins_letters() {
            break;
        }
        length += width;
    }
    let (word, rest) = bytes.split_at(length);
    let is_label = matches!(rest, [b'=' | b':', ..] | [b' ', b'=', ..] | [b'"' | b'\'', b':', ..]);
    let token = match (word, rest) {
        // Wrappers such as `Pos(3, 4)`, `Pos {`, `array([` and `vec![` say nothing about what they hold.
        (_, [b'(', ..] | [b'!', b'[', ..]) | ([b'A'..=b'Z', b'a'..=b'z', ..], [b' ', b'{', ..]) => {
            return (Lexeme::Decoration, length);
        }
        ([letter], _) if letter.is_ascii() && is_label => Token::Key(file_number(word).into()),
        ([letter], _) if letter.is_ascii() => Token::Letter(file_number(word).into()),
        _ if is_label => Token::Word(hash(word)),
        _ if word.iter().any(u8::is_ascii_digit) => Token::Name(hash(word)),
        _ if word.eq_ignore_ascii_case(b"null") => Token::Hole,
        _ if BLANKS.contains(&hash(word)) => Token::Blank,
        _ => Token::Word(hash(word)),
    };
    (Lexeme::Token(token), length)
}

/// `e4`, `AA12`, `Ne4` or `Nxe4`, alone or as the first of several run together.
fn square(bytes: &[u8]) -> Option<(Token, usize)> {
    let letters_of = |bytes: &[u8]| count_while(bytes, |byte| byte.is_ascii_alphabetic());
    let letters = letters_of(bytes);
    let (rank, digits @ 1..) = integer(&bytes[letters..]) else { return None };
    let file = match &bytes[..letters] {
        [b'K', b't', file @ ..] | [b'N', b'x', file @ ..] | [b'N' | b'K' | b'S', file @ ..]
            if matches!(file, [b'a'..=b'z'] | [b'a'..=b'z', b'a'..=b'z']) =>
        {
            file
        }
        file => file,
    };
    let one_case =
        file.iter().all(u8::is_ascii_lowercase) || file.iter().all(u8::is_ascii_uppercase);
    let rest = &bytes[letters + digits..];
    let next = letters_of(rest);
    let ends_well = next == 0 || rest.get(next).is_some_and(u8::is_ascii_digit);
    let rank = rank.min(Token::FAR.into()) as u16;
    ((1..=3).contains(&file.len()) && one_case && ends_well)
        .then(|| (Token::Square { file: file_number(file), rank }, letters + digits))
}

/// A solver that steps off the left edge prints the character before `a`, a backtick, and then
/// this rank. Markdown would close its backtick.
pub(super) fn file_before_a(rank: &[u8]) -> Option<(Lexeme, usize)> {
    let (value, length) = integer(rank);
    let line = &rank[..count_while(rank, |byte| !b"\r\n".contains(&byte))];
    let is_closed = line.windows(2).any(|two| two[1] == b'`' && !b" ,;>[\"'".contains(&two[0]));
    let square = Token::Square { file: 0, rank: value.min(Token::FAR.into()) as u16 };
    (!is_closed).then_some((Lexeme::Token(square), 1 + length))
}

fn file_number(letters: &[u8]) -> u16 {
    let values = letters.iter().map(|letter| u16::from(letter.to_ascii_lowercase() - b'a') + 1);
    values.fold(0, |file, value| file * 26 + value).min(Token::FAR)
}
