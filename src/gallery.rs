//! The tours that are built into the program.
//!
//! The first is given by Knuth, The Art of Computer Programming, pre-fascicle 8A; the other
//! historical ones by W. W. Rouse Ball, Mathematical Recreations and Essays. The designed ones
//! were made by the commands in `docs/make.md`.

#[derive(Debug, PartialEq, Eq)]
pub struct GalleryTour {
    /// What a lesson calls it.
    pub id: &'static str,
    pub name: &'static str,
    pub about: &'static str,
    /// What the panel says of it.
    pub history: &'static str,
    pub text: &'static str,
}

macro_rules! gallery_tour {
    ($name:literal, $about:literal, $id:literal, $history:literal) => {
        GalleryTour {
            id: $id,
            name: $name,
            about: $about,
            history: $history,
            text: include_str!(concat!("../assets/gallery/", $id, ".txt")),
        }
    };
}

pub static GALLERY: [GalleryTour; 15] = [
    gallery_tour!(
        "al-Adli, about 840",
        "closed, and over 1,100 years old",
        "al-adli",
        "Credited to al-Adli, about 840: among the oldest tours known."
    ),
    gallery_tour!(
        "De Moivre",
        "open: the rim first",
        "de-moivre",
        "De Moivre keeps to the rim for as long as he can."
    ),
    gallery_tour!(
        "Euler, 1759",
        "one half, then the other",
        "euler",
        "Euler fills one half of the board before he enters the other."
    ),
    gallery_tour!(
        "Euler, 6x6",
        "closed and symmetric",
        "euler-6x6",
        "Euler's tour of the smallest square board with a closed one."
    ),
    gallery_tour!(
        "Vandermonde, 1771",
        "closed",
        "vandermonde",
        "Vandermonde published it in 1771, as a list of coordinates."
    ),
    gallery_tour!("Roget, 1840", "closed", "roget", "By Roget, of the Thesaurus, in 1840."),
    gallery_tour!(
        "Jaenisch, 1862",
        "every row and column sums to 260",
        "jaenisch",
        "Jaenisch, 1862. Only its diagonals keep it from being a magic square."
    ),
    gallery_tour!(
        "Stars, 14x14",
        "408 crossings, the most found",
        "stars",
        "Designed for many crossings, and the same after a quarter turn."
    ),
    gallery_tour!(
        "Pinwheel, 30x30",
        "only 236 crossings",
        "pinwheel",
        "Designed for few crossings, and the same after a quarter turn."
    ),
    gallery_tour!(
        "Weave, 34x34",
        "only 252 turns",
        "weave",
        "Designed for few turns: it goes straight on at 904 of its 1,156 squares."
    ),
    gallery_tour!(
        "Broken: a swap",
        "two numbers changed places",
        "two-numbers-swapped",
        "An example: two numbers of a good tour have changed places."
    ),
    gallery_tour!(
        "Broken: a wrap",
        "a jump round the edge",
        "wraps-round-the-edge",
        "An example: a solver has jumped round the edge of its array."
    ),
    gallery_tour!(
        "Broken: a typo",
        "a digit lost",
        "digit-lost",
        "An example: one digit was lost in copying."
    ),
    gallery_tour!(
        "Broken: a muddle",
        "eleven bad jumps",
        "many-bad-jumps",
        "An example: the numbers are all there, in a muddle."
    ),
    gallery_tour!(
        "Broken: cut short",
        "thirteen squares left",
        "unfinished",
        "An example: a solver stopped before the end."
    ),
];
