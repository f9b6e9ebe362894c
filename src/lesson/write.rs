//! Adds a slide to the end of a lesson's text, which otherwise stays as its author left it.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};
use toml::{Spanned, Value};

use super::fields::{LessonFields, SlideFields};
use super::read::Lesson;
use super::slide::{Setup, Slide, SlideOverlay, Subject};
use crate::board::Square;
use crate::formats::Format;
use crate::formats::verify::WritePlan;
use crate::progress::Progress;
use crate::tour::Tour;

/// The text of a lesson that has no slides yet.
pub fn blank(title: &str) -> String {
    format!("title = {}\n", Value::from(title))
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

/// # Errors
/// If the text is not a lesson, or would not be one with the slide.
pub fn append(text: &[u8], slide: &Slide, progress: &Progress) -> Result<Lesson> {
    let has_no_slides = |text: &&str| {
        toml::from_str::<LessonFields>(text).is_ok_and(|fields| fields.slide.is_empty())
    };
    let (mut text, before) = if let Some(text) = str::from_utf8(text).ok().filter(has_no_slides) {
        (text.to_owned(), Setup::default())
    } else {
        let mut lesson = Lesson::read(text, progress)?;
        (lesson.text, lesson.slides.pop().context("there are no slides")?.setup)
    };
    let gap = if text.ends_with('\n') { "\n" } else { "\n\n" };
    let addition = format!("{gap}[[slide]]\n{}", toml::to_string(&fields(slide, before))?);
    text += &if text.contains("\r\n") { addition.replace('\n', "\r\n") } else { addition };
    // A line number would be of text that is never written.
    Lesson::read(text.as_bytes(), progress).map_err(|error| anyhow::anyhow!("{error}"))
}

fn field<T>(is_needed: bool, value: T) -> Option<Spanned<T>> {
    is_needed.then(|| Spanned::new(0..0, value))
}

/// Only what the slide would not inherit.
fn fields(slide: &Slide, mut before: Setup) -> SlideFields {
    let setup = &slide.setup;
    let is_new = setup.subject != before.subject;
    let mut fields = SlideFields {
        say: field(!slide.caption.is_empty(), slide.caption.clone()),
        ask: slide.asks.then_some(true),
        piece: field(setup.piece != before.piece, setup.piece.flag()),
        overlay: SlideOverlay::NAMES.iter().find_map(|&(name, overlay)| {
            field(overlay == setup.overlay && overlay != before.overlay, name.to_owned())
        }),
        step: setup.step.and_then(|step| field(setup.step != before.step, step)),
        play: (setup.plays != before.plays).then_some(setup.plays),
        speed: setup.speed.and_then(|speed| field(setup.speed != before.speed, speed)),
        cursor: setup.cursor.and_then(|at| field(setup.cursor != before.cursor, at.to_string())),
        ..SlideFields::default()
    };
    if matches!(setup.subject, Subject::Paths | Subject::Search(_)) {
        fields.board = field(setup.size != before.size, setup.size.to_string().into());
        before.resize(setup.size);
        let set = |blocks: &[Square]| blocks.iter().copied().collect::<BTreeSet<_>>();
        let names = setup.blocks.iter().filter_map(|square| field(true, square.to_string()));
        fields.block = field(set(&setup.blocks) != set(&before.blocks), names.collect());
        fields.from = field(setup.from != before.from, setup.from.to_string());
    }
    match &setup.subject {
        Subject::Paths => {
            let number = i64::try_from(&setup.path);
            let number = number.map_or_else(|_| setup.path.to_string().into(), Value::from);
            fields.to = field(setup.to != before.to, setup.to.to_string());
            fields.path = field(is_new || setup.path != before.path, number);
        }
        Subject::Tour(text) => fields.tour = field(is_new, text.to_string()),
        Subject::Gallery(gallery_tour) => {
            fields.gallery = field(is_new, gallery_tour.id.to_owned());
        }
        Subject::Search(rule) => fields.search = field(is_new, rule.name().to_owned()),
    }
    fields
}
