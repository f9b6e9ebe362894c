//! The keys and the menu. `[`, `O` and `A` to `D` stay unbound: a slow link can split an arrow key
//! into them.

use super::command::Command::{
    self, App, Camera, Dialog, Lesson, Playback, Puzzle, Search, Solver, Tour,
};
use super::command::{
    AppCommand as A, CameraCommand as C, DesignChoice, DialogCommand as D, EntryMethod,
    LessonCommand as L, Page, Palette, PathsCommand as P, PlaybackCommand as Play, PromptKind,
    PuzzleCommand as Z, SearchCommand as S, SolverCommand as R, ThemeChange, TourCommand as T,
    TypingCommand as Type,
};
use super::key::Direction::{Down, Left, Right, Up};
use super::key::Key;
use super::key::Key::{
    Arrow, Backspace, Char, Ctrl, Delete, End, Enter, Esc, Home, Insert, PageDown, PageUp,
    ShiftArrow, Tab,
};
use super::section::Condition::{
    Always, Animating, Blocked, CanAddSlide, CanHide, CanRedo, CanSave, CanUndo, Discarding, Empty,
    Faults, FromFile, Hidden, In, LongAnswer, NoFaults, NotOver, NotStarted, NotValid, Numbered,
    Over, Paused, Replacing, SeveralTours, ShortHelp, ShowsLine, SmallSquares, Stale, Unfinished,
    Unsaved,
};
use super::section::Context::{
    BreadthFirst, Choosing, DepthFirst, Designing, Fewest, Filling, Menu, NoTour, Paths, Picker,
    Playing, Presenting, Previewing, Prompt, Question, SolverPaths, TimedSlide, Typing, Watching,
};
use super::section::{Binding, Condition, Context, KeyHint, MenuItem, Section};
use crate::lesson::Algorithm;
use crate::puzzle::Level::{Easy, Hard, Medium};
use crate::puzzle::PuzzleKind::{FewestMoves, FillTheTour};
use crate::scene::Overlay;
use crate::tour::backtrack::Rule;
use crate::tour::{Objective, Symmetry};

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

const fn item(name: &'static str, command: Command, when: Condition) -> MenuItem {
    MenuItem { name, command, when }
}

const fn under(overlay: Overlay) -> Condition {
    Condition::Overlay(Some(overlay))
}

const fn paths(command: P) -> Command {
    Command::Paths(command)
}

const fn figure(digit: u8) -> (Key, Command) {
    (Char((b'0' + digit) as char), Puzzle(Z::Digit(digit)))
}

const fn theme(change: ThemeChange) -> Command {
    App(A::Theme(change))
}

const fn typing(command: Type) -> Command {
    Tour(T::Typing(command))
}

const fn digit(digit: u8) -> (Key, Command) {
    (Char((b'0' + digit) as char), typing(Type::Digit(digit)))
}

const fn ask(wanted: PromptKind) -> Command {
    App(A::Ask(wanted))
}

const fn design(choice: DesignChoice) -> Command {
    App(A::Design(choice))
}

type Keys = &'static [(Key, Command)];

const STEPS: Keys = &[(Char('.'), Playback(Play::StepOn)), (Char(','), Playback(Play::StepBack))];
const ENDS: Keys = &[(Home, Playback(Play::First)), (End, Playback(Play::Last))];
const PLAY: Keys = &[(Char(' '), Playback(Play::PlayOrPause))];
#[rustfmt::skip]
const SPEEDS: Keys = &[(Char('+'), Playback(Play::Faster)), (Char('='), Playback(Play::Faster)), (Char('-'), Playback(Play::Slower))];

