//! Turns a key, a click or a paste into a command, and carries it out.

use anyhow::{Context as _, Result, ensure};
use itertools::Itertools;
use ratatui::layout::Position;

use super::opening;
use crate::app::dialogs::dialog::{Dialog, Intent, Prompt, Question};
use crate::app::dialogs::field::MAX_CHARS;
use crate::app::dialogs::lesson::Purpose;
use crate::app::dialogs::menu::Menu;
use crate::app::dialogs::picker::Picker;
use crate::app::effects::effect::Effect;
use crate::app::effects::task::TaskSlot;
use crate::app::keys::{
    AppCommand, CameraCommand, Command, Condition, Context, Direction, EntryMethod, Key,
    PromptKind, PuzzleCommand, TourCommand, TypingCommand,
};
use crate::app::model::file::Source;
use crate::app::model::presentation::SlideRequest;
use crate::app::state::App;
use crate::app::views::view::{Services, Tab};
use crate::lesson::Algorithm;
use crate::puzzle::PuzzleId;

impl App {
    pub(super) fn press(&mut self, key: Key) -> Result<()> {
        match (self.command(key), &mut self.dialog) {
            (Some(command), _) => return self.handle(command),
            (None, Some(dialog)) => dialog.press(key),
            (None, None) => {}
        }
        Ok(())
    }

    pub(super) fn click(&mut self, cell: Position) -> Result<()> {
        if self.dialog.is_some() || self.screen.is_too_small() {
            return Ok(());
        }
        let view = self.viewport();
        if view.layout.tabs().contains(cell) {
            return self.handle(Command::App(AppCommand::SwitchView));
        }
        let Some(square) = view.square_under(cell) else { return Ok(()) };
        self.views.commit_entry();
        self.views.shown_mut().camera_mut().point_at(square);
        if matches!(self.context(), Context::Previewing | Context::Typing) {
            Ok(())
        } else {
            self.press(Key::Enter)
        }
    }

    pub(super) fn turn_wheel(&mut self, direction: Direction) -> Result<()> {
        match direction {
            _ if self.dialog.is_some() => self.press(Key::Arrow(direction)),
            Direction::Up if self.holds(Condition::SmallSquares) => {
                self.handle(Command::Camera(CameraCommand::ZoomIn))
            }
            Direction::Down => self.handle(Command::Camera(CameraCommand::ZoomOut)),
            Direction::Up | Direction::Left | Direction::Right => Ok(()),
        }
    }

    /// Pasted text is typed into a prompt, and anywhere else is a tour. It is never commands.
    pub(super) fn paste(&mut self, text: String) -> Result<()> {
        let is_one_line = !text.trim().contains(['\n', '\r']);
        match &mut self.dialog {
            Some(Dialog::Prompt(Prompt { kind: PromptKind::Jumps, field, .. }))
                if text.len() <= MAX_CHARS =>
            {
                field.insert(&text.split_whitespace().join(" "));
                Ok(())
            }
            Some(Dialog::LessonPrompt(prompt)) => {
                prompt.field.insert(&text.split_whitespace().take(MAX_CHARS).join(" "));
                Ok(())
            }
            Some(dialog @ (Dialog::Prompt(_) | Dialog::Menu(_) | Dialog::Picker(_)))
                if is_one_line =>
            {
                dialog.edit(|field| field.insert(text.trim()));
                Ok(())
            }
            Some(Dialog::Question(_)) => Ok(()),
            _ => {
                self.dialog = None;
                self.views.commit_entry();
                self.confirm(Intent::Open(Source::Pasted(text)))
            }
        }
    }

    fn handle(&mut self, command: Command) -> Result<()> {
        use TypingCommand::{Digit, Erase, Insert, Set};
        if !matches!(
            command,
            Command::Tour(TourCommand::Typing(Digit(_) | Erase | Insert | Set))
                | Command::Puzzle(
                    PuzzleCommand::Digit(_) | PuzzleCommand::Erase | PuzzleCommand::Jump
                )
                | Command::App(AppCommand::Cancel)
        ) {
            self.views.commit_entry();
        }
        if self.view().hides_answer() && command.needs_answer() {
            self.views.shown_mut().hide_answer(false);
            return Ok(());
        }
        let (screen, seed) = (self.screen, self.rng.u64(..));
        match command {
            Command::App(command) => self.handle_app(command)?,
            Command::Camera(command) => self.handle_camera(command),
            Command::Dialog(command) => {
                if let Some(chosen) = self.handle_dialog(command)? {
                    self.handle(chosen)?;
                }
            }
            Command::Lesson(command) => {
                let request = self.handle_lesson(command);
                self.turn_to_slide(request)?;
            }
            Command::Slides(command) => self.handle_slides(command)?,
            _ => {
                let services = Services { screen, seed, tasks: &mut self.tasks };
                self.views.shown_mut().handle(command, services)?;
            }
        }
        Ok(())
    }

    pub(super) fn turn_to_slide(&mut self, request: Option<SlideRequest>) -> Result<()> {
        request.map_or(Ok(()), |request| self.confirm(Intent::Slide(request)))
    }

