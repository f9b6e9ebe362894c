//! From a key, a click or a paste to the part of the app that it concerns.

use anyhow::ensure;
use ratatui::layout::Position;

use super::dialog::{Dialog, Loss, Page, Question, Wanted};
use super::files::Source;
use super::keys::{self, Command, Cue, Place};
use super::picker::Picker;
use super::tour::Mode;
use super::work::Lane;
use super::{App, Direction, Effect, Key, Notice, View};

impl App {
    pub fn place(&self) -> Place {
        self.dialog.as_ref().map_or_else(|| self.place_on_board(), Dialog::place)
    }

    /// Where the keys go when no dialog is up.
    pub fn place_on_board(&self) -> Place {
        match self.tour_shown().map(|tour| &tour.mode) {
            None if self.paths.is_choosing => Place::Choosing,
            None => Place::Paths,
            Some(Mode::Watching) => Place::Watching,
            Some(Mode::Playing(_)) => Place::Playing,
            Some(Mode::Previewing { .. }) => Place::Previewing,
        }
    }

    pub fn holds(&self, cue: Cue) -> bool {
        let tour = self.tour_shown();
        let faults = tour.map_or(0, |tour| tour.sheet().faults().len());
        match cue {
            Cue::Always => true,
            Cue::In(place) => self.place() == place,
            Cue::Faults => faults > 0,
            Cue::NoFaults => faults == 0,
            Cue::Animating => self.playback().is_playing(),
            Cue::AtRest => !self.playback().is_playing(),
            Cue::SeveralTours => tour.is_some_and(|tour| tour.document.count() > 1),
            Cue::SmallSquares => self.viewport().pixels() < 4 || self.viewport().scrolls(),
            Cue::LongAnswer => faults > 0 || (tour.is_none() && self.paths.route().len() > 20),
            Cue::Unsaved => self.has_unsaved_work() && tour.is_some(),
            Cue::Stale => tour.is_some_and(|tour| tour.document.is_stale),
            Cue::Mended => tour.is_some_and(|tour| tour.unmended.is_some()),
            Cue::Unbegun => self.place() == Place::Playing && self.knight().is_none(),
            Cue::Unfinished => {
                faults == 0 && tour.is_some_and(|tour| !tour.sheet().tour().is_valid())
            }
            Cue::Discarding => matches!(self.dialog, Some(Dialog::Question(Question::Discard(_)))),
        }
    }

    pub(super) fn press(&mut self, key: Key) -> anyhow::Result<()> {
        match (keys::command(self.place(), key), &mut self.dialog) {
            (Some(command), _) => return self.obey(command),
            (None, Some(dialog)) => dialog.edit(|field| field.edit(key)),
            (None, None) => {}
        }
        Ok(())
    }

    pub(super) fn click(&mut self, cell: Position) -> anyhow::Result<()> {
        if self.dialog.is_some() || self.screen.is_too_small() {
            return Ok(());
        }
        let view = self.viewport();
        if view.layout.tabs().contains(cell) {
            return self.obey(Command::SwitchView);
        }
        let Some(square) = view.square_under(cell) else { return Ok(()) };
        self.camera_mut().point_at(square);
        if self.place() == Place::Previewing { Ok(()) } else { self.obey(Command::Choose) }
    }

    pub(super) fn turn_wheel(&mut self, direction: Direction) -> anyhow::Result<()> {
        match direction {
            _ if self.dialog.is_some() => self.obey(Command::Move(direction)),
            Direction::Up if self.holds(Cue::SmallSquares) => self.obey(Command::ZoomIn),
            Direction::Down => self.obey(Command::ZoomOut),
            _ => Ok(()),
        }
    }

    /// Pasted text is typed into a prompt, and anywhere else is a tour. It is never commands.
    pub(super) fn paste(&mut self, text: String) -> anyhow::Result<()> {
        let is_one_line = !text.trim().contains(['\n', '\r']);
        match &mut self.dialog {
            Some(dialog @ (Dialog::Prompt(_) | Dialog::Picker(_))) if is_one_line => {
                dialog.edit(|field| field.insert(text.trim()));
                Ok(())
            }
            Some(Dialog::Question(_)) => Ok(()),
            _ => {
                self.dialog = None;
                self.risk(Loss::Open(Source::Text { name: "pasted text".to_owned(), text }))
            }
        }
    }

    pub(super) fn obey(&mut self, command: Command) -> anyhow::Result<()> {
        match command {
            Command::Suspend => self.work.ask(Effect::Suspend),
            Command::Repaint => self.work.ask(Effect::Repaint),
            _ => {
                return match self.dialog.take() {
                    Some(dialog) => self.obey_in_dialog(dialog, command),
                    None => self.obey_on_board(command),
                };
            }
        }
        Ok(())
    }