#[rustfmt::skip]
const PATHS: Section = Section {
    title: "Paths view",
    contexts: &[Paths, Choosing],
    bindings: &[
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
    ],
    menu: &[
        item("Choose this square as the start, then a target", paths(P::Choose), Always),
        item("Move only the target to this square", paths(P::MoveTarget), Always),
        item("Move only the start to this square", paths(P::MoveStart), Always),
        item("Block or free this square", paths(P::Block), Always),
        item("Free all blocked squares", App(A::FreeAll), Blocked),
        item("Save the blocked squares as a map", ask(PromptKind::MapName), Blocked),
        item("Next overlay: distance, ways, through", paths(P::NextOverlay), Always),
        item("Next path", paths(P::NextPath), Always),
        item("Previous path", paths(P::PreviousPath), Always),
        item("Random path", paths(P::RandomPath), Always),
        item("Go to a path by its number", ask(PromptKind::PathNumber), Always),
        item("Animate the paths, or pause", Playback(Play::PlayOrPause), Always),
        item("Faster", Playback(Play::Faster), Animating),
        item("Slower", Playback(Play::Slower), Animating),
        item("One move on", Playback(Play::StepOn), Always),
        item("One move back", Playback(Play::StepBack), Always),
        item("Go to the first move", Playback(Play::First), Always),
        item("Go to the last move", Playback(Play::Last), Always),
    ],
};

#[rustfmt::skip]
const NO_TOUR: Section = keys_only("An empty Tour view", &[NoTour], &[
    bind("i", "type in a tour", &[(Char('i'), App(A::EmptyBoard(EntryMethod::Typing)))], &[hint("type in", Always, 1)]),
]);

#[rustfmt::skip]
const WATCHING: Section = Section {
    title: "Tour view",
    contexts: &[Watching],
    bindings: &[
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
    ],
    menu: &[
        item("Enter or correct numbers on this board", typing(Type::Start), Always),
        item("Clear the number on this square", typing(Type::Erase), Always),
        item("Play on by hand from this step", Tour(T::PlayFromHere), Always),
        item("Next tour in the file", Tour(T::NextTour), SeveralTours),
        item("Previous tour in the file", Tour(T::PreviousTour), SeveralTours),
        item("Next tour from this square", Tour(T::NextFault), Numbered),
        item("Previous tour from this square", Tour(T::PreviousFault), Numbered),
        item("Random tour from this square", Tour(T::RandomTour), Numbered),
        item("Go to a tour by its number", ask(PromptKind::TourNumber), Numbered),
        item("Show the numbers or the whole line", Tour(T::ToggleLine), Always),
        item("Animate the tour, or pause", Playback(Play::PlayOrPause), Always),
        item("Faster", Playback(Play::Faster), Animating),
        item("Slower", Playback(Play::Slower), Animating),
        item("One move on", Playback(Play::StepOn), Always),
        item("One move back", Playback(Play::StepBack), Always),
        item("Go to a step by its number", ask(PromptKind::StepNumber), Always),
        item("Go to the step on this square", Tour(T::GoToCursor), Always),
    ],
};

#[rustfmt::skip]
const NUMBERED: Section = keys_only("A numbered tour", &[Context::NumberedTour], &[
    bind("r", "a random tour", &[(Char('r'), Tour(T::RandomTour))], &[]),
]);

#[rustfmt::skip]
const TYPING: Section = Section {
    title: "Typing numbers",
    contexts: &[Typing],
    bindings: &[
        bind("0", "is a digit too", &[digit(0)], &[]),
        bind("Space", "set it, and move on", &[(Char(' '), typing(Type::SetAndAdvance))], &[hint("next", Always, 1)]),
        bind("Enter", "the same; stop when full", &[(Enter, typing(Type::Set))], &[hint("set", Always, 1)]),
        bind("Bksp", "a digit, then the square", &[(Backspace, typing(Type::Erase))], &[hint("clear", Always, 2)]),
    ],
    menu: &[item("Clear the number on this square", typing(Type::Erase), Always)],
};

#[rustfmt::skip]
const SHIFTING: Section = Section {
    title: "A skipped or doubled number",
    contexts: &[Watching, Typing],
    bindings: &[
        bind("Ins Del", "shift the rest on, back", &[(Insert, typing(Type::Insert)), (Delete, typing(Type::Delete))], &[hint("shift the rest", In(Typing), 3)]),
    ],
    menu: &[
        item("Insert a blank here, and shift the rest on", typing(Type::Insert), Always),
        item("Delete this number, and shift the rest back", typing(Type::Delete), Always),
    ],
};

