//! A lesson's text as a list of tables to change. Its comments and its line endings are kept.
//!
//! A comment directly above `[[slide]]` moves with that slide. One that a blank line sets apart,
//! such as a heading, keeps its place in the file.

use std::mem::take;

use anyhow::{Context, Result};
use toml_edit::{ArrayOfTables, Decor, DocumentMut, Item, RawString, Table, Value};

const BYTE_ORDER_MARK: char = '\u{feff}';

pub(super) struct LessonText {
    /// Without its slides.
    document: DocumentMut,
    pub slides: Vec<Table>,
    /// The blank lines and the comments that they set apart, before each slide and after the last.
    gaps: Vec<String>,
    has_byte_order_mark: bool,
    has_crlf: bool,
}

impl LessonText {
    pub fn parse(text: &str) -> Result<Self> {
        let bare = text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n");
        let mut document: DocumentMut = bare.parse()?;
        let mut slides = match document.remove_entry("slide") {
            None => Vec::new(),
            Some((_, Item::ArrayOfTables(tables))) => tables.into_iter().collect(),
            Some((key, list)) => {
                let list = list.as_array().context("begin each slide with the line [[slide]]")?;
                let above = comments(key.leaf_decor().prefix()) + &comments(list.decor().prefix());
                let below = comments(Some(list.trailing())) + &comments(list.decor().suffix());
                document.set_trailing(below + raw(Some(document.trailing())));
                tables_from_list(list, above)?
            }
        };
        let mut gaps: Vec<String> = slides.iter_mut().map(take_gap).collect();
        gaps.push(raw(Some(document.trailing())).to_owned());
        let (has_byte_order_mark, has_crlf) =
            (text.starts_with(BYTE_ORDER_MARK), text.contains("\r\n"));
        Ok(Self { document, slides, gaps, has_byte_order_mark, has_crlf })
    }

    pub fn set_title(&mut self, title: &str) {
        let is_new = !self.document.contains_key("title");
        set_field(&mut self.document, "title", Some(title.into()));
        if let Some(mut key) = self.document.key_mut("title").filter(|_| is_new) {
            key.leaf_decor_mut().set_prefix(std::mem::replace(&mut self.gaps[0], "\n".to_owned()));
        }
    }

    pub fn insert(&mut self, at: usize, table: Table) {
        let is_last = at == self.slides.len();
        if is_last {
            let end = self.gaps[at].trim_end();
            self.gaps[at] = if end.is_empty() { "\n".to_owned() } else { format!("{end}\n\n") };
        }
        self.gaps.insert(at + 1, if is_last { "" } else { "\n" }.to_owned());
        self.slides.insert(at, table);
    }

    /// Takes a slide out, with the comments directly above it.
    pub fn take(&mut self, at: usize) -> Table {
        let next = self.gaps.remove(at + 1);
        self.gaps[at] += next.trim_start_matches('\n');
        if at + 1 == self.slides.len() {
            let end = self.gaps[at].trim_end();
            self.gaps[at] = if end.is_empty() { String::new() } else { format!("{end}\n") };
        }
        self.slides.remove(at)
    }

    /// The comments above it stay, since they may be about more than this slide.
    pub fn delete(&mut self, at: usize) {
        let above = comments(self.slides[at].decor().prefix());
        if !above.is_empty() {
            self.gaps[at] += &(above + "\n");
        }
        self.take(at);
    }

    pub fn into_string(mut self) -> String {
        self.document.set_trailing(self.gaps.pop().unwrap_or_default());
        let mut tables = ArrayOfTables::new();
        for (mut table, gap) in self.slides.into_iter().zip(self.gaps) {
            let prefix = gap + raw(table.decor().prefix());
            table.decor_mut().set_prefix(prefix);
            table.set_position(None);
            tables.push(table);
        }
        self.document.insert("slide", tables.into());
        let mark = self.has_byte_order_mark.then_some(BYTE_ORDER_MARK);
        let text: String = mark.into_iter().chain(self.document.to_string().chars()).collect();
        if self.has_crlf { text.replace('\n', "\r\n") } else { text }
    }
}

/// Sets or removes a field. A comment that loses its place goes above the table.
pub(super) fn set_field(table: &mut Table, key: &str, value: Option<Value>) {
    let displaced = match (table.get_mut(key).and_then(Item::as_value_mut), value) {
        (Some(old), Some(mut new)) => {
            let inner = inner_comments(old);
            *new.decor_mut() = old.decor().clone();
            *old = new;
            inner
        }
        (None, Some(new)) => {
            table.insert(key, new.into());
            return;
        }
        (_, None) => table.remove_entry(key).map_or_else(String::new, |(key, old)| {
            comments(key.leaf_decor().prefix())
                + &old.as_value().map(all_comments).unwrap_or_default()
        }),
    };
    if !displaced.is_empty() {
        let prefix = raw(table.decor().prefix()).to_owned() + &displaced;
        table.decor_mut().set_prefix(prefix);
    }
}

/// `slide = [{ .. }, { .. }]` becomes a `[[slide]]` for each, under its comments.
fn tables_from_list(list: &toml_edit::Array, mut above: String) -> Result<Vec<Table>> {
    let table = |value: &Value| {
        let inline = value.as_inline_table().context("begin each slide with the line [[slide]]")?;
        let mut table = Table::new();
        for (key, mut value) in inline.clone() {
            // The comments inside a list of squares stay where they are.
            value.decor_mut().clear();
            table.insert(&key, value.into());
        }
        let own = inline.iter().flat_map(|(key, value)| {
            [inline.key(key).map(|key| around(key.leaf_decor())), Some(around(value.decor()))]
        });
        let own: String = own.flatten().chain([comments(Some(inline.trailing()))]).collect();
        table.decor_mut().set_prefix(format!(
            "\n{}{}{own}",
            take(&mut above),
            around(value.decor())
        ));
        Ok(table)
    };
    list.iter().map(table).collect()
}

/// Takes what is above a table, up to the last blank line.
fn take_gap(table: &mut Table) -> String {
    let prefix = raw(table.decor().prefix()).to_owned();
    let is_blank = |line: &&str| line.ends_with('\n') && line.trim().is_empty();
    let attached = prefix.split_inclusive('\n').rev().take_while(|line| !is_blank(line));
    let (gap, attached) = prefix.split_at(prefix.len() - attached.map(str::len).sum::<usize>());
    table.decor_mut().set_prefix(attached);
    gap.to_owned()
}

fn raw(text: Option<&RawString>) -> &str {
    text.and_then(RawString::as_str).unwrap_or_default()
}

/// Only the comments of a stretch of comments and white space, each on its own line.
fn comments(text: Option<&RawString>) -> String {
    let lines = raw(text).lines().map(str::trim).filter(|line| !line.is_empty());
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn around(decor: &Decor) -> String {
    comments(decor.prefix()) + &comments(decor.suffix())
}

fn inner_comments(value: &Value) -> String {
    let Some(list) = value.as_array() else { return String::new() };
    list.iter().map(all_comments).chain([comments(Some(list.trailing()))]).collect()
}

fn all_comments(value: &Value) -> String {
    inner_comments(value) + &around(value.decor())
}
