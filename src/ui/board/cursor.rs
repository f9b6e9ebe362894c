//! The cursor: two brackets, inside its square if the number leaves room for them.

use super::canvas::{Canvas, Lettering};
use crate::app::geometry::{Dot, DotRect};
use crate::app::style::theme::Ink;
use crate::board::Square;

pub fn draw(canvas: &mut Canvas, square: Square) {
    if !canvas.view.shows(square) {
        return;
    }
    let area = canvas.view.patch(square);
    let middle = area.centre().y;
    // How many rows the brackets reach above and below the middle one.
    let reach =
        if canvas.theme.unicode { ((area.height - 2) / 4).min(1 + area.height / 14) } else { 0 };
    let sides = |outward: i32| [area.x - outward, area.x + area.width - 2 + outward];
    let mut is_free = |outward: &i32| {
        let rows = (-reach..=reach).map(|row| middle + 2 * row);
        let mut dots = rows.flat_map(|y| sides(*outward).map(|x| Dot { x, y }));
        area.width + 2 * outward >= 6 && dots.all(|dot| canvas.glyph_at(dot).is_none())
    };
    let outward = [0, 2].into_iter().find(&mut is_free);
    if outward.is_none() && canvas.theme.has_colour() {
        return tint(canvas, area);
    }
    for (x, [top, side, bottom, whole]) in
        sides(outward.unwrap_or(2)).into_iter().zip([['┏', '┃', '┗', '['], ['┓', '┃', '┛', ']']])
    {
        for row in -reach..=reach {
            let glyph = match row {
                _ if reach == 0 => whole,
                _ if row == -reach => top,
                _ if row == reach => bottom,
                _ => side,
            };
            let dot = Dot { x, y: middle + 2 * row };
            canvas.glyph(dot, glyph, Lettering { is_bold: reach == 0, ink: None });
        }
    }
    // Two ranks share a row, so the square itself must show which is meant.
    if area.height == 1 {
        tint(canvas, area);
    }
}

/// Lightens the square, but leaves it the colour of a fault or the knight.
fn tint(canvas: &mut Canvas, area: DotRect) {
    let ink = if canvas.theme.has_greys() { Ink::Text } else { Ink::Target };
    for dot in area.dots() {
        let Some(cell) = canvas.cell(dot) else { continue };
        if cell.dots.iter().all(|ink| !matches!(ink, Ink::Fault | Ink::Highlight)) {
            let is_red = |ink: &Ink| *ink == Ink::FaultLine;
            cell.letter
                .iter_mut()
                .for_each(|it| it.ink = it.ink.filter(is_red).and(Some(Ink::Fault)));
            canvas.dot(dot, ink);
        }
    }
}
