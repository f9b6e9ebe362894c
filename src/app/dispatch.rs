//! From a key, a click or a paste to the part of the app that it concerns.

use std::path::PathBuf;

use anyhow::{Context as _, Result, bail, ensure};
use ratatui::layout::Position;

use super::dialog::{Dialog, Intent, Menu, Page, Prompt, Question, Unsaved};
use super::field::Field;
use super::files::{LessonSource, Save, Source};
use super::keys::{
    self, AppCommand, CameraCommand, Command, Condition, Context, DialogCommand, LessonCommand,
    MenuItem, PuzzleCommand, TourCommand, TypingCommand, Wanted,
};
use super::picker::{Choice, Picker};
use super::presentation::Cue;
use super::tour::{Mode, TourView, Verdict};
use super::view::{Tab, View, ViewMut};
use super::{App, Direction, Effect, Key, Notice, pages};
use crate::board::{Board, Place, Square, SquareError};
use crate::puzzle::PuzzleId;

impl App {
    pub fn context(&self) -> Context {
        self.dialog.as_ref().map_or_else(|| self.view().context(), Dialog::context)
    }

    /// Where a key is looked up, in order: a lesson's keys come before the view's.
    pub fn contexts(&self) -> impl Iterator<Item = Context> + use<> {
        let lesson = self.presentation.as_ref().filter(|_| self.dialog.is_none());
        let timed = lesson.and_then(|shown| shown.countdown).map(|_| Context::Unattended);
        timed.into_iter().chain(lesson.map(|_| Context::Presenting)).chain([self.context()])
    }

    pub fn command(&self, key: Key) -> Option<Command> {
        self.contexts().find_map(|context| keys::command(context, key))
    }