#[rustfmt::skip]
const PLAYING: Section = Section {
    title: "Playing by hand",
    contexts: &[Playing],
    bindings: &[
        bind("Enter", "jump here", &[(Enter, Tour(T::Jump))], &[hint("start here", NotStarted, 1), hint("jump", NotValid, 1)]),
        bind("g", "jump to squares by name", &[(Char('g'), ask(PromptKind::Jumps))], &[hint("by name", Unfinished, 5)]),
        bind("Bksp", "take back the last step", &[(Backspace, Tour(T::TakeBack))], &[]),
        bind(", .", "undo, redo", &[(Char(','), Tour(T::Undo)), (Char('.'), Tour(T::Redo))], &[]),
        bind("v", "ways to finish, or not", &[(Char('v'), Tour(T::ToggleWays))], &[hint("ways", Unfinished, 3)]),
        bind("i", "a hint", &[(Char('i'), Tour(T::Hint))], &[hint("hint", Unfinished, 3)]),
        bind("c", "finish it for me", &[(Char('c'), Tour(T::Complete))], &[hint("complete", Unfinished, 3)]),
    ],
    menu: &[
        item("Jump to this square", Tour(T::Jump), Always),
        item("Jump to squares by name", ask(PromptKind::Jumps), Always),
        item("Take back the last step", Tour(T::TakeBack), Always),
        item("Show the ways to finish, or the onward moves", Tour(T::ToggleWays), Always),
        item("Give a hint", Tour(T::Hint), Unfinished),
        item("Complete the tour for me", Tour(T::Complete), Unfinished),
        item("Enter or correct numbers on this board", typing(Type::Start), Always),
    ],
};

#[rustfmt::skip]
const TOUR: Section = Section {
    title: "On any tour",
    contexts: &[Watching, Typing, Playing],
    bindings: &[
        bind("1-9", "type a number here", &[digit(1), digit(2), digit(3), digit(4), digit(5), digit(6), digit(7), digit(8), digit(9)], &[hint("", In(Playing), 9), hint("", In(Typing), 9), hint("type", Faults, 2), hint("type", Always, 7)]),
        bind("n p", "next, previous fault", &[(Char('n'), Tour(T::NextFault)), (Char('p'), Tour(T::PreviousFault))], &[hint("", In(Playing), 9), hint("fault", Faults, 1), hint("tour", Numbered, 1)]),
        bind("Home", "first step; End, the last", ENDS, &[]),
        bind("u r", "undo, redo", &[(Char('u'), Tour(T::Undo)), (Char('r'), Tour(T::Redo))], &[hint("undo", CanUndo, 2), hint("undo, redo", CanRedo, 2)]),
        bind("m", "mend the tour", &[(Char('m'), Tour(T::Mend))], &[hint("mend", Faults, 2)]),
        bind("R", "reload the file", &[(Char('R'), App(A::Reload))], &[hint("reload", Stale, 2)]),
    ],
    menu: &[
        item("Next fault", Tour(T::NextFault), Faults),
        item("Previous fault", Tour(T::PreviousFault), Faults),
        item("Mend the tour", Tour(T::Mend), NotValid),
        item("Undo", Tour(T::Undo), CanUndo),
        item("Redo", Tour(T::Redo), CanRedo),
        item("Go to the first step", Playback(Play::First), Always),
        item("Go to the last step", Playback(Play::Last), Always),
        item("Reload the file", App(A::Reload), FromFile),
    ],
};

#[rustfmt::skip]
const PREVIEWING: Section = Section {
    title: "A mended tour",
    contexts: &[Previewing],
    bindings: &[
        bind("Enter", "accept the mended tour", &[(Enter, Tour(T::AcceptMend))], &[hint("accept", Always, 1)]),
        bind("v", "before or after", &[(Char('v'), Tour(T::CompareMend))], &[hint("before, after", Always, 2)]),
    ],
    menu: &[
        item("Accept the mended tour", Tour(T::AcceptMend), Always),
        item("Show it before or after", Tour(T::CompareMend), Always),
        item("Reject the mended tour", App(A::Cancel), Always),
    ],
};