    fn obey_on_board(&mut self, command: Command) -> anyhow::Result<()> {
        let (screen, knight) = (self.screen, self.knight());
        match command {
            Command::Move(direction) => self.camera_mut().step(screen, direction),
            Command::Page(direction) => self.camera_mut().page(screen, direction),
            Command::ZoomIn => self.camera_mut().zoom_in(screen, knight),
            Command::ZoomOut => self.camera_mut().zoom_out(screen, knight),
            Command::WholeBoard => {
                let highest = self.tour_shown().map_or(1, |tour| tour.sheet().last_step() + 1);
                self.camera_mut().toggle_whole_board(screen, knight, highest.ilog10() as i32 + 1);
            }
            Command::Follow => self.toggle_following(),
            Command::GoToSquare => self.dialog = Some(Dialog::prompt(Wanted::Square)),
            Command::GoToNumber => {
                let asks = if self.tour_shown().is_some() {
                    Wanted::StepNumber
                } else {
                    self.paths.require_a_path()?;
                    Wanted::PathNumber
                };
                self.dialog = Some(Dialog::prompt(asks));
            }
            Command::Resize => self.dialog = Some(Dialog::prompt(Wanted::Size)),
            Command::Help => self.dialog = Some(Dialog::Reading { page: Page::Help, scroll: 0 }),
            Command::Details => {
                self.dialog = Some(Dialog::Reading { page: Page::Details, scroll: 0 });
            }
            Command::SwitchView if self.tour_shown().is_some() => self.view = View::Paths,
            Command::SwitchView if self.tour.is_some() => self.view = View::Tour,
            Command::SwitchView | Command::Open => {
                self.dialog = Some(Dialog::Picker(Picker::default()));
            }
            Command::Save => self.ask_where_to_save()?,
            Command::Cancel => self.cancel(),
            Command::Quit => self.risk(Loss::Quit)?,
            Command::Reload => self.risk(Loss::Reload)?,
            Command::MakeTour => self.risk(Loss::Make { closed: false })?,
            Command::MakeClosedTour => self.risk(Loss::Make { closed: true })?,
            Command::PlayAfresh => self.risk(Loss::Play(self.board().clone()))?,
            _ => self.obey_in_view(command)?,
        }
        Ok(())
    }

    fn obey_in_view(&mut self, command: Command) -> anyhow::Result<()> {
        let (view, seed, work) = (self.viewport(), self.chance.u64(..), &mut self.work);
        let Some(tour) = self.tour.as_mut().filter(|_| self.view == View::Tour) else {
            return self.paths.obey(command, seed, work);
        };
        match (command, &tour.mode) {
            (Command::Mend | Command::PlayFromHere, _) => {
                ensure!(
                    !work.is_running(Lane::Replay),
                    "the last jump is still being judged; try again"
                );
                if command == Command::Mend {
                    return tour.mend(seed, work);
                }
                let play = Loss::PlayFromHere;
                return if tour.is_at_end() { self.incur(play) } else { self.risk(play) };
            }
            (Command::NextTour | Command::PreviousTour, _) => {
                work.cancel(Lane::Request);
                return tour.obey(command, &view);
            }
            (_, Mode::Watching) => return tour.obey(command, &view),
            (_, Mode::Playing(_)) => tour.obey_in_play(command, work)?,
            (_, Mode::Previewing { .. }) => tour.obey_in_preview(command, work),
        }
        // The user may have changed the tour, which a reload under way must not replace.
        work.cancel(Lane::Reload);
        Ok(())
    }

    fn toggle_following(&mut self) {
        let camera = self.camera_mut();
        camera.follows_knight = !camera.follows_knight;
        let subject = if camera.follows_knight { "knight" } else { "cursor" };
        self.notice = Some(Notice::Calm(format!("The view follows the {subject}.")));
    }

    /// Esc undoes one layer: running work first, then a mode, then motion, then an overlay.
    fn cancel(&mut self) {
        if let Some(lane) = self.work.foremost_lane() {
            self.abandon(lane);
            self.notice = Some(Notice::Calm("Cancelled.".to_owned()));
            return;
        }
        match self.tour.as_mut().filter(|_| self.view == View::Tour) {
            Some(tour) => {
                let is_empty = !tour.leave_mode(&mut self.work);
                if is_empty {
                    (self.tour, self.view) = (None, View::Paths);
                }
            }
            None if self.paths.is_choosing => self.paths.retreat(&mut self.work),
            None if self.paths.playback.is_playing() => self.paths.playback.pause(),
            None => self.paths.overlay = None,
        }
    }

    /// Stops a lane's work, and whatever would only start it again.
    pub(super) fn abandon(&mut self, lane: Lane) {
        self.work.cancel(lane);
        match lane {
            Lane::Solve => self.paths.retreat(&mut self.work),
            Lane::Shade => self.paths.overlay = None,
            _ => {}
        }
    }
}
