//! The tours that are built into the program.
//!
//! The first is given by Knuth, The Art of Computer Programming, pre-fascicle 8A; the other
//! historical ones by W. W. Rouse Ball, Mathematical Recreations and Essays.

use super::files::Source;

#[derive(Debug)]
pub struct Exhibit {
    pub name: &'static str,
    pub about: &'static str,
    text: &'static str,
}

macro_rules! exhibit {
    ($name:literal, $about:literal, $file:literal) => {
        Exhibit {
            name: $name,
            about: $about,
            text: include_str!(concat!("../../assets/gallery/", $file)),
        }
    };
}

pub const EULER: Exhibit = exhibit!("Euler, 1759", "one half, then the other", "euler.txt");
pub const SWAPPED: Exhibit =
    exhibit!("Broken: a swap", "two numbers changed places", "two-numbers-swapped.txt");

pub static GALLERY: [Exhibit; 12] = [
    exhibit!("al-Adli, about 840", "closed, and over 1,100 years old", "al-adli.txt"),
    exhibit!("De Moivre", "open: the rim first", "de-moivre.txt"),
    EULER,
    exhibit!("Euler, 6x6", "closed and symmetric", "euler-6x6.txt"),
    exhibit!("Vandermonde, 1771", "closed", "vandermonde.txt"),
    exhibit!("Roget, 1840", "closed", "roget.txt"),
    exhibit!("Jaenisch, 1862", "every row and column sums to 260", "jaenisch.txt"),
    SWAPPED,
    exhibit!("Broken: a wrap", "a jump round the edge", "wraps-round-the-edge.txt"),
    exhibit!("Broken: a typo", "a digit lost", "digit-lost.txt"),
    exhibit!("Broken: a muddle", "eleven bad jumps", "many-bad-jumps.txt"),
    exhibit!("Broken: cut short", "thirteen squares left", "unfinished.txt"),
];

impl Exhibit {
    pub fn source(&self) -> Source {
        Source::Text { name: self.name.to_owned(), text: self.text.to_owned() }
    }
}
