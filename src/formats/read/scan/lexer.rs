//! Finds the next lexeme of a text.

use super::decode::first_char;
use super::lexeme::Lexeme;
use super::spelling::{self, count_while};
use crate::formats::read::token::Token;

/// The lexeme that `bytes` begin with, and its length. `previous` is the character before it.
#[inline]
pub(super) fn next(bytes: &[u8], previous: char) -> Option<(Lexeme, usize)> {
    Some(match *bytes.first()? {
        b'0'..=b'9' => spelling::number(bytes, previous),
        b'\n' | b'\r' => (Lexeme::LineEnd, 1),
        byte @ (b'(' | b'{') => (Lexeme::Open(byte.into()), 1),
        b']' | b')' | b'}' => (Lexeme::Close, 1),
        byte @ (b',' | b';' | b'\t') => (Lexeme::Delimiter(byte.into()), 1),
        _ => return other(bytes, previous),
    })
}

/// What is not a number or plain punctuation. It stands apart so that [`next`] can be inlined.
fn other(bytes: &[u8], previous: char) -> Option<(Lexeme, usize)> {
    let (c, length) = first_char(bytes)?;
    let rest = &bytes[length..];
    let lexeme = match c {
        '-' | '−' | '–'
            if rest.first().is_some_and(u8::is_ascii_digit)
                && (!joins(previous) || is_quoted(rest, previous)) =>
        {
            let (lexeme, digits) = spelling::number(rest, c);
            return Some((spelling::negated(lexeme), length + digits));
        }
        '０'..='９' => return Some(spelling::full_width_number(bytes)),
        '\x1b' => return Some((Lexeme::Invisible, escape_code(bytes))),
        '\\' => return Some(backslash(rest)),
        '<' => return Some(tag(rest).unwrap_or_else(|| symbols(bytes, previous))),
        '&' if rest.starts_with(b"id0") => {
            return Some((
                Lexeme::Decoration,
                1 + count_while(rest, |byte| byte.is_ascii_alphanumeric()),
            ));
        }
        '&' => return Some(entity(rest).unwrap_or((Lexeme::Delimiter('&'), 1))),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Lexeme::LineEnd,
        '[' => {
            return Some(
                array_key(rest).map_or((Lexeme::Open(c), 1), |key| (Lexeme::Decoration, 1 + key)),
            );
        }
        '，' | '、' => Lexeme::Delimiter(','),
        ':' if joins(previous) && !rest.first().is_some_and(u8::is_ascii_digit) => Lexeme::Colon,
        '♘' | '♞' | '🐴' | '🐎' if !rest.first().is_some_and(u8::is_ascii_alphanumeric) => {
            if previous.is_alphanumeric() {
                Lexeme::Decoration
            } else {
                Lexeme::Token(Token::Knight)
            }
        }
        '=' if previous == ' ' && rest.starts_with(b" ") => Lexeme::Colon,
        // A capture, as in `e8xg7`.
        'x' if previous.is_ascii_digit() => Lexeme::Decoration,
        '`' if !previous.is_alphanumeric() && rest.first().is_some_and(u8::is_ascii_digit) => {
            return Some(spelling::file_before_a(rest).unwrap_or((Lexeme::Decoration, 1)));
        }
        // A tag of YAML's, or an attribute of a wiki's table.
        '!' if rest.starts_with(b"!python/") => {
            return Some((Lexeme::Decoration, count_while(bytes, |byte| byte > b' ')));
        }
        's' if rest.starts_with(b"tyle=\"") => {
            let value = count_while(&bytes[7..], |byte| byte != b'"' && byte >= b' ');
            return Some((Lexeme::Decoration, 7 + value));
        }
        '\0' => Lexeme::Binary,
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => {
            Lexeme::Invisible
        }
        _ if c.is_alphabetic() => return Some(spelling::word(bytes)),
        _ if is_bar(c) => Lexeme::Delimiter('|'),
        _ if c.is_whitespace() => Lexeme::Space,
        _ if is_quote(c) || c.is_control() => Lexeme::Decoration,
        _ => return Some(symbols(bytes, previous)),
    };
    Some((lexeme, length))
}

/// The length of `12] =>`, with which PHP labels each item of an array.
fn array_key(rest: &[u8]) -> Option<usize> {
    let digits = count_while(rest, |byte| byte.is_ascii_digit());
    let arrows = [&b"] =>"[..], b"]=>"].into_iter();
    arrows
        .filter(|arrow| digits > 0 && rest[digits..].starts_with(arrow))
        .map(|arrow| digits + arrow.len())
        .next()
}

/// Whether a dash or colon after this character belongs to what came before.
fn joins(previous: char) -> bool {
    previous.is_alphanumeric() || matches!(previous, ')' | ']' | '}' | '"' | '\'')
}

/// Whether the number that the bytes begin with ends at the quote that opened it, as in `"-1"`.
fn is_quoted(digits: &[u8], previous: char) -> bool {
    let length = count_while(digits, |byte| byte.is_ascii_digit() || byte == b'.');
    is_quote(previous) && digits.get(length).is_some_and(|&next| char::from(next) == previous)
}

/// Upright rules, and the pieces of brackets that are several lines tall.
fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║' | '¦' | '┆'..='┇' | '┊'..='┋' | '╎'..='╏' | '｜' | '⎛'..='⎭')
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '‘'..='‟')
}

