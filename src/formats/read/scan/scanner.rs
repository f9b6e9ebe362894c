//! Lexemes to tokens, with their places and the punctuation between them.

use std::ops::Range;
use std::sync::Arc;

use super::decode::first_char;
use super::lexeme::Lexeme;
use super::{lexer, plain, prompt};
use crate::board::Size;
use crate::formats::read::cutoffs::MOST_PROMPTS;
use crate::formats::read::error::{MAX_DEPTH, MAX_RUNS, MAX_TOKENS, ReadError};
use crate::formats::read::memory;
use crate::formats::read::text::{Break, ConsolePrompt, Places, Position, Run, Sign, Text};
use crate::formats::read::token::{MAX_DIGITS, Token};

/// The digits of long numbers are kept up to this total: twice the largest grid of directions.
const MAX_SPELLINGS: usize = 1 << 25;

/// No lexeme is longer than this or looks further ahead. The scanner holds back this much of each
/// chunk until the next comes, so the tokens do not depend on where the input is split.
pub const LOOKAHEAD: usize = 8 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScanMode {
    /// Takes the fast path through plain numbers.
    Fast,
    /// Records the bytes of each token in [`Text::spans`].
    WithSpans,
}

pub struct Scanner {
    text: Text,
    places: Places,
    mode: ScanMode,
    /// The bytes of the lexeme in hand.
    span: Range<u32>,
    /// The end of the last chunk, not yet scanned.
    held: Vec<u8>,
    /// Where the fast path puts its numbers and their advances.
    scratch: ([u32; Places::LONGEST_RUN], [u8; Places::LONGEST_RUN]),
    pub at: Position,
    previous: char,
    /// The punctuation since the last token.
    pending: Break,
    /// The last delimiter since the last token, and the column after it.
    delimiter: Option<(char, usize)>,
    /// Where the last token starts.
    last: Position,
    /// How many tokens there were at the last divider, bracket or line end.
    divided_at: usize,
    /// How many tokens there were when an HTML cell was opened.
    cell_start: Option<usize>,
    line_is_blank: bool,
    /// The open brackets, each with the number of tokens before it.
    open: Vec<(char, usize, Position)>,
}

impl Scanner {
    pub fn new(mode: ScanMode) -> Self {
        Self {
            text: Text { is_blank: true, ..Text::default() },
            places: Places::default(),
            mode,
            span: 0..0,
            held: Vec::new(),
            scratch: ([0; Places::LONGEST_RUN], [0; Places::LONGEST_RUN]),
            at: Position { line: 1, column: 1 },
            previous: ' ',
            pending: Break::default(),
            delimiter: None,
            last: Position { line: 0, column: 0 },
            divided_at: 0,
            cell_start: None,
            line_is_blank: true,
            open: Vec::new(),
        }
    }

    pub fn scan(&mut self, chunk: &[u8]) -> Result<(), ReadError> {
        self.reserve(self.held.len() + chunk.len())?;
        // Only the start of the chunk is copied, to finish what was held back.
        let mut held = std::mem::take(&mut self.held);
        let copied = chunk.len().min(LOOKAHEAD);
        held.extend_from_slice(&chunk[..copied]);
        let mut rest = self.take_all(&held, LOOKAHEAD)?;
        if copied < chunk.len() {
            rest = self.take_all(&chunk[copied - rest.len()..], LOOKAHEAD)?;
        }
        self.held = rest.to_vec();
        self.check_limits()
    }

    pub fn finish(mut self) -> Result<Text, ReadError> {
        let held = std::mem::take(&mut self.held);
        self.take_all(&held, 0)?;
        self.span.start = self.span.end;
        self.end_line();
        self.start_run(self.at);
        let unclosed = self.open.iter().filter(|&&(bracket, ..)| bracket != '(');
        self.text.unclosed = unclosed.map(|&(_, token, at)| (token, at)).collect();
        Ok(Text { places: Arc::new(self.places), ..self.text })
    }

