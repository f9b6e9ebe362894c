//! The menu: a few groups to open, or every item that the typed words find.

use itertools::Itertools;

use super::field::Field;
use crate::app::keys::{Command, Direction, Key, MenuGroup, MenuItem};

#[derive(Clone, Copy, Debug)]
pub enum MenuRow {
    Group(MenuGroup),
    Item(MenuItem),
}

#[derive(Debug)]
pub struct Menu {
    pub field: Field,
    /// An index into [`Menu::rows`].
    pub selected: usize,
    group: Option<MenuGroup>,
    /// The items that applied when the menu was opened.
    items: Vec<MenuItem>,
}

impl Menu {
    pub fn new(items: Vec<MenuItem>) -> Self {
        Self { field: Field::default(), selected: 0, group: None, items }
    }

    /// The group whose items are listed. Typed words search all groups.
    pub fn group(&self) -> Option<MenuGroup> {
        self.group.filter(|_| self.field.text().trim().is_empty())
    }

    pub fn rows(&self) -> Vec<MenuRow> {
        let typed = self.field.text().trim().to_lowercase();
        if !typed.is_empty() {
            return self.matches(&typed).map(MenuRow::Item).collect();
        }
        let groups = self.items.iter().filter_map(|item| item.group).unique();
        let items = self.items.iter().copied().filter(|item| item.group == self.group);
        let groups = groups.filter(|_| self.group.is_none()).map(MenuRow::Group);
        groups.chain(items.map(MenuRow::Item)).collect()
    }

    pub fn choice(&self) -> Option<MenuRow> {
        self.rows().get(self.selected).copied()
    }

    /// The items that every word finds. Names that start with the text come first, then names that
    /// have each word, and then the rest.
    fn matches(&self, typed: &str) -> impl Iterator<Item = MenuItem> {
        let words = || typed.split_whitespace();
        let items =
            self.items.iter().copied().filter(|item| words().all(|word| item.answers_to(word)));
        items.sorted_by_key(|item| {
            let name = item.name.to_lowercase();
            let has_words = words().all(|word| name.contains(word));
            (!name.starts_with(typed), !has_words, matches!(item.command, Command::Playback(_)))
        })
    }

    pub fn open(&mut self, group: MenuGroup) {
        (self.group, self.selected) = (Some(group), 0);
    }

    /// Leaves the group, and returns whether one was open.
    pub fn back(&mut self) -> bool {
        let Some(left) = self.group() else { return false };
        self.group = None;
        let is_it = |row: &MenuRow| matches!(*row, MenuRow::Group(group) if group == left);
        self.selected = self.rows().iter().position(is_it).unwrap_or(0);
        true
    }

    /// With nothing typed, the keys that would move the caret go into a group and out of it.
    pub fn press(&mut self, key: Key) {
        match (key, self.choice()) {
            (Key::Arrow(Direction::Right), Some(MenuRow::Group(group))) => self.open(group),
            (Key::Arrow(Direction::Left) | Key::Backspace, _) if self.field.text().is_empty() => {
                self.back();
            }
            _ => {
                let before = self.field.text().to_owned();
                self.field.edit(key);
                if self.field.text() != before {
                    self.selected = 0;
                }
            }
        }
    }
}