/// Characters that only ever draw borders, point the way or open comments.
fn is_decoration(c: char) -> bool {
    "+=<>/:%$!^»«░▒▓".contains(c) || matches!(c, '─'..='╿' | '←'..='⇿' | '⟰'..='⟿' | '➔'..='➾')
}

/// A cluster of symbols. Alone and all alike, they stand for a square without a number.
fn symbols(bytes: &[u8], previous: char) -> (Lexeme, usize) {
    const LONGEST_MARK: u32 = 9;
    let ends = |c: char| {
        let is_punctuation = "[](){},;&\\".contains(c) || is_bar(c) || is_quote(c);
        c.is_alphanumeric() || c.is_whitespace() || c.is_control() || is_punctuation
    };
    let (first, mut length) = first_char(bytes).unwrap_or((' ', 1));
    let (mut count, mut alike) = (1, true);
    let following = loop {
        match first_char(&bytes[length..]) {
            Some((c, width)) if !ends(c) && c != '<' && !is_minus_sign(&bytes[length..], first) => {
                (length, count) = (length + width, count + 1);
                alike &= c == first || c == '\u{fe0f}';
            }
            next => break next.map_or(' ', |(c, _)| c),
        }
    };
    let attached =
        previous.is_alphanumeric() || ")]}".contains(previous) || following.is_alphanumeric();
    let is_rule = is_bar(previous) && is_bar(following) && count > 2;
    let token = match first {
        '/' if count == 1 => return (Lexeme::RowEnd, length),
        _ if attached || !alike || count > LONGEST_MARK || is_decoration(first) => None,
        '-' if is_rule => None,
        '#' => Some(Token::Hole),
        '…' => Some(Token::Ellipsis),
        '.' if count == 3 => Some(Token::Ellipsis),
        '-' | '–' | '—' | '*' | '•' => Some(Token::Dash(count)),
        '_' if count >= 3 => Some(Token::Dash(count)),
        _ => Some(Token::Blank),
    };
    (token.map_or(Lexeme::Decoration, Lexeme::Token), length)
}

/// Whether this is the sign of a number, as in `x=-1`, and not the end of a row of dashes.
fn is_minus_sign(bytes: &[u8], cluster: char) -> bool {
    cluster != '-' && matches!(bytes, [b'-', b'0'..=b'9', ..])
}

/// The length of a terminal's escape code.
fn escape_code(bytes: &[u8]) -> usize {
    let length = match bytes {
        [_, b'[', rest @ ..] => 3 + count_while(rest, |byte| matches!(byte, 0x20..=0x3f)),
        [_, b']', rest @ ..] => 2 + count_while(rest, |byte| !byte.is_ascii_control()),
        [_, b'(', ..] => 3,
        _ => 1,
    };
    length.min(bytes.len())
}

/// A LaTeX command, or an escape in a quoted string.
fn backslash(rest: &[u8]) -> (Lexeme, usize) {
    let name = &rest[..count_while(rest, |byte| byte.is_ascii_alphabetic())];
    match (name, rest) {
        (b"", [b'\\', ..]) | (b"n", _) => (Lexeme::RowEnd, 2),
        (b"begin" | b"end" | b"cline" | b"cellcolor" | b"color" | b"textcolor", _) => {
            // What these take in braces is no part of the table.
            let mut length = name.len();
            while let [b'{' | b'[', argument @ ..] = &rest[length..] {
                let inside = count_while(argument, |byte| !b"}]\r\n".contains(&byte));
                if !matches!(argument.get(inside), Some(b'}' | b']')) {
                    break;
                }
                length += inside + 2;
                if name != b"begin" {
                    break;
                }
            }
            (Lexeme::Decoration, 1 + length)
        }
        _ => (Lexeme::Decoration, 1 + name.len()),
    }
}

/// A tag of an HTML table, whose rows are like brackets.
fn tag(rest: &[u8]) -> Option<(Lexeme, usize)> {
    const LONGEST: usize = 1000;
    let inside = &rest[..rest.iter().take(LONGEST).position(|byte| b">\r\n".contains(byte))?];
    let name = inside.strip_prefix(b"/").unwrap_or(inside);
    let closes = name.len() < inside.len();
    let lexeme = match &name[..count_while(name, |byte| byte.is_ascii_alphabetic())] {
        _ if rest[inside.len()] != b'>' => return None,
        b"tr" | b"table" if closes => Lexeme::Close,
        b"tr" | b"table" => Lexeme::Open('('),
        b"td" | b"th" if closes => Lexeme::CellEnd,
        b"td" | b"th" => Lexeme::CellStart,
        b"br" => Lexeme::RowEnd,
        b"tbody" | b"thead" | b"b" | b"i" | b"em" | b"strong" | b"span" | b"font" | b"div"
        | b"p" | b"pre" | b"code" | b"h" | b"li" | b"style" => Lexeme::Decoration,
        [_, ..] if closes => Lexeme::Decoration,
        _ => return None,
    };
    Some((lexeme, inside.len() + 2))
}

fn entity(rest: &[u8]) -> Option<(Lexeme, usize)> {
    let names: [&[u8]; 4] = [b"nbsp;", b"gt;", b"lt;", b"quot;"];
    names.iter().find(|name| rest.starts_with(name)).map(|name| (Lexeme::Space, 1 + name.len()))
}
