//! The tours that are built into the program.
//!
//! The first is given by Knuth, The Art of Computer Programming, pre-fascicle 8A; the other
//! historical ones by W. W. Rouse Ball, Mathematical Recreations and Essays.

use super::files::Source;

#[derive(Debug)]
pub struct Exhibit {
    pub name: &'static str,
    pub about: &'static str,
    /// What the panel says of it.
    history: &'static str,
    text: &'static str,
}

macro_rules! exhibit {
    ($name:literal, $about:literal, $file:literal, $history:literal) => {
        Exhibit {
            name: $name,
            about: $about,
            history: $history,
            text: include_str!(concat!("../../assets/gallery/", $file)),
        }
    };
}

pub const EULER: Exhibit = exhibit!(
    "Euler, 1759",
    "one half, then the other",
    "euler.txt",
    "Euler fills one half of the board before he enters the other."
);
pub const SWAPPED: Exhibit = exhibit!(
    "Broken: a swap",
    "two numbers changed places",
    "two-numbers-swapped.txt",
    "An example: two numbers of a good tour have changed places."
);

pub static GALLERY: [Exhibit; 12] = [
    exhibit!(
        "al-Adli, about 840",
        "closed, and over 1,100 years old",
        "al-adli.txt",
        "Credited to al-Adli, about 840: among the oldest tours known."
    ),
    exhibit!(
        "De Moivre",
        "open: the rim first",
        "de-moivre.txt",
        "De Moivre keeps to the rim for as long as he can."
    ),
    EULER,
    exhibit!(
        "Euler, 6x6",
        "closed and symmetric",
        "euler-6x6.txt",
        "Euler's tour of the smallest square board with a closed one."
    ),
    exhibit!(
        "Vandermonde, 1771",
        "closed",
        "vandermonde.txt",
        "Vandermonde published it in 1771, as a list of coordinates."
    ),
    exhibit!("Roget, 1840", "closed", "roget.txt", "By Roget, of the Thesaurus, in 1840."),
    exhibit!(
        "Jaenisch, 1862",
        "every row and column sums to 260",
        "jaenisch.txt",
        "Jaenisch, 1862. Only its diagonals keep it from being a magic square."
    ),
    SWAPPED,
    exhibit!(
        "Broken: a wrap",
        "a jump round the edge",
        "wraps-round-the-edge.txt",
        "An example: a solver has jumped round the edge of its array."
    ),
    exhibit!(
        "Broken: a typo",
        "a digit lost",
        "digit-lost.txt",
        "An example: one digit was lost in copying."
    ),
    exhibit!(
        "Broken: a muddle",
        "eleven bad jumps",
        "many-bad-jumps.txt",
        "An example: the numbers are all there, in a muddle."
    ),
    exhibit!(
        "Broken: cut short",
        "thirteen squares left",
        "unfinished.txt",
        "An example: a solver stopped before the end."
    ),
];

impl Exhibit {
    pub fn source(&self) -> Source {
        Source::Text {
            name: self.name.to_owned(),
            text: self.text.to_owned(),
            history: Some(self.history),
        }
    }
}
