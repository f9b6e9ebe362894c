//! A captioned story that plays by itself, by pressing the same keys as a person would.

use std::time::Duration;

use super::gallery::{EULER, Exhibit, SWAPPED};

#[derive(Clone, Copy)]
pub enum Cue {
    /// Types these characters; a newline is Enter.
    Press(&'static str),
    Open(&'static Exhibit),
}

struct Beat {
    cue: Cue,
    /// Empty to keep the one before.
    caption: &'static str,
    lasts: Duration,
}

const fn press(keys: &'static str, millis: u64, caption: &'static str) -> Beat {
    Beat { cue: Cue::Press(keys), caption, lasts: Duration::from_millis(millis) }
}

const fn open(exhibit: &'static Exhibit, millis: u64, caption: &'static str) -> Beat {
    Beat { cue: Cue::Open(exhibit), caption, lasts: Duration::from_millis(millis) }
}

/// The figures in the captions are held to the solver's by a test.
static STORY: &[Beat] = &[
    press("", 3500, "How fast can a knight cross the board, from a1 to h8?"),
    press(" ", 2200, "It takes 6 moves. Here is one way."),
    press(" g1\n", 600, ""),
    press("v.", 1300, "Why 6? Spread out from a1, one move at a time."),
    press(".", 900, ""),
    press(".", 900, ""),
    press(".", 900, ""),
    press(".", 900, ""),
    press(".", 2500, "The far corner is the last to be reached."),
    press("v,,,,,", 2000, "Now count the ways: each square adds up those that lead to it."),
    press(".", 1100, ""),
    press(".", 1100, ""),
    press(".", 1100, ""),
    press(".", 1500, ""),
    press("./h8\n", 5000, "54 ways come from f7 and 54 from g6: 108 shortest paths."),
    press("vvg1\n++ ", 4000, "Here they are, in turn."),
    press("+++", 4000, ""),
    press("-----g108\n ", 1500, "And this is the last, path 108."),
    open(&EULER, 2500, "A tour visits every square once. This one is Euler's, from 1759."),
    press("++", 7200, "He fills one half of the board, and then the other."),
    press("g64\n", 4500, "It ends a knight's move from its start: the tour is closed."),
    open(&SWAPPED, 4000, "And a tour that is wrong? Every bad jump is red at once."),
    press("n", 2500, "Two numbers have changed places, which spoils four jumps."),
    press("nn", 2500, ""),
    press("m", 4500, "The mend puts them back."),
];

#[derive(Debug, Default)]
pub struct Demo {
    /// The next beat to play.
    next: usize,
    /// How long until then.
    pub(super) wait: Duration,
    pub caption: &'static str,
}

impl Demo {
    /// What to do now, if it is time, and whether the story begins with it.
    pub fn elapse(&mut self, elapsed: Duration) -> Option<(Cue, bool)> {
        self.wait = self.wait.saturating_sub(elapsed);
        let (beat, is_first) =
            (Some(&STORY[self.next]).filter(|_| self.wait.is_zero())?, self.next == 0);
        (self.next, self.wait) = ((self.next + 1) % STORY.len(), beat.lasts);
        if !beat.caption.is_empty() {
            self.caption = beat.caption;
        }
        Some((beat.cue, is_first))
    }
}
