//! A lesson from its text.

use super::fields::{LessonFields, SlideFields};
use super::inherit::{self, BadValue, Inherited};
use super::slide::{Setup, Slide, Subject};
use crate::formats::Position;
use crate::paths::ShortestPaths;
use crate::progress::Progress;
use crate::words::{abridged, counted, printable};

pub const MAX_BYTES: usize = 1 << 20;
const MAX_SLIDES: usize = 200;
/// A message may quote a key or a value of any length.
const MAX_MESSAGE: usize = 400;
/// The paths of a larger board are found, and held to the slide, only when that is shown.
const MAX_AREA_CHECKED_AT_ONCE: usize = 100 * 100;

#[derive(Clone, Debug)]
pub struct Lesson {
    /// Printable, and empty if it has none.
    pub title: String,
    /// Never empty.
    pub slides: Vec<Slide>,
    /// All that it was read from.
    pub text: String,
    /// One for each slide.
    claims: Vec<PathClaims>,
}

/// Where in the text a slide of paths gives its own `step` and `path`, which must exist.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct PathClaims {
    step: Option<usize>,
    path: Option<usize>,
}

impl PathClaims {
    fn check(self, setup: &Setup, paths: &ShortestPaths) -> Result<(), BadValue> {
        if let Some((offset, step)) = self.step.zip(setup.step) {
            let last = paths.moves().unwrap_or(0).into();
            inherit::step_up_to(step, last).map_err(|cause| BadValue { offset, cause })?;
        }
        let is_there = setup.path <= *paths.count() || setup.path == 1_u8.into();
        let Some(offset) = self.path.filter(|_| !is_there) else { return Ok(()) };
        let (number, all) = (abridged(&setup.path), counted(abridged(paths.count()), "path"));
        let cause = anyhow::anyhow!("there is no path {number}; this slide has {all}");
        Err(BadValue { offset, cause })
    }
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub struct LessonError {
    pub position: Option<Position>,
    cause: String,
}

impl LessonError {
    fn of(text: &str, bad: &BadValue) -> Self {
        Self::at(text, bad.offset, &format!("{:#}", bad.cause))
    }

    fn at(text: &str, offset: usize, cause: &str) -> Self {
        let before = String::from_utf8_lossy(&text.as_bytes()[..offset.min(text.len())]);
        let column = before.rsplit('\n').next().map_or(0, |line| line.chars().count()) + 1;
        let position = Some(Position { line: before.matches('\n').count() + 1, column });
        Self { position, cause: printable(cause).chars().take(MAX_MESSAGE).collect() }
    }
}

impl Lesson {
    /// # Errors
    /// At the first line that is wrong.
    pub fn read(bytes: &[u8], progress: &Progress) -> Result<Self, LessonError> {
        if bytes.len() > MAX_BYTES {
            let cause = format!("a lesson is at most {} MiB; split it", MAX_BYTES >> 20);
            return Err(LessonError { position: None, cause });
        }
        let text = str::from_utf8(bytes).map_err(|error| {
            let (text, cause) = (String::from_utf8_lossy(bytes), "this is not UTF-8; save it so");
            LessonError::at(&text, error.valid_up_to(), cause)
        })?;
        let fields: LessonFields = toml::from_str(text).map_err(|error| {
            LessonError::at(text, error.span().map_or(0, |span| span.start), error.message())
        })?;
        Self::from_fields(&fields, text, progress).map_err(|bad| LessonError::of(text, &bad))
    }

    /// # Errors
    /// If a slide names a step or a path that its paths lack.
    pub fn check_paths(&self, index: usize, paths: &ShortestPaths) -> Result<(), LessonError> {
        let result = self.claims[index].check(&self.slides[index].setup, paths);
        result.map_err(|bad| LessonError::of(&self.text, &bad))
    }

    fn from_fields(
        fields: &LessonFields,
        text: &str,
        progress: &Progress,
    ) -> Result<Self, BadValue> {
        let title = inherit::given(fields.title.as_ref(), |title| inherit::one_line(title))?;
        inherit::given(fields.slide.get(MAX_SLIDES), |_| -> anyhow::Result<()> {
            anyhow::bail!("a lesson has at most {MAX_SLIDES} slides; split it here")
        })?;
        let (mut slides, mut claims, mut inherited) = (vec![], vec![], Inherited::default());
        for own in &fields.slide {
            let slide;
            (slide, inherited) = inherited.slide(own, progress)?;
            let (setup, SlideFields { step, path, .. }) = (&slide.setup, own.get_ref());
            let is_paths = setup.subject == Subject::Paths;
            let claimed = PathClaims {
                step: step.as_ref().filter(|_| is_paths).map(|step| step.span().start),
                path: path.as_ref().filter(|_| is_paths).map(|path| path.span().start),
            };
            if claimed != PathClaims::default() && setup.size.area() <= MAX_AREA_CHECKED_AT_ONCE {
                let paths = ShortestPaths::find(&setup.board(), setup.from, setup.to, progress)
                    .map_err(|why| BadValue { offset: own.span().start, cause: why.into() })?;
                claimed.check(setup, &paths)?;
            }
            slides.push(slide);
            claims.push(claimed);
        }
        if slides.is_empty() {
            let cause = anyhow::anyhow!("there are no slides; begin each with the line [[slide]]");
            return Err(BadValue { offset: 0, cause });
        }
        Ok(Self { title: title.unwrap_or_default(), slides, text: text.to_owned(), claims })
    }
}
