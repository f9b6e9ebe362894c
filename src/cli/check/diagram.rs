//! A small board for a terminal, with each fault marked by a sign and in red.
//! Of a large board it shows the part round the first fault.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::style::{DARK_SQUARE, FAULT_SQUARE, FRAME, LIGHT_SQUARE, QUIET, START_SQUARE, Screen};
use crate::board::{Square, file_name};
use crate::tour::{Mark, Step, Tour};
use crate::ui::in_ascii;

/// What is left of 80 columns beside the indent, the frame and the longest rank.
const COLUMNS: usize = 70;
const MOST_RANKS: u16 = 16;
const INDENT: &str = "  ";

struct Diagram<'a> {
    tour: &'a Tour,
    screen: Screen,
    files: Range<u16>,
    ranks: Range<u16>,
    /// Room for the highest number.
    digits: usize,
    marks: BTreeMap<Square, Mark>,
}

/// The lines of the picture, each with its line end.
pub(super) fn draw(tour: &Tour, screen: Screen) -> String {
    let size = tour.size();
    let digits = size.area().to_string().len().max(2);
    let focus = tour.faults().iter().find_map(|fault| fault.square()).or(tour.start());
    let focus = focus.unwrap_or(size.top_left());
    let files = window(focus.file(), (COLUMNS / (digits + 2)) as u16, size.width());
    let ranks = window(focus.rank(), MOST_RANKS, size.height());
    let marks = tour.marks(|at| files.contains(&at.file()) && ranks.contains(&at.rank()));
    let diagram = Diagram { tour, screen, files, ranks, digits, marks };
    let board = if screen.has_colour { diagram.banded() } else { diagram.ruled() };
    let lines = board.into_iter().chain(diagram.caption());
    lines.flat_map(|line| [INDENT.to_owned(), line, "\n".to_owned()]).collect()
}

/// At most `length` of the lines `0..side`, with `focus` as near their middle as can be.
fn window(focus: u16, length: u16, side: u16) -> Range<u16> {
    let length = length.min(side);
    let start = focus.saturating_sub(length / 2).min(side - length);
    start..start + length
}

impl Diagram<'_> {
    /// The board inside a coloured band, which bears the labels.
    fn banded(&self) -> Vec<String> {
        let band = |text: String| self.screen.paint(FRAME, &text);
        let foot = self.file_labels() + "  ";
        let mut lines = vec![band(" ".repeat(foot.len()))];
        for (label, row) in self.rows() {
            lines.push(band(format!(" {label} ")) + &row + &band("  ".to_owned()));
        }
        lines.push(band(foot));
        lines
    }

    /// The board inside a ruled box.
    fn ruled(&self) -> Vec<String> {
        let [across, down, top_left, top_right, bottom_left, bottom_right] =
            if self.screen.has_unicode {
                ["─", "│", "┌", "┐", "└", "┘"]
            } else {
                ["-", "|", "+", "+", "+", "+"]
            };
        let margin = " ".repeat(self.rank_digits() + 1);
        let rule = across.repeat(self.files.len() * (self.digits + 2));
        let mut lines = vec![format!("{margin}{top_left}{rule}{top_right}")];
        lines.extend(self.rows().map(|(label, row)| format!("{label} {down}{row}{down}")));
        lines.push(format!("{margin}{bottom_left}{rule}{bottom_right}"));
        lines.push(self.file_labels().trim_end().to_owned());
        lines
    }

    fn rank_digits(&self) -> usize {
        self.ranks.end.to_string().len()
    }

    /// Each rank's label and its squares, from the top.
    fn rows(&self) -> impl Iterator<Item = (String, String)> {
        self.ranks.clone().rev().map(|rank| {
            let squares = self.files.clone().map(|file| self.square(Square::new(file, rank)));
            (format!("{:1$}", rank + 1, self.rank_digits()), squares.collect())
        })
    }

    fn file_labels(&self) -> String {
        let labels =
            self.files.clone().map(|file| format!("{:>1$} ", file_name(file), self.digits + 1));
        [" ".repeat(self.rank_digits() + 2)].into_iter().chain(labels).collect()
    }

    fn square(&self, square: Square) -> String {
        let (mark, step) = (self.marks.get(&square), self.tour.step_at(square));
        let is_hole = !self.tour.board().is_free(square);
        let mut text: String = mark.map(|&mark| self.sign(mark)).into_iter().collect();
        text.extend(step.map(|step| self.tour.number(step).to_string()));
        text.extend(is_hole.then_some('#'));
        let style = match mark {
            Some(_) => FAULT_SQUARE,
            None if is_hole => FRAME,
            None if step == Some(Step::FIRST) => START_SQUARE,
            None if square.is_dark() => DARK_SQUARE,
            None => LIGHT_SQUARE,
        };
        // A list that runs on past its board has longer numbers, which take the gap.
        let (width, cell) = (self.digits + 1, self.digits + 2);
        self.screen.paint(style, &format!("{:cell$.cell$}", format!("{text:>width$}")))
    }

    fn sign(&self, mark: Mark) -> String {
        if self.screen.has_unicode {
            mark.sign().to_owned()
        } else {
            in_ascii(mark.sign()).to_string()
        }
    }

    /// What the signs mean, and which part of the board this is.
    fn caption(&self) -> Option<String> {
        let marks: BTreeSet<Mark> = self.marks.values().copied().collect();
        let key = |mark: Mark| format!("{} {}", self.sign(mark), mark.legend().1);
        let mut parts: Vec<String> = marks.into_iter().map(key).collect();
        if self.files.len() * self.ranks.len() < self.tour.size().area() {
            parts.push(format!("(part of {})", self.tour.size()));
        }
        (!parts.is_empty()).then(|| self.screen.paint(QUIET, &parts.join("   ")))
    }
}
