//! The keys. `[`, `O` and `A` to `D` stay unbound: a slow link can split an arrow key into them.

use super::command::Command::{
    self, App, Camera, Dialog, Lesson, Playback, Puzzle, Search, Slides, Solver, Tour,
};
use super::command::{
    AppCommand as A, CameraCommand as C, DesignChoice, DialogCommand as D, EntryMethod,
    LessonCommand as L, Page, PathsCommand as P, PlaybackCommand as Play, PromptKind,
    PuzzleCommand as Z, SearchCommand as S, SlidesCommand as E, SolverCommand as R,
    TourCommand as T, TypingCommand as Type,
};
use super::key::Direction::{Down, Left, Right, Up};
use super::key::Key;
use super::key::Key::{
    Arrow, Backspace, Char, Ctrl, Delete, End, Enter, Esc, Home, Insert, PageDown, PageUp,
    ShiftArrow, Tab,
};
use super::section::Condition::{
    Always, Animating, CanRedo, CanSave, CanUndo, Discarding, Empty, Faults, Hidden, In, InGroup,
    LongAnswer, NoFaults, NotOver, NotStarted, NotValid, Numbered, OnGroup, Over, Paused,
    Replacing, SeveralTours, ShortHelp, ShowsLine, SmallSquares, Stale, Unfinished, Unsaved,
};
use super::section::Context::{
    BreadthFirst, Choosing, DepthFirst, Designing, Fewest, Filling, Menu, NoTour, Paths, Picker,
    Playing, Presenting, Previewing, Prompt, Question, SlideList, SolverPaths, TimedSlide, Typing,
    Watching,
};
use super::section::{Binding, Condition, Context, KeyHint, Section, VIEWS};
use crate::scene::Overlay;

const fn bind(
    label: &'static str,
    help: &'static str,
    keys: Keys,
    hints: &'static [KeyHint],
) -> Binding {
    Binding { label, help, keys, hints }
}

const fn hint(word: &'static str, when: Condition, rank: u8) -> KeyHint {
    KeyHint { word, when, rank }
}

const fn under(overlay: Overlay) -> Condition {
    Condition::Overlay(Some(overlay))
}

pub(super) const fn paths(command: P) -> Command {
    Command::Paths(command)
}

const fn figure(digit: u8) -> (Key, Command) {
    (Char((b'0' + digit) as char), Puzzle(Z::Digit(digit)))
}

pub(super) const fn typing(command: Type) -> Command {
    Tour(T::Typing(command))
}

const fn digit(digit: u8) -> (Key, Command) {
    (Char((b'0' + digit) as char), typing(Type::Digit(digit)))
}

pub(super) const fn ask(wanted: PromptKind) -> Command {
    App(A::Ask(wanted))
}

pub(super) const fn design(choice: DesignChoice) -> Command {
    App(A::Design(choice))
}

type Keys = &'static [(Key, Command)];

const STEPS: Keys = &[(Char('.'), Playback(Play::StepOn)), (Char(','), Playback(Play::StepBack))];
const ENDS: Keys = &[(Home, Playback(Play::First)), (End, Playback(Play::Last))];
const PLAY: Keys = &[(Char(' '), Playback(Play::PlayOrPause))];
#[rustfmt::skip]
const SPEEDS: Keys = &[(Char('+'), Playback(Play::Faster)), (Char('='), Playback(Play::Faster)), (Char('-'), Playback(Play::Slower))];

#[rustfmt::skip]
const PATHS: Section = section("Paths view", &[Paths, Choosing], &[
    bind("Enter", "choose start, then target", &[(Enter, paths(P::Choose))], &[hint("set target", In(Choosing), 1), hint("set start", Always, 1)]),
    bind(">", "move only the target here", &[(Char('>'), paths(P::MoveTarget))], &[hint("set target", In(Paths), 3)]),
    bind("<", "move only the start here", &[(Char('<'), paths(P::MoveStart))], &[]),
    bind("n p", "next, previous path", &[(Char('n'), paths(P::NextPath)), (Char('p'), paths(P::PreviousPath))], &[hint("path", Always, 2)]),
    bind(". ,", "one move on, back", STEPS, &[hint("step", In(Paths), 6)]),
    bind("Home", "first move; End, the last", ENDS, &[]),
    bind("Space", "play each path in turn", PLAY, &[hint("pause", Animating, 1), hint("play", In(Paths), 4)]),
    bind("+ -", "faster, slower", SPEEDS, &[hint("speed", Animating, 2)]),
    bind("g", "go to path number", &[(Char('g'), ask(PromptKind::PathNumber))], &[]),
    bind("r", "a random path", &[(Char('r'), paths(P::RandomPath))], &[hint("random", In(Paths), 9)]),
    bind("v", "distance, ways, through", &[(Char('v'), paths(P::NextOverlay))], &[hint("ways", under(Overlay::Distance), 2), hint("paths through", under(Overlay::Ways), 2), hint("no numbers", under(Overlay::Through), 2), hint("distances", Always, 2)]),
    bind("x X", "block or free; free all", &[(Char('x'), paths(P::Block)), (Char('X'), App(A::FreeAll))], &[hint("block", In(Paths), 7)]),
]);

