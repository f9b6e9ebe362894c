//! One table of keys, which feeds dispatch, the hint line, the help and the manual, and one of menu
//! items.

mod command;
mod key;
mod menu;
mod section;
mod synonyms;
mod table;

pub use command::{
    AppCommand, CameraCommand, Command, DesignChoice, DialogCommand, EntryMethod, LessonCommand,
    Page, Palette, PathsCommand, PlaybackCommand, PromptKind, PuzzleCommand, SearchCommand,
    SlidesCommand, SolverCommand, ThemeChange, TourCommand, TypingCommand,
};
pub use key::{Direction, Key};
pub use section::{Binding, Condition, Context, KeyHint, MenuGroup, MenuItem, Section};
pub use table::SECTIONS;

fn sections(context: Context) -> impl Iterator<Item = &'static Section> {
    SECTIONS.iter().filter(move |section| section.contexts.contains(&context))
}

/// The bindings in force, the most particular first.
pub fn bindings(context: Context) -> impl Iterator<Item = &'static Binding> {
    sections(context).flat_map(|section| section.bindings)
}

/// The most particular first.
pub fn menu_items(context: Context) -> impl Iterator<Item = MenuItem> {
    let sections = menu::MENU.iter().filter(move |section| section.contexts.contains(&context));
    sections.flat_map(|it| it.items.iter().map(|&item| MenuItem { group: it.group, ..item }))
}

pub fn command(context: Context, key: Key) -> Option<Command> {
    let mut keys = bindings(context).flat_map(|binding| binding.keys);
    keys.find(|(bound, _)| *bound == key).map(|&(_, command)| command)
}

/// The first key that gives the command, if any does. A letter comes before a sign.
pub fn key(context: Context, wanted: Command) -> Option<Key> {
    let keys = bindings(context).flat_map(|binding| binding.keys);
    let keys = keys.map(|&(key, _)| key).filter(|&key| command(context, key) == Some(wanted));
    keys.min_by_key(|key| matches!(key, Key::Char(sign) if sign.is_ascii_punctuation()))
}
