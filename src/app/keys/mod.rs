//! One table of keys, which feeds dispatch, the hint line, the help screen and the manual.

mod table;

pub use table::SECTIONS;

use super::{Direction, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    Page(Direction),
    Choose,
    Next,
    Previous,
    StepOn,
    StepBack,
    PlayOrPause,
    Faster,
    Slower,
    GoToNumber,
    GoToSquare,
    RandomPath,
    Block,
    FreeAll,
    ChangeLook,
    NextTour,
    PreviousTour,
    MakeTour,
    MakeClosedTour,
    PlayFromHere,
    PlayAfresh,
    Undo,
    Redo,
    Hint,
    Finish,
    Mend,
    Reload,
    ZoomIn,
    ZoomOut,
    WholeBoard,
    Follow,
    Resize,
    Open,
    Save,
    Details,
    Help,
    SwitchView,
    Cancel,
    Quit,
    Suspend,
    Repaint,
}

/// What the keys are talking to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Paths,
    Choosing,
    Watching,
    Playing,
    Previewing,
    Prompt,
    Picker,
    Question,
    Reading,
}

/// A state of things in which a key is worth a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Always,
    In(Place),
    Faults,
    NoFaults,
    Animating,
    AtRest,
    SeveralTours,
    SmallSquares,
    LongAnswer,
    Unsaved,
    /// The file on disk is no longer the tour on the board.
    Stale,
    /// A mend has been accepted, and can be undone.
    Mended,
    /// In play, before the knight is put down.
    Unbegun,
    /// In play, while the tour has no fault and is not complete.
    Unfinished,
    /// The question is whether to lose unsaved work.
    Discarding,
}

/// A key's word on the hint line. When room is short, higher ranks give way to lower.
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub word: &'static str,
    pub cue: Cue,
    pub rank: u8,
}

/// A key, or a few that are learnt together.
#[derive(Debug)]
pub struct Binding {
    pub label: &'static str,
    pub help: &'static str,
    pub keys: &'static [(Key, Command)],
    /// The first whose cue holds is shown.
    pub hints: &'static [Hint],
}

#[derive(Debug)]
pub struct Section {
    pub title: &'static str,
    pub places: &'static [Place],
    pub bindings: &'static [Binding],
}

/// The bindings in force, the most particular first.
pub fn bindings(place: Place) -> impl Iterator<Item = &'static Binding> {
    let sections = SECTIONS.iter().filter(move |section| section.places.contains(&place));
    sections.flat_map(|section| section.bindings)
}

pub fn command(place: Place, key: Key) -> Option<Command> {
    let mut keys = bindings(place).flat_map(|binding| binding.keys);
    keys.find(|(bound, _)| *bound == key).map(|&(_, command)| command)
}
