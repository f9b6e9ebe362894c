//! Version 1 of the format. Each value keeps its place in the file, for the sake of errors.

use serde::Deserialize;
use toml::{Spanned, Value};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LessonFields {
    pub title: Option<Spanned<String>>,
    #[serde(default)]
    pub slide: Vec<Spanned<SlideFields>>,
}

type Located<T> = Option<Spanned<T>>;

/// A `Value` may be a number or a string.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SlideFields {
    pub say: Located<String>,
    pub ask: Option<bool>,
    pub seconds: Located<f64>,
    pub board: Located<Value>,
    pub piece: Located<String>,
    pub block: Located<Vec<Spanned<String>>>,
    pub from: Located<String>,
    pub to: Located<String>,
    pub path: Located<Value>,
    pub tour: Located<String>,
    pub gallery: Located<String>,
    pub search: Located<String>,
    pub compare: Located<u64>,
    pub overlay: Located<String>,
    pub step: Located<u64>,
    pub play: Option<bool>,
    pub speed: Located<f64>,
    pub cursor: Located<String>,
}
