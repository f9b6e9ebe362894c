//! Builds a slide from its own fields and those that it inherits from the slide before.
//!
//! A value that a slide gives must be right. One that it only inherits may have stopped fitting,
//! as a step does when the path gets shorter, and then the nearest that fits is shown.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use toml::{Spanned, Value};

use super::fields::SlideFields;
use super::slide::{Algorithm, Comparison, MAX_SIDE, Setup, Slide, SlideOverlay, Subject};
use crate::board::{Piece, Place, Size, Square, SquareError};
use crate::gallery::GALLERY;
use crate::paths::BigUint;
use crate::progress::Progress;
use crate::scene::Overlay;
use crate::tour::Step;
use crate::words::{excerpt, printable};

/// In characters. It takes three lines of 80 columns.
const MAX_CHARS: usize = 200;
const SECONDS: RangeInclusive<f64> = 0.1..=3600.0;
const SPEEDS: RangeInclusive<f64> = 0.5..=1e8;
/// A search takes some seconds to get this far.
const MAX_SEARCH_STEP: u64 = 1_000_000_000;

/// What is wrong with the value that starts at this byte of the file.
pub(super) struct BadValue {
    pub offset: usize,
    pub cause: anyhow::Error,
}

/// Converts a field, if it is given, and blames it for any error.
pub(super) fn given<T, U>(
    field: Option<&Spanned<T>>,
    convert: impl FnOnce(&T) -> Result<U>,
) -> Result<Option<U>, BadValue> {
    let blame = |field: &Spanned<T>| {
        convert(field.get_ref()).map_err(|cause| BadValue { offset: field.span().start, cause })
    };
    field.map(blame).transpose()
}

/// A caption or a title, as one printable line.
pub fn one_line(text: &str) -> Result<String> {
    let line = printable(&text.split_whitespace().join(" "));
    let length = line.chars().count();
    ensure!(length <= MAX_CHARS, "this has {length} characters; shorten it to {MAX_CHARS}");
    Ok(line)
}

/// What a slide takes from those before it.
#[derive(Clone, Default)]
pub(super) struct Inherited {
    pub setup: Setup,
    last_search: Option<Setup>,
    /// Kept so that a long tour is not read again for each slide that shows it.
    last_tour: Option<TourExtent>,
}

#[derive(Clone)]
struct TourExtent {
    subject: Subject,
    piece: Piece,
    size: Size,
    last_step: u64,
}

impl Inherited {
    /// The slide, and what the next one inherits. Whether its paths have its `path` and its
    /// `step` is not checked here, since that takes a search.
    pub fn slide(
        &self,
        fields: &Spanned<SlideFields>,
        progress: &Progress,
    ) -> Result<(Slide, Self), BadValue> {
        let (offset, fields, mut next) = (fields.span().start, fields.get_ref(), self.clone());
        let mut setup = self.setup.clone();
        set_board(fields, &mut setup)?;
        let overlay = given(fields.overlay.as_ref(), |name| overlay(name))?;
        let speed = given(fields.speed.as_ref(), |&speed| within(speed, &SPEEDS, "speed"))?;
        let compare = given(fields.compare.as_ref(), |&step| step_up_to(step, MAX_SEARCH_STEP))?;
        setup.subject = subject(fields, overlay, setup.subject)?;
        setup.overlay = overlay.unwrap_or(setup.overlay);
        setup.path = given(fields.path.as_ref(), path_number)?.unwrap_or(setup.path);
        setup.step = fields.step.as_ref().map(|step| *step.get_ref()).or(setup.step);
        setup.plays = fields.play.unwrap_or(setup.plays);
        setup.speed = speed.or(setup.speed);
        setup.compare = compare.map_or_else(|| self.comparison(&setup), Comparison::Steps);
        let tour = next.tour(&setup, progress).map_err(blame(fields.tour.as_ref(), offset))?;
        let (size, last_step) = match (tour, &setup.subject) {
            (Some(tour), _) => (tour.size, tour.last_step),
            (None, Subject::Paths) => (setup.size, u64::MAX),
            (None, _) => (setup.size, MAX_SEARCH_STEP),
        };
        check_ends(fields, offset, &setup)?;
        given(fields.step.as_ref(), |&step| step_up_to(step, last_step))?;
        setup.cursor = given(fields.cursor.as_ref(), |name| square(name, size))?.or(setup.cursor);
        let seconds = given(fields.seconds.as_ref(), |&time| within(time, &SECONDS, "seconds"))?;
        if let Subject::Search(_) = setup.subject {
            next.last_search = Some(setup.clone());
        }
        next.setup = setup.clone();
        let slide = Slide {
            caption: given(fields.say.as_ref(), |text| one_line(text))?.unwrap_or_default(),
            asks: fields.ask.unwrap_or(false),
            duration: seconds.map(Duration::from_secs_f64),
            setup,
        };
        Ok((slide, next))
    }

