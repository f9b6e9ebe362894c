//! Keeps the terminal from falling behind on a slow link.
//!
//! SSH accepts megabytes that the user will not see for a minute, so a write that succeeds says
//! nothing. Instead each piece of a frame ends by asking the terminal where its cursor is: the
//! answer proves that all before it has been drawn. Where no answer comes, a slow link is assumed.
//!
//! How much may be on its way grows while the answers come promptly, as TCP's window does, so that
//! a fast link with a long round trip can carry pictures.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

/// In bytes a second: a little under the slowest link that is promised to keep up.
const ASSUMED_RATE: f64 = 28_000.0;
/// The bytes that may be in flight, besides one piece of a frame. A slow link stays at the minimum.
const WINDOW: RangeInclusive<f64> = 14_000.0..=500_000.0;
/// The window grows while bytes wait less than this on their way, and shrinks if twice as long.
const TARGET_DELAY: Duration = Duration::from_millis(100);
/// In bytes a second. Below this, a new picture takes over a second even in a small window.
const MIN_PIXEL_RATE: f64 = 80_000.0;
/// Animation waits until no more bytes than this are in flight, so that a key shows at once.
const ANIMATION_BACKLOG: f64 = 3_000.0;
/// After this long, answers are taken to have stopped.
const REPORT_TIMEOUT: Duration = Duration::from_secs(3);
/// On exit, how long after the first query its answer is still waited for.
const FIRST_REPORT_WAIT: Duration = Duration::from_millis(1500);
/// On exit, how long each later answer is waited for.
const NEXT_REPORT_WAIT: Duration = Duration::from_millis(900);

pub(super) const CURSOR_QUERY: &str = "\x1b[6n";

#[derive(Debug)]
struct CursorQuery {
    /// How much had been sent before it, and how much of that was still on its way.
    sent: f64,
    in_flight: f64,
    asked: Instant,
}

/// What the answers say of the link's speed.
#[derive(Clone, Copy, Debug)]
enum Speed {
    Enough,
    /// It seemed slow at this time, but the terminal may only have stalled.
    MaybeSlow(Instant),
    TooSlow,
}

#[derive(Debug)]
pub(super) struct Link {
    window: f64,
    /// The shortest time that an answer has taken.
    round_trip: Duration,
    speed: Speed,
    assumed_rate: f64,
    sent: f64,
    arrived: f64,
    queries: VecDeque<CursorQuery>,
    /// When the oldest open query was asked, or the one before it answered.
    waiting_since: Instant,
    can_query: bool,
    is_reporting: bool,
    estimated_at: Instant,
}

impl Link {
    /// Where answers cannot be read, the terminal is local and taken to keep up.
    pub fn new(now: Instant, can_query: bool) -> Self {
        Self {
            window: *WINDOW.start(),
            round_trip: Duration::MAX,
            speed: Speed::Enough,
            assumed_rate: ASSUMED_RATE,
            sent: 0.0,
            arrived: 0.0,
            queries: VecDeque::new(),
            waiting_since: now,
            can_query,
            is_reporting: false,
            estimated_at: now,
        }
    }

    fn in_flight(&self) -> f64 {
        if self.can_query { self.sent - self.arrived } else { 0.0 }
    }

    pub fn has_room(&self) -> bool {
        self.in_flight() <= self.window
    }

    pub fn has_room_for_animation(&self) -> bool {
        self.in_flight() <= ANIMATION_BACKLOG.max(self.window / 2.0 - WINDOW.start())
    }

    pub fn count(&mut self, bytes: usize) {
        self.sent += bytes as f64;
    }

    /// Whether to send a [`CURSOR_QUERY`] now. A terminal that may never answer is asked only once,
    /// before the first frame, so that its answer comes ahead of any key that the frame prompts.
    pub fn start_query(&mut self, now: Instant) -> bool {
        let last_queried = self.queries.back().map_or(self.arrived, |query| query.sent);
        let is_due =
            if self.is_reporting { self.sent > last_queried } else { self.queries.is_empty() };
        if !(self.can_query && is_due) {
            return false;
        }
        if self.queries.is_empty() {
            self.waiting_since = now;
        }
        self.queries.push_back(CursorQuery {
            sent: self.sent,
            in_flight: self.in_flight(),
            asked: now,
        });
        true
    }

    pub fn receive_report(&mut self, now: Instant) {
        let Some(CursorQuery { sent, in_flight, asked }) = self.queries.pop_front() else {
            return;
        };
        let (delay, delivered) =
            (now.saturating_duration_since(asked), (sent - self.arrived).max(0.0));
        self.round_trip = self.round_trip.min(delay);
        (self.arrived, self.is_reporting, self.waiting_since) =
            (self.arrived + delivered, true, now);
        let waited = delay.saturating_sub(self.round_trip);
        if waited < TARGET_DELAY && in_flight >= self.window / 2.0 {
            (self.window, self.speed) =
                ((self.window + 2.0 * delivered).min(*WINDOW.end()), Speed::Enough);
        } else if waited >= TARGET_DELAY {
            if waited > 2 * TARGET_DELAY {
                self.window = (self.window - delivered / 2.0).max(*WINDOW.start());
            }
            let is_slow =
                in_flight >= ANIMATION_BACKLOG && in_flight < MIN_PIXEL_RATE * delay.as_secs_f64();
            self.speed = match self.speed {
                Speed::Enough if is_slow => Speed::MaybeSlow(now),
                Speed::MaybeSlow(since) if is_slow && asked >= since => Speed::TooSlow,
                speed => speed,
            };
        }
    }