#[rustfmt::skip]
const NO_TOUR: Section = section("An empty Tour view", &[NoTour], &[
    bind("i", "type in a tour", &[(Char('i'), App(A::EmptyBoard(EntryMethod::Typing)))], &[hint("type in", Always, 1)]),
]);

#[rustfmt::skip]
const WATCHING: Section = section("Tour view", &[Watching], &[
    bind("Space", "play or pause", PLAY, &[hint("pause", Animating, 1), hint("play", Always, 1)]),
    bind(". ,", "one move on, back", STEPS, &[hint("step", NoFaults, 3), hint("step", Always, 5)]),
    bind("+ -", "faster, slower", SPEEDS, &[hint("speed", Animating, 4)]),
    bind("Enter", "go to this square's step", &[(Enter, Tour(T::GoToCursor))], &[hint("go to square", Always, 9)]),
    bind("g", "go to step number", &[(Char('g'), ask(PromptKind::StepNumber))], &[]),
    bind("v", "numbers or the whole line", &[(Char('v'), Tour(T::ToggleLine))], &[hint("numbers", ShowsLine, 4), hint("line", NoFaults, 4), hint("line", Always, 8)]),
    bind("< >", "previous, next in the file", &[(Char('<'), Tour(T::PreviousTour)), (Char('>'), Tour(T::NextTour))], &[hint("tour", SeveralTours, 1)]),
    bind("#", "go to tour number", &[(Char('#'), ask(PromptKind::TourNumber))], &[hint("number", Numbered, 3)]),
    bind("e", "play on by hand from here", &[(Char('e'), Tour(T::PlayFromHere))], &[hint("play on", Unfinished, 2), hint("edit", Always, 6)]),
    bind("Bksp", "clear this square", &[(Backspace, typing(Type::Erase))], &[]),
]);

#[rustfmt::skip]
const NUMBERED: Section = section("A numbered tour", &[Context::NumberedTour], &[
    bind("r", "a random tour", &[(Char('r'), Tour(T::RandomTour))], &[]),
]);

#[rustfmt::skip]
const TYPING: Section = section("Typing numbers", &[Typing], &[
    bind("0", "is a digit too", &[digit(0)], &[]),
    bind("Space", "set it, and move on", &[(Char(' '), typing(Type::SetAndAdvance))], &[hint("next", Always, 1)]),
    bind("Enter", "the same; stop when full", &[(Enter, typing(Type::Set))], &[hint("set", Always, 1)]),
    bind("Bksp", "a digit, then the square", &[(Backspace, typing(Type::Erase))], &[hint("clear", Always, 2)]),
]);

#[rustfmt::skip]
const SHIFTING: Section = section("A skipped or doubled number", &[Watching, Typing], &[
    bind("Ins Del", "shift the rest on, back", &[(Insert, typing(Type::Insert)), (Delete, typing(Type::Delete))], &[hint("shift the rest", In(Typing), 3)]),
]);

#[rustfmt::skip]
const PLAYING: Section = section("Playing by hand", &[Playing], &[
    bind("Enter", "jump here", &[(Enter, Tour(T::Jump))], &[hint("start here", NotStarted, 1), hint("jump", NotValid, 1)]),
    bind("g", "jump to squares by name", &[(Char('g'), ask(PromptKind::Jumps))], &[hint("by name", Unfinished, 5)]),
    bind("Bksp", "take back the last step", &[(Backspace, Tour(T::TakeBack))], &[]),
    bind(", .", "undo, redo", &[(Char(','), Tour(T::Undo)), (Char('.'), Tour(T::Redo))], &[]),
    bind("v", "ways to finish, or not", &[(Char('v'), Tour(T::ToggleWays))], &[hint("ways", Unfinished, 3)]),
    bind("i", "a hint", &[(Char('i'), Tour(T::Hint))], &[hint("hint", Unfinished, 3)]),
    bind("c", "finish it for me", &[(Char('c'), Tour(T::Complete))], &[hint("complete", Unfinished, 3)]),
]);

