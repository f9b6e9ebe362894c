//! A lesson from its text.

use super::fields::LessonFields;
use super::inherit::{self, BadValue};
use super::slide::{Setup, Slide};
use crate::formats::Position;
use crate::progress::Progress;
use crate::words::printable;

pub const MAX_BYTES: usize = 1 << 20;
const MAX_SLIDES: usize = 200;
/// A message may quote a key or a value of any length.
const MAX_MESSAGE: usize = 400;

#[derive(Debug)]
pub struct Lesson {
    /// Printable, and empty if it has none.
    pub title: String,
    /// Never empty.
    pub slides: Vec<Slide>,
    /// All that it was read from.
    pub text: String,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub struct LessonError {
    pub position: Option<Position>,
    cause: String,
}

impl LessonError {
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
        Self::from_fields(&fields, text, progress)
            .map_err(|bad| LessonError::at(text, bad.offset, &format!("{:#}", bad.cause)))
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
        let mut slides: Vec<Slide> = Vec::new();
        for slide in &fields.slide {
            let before = slides.last().map_or_else(Setup::default, |last| last.setup.clone());
            slides.push(inherit::slide(slide, before, progress)?);
        }
        if slides.is_empty() {
            let cause = anyhow::anyhow!("there are no slides; begin each with the line [[slide]]");
            return Err(BadValue { offset: 0, cause });
        }
        Ok(Self { title: title.unwrap_or_default(), slides, text: text.to_owned() })
    }
}
