//! Nonsense with full access, in a folder of its own, while tasks end late and in any order.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use knights::app::effects::task::{Task, TaskId};
use knights::app::geometry::Screen;
use knights::app::keys::Context;
use knights::app::model::document::Verdict;
use knights::app::model::file::{Source, Watched};
use knights::app::views::tour::{Mode, TourView};
use knights::app::views::view::Tab;
use knights::app::{Action, App, Effect, StartupOptions};
use knights::board::Square;
use knights::formats::ReadOptions;
use knights::progress::Progress;
use knights::runtime::perform;
use knights::tour::{Step, Tour};
use knights::ui::{self, Theme};
use ratatui::layout::Size as Window;

use crate::harness::{RED, has_colour, key, opening, sample};
use crate::monkey::{nonsense, runs};

const FILES: [&str; 5] = [
    "grid-three-boards.txt",
    "fault-digit-lost.txt",
    "list-pairs.json",
    "grid-holes-hash.txt",
    "refuse-empty.txt",
];

struct World {
    app: App,
    folder: PathBuf,
    /// Cancelled tasks stay here too, since a real one may end before it hears of that.
    running: Vec<(TaskId, Task)>,
}

impl World {
    fn send(&mut self, action: Action) {
        for effect in self.app.update(action) {
            if let Effect::Start(id, task) = effect {
                self.running.push((id, task));
            }
        }
    }

    fn press(&mut self, keys: &str) {
        keys.chars().for_each(|typed| self.send(Action::Key(key(typed))));
    }

    fn finish_one(&mut self, rng: &mut Rng) {
        let (id, mut task) = self.running.swap_remove(rng.usize(..self.running.len()));
        let inside = |path: &Path| self.folder.join(path.file_name().unwrap_or_default());
        match &mut task {
            Task::Read(Source::File(path), ..) | Task::ReadLesson(path) | Task::Identify(path) => {
                *path = inside(path);
            }
            Task::Save(save) => save.path = inside(&save.path),
            Task::AddSlide(new) => new.path = inside(&new.path),
            Task::ChangeLesson(request) => request.path = inside(&request.path),
            Task::SaveHandout(request) => request.path = inside(&request.path),
            Task::List(path) => path.clone_from(&self.folder),
            // Random digits can ask for any board, and a large one would only be slow.
            Task::Compute(size, _) if size.area() > 2500 => {
                return self.send(Action::Finished(id, Err("too large".into())));
            }
            Task::Read(..) | Task::Recover(_) | Task::ReadSolverRun(_) | Task::Compute(..) => {}
        }
        let result = perform(task, &ReadOptions::default(), &Progress::default());
        self.send(Action::Finished(id, result.map(Box::new).map_err(|error| error.to_string())));
    }

    fn settle(&mut self, rng: &mut Rng) {
        for _ in 0..1000 {
            if self.running.is_empty() {
                return;
            }
            self.finish_one(rng);
        }
        panic!("tasks keep starting: {:?}", self.running);
    }
}

/// By the rules alone, from the square of each step.
fn is_a_tour(tour: &Tour) -> bool {
    let steps: Vec<Option<Square>> =
        (0..tour.step_count()).map(|at| tour.square_at(Step::new(at))).collect();
    let is_jump = |two: &[Option<Square>]| {
        two[0]
            .zip(two[1])
            .is_some_and(|(a, b)| a.file().abs_diff(b.file()) * a.rank().abs_diff(b.rank()) == 2)
    };
    steps.len() == tour.board().free_count()
        && steps.windows(2).all(is_jump)
        && tour.board().free_squares().all(|square| steps.contains(&Some(square)))
}

fn is_same(a: &Tour, b: &Tour) -> bool {
    a.board() == b.board() && a.squares().eq(b.squares()) && a.faults() == b.faults()
}

fn check(app: &App, view: &TourView) {
    let (draft, analysis) = (view.document.draft(), view.document.draft().analysis());
    assert!(view.fault.is_none_or(|fault| fault < view.analysis().faults().len()));
    if !draft.is_analysed() {
        return;
    }
    let snapshot = draft.snapshot();
    let tour = snapshot.tour();
    assert!(is_same(analysis.tour(), &tour));
    assert_eq!(analysis.verdict() == Verdict::Valid, is_a_tour(&tour));
    let has_blanks = tour.visited_count() < tour.board().free_count();
    assert!(tour.is_valid() || !analysis.faults().is_empty() || has_blanks);
    let is_in_view = app.views.tab == Tab::Tour
        && app.dialog.is_none()
        && app.notice.is_none()
        && app.screen.window == Window::new(80, 24);
    if is_in_view && !view.hides_answer && !matches!(view.mode, Mode::Previewing { .. }) {
        let buffer = ui::draw(app, Theme::FULL);
        let text: String = buffer.content.iter().map(ratatui::buffer::Cell::symbol).collect();
        let is_red = buffer.content.iter().any(|cell| has_colour(cell, RED));
        assert!(is_red || analysis.verdict() != Verdict::Broken);
        assert!(!is_red || analysis.verdict() == Verdict::Broken || view.document.count() > 1);
        assert_eq!(text.contains("✓ Valid"), tour.is_valid());
    }
}

/// Set `KNIGHTS_MONKEY_RUNS` for a longer search.
#[test]
fn the_verdict_matches_the_draft_and_undoing_everything_gives_back_what_was_opened() {
    let (mut undone, mut saved) = (0, 0);
    for seed in 0..2 * runs() {
        println!("seed {seed}");
        let (folder, rng) = (tempfile::tempdir().unwrap(), &mut Rng::with_seed(seed));
        let path = folder.path().join("tour.txt");
        let write = |rng: &mut Rng| {
            fs::write(&path, fs::read(sample(FILES[rng.usize(..FILES.len())])).unwrap()).unwrap();
        };
        write(rng);
        let screen = Screen::new(Window::new(80, 24), Theme::FULL.draw_mode());
        let app = App::new(
            StartupOptions { tours: Some(Source::File(path.clone())), ..opening() },
            screen,
        );
        let mut world = World { app, folder: folder.path().to_owned(), running: Vec::new() };
        for round in 1..=600 {
            for action in nonsense(world.app.screen.window, rng) {
                world.send(action);
                while !world.running.is_empty() && rng.u8(..3) == 0 {
                    world.finish_one(rng);
                    saved += usize::from(format!("{:?}", world.app.notice).contains("Saved"));
                }
                world.app.views.tour.iter().for_each(|view| check(&world.app, view));
            }
            if rng.u8(..100) == 0 {
                write(rng);
                world.send(Action::FileChanged(Watched::Shown));
            }
            if round % 100 > 0 {
                continue;
            }
            world.settle(rng);
            world.app.views.tab = Tab::Tour;
            world.press("␛␛␛␛");
            world.settle(rng);

            while world.app.views.tour.as_ref().is_some_and(|view| view.document.draft().can_undo())
            {
                assert!(
                    matches!(
                        world.app.context(),
                        Context::Watching | Context::Typing | Context::Playing
                    ),
                    "{:?}",
                    world.app.context()
                );
                world.press("u");
                undone += 1;
            }
            world.settle(rng);
            if let Some(view) = &world.app.views.tour {
                assert!(is_same(view.analysis().tour(), view.document.draft().opened().tour()));
            }
        }
    }
    assert!(undone > 100 && saved > 10, "{undone} undone, {saved} saved");
}
