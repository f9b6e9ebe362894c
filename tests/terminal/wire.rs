//! The way from the program to the screen: like SSH, it accepts any amount and delivers at its
//! own pace.

use std::collections::VecDeque;
use std::time::Instant;

pub struct Wire {
    /// In bytes a second.
    rate: f64,
    queue: VecDeque<u8>,
    clock: Instant,
    /// The most bytes that have ever waited.
    pub worst_backlog: usize,
}

impl Wire {
    pub fn new(rate: f64) -> Self {
        Self { rate, queue: VecDeque::new(), clock: Instant::now(), worst_backlog: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Takes what was sent since the last call, and gives what has arrived since then.
    pub fn carry(&mut self, sent: &[u8]) -> Vec<u8> {
        let passed = std::mem::replace(&mut self.clock, Instant::now()).elapsed();
        self.queue.extend(sent);
        let count = self.queue.len().min((passed.as_secs_f64() * self.rate) as usize);
        self.worst_backlog = self.worst_backlog.max(self.queue.len() - count);
        self.queue.drain(..count).collect()
    }
}
