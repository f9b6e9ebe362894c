//! Chooses the theme and graphics protocol from the flags, the terminal's replies and the menu.

use ratatui::layout::{Position, Size};

use super::graphics::{Protocol, kitty};
use super::input::Reply;
use crate::app::geometry::DrawMode;
use crate::app::keys::ThemeChange;
use crate::scene::Background;
use crate::ui::Theme;

/// Over SSH the client claims its pixels, and with them how much work a frame takes.
const MAX_PIXELS: [u32; 2] = [3840, 2400];
const MIN_CELL: Size = Size::new(4, 8);
/// The VT340's cell size, for a terminal that does not report its own.
const DEFAULT_CELL: Size = Size::new(10, 20);
/// Leaves the cursor in the second column if the terminal draws Unicode as the board needs.
const WIDTH_PROBE: &str = "\x1b[H•";
/// Which terminal it is, the size of its cells, and whether it has sixel.
const QUERIES: &str = "\x1b[>c\x1b[16t\x1b[c";

/// What `--graphics` and the environment allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Graphics {
    /// Whatever the terminal says that it has.
    Ask,
    Force(Protocol),
    Off,
}

/// What the program starts with.
#[derive(Clone, Copy)]
pub(crate) struct DisplayOptions {
    pub theme: Theme,
    pub graphics: Graphics,
    /// Whether the terminal is to say if it has Unicode, since the locale is only a guess.
    pub probes_unicode: bool,
}

pub(super) struct Appearance {
    pub theme: Theme,
    graphics: Graphics,
    probes_unicode: bool,
    replies: Replies,
    wants_pixels: bool,
}

#[derive(Default)]
struct Replies {
    has_kitty: bool,
    is_multiplexer: bool,
    cell: Option<Size>,
    /// Known from the last reply, so that nothing is drawn on half of them.
    has_sixel: Option<bool>,
}

impl Appearance {
    pub fn new(DisplayOptions { theme, graphics, probes_unicode }: DisplayOptions) -> Self {
        Self { theme, graphics, probes_unicode, replies: Replies::default(), wants_pixels: true }
    }

    /// To go before the first frame, which wipes whatever a terminal shows of it.
    pub fn questions(&self) -> String {
        let graphics = match self.graphics {
            Graphics::Ask => [kitty::QUERY, QUERIES].concat(),
            Graphics::Force(_) => QUERIES.to_owned(),
            Graphics::Off => String::new(),
        };
        graphics + if self.probes_unicode { WIDTH_PROBE } else { "" }
    }

    pub fn receive_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Kitty => self.replies.has_kitty = true,
            Reply::Multiplexer => self.replies.is_multiplexer = true,
            Reply::CellSize(cell) => self.replies.cell = Some(cell),
            Reply::Attributes { has_sixel } => self.replies.has_sixel = Some(has_sixel),
        }
    }

    /// The first report of the cursor is from just after the probe, which takes one cell, but two
    /// where such signs are wide and three where UTF-8 is not understood.
    pub fn receive_cursor(&mut self, at: Position) {
        if std::mem::take(&mut self.probes_unicode) && at.y == 0 && (1..=3).contains(&at.x) {
            self.theme.unicode = at.x == 1;
        }
    }

    pub fn is_forced(&self) -> bool {
        matches!(self.graphics, Graphics::Force(_))
    }

    pub fn give_up_pixels(&mut self) {
        self.wants_pixels = false;
    }

    /// # Errors
    /// Why pixels cannot be had.
    pub fn change(&mut self, change: ThemeChange, shows_pixels: bool) -> Result<(), &'static str> {
        match change {
            ThemeChange::Palette(palette) => self.theme.palette = palette,
            ThemeChange::ToggleBackground => {
                let is_dark = self.theme.background == Background::Dark;
                self.theme.background = if is_dark { Background::Light } else { Background::Dark };
                return Ok(());
            }
            ThemeChange::ToggleUnicode => self.theme.unicode = !self.theme.unicode,
            ThemeChange::TogglePixels if shows_pixels => {}
            ThemeChange::TogglePixels => {
                let protocol = self.offered().ok_or(
                    "this terminal has not said that it shows pictures; --graphics overrides that",
                )?;
                (self.graphics, self.wants_pixels) = (Graphics::Force(protocol), true);
                return Ok(());
            }
        }
        self.wants_pixels = false;
        Ok(())
    }

    fn offered(&self) -> Option<Protocol> {
        match (self.graphics, self.replies.has_sixel) {
            (Graphics::Force(protocol), _) => Some(protocol),
            (Graphics::Off, _) | (Graphics::Ask, None) => None,
            _ if self.replies.is_multiplexer => None,
            _ if self.replies.has_kitty => Some(Protocol::Kitty),
            (Graphics::Ask, Some(has_sixel)) => has_sixel.then_some(Protocol::Sixel),
        }
    }

    /// What to draw with in a window of so many cells, each of which may be known in pixels.
    pub fn resolve(&self, window: Size, cell: Option<Size>) -> (DrawMode, Option<Protocol>) {
        let pixels = || {
            let protocol = self.offered().filter(|_| self.wants_pixels)?;
            // Kitty scales a picture to its cells, so there the size need not be exact.
            let is_scaled = protocol == Protocol::Kitty;
            let guess = (is_scaled || self.is_forced()).then_some(DEFAULT_CELL);
            let cell = cell.or(self.replies.cell).or(guess)?;
            let halved =
                |cell: &Size| is_scaled.then(|| Size::new(cell.width / 2, cell.height / 2));
            let is_visible =
                |cell: &Size| cell.width >= MIN_CELL.width && cell.height >= MIN_CELL.height;
            let fits = |cell: &Size| {
                u32::from(cell.width) * u32::from(window.width) <= MAX_PIXELS[0]
                    && u32::from(cell.height) * u32::from(window.height) <= MAX_PIXELS[1]
            };
            let cell =
                std::iter::successors(Some(cell), halved).take_while(is_visible).find(fits)?;
            Some((DrawMode::Pixels(cell), Some(protocol)))
        };
        pixels().unwrap_or((self.theme.draw_mode(), None))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn however_many_pixels_a_client_claims_a_picture_is_bounded() {
        for protocol in [Protocol::Kitty, Protocol::Sixel] {
            let graphics = Graphics::Force(protocol);
            let appearance = Appearance::new(DisplayOptions {
                theme: Theme::FULL,
                graphics,
                probes_unicode: false,
            });
            for (window, cell) in
                [((80, 24), (819, 2730)), ((500, 200), (131, 327)), ((80, 24), (1, 1))]
            {
                let window = Size::from(window);
                if let (DrawMode::Pixels(cell), _) = appearance.resolve(window, Some(cell.into())) {
                    assert!(protocol == Protocol::Kitty && cell.width >= 4);
                    assert!(
                        cell.width * window.width <= 3840 && cell.height * window.height <= 2400
                    );
                }
            }
            let usual = appearance.resolve(Size::new(160, 50), Some(Size::new(9, 18)));
            assert_eq!(usual, (DrawMode::Pixels(Size::new(9, 18)), Some(protocol)));
        }
    }
}
