//! Bytes to [`Text`], in one pass and within the limits.

mod decode;
mod feed;
mod lexeme;
mod lexer;
mod plain;
mod prompt;
mod scanner;
mod spelling;
#[cfg(test)]
mod tests;

use std::io::Read;

pub use self::decode::Encoding;
pub use self::scanner::ScanMode;
use self::scanner::Scanner;
use super::error::ReadError;
use super::text::Text;
use crate::progress::Progress;

pub fn scan(input: impl Read, mode: ScanMode, progress: &Progress) -> Result<Text, ReadError> {
    let mut scanner = Scanner::new(mode);
    feed::feed(input, &mut scanner, progress)?;
    scanner.finish()
}