    pub fn is_too_slow_for_pixels(&self) -> bool {
        matches!(self.speed, Speed::TooSlow)
    }

    /// Assumes a fast link if the terminal does not answer.
    pub fn assume_fast(&mut self) {
        self.assumed_rate = 100.0 * MIN_PIXEL_RATE;
        self.window = if self.is_reporting { self.window } else { *WINDOW.end() / 2.0 };
    }

    /// Stops waiting for the answers that are still owed.
    pub fn stop_waiting(&mut self) {
        self.is_reporting = false;
        self.queries.clear();
    }

    /// Where the terminal does not answer, estimates from the time how much has arrived.
    pub fn estimate_arrivals(&mut self, now: Instant) {
        if self.is_reporting
            && !self.queries.is_empty()
            && now > self.waiting_since + REPORT_TIMEOUT
        {
            self.stop_waiting();
        }
        if !self.is_reporting {
            let passed = now.saturating_duration_since(self.estimated_at).as_secs_f64();
            self.arrived = (self.arrived + passed * self.assumed_rate).min(self.sent);
        }
        self.estimated_at = now;
    }

    /// Until when an answer is worth waiting for before leaving. One that came after the program
    /// had gone would be typed into the shell.
    pub fn report_deadline(&self) -> Option<Instant> {
        let timeout = if self.is_reporting { NEXT_REPORT_WAIT } else { FIRST_REPORT_WAIT };
        (!self.queries.is_empty()).then(|| self.waiting_since + timeout)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn reporting(start: Instant) -> Link {
        let mut link = Link::new(start, true);
        assert!(link.start_query(start));
        link.receive_report(start);
        link
    }

    #[test]
    fn a_silent_terminal_is_asked_once_and_fed_at_the_assumed_rate() {
        let start = Instant::now();
        let mut link = Link::new(start, true);
        assert!(link.start_query(start));
        link.count(28_000);
        assert!(!link.start_query(start));
        link.estimate_arrivals(start + Duration::from_millis(400));
        assert!(!link.has_room());
        link.estimate_arrivals(start + Duration::from_millis(700));
        assert!(link.has_room() && !link.has_room_for_animation());
    }

    #[test]
    fn a_terminal_that_answers_is_waited_for_until_it_falls_silent() {
        let start = Instant::now();
        let mut link = reporting(start);
        assert!(!link.start_query(start));
        link.count(20_000);
        assert!(link.start_query(start) && !link.start_query(start));
        link.estimate_arrivals(start + 2 * SECOND);
        assert!(!link.has_room());
        link.estimate_arrivals(start + 4 * SECOND);
        assert!(link.has_room_for_animation());
    }

    /// Sends all that the window allows for two seconds, over a link whose terminal may stall at
    /// first. Gives the link and the bytes that went.
    fn flooded(rate: f64, round_trip: Duration, stall: Duration) -> (Link, f64) {
        let start = Instant::now();
        let mut link = Link::new(start, true);
        link.start_query(start);
        link.receive_report(start + round_trip);
        let (mut answers, mut free) = (VecDeque::new(), start + round_trip + stall);
        for now in (0..2000).map(|millis| start + round_trip + Duration::from_millis(millis)) {
            while answers.front().is_some_and(|&at| at <= now) {
                answers.pop_front();
                link.receive_report(now);
            }
            while link.has_room() {
                link.count(1000);
                link.start_query(now);
                free = free.max(now) + Duration::from_secs_f64(1000.0 / rate);
                answers.push_back(free + round_trip);
            }
        }
        let sent = link.sent;
        (link, sent)
    }

    #[test]
    fn only_a_link_that_is_slow_and_not_merely_long_or_stalled_gives_up_pixels() {
        let millis = Duration::from_millis;
        for round_trip in [1, 50, 300].map(millis) {
            let (slow, sent) = flooded(32_000.0, round_trip, Duration::ZERO);
            assert!(slow.is_too_slow_for_pixels() && sent < 2.0 * 32_000.0 + 16_000.0);
            let (fast, sent) = flooded(2e6, round_trip, Duration::ZERO);
            assert!(!fast.is_too_slow_for_pixels() && sent > 500_000.0, "{sent}");
            assert!(!flooded(2e6, round_trip, millis(800)).0.is_too_slow_for_pixels());
        }
    }

    #[test]
    fn a_very_slow_terminal_is_not_taken_for_a_silent_one() {
        let start = Instant::now();
        let mut link = reporting(start);
        for _ in 0..10 {
            link.count(1000);
            link.start_query(start);
        }
        for now in (1..=6).map(|seconds| start + seconds * SECOND) {
            link.receive_report(now);
            link.estimate_arrivals(now);
        }
        assert!(link.is_reporting && !link.has_room_for_animation());
    }
}
