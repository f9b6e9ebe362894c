//! Points and rectangles on the screen, in dots. A dot is a quarter of a cell: half its width and
//! half its height.

use std::ops::Range;

use ratatui::layout::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dot {
    pub x: i32,
    pub y: i32,
}

/// A rectangle of dots, which may lie off the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DotRect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl DotRect {
    pub fn of_cells(cells: Rect) -> Self {
        let [x, y, width, height] =
            [cells.x, cells.y, cells.width, cells.height].map(|length| 2 * i32::from(length));
        Self { x, y, width, height }
    }

    pub fn centre(self) -> Dot {
        Dot { x: self.x + (self.width - 1) / 2, y: self.y + (self.height - 1) / 2 }
    }

    /// A rectangle of another size with the same centre.
    #[must_use]
    pub fn centred(self, width: i32, height: i32) -> Self {
        Self {
            x: self.x + (self.width - width) / 2,
            y: self.y + (self.height - height) / 2,
            width,
            height,
        }
    }

    /// Larger by so many pixels on every side, or smaller if that is negative.
    #[must_use]
    pub fn grown(self, pixels: i32) -> Self {
        let Self { x, y, width, height } = self;
        Self {
            x: x - 2 * pixels,
            y: y - pixels,
            width: width + 4 * pixels,
            height: height + 2 * pixels,
        }
    }

    pub fn columns(self) -> Range<i32> {
        self.x..self.x + self.width
    }

    pub fn rows(self) -> Range<i32> {
        self.y..self.y + self.height
    }

    pub fn dots(self) -> impl Iterator<Item = Dot> {
        self.rows().flat_map(move |y| self.columns().map(move |x| Dot { x, y }))
    }

    pub fn contains(self, dot: Dot) -> bool {
        self.columns().contains(&dot.x) && self.rows().contains(&dot.y)
    }
}
