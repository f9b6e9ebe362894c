//! A lesson's handout: each slide's picture and caption, and then the answers to its questions.

use anyhow::{Context, Result};
use itertools::Itertools;

use super::page;
use crate::app::effects::effect::Effect;
use crate::app::effects::queue::Tasks;
use crate::app::effects::task::{Outcome, Task};
use crate::app::model::problem::Problem;
use crate::app::model::search::AnySearch;
use crate::app::model::slide::prepare;
use crate::app::update::slides;
use crate::app::views::open::Views;
use crate::app::views::paths::PathsView;
use crate::app::views::view::Tab;
use crate::board::{Coords, Size};
use crate::lesson::{Lesson, SEARCH_SPEED, Setup, Slide, SlideOverlay, Subject};
use crate::progress::Progress;
use crate::tour::backtrack::State;
use crate::words::{escape_markup, grouped};

const LABEL_SIZE: f32 = 0.045;
/// As many squares of a queue as fit on one line.
const MAX_QUEUED: usize = 7;
/// A search that plays is pictured after this long.
const SEARCH_SECONDS: f64 = 8.0;
/// A search may never end, so one that answers a question is stopped here.
const MAX_SEARCH_STEPS: u64 = 50_000_000;

/// The handout, as HTML.
pub fn of_lesson(lesson: &Lesson, coords: Coords, progress: &Progress) -> Result<String> {
    let mut views = Views::new(PathsView::new(Problem::corner_to_corner(Size::CHESSBOARD)));
    let (mut questions, mut answers) = (String::new(), String::new());
    for (index, slide) in lesson.slides.iter().enumerate() {
        progress.report(index, lesson.slides.len())?;
        let (number, caption) = (index + 1, escape_markup(&slide.caption));
        show(&mut views, &at_rest(slide), progress).with_context(|| format!("slide {number}"))?;
        if let Some(solved) = views.paths.solved().filter(|_| views.tab == Tab::Paths) {
            lesson
                .check_paths(index, &solved.solution.paths)
                .with_context(|| format!("slide {number}"))?;
        }
        let figure = |views: &Views, caption: &str| -> Result<String> {
            let picture = picture(views, &slide.setup, coords)?;
            Ok(format!(
                "<figure>\n{picture}<figcaption><b>{number}</b> {caption}</figcaption>\n</figure>\n"
            ))
        };
        if slide.asks {
            let answer = escape_markup(&answer(&views, coords)?);
            answers += &figure(&views, &format!("<i>{caption}</i><br>{answer}"))?;
            views.shown_mut().hide_answer(true);
            questions += &figure(&views, &format!("{caption}<span class=\"blank\"></span>"))?;
        } else {
            let status = shown_search(&views)
                .map(|search| format!("<small>{}</small>", status(search, coords)));
            questions += &figure(&views, &(caption + &status.unwrap_or_default()))?;
        }
    }
    let title = if lesson.title.is_empty() { "Lesson" } else { &lesson.title };
    let section = |heading: &str, note: &str, figures: &str| {
        format!("{}<div class=\"slides\">\n{figures}</div>\n", page::header(heading, note))
    };
    let answers = (!answers.is_empty()).then(|| section("Answers", title, &answers));
    Ok(page::document(title, &section(title, "", &questions), answers.as_deref()))
}

/// The moment to print of a slide that plays. Paths are drawn whole from their first step.
fn at_rest(slide: &Slide) -> Setup {
    let setup = &slide.setup;
    let step = match setup.subject {
        _ if !setup.plays => setup.step,
        Subject::Paths => Some(0),
        Subject::Tour(_) | Subject::Gallery(_) if setup.overlay == SlideOverlay::Moves => {
            setup.step
        }
        Subject::Tour(_) | Subject::Gallery(_) => None,
        Subject::Search(_) if slide.asks => setup.step.max(Some(MAX_SEARCH_STEPS)),
        Subject::Search(_) => {
            let played = (SEARCH_SECONDS * setup.speed.unwrap_or(SEARCH_SPEED)) as u64;
            Some(setup.step.unwrap_or(0).saturating_add(played.min(MAX_SEARCH_STEPS)))
        }
    };
    Setup { step, plays: false, ..setup.clone() }
}

/// Shows a slide as the board does, and does at once the work that it leaves to the background.
fn show(views: &mut Views, setup: &Setup, progress: &Progress) -> Result<()> {
    slides::show(views, prepare(setup, progress)?, setup);
    if views.tab == Tab::Paths {
        let mut tasks = Tasks::default();
        views.paths.request_missing(&mut tasks);
        for effect in tasks.take_effects() {
            if let Effect::Start(_, Task::Compute(_, work)) = effect
                && let Outcome::Paths(outcome) = work(progress)?
            {
                views.paths.receive(outcome);
            }
        }
    }
    Ok(())
}

fn picture(views: &Views, setup: &Setup, coords: Coords) -> Result<String> {
    let view = views.shown();
    page::picture(view.board().size(), LABEL_SIZE, |region, detail| {
        let mut scene = views.scene(region, detail, coords);
        // The cursor is the teacher's pointer. Under the knight it would only add clutter.
        scene.cursor = setup.cursor.filter(|&cursor| Some(cursor) != view.knight());
        scene
    })
}

fn shown_search(views: &Views) -> Option<&AnySearch> {
    views.search.as_ref().filter(|_| views.tab == Tab::Search).map(|view| &view.search)
}

/// What the panel says of a search and its picture cannot: its totals, or its queue.
fn status(search: &AnySearch, coords: Coords) -> String {
    match search {
        AnySearch::DepthFirst(search) => {
            format!(
                "{} tried, {} taken back",
                grouped(search.tried()),
                grouped(search.taken_back())
            )
        }
        AnySearch::BreadthFirst(search) if !search.trace().is_empty() => String::new(),
        AnySearch::BreadthFirst(search) => {
            let (queue, size) = (search.queue(), search.board().size());
            let mut front =
                queue.iter().take(MAX_QUEUED).map(|visit| coords.spell(visit.square, size));
            match queue.len() {
                0 => "The queue is empty".to_owned(),
                1..=MAX_QUEUED => format!("Queue: {}", front.join(" ")),
                length => format!("Queue: {} and {} more", front.join(" "), length - MAX_QUEUED),
            }
        }
    }
}

fn answer(views: &Views, coords: Coords) -> Result<String> {
    let outcome =
        shown_search(views).and_then(AnySearch::total).map_or("", |total| match total.state {
            State::Found => " It finds a tour.",
            State::Exhausted => " No tour starts there.",
            State::Advancing | State::Stuck => " It has not finished.",
        });
    let view = views.shown();
    Ok(format!("{}.{outcome}", view.caption()?.spell(coords, view.board().size())))
}
