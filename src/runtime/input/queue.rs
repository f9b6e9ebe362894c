//! The queue of events. Ctrl-C overtakes a flood of keys in it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::event::Event;
use crate::app::{Action, Key};

/// Past about this many bytes of input, the rest waits in the terminal rather than in memory.
const MAX_BACKLOG: usize = 1 << 17;
/// Keys still ahead of a Ctrl-C after this long are dropped. Typed keys take far less time.
const INTERRUPT_WAIT: Duration = Duration::from_millis(250);

#[derive(Default)]
struct Backlog {
    bytes: AtomicUsize,
    interrupts: AtomicUsize,
}

#[derive(Clone)]
pub struct Sender(mpsc::Sender<Event>, Arc<Backlog>);

pub struct Receiver {
    events: mpsc::Receiver<Event>,
    backlog: Arc<Backlog>,
    /// Since when a Ctrl-C is known to have been in the queue.
    interrupted: Option<Instant>,
}

pub fn queue() -> (Sender, Receiver) {
    let ((sender, events), backlog) = (mpsc::channel(), Arc::<Backlog>::default());
    (Sender(sender, Arc::clone(&backlog)), Receiver { events, backlog, interrupted: None })
}

fn bytes(event: &Event) -> usize {
    if let Event::Input(Action::Paste(text)) = event { 1 + text.len() } else { 1 }
}

fn is_interrupt(event: &Event) -> bool {
    matches!(event, Event::Input(Action::Key(Key::Ctrl('c'))))
}

impl Sender {
    pub fn send(&self, event: Event) {
        self.1.bytes.fetch_add(bytes(&event), Ordering::SeqCst);
        self.1.interrupts.fetch_add(is_interrupt(&event).into(), Ordering::SeqCst);
        // The receiver goes only when the program does.
        _ = self.0.send(event);
    }

    pub fn wait_for_room(&self) {
        while self.1.bytes.load(Ordering::SeqCst) > MAX_BACKLOG {
            thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Receiver {
    /// None if nothing comes in the time, which may be unlimited.
    pub fn next(&mut self, wait: Option<Duration>) -> Option<Event> {
        loop {
            let event = match wait {
                Some(wait) => self.events.recv_timeout(wait).ok(),
                None => self.events.recv().ok(),
            }?;
            self.backlog.bytes.fetch_sub(bytes(&event), Ordering::SeqCst);
            if is_interrupt(&event) {
                self.backlog.interrupts.fetch_sub(1, Ordering::SeqCst);
                self.interrupted = None;
            } else if matches!(event, Event::Input(_))
                && self.backlog.interrupts.load(Ordering::SeqCst) > 0
                && self.interrupted.get_or_insert_with(Instant::now).elapsed() > INTERRUPT_WAIT
            {
                continue;
            }
            return Some(event);
        }
    }
}
