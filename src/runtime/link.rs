//! Keeps the terminal from falling behind on a slow link.
//!
//! SSH accepts megabytes that the user will not see for a minute, so a write that succeeds says
//! nothing. Instead each piece of a frame ends by asking the terminal where its cursor is: the
//! answer proves that all before it has been drawn. Where no answer comes, a slow link is assumed.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// In bytes a second: a little under the slowest link that is promised to keep up.
const ASSUMED_RATE: f64 = 28_000.0;
/// No more than this is ever on its way, besides one piece of a frame.
const MOST_IN_FLIGHT: f64 = 14_000.0;
/// Animation waits for this, which leaves room for a key to be answered at once.
const QUIET: f64 = 3_000.0;
/// After this long, answers are taken to have stopped.
const SILENCE: Duration = Duration::from_secs(3);
/// How long a terminal that has not answered yet might still take to.
const FIRST_ANSWER: Duration = Duration::from_millis(300);
/// How long leaving waits for each further answer.
const NEXT_ANSWER: Duration = Duration::from_millis(900);

pub(super) const QUESTION: &str = "\x1b[6n";

#[derive(Debug)]
pub(super) struct Link {
    sent: f64,
    arrived: f64,
    /// For each open question, how much had been sent before it.
    questions: VecDeque<f64>,
    /// When the oldest open question was asked, or the one before it answered.
    waiting_since: Instant,
    can_ask: bool,
    is_answering: bool,
    reckoned: Instant,
}

impl Link {
    /// Where answers cannot be read, the terminal is local and taken to keep up.
    pub fn new(now: Instant, can_ask: bool) -> Self {
        Self {
            sent: 0.0,
            arrived: 0.0,
            questions: VecDeque::new(),
            waiting_since: now,
            can_ask,
            is_answering: false,
            reckoned: now,
        }
    }

    fn in_flight(&self) -> f64 {
        if self.can_ask { self.sent - self.arrived } else { 0.0 }
    }

    pub fn has_room(&self) -> bool {
        self.in_flight() <= MOST_IN_FLIGHT
    }

    pub fn is_quiet(&self) -> bool {
        self.in_flight() <= QUIET
    }

    pub fn is_answering(&self) -> bool {
        self.is_answering
    }

    pub fn count(&mut self, bytes: usize) {
        self.sent += bytes as f64;
    }

    /// Whether to send a [`QUESTION`] now. A terminal that may never answer is asked only once,
    /// before the first frame, so that its answer comes ahead of any key that the frame prompts.
    pub fn asks(&mut self, now: Instant) -> bool {
        let asked_about = self.questions.back().copied().unwrap_or(self.arrived);
        let is_due =
            if self.is_answering { self.sent > asked_about } else { self.questions.is_empty() };
        if !(self.can_ask && is_due) {
            return false;
        }
        if self.questions.is_empty() {
            self.waiting_since = now;
        }
        self.questions.push_back(self.sent);
        true
    }

    pub fn hear_answer(&mut self, now: Instant) {
        if let Some(before) = self.questions.pop_front() {
            self.arrived = self.arrived.max(before);
            (self.is_answering, self.waiting_since) = (true, now);
        }
    }

    /// Stops waiting for the answers that are still owed.
    pub fn give_up(&mut self) {
        self.is_answering = false;
        self.questions.clear();
    }

    /// Counts what has presumably arrived by now.
    pub fn reckon(&mut self, now: Instant) {
        if self.is_answering && !self.questions.is_empty() && now > self.waiting_since + SILENCE {
            self.give_up();
        }
        if !self.is_answering {
            let passed = now.saturating_duration_since(self.reckoned).as_secs_f64();
            self.arrived = (self.arrived + passed * ASSUMED_RATE).min(self.sent);
        }
        self.reckoned = now;
    }

    /// Until when an answer is worth waiting for before leaving. One that came after the program
    /// had gone would be typed into the shell.
    pub fn expects_answer_until(&self) -> Option<Instant> {
        let patience = if self.is_answering { NEXT_ANSWER } else { FIRST_ANSWER };
        (!self.questions.is_empty()).then(|| self.waiting_since + patience)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn answering(start: Instant) -> Link {
        let mut link = Link::new(start, true);
        assert!(link.asks(start));
        link.hear_answer(start);
        link
    }

    #[test]
    fn a_silent_terminal_is_asked_once_and_fed_at_the_assumed_rate() {
        let start = Instant::now();
        let mut link = Link::new(start, true);
        assert!(link.asks(start));
        link.count(28_000);
        assert!(!link.asks(start));
        link.reckon(start + Duration::from_millis(400));
        assert!(!link.has_room());
        link.reckon(start + Duration::from_millis(700));
        assert!(link.has_room() && !link.is_quiet());
    }

    #[test]
    fn a_terminal_that_answers_is_waited_for_until_it_falls_silent() {
        let start = Instant::now();
        let mut link = answering(start);
        assert!(!link.asks(start));
        link.count(20_000);
        assert!(link.asks(start) && !link.asks(start));
        link.reckon(start + 2 * SECOND);
        assert!(!link.has_room());
        link.reckon(start + 4 * SECOND);
        assert!(link.is_quiet());
    }

    #[test]
    fn a_very_slow_terminal_is_not_taken_for_a_silent_one() {
        let start = Instant::now();
        let mut link = answering(start);
        for _ in 0..10 {
            link.count(1000);
            link.asks(start);
        }
        for now in (1..=6).map(|seconds| start + seconds * SECOND) {
            link.hear_answer(now);
            link.reckon(now);
        }
        assert!(link.is_answering() && !link.is_quiet());
    }
}