    /// The other rule's total where the last search left it, if that had the same start.
    fn comparison(&self, setup: &Setup) -> Comparison {
        let is_depth_first =
            |setup: &Setup| matches!(setup.subject, Subject::Search(Algorithm::DepthFirst(_)));
        let is_comparable = |last: &&Setup| {
            is_depth_first(last) && is_depth_first(setup) && last.starts_like(setup)
        };
        match self.last_search.as_ref().filter(is_comparable) {
            Some(last) if last.subject == setup.subject => last.compare,
            Some(last) if last.plays => Comparison::Live,
            Some(last) => Comparison::Steps(last.step.unwrap_or(0).min(MAX_SEARCH_STEP)),
            None => Comparison::Steps(0),
        }
    }

    /// None if the setup shows no tour.
    fn tour(&mut self, setup: &Setup, progress: &Progress) -> Result<Option<&TourExtent>> {
        let is_it = |last: &TourExtent| last.subject == setup.subject && last.piece == setup.piece;
        if !self.last_tour.as_ref().is_some_and(is_it) {
            self.last_tour = setup.tour(progress)?.map(|found| {
                let (tour, subject) = (found.tour(), setup.subject.clone());
                let last_step = tour.number(Step::new(tour.step_count().saturating_sub(1))).into();
                TourExtent { subject, piece: setup.piece, size: tour.size(), last_step }
            });
        }
        Ok(self.last_tour.as_ref())
    }
}

/// Blames the field if the slide gives it, and otherwise the slide, which starts at `offset`.
fn blame(field: Option<&Spanned<String>>, offset: usize) -> impl Fn(anyhow::Error) -> BadValue {
    move |cause| BadValue { offset: field.map_or(offset, |field| field.span().start), cause }
}

pub(super) fn step_up_to(step: u64, last: u64) -> Result<u64> {
    ensure!(step <= last, "there is no step {step}; the last is {last}");
    Ok(step)
}

fn set_board(fields: &SlideFields, setup: &mut Setup) -> Result<(), BadValue> {
    if let Some(size) = given(fields.board.as_ref(), size)? {
        setup.resize(size);
    }
    let on_board = |name: Option<&Spanned<String>>| given(name, |name| square(name, setup.size));
    if let Some(names) = &fields.block {
        let blocks = names.get_ref().iter().map(Some).map(on_board).flatten_ok();
        setup.blocks = blocks.collect::<Result<_, _>>()?;
    }
    setup.from = on_board(fields.from.as_ref())?.unwrap_or(setup.from);
    setup.to = on_board(fields.to.as_ref())?.unwrap_or(setup.to);
    setup.piece = given(fields.piece.as_ref(), |name| Ok(name.parse()?))?.unwrap_or(setup.piece);
    Ok(())
}

