//! Starts the tasks that open a view, and shows their results.

use std::sync::Arc;

use anyhow::{Result, bail, ensure};

use crate::app::effects::queue::Tasks;
use crate::app::effects::task::{Outcome, Task, TaskSlot};
use crate::app::geometry::Screen;
use crate::app::keys::EntryMethod;
use crate::app::model::document::{Analysis, CountQuestion, Document};
use crate::app::model::file::{LessonSource, Source, file_name};
use crate::app::model::presentation::Presentation;
use crate::app::model::problem::Problem;
use crate::app::model::puzzle::AnyPuzzle;
use crate::app::model::refused::RefusedInput;
use crate::app::model::search::AnySearch;
use crate::app::model::solver_run::{PathsFile, SolverRun};
use crate::app::views::open::Views;
use crate::app::views::solver::SolverView;
use crate::app::views::tour::{Mode, TourView};
use crate::app::views::view::Tab;
use crate::board::{Board, Piece, Size, Square};
use crate::formats::Lines;
use crate::lesson::Algorithm;
use crate::puzzle::PuzzleId;
use crate::tour::{self, BuildOptions, Tour};

pub fn read(slot: TaskSlot, source: Source, piece: Piece, lines: Option<Lines>, tasks: &mut Tasks) {
    if slot != TaskSlot::Reload {
        tasks.cancel(TaskSlot::Startup);
    }
    // The gallery's tours are a knight's.
    let piece = if let Source::Gallery(_) = source { Piece::KNIGHT } else { piece };
    tasks.start(slot, format!("Reading {}", source.name()), Task::Read(source, piece, lines));
}

pub fn solver_run(slot: TaskSlot, file: Arc<PathsFile>, tasks: &mut Tasks) {
    tasks.start(slot, format!("Reading {}", file_name(&file.path)), Task::ReadSolverRun(file));
}

/// Reads some lines of a file that was refused whole.
pub fn read_lines(slot: TaskSlot, input: RefusedInput, lines: Lines, tasks: &mut Tasks) {
    match input {
        RefusedInput::Tours(source, piece) => read(slot, source, piece, Some(lines), tasks),
        RefusedInput::Paths(file) => {
            let file = PathsFile { lines: Some(lines), ..Arc::unwrap_or_clone(file) };
            solver_run(slot, file.into(), tasks);
        }
    }
}

pub fn make_tour(board: Board, start: Square, closed: bool, seed: u64, tasks: &mut Tasks) {
    let options = BuildOptions::default().start(Some(start)).closed(closed).seed(seed);
    tasks.compute(TaskSlot::Request, "Making a tour", board.size(), move |progress| {
        let tour = tour::build(&board, &options, progress)?;
        Ok(Outcome::Opened(Document::made(tour, CountQuestion::Number { closed })))
    });
}

pub fn clear(board: Board, method: EntryMethod, tasks: &mut Tasks) {
    tasks.compute(TaskSlot::Request, "Clearing the board", board.size(), move |progress| {
        let analysis = Analysis::in_progress(Tour::from_squares(board, []), progress)?;
        Ok(Outcome::Cleared(Document::of_one("Your tour", analysis), method))
    });
}

/// A target that is not free gives way to the free square that is nearest the top right corner.
pub fn search(
    algorithm: Algorithm,
    board: Board,
    [start, target]: [Square; 2],
    tasks: &mut Tasks,
) -> Result<()> {
    board.require_free(start)?;
    tasks.compute(TaskSlot::Request, "Starting the search", board.size(), move |_| {
        let farness = |square: &Square| u32::from(square.file()) + u32::from(square.rank());
        let target = Some(target).filter(|&target| board.is_free(target));
        let target = target.or_else(|| board.free_squares().max_by_key(farness)).unwrap_or(start);
        Ok(Outcome::Search(AnySearch::new(algorithm, board, start, target)))
    });
    Ok(())
}

pub fn lesson(source: LessonSource, tasks: &mut Tasks) {
    let (slot, label) = (TaskSlot::Lesson, "Opening the lesson");
    match source {
        LessonSource::File(path) => tasks.start(slot, label, Task::ReadLesson(path)),
        LessonSource::Shipped(lesson) => {
            tasks.compute(slot, label, Size::CHESSBOARD, move |progress| {
                Ok(Outcome::Lesson(Presentation::shipped(lesson, progress)?))
            });
        }
    }
}

