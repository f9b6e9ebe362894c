//! Keeps the terminal from falling behind on a slow link.
//!
//! SSH accepts megabytes that the user will not see for a minute, so a write that succeeds says
//! nothing. Instead each write ends by asking the terminal where its cursor is: the answer proves
//! that everything before has been drawn. Where no answer comes, a slow link is assumed.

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

pub(super) const QUESTION: &[u8] = b"\x1b[6n";

#[derive(Debug)]
struct Question {
    asked: Instant,
    after_bytes: f64,
}

#[derive(Debug)]
pub(super) struct Link {
    sent: f64,
    arrived: f64,
    questions: VecDeque<Question>,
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

    pub fn count(&mut self, bytes: usize) {
        self.sent += bytes as f64;
    }

    /// Whether to follow what was just sent with a [`QUESTION`].
    /// A terminal that may never answer is asked only once.
    pub fn asks(&mut self, now: Instant) -> bool {
        let asks = self.can_ask && (self.is_answering || self.questions.is_empty());
        if asks {
            self.questions.push_back(Question { asked: now, after_bytes: self.sent });
        }
        asks
    }

    pub fn hear_answer(&mut self) {
        if let Some(question) = self.questions.pop_front() {
            (self.arrived, self.is_answering) = (self.arrived.max(question.after_bytes), true);
        }
    }

    /// Counts what has presumably arrived by now.
    pub fn reckon(&mut self, now: Instant) {
        if self.is_answering
            && self.questions.front().is_some_and(|first| now > first.asked + SILENCE)
        {
            self.is_answering = false;
            self.questions.clear();
        }
        if !self.is_answering || self.questions.is_empty() {
            let passed = now.saturating_duration_since(self.reckoned).as_secs_f64();
            self.arrived = (self.arrived + passed * ASSUMED_RATE).min(self.sent);
        }
        self.reckoned = now;
    }

    /// Until when an answer is worth waiting for. One that came after the program had gone would
    /// be typed into the shell.
    pub fn expects_answer_until(&self) -> Option<Instant> {
        Some(self.questions.back()?.asked + if self.is_answering { SILENCE } else { FIRST_ANSWER })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_silent_terminal_is_asked_once_and_fed_at_the_assumed_rate() {
        let start = Instant::now();
        let mut link = Link::new(start, true);
        link.count(28_000);
        assert!(link.asks(start) && !link.asks(start));
        link.reckon(start + Duration::from_millis(400));
        assert!(!link.has_room());
        link.reckon(start + Duration::from_millis(600));
        assert!(link.has_room() && !link.is_quiet());
    }

    #[test]
    fn a_terminal_that_answers_is_waited_for_until_it_falls_silent() {
        let start = Instant::now();
        let mut link = Link::new(start, true);
        link.count(90_000);
        link.asks(start);
        link.hear_answer();
        assert!(link.is_quiet());
        link.count(20_000);
        assert!(link.asks(start));
        link.reckon(start + Duration::from_secs(2));
        assert!(!link.has_room());
        link.reckon(start + Duration::from_secs(4));
        assert!(link.is_quiet());
    }
}
