//! Waits for something to happen, tells the app, and draws when the link has room.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use super::appearance::{Appearance, DisplayOptions};
use super::engine::{Engine, Request};
use super::graphics::Protocol;
use super::input::{self, Event, Receiver, Reply};
use super::kiosk::Access;
use super::link::Link;
use super::painter::Painter;
use super::terminal::{self, Terminal};
use crate::app::geometry::Screen;
use crate::app::{Action, App, StartupOptions};
use crate::files::recovery;
use crate::formats::ReadOptions;
use crate::ui;

/// The number of SIGHUP, which is also how a terminal that has gone away is reported.
const HANG_UP: u8 = 1;
/// How often a link with no room is looked at again.
const LINK_POLL: Duration = Duration::from_millis(20);
/// A flood of input is drawn at least this often.
const MAX_BATCH_TIME: Duration = Duration::from_millis(50);
/// A shell that brings a running job to the foreground sends it no signal.
const FOREGROUND_POLL: Duration = Duration::from_millis(100);
/// A kiosk counts down for this long before it leaves, or for half of its idle time.
const IDLE_WARNING: Duration = Duration::from_secs(30);
/// It ends in BEL because rxvt garbles its reply to the other ending.
const BACKGROUND_QUERY: &str = "\x1b]11;?\x07";
const CELL_SIZE_QUERY: &str = "\x1b[16t";

pub(crate) struct Settings {
    pub startup: StartupOptions,
    pub display: DisplayOptions,
    pub access: Access,
    pub options: ReadOptions,
}

pub(crate) enum ExitReason {
    Quit,
    Idle,
    Signal(u8),
}

/// How urgently the screen needs drawing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Redraw {
    NotNeeded,
    /// An animation has advanced. Frames may be skipped.
    Animation,
    /// The user is waiting to see the result of something.
    Urgent,
}

struct EventLoop {
    engine: Engine,
    events: Receiver,
    painter: Painter,
    appearance: Appearance,
    /// None while the board is drawn in cells.
    protocol: Option<Protocol>,
    /// Whether the terminal answers [`CELL_SIZE_QUERY`]. If so, that is trusted over the window's
    /// size in pixels, which an SSH client may make up.
    reports_cell_size: bool,
    redraw: Redraw,
    /// When the app was last told how much time had passed.
    clock: Instant,
    last_input: Instant,
    idle_limit: Option<Duration>,
}

fn time_until_idle_warning(limit: Duration) -> Duration {
    limit.saturating_sub(IDLE_WARNING).max(limit / 2)
}

/// Shows the board until the user leaves.
pub(crate) fn run(settings: Settings) -> Result<ExitReason> {
    ensure!(
        io::stdout().is_terminal(),
        "the board needs a terminal. Over SSH, use ssh -t. In a script or a pipe, use a \
         subcommand: knights paths, check, tour, fix or convert"
    );
    input::check_keyboard()?;
    let Settings { startup, display, access, options } = settings;
    let (idle_limit, appearance) = (startup.idle_limit, Appearance::new(display));
    let (sender, events) = input::queue();
    input::listen(&sender, access.longest_paste()).context("cannot listen to the terminal")?;
    let terminal = Terminal::take().context("cannot set up the terminal")?;
    let app = App::new(startup, Screen::new(terminal::window(), display.theme.draw_mode()));
    let engine = Engine::new(app, access, options, move || sender.send(Event::JobFinished));
    let now = Instant::now();
    let mut link = Link::new(now, input::READS_REPLIES);
    if appearance.is_forced() {
        link.assume_fast();
    }
    let background = if display.theme.has_colour() { BACKGROUND_QUERY } else { "" };
    let queries = input::READS_REPLIES.then(|| background.to_owned() + &appearance.questions());
    let painter = Painter::new(link, queries.unwrap_or_default());
    let redraw = Redraw::Urgent;
    let mut event_loop = EventLoop {
        engine,
        events,
        painter,
        appearance,
        protocol: None,
        reports_cell_size: false,
        redraw,
        clock: now,
        last_input: now,
        idle_limit,
    };
    let exit = event_loop.run_until_exit();
    let has_quit = matches!(exit, Ok(ExitReason::Quit));
    recovery::set_pending(event_loop.engine.app.unsaved_work().filter(|_| !has_quit));
    let kept = recovery::write_pending();
    event_loop.wait_for_reports();
    // With the terminal restored, Ctrl-C is a signal again, and ends a save that hangs.
    drop(terminal);
    if has_quit {
        event_loop.engine.finish_saving();
    }
    kept.context("your unsaved work could not be kept")?;
    exit
}

