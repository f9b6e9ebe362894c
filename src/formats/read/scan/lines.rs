//! Groups tokens into lines, and resolves their brackets. Two numbers in brackets are a pair.
//! Three values or more are an array, which is a line of its own however it is wrapped.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::lexer::Lexer;
use super::token::{Token, TokenKind, Wording};
use crate::formats::read::cell::{Cell, Point};
use crate::formats::read::error::Reason;
use crate::formats::read::limits;

/// The fewest values that make an array or a row, and the fewest steps that make a list.
pub const FEW: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// Two numbers in brackets are a pair.
    Steps,
    /// They are a row, if they are inside other brackets.
    Grid,
    /// So they are here, and `..#.` is four cells.
    Map,
}

/// A line, or the part of one that ends with an array.
pub struct TokenLine<'a> {
    /// Its tokens, but for those of the array.
    pub tokens: &'a [Token],
    pub array: Option<&'a [Token]>,
    /// Whether an array stands before it on the same line.
    pub follows_array: bool,
}

struct Bracket {
    /// Its place in the buffer. None once it is known to hold an array.
    index: Option<usize>,
    sign: u8,
    offset: usize,
    /// Whether its rows have one or two cells, and so are not pairs.
    is_narrow_grid: bool,
}

pub struct LineReader<'a> {
    text: &'a [u8],
    pub lexer: Lexer<'a>,
    syntax: Syntax,
    buffer: Vec<Token>,
    /// The tokens that are resolved, and have not yet been given out.
    ready: Range<usize>,
    open: Vec<Bracket>,
    follows_array: bool,
}

impl<'a> LineReader<'a> {
    pub fn new(text: &'a [u8], span: Range<usize>, syntax: Syntax) -> Self {
        let (lexer, buffer, open) = (Lexer::new(text, span, syntax == Syntax::Map), vec![], vec![]);
        Self { text, lexer, syntax, buffer, ready: 0..0, open, follows_array: false }
    }

    /// Whether the lexer is at the start of a line, with nothing pending.
    pub fn is_between_lines(&self) -> bool {
        self.ready.start == self.buffer.len() && self.open.is_empty() && !self.follows_array
    }

    /// The offset of the last token that was read.
    pub fn token_start(&self) -> usize {
        self.buffer.last().map_or(self.lexer.at, |token| token.offset as usize)
    }

    /// At the end of the text, the offset of a bracket that was opened before values.
    pub fn unclosed(&self) -> Option<usize> {
        let holds_values = |bracket: &&Bracket| {
            let mut inside = Lexer::new(self.text, bracket.offset + 1..self.text.len(), false);
            let first =
                inside.find(|token| token.kind != TokenKind::Newline || bracket.sign == b'(');
            first.is_some_and(|token| {
                token.is_number() || token.is_step() || matches!(token.kind, TokenKind::Open(_))
            })
        };
        self.open.iter().find(holds_values).map(|bracket| bracket.offset)
    }

