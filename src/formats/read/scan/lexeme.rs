//! The pieces of a text: tokens, punctuation, and what is passed over.

use crate::formats::read::token::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lexeme {
    Token(Token),
    /// A number with too many digits for a token.
    Long,
    Space,
    LineEnd,
    Open(char),
    Close,
    /// A character that stands between cells, so that two in a row enclose an empty cell.
    Delimiter(char),
    /// The tags round a cell of an HTML table.
    CellStart,
    CellEnd,
    /// Something that can only stand between rows.
    RowEnd,
    /// What ends a label.
    Colon,
    /// Borders, arrows, quotes and markup.
    Decoration,
    /// Colour codes and characters of no width, which take up no column.
    Invisible,
    Binary,
}