#[rustfmt::skip]
const SOLVER: Section = Section {
    title: "Solver view",
    contexts: &[SolverPaths],
    bindings: &[
        bind("n p", "next, previous path", &[(Char('n'), Solver(R::NextPath)), (Char('p'), Solver(R::PreviousPath))], &[hint("path", Always, 1)]),
        bind("< >", "only the wrong or missed", &[(Char('<'), Solver(R::PreviousWrong)), (Char('>'), Solver(R::NextWrong))], &[hint("wrong or missed", Faults, 1)]),
        bind(". ,", "one move on, back", STEPS, &[hint("step", Always, 3)]),
        bind("Home", "first move; End, the last", ENDS, &[]),
        bind("Space", "play each path in turn", PLAY, &[hint("pause", Animating, 1), hint("play", Always, 4)]),
        bind("+ -", "faster, slower", SPEEDS, &[hint("speed", Animating, 2)]),
        bind("R", "reload the file", &[(Char('R'), App(A::Reload))], &[]),
    ],
    menu: &[
        item("Next path that is wrong or missed", Solver(R::NextWrong), Faults),
        item("Previous path that is wrong or missed", Solver(R::PreviousWrong), Faults),
        item("Next path", Solver(R::NextPath), Always),
        item("Previous path", Solver(R::PreviousPath), Always),
        item("Reload the file", App(A::Reload), FromFile),
        item("Animate the paths, or pause", Playback(Play::PlayOrPause), Always),
        item("Faster", Playback(Play::Faster), Animating),
        item("Slower", Playback(Play::Slower), Animating),
        item("One move on", Playback(Play::StepOn), Always),
        item("One move back", Playback(Play::StepBack), Always),
        item("Go to the first move", Playback(Play::First), Always),
        item("Go to the last move", Playback(Play::Last), Always),
    ],
};

#[rustfmt::skip]
const SEARCHING: Section = Section {
    title: "Search view",
    contexts: &[DepthFirst, BreadthFirst],
    bindings: &[
        bind("Space", "run or pause", PLAY, &[hint("pause", Animating, 1), hint("run", Always, 1)]),
        bind(". ,", "one step on, back", STEPS, &[hint("step", Always, 2)]),
        bind("+ -", "faster, slower", SPEEDS, &[hint("speed", Always, 1)]),
        bind("Home", "the start; End, top speed", ENDS, &[]),
        bind("Enter", "search from this square", &[(Enter, Search(S::StartHere))], &[hint("from here", Always, 5)]),
    ],
    menu: &[
        item("Search again from this square", Search(S::StartHere), Always),
        item("Run the search, or pause", Playback(Play::PlayOrPause), Always),
        item("Run at top speed", Playback(Play::Last), Always),
        item("Faster", Playback(Play::Faster), Always),
        item("Slower", Playback(Play::Slower), Always),
        item("One step on", Playback(Play::StepOn), Always),
        item("One step back", Playback(Play::StepBack), Always),
        item("Go back to the start", Playback(Play::First), Always),
    ],
};

#[rustfmt::skip]
const DEPTH_FIRST: Section = Section {
    title: "A search for a tour",
    contexts: &[DepthFirst],
    bindings: &[
        bind("r", "the other rule", &[(Char('r'), Search(S::OtherRule))], &[hint("rule", Always, 1)]),
        bind("v", "wasted effort, or the path", &[(Char('v'), Search(S::ToggleCounts))], &[hint("effort", Always, 2)]),
    ],
    menu: &[
        item("Change the rule, from the same start", Search(S::OtherRule), Always),
        item("Shade the wasted effort, or show the path", Search(S::ToggleCounts), Always),
    ],
};

#[rustfmt::skip]
const BREADTH_FIRST: Section = Section {
    title: "Breadth-first search",
    contexts: &[BreadthFirst],
    bindings: &[
        bind(">", "search for this square", &[(Char('>'), Search(S::TargetHere))], &[hint("to here", Always, 5)]),
        bind("v", "ways, or distances", &[(Char('v'), Search(S::ToggleCounts))], &[hint("distances", under(Overlay::Ways), 1), hint("ways", Always, 1)]),
    ],
    menu: &[
        item("Search for this square", Search(S::TargetHere), Always),
        item("Show the ways, or the distances", Search(S::ToggleCounts), Always),
    ],
};

