//! Waits for something to happen, tells the app, and draws when the link has room.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use super::appearance::{Appearance, Look};
use super::engine::{Engine, Request};
use super::graphics::Protocol;
use super::input::{self, Event, Receiver};
use super::kiosk::Access;
use super::link::Link;
use super::painter::Painter;
use super::terminal::{self, Terminal};
use crate::app::geometry::Screen;
use crate::app::{Action, App, Opening};
use crate::files::recovery;
use crate::formats::ReadOptions;
use crate::ui;

/// The number of SIGHUP, which is also how a terminal that has gone away is reported.
const HANG_UP: u8 = 1;
/// How often a link with no room is looked at again.
const LINK_POLL: Duration = Duration::from_millis(20);
/// A flood of input is drawn at least this often.
const LONGEST_BATCH: Duration = Duration::from_millis(50);
/// A shell that brings a running job to the foreground sends it no signal.
const FOREGROUND_POLL: Duration = Duration::from_millis(100);
/// A kiosk counts down for this long before it leaves, or for half of its idle time.
const IDLE_WARNING: Duration = Duration::from_secs(30);

pub(crate) struct Settings {
    pub opening: Opening,
    pub look: Look,
    pub access: Access,
    pub options: ReadOptions,
}

pub(crate) enum Ending {
    Quit,
    Idle,
    Signal(u8),
}

/// How much a new frame is wanted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Staleness {
    Fresh,
    /// Time has moved things, and frames may be skipped.
    Aged,
    /// The user is waiting to see the result of something.
    Awaited,
}

struct EventLoop {
    engine: Engine,
    events: Receiver,
    painter: Painter,
    appearance: Appearance,
    /// None while the board is drawn in cells.
    protocol: Option<Protocol>,
    staleness: Staleness,
    /// The time that the app has been told of.
    clock: Instant,
    last_input: Instant,
    idle_limit: Option<Duration>,
}

fn idle_time_unwarned(limit: Duration) -> Duration {
    limit.saturating_sub(IDLE_WARNING).max(limit / 2)
}

/// Shows the board until the user leaves.
pub(crate) fn run(settings: Settings) -> Result<Ending> {
    ensure!(
        io::stdout().is_terminal() && input::has_keyboard(),
        "the board needs a terminal. Over SSH, use ssh -t. In a script or a pipe, use a \
         subcommand: knights paths, check, tour, fix or convert"
    );
    let Settings { opening, look, access, options } = settings;
    let (idle_limit, appearance) = (opening.idle_limit, Appearance::new(look));
    let (sender, events) = input::queue();
    input::listen(&sender, access.longest_paste()).context("cannot listen to the terminal")?;
    let terminal = Terminal::take().context("cannot set up the terminal")?;
    let app = App::new(opening, Screen::new(terminal::window(), look.theme.grain()));
    let engine = Engine::new(app, access, options, move || sender.send(Event::JobFinished));
    let now = Instant::now();
    let mut link = Link::new(now, input::HEARS_ANSWERS);
    if appearance.is_forced() {
        link.assume_fast();
    }
    let questions = if input::HEARS_ANSWERS { appearance.questions() } else { String::new() };
    let painter = Painter::new(link, questions);
    let staleness = Staleness::Awaited;
    let mut running = EventLoop {
        engine,
        events,
        painter,
        appearance,
        protocol: None,
        staleness,
        clock: now,
        last_input: now,
        idle_limit,
    };
    let ending = running.until_ended();
    let has_quit = matches!(ending, Ok(Ending::Quit));
    recovery::set_pending(running.engine.app.unsaved_work().filter(|_| !has_quit));
    let kept = recovery::write_pending();
    running.await_answers();
    // With the terminal restored, Ctrl-C is a signal again, and ends a save that hangs.
    drop(terminal);
    if has_quit {
        running.engine.finish_saving();
    }
    kept.context("your unsaved work could not be kept")?;
    ending
}

impl EventLoop {
    fn until_ended(&mut self) -> Result<Ending> {
        let mut event = None;
        loop {
            let now = Instant::now();
            self.tick(now);
            loop {
                if let Some(ending) = self.handle(event)? {
                    return Ok(ending);
                }
                let has_time = now.elapsed() < LONGEST_BATCH;
                event = has_time.then(|| self.events.next(Some(Duration::ZERO))).flatten();
                if event.is_none() {
                    break;
                }
            }
            if self.idle_limit.is_some_and(|limit| self.last_input.elapsed() >= limit) {
                return Ok(Ending::Idle);
            }
            self.warn_if_idle();
            // Word of a resize can be crowded out by a flood of input.
            if terminal::window() != self.engine.app.screen.window {
                self.repaint();
            }
            self.choose_grain();
            if self.staleness == Staleness::Awaited {
                recovery::set_pending(self.engine.app.unsaved_work());
            }
            if self.draw().is_err() {
                return Ok(Ending::Signal(HANG_UP));
            }
            let wait = self.due(now).map(|due| due.saturating_duration_since(Instant::now()));
            event = self.events.next(wait);
        }
    }

    /// Tells the app of the time that has passed, and of what its work has come to.
    fn tick(&mut self, now: Instant) {
        let elapsed = now.saturating_duration_since(self.clock);
        match self.engine.app.next_tick() {
            // Were every answer from the terminal a tick, each frame would bring on the next.
            Some(wait) if elapsed < wait => {}
            Some(_) => {
                self.clock = now;
                self.engine.send(Action::Elapsed(elapsed));
                self.staleness = self.staleness.max(Staleness::Aged);
            }
            None => self.clock = now,
        }
        if self.engine.catch_up(now) {
            self.staleness = self.staleness.max(Staleness::Aged);
        }
    }

