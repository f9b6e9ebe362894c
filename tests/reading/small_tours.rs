//! Small tours to put into texts, and what a text's verdicts should be.

use knights::formats::{ReadError, ReadOptions};

use crate::read_with;

pub const NAMES: &str = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";
pub const CLOSED: &str =
    "a1 b3 a5 c4 b2 a4 c5 e4 f2 d1 c3 b5 a3 b1 d2 f1 e3 f5 d4 e2 c1 a2 b4 d5 f4 d3 e5 f3 e1 c2";
pub const GRID: &str = "1 4 7 10\n8 11 2 5\n3 6 9 12\n";
pub const INDICES: &str = "0 11 20 17 24 13 4 7 14 23 16 5 2 9 18 21 10 1 8 19 22 15 6 3 12";

/// The rows and columns of [`NAMES`].
pub fn pairs() -> Vec<(u8, u8)> {
    NAMES.split(' ').map(str::as_bytes).map(|name| (b'3' - name[1], name[0] - b'a')).collect()
}

#[track_caller]
pub fn assert_verdicts(text: &str, expected: &[bool]) {
    let found = read_with(text, &ReadOptions::default()).unwrap_or_else(|e| panic!("{e}: {text}"));
    let verdicts: Vec<bool> = found.iter().map(|found| found.tour().is_valid()).collect();
    assert_eq!(verdicts, expected, "{text}");
}

/// Whether a failed tour is reported, or the file is refused for one that stops short.
pub fn is_caught(text: &str) -> bool {
    match read_with(text, &ReadOptions::default()) {
        Ok(found) => {
            found.iter().filter(|found| found.tour().is_valid()).count() == 1 && found.len() == 2
        }
        Err(error) => matches!(error, ReadError::OnlyBegun { .. }),
    }
}
