//! Block art: the knight and the digits.

/// Rows of `#` and `.`, one character to a dot.
pub type Art = &'static [&'static str];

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

const DIGITS: [Art; 10] = [
    &["###", "#.#", "#.#", "#.#", "###"],
    &["##.", ".#.", ".#.", ".#.", "###"],
    &["###", "..#", "###", "#..", "###"],
    &["###", "..#", ".##", "..#", "###"],
    &["#.#", "#.#", "###", "..#", "..#"],
    &["###", "#..", "###", "..#", "###"],
    &["###", "#..", "###", "#.#", "###"],
    &["###", "..#", "..#", "..#", "..#"],
    &["###", "#.#", "###", "#.#", "###"],
    &["###", "#.#", "###", "..#", "###"],
];

pub const DIGIT_HEIGHT: i32 = 5;

/// The largest knight for a square so many pixels high, and how many times to magnify it.
pub fn knight(pixels: i32) -> Option<(Art, i32)> {
    let sizes = KNIGHTS.iter().map(|&art| (art, pixels / art.len() as i32));
    // Of two that are nearly the same size, the one with more detail.
    let merit = |&(art, scale): &(Art, i32)| art.len() as i32 * scale - 3 * scale;
    sizes.filter(|&(_, scale)| scale > 0).max_by_key(merit)
}

/// The width of so many digits side by side, before they are magnified.
pub fn numeral_width(digits: usize) -> i32 {
    4 * digits as i32 - 1
}

/// Digits side by side, unless the text holds anything else.
pub fn numeral(text: &str) -> Option<Vec<String>> {
    let digits = text.chars().map(|digit| Some(DIGITS[digit.to_digit(10)? as usize]));
    let digits: Vec<Art> = digits.collect::<Option<_>>()?;
    let row = |y: usize| digits.iter().map(|digit| digit[y]).collect::<Vec<_>>().join(".");
    Some((0..DIGIT_HEIGHT as usize).map(row).collect())
}