#[rustfmt::skip]
const DESIGNING: Section = Section {
    title: "Design view",
    contexts: &[Designing],
    bindings: &[
        bind("Enter", "keep the best; or Esc", &[(Enter, App(A::KeepDesign))], &[]),
        bind("Space", "search again from the best", &[(Char(' '), design(DesignChoice::SearchAgain))], &[hint("", Animating, 9), hint("search again", Always, 2)]),
    ],
    menu: &[
        item("Keep the best so far", App(A::KeepDesign), Always),
        item("Search again from the best", design(DesignChoice::SearchAgain), Always),
        item("Design with no symmetry", design(DesignChoice::Symmetry(None)), Always),
    ],
};

#[rustfmt::skip]
const FILLING: Section = keys_only("Filling a tour", &[Filling], &[
    bind("0-9", "type a number here", &[figure(0), figure(1), figure(2), figure(3), figure(4), figure(5), figure(6), figure(7), figure(8), figure(9)], &[hint("type", NotOver, 1)]),
]);

#[rustfmt::skip]
const PUZZLE: Section = Section {
    title: "Puzzle view",
    contexts: &[Fewest, Filling],
    bindings: &[
        bind("Enter", "jump here", &[(Enter, Puzzle(Z::Jump))], &[hint("jump", NotOver, 1)]),
        bind("g", "jump to squares by name", &[(Char('g'), ask(PromptKind::Jumps))], &[hint("", Over, 9), hint("by name", In(Fewest), 4)]),
        bind("Bksp", "take back; clear a square", &[(Backspace, Puzzle(Z::Erase)), (Delete, Puzzle(Z::Erase))], &[]),
        bind("u", "undo", &[(Char('u'), Puzzle(Z::Undo))], &[hint("undo", Always, 1)]),
        bind("i", "a hint", &[(Char('i'), Puzzle(Z::Hint))], &[hint("hint", NotOver, 2)]),
        bind("c", "give up, and see the answer", &[(Char('c'), Puzzle(Z::Reveal))], &[hint("give up", NotOver, 3)]),
        bind("n", "another puzzle", &[(Char('n'), App(A::AnotherPuzzle))], &[hint("another", Over, 1)]),
        bind("#", "go to puzzle number", &[(Char('#'), ask(PromptKind::PuzzleNumber))], &[hint("number", Over, 4)]),
    ],
    menu: &[
        item("Jump to this square", Puzzle(Z::Jump), NotOver),
        item("Jump to squares by name", ask(PromptKind::Jumps), NotOver),
        item("Take back a move, or clear this square", Puzzle(Z::Erase), NotOver),
        item("Undo", Puzzle(Z::Undo), Always),
        item("Give a hint", Puzzle(Z::Hint), NotOver),
        item("Give up, and show the answer", Puzzle(Z::Reveal), NotOver),
        item("Another puzzle like this one", App(A::AnotherPuzzle), Always),
        item("Go to a puzzle by its number", ask(PromptKind::PuzzleNumber), Always),
    ],
};

#[rustfmt::skip]
const TIMED_SLIDE: Section = keys_only("A timed slide", &[TimedSlide], &[
    bind("Space", "pause the lesson, or go on", &[(Char(' '), Lesson(L::Pause))], &[hint("go on", Paused, 0), hint("pause", Always, 0)]),
]);

#[rustfmt::skip]
const PRESENTING: Section = Section {
    title: "In a lesson",
    contexts: &[Presenting],
    bindings: &[
        bind("PgDn", "the answer; the next slide", &[(PageDown, Lesson(L::Next))], &[hint("answer", Hidden, 0), hint("next", Always, 0)]),
        bind("PgUp", "back", &[(PageUp, Lesson(L::Previous))], &[hint("back", Always, 1)]),
    ],
    menu: &[
        item("Next slide", Lesson(L::Next), Always),
        item("Previous slide", Lesson(L::Previous), Always),
        item("Put this slide back as it was", Lesson(L::Restore), Always),
        item("Close the lesson", Lesson(L::Close), Always),
    ],
};

