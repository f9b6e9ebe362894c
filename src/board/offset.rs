//! The displacement from one square to another, and its description in words.

use std::fmt;

use crate::words::spelled;

/// A displacement on the board.
///
/// ```
/// use knights::board::Square;
///
/// let jump = "b3".parse::<Square>()?.offset_to("e1".parse()?);
/// assert_eq!(jump.to_string(), "three across and two down");
/// # Ok::<(), knights::board::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offset {
    /// Files to the right; negative to the left.
    pub right: i32,
    /// Ranks upward; negative downward.
    pub up: i32,
}

impl Offset {
    /// An offset of `right` files and `up` ranks.
    pub const fn new(right: i32, up: i32) -> Self {
        Self { right, up }
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (across, along) = (spelled(self.right.unsigned_abs()), spelled(self.up.unsigned_abs()));
        let direction = if self.up > 0 { "up" } else { "down" };
        match (self.right, self.up) {
            (0, 0) => write!(f, "no move at all"),
            (_, 0) => write!(f, "{across} straight across"),
            (0, _) => write!(f, "{along} straight {direction}"),
            _ => write!(f, "{across} across and {along} {direction}"),
        }
    }
}
