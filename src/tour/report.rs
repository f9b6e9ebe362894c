//! Formats a tour as text: its verdict, its grid, and a report for the author of a solver.

use std::fmt;

use itertools::Itertools;

use super::fault::Fault;
use super::model::{EMPTY, Tour};
use crate::board::{Coords, Message, Square, message};
use crate::words::counted;

const MAX_FAULTS: usize = 10;
/// A board with a longer side is left out of a report.
const MAX_SHOWN_SIDE: u16 = 20;

impl Tour {
    /// The verdict, the board with a star at each fault, the first faults and their likely cause.
    /// Squares are given as `a8 (0,0)`, by name and by row and column. The wording may change.
    pub fn report(&self) -> String {
        let spell = |message: Message| message.spell(Coords::Both, self.size());
        let (kind, rest) = self.verdict();
        let mut lines = vec![spell(message![kind, " ", rest])];
        if self.size().width().max(self.size().height()) <= MAX_SHOWN_SIDE {
            lines.push(format!("\n{self:#}\n"));
        }
        let faults = self.faults.iter().take(MAX_FAULTS);
        lines.extend(faults.map(|&fault| spell(self.sentence(fault))));
        if let left @ 1.. = self.faults.len().saturating_sub(MAX_FAULTS) {
            lines.push(format!("... and {}", counted(left, "more fault")));
        }
        lines.extend(
            self.diagnosis().map(|cause| spell(message!["Likely cause: ", cause.sentence])),
        );
        lines.join("\n")
    }

    /// The verdict in a few words, and the rest of its sentence.
    pub(crate) fn verdict(&self) -> (&'static str, Message) {
        let board = self.board.name();
        match self.start.zip(self.end) {
            Some((start, end)) if self.is_valid() => {
                let kind = if self.is_closed() { "valid closed tour" } else { "valid open tour" };
                (
                    kind,
                    message![
                        format!("of {board}, {} from ", counted(self.visited, "square")),
                        start,
                        " to ",
                        end
                    ],
                )
            }
            _ => (
                "not valid",
                format!("on {board}: {}", Self::tally(&self.faults).join(", ")).into(),
            ),
        }
    }

    /// Describes a fault with a leading noun, so that its number is not mistaken for a line or
    /// column.
    pub(crate) fn sentence(&self, fault: Fault) -> Message {
        let noun = match fault {
            Fault::BadJump { .. } => "bad jump",
            Fault::MissingNumbers { first, last } if first != last => "numbers",
            Fault::Revisit { .. } | Fault::OffBoard { .. } => "step",
            Fault::Unvisited { .. } => "square",
            _ => "number",
        };
        message![noun, " ", self.fault_message(fault)]
    }

    fn cell(&self, square: Square) -> String {
        match self.numbers[self.size().index(square)] {
            EMPTY if self.board.is_free(square) => ".".to_owned(),
            EMPTY => "#".to_owned(),
            number if self.step_at(square).is_some() => number.to_string(),
            _ => self.as_written(Fault::ImpossibleNumber { square }).unwrap_or_default(),
        }
    }
}

/// Prints the grid of numbers, with `#` for a hole and `.` for an unvisited square. `{:#}` puts a
/// star on the squares at fault. To save a tour, use [`write`](crate::formats::write()), which
/// loses nothing.
impl fmt::Display for Tour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        let mut cells: Vec<String> = size.squares().map(|square| self.cell(square)).collect();
        if f.alternate() {
            for square in self.faults.iter().flat_map(|&fault| self.squares_of(fault)).unique() {
                cells[size.index(square)].insert(0, '*');
            }
        }
        let width = cells.iter().map(String::len).max().unwrap_or(0);
        let row = |row: &[String]| row.iter().map(|cell| format!("{cell:>width$}")).join(" ");
        write!(f, "{}", cells.chunks(size.width().into()).map(row).format("\n"))
    }
}
