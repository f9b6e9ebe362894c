//! Small tours to put into texts.

pub const NAMES: &str = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";
pub const CLOSED: &str =
    "a1 b3 a5 c4 b2 a4 c5 e4 f2 d1 c3 b5 a3 b1 d2 f1 e3 f5 d4 e2 c1 a2 b4 d5 f4 d3 e5 f3 e1 c2";
pub const GRID: &str = "1 4 7 10\n8 11 2 5\n3 6 9 12\n";
pub const INDICES: &str = "0 11 20 17 24 13 4 7 14 23 16 5 2 9 18 21 10 1 8 19 22 15 6 3 12";

/// The rows and columns of [`NAMES`].
pub fn pairs() -> Vec<(u8, u8)> {
    NAMES.split(' ').map(str::as_bytes).map(|name| (b'3' - name[1], name[0] - b'a')).collect()
}
