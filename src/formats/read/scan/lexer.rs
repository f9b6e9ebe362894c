//! Cuts text into tokens. Borders, arrows, quotes, markup and colour codes only separate them.

use std::ops::Range;

use super::token::{Token, TokenKind, Wording};
use super::word::{self, first_char};
use crate::formats::read::cell::{Cell, Point};
use crate::formats::read::text::escape_length;

/// The bar of a table, in any style.
const BAR: u8 = b'|';

pub struct Lexer<'a> {
    /// The text up to the end of what is read.
    bytes: &'a [u8],
    pub at: usize,
    /// Whether every character of a picture such as `..#S` is a cell.
    is_map: bool,
    run: MapRun,
    /// The delimiter since the last token, and where it ends.
    delimiter: Option<(u8, usize)>,
    previous: TokenKind,
}

/// Some characters of a map with no space or delimiter among them.
#[derive(Default)]
struct MapRun {
    end: usize,
    is_picture: bool,
    is_quoted: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8], span: Range<usize>, is_map: bool) -> Self {
        let (bytes, previous) = (&text[..span.end], TokenKind::Newline);
        Self { bytes, at: span.start, is_map, run: MapRun::default(), delimiter: None, previous }
    }

    /// The bytes of the token at an offset. Those of an empty cell are none.
    pub fn span(text: &'a [u8], offset: usize) -> Range<usize> {
        let (kind, length) = Self::new(text, offset..text.len(), false).step();
        let is_empty = matches!(
            kind,
            None | Some(
                TokenKind::Cell(Cell::EMPTY | Cell::SPACE) | TokenKind::Newline | TokenKind::Close
            )
        );
        offset..offset + if is_empty { 0 } else { length }
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.at..]
    }

    fn before(&self) -> u8 {
        self.at.checked_sub(1).map_or(b'\n', |at| self.bytes[at])
    }

    /// What is here, if it is a token, and how many bytes it takes.
    fn step(&mut self) -> (Option<TokenKind>, usize) {
        let (rest, before) = (self.rest(), self.before());
        let token = |(kind, length): (TokenKind, usize)| (Some(kind), length);
        if self.is_map
            && let Some(picture) = self.picture()
        {
            return token(picture);
        }
        match *rest {
            [b' ', ..] => (None, 1),
            [] | [b'\n' | b'\r', ..] if self.ends_in_an_empty_cell() => {
                token((TokenKind::Cell(Cell::EMPTY), 0))
            }
            [] => (None, 0),
            [b'\r', b'\n', ..] => token((TokenKind::Newline, 2)),
            [b'\n' | b'\r', ..] => token((TokenKind::Newline, 1)),
            [b'0'..=b'9', ..] => token(word::number(rest, before)),
            [sign @ (b',' | b';' | b'\t' | BAR), ..] => (self.empty_cell(sign, 1), 1),
            // A program, as in `./a1`.
            [b'.', b'/', b'a'..=b'z', ..] => token(word::program(rest)),
            [b'a'..=b'z' | b'A'..=b'Z', ..] => token(self.word()),
            [b'-', b'0'..=b'9', ..]
                if !before.is_ascii_alphanumeric() && !b")]-".contains(&before) =>
            {
                token(negative(rest, 1))
            }
            [b'.', ..] if self.previous_is_a_number() && before.is_ascii_digit() => {
                (self.is_label_dot().then_some(TokenKind::Colon), 1)
            }
            [sign @ (b'(' | b'[' | b'{'), ..] => token((TokenKind::Open(sign), 1)),
            [b')' | b']' | b'}', ..] => token((TokenKind::Close, 1)),
            [b':', b'0'..=b'9', ..] if before.is_ascii_digit() => (None, 1),
            [b'=', b'=' | b'>', ..] => {
                (None, rest.iter().take_while(|&&byte| byte == b'=').count())
            }
            [b':' | b'=', ..] => token((TokenKind::Colon, 1)),
            [b'<', ..] => tag(rest),
            [b'\\', ..] => backslash(rest),
            // A spreadsheet's error, such as `#DIV/0!`.
            [b'#', b'A'..=b'Z', ..] => {
                let length = rest.iter().take_while(|byte| !b" \t\r\n,;|".contains(byte)).count();
                token((TokenKind::Word(Wording::of(&rest[..length])), length))
            }
            // The file before `a`, as a solver prints it.
            [b'`', digit @ b'0'..=b'9', ..] if rest.get(2) != Some(&b'`') => {
                token((TokenKind::Square(Point::new(0, (digit - b'0').into())), 2))
            }
            [0x1b, ..] => (None, escape_length(rest)),
            _ => self.other(),
        }
    }

    fn word(&self) -> (TokenKind, usize) {
        let follows_a_square = matches!(self.previous, TokenKind::Square(_));
        let is_joined = follows_a_square && self.before().is_ascii_digit();
        match is_joined.then(|| word::joined_square(self.rest())).flatten() {
            Some((point, length)) => (TokenKind::Square(point), length),
            None => word::word(self.rest(), follows_a_square),
        }
    }

    fn previous_is_a_number(&self) -> bool {
        matches!(self.previous, TokenKind::Cell(cell) if cell.is_number())
    }

    /// Whether the dot after a number makes it a label, as in `1. e4`, and not a float as in `1. 2.`.
    fn is_label_dot(&self) -> bool {
        let mut next = self.rest()[1..].iter().skip_while(|byte| b" \t".contains(byte)).peekable();
        next.peek().is_some_and(|byte| !b",;)]}\r\n".contains(byte))
            && next
                .take(12)
                .enumerate()
                .find(|(_, byte)| !matches!(byte, b'0'..=b'9' | b'-'))
                .is_none_or(|(digits, &byte)| digits == 0 || byte != b'.')
    }

    /// The cell that a delimiter ends, if nothing stands in it.
    fn empty_cell(&mut self, sign: u8, length: usize) -> Option<TokenKind> {
        let cell = match self.delimiter.replace((sign, self.at + length)) {
            Some((BAR, end)) if sign == BAR => (end < self.at).then_some(Cell::SPACE),
            Some((last, _)) => (last == sign).then_some(Cell::EMPTY),
            None => (sign != BAR && self.previous == TokenKind::Newline).then_some(Cell::EMPTY),
        };
        cell.map(TokenKind::Cell)
    }

    fn ends_in_an_empty_cell(&mut self) -> bool {
        matches!(self.previous, TokenKind::Cell(_))
            && self.delimiter.take().is_some_and(|(sign, _)| sign != BAR)
    }

    /// A sign that stands alone is a mark on a square. Any other only separates tokens.
    fn other(&mut self) -> (Option<TokenKind>, usize) {
        let rest = self.rest();
        let sign = first_char(rest).unwrap_or(' ');
        let width = sign.len_utf8();
        match sign {
            '│' | '┃' | '║' | '┆' | '┊' => return (self.empty_cell(BAR, width), width),
            '−' if rest.get(width).is_some_and(u8::is_ascii_digit) => {
                let (kind, length) = negative(rest, width);
                return (Some(kind), length);
            }
            '０'..='９' => {
                let digits = rest.chunks(width).map_while(|digit| {
                    if let [0xef, 0xbc, last @ 0x90..=0x99] = *digit {
                        Some(last - 0x90)
                    } else {
                        None
                    }
                });
                let value =
                    digits.clone().take(18).fold(0, |value, digit| 10 * value + i64::from(digit));
                return (Some(TokenKind::Cell(Cell::new(value))), digits.count() * width);
            }
            _ if sign.is_alphanumeric() => {
                let (kind, length) = word::word(rest, false);
                return (Some(kind), length);
            }
            _ => {}
        }
        let count = rest.chunks(width).take_while(|next| *next == &rest[..width]).count();
        let cell = match (sign, count) {
            (_, 5..) | ('.', 3) => None,
            ('.' | '_', 1 | 2) | ('·', 1) => Some(Cell::BLANK),
            ('-', 1) => Some(Cell::DASH),
            ('*', 1) => Some(Cell::STAR),
            ('-' | '*' | '_' | '.', _) => Some(Cell::RULE),
            ('#', _) => Some(Cell::HOLE),
            ('♞' | '♘', 1) => Some(Cell::KNIGHT),
            ('?' | '@' | '~', _) => Some(Cell::SYMBOL),
            _ => (!sign.is_ascii() && !is_separator(sign)).then_some(Cell::SYMBOL),
        };
        let length = count * width;
        let is_alone = is_boundary(self.char_before()) && is_boundary(first_char(&rest[length..]));
        (cell.filter(|_| is_alone).map(TokenKind::Cell), length)
    }

    /// The end of a colour code counts as a space.
    fn char_before(&self) -> Option<char> {
        let near = &self.bytes[self.at.saturating_sub(16)..self.at];
        let code = near.iter().rposition(|&byte| byte == 0x1b);
        if code.is_some_and(|start| start + escape_length(&near[start..]) == near.len()) {
            return None;
        }
        first_char(&near[near.iter().rposition(|byte| byte & 0xc0 != 0x80)?..])
    }

    /// One square of a map, in a run of characters that is mostly `.#01ST` and is no float. The
    /// quotes round a longer run are brackets.
    fn picture(&mut self) -> Option<(TokenKind, usize)> {
        let rest = self.rest();
        if self.at == self.run.end && std::mem::take(&mut self.run.is_quoted) {
            return Some((TokenKind::Close, rest.len().min(1)));
        }
        if self.at >= self.run.end {
            let quote = usize::from(matches!(rest, [b'"' | b'\'', ..]));
            let is_inside = |byte: &&u8| !byte.is_ascii() || !is_boundary(Some((**byte).into()));
            let run = &rest[quote..][..rest[quote..].iter().take_while(is_inside).count()];
            let marks = run.iter().filter(|byte| b".#01STst".contains(byte)).count();
            let is_float = matches!(run, [b'0' | b'1', b'.' | b'e' | b'E', rest @ ..] if rest.iter().all(|byte| b"0eE+".contains(byte)));
            let is_word = marks < run.len() && run.iter().all(u8::is_ascii_alphanumeric);
            let is_picture = 2 * marks >= run.len().max(1) && !is_float && !is_word;
            let is_quoted = is_picture
                && quote == 1
                && run.len() > 1
                && rest.get(1 + run.len()) == rest.first();
            self.run = MapRun { end: self.at + quote + run.len(), is_picture, is_quoted };
            if is_quoted {
                return Some((TokenKind::Open(b'<'), 1));
            }
        }
        let sign =
            first_char(rest).filter(|&sign| self.run.is_picture && !is_boundary(Some(sign)))?;
        let cell = match sign {
            '.' => Cell::BLANK,
            '#' => Cell::HOLE,
            '0' | '1' => Cell::new((sign == '1').into()),
            'a'..='z' | 'A'..='Z' => Cell::letter(sign as u8),
            _ => Cell::SYMBOL,
        };
        Some((TokenKind::Cell(cell), sign.len_utf8()))
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            let (offset, (kind, length)) = (self.at as u32, self.step());
            self.at += length;
            if let Some(kind) = kind {
                // The delimiter that ends an empty cell also begins the next cell.
                if !matches!(kind, TokenKind::Cell(Cell::EMPTY | Cell::SPACE)) {
                    self.delimiter = None;
                }
                self.previous = kind;
                return Some(Token { kind, offset });
            } else if length == 0 {
                return None;
            }
        }
    }
}

