//! Changes one slide of a lesson, or its title, and leaves every other slide showing what it did.
//!
//! A slide inherits from those before it, so a change can reach any that follow. Each is therefore
//! worked out again in its new place, and one that would differ is written whole.

use anyhow::{Context, Result, anyhow, bail, ensure};
use toml::Spanned;
use toml_edit::Table;

use super::fields::{LessonFields, SlideFields};
use super::inherit::{Inherited, one_line};
use super::read::Lesson;
use super::slide::{Comparison, Setup, Slide, Subject};
use super::text::{LessonText, set_field};
use super::whole;
use crate::formats::Format;
use crate::formats::verify::WritePlan;
use crate::progress::Progress;
use crate::tour::Tour;

/// Slides count from 0.
#[derive(Clone, Debug)]
pub enum LessonEdit {
    Title(String),
    Reword(usize, String),
    /// The slide keeps its caption and its time.
    Replace(usize, Slide),
    Insert(usize, Slide),
    Move {
        from: usize,
        to: usize,
    },
    Delete(usize),
}

impl Lesson {
    /// # Errors
    /// If the result would be no lesson, as with no slides or too many.
    pub fn edited(&self, edit: &LessonEdit, progress: &Progress) -> Result<Self> {
        let needed = match *edit {
            LessonEdit::Title(_) => 0,
            LessonEdit::Insert(at, _) => at,
            LessonEdit::Reword(at, _) | LessonEdit::Replace(at, _) | LessonEdit::Delete(at) => {
                at + 1
            }
            LessonEdit::Move { from, to } => from.max(to) + 1,
        };
        ensure!(needed <= self.slides.len(), "the lesson has no slide {needed} now");
        apply(&self.text, &self.slides, edit, progress)
    }
}

/// The text of a lesson that has no slides yet.
pub fn blank(title: &str) -> String {
    format!("title = {}\n", toml_edit::Value::from(title))
}

/// # Errors
/// If the text is not a lesson, or would not be one with the slide.
pub fn append(text: &[u8], slide: &Slide, progress: &Progress) -> Result<Lesson> {
    let has_no_slides = |text: &&str| {
        toml::from_str::<LessonFields>(text).is_ok_and(|fields| fields.slide.is_empty())
    };
    if let Some(text) = str::from_utf8(text).ok().filter(has_no_slides) {
        return apply(text, &[], &LessonEdit::Insert(0, slide.clone()), progress);
    }
    let lesson = Lesson::read(text, progress)?;
    lesson.edited(&LessonEdit::Insert(lesson.slides.len(), slide.clone()), progress)
}

/// The tour as text, in the first format that holds it whole.
pub fn tour_subject(tour: &Tour, progress: &Progress) -> Result<Subject> {
    for format in [Format::Grid, Format::Moves, Format::Json] {
        if let Ok(plan) = WritePlan::new(&[tour], format, progress) {
            let mut text = Vec::new();
            plan.write(&mut text, progress)?;
            return Ok(Subject::Tour(String::from_utf8(text)?.into()));
        }
    }
    bail!("this tour would not read back the same from a slide; add to it or mend it first")
}

fn apply(text: &str, slides: &[Slide], edit: &LessonEdit, progress: &Progress) -> Result<Lesson> {
    let mut text = LessonText::parse(text)?;
    let mut setups: Vec<&Setup> = slides.iter().map(|slide| &slide.setup).collect();
    let set_caption = |table: &mut Table, caption: &str| {
        let caption = Some(one_line(caption)?).filter(|caption| !caption.is_empty());
        set_field(table, "say", caption.map(Into::into));
        anyhow::Ok(())
    };
    let set_question = |table: &mut Table, slide: &Slide| {
        set_field(table, "ask", slide.asks.then(|| true.into()));
    };
    let written = match *edit {
        LessonEdit::Title(ref title) => {
            text.set_title(&one_line(title)?);
            None
        }
        LessonEdit::Reword(at, ref caption) => {
            set_caption(&mut text.slides[at], caption)?;
            None
        }
        LessonEdit::Replace(at, ref slide) => {
            set_question(&mut text.slides[at], slide);
            setups[at] = &slide.setup;
            Some(at)
        }
        LessonEdit::Insert(at, ref slide) => {
            let mut table = Table::new();
            set_caption(&mut table, &slide.caption)?;
            set_question(&mut table, slide);
            text.insert(at, table);
            setups.insert(at, &slide.setup);
            Some(at)
        }
        LessonEdit::Move { from, to } => {
            let (table, setup) = (text.take(from), setups.remove(from));
            text.insert(to, table);
            setups.insert(to, setup);
            None
        }
        LessonEdit::Delete(at) => {
            ensure!(slides.len() > 1, "a lesson needs one slide; replace this one instead");
            text.delete(at);
            setups.remove(at);
            None
        }
    };
    let mut inherited = Inherited::default();
    for (at, (table, wanted)) in text.slides.iter_mut().zip(setups).enumerate() {
        progress.check()?;
        inherited = match follow(&inherited, table, progress) {
            Ok(next) if written != Some(at) && looks_like(&next.setup, wanted, progress)? => next,
            _ => {
                whole::write(table, &whole::settled(wanted, progress)?);
                follow(&inherited, table, progress)?
            }
        };
    }
    // A line number would be of text that is never written.
    Lesson::read(text.into_string().as_bytes(), progress).map_err(|error| anyhow!("{error}"))
}

/// What the slide after this one inherits.
fn follow(inherited: &Inherited, table: &Table, progress: &Progress) -> Result<Inherited> {
    let fields: SlideFields =
        toml::from_str(&table.to_string()).context("a slide is unreadable")?;
    let (_, next) =
        inherited.slide(&Spanned::new(0..0, fields), progress).map_err(|bad| bad.cause)?;
    Ok(next)
}

fn looks_like(setup: &Setup, wanted: &Setup, progress: &Progress) -> Result<bool> {
    // A total that depends on how long the presenter waited cannot be written down.
    let compare = if wanted.compare == Comparison::Live { wanted.compare } else { setup.compare };
    let setup = Setup { compare, ..setup.clone() };
    Ok(whole::shown_part(&setup) == whole::shown_part(wanted)
        || whole::settled(&setup, progress)? == whole::settled(wanted, progress)?)
}
