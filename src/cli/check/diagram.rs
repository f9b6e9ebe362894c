//! A small board for a terminal, with each fault marked by a sign and in red.
//! Of a large board it shows the part round the first fault.

use std::collections::BTreeSet;
use std::ops::Range;

use super::style::{OutputStyle, Paint};
use crate::board::{Board, Coords, Size, Square};
use crate::paths;
use crate::scene::solver::SolverSceneInput;
use crate::scene::{self, Detail, Fill, Region, Role, Scene};
use crate::tour::{Mark, Tour};
use crate::ui::in_ascii;

/// What is left of 80 columns beside the indent, the frame and the longest rank.
const COLUMNS: usize = 70;
const MAX_RANKS: u16 = 16;
const INDENT: &str = "  ";

struct Diagram {
    scene: Scene,
    screen: OutputStyle,
    /// Room for the highest number.
    digits: usize,
}

/// The lines of the picture, each with its line end.
pub fn of_tour(tour: &Tour, coords: Coords, screen: OutputStyle) -> String {
    let focus = tour.faults().iter().find_map(|fault| fault.square()).or(tour.start());
    let scene = |region, detail| scene::tour::whole(tour, false, region, detail);
    draw(tour.size(), focus, scene, coords, screen)
}

/// The same for a path, whose first and last steps must be on the board.
pub fn of_path(
    board: &Board,
    steps: &[Option<Square>],
    coords: Coords,
    screen: OutputStyle,
) -> String {
    let faults = &paths::faults(board, steps);
    let focus = faults.iter().find_map(|fault| steps[fault.step()]).or(steps[0]);
    let input = SolverSceneInput { board, steps, faults, shorter: &[], reached: 0 };
    draw(board.size(), focus, |region, detail| input.scene(region, detail), coords, screen)
}

fn draw(
    size: Size,
    focus: Option<Square>,
    scene: impl FnOnce(Region, Detail) -> Scene,
    coords: Coords,
    screen: OutputStyle,
) -> String {
    let digits = size.area().to_string().len().max(2);
    let focus = focus.unwrap_or(size.top_left());
    let files = window(focus.file(), (COLUMNS / (digits + 2)) as u16, size.width());
    let ranks = window(focus.rank(), MAX_RANKS, size.height());
    let detail = Detail::Near { characters: digits + 1, has_fine_lines: false };
    let mut scene = scene(Region::new(size, files, ranks), detail);
    scene.coords = coords;
    let diagram = Diagram { scene, screen, digits };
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

impl Diagram {
    /// The board inside a coloured band, which bears the labels.
    fn banded(&self) -> Vec<String> {
        let band = |text: String| self.screen.paint(Paint::Frame, &text);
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
            if self.screen.theme.unicode {
                ["─", "│", "┌", "┐", "└", "┘"]
            } else {
                ["-", "|", "+", "+", "+", "+"]
            };
        let margin = " ".repeat(self.rank_digits() + 1);
        let rule = across.repeat(self.scene.region.files.len() * (self.digits + 2));
        let mut lines = vec![format!("{margin}{top_left}{rule}{top_right}")];
        lines.extend(self.rows().map(|(label, row)| format!("{label} {down}{row}{down}")));
        lines.push(format!("{margin}{bottom_left}{rule}{bottom_right}"));
        lines.push(self.file_labels().trim_end().to_owned());
        lines
    }

    fn rank_digits(&self) -> usize {
        let Scene { region, coords, .. } = &self.scene;
        region
            .ranks
            .clone()
            .map(|rank| coords.rank_label(rank, region.size).len())
            .max()
            .unwrap_or(1)
    }

    /// Each rank's label and its squares, from the top.
    fn rows(&self) -> impl Iterator<Item = (String, String)> {
        self.scene.region.ranks.clone().rev().map(|rank| {
            let squares =
                self.scene.region.files.clone().map(|file| self.square(Square::new(file, rank)));
            let label = self.scene.coords.rank_label(rank, self.scene.region.size);
            (format!("{label:>0$}", self.rank_digits()), squares.collect())
        })
    }

    fn file_labels(&self) -> String {
        let labels =
            self.scene.region.files.clone().map(|file| {
                format!("{:>1$} ", self.scene.coords.file_label(file), self.digits + 1)
            });
        [" ".repeat(self.rank_digits() + 2)].into_iter().chain(labels).collect()
    }

    fn square(&self, square: Square) -> String {
        let (node, fill) = (self.scene.node(square), self.scene.fill(square));
        let mut text = node.map(|node| node.text.clone()).unwrap_or_default();
        let style = match (node.map(|node| node.role), fill) {
            (Some(Role::Fault { is_highlighted, mark }), _) => {
                text.insert_str(0, &self.sign(mark));
                if is_highlighted {
                    Paint::ChosenFault
                } else {
                    Paint::OtherFault { is_dark: fill == Fill::Dark }
                }
            }
            (_, Fill::Blocked) => {
                text.push('#');
                Paint::Frame
            }
            (Some(Role::Start), _) => Paint::Start,
            _ => Paint::Square { is_dark: fill == Fill::Dark },
        };
        // A list that runs on past its board has longer numbers, which take the gap.
        let (width, cell) = (self.digits + 1, self.digits + 2);
        self.screen.paint(style, &format!("{:cell$.cell$}", format!("{text:>width$}")))
    }

    fn sign(&self, mark: Mark) -> String {
        if self.screen.theme.unicode {
            mark.sign().to_owned()
        } else {
            in_ascii(mark.sign()).to_string()
        }
    }

    /// What the signs mean, and which part of the board this is.
    fn caption(&self) -> Option<String> {
        let mark = |role: Role| if let Role::Fault { mark, .. } = role { Some(mark) } else { None };
        let marks: BTreeSet<Mark> =
            self.scene.nodes().iter().filter_map(|(_, node)| mark(node.role)).collect();
        let size = self.scene.region.size;
        let key = |mark: Mark| format!("{} {}", self.sign(mark), mark.legend().1);
        let mut parts: Vec<String> = marks.into_iter().map(key).collect();
        if self.scene.region.files.len() * self.scene.region.ranks.len() < size.area() {
            parts.push(format!("(part of {size})"));
        }
        (!parts.is_empty()).then(|| self.screen.paint(Paint::Quiet, &parts.join("   ")))
    }
}