#[rustfmt::skip]
const TOUR: Section = section("On any tour", &[Watching, Typing, Playing], &[
    bind("1-9", "type a number here", &[digit(1), digit(2), digit(3), digit(4), digit(5), digit(6), digit(7), digit(8), digit(9)], &[hint("", In(Playing), 9), hint("", In(Typing), 9), hint("type", Faults, 2), hint("type", Always, 7)]),
    bind("n p", "next, previous fault", &[(Char('n'), Tour(T::NextFault)), (Char('p'), Tour(T::PreviousFault))], &[hint("", In(Playing), 9), hint("fault", Faults, 1), hint("tour", Numbered, 1)]),
    bind("Home", "first step; End, the last", ENDS, &[]),
    bind("u r", "undo, redo", &[(Char('u'), Tour(T::Undo)), (Char('r'), Tour(T::Redo))], &[hint("undo", CanUndo, 2), hint("undo, redo", CanRedo, 2)]),
    bind("m", "mend the tour", &[(Char('m'), Tour(T::Mend))], &[hint("mend", Faults, 2)]),
    bind("R", "reload the file", &[(Char('R'), App(A::Reload))], &[hint("reload", Stale, 2)]),
]);

#[rustfmt::skip]
const PREVIEWING: Section = section("A mended tour", &[Previewing], &[
    bind("Enter", "accept the mended tour", &[(Enter, Tour(T::AcceptMend))], &[hint("accept", Always, 1)]),
    bind("v", "before or after", &[(Char('v'), Tour(T::CompareMend))], &[hint("before, after", Always, 2)]),
]);

#[rustfmt::skip]
const SOLVER: Section = section("Solver view", &[SolverPaths], &[
    bind("n p", "next, previous path", &[(Char('n'), Solver(R::NextPath)), (Char('p'), Solver(R::PreviousPath))], &[hint("path", Always, 1)]),
    bind("< >", "only the wrong or missed", &[(Char('<'), Solver(R::PreviousWrong)), (Char('>'), Solver(R::NextWrong))], &[hint("wrong or missed", Faults, 1)]),
    bind(". ,", "one move on, back", STEPS, &[hint("step", Always, 3)]),
    bind("Home", "first move; End, the last", ENDS, &[]),
    bind("Space", "play each path in turn", PLAY, &[hint("pause", Animating, 1), hint("play", Always, 4)]),
    bind("+ -", "faster, slower", SPEEDS, &[hint("speed", Animating, 2)]),
    bind("R", "reload the file", &[(Char('R'), App(A::Reload))], &[]),
]);

#[rustfmt::skip]
const SEARCHING: Section = section("Search view", &[DepthFirst, BreadthFirst], &[
    bind("Space", "run or pause", PLAY, &[hint("pause", Animating, 1), hint("run", Always, 1)]),
    bind(". ,", "one step on, back", STEPS, &[hint("step", Always, 2)]),
    bind("+ -", "faster, slower", SPEEDS, &[hint("speed", Always, 1)]),
    bind("Home", "the start; End, top speed", ENDS, &[]),
    bind("Enter", "search from this square", &[(Enter, Search(S::StartHere))], &[hint("from here", Always, 5)]),
]);

#[rustfmt::skip]
const DEPTH_FIRST: Section = section("A search for a tour", &[DepthFirst], &[
    bind("r", "the other rule", &[(Char('r'), Search(S::OtherRule))], &[hint("rule", Always, 1)]),
    bind("v", "wasted effort, or the path", &[(Char('v'), Search(S::ToggleCounts))], &[hint("effort", Always, 2)]),
]);

#[rustfmt::skip]
const BREADTH_FIRST: Section = section("Breadth-first search", &[BreadthFirst], &[
    bind(">", "search for this square", &[(Char('>'), Search(S::TargetHere))], &[hint("to here", Always, 5)]),
    bind("v", "ways, or distances", &[(Char('v'), Search(S::ToggleCounts))], &[hint("distances", under(Overlay::Ways), 1), hint("ways", Always, 1)]),
]);

