//! The keys. `[`, `O` and `A` to `D` stay unbound: a slow link can split an arrow key into them.

use super::Command as Do;
use super::Cue::{
    Always, Animating, AtRest, Discarding, Faults, In, LongAnswer, Mended, NoFaults, SeveralTours,
    SmallSquares, Stale, Unbegun, Unfinished, Unsaved,
};
use super::Place::{
    Choosing, Paths, Picker, Playing, Previewing, Prompt, Question, Reading, Watching,
};
use super::{Binding, Command, Cue, Hint, Section};
use crate::app::Direction::{Down, Left, Right, Up};
use crate::app::Key::{
    self, Arrow, Char, Ctrl, End, Enter, Esc, Home, PageDown, PageUp, ShiftArrow, Tab,
};

const fn bind(
    label: &'static str,
    help: &'static str,
    keys: &'static [(Key, Command)],
    hints: &'static [Hint],
) -> Binding {
    Binding { label, help, keys, hints }
}

const fn hint(word: &'static str, cue: Cue, rank: u8) -> Hint {
    Hint { word, cue, rank }
}

const NEXT_PREVIOUS: &[(Key, Command)] = &[(Char('n'), Do::Next), (Char('p'), Do::Previous)];
const STEPS: &[(Key, Command)] = &[(Char('.'), Do::StepOn), (Char(','), Do::StepBack)];
const SPEEDS: &[(Key, Command)] =
    &[(Char('+'), Do::Faster), (Char('='), Do::Faster), (Char('-'), Do::Slower)];
const UP_DOWN: &[(Key, Command)] = &[
    (Arrow(Up), Do::Move(Up)),
    (Arrow(Down), Do::Move(Down)),
    (PageUp, Do::Page(Up)),
    (PageDown, Do::Page(Down)),
];

#[rustfmt::skip]
const PATHS: &[Binding] = &[
    bind("Enter", "choose start, then target", &[(Enter, Do::Choose)], &[hint("set target", In(Choosing), 1), hint("choose", Always, 1)]),
    bind("n p", "next, previous path", NEXT_PREVIOUS, &[hint("path", Always, 2)]),
    bind(". ,", "one move on, back", STEPS, &[hint("step", In(Paths), 6)]),
    bind("Space", "play each path in turn", &[(Char(' '), Do::PlayOrPause)], &[hint("pause", Animating, 1), hint("play", In(Paths), 4)]),
    bind("+ -", "faster, slower", SPEEDS, &[hint("speed", Animating, 2)]),
    bind("g", "go to path number", &[(Char('g'), Do::GoToNumber)], &[]),
    bind("r", "a random path", &[(Char('r'), Do::RandomPath)], &[hint("random", In(Paths), 9)]),
    bind("v", "distance, ways, through", &[(Char('v'), Do::ChangeLook)], &[hint("overlay", Always, 3)]),
    bind("x X", "block or free; free all", &[(Char('x'), Do::Block), (Char('X'), Do::FreeAll)], &[hint("block", In(Paths), 7)]),
];

#[rustfmt::skip]
const WATCHING: &[Binding] = &[
    bind("Space", "play or pause", &[(Char(' '), Do::PlayOrPause)], &[hint("pause", Animating, 1), hint("play", AtRest, 1)]),
    bind(". ,", "one move on, back", STEPS, &[hint("step", Always, 3)]),
    bind("n p", "next, previous fault", NEXT_PREVIOUS, &[hint("fault", Faults, 1)]),
    bind("+ -", "faster, slower", SPEEDS, &[hint("speed", Animating, 4)]),
    bind("Enter", "go to this square's step", &[(Enter, Do::Choose)], &[hint("go to square", Always, 9)]),
    bind("g", "go to step number", &[(Char('g'), Do::GoToNumber)], &[]),
    bind("v", "numbers or the whole line", &[(Char('v'), Do::ChangeLook)], &[hint("view", NoFaults, 4), hint("view", Always, 8)]),
    bind("< >", "previous, next in the file", &[(Char('<'), Do::PreviousTour), (Char('>'), Do::NextTour)], &[hint("tour", SeveralTours, 1)]),
    bind("m", "mend the tour", &[(Char('m'), Do::Mend)], &[hint("mend", Faults, 2)]),
    bind("u", "undo the mend", &[(Char('u'), Do::Undo)], &[hint("undo", Mended, 3)]),
    bind("e", "play on by hand from here", &[(Char('e'), Do::PlayFromHere)], &[hint("edit", Always, 6)]),
    bind("R", "reload the file", &[(Char('R'), Do::Reload)], &[hint("reload", Stale, 2)]),
];

