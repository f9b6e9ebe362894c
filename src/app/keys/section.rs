//! The types that the key table is made of.

use super::command::Command;
use super::key::Key;
use crate::scene::Overlay;

/// The mode or dialog that receives the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Paths,
    Choosing,
    /// The Tour view, while it is empty.
    NoTour,
    Watching,
    Typing,
    Playing,
    Previewing,
    SolverPaths,
    /// The Search view, for a tour.
    DepthFirst,
    /// The Search view, for a shortest path.
    BreadthFirst,
    Designing,
    Fewest,
    Filling,
    /// A lesson is open. Its keys come before those of the view.
    Presenting,
    /// The slide will move on by itself.
    TimedSlide,
    /// The tour is one of those that were counted. Its keys come before those of the view.
    NumberedTour,
    Prompt,
    Picker,
    /// The list of the blocks in a refused file.
    ChoosingLines,
    Menu,
    SlideList,
    Question,
    Page,
}

/// The contexts of the views, in which no dialog is open.
pub(super) const VIEWS: &[Context] = {
    use Context::{
        BreadthFirst, Choosing, DepthFirst, Designing, Fewest, Filling, NoTour, Paths, Playing,
        Previewing, SolverPaths, Typing, Watching,
    };
    &[
        Paths,
        Choosing,
        NoTour,
        Watching,
        Typing,
        Playing,
        Previewing,
        SolverPaths,
        DepthFirst,
        BreadthFirst,
        Designing,
        Fewest,
        Filling,
    ]
};

/// When to show a key's hint, or a menu item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Always,
    In(Context),
    Faults,
    NoFaults,
    /// The tour has steps, and is broken or unfinished.
    NotValid,
    Animating,
    Overlay(Option<Overlay>),
    ShowsLine,
    /// The help shows only the keys of this view.
    ShortHelp,
    /// The menu's selected row is a group.
    OnGroup,
    /// The menu lists the items of one group.
    InGroup,
    SeveralTours,
    /// The tour's place among all those from its start is known.
    Numbered,
    SmallSquares,
    LongAnswer,
    CanSave,
    Unsaved,
    /// Squares of the problem are blocked.
    Blocked,
    FromFile,
    /// The file on disk is no longer the tour on the board.
    Stale,
    CanUndo,
    CanRedo,
    /// In play, before the knight is put down.
    NotStarted,
    /// In play or typing, while no square has a number.
    Empty,
    Unfinished,
    /// The question is whether to lose work that could be saved.
    Discarding,
    /// The question is whether to replace a file.
    Replacing,
    /// The answer is hidden.
    Hidden,
    CanHide,
    /// A slide can be made of what is on the board, and saved.
    CanAddSlide,
    Paused,
    /// The puzzle has come to its end.
    Over,
    NotOver,
}

/// A key's word on the hint line. When room is short, higher ranks give way to lower.
#[derive(Clone, Copy, Debug)]
pub struct KeyHint {
    pub word: &'static str,
    pub when: Condition,
    pub rank: u8,
}

/// A key, or a few that are learnt together.
#[derive(Debug)]
pub struct Binding {
    pub label: &'static str,
    pub help: &'static str,
    pub keys: &'static [(Key, Command)],
    /// The first whose condition holds is shown, unless it has no word.
    pub hints: &'static [KeyHint],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MenuGroup {
    pub name: &'static str,
    pub about: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub struct MenuItem {
    pub name: &'static str,
    /// A sentence, which is shown while the item is selected.
    pub about: &'static str,
    /// None for the few that stand beside the groups.
    pub group: Option<MenuGroup>,
    pub command: Command,
    pub when: Condition,
}

#[derive(Debug)]
pub struct Section {
    pub title: &'static str,
    pub contexts: &'static [Context],
    pub bindings: &'static [Binding],
}