#[rustfmt::skip]
const DESIGNING: Section = section("Design view", &[Designing], &[
    bind("Enter", "keep the best; or Esc", &[(Enter, App(A::KeepDesign))], &[]),
    bind("Space", "search again from the best", &[(Char(' '), design(DesignChoice::SearchAgain))], &[hint("", Animating, 9), hint("search again", Always, 2)]),
]);

#[rustfmt::skip]
const FILLING: Section = section("Filling a tour", &[Filling], &[
    bind("0-9", "type a number here", &[figure(0), figure(1), figure(2), figure(3), figure(4), figure(5), figure(6), figure(7), figure(8), figure(9)], &[hint("type", NotOver, 1)]),
]);

#[rustfmt::skip]
const PUZZLE: Section = section("Puzzle view", &[Fewest, Filling], &[
    bind("Enter", "jump here", &[(Enter, Puzzle(Z::Jump))], &[hint("jump", NotOver, 1)]),
    bind("g", "jump to squares by name", &[(Char('g'), ask(PromptKind::Jumps))], &[hint("", Over, 9), hint("by name", In(Fewest), 4)]),
    bind("Bksp", "take back; clear a square", &[(Backspace, Puzzle(Z::Erase)), (Delete, Puzzle(Z::Erase))], &[]),
    bind("u", "undo", &[(Char('u'), Puzzle(Z::Undo))], &[hint("undo", Always, 1)]),
    bind("i", "a hint", &[(Char('i'), Puzzle(Z::Hint))], &[hint("hint", NotOver, 2)]),
    bind("c", "give up, and see the answer", &[(Char('c'), Puzzle(Z::Reveal))], &[hint("give up", NotOver, 3)]),
    bind("n", "another puzzle", &[(Char('n'), App(A::AnotherPuzzle))], &[hint("another", Over, 1)]),
    bind("#", "go to puzzle number", &[(Char('#'), ask(PromptKind::PuzzleNumber))], &[hint("number", Over, 4)]),
]);

#[rustfmt::skip]
const TIMED_SLIDE: Section = section("A timed slide", &[TimedSlide], &[
    bind("Space", "pause the lesson, or go on", &[(Char(' '), Lesson(L::Pause))], &[hint("go on", Paused, 0), hint("pause", Always, 0)]),
]);

#[rustfmt::skip]
const PRESENTING: Section = section("In a lesson", &[Presenting], &[
    bind("PgDn", "the answer; the next slide", &[(PageDown, Lesson(L::Next))], &[hint("answer", Hidden, 0), hint("next", Always, 0)]),
    bind("PgUp", "back", &[(PageUp, Lesson(L::Previous))], &[hint("back", Always, 1)]),
]);