    /// Makes room for all that a chunk can hold, so that want of memory is an error and no crash.
    fn reserve(&mut self, bytes: usize) -> Result<(), ReadError> {
        let most = bytes + 2;
        let reserved = memory::reserve(&mut self.text.tokens, most)
            && memory::reserve(&mut self.places.advances, most)
            && memory::reserve(&mut self.places.runs, most)
            && (self.mode == ScanMode::Fast || memory::reserve(&mut self.text.spans, most));
        reserved.then_some(()).ok_or(ReadError::OutOfMemory { at: self.at })
    }

    fn check_limits(&self) -> Result<(), ReadError> {
        let at = self.at;
        let counts = [
            (self.text.tokens.len(), MAX_TOKENS, "numbers and words"),
            (self.places.runs.len(), MAX_RUNS, "lines and bracketed groups"),
            (self.text.spellings.len(), MAX_SPELLINGS, "digits in overlong numbers"),
        ];
        match counts.into_iter().find(|(count, limit, _)| count > limit) {
            Some((_, limit, what)) => Err(ReadError::TooMany { at, limit, what }),
            None => Ok(()),
        }
    }

    /// Scans until no more than `keep` bytes are left, and returns those.
    fn take_all<'a>(&mut self, mut bytes: &'a [u8], keep: usize) -> Result<&'a [u8], ReadError> {
        while bytes.len() > keep {
            // Spaces are the commonest lexeme, and need none of the steps below.
            if let [b' ', rest @ ..] = bytes {
                (self.at.column, self.previous, bytes) = (self.at.column + 1, ' ', rest);
                self.span.end += 1;
                continue;
            }
            let ahead = &bytes[..bytes.len().min(LOOKAHEAD)];
            let Some((lexeme, length)) = lexer::next(ahead, self.previous) else { break };
            let (spelled, rest) = bytes.split_at(length);
            (bytes, self.span) = (rest, self.span.end..self.span.end + length as u32);
            let column = self.at.column;
            if column == 1 && lexeme != Lexeme::Invisible {
                self.note_prompt(ahead);
            }
            self.take(lexeme, spelled)?;
            bytes = match (self.mode, lexeme, bytes) {
                (ScanMode::Fast, Lexeme::Token(Token::Number(_)), [b' ' | b',', ..])
                    if length <= MAX_DIGITS =>
                {
                    self.take_plain_numbers(bytes, self.at.column - column)
                }
                (ScanMode::Fast, Lexeme::Token(Token::Square { .. }), [b' ' | b'\n', ..]) => {
                    self.take_plain_names(bytes)
                }
                _ => bytes,
            };
        }
        Ok(bytes)
    }

    fn note_prompt(&mut self, line: &[u8]) {
        if self.text.prompts.len() < MOST_PROMPTS
            && let Some((length, is_command)) = prompt::find(line)
        {
            let end = Position { column: length + 1, ..self.at };
            self.text.prompts.push(ConsolePrompt {
                token: self.text.tokens.len(),
                end,
                is_command,
            });
        }
    }

    /// Moves past some characters of a line.
    #[inline]
    fn pass(&mut self, mut spelled: &[u8]) {
        while let Some((c, length)) = first_char(spelled) {
            (self.at.column, self.previous, spelled) = (self.at.column + 1, c, &spelled[length..]);
        }
    }

    fn take(&mut self, lexeme: Lexeme, spelled: &[u8]) -> Result<(), ReadError> {
        let mut is_blank = false;
        match lexeme {
            Lexeme::Invisible => return Ok(()),
            Lexeme::LineEnd => {
                if (self.previous, spelled) != ('\r', b"\n") {
                    self.end_line();
                }
                self.previous = if spelled == b"\r" { '\r' } else { '\n' };
                return Ok(());
            }
            Lexeme::Binary => return Err(ReadError::Binary { at: self.at }),
            Lexeme::Space => is_blank = true,
            Lexeme::Token(token) => self.push(token, self.at.column),
            Lexeme::Long => self.push_long(spelled),
            Lexeme::Open(bracket) => self.open_bracket(bracket)?,
            Lexeme::Close => self.close_bracket(),
            Lexeme::Delimiter(delimiter) => {
                self.delimit(delimiter);
                is_blank = delimiter == '\t';
            }
            Lexeme::CellStart => self.cell_start = Some(self.text.tokens.len()),
            Lexeme::CellEnd => {
                if self.cell_start.take() == Some(self.text.tokens.len()) {
                    self.push(Token::Empty, self.at.column);
                }
            }
            Lexeme::RowEnd => {
                self.divide();
                // The slash of `[1/2]` is kept too, since it tells a count from a square.
                if self.open.last().is_some_and(|open| open.1 + 1 == self.text.tokens.len()) {
                    self.pending.sign = Sign::Divider;
                }
            }
            Lexeme::Colon => (self.pending.sign, self.text.is_decorated) = (Sign::Colon, true),
            Lexeme::Decoration => {
                // A comment sign leaves a line blank, but a border does not.
                is_blank = spelled.len() <= 3 && self.previous.is_whitespace();
                (self.text.is_blank, self.text.is_decorated) = (false, true);
            }
        }
        self.line_is_blank &= is_blank;
        self.text.is_blank &= is_blank;
        self.pass(spelled);
        Ok(())
    }

    fn take_plain_numbers<'a>(&mut self, bytes: &'a [u8], tail: usize) -> &'a [u8] {
        let (tokens, places) = (&mut self.text.tokens, &mut self.places);
        let run_start = places.runs.last().map_or(0, |run| run.first_token as usize);
        let room = Places::LONGEST_RUN - (tokens.len() - run_start);
        let (numbers, advances) = &mut self.scratch;
        let (count, Range { start, end }) =
            plain::numbers(bytes, tail, &mut numbers[..room], advances);
        tokens.extend_from_slice(&numbers[..count]);
        places.advances.extend_from_slice(&advances[..count]);
        if count > 0 {
            self.last.column = self.at.column + start;
            self.at.column += end;
            self.previous = bytes[end - 1].into();
        }
        &bytes[end..]
    }

    fn take_plain_names<'a>(&mut self, mut bytes: &'a [u8]) -> &'a [u8] {
        while let Some((square, length)) = plain::name(bytes) {
            if bytes[0] == b'\n' {
                self.end_line();
                self.line_is_blank = false;
            } else {
                self.at.column += 1;
            }
            self.push(square, self.at.column);
            self.at.column += length - 1;
            self.previous = bytes[length - 1].into();
            bytes = &bytes[length..];
        }
        bytes
    }

    fn push(&mut self, token: Token, column: usize) {
        let at = Position { line: self.at.line, column };
        let run_start = self.places.runs.last().map_or(0, |run| run.first_token as usize);
        let continues = at.line == self.last.line
            && self.pending == Break::default()
            && self.text.tokens.len() - run_start < Places::LONGEST_RUN;
        let advance =
            u8::try_from(column.wrapping_sub(self.last.column)).ok().filter(|_| continues);
        if advance.is_none() {
            self.start_run(at);
        }
        self.places.advances.push(advance.unwrap_or(0));
        self.text.tokens.push(token.pack());
        self.text.has_squares |= token.is_square();
        if self.mode == ScanMode::WithSpans {
            let is_written = !matches!(token, Token::Empty | Token::Dangling);
            let Range { start, end } = self.span;
            self.text.spans.push(start..if is_written { end } else { start });
        }
        (self.last, self.delimiter) = (at, None);
    }

    fn push_long(&mut self, spelled: &[u8]) {
        self.push(Token::Long(self.text.spellings.len() as u32), self.at.column);
        let kept = spelled.iter().filter(|byte| byte.is_ascii_digit() || **byte == b'-');
        let longest = usize::from(Size::MAX_SIDE) + 1;
        self.text.spellings.extend(kept.take(longest).map(|&byte| char::from(byte)).chain([' ']));
    }

    fn start_run(&mut self, at: Position) {
        self.places.runs.push(Run {
            first_token: self.text.tokens.len() as u32,
            line: at.line as u32,
            column: at.column as u32,
            before: std::mem::take(&mut self.pending),
        });
    }

    fn end_line(&mut self) {
        let has_tokens = self.last.line == self.at.line;
        if let Some((',' | ';' | '\t', column)) = self.delimiter.take()
            && has_tokens
            && self.open.is_empty()
            && !self.pending.has_bracket()
        {
            self.pending.sign = Sign::None;
            self.push(Token::Dangling, column);
        }
        // A parenthesis left open in a sentence must not swallow the rest of the file.
        while let Some(&('(', token, _)) = self.open.last()
            && self.text.tokens.get(token).is_some_and(|&first| Token::unpack(first).is_wordy())
            && self.text.tokens.last().is_some_and(|&last| Token::unpack(last).is_wordy())
        {
            self.open.pop();
            self.pending.closed = self.pending.closed.saturating_add(1);
        }
        self.pending.blank_lines =
            self.pending.blank_lines.saturating_add(self.line_is_blank.into());
        self.at = Position { line: self.at.line + 1, column: 1 };
        (self.line_is_blank, self.divided_at) = (true, self.text.tokens.len());
    }

    fn open_bracket(&mut self, bracket: char) -> Result<(), ReadError> {
        if self.open.len() == MAX_DEPTH {
            return Err(ReadError::TooDeep { at: self.at });
        }
        self.open.push((bracket, self.text.tokens.len(), self.at));
        self.pending.opened = self.pending.opened.saturating_add(1);
        self.delimiter = None;
        Ok(())
    }

    fn close_bracket(&mut self) {
        // One that closes nothing, as in `1)`, ends a label.
        let Some((_, _, opened_at)) = self.open.pop() else {
            self.pending.sign = Sign::Colon;
            return;
        };
        if self.pending.opened > 0 && self.previous == ' ' && opened_at.line == self.at.line {
            let end = self.span.end;
            self.span = self.span.start.saturating_sub(1)..self.span.start;
            self.push(Token::Blank, self.at.column - 1);
            self.span = end..end;
        }
        match self.pending.opened.checked_sub(1) {
            Some(opened) => self.pending.opened = opened,
            None => self.pending.closed = self.pending.closed.saturating_add(1),
        }
        self.delimiter = None;
    }

    fn delimit(&mut self, delimiter: char) {
        let last = self.delimiter.map(|(last, _)| last);
        if delimiter == '\t' && (!self.open.is_empty() || last.is_some_and(|last| last != '\t')) {
            return;
        }
        let opens_line = last.is_none() && self.last.line != self.at.line && self.open.is_empty();
        let encloses_nothing = match (delimiter, self.delimiter) {
            // `||` is one thick bar.
            ('|', Some(('|', column))) => column < self.at.column && self.previous.is_whitespace(),
            ('|', _) => false,
            _ => last == Some(delimiter) || (opens_line && !self.pending.has_bracket()),
        };
        if encloses_nothing {
            self.push(Token::Empty, self.delimiter.map_or(1, |(_, column)| column));
        }
        if let Some(run) = self.places.runs.last()
            && run.first_token as usize + 1 == self.text.tokens.len()
            && self.text.token(run.first_token as usize).is_bullet()
            && (delimiter != '|' || run.column > 1)
            && self.text.delimited.last() != Some(&run.first_token)
        {
            self.text.delimited.push(run.first_token);
        }
        if matches!(delimiter, ';' | '|') {
            self.divide();
        }
        self.delimiter = Some((delimiter, self.at.column + 1));
    }

    /// Notes a possible end of a row, unless it follows a single cell.
    fn divide(&mut self) {
        let count = self.text.tokens.len();
        if count - std::mem::replace(&mut self.divided_at, count) > 1 {
            self.pending.sign = Sign::Divider;
        }
    }
}
