//! Everything that can be asked for. Each part of the app has its own commands, and matches them all.

use crate::app::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    App(AppCommand),
    Camera(CameraCommand),
    Paths(PathsCommand),
    Tour(TourCommand),
    Review(ReviewCommand),
    Dialog(DialogCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppCommand {
    Ask(Wanted),
    MakeTour,
    MakeClosedTour,
    PlayAfresh,
    TypeAfresh,
    FreeAll,
    Open,
    Reload,
    Menu,
    Details,
    Help,
    SwitchView,
    Cancel,
    Quit,
    Suspend,
    Repaint,
    Theme(ThemeChange),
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
    ToggleUnicode,
    TogglePixels,
}

/// What a prompt asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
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
    Playback(PlaybackCommand),
    Choose,
    NextPath,
    PreviousPath,
    RandomPath,
    Block,
    NextOverlay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewCommand {
    Playback(PlaybackCommand),
    NextPath,
    PreviousPath,
    /// Among the paths that are not valid or were missed.
    NextWrong,
    PreviousWrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourCommand {
    Playback(PlaybackCommand),
    GoToCursor,
    NextFault,
    PreviousFault,
    ToggleLine,
    ToggleWays,
    NextTour,
    PreviousTour,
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
}