    fn menu_items(&self) -> impl Iterator<Item = &'static MenuItem> + use<> {
        self.contexts().flat_map(keys::menu_items)
    }

    pub fn holds(&self, condition: Condition) -> bool {
        let (view, viewport) = (self.view(), self.viewport());
        let of_tour = |test: fn(&TourView) -> bool| matches!(view, View::Tour(tour) if test(tour));
        let has_faults = of_tour(|tour| tour.analysis().verdict() == Verdict::Broken)
            || matches!(view, View::Review(review) if review.has_wrong());
        let has_faults = has_faults && !view.hides_answer();
        match condition {
            Condition::Always => true,
            Condition::In(context) => self.context() == context,
            Condition::Faults => has_faults,
            Condition::NoFaults => !has_faults,
            Condition::NotValid => of_tour(|tour| {
                tour.analysis().verdict() != Verdict::Valid
                    && tour.analysis().tour().step_count() > 0
            }),
            Condition::Animating => view.is_moving(),
            Condition::SeveralTours => of_tour(|tour| tour.document.count() > 1),
            Condition::Numbered => of_tour(|tour| tour.numbered().is_some()),
            Condition::SmallSquares => viewport.pixels() < 4 || viewport.scrolls(),
            Condition::LongAnswer => {
                has_faults || matches!(view, View::Paths(paths) if paths.route().len() > 20)
            }
            Condition::CanSave => !self.is_kiosk,
            Condition::Unsaved => !self.is_kiosk && of_tour(TourView::is_unsaved),
            Condition::Blocked => view.board().blocked_count() > 0,
            Condition::FromFile => self.shown_origin().is_some(),
            Condition::Stale => of_tour(|tour| tour.document.is_stale),
            Condition::CanUndo => of_tour(|tour| tour.document.draft().can_undo()),
            Condition::CanRedo => of_tour(|tour| tour.document.draft().can_redo()),
            Condition::Unbegun => self.context() == Context::Playing && view.knight().is_none(),
            Condition::Unfinished => {
                of_tour(|tour| tour.analysis().verdict() == Verdict::Unfinished)
            }
            Condition::Hidden => view.hides_answer(),
            Condition::CanHide => {
                !view.hides_answer()
                    && matches!(
                        view.context(),
                        Context::Paths | Context::Watching | Context::Searching
                    )
            }
            Condition::CanAddSlide => {
                !self.is_kiosk && !matches!(view, View::Review(_) | View::Puzzle(_))
            }
            Condition::Paused => self.is_paused(),
            Condition::Over => matches!(view, View::Puzzle(puzzle) if puzzle.game.is_over()),
            Condition::NotOver => matches!(view, View::Puzzle(puzzle) if !puzzle.game.is_over()),
            Condition::Discarding => {
                matches!(self.dialog, Some(Dialog::Question(Question::Discard(..))))
            }
        }
    }

    pub(super) fn press(&mut self, key: Key) -> Result<()> {
        match (self.command(key), &mut self.dialog) {
            (Some(command), _) => return self.handle(command),
            (None, Some(dialog)) => dialog.edit(|field| field.edit(key)),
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
        self.set_entry();
        self.views.camera_mut().point_at(square);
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
            Some(dialog @ (Dialog::Prompt(_) | Dialog::Menu(_) | Dialog::Picker(_)))
                if is_one_line =>
            {
                dialog.edit(|field| field.insert(text.trim()));
                Ok(())
            }
            Some(Dialog::Question(_)) => Ok(()),
            _ => {
                self.dialog = None;
                self.set_entry();
                self.confirm(Intent::Open(Source::Pasted(text)))
            }
        }
    }

    fn set_entry(&mut self) {
        self.views.tour.iter_mut().for_each(TourView::set_entry);
        self.views.puzzle.iter_mut().for_each(super::puzzle::PuzzleView::set_entry);
    }

    fn handle(&mut self, command: Command) -> Result<()> {
        use TypingCommand::{Digit, Erase};
        if !matches!(
            command,
            Command::Tour(TourCommand::Typing(Digit(_) | Erase))
                | Command::Puzzle(
                    PuzzleCommand::Digit(_) | PuzzleCommand::Erase | PuzzleCommand::Jump
                )
                | Command::App(AppCommand::Cancel)
        ) {
            self.set_entry();
        }
        if self.view().hides_answer() && command.needs_answer() {
            self.views.hide_answer(false);
            return Ok(());
        }
        let (screen, seed) = (self.screen, self.rng.u64(..));
        match (command, self.views.shown_mut()) {
            (Command::App(command), _) => self.handle_app(command)?,
            (Command::Camera(command), _) => self.handle_camera(command),
            (Command::Dialog(command), _) => self.handle_dialog(command)?,
            (Command::Paths(command), ViewMut::Paths(paths)) => {
                paths.handle(command, seed, &mut self.tasks)?;
            }
            (Command::Tour(command), ViewMut::Tour(tour)) => {
                tour.handle(command, screen, seed, &mut self.tasks)?;
            }
            (Command::Review(command), ViewMut::Review(review)) => review.handle(command)?,
            (Command::Search(command), ViewMut::Search(search)) => search.handle(command)?,
            (Command::Puzzle(command), ViewMut::Puzzle(puzzle)) => puzzle.handle(command)?,
            (Command::Lesson(command), _) => self.handle_lesson(command)?,
            // Another view may have opened while the menu was up.
            (
                Command::Paths(_)
                | Command::Tour(_)
                | Command::Review(_)
                | Command::Search(_)
                | Command::Puzzle(_),
                _,
            ) => {}
        }
        Ok(())
    }

    fn handle_lesson(&mut self, command: LessonCommand) -> Result<()> {
        let cue = match command {
            LessonCommand::Next => self.step_lesson_on(),
            LessonCommand::Previous => self.step_lesson_back(),
            LessonCommand::Restore => self.present_slide(),
            LessonCommand::Pause => {
                self.presentation.iter_mut().for_each(|shown| shown.is_paused ^= true);
                None
            }
            LessonCommand::Close => {
                self.set_presentation(None);
                None
            }
        };
        self.turn_to_slide(cue)
    }

    pub(super) fn turn_to_slide(&mut self, cue: Option<Cue>) -> Result<()> {
        cue.map_or(Ok(()), |cue| self.confirm(Intent::Slide(cue)))
    }

    fn handle_app(&mut self, command: AppCommand) -> Result<()> {
        let empty = |mode: Mode| Intent::Clear(self.view().board().clone(), mode);
        match command {
            AppCommand::Ask(wanted) => self.ask(wanted)?,
            AppCommand::MakeTour => self.confirm(Intent::Make { closed: false })?,
            AppCommand::MakeClosedTour => self.confirm(Intent::Make { closed: true })?,
            AppCommand::PlayAfresh => self.confirm(empty(Mode::Playing(None)))?,
            AppCommand::TypeAfresh => self.confirm(empty(Mode::Typing(String::new())))?,
            AppCommand::FreeAll => self.confirm(Intent::FreeAll)?,
            AppCommand::Reload => self.reload()?,
            AppCommand::StartSearch(rule) => {
                self.start_search(self.view().board().clone(), self.view().camera().cursor, rule)?;
            }
            AppCommand::SetPuzzle(kind, level) => {
                self.set_puzzle(PuzzleId { kind, level, number: self.puzzle_number });
            }
            AppCommand::AnotherPuzzle => self.set_another_puzzle(None)?,
            AppCommand::ToggleAnswer => self.views.hide_answer(!self.view().hides_answer()),
            AppCommand::Quit => match self.dialog.take() {
                Some(Dialog::Question(Question::Discard(_, Intent::Quit))) => {
                    self.perform(Intent::Quit)?;
                }
                _ => self.confirm(Intent::Quit)?,
            },
            AppCommand::Menu => {
                let items = self.menu_items().filter(|item| self.holds(item.when)).collect();
                self.dialog =
                    Some(Dialog::Menu(Menu { field: Field::default(), selected: 0, items }));
            }
            AppCommand::Help => self.dialog = Some(Dialog::Page { page: Page::Help, scroll: 0 }),
            AppCommand::Details => {
                self.dialog = Some(Dialog::Page { page: Page::Details, scroll: 0 });
            }
            AppCommand::SwitchView => match self.views.tabs().collect::<Vec<_>>().get(1) {
                Some(&tab) => self.views.tab = tab,
                None => self.handle_app(AppCommand::Open)?,
            },
            AppCommand::Open => self.dialog = Some(Dialog::Picker(Picker::default())),
            AppCommand::Cancel => self.cancel(),
            AppCommand::Suspend => self.tasks.ask(Effect::Suspend),
            AppCommand::Theme(change) => self.tasks.ask(Effect::Theme(change)),
            AppCommand::Repaint => self.tasks.ask(Effect::Repaint),
        }
        Ok(())
    }

    fn handle_camera(&mut self, command: CameraCommand) {
        let (screen, knight, digits) = (self.screen, self.view().knight(), self.view().digits());
        let camera = self.views.camera_mut();
        match command {
            CameraCommand::Move(direction) => camera.step(screen, direction),
            CameraCommand::Page(direction) => camera.page(screen, direction),
            CameraCommand::ZoomIn => camera.zoom_in(screen, knight),
            CameraCommand::ZoomOut => camera.zoom_out(screen, knight),
            CameraCommand::WholeBoard => camera.toggle_whole_board(screen, knight, digits),
            CameraCommand::Follow => {
                camera.follows_knight = !camera.follows_knight;
                let subject = if camera.follows_knight { "knight" } else { "cursor" };
                self.notice = Some(Notice::Calm(format!("The view follows the {subject}.")));
            }
        }
    }

    /// Esc undoes one layer: running work first, then a mode, then motion, then an overlay.
    fn cancel(&mut self) {
        if let Some(slot) = self.tasks.foremost_slot() {
            self.abandon(slot);
            self.notice = Some(Notice::Calm("Cancelled.".to_owned()));
            return;
        }
        match self.views.shown_mut() {
            ViewMut::Paths(paths) => paths.cancel(&mut self.tasks),
            ViewMut::Review(review) => review.playback.pause(),
            ViewMut::Search(search) if search.playback.is_playing() => search.playback.pause(),
            ViewMut::Search(_) => self.views.tab = Tab::Paths,
            ViewMut::Puzzle(puzzle) => puzzle.drop_entry(),
            ViewMut::Tour(tour) => {
                let was_typing = !tour.entry().is_empty();
                tour.leave_mode();
                let draft = tour.document.draft();
                let is_blank = draft.opened().tour().step_count() == 0
                    && !draft.can_undo()
                    && !draft.can_redo();
                if is_blank && !was_typing && tour.document.origin.is_none() {
                    (self.views.tour, self.views.tab) = (None, Tab::Paths);
                }
            }
        }
    }

    pub(super) fn ask(&mut self, asks: Wanted) -> Result<()> {
        let suggestion = match (asks, self.view()) {
            (Wanted::PathNumber, _) => {
                self.views.paths.require_a_path().map(|()| PathBuf::new())?
            }
            (Wanted::TourNumber, _) if !self.holds(Condition::Numbered) => {
                bail!("only a tour made with t, on a board small enough to count, has a number")
            }
            (Wanted::MapName, _) => "board.map".into(),
            (Wanted::LessonName, _) => "lesson.toml".into(),
            (_, View::Paths(_) | View::Review(_)) => "paths.svg".into(),
            (_, View::Search(_)) => "search.svg".into(),
            (_, View::Puzzle(_)) => "puzzle.svg".into(),
            (_, View::Tour(_)) => {
                self.origin().map_or_else(|| "tour.txt".into(), |origin| origin.path.clone())
            }
        };
        let prompt = Prompt { asks, field: Field::default(), suggestion, caption: String::new() };
        // A kiosk will refuse any name, and may as well do so at once.
        if self.is_kiosk && matches!(asks, Wanted::FileName | Wanted::MapName) {
            return self.answer(prompt);
        }
        self.dialog = Some(Dialog::Prompt(prompt));
        Ok(())
    }

    fn handle_dialog(&mut self, command: DialogCommand) -> Result<()> {
        let Some(mut dialog) = self.dialog.take() else { return Ok(()) };
        let moved = |row: usize, by: isize, last: usize| row.saturating_add_signed(by).min(last);
        match (command, &mut dialog) {
            (DialogCommand::Close, _) => return Ok(()),
            (DialogCommand::Accept, _) => return self.accept(dialog),
            (DialogCommand::SaveFirst, _) => {
                if let Dialog::Question(Question::Discard(unsaved, intent)) = dialog {
                    let is_tour = unsaved != Unsaved::Blocks;
                    (self.views.tab, self.after_saving) =
                        (if is_tour { Tab::Tour } else { Tab::Paths }, Some((unsaved, intent)));
                    return self.ask(if is_tour { Wanted::FileName } else { Wanted::MapName });
                }
            }
            (DialogCommand::CompleteName, Dialog::Picker(picker)) => picker.complete(),
            (DialogCommand::Scroll(by), Dialog::Picker(picker)) => {
                picker.selected =
                    moved(picker.selected, by, picker.choices().len().saturating_sub(1));
            }
            (DialogCommand::Scroll(by), Dialog::Menu(menu)) => {
                menu.selected = moved(menu.selected, by, menu.matches().len().saturating_sub(1));
            }
            (DialogCommand::Scroll(by), Dialog::Page { page, scroll }) => {
                *scroll = moved(
                    *scroll,
                    by,
                    pages::hidden_rows(*page, self.view(), self.coords, self.screen),
                );
            }
            (DialogCommand::CompleteName | DialogCommand::Scroll(_), _) => {}
        }
        self.dialog = Some(dialog);
        Ok(())
    }

    fn accept(&mut self, dialog: Dialog) -> Result<()> {
        match dialog {
            Dialog::Prompt(prompt) => return self.answer(prompt),
            Dialog::Picker(picker) => return self.pick(picker),
            Dialog::Menu(menu) => {
                let item = menu.matches().get(menu.selected).copied();
                // Work that ended while the menu was up may have changed what applies.
                match item.filter(|item| self.menu_items().any(|now| now.command == item.command)) {
                    Some(item) => return self.handle(item.command),
                    None => self.dialog = item.is_none().then_some(Dialog::Menu(menu)),
                }
            }
            Dialog::Question(Question::Replace(save)) => {
                self.start_saving(Save { may_replace: true, ..save });
            }
            Dialog::Question(Question::Discard(_, intent)) => return self.perform(intent),
            Dialog::Page { .. } => {}
        }
        Ok(())
    }

    fn answer(&mut self, prompt: Prompt) -> Result<()> {
        let (typed, size) = (prompt.field.text().trim(), self.view().board().size());
        match (prompt.asks, self.views.shown_mut()) {
            (Wanted::FileName | Wanted::MapName, _) => {
                let path = if typed.is_empty() { prompt.suggestion } else { typed.into() };
                self.save_as(path, prompt.asks == Wanted::MapName)?;
            }
            (Wanted::Caption, _) => {
                if let Some(path) = self.lesson_path() {
                    return self.start_adding_slide(typed, path);
                }
                self.ask(Wanted::LessonName)?;
                if let Some(Dialog::Prompt(next)) = &mut self.dialog {
                    typed.clone_into(&mut next.caption);
                }
            }
            (Wanted::LessonName, _) => {
                let mut path = if typed.is_empty() { prompt.suggestion } else { typed.into() };
                if path.extension().is_none() {
                    path.set_extension("toml");
                }
                self.start_adding_slide(&prompt.caption, path)?;
            }
            _ if typed.is_empty() => {}
            (Wanted::Square, _) => {
                let square = typed.parse::<Place>()?.on(size)?;
                ensure!(size.contains(square), SquareError::OffBoard(square, size));
                self.views.camera_mut().point_at(square);
            }
            (Wanted::Size, ViewMut::Search(view)) => {
                let board = Board::new(typed.parse()?).with_piece(view.search.board().piece());
                let start = Some(view.search.start()).filter(|&start| board.is_free(start));
                let rule = view.search.rule();
                self.start_search(board, start.unwrap_or(Square::A1), rule)?;
            }
            (Wanted::Size, ViewMut::Paths(_) | ViewMut::Review(_) | ViewMut::Puzzle(_)) => {
                self.confirm(Intent::Resize(typed.parse()?))?;
                self.views.tab = Tab::Paths;
            }
            (Wanted::Size, ViewMut::Tour(tour)) => {
                let mode = if let Mode::Typing(_) = tour.mode {
                    Mode::Typing(String::new())
                } else {
                    Mode::Playing(None)
                };
                let board = Board::new(typed.parse()?).with_piece(self.view().board().piece());
                self.confirm(Intent::Clear(board, mode))?;
            }
            (Wanted::Piece, _) => self.change_piece(typed.parse()?)?,
            (Wanted::PathNumber, _) => self.views.paths.go_to_typed_path(typed, &mut self.tasks)?,
            (Wanted::StepNumber, ViewMut::Tour(tour)) if matches!(tour.mode, Mode::Watching) => {
                tour.go_to_typed_step(typed)?;
            }
            (Wanted::Jumps, ViewMut::Tour(tour)) if matches!(tour.mode, Mode::Playing(_)) => {
                // A slip in a long list of squares is there to be corrected.
                return squares_named(typed)
                    .and_then(|squares| tour.jump(&squares))
                    .inspect_err(|_| self.dialog = Some(Dialog::Prompt(prompt)));
            }
            (Wanted::Jumps, ViewMut::Puzzle(puzzle)) => puzzle.jump(&squares_named(typed)?)?,
            (Wanted::PuzzleNumber, _) => {
                let number =
                    typed.parse().ok().context("a puzzle's number is a whole number, in digits")?;
                self.set_another_puzzle(Some(number))?;
            }
            (Wanted::TourNumber, ViewMut::Tour(tour)) => {
                tour.go_to_tour(|_| typed.replace([',', ' '], "").parse().ok())?;
            }
            (Wanted::StepNumber | Wanted::TourNumber | Wanted::Jumps, _) => {}
        }
        Ok(())
    }

    fn pick(&mut self, mut picker: Picker) -> Result<()> {
        let source = match picker.choice() {
            Some(Choice::Offer(offer)) => return self.handle_app(offer.command),
            Some(Choice::Exhibit(exhibit)) => Source::Gallery(exhibit),
            Some(Choice::Lesson(&lesson)) => {
                return self.confirm(Intent::Lesson(LessonSource::Shipped(lesson)));
            }
            Some(Choice::Entry(entry)) if entry.is_folder() => {
                picker.complete();
                self.dialog = Some(Dialog::Picker(picker));
                return Ok(());
            }
            Some(Choice::Entry(entry)) => Source::File(entry.path.clone()),
            None => Source::File(picker.field.text().trim().into()),
        };
        self.confirm(match source {
            Source::File(path) if path.extension().is_some_and(|end| end == "toml") => {
                Intent::Lesson(LessonSource::File(path))
            }
            source => Intent::Open(source),
        })
    }
}

fn squares_named(typed: &str) -> Result<Vec<Square>> {
    let names = typed.split([' ', ',', ';', '-', '>', '→']).filter(|name| !name.is_empty());
    Ok(names.map(str::parse).collect::<Result<_, _>>()?)
}