#[rustfmt::skip]
const PLAYING: &[Binding] = &[
    bind("Enter", "jump here", &[(Enter, Do::Choose)], &[hint("start here", Unbegun, 1), hint("jump", Unfinished, 1), hint("jump", Faults, 1)]),
    bind("u r", "undo, redo", &[(Char('u'), Do::Undo), (Char(','), Do::Undo), (Char('r'), Do::Redo), (Char('.'), Do::Redo)], &[hint("undo, redo", Always, 2)]),
    bind("i", "a hint", &[(Char('i'), Do::Hint)], &[hint("hint", Unfinished, 3)]),
    bind("c", "finish it for me", &[(Char('c'), Do::Finish)], &[hint("complete", Unfinished, 3)]),
    bind("m", "mend the tour", &[(Char('m'), Do::Mend)], &[hint("mend", Faults, 3)]),
    bind("R", "reload the file", &[(Char('R'), Do::Reload)], &[hint("reload", Stale, 2)]),
];

#[rustfmt::skip]
const PREVIEWING: &[Binding] = &[
    bind("Enter", "accept the mended tour", &[(Enter, Do::Choose)], &[hint("accept", Always, 1)]),
    bind("v", "before or after", &[(Char('v'), Do::ChangeLook)], &[hint("before, after", Always, 2)]),
];

#[rustfmt::skip]
const MOVES: &[(Key, Command)] = &[
    (Arrow(Left), Do::Move(Left)), (Arrow(Down), Do::Move(Down)), (Arrow(Up), Do::Move(Up)), (Arrow(Right), Do::Move(Right)),
    (Char('h'), Do::Move(Left)), (Char('j'), Do::Move(Down)), (Char('k'), Do::Move(Up)), (Char('l'), Do::Move(Right)),
];

#[rustfmt::skip]
const PAGES: &[(Key, Command)] = &[
    (ShiftArrow(Left), Do::Page(Left)), (ShiftArrow(Down), Do::Page(Down)), (ShiftArrow(Up), Do::Page(Up)), (ShiftArrow(Right), Do::Page(Right)),
    (Char('H'), Do::Page(Left)), (Char('J'), Do::Page(Down)), (Char('K'), Do::Page(Up)), (Char('L'), Do::Page(Right)),
    (Home, Do::Page(Left)), (PageDown, Do::Page(Down)), (PageUp, Do::Page(Up)), (End, Do::Page(Right)),
];

#[rustfmt::skip]
const BOARD: &[Binding] = &[
    bind("arrows", "move the cursor, or hjkl", MOVES, &[hint("move", Unbegun, 1), hint("move", In(Watching), 9), hint("move", In(Playing), 5), hint("move", In(Previewing), 9), hint("move", Always, 2)]),
    bind("HJKL", "by pages, or Shift-arrows", PAGES, &[hint("page", SmallSquares, 8)]),
    bind("/", "go to a square by name", &[(Char('/'), Do::GoToSquare)], &[hint("square", SmallSquares, 7)]),
    bind("z Z", "zoom in, out", &[(Char('z'), Do::ZoomIn), (Char('Z'), Do::ZoomOut)], &[hint("zoom", SmallSquares, 3)]),
    bind("0", "whole board or close-up", &[(Char('0'), Do::WholeBoard)], &[hint("whole", SmallSquares, 8)]),
    bind("f", "follow the knight, or not", &[(Char('f'), Do::Follow)], &[]),
    bind("b", "a board of another size", &[(Char('b'), Do::Resize)], &[hint("board", In(Paths), 7)]),
    bind("t T", "make a tour; a closed one", &[(Char('t'), Do::MakeTour), (Char('T'), Do::MakeClosedTour)], &[hint("new tour", In(Watching), 7)]),
    bind("E", "play a tour by hand", &[(Char('E'), Do::PlayAfresh)], &[]),
    bind("o", "open a tour", &[(Char('o'), Do::Open)], &[hint("open", In(Watching), 4), hint("open", In(Paths), 5)]),
    bind("s", "save, or export a picture", &[(Char('s'), Do::Save)], &[hint("save", Unsaved, 2)]),
    bind("d", "details, nothing cut short", &[(Char('d'), Do::Details)], &[hint("details", LongAnswer, 5)]),
    bind("Tab", "the other view", &[(Tab, Do::SwitchView)], &[hint("tour", In(Paths), 8), hint("paths", In(Watching), 8)]),
    bind("Esc", "cancel or go back", &[(Esc, Do::Cancel)], &[hint("cancel", In(Choosing), 1), hint("reject", In(Previewing), 1), hint("stop", In(Playing), 4)]),
    bind("?", "help", &[(Char('?'), Do::Help)], &[hint("help", Always, 0)]),
    bind("q", "quit", &[(Char('q'), Do::Quit)], &[hint("quit", Always, 0)]),
];

