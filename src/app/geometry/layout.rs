//! How the window is shared between the board, the panel and the two lines below them.

use ratatui::layout::{Rect, Size as Window};

use crate::board::Size;

/// What the terminal can draw with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawMode {
    /// Pictures, in cells of so many pixels.
    Pixels(Window),
    /// Coloured block characters, which divide a cell.
    Blocks,
    /// The same, but with no greys, so that the chequer does not show behind text.
    HatchedBlocks,
    /// Whole characters.
    Cells,
}

#[derive(Clone, Copy, Debug)]
pub struct Screen {
    pub window: Window,
    pub draw_mode: DrawMode,
    /// Kept at the top for a lesson's captions.
    pub caption_rows: u16,
    /// Whether the board shows only a tour's line. Squares then need not be whole cells.
    pub shows_line: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The board with its frame.
    pub frame: Rect,
    pub board: Rect,
    pub panel: Rect,
}

const PANEL_WIDTH: std::ops::RangeInclusive<u16> = 30..=52;
/// The rows that a panel keeps for itself when it stands under the board.
const STACKED_PANEL_HEIGHT: u16 = 11;
const RIGHT_EDGE: u16 = 2;
const GAP: u16 = 3;

impl Layout {
    /// The names of the views, at the head of the panel.
    pub fn tabs(self) -> Rect {
        Rect { height: 1, ..self.panel }
    }
}

impl Screen {
    pub fn new(window: Window, draw_mode: DrawMode) -> Self {
        Self { window, draw_mode, caption_rows: 0, shows_line: false }
    }

    pub fn is_too_small(self) -> bool {
        let least = if self.is_stacked() { Window::new(32, 22) } else { Window::new(60, 14) };
        self.window.width < least.width || self.window.height < least.height + self.caption_rows
    }

    /// Whether squares are scaled freely, to fill the room.
    pub(super) fn scales_freely(self) -> bool {
        self.shows_line || matches!(self.draw_mode, DrawMode::Pixels(_))
    }

    /// A narrow window, such as a phone's, has its panel under the board.
    fn is_stacked(self) -> bool {
        self.window.width < 60
    }

    /// The area between a lesson's caption and the status line, less a margin.
    pub fn main_area(self) -> Rect {
        let Window { width, height } = self.window;
        Rect::new(
            1,
            self.caption_rows,
            width.saturating_sub(2),
            height.saturating_sub(2 + self.caption_rows),
        )
    }

    /// The most cells that the squares of a board may take.
    pub(super) fn room(self, size: Size) -> Window {
        let main_area = self.main_area();
        let (beside, below) = if self.is_stacked() {
            (0, STACKED_PANEL_HEIGHT)
        } else {
            (GAP + PANEL_WIDTH.start(), 0)
        };
        let width = main_area.width.saturating_sub(left_edge(size) + RIGHT_EDGE + beside);
        Window::new(width.max(1), main_area.height.saturating_sub(2 + below).max(1))
    }

    /// Centres a board that takes so many cells, together with its panel.
    pub(super) fn arrange(self, size: Size, cells: Window) -> Layout {
        let main_area = self.main_area();
        let framed = Window::new(left_edge(size) + cells.width + RIGHT_EDGE, cells.height + 2);
        let spare_width = main_area.width.saturating_sub(framed.width);
        let spare_height = main_area.height.saturating_sub(framed.height);
        let (frame, panel) = if self.is_stacked() {
            let frame =
                Rect::new(main_area.x + spare_width / 2, main_area.y, framed.width, framed.height);
            (frame, Rect::new(main_area.x, frame.bottom(), main_area.width, spare_height))
        } else {
            let gap = if spare_width >= PANEL_WIDTH.end() + 2 * GAP { 2 * GAP } else { GAP };
            let width = spare_width.saturating_sub(gap).min(*PANEL_WIDTH.end());
            let x = main_area.x + spare_width.saturating_sub(gap + width) / 2;
            let frame =
                Rect::new(x, main_area.y + spare_height.div_ceil(2), framed.width, framed.height);
            let height =
                framed.height.saturating_sub(2).max(36).min(main_area.height.saturating_sub(1));
            let y = main_area.y + main_area.height.saturating_sub(height).div_ceil(2);
            (frame, Rect::new(frame.right() + gap, y, width, height))
        };
        let board = Rect::new(frame.x + left_edge(size), frame.y + 1, cells.width, cells.height);
        Layout { frame, board, panel }
    }
}

/// Wide enough for the highest rank's label.
fn left_edge(size: Size) -> u16 {
    (size.height().ilog10() as u16 + 2).max(3)
}
