//! A slide that sets all that it shows, and so shows the same wherever it stands.

use anyhow::Result;
use itertools::Itertools;
use toml_edit::{Table, Value};

use super::slide::{Algorithm, Comparison, Setup, SlideOverlay, Subject, step_of};
use super::text::set_field;
use crate::board::{Size, Square};
use crate::paths::ShortestPaths;
use crate::progress::Progress;
use crate::scene::Overlay;
use crate::tour::Step;

/// The speed that a path or a tour begins with, in moves a second.
pub const MOVE_SPEED: f64 = 3.0;
/// The speed that a search begins with, in steps a second.
pub const SEARCH_SPEED: f64 = 2.0;
/// A long tour goes faster, so as to take this many seconds.
pub const TOUR_SECONDS: f64 = 40.0;

/// The setup without the parts that it only keeps for later slides.
pub(super) fn shown_part(setup: &Setup) -> Setup {
    let Setup { step, plays, speed, cursor, size, piece, from, to, compare, .. } = *setup;
    let only = |overlays: &[SlideOverlay]| {
        if overlays.contains(&setup.overlay) { setup.overlay } else { SlideOverlay::None }
    };
    let subject = setup.subject.clone();
    let any = Setup { subject, step, plays, speed, cursor, ..Setup::default() };
    let blocks = || setup.blocks.iter().copied().sorted().dedup().collect();
    let [distance, ways, through] =
        [Overlay::Distance, Overlay::Ways, Overlay::Through].map(SlideOverlay::Paths);
    let of_tours = only(&[SlideOverlay::Line, SlideOverlay::Moves]);
    match setup.subject {
        Subject::Paths => {
            let (overlay, path) = (only(&[distance, ways, through]), setup.path.clone());
            Setup { size, piece, blocks: blocks(), from, to, path, overlay, ..any }
        }
        Subject::Search(Algorithm::BreadthFirst) => {
            Setup { size, piece, blocks: blocks(), from, to, overlay: only(&[ways]), ..any }
        }
        Subject::Search(Algorithm::DepthFirst(_)) => {
            let overlay = only(&[SlideOverlay::Effort]);
            Setup { size, piece, blocks: blocks(), from, compare, overlay, ..any }
        }
        Subject::Tour(_) => Setup { piece, overlay: of_tours, ..any },
        Subject::Gallery(_) => Setup { overlay: of_tours, ..any },
    }
}

/// The part that is shown, with the value that the board takes for each that is unset or that
/// does not fit.
pub(super) fn settled(setup: &Setup, progress: &Progress) -> Result<Setup> {
    let mut setup = shown_part(setup);
    let (mut size, mut start, mut step) = (setup.size, setup.from, setup.step.unwrap_or(0));
    let mut speed = if let Subject::Search(_) = setup.subject { SEARCH_SPEED } else { MOVE_SPEED };
    if let Some(found) = setup.tour(progress)? {
        let tour = found.tour();
        (size, start) = (tour.size(), tour.start().unwrap_or(Square::A1));
        step = tour.number(Step::new(step_of(tour, setup.step))).into();
        speed = speed.max(tour.step_count() as f64 / TOUR_SECONDS);
    } else if setup.subject == Subject::Paths && (step > 0 || setup.path > 1_u8.into()) {
        let paths = ShortestPaths::find(&setup.board(), setup.from, setup.to, progress)?;
        step = step.min(paths.moves().unwrap_or(0).into());
        if setup.path > *paths.count() {
            setup.path = 1_u8.into();
        }
    }
    let cursor = setup.cursor.filter(|&cursor| size.contains(cursor)).or(Some(start));
    Ok(Setup { step: Some(step), speed: setup.speed.or(Some(speed)), cursor, ..setup })
}

/// Sets every field of a settled setup, and removes those that it has no use for.
pub(super) fn write(table: &mut Table, setup: &Setup) {
    let (tour, gallery, search) = match &setup.subject {
        Subject::Paths => (None, None, None),
        Subject::Tour(text) => (Some(&**text), None, None),
        Subject::Gallery(gallery_tour) => (None, Some(gallery_tour.id), None),
        Subject::Search(algorithm) => (None, None, Some(*algorithm)),
    };
    let (has_board, is_paths) = (tour.or(gallery).is_none(), setup.subject == Subject::Paths);
    let has_target = is_paths || search == Some(Algorithm::BreadthFirst);
    let compare = match (search, setup.compare) {
        (Some(Algorithm::DepthFirst(_)), Comparison::Steps(steps)) => Some(number(&steps)),
        _ => None,
    };
    let name = |square: Square| Value::from(square.to_string());
    let overlay = SlideOverlay::NAMES.iter().find(|(_, overlay)| *overlay == setup.overlay);
    for (key, value) in [
        ("search", search.map(|algorithm| algorithm.name().into())),
        ("gallery", gallery.map(Value::from)),
        ("tour", tour.map(Value::from)),
        ("board", has_board.then(|| size(setup.size))),
        ("piece", gallery.is_none().then(|| setup.piece.flag().into())),
        ("block", has_board.then(|| setup.blocks.iter().copied().map(name).collect())),
        ("from", has_board.then(|| name(setup.from))),
        ("to", has_target.then(|| name(setup.to))),
        ("path", is_paths.then(|| number(&setup.path))),
        ("compare", compare),
        ("overlay", overlay.map(|&(name, _)| name.into())),
        ("step", setup.step.as_ref().map(number)),
        ("play", Some(setup.plays.into())),
        ("speed", setup.speed.map(speed)),
        ("cursor", setup.cursor.map(name)),
    ] {
        set_field(table, key, value);
    }
}

/// Quoted if it is too large for TOML.
fn number(number: &impl ToString) -> Value {
    let digits = number.to_string();
    digits.parse::<i64>().map_or_else(|_| digits.into(), Value::from)
}

fn speed(speed: f64) -> Value {
    if speed.fract() == 0.0 { number(&speed) } else { speed.into() }
}

fn size(size: Size) -> Value {
    if size.width() == size.height() { number(&size.width()) } else { size.to_string().into() }
}