/// The one that the slide names, or else the paths if it sets what the last has no use for.
fn subject(
    fields: &SlideFields,
    overlay: Option<SlideOverlay>,
    before: Subject,
) -> Result<Subject, BadValue> {
    let named = [&fields.tour, &fields.gallery, &fields.search];
    given(named.into_iter().flatten().nth(1), |_| -> Result<()> {
        bail!("a slide shows one thing; keep only one of tour, gallery and search")
    })?;
    let tour = given(fields.tour.as_ref(), |text| Ok(Subject::Tour(text.as_str().into())))?;
    let gallery = given(fields.gallery.as_ref(), |name| gallery_tour(name))?;
    let search = given(fields.search.as_ref(), |name| Ok(Subject::Search(algorithm(name)?)))?;
    let sets_paths = fields.path.is_some()
        || if before == Subject::Search(Algorithm::BreadthFirst) {
            overlay == Some(SlideOverlay::Paths(Overlay::Through))
        } else {
            fields.to.is_some() || matches!(overlay, Some(SlideOverlay::Paths(_)))
        };
    let sets_board = fields.board.is_some() || fields.block.is_some() || fields.from.is_some();
    let was_tour = matches!(before, Subject::Tour(_) | Subject::Gallery(_));
    let inherited = if sets_paths || (sets_board && was_tour) { Subject::Paths } else { before };
    Ok(tour.or(gallery).or(search).unwrap_or(inherited))
}

fn check_ends(fields: &SlideFields, offset: usize, setup: &Setup) -> Result<(), BadValue> {
    let ends = [(&fields.from, setup.from, "start"), (&fields.to, setup.to, "target")];
    let used = match setup.subject {
        Subject::Tour(_) | Subject::Gallery(_) => 0,
        Subject::Search(Algorithm::DepthFirst(_)) => 1,
        Subject::Paths | Subject::Search(Algorithm::BreadthFirst) => 2,
    };
    let blocked = ends[..used].iter().find(|(_, end, _)| setup.blocks.contains(end));
    let Some(&(field, end, role)) = blocked else { return Ok(()) };
    let mut blocks = fields.block.iter().flat_map(Spanned::get_ref);
    let block = blocks.find(|name| square(name.get_ref(), setup.size).is_ok_and(|at| at == end));
    let cause = anyhow!("{end} is the {role} and is blocked; free it, or move the {role}");
    Err(blame(field.as_ref().or(block), offset)(cause))
}

fn spelling(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn size(value: &Value) -> Result<Size> {
    let size: Size = spelling(value).parse()?;
    let fits = size.width().max(size.height()) <= MAX_SIDE;
    ensure!(fits, "{size} is too large for a lesson, which stops at {MAX_SIDE} a side");
    Ok(size)
}

fn square(name: &str, size: Size) -> Result<Square> {
    let square = name.parse::<Place>()?.on(size)?;
    ensure!(size.contains(square), SquareError::OffBoard(square, size));
    Ok(square)
}

fn path_number(value: &Value) -> Result<BigUint> {
    let text = spelling(value);
    let number = text.parse().ok().filter(|number| *number != BigUint::ZERO);
    number
        .with_context(|| format!("'{}' is not a path's number; they count from 1", excerpt(&text)))
}

fn within(value: f64, range: &RangeInclusive<f64>, field: &str) -> Result<f64> {
    ensure!(range.contains(&value), "{field} must be from {} to {}", range.start(), range.end());
    Ok(value)
}

fn overlay(name: &str) -> Result<SlideOverlay> {
    let found = SlideOverlay::NAMES.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
    found.map(|&(_, overlay)| overlay).with_context(|| {
        let names = SlideOverlay::NAMES.map(|(name, _)| name).join(", ");
        format!("'{}' is not an overlay; use one of {names}", excerpt(name))
    })
}

fn algorithm(name: &str) -> Result<Algorithm> {
    let found = Algorithm::ALL.into_iter().find(|own| own.name().eq_ignore_ascii_case(name));
    found.with_context(|| {
        let names = Algorithm::ALL.map(Algorithm::name).join(", ");
        format!("'{}' is not a search; use one of {names}", excerpt(name))
    })
}

fn gallery_tour(name: &str) -> Result<Subject> {
    let named = GALLERY.iter().find(|gallery_tour| {
        [gallery_tour.id, gallery_tour.name].iter().any(|own| own.eq_ignore_ascii_case(name))
    });
    named.map(Subject::Gallery).with_context(|| {
        let ids = GALLERY.iter().map(|gallery_tour| gallery_tour.id).join(", ");
        format!("'{}' is not in the gallery; use one of {ids}", excerpt(name))
    })
}
