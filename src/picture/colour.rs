//! The colours of a picture. Red means a fault and nothing else.

use std::fmt;

use itertools::Itertools;

use crate::scene::Shade;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rgb(pub [u8; 3]);

pub const FRAME: Rgb = Rgb([0x5f, 0x87, 0x87]);
pub const LIGHT: Rgb = Rgb([0xf0, 0xf2, 0xf0]);
pub const DARK: Rgb = Rgb([0xc2, 0xde, 0xdb]);
pub const SOFT_DARK: Rgb = Rgb([0xdf, 0xeb, 0xe8]);
pub const BLOCKED: Rgb = Rgb([0x44, 0x4a, 0x4d]);
pub const DIMMED: Rgb = Rgb([0x56, 0x70, 0x73]);
/// Jumps that are still to come.
pub const FAINT: Rgb = Rgb([0x94, 0xb4, 0xc2]);
pub const ROUTE: Rgb = Rgb([0x00, 0x5f, 0x87]);
pub const CHOICE: Rgb = Rgb([0x5f, 0xaf, 0xff]);
pub const GOLD: Rgb = Rgb([0xff, 0xd7, 0x00]);
pub const RED: Rgb = Rgb([0xd7, 0x00, 0x00]);
/// The fill of squares with faults, when there are too many to mark one by one.
pub const PALE_RED: Rgb = Rgb([0xff, 0x87, 0x87]);
pub const WHITE: Rgb = Rgb([0xff, 0xff, 0xff]);
pub const BLACK: Rgb = Rgb([0x14, 0x14, 0x14]);

impl Rgb {
    /// A colour of the xterm 256-colour cube, which has the indices 16 to 231.
    pub fn indexed(index: u8) -> Self {
        let level = |place: u8| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)];
        Self([36, 6, 1].map(level))
    }

    /// Blends in another colour, with `alpha` from 0 to 255.
    #[must_use]
    pub fn mixed(self, other: Self, alpha: u8) -> Self {
        let mix = |at: usize| {
            let (own, other, alpha) =
                (u32::from(self.0[at]), u32::from(other.0[at]), u32::from(alpha));
            ((own * (255 - alpha) + other * alpha + 127) / 255) as u8
        };
        Self([0, 1, 2].map(mix))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// The palette for indexed images: every colour, and the commonest blends from anti-aliasing. It
/// has fewer than 255 entries.
pub fn palette() -> Vec<Rgb> {
    let shades = || (0..Shade::COUNT).map(Shade::new);
    let heats = || shades().step_by(2).map(|shade| Rgb::indexed(shade.heat()));
    let mut colours = vec![
        FRAME, LIGHT, DARK, SOFT_DARK, BLOCKED, DIMMED, FAINT, ROUTE, CHOICE, GOLD, RED, PALE_RED,
        WHITE, BLACK,
    ];
    colours.extend(shades().flat_map(|shade| [shade.heat(), shade.progress()]).map(Rgb::indexed));
    let on_squares = [LIGHT, DARK].into_iter().cartesian_product([ROUTE, BLACK, RED]);
    let text = [(FRAME, WHITE), (ROUTE, WHITE), (RED, WHITE), (GOLD, BLACK), (CHOICE, BLACK)];
    for (background, ink) in on_squares.chain(text).chain(heats().map(|heat| (heat, BLACK))) {
        colours.extend([51, 102, 153, 204].map(|alpha| background.mixed(ink, alpha)));
    }
    let faint = [LIGHT, DARK]
        .into_iter()
        .cartesian_product([FAINT, CHOICE, GOLD].into_iter().chain(heats()));
    colours.extend(faint.map(|(background, ink)| background.mixed(ink, 128)));
    colours.into_iter().unique().collect()
}