    pub fn next_line(&mut self) -> Result<Option<TokenLine<'_>>, Reason> {
        if self.ready.is_empty() {
            self.fill()?;
        }
        let ready = &self.buffer[self.ready.clone()];
        let is_end = |token: &Token| matches!(token.kind, TokenKind::Newline | TokenKind::ArrayEnd);
        let Some(end) = ready.iter().position(is_end) else { return Ok(None) };
        self.ready.start += end + 1;
        let (tokens, array) =
            match ready[..end].iter().position(|it| it.kind == TokenKind::ArrayStart) {
                Some(start) => (&ready[..start], Some(&ready[start + 1..end])),
                None => (&ready[..end], None),
            };
        let follows_array = std::mem::replace(&mut self.follows_array, array.is_some());
        Ok(Some(TokenLine { tokens, array, follows_array }))
    }

    /// Reads on until some tokens are resolved.
    fn fill(&mut self) -> Result<(), Reason> {
        self.buffer.clear();
        while let Some(token) = self.lexer.next() {
            limits::CELLS.check(self.buffer.len())?;
            limits::reserve(&mut self.buffer, 2)?;
            let is_resolved = match token.kind {
                TokenKind::Open(sign) => self.open(token, sign).map(|()| false)?,
                TokenKind::Close => self.close(token),
                kind => {
                    self.push(token);
                    kind == TokenKind::Newline
                        && self.open.iter().all(|open| open.index.is_none())
                        && !self.awaits_next_line()
                }
            };
            if is_resolved {
                self.ready = 0..self.buffer.len();
                return Ok(());
            }
        }
        if !self.buffer.is_empty() {
            self.buffer.push(Token { kind: TokenKind::Newline, offset: self.lexer.at as u32 });
        }
        self.ready = 0..self.buffer.len();
        Ok(())
    }

    /// Whether the line ends in half of a pair, as in YAML, or in the name of an array's type.
    fn awaits_next_line(&self) -> bool {
        match self.buffer[..] {
            [.., key, _, number, _] if matches!(key.kind, TokenKind::Key(_)) => number.is_number(),
            [.., name, _] => !self.open.is_empty() && name.word().is_some(),
            _ => false,
        }
    }

    /// The tokens since the innermost bracket opened.
    fn innermost(&self) -> usize {
        self.open.last().and_then(|bracket| bracket.index).map_or(0, |index| index + 1)
    }

    fn push(&mut self, token: Token) {
        let previous = self.buffer.last().map(|token| token.kind);
        // Inside brackets, a line may begin with indentation or a comment sign, and end in a comma.
        let is_noise = !self.open.is_empty()
            && match token.cell() {
                Some(Cell::EMPTY) => {
                    let next = self.text.get(token.offset as usize);
                    !matches!(previous, Some(TokenKind::Cell(_) | TokenKind::Open(_)))
                        || next != Some(&b',')
                }
                Some(Cell::HOLE) => {
                    matches!(previous, None | Some(TokenKind::Newline))
                        && self.lexer.rest().first() != Some(&b'"')
                        && self.syntax != Syntax::Map
                }
                _ => false,
            };
        if !is_noise {
            self.buffer.push(token);
            self.fold_keys();
        }
    }

    /// Turns `row: 4, col: 1` into a pair.
    fn fold_keys(&mut self) {
        let mut last_three = self.buffer.iter().rev().take(FEW);
        if !last_three.any(|token| matches!(token.kind, TokenKind::Key(_))) {
            return;
        }
        let start = self.innermost().max(self.buffer.len().saturating_sub(10));
        let Some(second) = self.buffer.last().filter(|token| token.is_number()) else { return };
        let is_filler = |token: &Token| {
            matches!(token.kind, TokenKind::Colon | TokenKind::Newline)
                || token.cell() == Some(Cell::EMPTY)
        };
        let indexed = self.buffer.iter().enumerate().skip(start).rev().skip(1);
        let mut before = indexed.filter(|(_, token)| !is_filler(token));
        let Some((_, &Token { kind: TokenKind::Key(second_key), .. })) = before.next() else {
            return;
        };
        if let (Some((_, &first)), Some((index, key))) = (before.next(), before.next())
            && matches!(key.kind, TokenKind::Key(first_key) if first_key != second_key)
            && let Some(pair) = pair(first, *second)
        {
            self.buffer.truncate(index);
            self.buffer.push(pair);
        }
    }

    fn open(&mut self, token: Token, sign: u8) -> Result<(), Reason> {
        let offset = token.offset as usize;
        let is_narrow_grid = self.open.is_empty() && is_narrow_grid(self.text, offset);
        self.open.push(Bracket { index: Some(self.buffer.len()), sign, offset, is_narrow_grid });
        self.buffer.push(token);
        limits::DEPTH.check(self.open.len())
    }

    /// Resolves the innermost bracket, and says whether it was an array.
    fn close(&mut self, token: Token) -> bool {
        let (index, sign) = match self.open.pop() {
            Some(Bracket { index: Some(index), sign, .. }) => (index, sign),
            outer => {
                // The bracket of `1)` marks a label.
                let kind = if outer.is_some() { TokenKind::Close } else { TokenKind::Colon };
                self.buffer.push(Token { kind, ..token });
                return false;
            }
        };
        let contents = Contents::of(&self.buffer[index + 1..]);
        let is_row = sign == b'<'
            || self.open.last().is_some_and(|outer| outer.is_narrow_grid)
            || (self.syntax != Syntax::Steps && !self.open.is_empty());
        let is_dotted_pair = sign == b'('
            && contents.cells == FEW
            && matches!(self.buffer[index + 1..], [a, dot, b] if a.is_number() && !dot.is_number() && b.is_number())
            && self.open.last().is_none_or(|outer| outer.index.is_some());
        // The brackets of Java's `Point[x=0,y=0]` hold one pair, and no list.
        let has_keys = self
            .text
            .get(self.buffer[index].offset as usize + 1)
            .is_some_and(u8::is_ascii_alphabetic);
        let is_array = !contents.has_lone_word
            && match contents.steps {
                0 => (contents.cells >= FEW && !is_dotted_pair) || (is_row && contents.cells > 0),
                FEW.. => true,
                steps => {
                    sign != b'('
                        && contents.cells == 0
                        && contents.words == 0
                        && (steps > 1 || (sign == b'[' && contents.pairs > 0 && !has_keys))
                }
            };
        if is_array {
            let index = self.drop_type_name(index);
            self.buffer[index].kind = TokenKind::ArrayStart;
            self.unwrap_lines(index);
            self.buffer.push(Token { kind: TokenKind::ArrayEnd, ..token });
            self.open.iter_mut().for_each(|outer| outer.index = None);
        } else {
            self.dissolve(index, sign, &contents, token);
        }
        is_array
    }

    /// Resolves a bracket that holds a pair, one value or some prose.
    fn dissolve(&mut self, mut index: usize, sign: u8, contents: &Contents, close: Token) {
        let numbers = || self.buffer[index + 1..].iter().copied().filter(|token| token.is_number());
        if contents.numbers == 2
            && contents.steps == 0
            && !contents.has_lone_word
            && let Some(pair) =
                numbers().next().zip(numbers().next_back()).and_then(|(a, b)| pair(a, b))
        {
            // A count such as `[3/64]` labels its line.
            let opens_line = self.open.is_empty()
                && !self.buffer[..index].last().is_some_and(|token| token.is_step());
            let inside = &self.text[pair.offset as usize..close.offset as usize];
            if sign == b'[' && opens_line && inside.contains(&b'/') {
                self.buffer.remove(index);
                self.buffer.truncate(index + 1);
                return self.buffer.push(Token { kind: TokenKind::Colon, ..close });
            }
            index = self.drop_type_name(index);
            self.buffer.truncate(index);
            return self.buffer.push(pair);
        }
        if contents.steps == 1 || (contents.cells == 1 && contents.words == 0) {
            index = self.drop_type_name(index);
            self.unwrap_lines(index);
        }
        if contents.words > 0 {
            return self.buffer.push(close);
        }
        self.buffer.remove(index);
        if sign != b'[' {
            return;
        }
        let (start, rest) = (self.innermost(), self.lexer.rest());
        match self.buffer[index..] {
            [] if self.text[close.offset as usize - 1] == b' ' => {
                self.buffer.push(Token { kind: TokenKind::Cell(Cell::SPACE), ..close });
            }
            [number] if number.is_number() => {
                let before = self.buffer[start..index].last().copied();
                let is_joined = |first: &Token| is_subscripted(self.text, *first, number);
                let is_first = before.is_none_or(|token| token.kind == TokenKind::Newline);
                if rest.starts_with(b" =>") {
                    self.buffer.pop();
                } else if let Some(pair) =
                    before.filter(is_joined).and_then(|first| pair(first, number))
                    && !rest.starts_with(b"[")
                {
                    self.buffer.truncate(index - 1);
                    self.buffer.push(pair);
                } else if is_first && is_row_label(rest) {
                    self.buffer.push(Token { kind: TokenKind::Colon, ..close });
                }
            }
            _ => {}
        }
    }

    /// Removes the name of a type from before a bracket, and gives the bracket's new index. That
    /// is any word inside another bracket, and elsewhere one written as in `Point(` or `Pos {`.
    fn drop_type_name(&mut self, index: usize) -> usize {
        let start = self.innermost();
        let before = self.buffer[start..index].iter().rposition(|it| it.kind != TokenKind::Newline);
        let Some(at) = before.map(|at| start + at) else { return index };
        let written =
            &self.text[self.buffer[at].offset as usize..=self.buffer[index].offset as usize];
        let name = written.rsplit(|&byte| byte == b'.').next().unwrap_or_default();
        let is_a_type = name[0].is_ascii_uppercase()
            && (!name.iter().any(u8::is_ascii_whitespace) || name.ends_with(b" {"));
        if matches!(self.buffer[at].kind, TokenKind::Word(_))
            && (is_a_type || !self.open.is_empty())
        {
            self.buffer.remove(at);
            return index - 1;
        }
        index
    }

    /// Removes the line ends after a place in the buffer.
    fn unwrap_lines(&mut self, index: usize) {
        self.buffer.extract_if(index.., |token| token.kind == TokenKind::Newline).for_each(drop);
    }
}