#[rustfmt::skip]
const BOARD: Section = Section {
    title: "On any board",
    contexts: &[Paths, Choosing, NoTour, Watching, Typing, Playing, Previewing, SolverPaths, DepthFirst, BreadthFirst, Designing, Fewest, Filling],
    bindings: &[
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
    ],
    menu: &[
        item("Open a lesson, a tour of the gallery, or a file", App(A::Open), Always),
        item("Play a tour by hand", App(A::EmptyBoard(EntryMethod::Playing)), Always),
        item("Type in a tour on an empty board", App(A::EmptyBoard(EntryMethod::Typing)), Always),
        item("Make a tour from this square", App(A::MakeTour { closed: false }), Always),
        item("Make a closed tour from this square", App(A::MakeTour { closed: true }), Always),
        item("Design: fewest crossings", design(DesignChoice::Objective(Objective::FewestCrossings)), Always),
        item("Design: fewest turns", design(DesignChoice::Objective(Objective::FewestTurns)), Always),
        item("Design: most crossings", design(DesignChoice::Objective(Objective::MostCrossings)), Always),
        item("Design: half-turn symmetry", design(DesignChoice::Symmetry(Some(Symmetry::HalfTurn))), Always),
        item("Design: quarter-turn symmetry", design(DesignChoice::Symmetry(Some(Symmetry::QuarterTurn))), Always),
        item("Design: end the tour here", design(DesignChoice::EndHere), Always),
        item("Watch a search: breadth-first", App(A::StartSearch(Algorithm::BreadthFirst)), Always),
        item("Watch a search: plain backtracking", App(A::StartSearch(Algorithm::DepthFirst(Rule::Backtracking))), Always),
        item("Watch a search: Warnsdorff's rule", App(A::StartSearch(Algorithm::DepthFirst(Rule::Warnsdorff))), Always),
        item("Puzzle: fewest moves, easy", App(A::SetPuzzle(FewestMoves, Easy)), Always),
        item("Puzzle: fewest moves, medium", App(A::SetPuzzle(FewestMoves, Medium)), Always),
        item("Puzzle: fewest moves, hard", App(A::SetPuzzle(FewestMoves, Hard)), Always),
        item("Puzzle: fill the tour, easy", App(A::SetPuzzle(FillTheTour, Easy)), Always),
        item("Puzzle: fill the tour, medium", App(A::SetPuzzle(FillTheTour, Medium)), Always),
        item("Puzzle: fill the tour, hard", App(A::SetPuzzle(FillTheTour, Hard)), Always),
        item("Hide the answer", App(A::ToggleAnswer), CanHide),
        item("Show the answer", App(A::ToggleAnswer), Hidden),
        item("Slide: add this position to a lesson", ask(PromptKind::Caption), CanAddSlide),
        item("Change the board's size", ask(PromptKind::Size), Always),
        item("Change the piece: camel, zebra, giraffe and others", ask(PromptKind::Piece), Always),
        item("Save, or export a picture", ask(PromptKind::FileName), CanSave),
        item("Switch to the next view", App(A::SwitchView), Always),
        item("Go to a square by name", ask(PromptKind::Square), Always),
        item("Zoom in", Camera(C::ZoomIn), Always),
        item("Zoom out", Camera(C::ZoomOut), Always),
        item("Show the whole board or a close-up", Camera(C::WholeBoard), Always),
        item("Follow the knight or the cursor", Camera(C::Follow), Always),
        item("Theme: 256 colours", theme(ThemeChange::Palette(Palette::Full)), Always),
        item("Theme: 8 or 16 colours", theme(ThemeChange::Palette(Palette::Basic)), Always),
        item("Theme: monochrome", theme(ThemeChange::Palette(Palette::Monochrome)), Always),
        item("Theme: Unicode or ASCII", theme(ThemeChange::ToggleUnicode), Always),
        item("Theme: pixels or cells", theme(ThemeChange::TogglePixels), Always),
        item("Details", App(A::Show(Page::Details)), Always),
        item("Help with the keys", App(A::Show(Page::Help)), Always),
        item("Quit", App(A::Quit), Always),
    ],
};

const UP_DOWN: Keys = &[
    (Arrow(Up), Dialog(D::Scroll(-1))),
    (Arrow(Down), Dialog(D::Scroll(1))),
    (PageUp, Dialog(D::Scroll(-10))),
    (PageDown, Dialog(D::Scroll(10))),
];
const ACCEPT: Keys = &[(Enter, Dialog(D::Accept))];
const CLOSE: Keys = &[(Esc, Dialog(D::Close))];
const QUIT: Keys = &[(Char('q'), App(A::Quit))];