    fn handle_app(&mut self, command: AppCommand) -> Result<()> {
        let view = self.views.shown();
        match command {
            AppCommand::Ask(wanted) => self.ask(wanted)?,
            AppCommand::MakeTour { closed } => self.confirm(Intent::Make { closed })?,
            AppCommand::EmptyBoard(method) => {
                self.confirm(Intent::Clear(view.board().clone(), method))?;
            }
            AppCommand::FreeAll => self.confirm(Intent::FreeAll)?,
            AppCommand::Reload => {
                self.is_reload_asked = true;
                self.reload()?;
            }
            AppCommand::StartSearch(algorithm) => {
                let (board, problem) = (view.board().clone(), &self.views.paths.problem);
                // Breadth-first search shows how the answer of the Paths view is found.
                let ends = if algorithm == Algorithm::BreadthFirst && board == *problem.board {
                    [problem.from, problem.to]
                } else {
                    [view.camera().cursor, board.size().top_right()]
                };
                opening::search(algorithm, board, ends, &mut self.tasks)?;
            }
            AppCommand::Design(choice) => self.start_design(choice),
            AppCommand::KeepDesign => self.confirm(Intent::KeepDesign)?,
            AppCommand::SetPuzzle(kind, level) => {
                self.confirm(Intent::Puzzle(PuzzleId { kind, level, number: self.puzzle_number }))?;
            }
            AppCommand::AnotherPuzzle => {
                let puzzle = self.views.puzzle.as_ref().context("no puzzle is set")?;
                ensure!(!puzzle.is_under_way(), "finish this one first, or give up with c");
                self.perform(Intent::Puzzle(puzzle.id.another()))?;
            }
            AppCommand::LessonHandout => self.ask_for_lesson_handout()?,
            AppCommand::PuzzleHandout => self.ask_for_puzzle_handout()?,
            AppCommand::ToggleAnswer => {
                let hides = !view.hides_answer();
                self.views.shown_mut().hide_answer(hides);
            }
            AppCommand::Quit => match self.dialog.take() {
                Some(Dialog::Question(Question::Discard(_, Intent::Quit))) => {
                    self.perform(Intent::Quit)?;
                }
                _ => self.confirm(Intent::Quit)?,
            },
            AppCommand::Menu => {
                let items = self.menu_items().filter(|item| self.holds(item.when)).collect();
                self.dialog = Some(Dialog::Menu(Menu::new(items)));
            }
            AppCommand::Show(page) => self.dialog = Some(Dialog::Page { page, scroll: 0 }),
            AppCommand::SwitchView => match self.views.tabs().collect::<Vec<_>>().get(1) {
                Some(&tab) => self.views.turn_to(tab),
                // An empty view would take the place of what is being opened.
                None if TaskSlot::OPENING.iter().any(|&slot| self.tasks.is_running(slot)) => {}
                None => {
                    opening::clear(view.board().clone(), EntryMethod::Undecided, &mut self.tasks);
                }
            },
            AppCommand::Open => {
                self.dialog = Some(Dialog::Picker(Picker::new(self.recovery_files.clone())));
            }
            AppCommand::Cancel => match self.tasks.most_important() {
                Some(pending) => {
                    self.cancel_task(pending.id.slot);
                    self.notify("Cancelled.");
                }
                None if view.tab() == Tab::Design => self.confirm(Intent::KeepDesign)?,
                None => self.views.cancel(&mut self.tasks),
            },
            AppCommand::AddSlide => self.ask_in_panel(Purpose::Append, String::new()),
            AppCommand::Suspend => self.tasks.ask(Effect::Suspend),
            AppCommand::Theme(change) => self.tasks.ask(Effect::Theme(change)),
            AppCommand::Repaint => self.tasks.ask(Effect::Repaint),
        }
        Ok(())
    }

    fn handle_camera(&mut self, command: CameraCommand) {
        let (screen, knight, digits) = (self.screen, self.view().knight(), self.view().digits());
        let camera = self.views.shown_mut().camera_mut();
        match command {
            CameraCommand::Move(direction) => camera.step(screen, direction),
            CameraCommand::Page(direction) => camera.page(screen, direction),
            CameraCommand::ZoomIn => camera.zoom_in(screen, knight),
            CameraCommand::ZoomOut => camera.zoom_out(screen, knight),
            CameraCommand::WholeBoard => camera.toggle_whole_board(screen, knight, digits),
            CameraCommand::Follow => {
                camera.follows_knight = !camera.follows_knight;
                let subject = if camera.follows_knight { "knight" } else { "cursor" };
                self.notify(format!("The view follows the {subject}."));
            }
        }
    }

    /// Cancels a slot's task, and clears the state that would start it again.
    pub(super) fn cancel_task(&mut self, slot: TaskSlot) {
        self.tasks.cancel(slot);
        match (slot, &mut self.views.tour) {
            (TaskSlot::Solve, _) => self.views.paths.restore(&mut self.tasks),
            (TaskSlot::Shade, _) => self.views.paths.overlay = None,
            (TaskSlot::Analysis, Some(tour)) => tour.unanalysable = Some(tour.version().0),
            (TaskSlot::Design, _) => {
                self.views.design.iter_mut().for_each(|view| view.is_searching = false);
            }
            _ => {}
        }
    }
}
