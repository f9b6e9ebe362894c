//! The colours of a picture: the board's palette as red, green and blue.

use std::fmt;

use itertools::Itertools;

use crate::scene::palette::levels;
use crate::scene::{Background, Ink, Shade};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub fn of(ink: Ink, background: Background) -> Self {
        Self(levels(ink.index(background)))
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

/// The palette for indexed images, on either background: every colour, and the commonest blends
/// from anti-aliasing. It has fewer than 255 entries.
pub fn palette() -> Vec<Rgb> {
    let shades = (0..Shade::COUNT).map(Shade::new);
    let scales = shades.flat_map(|shade| [Ink::Heat(shade), Ink::Visited(shade)]);
    let accents =
        [Ink::Route, Ink::Highlight, Ink::Fault, Ink::FaultLine, Ink::Choice, Ink::Target];
    let heats = (0..Shade::BANDS).map(|band| Ink::Heat(Shade::new(2 * band)));
    let mut colours: Vec<Rgb> = (231..=255).chain([16]).map(|grey| Rgb(levels(grey))).collect();
    for background in [Background::Dark, Background::Light] {
        let rgb = |ink: Ink| Rgb::of(ink, background);
        colours.extend(scales.clone().chain(accents).chain([Ink::FaultTint]).map(rgb));
        let on_squares =
            [Ink::Light, Ink::Dark].into_iter().cartesian_product([Ink::Route, Ink::FaultLine]);
        let values = heats.clone().map(|heat| (Ink::Dark, heat));
        let badges = accents.map(|ink| (ink, ink.contrasting(background)));
        for (under, over) in on_squares.chain(values).chain(badges) {
            colours.extend([51, 102, 153, 204].map(|alpha| rgb(under).mixed(rgb(over), alpha)));
        }
    }
    colours.into_iter().unique().collect()
}