#[rustfmt::skip]
const BOARD: Section = section("On any board", VIEWS, &[
    bind("arrows", "move the cursor, or hjkl", &[
        (Arrow(Left), Camera(C::Move(Left))), (Arrow(Down), Camera(C::Move(Down))), (Arrow(Up), Camera(C::Move(Up))), (Arrow(Right), Camera(C::Move(Right))),
        (Char('h'), Camera(C::Move(Left))), (Char('j'), Camera(C::Move(Down))), (Char('k'), Camera(C::Move(Up))), (Char('l'), Camera(C::Move(Right))),
    ], &[hint("move", NotStarted, 1), hint("move", In(Paths), 3), hint("move", In(Choosing), 2), hint("move", In(Playing), 5), hint("move", NotOver, 2), hint("move", Always, 9)]),
    bind("HJKL", "by pages, or Shift-arrows", &[
        (ShiftArrow(Left), Camera(C::Page(Left))), (ShiftArrow(Down), Camera(C::Page(Down))), (ShiftArrow(Up), Camera(C::Page(Up))), (ShiftArrow(Right), Camera(C::Page(Right))),
        (Char('H'), Camera(C::Page(Left))), (Char('J'), Camera(C::Page(Down))), (Char('K'), Camera(C::Page(Up))), (Char('L'), Camera(C::Page(Right))),
        (PageDown, Camera(C::Page(Down))), (PageUp, Camera(C::Page(Up))),
    ], &[hint("page", SmallSquares, 8)]),
    bind("/", "go to e4, or solve e4 h8", &[(Char('/'), ask(PromptKind::Square))], &[hint("square", In(Paths), 1), hint("square", In(Watching), 2), hint("square", Always, 4)]),
    bind("z Z", "zoom in, out", &[(Char('z'), Camera(C::ZoomIn)), (Char('Z'), Camera(C::ZoomOut))], &[hint("zoom", SmallSquares, 3)]),
    bind("0", "whole board or close-up", &[(Char('0'), Camera(C::WholeBoard))], &[hint("", In(Typing), 9), hint("", In(Filling), 9), hint("whole", SmallSquares, 8)]),
    bind("f", "follow the knight, or not", &[(Char('f'), Camera(C::Follow))], &[]),
    bind("b", "a board of another size", &[(Char('b'), ask(PromptKind::Size))], &[hint("board", In(Paths), 7), hint("size", Empty, 1)]),
    bind("t T", "make a tour; a closed one", &[(Char('t'), App(A::MakeTour { closed: false })), (Char('T'), App(A::MakeTour { closed: true }))], &[hint("make", In(NoTour), 1), hint("new tour", In(Watching), 7)]),
    bind("E", "play a tour by hand", &[(Char('E'), App(A::EmptyBoard(EntryMethod::Playing)))], &[hint("play", In(NoTour), 1)]),
    bind("o", "open a tour or a lesson", &[(Char('o'), App(A::Open))], &[hint("open", In(NoTour), 1), hint("open", In(Watching), 4), hint("open", In(Paths), 5)]),
    bind("s", "save, or export a picture", &[(Char('s'), ask(PromptKind::FileName))], &[hint("save", Unsaved, 1)]),
    bind("d", "details, nothing cut short", &[(Char('d'), App(A::Show(Page::Details)))], &[hint("details", LongAnswer, 5)]),
    bind("Tab", "the next view", &[(Tab, App(A::SwitchView))], &[hint("paths", In(NoTour), 1), hint("tour", In(Paths), 8), hint("paths", In(Watching), 8), hint("paths", In(SolverPaths), 6)]),
    bind("Esc", "cancel or go back", &[(Esc, App(A::Cancel))], &[hint("keep the best", In(Designing), 1), hint("cancel", In(Choosing), 1), hint("reject", In(Previewing), 1), hint("stop", In(Playing), 4), hint("stop", In(Typing), 1)]),
    bind(":", "the menu", &[(Char(':'), App(A::Menu))], &[hint("menu", Always, 0)]),
    bind("?", "help", &[(Char('?'), App(A::Show(Page::Help)))], &[hint("help", In(Paths), 1), hint("help", Always, 2)]),
    bind("q", "quit", &[(Char('q'), App(A::Quit))], &[hint("quit", Always, 0)]),
]);

const UP_DOWN: Keys = &[
    (Arrow(Up), Dialog(D::Scroll(-1))),
    (Arrow(Down), Dialog(D::Scroll(1))),
    (PageUp, Dialog(D::Scroll(-10))),
    (PageDown, Dialog(D::Scroll(10))),
];
const ACCEPT: Keys = &[(Enter, Dialog(D::Accept))];
const CLOSE: Keys = &[(Esc, Dialog(D::Close))];
const QUIT: Keys = &[(Char('q'), App(A::Quit))];

const fn section(
    title: &'static str,
    contexts: &'static [Context],
    bindings: &'static [Binding],
) -> Section {
    Section { title, contexts, bindings }
}