fn is_boundary(sign: Option<char>) -> bool {
    sign.is_none_or(|sign| {
        sign.is_whitespace()
            || ",;|&()[]{}\"'\x1b\u{fffd}".contains(sign)
            || ('\u{2500}'..='\u{257f}').contains(&sign)
    })
}

/// Spaces, arrows, tall brackets, box drawing, shading, and what could not be decoded.
fn is_separator(sign: char) -> bool {
    sign.is_whitespace()
        || matches!(sign, '\u{2190}'..='\u{21ff}' | '\u{2390}'..='\u{23bf}' | '\u{2500}'..='\u{257f}' | '\u{2794}'..='\u{27ff}' | '░'..='▓')
        || "…×\u{fffd}\u{feff}".contains(sign)
}

fn negative(bytes: &[u8], sign: usize) -> (TokenKind, usize) {
    let (kind, length) = word::number(&bytes[sign..], b'-');
    let negated = |cell: Cell| cell.number().map_or(cell, |number| Cell::new((-number).into()));
    (
        if let TokenKind::Cell(cell) = kind { TokenKind::Cell(negated(cell)) } else { kind },
        sign + length,
    )
}

/// A row of an HTML table is a bracket. A tag that closes itself may hold a step, as in XML.
fn tag(bytes: &[u8]) -> (Option<TokenKind>, usize) {
    let end = bytes.iter().take(1024).skip(1).position(|byte| b"<>\n".contains(byte));
    let Some([inside @ .., b'>']) = end.map(|end| &bytes[1..end + 2]) else { return (None, 1) };
    let (is_end, named) = inside.strip_prefix(b"/").map_or((false, inside), |named| (true, named));
    let (name, attributes) =
        named.split_at(named.iter().take_while(|byte| byte.is_ascii_alphabetic()).count());
    let is_markup = !name.is_empty() && (attributes.is_empty() || attributes.ends_with(b"\""));
    let kind = match &*name.to_ascii_lowercase() {
        b"br" => Some(TokenKind::Newline),
        _ if !is_markup => return (None, 1),
        b"tr" => Some(if is_end { TokenKind::Close } else { TokenKind::Open(b'<') }),
        b"td" | b"th" if !is_end && bytes[inside.len() + 2..].starts_with(b"</") => {
            Some(TokenKind::Cell(Cell::SPACE))
        }
        b"table" => Some(TokenKind::Word(Wording::of(name))),
        _ => None,
    };
    (kind, inside.len() + 2)
}

/// An escaped line end, or a LaTeX command.
fn backslash(bytes: &[u8]) -> (Option<TokenKind>, usize) {
    match bytes[1..].iter().take_while(|byte| byte.is_ascii_lowercase()).count() {
        1 if bytes[1] == b'n' => (Some(TokenKind::Newline), 2),
        letters => (None, 1 + letters),
    }
}