impl EventLoop {
    fn run_until_exit(&mut self) -> Result<ExitReason> {
        let mut event = None;
        loop {
            let now = Instant::now();
            self.tick(now);
            loop {
                if let Some(exit) = self.handle(event)? {
                    return Ok(exit);
                }
                let has_time = now.elapsed() < MAX_BATCH_TIME;
                event = has_time.then(|| self.events.next(Some(Duration::ZERO))).flatten();
                if event.is_none() {
                    break;
                }
            }
            if self.idle_limit.is_some_and(|limit| self.last_input.elapsed() >= limit) {
                return Ok(ExitReason::Idle);
            }
            self.warn_if_idle();
            // A resize event can be crowded out by a flood of input.
            if terminal::window() != self.engine.app.screen.window {
                self.repaint();
            }
            self.choose_draw_mode();
            if self.redraw == Redraw::Urgent {
                recovery::set_pending(self.engine.app.unsaved_work());
            }
            if self.draw().is_err() {
                return Ok(ExitReason::Signal(HANG_UP));
            }
            let wait = self.due(now).map(|due| due.saturating_duration_since(Instant::now()));
            event = self.events.next(wait);
        }
    }

    /// Tells the app how much time has passed, and the progress of its tasks.
    fn tick(&mut self, now: Instant) {
        let elapsed = now.saturating_duration_since(self.clock);
        match self.engine.app.next_tick() {
            // If every answer from the terminal were a tick, each frame would trigger another.
            Some(wait) if elapsed < wait => {}
            Some(_) => {
                self.clock = now;
                self.engine.send(Action::Elapsed(elapsed));
                self.redraw = self.redraw.max(Redraw::Animation);
            }
            None => self.clock = now,
        }
        if self.engine.catch_up(now) {
            self.redraw = self.redraw.max(Redraw::Animation);
        }
    }

