//! Every cut-off by which the reader settles doubt, with its reason.

/// A share of a whole, compared without rounding.
#[derive(Clone, Copy, Debug)]
pub struct Share(usize);

impl Share {
    const fn percent(percent: usize) -> Self {
        Self(percent)
    }

    /// Whether `part` is at least this share of `whole`.
    pub const fn is_met(self, part: usize, whole: usize) -> bool {
        100 * part >= self.0 * whole
    }

    pub const fn as_fraction(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

// The shapes of things.

/// The shortest side of a whole tour, 1x1 aside. Fewer steps side by side may be prose.
pub const SHORTEST_SIDE: usize = 3;
/// More steps than a knight has moves, so a run of them is no list of its choices.
pub const LONG_RUN: usize = 9;
/// The squares of the smallest tour. A line with fewer is no tour of its own, and fewer numbers
/// between two lines are an interruption.
pub const SMALLEST_TOUR: usize = 12;
/// A row this long is taken for a tour of its own even among as many rows as it has cells.
pub const ONE_LINE_TOUR: usize = 20;
/// The most numbers in a line of sizes and a starting square, such as `8 8 0 4`.
pub const LONGEST_CAPTION: usize = 4;
/// The most tokens in the record of one step, such as `{"step": 1, "at": [0, 4]}`.
pub const LONGEST_RECORD: usize = 16;
/// How many ways of writing may take turns, line by line, without ending one another's blocks.
pub const MOST_INTERLEAVED: usize = 4;
/// How many tokens away a heading or a statement of the start may stand.
pub const NEARBY: usize = 32;
/// A sign that opens so many lines is a log's prefix or a quotation, and no console's prompt.
pub const MOST_PROMPTS: usize = 64;
/// What stands beside this share of the steps is part of their pattern, and no stray.
pub const PATTERN: Share = Share::percent(12);
/// Words that part this share of a line's steps are separators, and no remark.
pub const SEPARATOR: Share = Share::percent(25);
/// The most labels and margins on one side of a grid. Each costs a pass over it.
pub const DEEPEST_FRAME: usize = 8;
/// A grid with more gaps than this for each number could be far larger than its file.
pub const MOST_GAPS: usize = 8;
/// A table with more cells than this is not worth a search, only to tell how to read it.
pub const LARGEST_AUDITED: usize = 128 * 128;

// Where one tour ends and the next begins.

/// How many steps are looked at to tell whether a tour begins again.
pub const LOOK_AHEAD: usize = 64;
/// A tour begins again where this share of the next steps are repeats.
pub const RESTART: Share = Share::percent(66);
/// A tour goes on after a gap if less than this share of the next steps are repeats.
pub const OVERLAP: Share = Share::percent(25);
/// Where paths are written as moves, a quarter or more of the steps repeat the one before.
pub const RESTATED: Share = Share::percent(20);

// How like a tour something is.

/// How many steps of a reading are scored.
pub const SAMPLE: usize = 2048;
/// A wrong reading makes a sixth of the jumps legal, and three of them hardly ever with half.
pub const FEWEST_LEGAL: usize = 3;
pub const CONVINCING: Share = Share::percent(50);
/// Among the many ways to pick pairs from a table, one may make fewer legal by chance.
pub const BEYOND_CHANCE: usize = 10;
/// A tour's steps differ, however it jumps.
pub const VARIED: Share = Share::percent(75);
/// Tables of degrees and distances, and traces of a search, have fewer different steps than this.
pub const REPETITIVE: Share = Share::percent(40);
/// Steps that reach this share of their board are a tour, however they jump.
pub const COVERING: Share = Share::percent(60);
/// Something unlike a tour is reported as one only if it is this share of a file with no other.
pub const NOTABLE: Share = Share::percent(25);
/// Nearly all: of the cells that name the next square, of the moves that chain, of the numbers
/// that count steps.
pub const MOST: Share = Share::percent(75);

// Which reading wins.

/// How many more of its jumps a reading must make legal to overrule the lines as written.
pub const CLEAR_LEAD: Share = Share::percent(30);
/// Readings closer than this fit equally.
pub const NO_LEAD: Share = Share::percent(5);
/// No other reading can beat one that makes this share legal, so none is tried.
pub const DECISIVE: Share = Share::percent(96);
/// Leaving so many cells of a table out, as labels, is as bad as one wrong cell.
pub const LABELS_A_FAULT: usize = 3;