const fn keys_only(
    title: &'static str,
    contexts: &'static [Context],
    bindings: &'static [Binding],
) -> Section {
    Section { title, contexts, bindings, menu: &[] }
}

#[rustfmt::skip]
pub static SECTIONS: &[Section] = &[
    PATHS, NO_TOUR, WATCHING, NUMBERED, TYPING, SHIFTING, PLAYING, TOUR, PREVIEWING, SOLVER, SEARCHING, DEPTH_FIRST, BREADTH_FIRST, DESIGNING, FILLING, PUZZLE, TIMED_SLIDE, PRESENTING, BOARD,
    keys_only("A prompt", &[Prompt], &[
        bind("Enter", "accept", ACCEPT, &[hint("accept", Always, 0)]),
        bind("Esc", "cancel", CLOSE, &[hint("cancel", Always, 0)]),
    ]),
    keys_only("The menu", &[Menu], &[
        bind("arrows", "choose", UP_DOWN, &[hint("choose", Always, 1)]),
        bind("Enter", "do it", ACCEPT, &[hint("do it", Always, 0)]),
        bind("Esc", "close", CLOSE, &[hint("close", Always, 0)]),
    ]),
    keys_only("The picker", &[Picker], &[
        bind("arrows", "choose", UP_DOWN, &[hint("choose", Always, 1)]),
        bind("Enter", "open", ACCEPT, &[hint("open", Always, 0)]),
        bind("Tab", "complete the name", &[(Tab, Dialog(D::CompleteName))], &[hint("complete", Always, 2)]),
        bind("Esc", "close", CLOSE, &[hint("close", Always, 0)]),
    ]),
    keys_only("A refused file", &[Context::ChoosingLines], &[
        bind("arrows", "choose", UP_DOWN, &[hint("choose", Always, 1)]),
        bind("Enter", "open these lines", ACCEPT, &[hint("open", Always, 0)]),
        bind("Esc", "give up", CLOSE, &[hint("give up", Always, 0)]),
    ]),
    keys_only("A question", &[Question], &[
        bind("Enter", "save under another name", &[(Enter, Dialog(D::OtherName))], &[hint("another name", Replacing, 0)]),
        bind("y", "yes", &[(Char('y'), Dialog(D::Accept)), (Char('Y'), Dialog(D::Accept))], &[hint("yes", Always, 0)]),
        bind("n", "no, or Esc", &[(Char('n'), Dialog(D::Close)), (Char('N'), Dialog(D::Close)), (Esc, Dialog(D::Close))], &[hint("no", Always, 0)]),
        bind("s", "save first", &[(Char('s'), Dialog(D::SaveFirst))], &[hint("save first", Discarding, 1)]),
        bind("q", "quit", QUIT, &[]),
    ]),
    keys_only("Help and details", &[Context::Page], &[
        bind("arrows", "scroll, or PgUp and PgDn", UP_DOWN, &[hint("scroll", Always, 1)]),
        bind("a", "all keys, of every view", &[(Char('a'), App(A::Show(Page::AllKeys)))], &[hint("all keys", ShortHelp, 0)]),
        bind("Esc", "close", &[(Esc, Dialog(D::Close)), (Enter, Dialog(D::Close)), (Char('?'), Dialog(D::Close)), (Char('d'), Dialog(D::Close))], &[hint("close", Always, 0)]),
        bind("q", "quit", QUIT, &[hint("quit", Always, 0)]),
    ]),
    keys_only("Anywhere", &[Paths, Choosing, NoTour, Watching, Typing, Playing, Previewing, SolverPaths, DepthFirst, BreadthFirst, Designing, Fewest, Filling, Prompt, Menu, Picker, Context::ChoosingLines, Question, Context::Page], &[
        bind("Ctrl-C", "quit", &[(Ctrl('c'), App(A::Quit))], &[]),
        bind("Ctrl-Z", "suspend", &[(Ctrl('z'), App(A::Suspend))], &[]),
        bind("Ctrl-L", "repaint the screen", &[(Ctrl('l'), App(A::Repaint))], &[]),
    ]),
];
