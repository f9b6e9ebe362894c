//! Writes cells in few bytes, by remembering where the terminal's cursor is and how it draws.
//!
//! Ratatui's own backend sends both colours whenever one changes, and recolours blanks that look
//! no different. On a slow link, bytes are time.

use std::fmt::{Result, Write};

use ratatui::buffer::Cell;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};
use textwrap::core::display_width;

use crate::ui::basic_index;

/// Makes the terminal draw as a new pen does.
pub(super) const RESET: &str = "\x1b[m";

/// The attributes that a VT100 has, with their codes.
const ATTRIBUTES: [(Modifier, &str); 3] =
    [(Modifier::BOLD, "1"), (Modifier::UNDERLINED, "4"), (Modifier::REVERSED, "7")];

#[derive(Default)]
pub(super) struct Pen {
    /// None if it is not known.
    position: Option<Position>,
    ink: Color,
    ground: Color,
    attributes: Modifier,
}

/// Whether the cell shows its background and nothing else.
pub(super) fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && Modifier::BOLD.contains(cell.modifier)
}

impl Pen {
    pub fn write(&mut self, at: Position, cell: &Cell, out: &mut String) -> Result {
        match self.position {
            Some(now) if now == at => {}
            Some(now) if now.y == at.y && now.x < at.x => write!(out, "\x1b[{}C", at.x - now.x)?,
            _ => write!(out, "\x1b[{};{}H", at.y + 1, at.x + 1)?,
        }
        let codes = self.set_style(cell);
        if !codes.is_empty() {
            write!(out, "\x1b[{}m", codes.join(";"))?;
        }
        // Terminals disagree on how far anything wider moves the cursor.
        self.position = (display_width(cell.symbol()) == 1).then(|| Position::new(at.x + 1, at.y));
        out.write_str(cell.symbol())
    }

    /// Takes on the cell's style, and returns the codes of what changed.
    fn set_style(&mut self, cell: &Cell) -> Vec<String> {
        let mut codes = Vec::new();
        let unseen = if is_blank(cell) { Modifier::BOLD } else { Modifier::empty() };
        // A VT100 can switch attributes off only all together.
        if !(cell.modifier | unseen).contains(self.attributes) {
            *self = Self { position: self.position, ..Self::default() };
            codes.push("0".to_owned());
        }
        let gained = cell.modifier - unseen - self.attributes;
        let switched_on = ATTRIBUTES.iter().filter(|(attribute, _)| gained.contains(*attribute));
        codes.extend(switched_on.map(|&(_, code)| code.to_owned()));
        self.attributes |= gained;
        if !is_blank(cell) && std::mem::replace(&mut self.ink, cell.fg) != cell.fg {
            codes.push(colour_code('3', cell.fg));
        }
        if std::mem::replace(&mut self.ground, cell.bg) != cell.bg {
            codes.push(colour_code('4', cell.bg));
        }
        codes
    }
}

/// Themes keep to the eight basic colours and the 256 numbered ones. Any other is drawn in the
/// terminal's own.
fn colour_code(layer: char, colour: Color) -> String {
    if let Color::Indexed(index) = colour {
        return format!("{layer}8;5;{index}");
    }

    format!("{layer}{}", basic_index(colour).unwrap_or(9))
}
