//! Version 1 of the format. Each value keeps its place in the file, for the sake of errors.

use serde::{Deserialize, Serialize};
use toml::{Spanned, Value};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LessonFields {
    pub title: Option<Spanned<String>>,
    #[serde(default)]
    pub slide: Vec<Spanned<SlideFields>>,
}

type Field<T> = Option<Spanned<T>>;

/// A `Value` may be a number or a string.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SlideFields {
    pub say: Field<String>,
    pub ask: Option<bool>,
    pub seconds: Field<f64>,
    pub board: Field<Value>,
    pub piece: Field<String>,
    pub block: Field<Vec<Spanned<String>>>,
    pub from: Field<String>,
    pub to: Field<String>,
    pub path: Field<Value>,
    pub tour: Field<String>,
    pub gallery: Field<String>,
    pub search: Field<String>,
    pub overlay: Field<String>,
    pub step: Field<u64>,
    pub play: Option<bool>,
    pub speed: Field<f64>,
    pub cursor: Field<String>,
}