#[rustfmt::skip]
pub static SECTIONS: &[Section] = &[
    PATHS, NO_TOUR, WATCHING, NUMBERED, TYPING, SHIFTING, PLAYING, TOUR, PREVIEWING, SOLVER, SEARCHING, DEPTH_FIRST, BREADTH_FIRST, DESIGNING, FILLING, PUZZLE, TIMED_SLIDE, PRESENTING, BOARD,
    section("A prompt", &[Prompt], &[
        bind("Enter", "accept", ACCEPT, &[hint("accept", Always, 0)]),
        bind("Esc", "cancel", CLOSE, &[hint("cancel", Always, 0)]),
    ]),
    section("The menu", &[Menu], &[
        bind("arrows", "choose", UP_DOWN, &[hint("choose", Always, 1)]),
        bind("Enter", "open the group, or do it", ACCEPT, &[hint("open", OnGroup, 0), hint("do it", Always, 0)]),
        bind("Esc", "leave the group, or close", CLOSE, &[hint("back", InGroup, 0), hint("close", Always, 0)]),
    ]),
    section("The list of slides", &[SlideList], &[
        bind("arrows", "choose", UP_DOWN, &[hint("choose", Always, 3)]),
        bind("Enter", "go to this slide", ACCEPT, &[hint("go to", Always, 1)]),
        bind("e", "reword it, or the title", &[(Char('e'), Slides(E::Reword))], &[hint("reword", CanSave, 1)]),
        bind("r", "replace it with the board", &[(Char('r'), Slides(E::Replace))], &[hint("replace", CanSave, 2)]),
        bind("i", "insert the board after it", &[(Char('i'), Slides(E::Insert)), (Insert, Slides(E::Insert))], &[hint("add", CanSave, 2)]),
        bind("J K", "move it down, up", &[
            (Char('J'), Slides(E::Move(1))), (Char('K'), Slides(E::Move(-1))), (ShiftArrow(Down), Slides(E::Move(1))), (ShiftArrow(Up), Slides(E::Move(-1))),
        ], &[hint("move", CanSave, 2)]),
        bind("x", "delete it", &[(Char('x'), Slides(E::Delete)), (Delete, Slides(E::Delete))], &[hint("delete", CanSave, 2)]),
        bind("u", "undo; U, redo", &[(Char('u'), Slides(E::Undo)), (Char('U'), Slides(E::Redo))], &[hint("undo", CanSave, 1)]),
        bind("Esc", "close", CLOSE, &[hint("close", Always, 0)]),
        bind("q", "quit", QUIT, &[]),
    ]),
    section("The picker", &[Picker], &[
        bind("arrows", "choose", UP_DOWN, &[hint("choose", Always, 1)]),
        bind("Enter", "open", ACCEPT, &[hint("open", Always, 0)]),
        bind("Tab", "complete the name", &[(Tab, Dialog(D::CompleteName))], &[hint("complete", Always, 2)]),
        bind("Esc", "close", CLOSE, &[hint("close", Always, 0)]),
    ]),
    section("A refused file", &[Context::ChoosingLines], &[
        bind("arrows", "choose", UP_DOWN, &[hint("choose", Always, 1)]),
        bind("Enter", "open these lines", ACCEPT, &[hint("open", Always, 0)]),
        bind("Esc", "give up", CLOSE, &[hint("give up", Always, 0)]),
    ]),
    section("A question", &[Question], &[
        bind("Enter", "save under another name", &[(Enter, Dialog(D::OtherName))], &[hint("another name", Replacing, 0)]),
        bind("y", "yes", &[(Char('y'), Dialog(D::Accept)), (Char('Y'), Dialog(D::Accept))], &[hint("yes", Always, 0)]),
        bind("n", "no, or Esc", &[(Char('n'), Dialog(D::Close)), (Char('N'), Dialog(D::Close)), (Esc, Dialog(D::Close))], &[hint("no", Always, 0)]),
        bind("s", "save first", &[(Char('s'), Dialog(D::SaveFirst))], &[hint("save first", Discarding, 1)]),
        bind("q", "quit", QUIT, &[]),
    ]),
    section("Help and details", &[Context::Page], &[
        bind("arrows", "scroll, or PgUp and PgDn", UP_DOWN, &[hint("scroll", Always, 1)]),
        bind("a", "all keys, of every view", &[(Char('a'), App(A::Show(Page::AllKeys)))], &[hint("all keys", ShortHelp, 0)]),
        bind("Esc", "close", &[(Esc, Dialog(D::Close)), (Enter, Dialog(D::Close)), (Char('?'), Dialog(D::Close)), (Char('d'), Dialog(D::Close))], &[hint("close", Always, 0)]),
        bind("q", "quit", QUIT, &[hint("quit", Always, 0)]),
    ]),
    section("Anywhere", &[Paths, Choosing, NoTour, Watching, Typing, Playing, Previewing, SolverPaths, DepthFirst, BreadthFirst, Designing, Fewest, Filling, Prompt, Menu, SlideList, Picker, Context::ChoosingLines, Question, Context::Page], &[
        bind("Ctrl-C", "quit", &[(Ctrl('c'), App(A::Quit))], &[]),
        bind("Ctrl-Z", "suspend", &[(Ctrl('z'), App(A::Suspend))], &[]),
        bind("Ctrl-L", "repaint the screen", &[(Ctrl('l'), App(A::Repaint))], &[]),
    ]),
];