/// If this puzzle is open already, it is shown with the player's progress.
pub fn puzzle(views: &mut Views, id: PuzzleId, tasks: &mut Tasks) {
    if views.puzzle.as_ref().is_some_and(|view| view.id == id) {
        views.tab = Tab::Puzzle;
    } else {
        tasks.compute(TaskSlot::Request, "Making the puzzle", Size::CHESSBOARD, move |progress| {
            Ok(Outcome::Puzzle(id, AnyPuzzle::new(id, progress)?))
        });
    }
}

/// Changes the piece of the problem and of the shown view. A file is read again, since how it
/// is read depends on the piece's moves.
pub fn change_piece(views: &mut Views, piece: Piece, tasks: &mut Tasks) -> Result<()> {
    match (views.shown().tab(), &views.solver, &mut views.tour, &views.search) {
        (Tab::Solver, Some(view), ..) => {
            ensure!(view.run.origin.is_some(), "piped paths are read only once; give --piece");
            let mut file = PathsFile::clone(&view.run.file);
            file.spec.piece = piece;
            solver_run(TaskSlot::SolverReload, file.into(), tasks);
        }
        (Tab::Tour, _, Some(tour), _) => match tour.document.origin.clone() {
            Some(origin) if !tour.is_unsaved() => {
                read(TaskSlot::Reload, Source::File(origin.path), piece, origin.lines, tasks);
            }
            _ => tour.change_piece(piece),
        },
        (Tab::Search, .., Some(view)) => {
            let board = view.search.board().clone().with_piece(piece);
            search(
                view.search.algorithm(),
                board,
                [view.search.start(), view.search.target()],
                tasks,
            )?;
        }
        (Tab::Design, ..) => bail!("keep this design first, with Enter"),
        (Tab::Puzzle, ..) => bail!("the puzzles are for a knight; Tab turns to another view"),
        _ => {}
    }
    views.paths.set_problem(views.paths.problem.with_piece(piece), tasks);
    Ok(())
}

/// Returns its name, if it is a file that was shown already.
pub fn show_document(
    views: &mut Views,
    slot: TaskSlot,
    mut document: Document,
) -> Result<Option<String>> {
    let is_reload = slot == TaskSlot::Reload;
    if let Some(origin) = &mut document.origin {
        let used_flags = views.tour_origin().is_some_and(|origin| origin.uses_flags);
        origin.uses_flags = slot == TaskSlot::Startup || (is_reload && used_flags);
    }
    let Some(tour) = views.tour.as_mut().filter(|tour| is_reload && !tour.document.is_waiting())
    else {
        (views.tour, views.tab) = (Some(TourView::new(document)), Tab::Tour);
        return Ok(None);
    };
    ensure!(!document.is_waiting(), "{}: it is empty now", document.name);
    tour.reload(document);
    Ok(Some(tour.document.name.clone()))
}

/// Play starts where the cursor was, and typing at the top left.
pub fn show_empty_board(
    views: &mut Views,
    document: Document,
    method: EntryMethod,
    screen: Screen,
) {
    let mut tour = TourView::new(document);
    let size = tour.analysis().tour().size();
    tour.camera = views.shown().camera().clone();
    tour.camera.adapt(size, Square::A1);
    tour.mode = match method {
        EntryMethod::Playing => Mode::Playing(None),
        EntryMethod::Typing => Mode::Typing(String::new()),
        EntryMethod::Undecided => Mode::Watching,
    };
    if method == EntryMethod::Typing {
        tour.camera.show_closely(screen, &[size.top_left()], tour.analysis().digits());
    }
    (views.tour, views.tab) = (Some(tour), Tab::Tour);
}

/// Like [`show_document`]. The first time, the Paths view takes the same problem, so that Tab
/// shows the right answer.
pub fn show_solver_run(views: &mut Views, run: SolverRun, tasks: &mut Tasks) -> Option<String> {
    let earlier = views.solver.take().map(|view| view.camera);
    let (board, [from, to]) = (&run.report.board, run.ends);
    let reloaded = earlier.is_some().then(|| file_name(&run.file.path));
    if earlier.is_none() {
        views.tab = Tab::Solver;
        if board.is_free(from) && board.is_free(to) {
            let problem = Problem { board: Arc::new(board.clone()), from, to };
            views.paths.saved_board = Arc::clone(&problem.board);
            views.paths.set_problem(problem, tasks);
        }
    }
    views.solver = Some(SolverView::new(run, earlier));
    reloaded
}
