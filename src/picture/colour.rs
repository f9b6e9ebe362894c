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
pub const QUIET: Rgb = Rgb([0x56, 0x70, 0x73]);
/// Jumps that are still to come.
pub const FAINT: Rgb = Rgb([0x94, 0xb4, 0xc2]);
pub const ROUTE: Rgb = Rgb([0x00, 0x5f, 0x87]);
pub const CHOICE: Rgb = Rgb([0x5f, 0xaf, 0xff]);
pub const GOLD: Rgb = Rgb([0xff, 0xd7, 0x00]);
pub const RED: Rgb = Rgb([0xd7, 0x00, 0x00]);
/// The tiles of faults that are too many to mark one by one.
pub const PALE_RED: Rgb = Rgb([0xff, 0x87, 0x87]);
pub const WHITE: Rgb = Rgb([0xff, 0xff, 0xff]);
pub const BLACK: Rgb = Rgb([0x14, 0x14, 0x14]);

impl Rgb {
    /// One of the terminal's cube of colours, which are numbered from 16 to 231.
    pub fn indexed(index: u8) -> Self {
        let level = |place: u8| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)];
        Self([36, 6, 1].map(level))
    }

    /// With so many 255ths of another colour.
    #[must_use]
    pub fn mixed(self, other: Self, share: u8) -> Self {
        let mix = |at: usize| {
            let (own, other, share) =
                (u32::from(self.0[at]), u32::from(other.0[at]), u32::from(share));
            ((own * (255 - share) + other * share + 127) / 255) as u8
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

/// Every colour, and the blends that smooth edges make of them most often. There are under 255.
pub fn palette() -> Vec<Rgb> {
    let shades = || (0..Shade::COUNT).map(Shade::new);
    let heats = || shades().step_by(2).map(|shade| Rgb::indexed(shade.heat()));
    let mut colours = vec![
        FRAME, LIGHT, DARK, SOFT_DARK, BLOCKED, QUIET, FAINT, ROUTE, CHOICE, GOLD, RED, PALE_RED,
        WHITE, BLACK,
    ];
    colours.extend(shades().flat_map(|shade| [shade.heat(), shade.progress()]).map(Rgb::indexed));
    let on_squares = [LIGHT, DARK].into_iter().cartesian_product([ROUTE, BLACK, RED]);
    let text = [(FRAME, WHITE), (ROUTE, WHITE), (RED, WHITE), (GOLD, BLACK), (CHOICE, BLACK)];
    for (ground, ink) in on_squares.chain(text).chain(heats().map(|heat| (heat, BLACK))) {
        colours.extend([51, 102, 153, 204].map(|share| ground.mixed(ink, share)));
    }
    let faint = [LIGHT, DARK]
        .into_iter()
        .cartesian_product([FAINT, CHOICE, GOLD].into_iter().chain(heats()));
    colours.extend(faint.map(|(ground, ink)| ground.mixed(ink, 128)));
    colours.into_iter().unique().collect()
}
