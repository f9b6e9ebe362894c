//! Large digits for large squares, drawn in box-drawing lines.

use itertools::Itertools;

use super::cell::Arms;

/// The stroke of each digit, as points on a grid of three by three. A point is its column and row.
const STROKES: [&[u8]; 10] = [
    b"0020220200",
    b"0010120222",
    b"002021010222",
    b"00202111212202",
    b"0001212022",
    b"200001212202",
    b"200002222101",
    b"002022",
    b"01002022020121",
    b"210100202202",
];

/// The cells across and down that a digit takes at a scale, which is at least 1.
pub fn digit_cells(scale: i32) -> i32 {
    2 * scale + 1
}

/// The cells across that a text takes. What is not a digit keeps its size.
pub fn width(text: &str, scale: i32) -> i32 {
    text.chars().map(|glyph| if glyph.is_ascii_digit() { digit_cells(scale) } else { 1 }).sum()
}

/// The rows of a text with its digits enlarged.
pub fn enlarged(text: &str, scale: i32, is_heavy: bool) -> Vec<String> {
    let row = |y: i32| {
        let mut row = String::new();
        for glyph in text.chars() {
            match glyph.to_digit(10) {
                Some(digit) => row.extend(
                    (0..digit_cells(scale)).map(|x| arms(digit, scale, [x, y]).glyph(is_heavy)),
                ),
                None => row.push(if y == scale { glyph } else { ' ' }),
            }
        }
        row
    };
    (0..digit_cells(scale)).map(row).collect()
}

/// The sides by which a digit's stroke leaves one of its cells.
fn arms(digit: u32, scale: i32, [x, y]: [i32; 2]) -> Arms {
    let places = STROKES[digit as usize].iter().map(|place| i32::from(place - b'0') * scale);
    let segments = places.tuples::<(i32, i32)>().tuple_windows();
    segments.fold(Arms::default(), |arms, ((x0, y0), (x1, y1))| {
        let is_on =
            (x0.min(x1)..=x0.max(x1)).contains(&x) && (y0.min(y1)..=y0.max(y1)).contains(&y);
        if is_on { arms.with([x0 - x, y0 - y]).with([x1 - x, y1 - y]) } else { arms }
    })
}
