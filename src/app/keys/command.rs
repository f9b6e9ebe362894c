//! The commands that keys and menu items give. Each part of the app has its own enum of them.

use super::key::Direction;
use crate::lesson::Algorithm;
use crate::puzzle::{Level, PuzzleKind};
use crate::tour::{Objective, Symmetry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    App(AppCommand),
    Camera(CameraCommand),
    Playback(PlaybackCommand),
    Paths(PathsCommand),
    Tour(TourCommand),
    Solver(SolverCommand),
    Search(SearchCommand),
    Puzzle(PuzzleCommand),
    Lesson(LessonCommand),
    Slides(SlidesCommand),
    Dialog(DialogCommand),
}

impl Command {
    /// Whether it makes no sense while the answer is hidden, and so only brings it out.
    pub fn needs_answer(self) -> bool {
        match self {
            Self::Paths(
                PathsCommand::Choose
                | PathsCommand::MoveStart
                | PathsCommand::MoveTarget
                | PathsCommand::Block,
            ) => false,
            Self::App(
                AppCommand::Show(Page::Details)
                | AppCommand::Ask(
                    PromptKind::PathNumber | PromptKind::StepNumber | PromptKind::TourNumber,
                ),
            )
            | Self::Playback(_)
            | Self::Paths(_)
            | Self::Tour(_)
            | Self::Search(_) => true,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppCommand {
    Ask(PromptKind),
    MakeTour {
        closed: bool,
    },
    /// An empty board.
    EmptyBoard(EntryMethod),
    FreeAll,
    StartSearch(Algorithm),
    Design(DesignChoice),
    KeepDesign,
    SetPuzzle(PuzzleKind, Level),
    AnotherPuzzle,
    LessonHandout,
    PuzzleHandout,
    ToggleAnswer,
    Open,
    Reload,
    Menu,
    Show(Page),
    SwitchView,
    Cancel,
    Quit,
    AddSlide,
    Suspend,
    Repaint,
    Theme(ThemeChange),
}

/// What to ask of a designed tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DesignChoice {
    Objective(Objective),
    Symmetry(Option<Symmetry>),
    /// The tour ends on the cursor's square.
    EndHere,
    SearchAgain,
}

/// How the steps of a new tour are to be entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryMethod {
    Playing,
    Typing,
    /// The view offers the ways to get a tour.
    Undecided,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The keys of the view that is shown.
    Help,
    AllKeys,
    Details,
}

/// The colours that the terminal draws in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// The 256 numbered colours.
    Full,
    /// The eight that a terminal of 8 or 16 colours has.
    Basic,
    Monochrome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeChange {
    Palette(Palette),
    ToggleBackground,
    ToggleUnicode,
    TogglePixels,
}

/// What a prompt asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptKind {
    PathNumber,
    StepNumber,
    TourNumber,
    Square,
    /// The squares to jump to.
    Jumps,
    Size,
    Piece,
    FileName,
    MapName,
    PuzzleNumber,

    LessonName,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraCommand {
    Move(Direction),
    Page(Direction),
    ZoomIn,
    ZoomOut,
    WholeBoard,
    Follow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackCommand {
    StepOn,
    StepBack,
    First,
    Last,
    PlayOrPause,
    Faster,
    Slower,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathsCommand {
    Choose,
    MoveStart,
    MoveTarget,
    NextPath,
    PreviousPath,
    RandomPath,
    Block,
    NextOverlay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolverCommand {
    NextPath,
    PreviousPath,
    /// Among the paths that are not valid or were missed.
    NextWrong,
    PreviousWrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchCommand {
    StartHere,
    TargetHere,
    OtherRule,
    ToggleCounts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleCommand {
    Jump,
    Digit(u8),
    Erase,
    Undo,
    Hint,
    Reveal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonCommand {
    Next,
    Previous,
    /// Shows the slide as it was written, whatever has been done on the board since.
    Restore,
    Pause,
    Close,
}

/// Edits the lesson that is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlidesCommand {
    List,
    Reword,
    Replace,
    Insert,
    /// By so many places down.
    Move(isize),
    Delete,
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourCommand {
    GoToCursor,
    NextFault,
    PreviousFault,
    ToggleLine,
    ToggleWays,
    NextTour,
    PreviousTour,
    RandomTour,
    Undo,
    Redo,
    Typing(TypingCommand),
    PlayFromHere,
    Jump,
    TakeBack,
    Hint,
    Complete,
    Mend,
    AcceptMend,
    CompareMend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypingCommand {
    Start,
    Digit(u8),
    Set,
    SetAndAdvance,
    Insert,
    Delete,
    Erase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogCommand {
    Accept,
    Close,
    /// By so many rows down.
    Scroll(isize),
    CompleteName,
    SaveFirst,
    OtherName,
}