    fn handle(&mut self, event: Option<Event>) -> Result<Option<Ending>> {
        match event {
            None => {}
            Some(Event::Signalled(number)) => return Ok(Some(Ending::Signal(number))),
            Some(Event::Closed) => {
                self.painter.link.give_up();
                return Ok(Some(Ending::Signal(HANG_UP)));
            }
            Some(Event::Answer(at)) => {
                self.painter.link.hear_answer(Instant::now());
                let before = self.appearance.theme;
                self.appearance.hear_cursor(at);
                if self.appearance.theme != before {
                    self.repaint();
                }
            }
            Some(Event::Reply(reply)) => self.appearance.hear(reply),
            Some(Event::JobFinished) => {
                self.engine.catch_up(Instant::now());
                self.staleness = Staleness::Awaited;
            }
            Some(Event::Resized) => self.repaint(),
            Some(Event::Continued) => match terminal::set_up() {
                Ok(()) => self.repaint(),
                // A hang-up continues the process too, and word of that may come first.
                Err(_) => return self.handle(Some(Event::Closed)),
            },
            Some(Event::Input(action)) => {
                (self.last_input, self.staleness) = (Instant::now(), Staleness::Awaited);
                self.engine.send(action);
            }
        }
        while let Some(request) = self.engine.requests.pop_front() {
            match request {
                Request::Quit => return Ok(Some(Ending::Quit)),
                Request::Fail(why) => bail!(why),
                Request::Repaint => self.repaint(),
                Request::Theme(change) => {
                    if let Err(why) = self.appearance.change(change, self.protocol.is_some()) {
                        self.engine.send(Action::Refused(why.to_owned()));
                    }
                }
                Request::Suspend => return self.suspend(),
            }
        }
        Ok(None)
    }

    fn warn_if_idle(&mut self) {
        let idle = self.last_input.elapsed();
        let limit = self.idle_limit.filter(|&limit| idle >= idle_time_unwarned(limit));
        let left = limit.map(|limit| limit.saturating_sub(idle).as_secs() + 1);
        if left != self.engine.app.seconds_left {
            self.engine.send(Action::Idle(left));
            self.staleness = Staleness::Awaited;
        }
    }

    /// Turns to pixels or to cells, as the terminal, the link and the user allow by now.
    fn choose_grain(&mut self) {
        let is_optional = self.protocol.is_some() && !self.appearance.is_forced();
        if is_optional && self.painter.link.is_too_slow_for_pixels() {
            self.appearance.give_up_pixels();
            let news = "Pixels arrive too slowly, so the board is in cells. : pixels tries again.";
            self.engine.send(Action::Told(news.to_owned()));
        }
        let Screen { window, grain: before, .. } = self.engine.app.screen;
        let (grain, protocol) =
            self.appearance.resolve(window, input::cell_pixels().map(Into::into));
        if grain != before {
            self.engine.send(Action::Grain(grain));
            self.staleness = Staleness::Awaited;
        }
        self.protocol = protocol;
    }

    fn repaint(&mut self) {
        self.engine.send(Action::Resize(terminal::window()));
        self.painter.forget();
        self.staleness = Staleness::Awaited;
    }

    fn suspend(&mut self) -> Result<Option<Ending>> {
        let Some(stop) = input::suspend() else {
            self.engine
                .send(Action::Refused("there is no shell here to suspend to; q quits".to_owned()));
            return Ok(None);
        };
        self.await_answers();
        terminal::restore();
        stop();
        // After `bg` or `kill` the process goes on, but the terminal is still the shell's.
        loop {
            match self.events.next(Some(FOREGROUND_POLL)) {
                Some(end @ (Event::Signalled(_) | Event::Closed)) => return self.handle(Some(end)),
                _ if input::is_in_background() => {}
                _ => break,
            }
        }
        self.clock = Instant::now();
        self.handle(Some(Event::Continued))
    }

    fn draw(&mut self) -> io::Result<()> {
        let now = Instant::now();
        self.painter.link.catch_up(now);
        let is_due = match self.staleness {
            Staleness::Fresh => false,
            Staleness::Aged => self.painter.link.is_quiet() && !self.painter.is_picture_behind(),
            Staleness::Awaited => self.painter.link.has_room(),
        };
        if is_due && !self.painter.is_behind() {
            self.staleness = Staleness::Fresh;
            self.painter.show(self.protocol.zip(ui::picture(&self.engine.app)));
            self.painter.paint(ui::draw(&self.engine.app, self.appearance.theme));
        }
        self.painter.send(now)
    }

    /// When to wake if nothing happens. At rest, never.
    fn due(&self, now: Instant) -> Option<Instant> {
        let is_waiting_on_link = self.painter.is_behind()
            || self.painter.is_picture_behind()
            || self.staleness != Staleness::Fresh;
        let times = [
            is_waiting_on_link.then(|| now + LINK_POLL),
            self.engine.app.next_tick().map(|wait| self.clock + wait),
            self.engine.due(now),
            self.idle_limit.map(|limit| match self.engine.app.seconds_left {
                Some(left) => self.last_input + limit.saturating_sub(Duration::from_secs(left - 1)),
                None => self.last_input + idle_time_unwarned(limit),
            }),
        ];
        times.into_iter().flatten().min()
    }

    fn await_answers(&mut self) {
        let link = &mut self.painter.link;
        while let Some(until) = link.expects_answer_until()
            && let Some(wait) = until.checked_duration_since(Instant::now())
        {
            match self.events.next(Some(wait)) {
                Some(Event::Answer(_)) => link.hear_answer(Instant::now()),
                Some(Event::Closed) => link.give_up(),
                _ => {}
            }
        }
    }
}
