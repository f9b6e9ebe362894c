//! The knight in blocks, for squares that have room for it.

use super::canvas::Canvas;
use crate::app::geometry::DotRect;
use crate::app::style::theme::Ink;

/// Rows of `#` and `.`, one character to a dot.
type Art = &'static [&'static str];

#[rustfmt::skip]
const KNIGHTS: [Art; 4] = [
    &[
        "......#.#.....",
        "....######....",
        "..###.#####...",
        ".####..#####..",
        "......######..",
        "...#########..",
        "..............",
    ],
    &[
        "................",
        ".......#.#......",
        ".....#######....",
        "...###.######...",
        "..####..######..",
        ".......######...",
        ".....#######....",
        "....#########...",
    ],
    &[
        "......................",
        "..........#.#.........",
        "........#######.......",
        "......###.#######.....",
        "....##############....",
        "...######..########...",
        "....##....#########...",
        "........##########....",
        ".......##########.....",
        ".....##############...",
        "......................",
    ],
    &[
        "........................",
        "..........#.#...........",
        ".........#######........",
        ".......###########......",
        "......###.#########.....",
        "....################....",
        "...######...########....",
        "....##....##########....",
        "........###########.....",
        ".......###########......",
        ".....###############....",
        "........................",
    ],
];

/// Draws the largest knight that fits a square. Returns whether any did.
pub fn draw(canvas: &mut Canvas, square: DotRect) -> bool {
    let sizes = KNIGHTS.iter().map(|&art| (art, square.height / art.len() as i32));
    // Of two that are nearly the same size, the one with more detail.
    let merit = |&(art, scale): &(Art, i32)| art.len() as i32 * scale - 3 * scale;
    let best = sizes.filter(|&(_, scale)| scale > 0).max_by_key(merit);
    let Some((art, scale)) = best.filter(|_| canvas.theme.has_blocks()) else { return false };
    let area = square.centred(art[0].len() as i32 * scale, art.len() as i32 * scale);
    for dot in area.dots() {
        let row = art[((dot.y - area.y) / scale) as usize].as_bytes();
        if row[((dot.x - area.x) / scale) as usize] == b'#' {
            canvas.dot(dot, Ink::Highlight);
        }
    }
    true
}
