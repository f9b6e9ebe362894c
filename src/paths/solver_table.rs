//! Checks a solver's table of distances or path counts against the correct table.

use num_bigint::{BigInt, BigUint};

use super::exact_table::{ExactTable, TableError};
use super::lower_bound::infinite_board_distance;
use crate::board::{Board, Piece, Square};
use crate::progress::Progress;

/// When the start is not given, candidates are tried until their searches have covered this many
/// squares, but at least [`MIN_STARTS`] are tried.
const SEARCHED_SQUARES: usize = 1 << 17;
const MIN_STARTS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    Distance,
    Ways,
}

/// What a solver wrote on a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableEntry {
    Number(BigInt),
    Blocked,
    Unreached,
}

/// A bug that explains every wrong cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableCause {
    Overflow {
        bits: u32,
    },
    /// The distances are those of an infinite board: the solver ignores the edges.
    Endless,
}

/// The result of checking a table from one start.
pub struct Audit {
    pub from: Square,
    /// The squares with a wrong entry, in row-major order.
    pub wrong: Vec<Square>,
    pub correct: ExactTable,
    pub cause: Option<TableCause>,
}

/// A solver's table, and the board that it is for.
pub struct Claim<'a> {
    pub board: &'a Board,
    pub entry: &'a dyn Fn(Square) -> TableEntry,
    pub kind: TableKind,
}

impl Claim<'_> {
    /// Checks the table from the given start, or else from the start that fits it best. `None` if
    /// no cell looks like a start.
    pub fn audit(
        &self,
        from: Option<Square>,
        progress: &Progress,
    ) -> Result<Option<Audit>, TableError> {
        let starts = from.map_or_else(|| self.likely_starts(), |from| vec![from]);
        let mut best: Option<Audit> = None;
        for from in starts {
            let audit = self.audit_from(from, progress)?;
            best = best.filter(|best| best.wrong.len() <= audit.wrong.len()).or(Some(audit));
            if best.as_ref().is_some_and(|best| best.wrong.is_empty()) {
                break;
            }
        }
        Ok(best)
    }

    fn entry(&self, square: Square) -> TableEntry {
        (self.entry)(square)
    }

    /// Candidate starts, best first. Both kinds of table have a 1 on every neighbour of the start.
    fn likely_starts(&self) -> Vec<Square> {
        let [zero, one] = [0, 1].map(|number| TableEntry::Number(BigInt::from(number)));
        let start_value = if self.kind == TableKind::Distance { &zero } else { &one };
        let marked = self.board.free_squares().filter(|&square| self.entry(square) == *start_value);
        let mut starts: Vec<Square> = marked.collect();
        starts.sort_by_cached_key(|&square| {
            self.board.jumps(square).filter(|&next| self.entry(next) != one).count()
        });
        starts.truncate(MIN_STARTS.max(SEARCHED_SQUARES / self.board.size().area()));
        starts
    }

    fn audit_from(&self, from: Square, progress: &Progress) -> Result<Audit, TableError> {
        let table = match self.kind {
            TableKind::Distance => ExactTable::distances(self.board, from, progress)?,
            TableKind::Ways => ExactTable::ways(self.board, from, progress)?,
        };
        let is_right =
            |square: Square, expected: Option<&BigUint>| match (self.entry(square), expected) {
                (TableEntry::Number(found), Some(expected)) => {
                    found.to_biguint().as_ref() == Some(expected)
                }
                (TableEntry::Number(found), None) => {
                    self.kind == TableKind::Ways && found == BigInt::ZERO
                }
                (TableEntry::Blocked, _) => !self.board.is_free(square),
                (TableEntry::Unreached, expected) => expected.is_none(),
            };
        let all = self.board.size().squares();
        let wrong: Vec<_> = all.filter(|&at| !is_right(at, table.get(at).as_ref())).collect();
        let causes = match self.kind {
            TableKind::Distance => vec![TableCause::Endless],
            TableKind::Ways => [64, 32].map(|bits| TableCause::Overflow { bits }).into(),
        };
        let explains_all = |&cause: &TableCause| {
            !wrong.is_empty()
                && wrong.iter().all(|&square| {
                    match (self.entry(square), table.get(square), cause) {
                        (
                            TableEntry::Number(found),
                            Some(expected),
                            TableCause::Overflow { bits },
                        ) => {
                            let difference = BigInt::from(expected) - &found;
                            found.bits() <= bits.into()
                                && difference.trailing_zeros() >= Some(bits.into())
                        }
                        (TableEntry::Number(found), _, TableCause::Endless) => {
                            self.board.blocked_count() == 0
                                && self.board.piece() == Piece::KNIGHT
                                && found == infinite_board_distance(from, square).into()
                        }
                        _ => false,
                    }
                })
        };
        let cause = causes.into_iter().find(explains_all);
        Ok(Audit { from, wrong, correct: table, cause })
    }
}