    fn handle(&mut self, event: Option<Event>) -> Result<Option<ExitReason>> {
        match event {
            None => {}
            Some(Event::Signalled(number)) => return Ok(Some(ExitReason::Signal(number))),
            Some(Event::Closed) => {
                self.painter.link.stop_waiting();
                return Ok(Some(ExitReason::Signal(HANG_UP)));
            }
            Some(Event::CursorReport(at)) => {
                self.painter.link.receive_report(Instant::now());
                let before = self.appearance.theme;
                self.appearance.receive_cursor(at);
                if self.appearance.theme != before {
                    self.repaint();
                }
            }
            Some(Event::Reply(reply)) => {
                self.reports_cell_size |= matches!(reply, Reply::CellSize(_));
                self.appearance.receive_reply(reply);
            }
            Some(Event::Background(background)) => {
                (self.appearance.theme.background, self.redraw) = (background, Redraw::Urgent);
            }
            Some(Event::JobFinished) => {
                self.engine.catch_up(Instant::now());
                self.redraw = Redraw::Urgent;
            }
            Some(Event::Resized) => self.repaint(),
            Some(Event::Continued) => match terminal::set_up() {
                Ok(()) => self.repaint(),
                // A hang-up continues the process too, and that event may come first.
                Err(_) => return self.handle(Some(Event::Closed)),
            },
            Some(Event::Input(action)) => {
                (self.last_input, self.redraw) = (Instant::now(), Redraw::Urgent);
                self.engine.send(action);
            }
        }
        while let Some(request) = self.engine.requests.pop_front() {
            match request {
                Request::Quit => return Ok(Some(ExitReason::Quit)),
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
        let limit = self.idle_limit.filter(|&limit| idle >= time_until_idle_warning(limit));
        let left = limit.map(|limit| limit.saturating_sub(idle).as_secs() + 1);
        if left != self.engine.app.seconds_left {
            self.engine.send(Action::Idle(left));
            self.redraw = Redraw::Urgent;
        }
    }

    /// Chooses pixels or cells, from the terminal's replies, the link's speed and the user's choice.
    fn choose_draw_mode(&mut self) {
        let is_optional = self.protocol.is_some() && !self.appearance.is_forced();
        if is_optional && self.painter.link.is_too_slow_for_pixels() {
            self.appearance.give_up_pixels();
            let message =
                "Pixels arrive too slowly, so the board is in cells. : pixels tries again.";
            self.engine.send(Action::Info(message.to_owned()));
        }
        let Screen { window, draw_mode: before, .. } = self.engine.app.screen;
        let cell = input::cell_pixels().filter(|_| !self.reports_cell_size);
        let (draw_mode, protocol) = self.appearance.resolve(window, cell.map(Into::into));
        if draw_mode != before {
            self.engine.send(Action::DrawMode(draw_mode));
            self.redraw = Redraw::Urgent;
        }
        self.protocol = protocol;
    }

    fn repaint(&mut self) {
        self.engine.send(Action::Resize(terminal::window()));
        self.painter.invalidate();
        if self.reports_cell_size {
            // The font may have changed.
            self.painter.queue_query(CELL_SIZE_QUERY);
        }
        self.redraw = Redraw::Urgent;
    }

    fn suspend(&mut self) -> Result<Option<ExitReason>> {
        let Some(stop) = input::suspend() else {
            self.engine
                .send(Action::Refused("there is no shell here to suspend to; q quits".to_owned()));
            return Ok(None);
        };
        self.wait_for_reports();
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
        self.painter.link.estimate_arrivals(now);
        let is_due = match self.redraw {
            Redraw::NotNeeded => false,
            Redraw::Animation => {
                self.painter.link.has_room_for_animation() && !self.painter.has_unsent_picture()
            }
            Redraw::Urgent => self.painter.link.has_room(),
        };
        if is_due && !self.painter.has_unsent_text() {
            self.redraw = Redraw::NotNeeded;
            self.painter
                .show(self.protocol.zip(ui::picture(&self.engine.app, self.appearance.theme)));
            self.painter.paint(ui::draw(&self.engine.app, self.appearance.theme));
        }
        self.painter.send(now)
    }

    /// When to wake if no event comes. None if there is nothing to wait for.
    fn due(&self, now: Instant) -> Option<Instant> {
        let is_waiting_on_link = self.painter.has_unsent_text()
            || self.painter.has_unsent_picture()
            || self.redraw != Redraw::NotNeeded;
        let times = [
            is_waiting_on_link.then(|| now + LINK_POLL),
            self.engine.app.next_tick().map(|wait| self.clock + wait),
            self.engine.due(now),
            self.idle_limit.map(|limit| match self.engine.app.seconds_left {
                Some(left) => self.last_input + limit.saturating_sub(Duration::from_secs(left - 1)),
                None => self.last_input + time_until_idle_warning(limit),
            }),
        ];
        times.into_iter().flatten().min()
    }

    fn wait_for_reports(&mut self) {
        let link = &mut self.painter.link;
        while let Some(until) = link.report_deadline()
            && let Some(wait) = until.checked_duration_since(Instant::now())
        {
            match self.events.next(Some(wait)) {
                Some(Event::CursorReport(_)) => link.receive_report(Instant::now()),
                Some(Event::Closed) => link.stop_waiting(),
                _ => {}
            }
        }
    }
}