#[rustfmt::skip]
const PROMPT: &[Binding] = &[
    bind("Enter", "accept", &[(Enter, Do::Choose)], &[hint("accept", Always, 0)]),
    bind("Esc", "cancel", &[(Esc, Do::Cancel)], &[hint("cancel", Always, 0)]),
];

#[rustfmt::skip]
const PICKER: &[Binding] = &[
    bind("arrows", "choose", UP_DOWN, &[hint("choose", Always, 1)]),
    bind("Enter", "open", &[(Enter, Do::Choose)], &[hint("open", Always, 0)]),
    bind("Tab", "complete the name", &[(Tab, Do::Finish)], &[hint("complete", Always, 2)]),
    bind("Esc", "close", &[(Esc, Do::Cancel)], &[hint("close", Always, 0)]),
];

#[rustfmt::skip]
const QUESTION: &[Binding] = &[
    bind("y", "yes", &[(Char('y'), Do::Choose), (Char('Y'), Do::Choose)], &[hint("yes", Always, 0)]),
    bind("n", "no, or Esc", &[(Char('n'), Do::Cancel), (Char('N'), Do::Cancel), (Esc, Do::Cancel)], &[hint("no", Always, 0)]),
    bind("s", "save first", &[(Char('s'), Do::Save)], &[hint("save first", Discarding, 1)]),
    bind("q", "quit", &[(Char('q'), Do::Quit)], &[]),
];

#[rustfmt::skip]
const READING: &[Binding] = &[
    bind("arrows", "scroll, or PgUp and PgDn", UP_DOWN, &[hint("scroll", Always, 1)]),
    bind("Esc", "close", &[(Esc, Do::Cancel), (Enter, Do::Cancel), (Char('?'), Do::Cancel), (Char('d'), Do::Cancel)], &[hint("close", Always, 0)]),
    bind("q", "quit", &[(Char('q'), Do::Quit)], &[hint("quit", Always, 0)]),
];

#[rustfmt::skip]
const ANYWHERE: &[Binding] = &[
    bind("Ctrl-C", "quit", &[(Ctrl('c'), Do::Quit)], &[]),
    bind("Ctrl-Z", "suspend", &[(Ctrl('z'), Do::Suspend)], &[]),
    bind("Ctrl-L", "repaint the screen", &[(Ctrl('l'), Do::Repaint)], &[]),
];

#[rustfmt::skip]
pub static SECTIONS: &[Section] = &[
    Section { title: "Paths view", places: &[Paths, Choosing], bindings: PATHS },
    Section { title: "Tour view", places: &[Watching], bindings: WATCHING },
    Section { title: "Playing by hand", places: &[Playing], bindings: PLAYING },
    Section { title: "A mended tour", places: &[Previewing], bindings: PREVIEWING },
    Section { title: "On any board", places: &[Paths, Choosing, Watching, Playing, Previewing], bindings: BOARD },
    Section { title: "A prompt", places: &[Prompt], bindings: PROMPT },
    Section { title: "The picker", places: &[Picker], bindings: PICKER },
    Section { title: "A question", places: &[Question], bindings: QUESTION },
    Section { title: "Help and details", places: &[Reading], bindings: READING },
    Section { title: "Anywhere", places: &[Paths, Choosing, Watching, Playing, Previewing, Prompt, Picker, Question, Reading], bindings: ANYWHERE },
];