/// A count of what stands in a bracket.
#[derive(Default)]
struct Contents {
    cells: usize,
    numbers: usize,
    steps: usize,
    pairs: usize,
    words: usize,
    /// A word that is repeated is syntax, such as `Just`. One that stands once is prose or a key.
    has_lone_word: bool,
}

impl Contents {
    fn of(tokens: &[Token]) -> Self {
        let (mut contents, mut words) = (Self::default(), FxHashMap::<Wording, usize>::default());
        for token in tokens {
            contents.cells += usize::from(token.cell().is_some());
            contents.numbers += usize::from(token.is_number());
            contents.steps += usize::from(token.is_step());
            contents.pairs += usize::from(matches!(token.kind, TokenKind::Pair(_)));
            if let Some(word) = token.word() {
                contents.words += 1;
                *words.entry(word).or_default() += 1;
            }
        }
        Self { has_lone_word: words.values().any(|&count| count == 1), ..contents }
    }
}

fn pair(first: Token, second: Token) -> Option<Token> {
    let point = Point::of_cells(first.cell()?, second.cell()?)?;
    Some(Token { kind: TokenKind::Pair(point), ..first })
}

/// Whether two numbers are written as `[4][1]`, with no third before them.
fn is_subscripted(text: &[u8], first: Token, second: Token) -> bool {
    let (before, between) = text[..second.offset as usize].split_at(first.offset as usize);
    between.ends_with(b"][") && before.ends_with(b"[") && !before.ends_with(b"][")
}

/// Whether a number in square brackets labels the rest of its line, as R's `[1]` does.
fn is_row_label(rest: &[u8]) -> bool {
    rest.starts_with(b" ") && rest.iter().find(|&&byte| byte != b' ') != Some(&b'[')
}

/// Whether the JSON array here is the grid of a board one or two squares wide. Unlike a list of
/// pairs, it has no number twice, and has a blank cell or else every number.
fn is_narrow_grid(text: &[u8], start: usize) -> bool {
    if !text[start..].starts_with(b"[[") {
        return false;
    }
    let (mut numbers, mut has_blank, mut width) = (FxHashSet::default(), false, 0);
    for token in Lexer::new(text, start + 1..text.len(), false) {
        match token.kind {
            TokenKind::Open(b'[') if width == 0 => {}
            TokenKind::Cell(cell) if width < 2 => {
                width += 1;
                has_blank |= cell.raw() < 0;
                if cell.raw() >= 0 && !numbers.insert(cell.raw()) {
                    return false;
                }
            }
            TokenKind::Close if width > 0 => width = 0,
            TokenKind::Close => {
                return has_blank
                    || numbers.iter().all(|&number| (number as usize) < numbers.len());
            }
            _ => return false,
        }
    }
    false
}
