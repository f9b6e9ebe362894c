//! The menu. A name must fit the narrowest panel beside its key, and the line under it says more.

use super::command::Command::{
    self, App, Camera, Lesson, Playback, Puzzle, Search, Slides, Solver, Tour,
};
use super::command::{
    AppCommand as A, CameraCommand as C, DesignChoice, EntryMethod, LessonCommand as L, Page,
    Palette, PathsCommand as P, PlaybackCommand as Play, PromptKind, PuzzleCommand as Z,
    SearchCommand as S, SlidesCommand as E, SolverCommand as R, ThemeChange, TourCommand as T,
    TypingCommand as Type,
};
use super::section::Condition::{
    Always, Animating, Blocked, CanAddSlide, CanHide, CanRedo, CanSave, CanUndo, Faults, FromFile,
    Hidden, In, NotOver, NotValid, Numbered, SeveralTours, Unfinished,
};
use super::section::Context::{
    BreadthFirst, Choosing, DepthFirst, Designing, Fewest, Filling, Paths, Playing, Presenting,
    Previewing, SolverPaths, Typing, Watching,
};
use super::section::{Condition, Context, MenuGroup, MenuItem, VIEWS};
use super::table::{ask, design, paths, typing};
use crate::lesson::Algorithm;
use crate::puzzle::Level::{Easy, Hard, Medium};
use crate::puzzle::PuzzleKind::{FewestMoves, FillTheTour};
use crate::tour::backtrack::Rule;
use crate::tour::{Objective, Symmetry};

/// Items that belong to one group, and apply in the same contexts.
pub(super) struct MenuSection {
    pub group: Option<MenuGroup>,
    pub contexts: &'static [Context],
    pub items: &'static [MenuItem],
}

const fn section(
    group: Option<MenuGroup>,
    contexts: &'static [Context],
    items: &'static [MenuItem],
) -> MenuSection {
    MenuSection { group, contexts, items }
}

#[expect(clippy::unnecessary_wraps, reason = "an item at the top of the menu has no group")]
const fn group(name: &'static str, about: &'static str) -> Option<MenuGroup> {
    Some(MenuGroup { name, about })
}

const fn item(
    name: &'static str,
    about: &'static str,
    command: Command,
    when: Condition,
) -> MenuItem {
    MenuItem { name, about, command, when, group: None }
}

const fn theme(change: ThemeChange) -> Command {
    App(A::Theme(change))
}

const fn watch(algorithm: Algorithm) -> Command {
    App(A::StartSearch(algorithm))
}

const PATHS: Option<MenuGroup> =
    group("Paths", "Set the ends, block squares, and go through the paths.");
const THIS_TOUR: Option<MenuGroup> =
    group("This tour", "Step through it, find its faults, or change it.");
const SOLVER: Option<MenuGroup> =
    group("The solver's paths", "Go through what it printed, and what it missed.");
const THIS_SEARCH: Option<MenuGroup> =
    group("This search", "Run it, step through it, or start it elsewhere.");
const THIS_PUZZLE: Option<MenuGroup> =
    group("This puzzle", "Make a move, take a hint, or give up.");
const TOURS: Option<MenuGroup> = group("Tours", "Make a tour, play one by hand, or type one in.");
const DESIGN: Option<MenuGroup> =
    group("Design a tour", "Ask for few crossings, few turns, a symmetry or an end.");
const SEARCHES: Option<MenuGroup> =
    group("Watch a search", "See how a path or a tour is found, a step at a time.");
const PUZZLES: Option<MenuGroup> = group("Puzzles", "Find the shortest way, or fill in a tour.");
const LESSONS: Option<MenuGroup> =
    group("Lessons", "Ask the class a question, and make or edit slides.");
const BOARD: Option<MenuGroup> =
    group("Board and piece", "Change the size or the piece, and find your way around.");
const THEME: Option<MenuGroup> =
    group("Theme", "Suit the colours and the characters to your terminal.");

const fn playback(group: Option<MenuGroup>, contexts: &'static [Context]) -> MenuSection {
    #[rustfmt::skip]
    const ITEMS: &[MenuItem] = &[
        item("Animate, or pause", "Let it run by itself, or stop it.", Playback(Play::PlayOrPause), Always),
        item("Faster", "Raise the speed.", Playback(Play::Faster), Animating),
        item("Slower", "Lower the speed.", Playback(Play::Slower), Animating),
        item("One step on", "Make the next move, and wait.", Playback(Play::StepOn), Always),
        item("One step back", "Go back a move, and wait.", Playback(Play::StepBack), Always),
    ];
    section(group, contexts, ITEMS)
}

const fn ends(group: Option<MenuGroup>, contexts: &'static [Context]) -> MenuSection {
    #[rustfmt::skip]
    const ITEMS: &[MenuItem] = &[
        item("First step", "Go to where the knight begins.", Playback(Play::First), Always),
        item("Last step", "Go to where the knight stops.", Playback(Play::Last), Always),
    ];
    section(group, contexts, ITEMS)
}

/// Groups are listed in the order of their first items.
#[rustfmt::skip]
pub(super) static MENU: &[MenuSection] = &[
    section(PATHS, &[Paths, Choosing], &[
        item("Choose start, target", "Choose this square as the start, and then a target.", paths(P::Choose), Always),
        item("Move the target here", "Only the target moves to this square.", paths(P::MoveTarget), Always),
        item("Move the start here", "Only the start moves to this square.", paths(P::MoveStart), Always),
        item("Block or free this square", "The knight may not land on a blocked square.", paths(P::Block), Always),
        item("Free all blocked squares", "Go back to the whole board.", App(A::FreeAll), Blocked),
        item("Save them as a map", "Save the blocked squares, to open again with --map.", ask(PromptKind::MapName), Blocked),
        item("Next overlay", "Show on each square its distance, its ways, or the paths through it.", paths(P::NextOverlay), Always),
        item("Next path", "Show the shortest path after this one.", paths(P::NextPath), Always),
        item("Previous path", "Show the shortest path before this one.", paths(P::PreviousPath), Always),
        item("Random path", "Show any of the shortest paths.", paths(P::RandomPath), Always),
        item("Go to a path by number", "They are numbered from 1.", ask(PromptKind::PathNumber), Always),
    ]),
    playback(PATHS, &[Paths, Choosing]),
    ends(PATHS, &[Paths, Choosing]),
    section(THIS_TOUR, &[Playing], &[
        item("Jump to this square", "Add it to the tour.", Tour(T::Jump), Always),
        item("Jump to squares by name", "Give one or many, such as d4 b3 a1.", ask(PromptKind::Jumps), Always),
        item("Take back a step", "Take back the last jump.", Tour(T::TakeBack), Always),
        item("Ways to finish", "Show each jump's ways to finish, or its onward moves.", Tour(T::ToggleWays), Always),
        item("Give a hint", "Show a good jump.", Tour(T::Hint), Unfinished),
        item("Complete the tour", "Let the program do the rest.", Tour(T::Complete), Unfinished),
    ]),
    section(THIS_TOUR, &[Watching, Typing, Playing], &[
        item("Next fault", "Go to the next bad jump or number.", Tour(T::NextFault), Faults),
        item("Previous fault", "Go to the fault before.", Tour(T::PreviousFault), Faults),
        item("Mend the tour", "See a valid tour that is close to this one.", Tour(T::Mend), NotValid),
        item("Undo", "Take back the last change.", Tour(T::Undo), CanUndo),
        item("Redo", "Make that change again.", Tour(T::Redo), CanRedo),
        item("Reload the file", "Read it again from the disk.", App(A::Reload), FromFile),
    ]),
    section(THIS_TOUR, &[Watching, Playing], &[
        item("Correct the numbers", "Enter or correct numbers on this board.", typing(Type::Start), Always),
    ]),
    section(THIS_TOUR, &[Watching, Typing], &[
        item("Clear the number", "Leave this square empty.", typing(Type::Erase), Always),
        item("Insert a blank", "Insert one here, and shift the rest on.", typing(Type::Insert), Always),
        item("Delete this number", "Delete it, and shift the rest back.", typing(Type::Delete), Always),
    ]),
    section(THIS_TOUR, &[Watching], &[
        item("Play on from this step", "Play the rest by hand.", Tour(T::PlayFromHere), Always),
        item("Next tour in the file", "The file holds several.", Tour(T::NextTour), SeveralTours),
        item("Previous tour in the file", "The file holds several.", Tour(T::PreviousTour), SeveralTours),
        item("Next tour from here", "The next of all the tours from this square.", Tour(T::NextFault), Numbered),
        item("Previous tour from here", "The one before, of all the tours from this square.", Tour(T::PreviousFault), Numbered),
        item("Random tour from here", "Any of the tours from this square.", Tour(T::RandomTour), Numbered),
        item("Go to a tour by number", "They are numbered from 1.", ask(PromptKind::TourNumber), Numbered),
        item("Numbers or the whole line", "Show the steps, or the shape that they make.", Tour(T::ToggleLine), Always),
        item("Go to a step by number", "Put the knight there.", ask(PromptKind::StepNumber), Always),
        item("Go to this square", "Go to the step on the cursor's square.", Tour(T::GoToCursor), Always),
    ]),
    playback(THIS_TOUR, &[Watching]),
    ends(THIS_TOUR, &[Watching, Typing, Playing]),
    section(THIS_TOUR, &[Previewing], &[
        item("Accept the mended tour", "It takes the place of yours.", Tour(T::AcceptMend), Always),
        item("Before or after", "Show your tour, or the mended one.", Tour(T::CompareMend), Always),
        item("Reject the mended tour", "Keep yours as it is.", App(A::Cancel), Always),
    ]),
    section(SOLVER, &[SolverPaths], &[
        item("Next wrong or missed", "Go to the next path that is wrong or missed.", Solver(R::NextWrong), Faults),
        item("Previous wrong or missed", "Go to the last such path before this one.", Solver(R::PreviousWrong), Faults),
        item("Next path", "Show the path after this one.", Solver(R::NextPath), Always),
        item("Previous path", "Show the path before this one.", Solver(R::PreviousPath), Always),
        item("Reload the file", "Read it again from the disk.", App(A::Reload), FromFile),
    ]),
    playback(SOLVER, &[SolverPaths]),
    ends(SOLVER, &[SolverPaths]),
    section(THIS_SEARCH, &[DepthFirst, BreadthFirst], &[
        item("Search from here", "Start again from this square.", Search(S::StartHere), Always),
        item("Search for this square", "Start again, with it as the target.", Search(S::TargetHere), In(BreadthFirst)),
        item("Ways, or distances", "Choose the number that each square shows.", Search(S::ToggleCounts), In(BreadthFirst)),
        item("Change the rule", "Try the other one from the same start, and compare them.", Search(S::OtherRule), In(DepthFirst)),
        item("Wasted effort", "Shade where jumps were taken back, or show the path.", Search(S::ToggleCounts), In(DepthFirst)),
        item("Back to the start", "Go to before the first step.", Playback(Play::First), Always),
        item("Run at top speed", "Five million steps a second.", Playback(Play::Last), Always),
    ]),
    playback(THIS_SEARCH, &[DepthFirst, BreadthFirst]),
    section(DESIGN, &[Designing], &[
        item("Keep the best so far", "It goes to the Tour view.", App(A::KeepDesign), Always),
        item("Search again", "Go on from the best so far.", design(DesignChoice::SearchAgain), Always),
        item("No symmetry", "Let the line go where it will.", design(DesignChoice::Symmetry(None)), Always),
    ]),
    section(THIS_PUZZLE, &[Fewest, Filling], &[
        item("Jump to this square", "Make your next move.", Puzzle(Z::Jump), NotOver),
        item("Jump to squares by name", "Give one or many, such as d4 b3 a1.", ask(PromptKind::Jumps), NotOver),
        item("Take back, or clear", "Take back a move, or clear this square.", Puzzle(Z::Erase), NotOver),
        item("Undo", "Take back the last change.", Puzzle(Z::Undo), Always),
        item("Give a hint", "Show one step.", Puzzle(Z::Hint), NotOver),
        item("Give up", "Show the answer.", Puzzle(Z::Reveal), NotOver),
        item("Another puzzle", "Of the same kind and level.", App(A::AnotherPuzzle), Always),
        item("Go to a puzzle by number", "A number gives everyone the same puzzle.", ask(PromptKind::PuzzleNumber), Always),
        item("Handout of this puzzle", "Export a page to print, with the solution on a second.", App(A::PuzzleHandout), CanSave),
    ]),
    section(LESSONS, &[Presenting], &[
        item("List and edit the slides", "Go to, reword, insert, move or delete a slide, or set the title.", Slides(E::List), Always),
        item("Reword this slide", "Change its caption.", Slides(E::Reword), CanSave),
        item("Replace this slide", "It keeps its caption, and shows this position.", Slides(E::Replace), CanAddSlide),
        item("Handout of this lesson", "Export a page to print, with the answers last.", App(A::LessonHandout), CanSave),
        item("Next slide", "Or the answer, if it is hidden.", Lesson(L::Next), Always),
        item("Previous slide", "Go back one.", Lesson(L::Previous), Always),
        item("Put this slide back", "Show it as it was written.", Lesson(L::Restore), Always),
        item("Close the lesson", "The board stays as it is.", Lesson(L::Close), Always),
    ]),
    section(TOURS, VIEWS, &[
        item("Make a tour", "It starts on this square.", App(A::MakeTour { closed: false }), Always),
        item("Make a closed tour", "It ends a move from this square, where it starts.", App(A::MakeTour { closed: true }), Always),
        item("Play a tour by hand", "Begin with an empty board.", App(A::EmptyBoard(EntryMethod::Playing)), Always),
        item("Type in a tour", "Put a number on each square of an empty board.", App(A::EmptyBoard(EntryMethod::Typing)), Always),
    ]),
    section(DESIGN, VIEWS, &[
        item("Fewest crossings", "A tour whose line seldom crosses itself.", design(DesignChoice::Objective(Objective::FewestCrossings)), Always),
        item("Fewest turns", "A tour that goes straight on where it can.", design(DesignChoice::Objective(Objective::FewestTurns)), Always),
        item("Most crossings", "A tour that is woven as tightly as it can be.", design(DesignChoice::Objective(Objective::MostCrossings)), Always),
        item("Half-turn symmetry", "A tour that looks the same upside down.", design(DesignChoice::Symmetry(Some(Symmetry::HalfTurn))), Always),
        item("Quarter-turn symmetry", "A tour that looks the same from all four sides.", design(DesignChoice::Symmetry(Some(Symmetry::QuarterTurn))), Always),
        item("End the tour here", "Its last step is on the cursor's square.", design(DesignChoice::EndHere), Always),
    ]),
    section(SEARCHES, VIEWS, &[
        item("Breadth-first search", "A queue finds the shortest paths, and counts them.", watch(Algorithm::BreadthFirst), Always),
        item("Backtracking", "Plain trial and error finds a tour from this square.", watch(Algorithm::DepthFirst(Rule::Backtracking)), Always),
        item("Warnsdorff's rule", "It finds a tour by going where the onward moves are fewest.", watch(Algorithm::DepthFirst(Rule::Warnsdorff)), Always),
    ]),
    section(PUZZLES, VIEWS, &[
        item("Fewest moves, easy", "Find the shortest way to the target.", App(A::SetPuzzle(FewestMoves, Easy)), Always),
        item("Fewest moves, medium", "Find the shortest way to the target.", App(A::SetPuzzle(FewestMoves, Medium)), Always),
        item("Fewest moves, hard", "Find the shortest way to the target.", App(A::SetPuzzle(FewestMoves, Hard)), Always),
        item("Fill the tour, easy", "Find the missing numbers.", App(A::SetPuzzle(FillTheTour, Easy)), Always),
        item("Fill the tour, medium", "Find the missing numbers.", App(A::SetPuzzle(FillTheTour, Medium)), Always),
        item("Fill the tour, hard", "Find the missing numbers.", App(A::SetPuzzle(FillTheTour, Hard)), Always),
    ]),
    section(LESSONS, VIEWS, &[
        item("Slide: add this position", "It goes at the end of a lesson, or begins a new one.", App(A::AddSlide), CanAddSlide),
        item("Hide the answer", "Let the class think first. A slide made now asks a question.", App(A::ToggleAnswer), CanHide),
        item("Show the answer", "It is hidden now.", App(A::ToggleAnswer), Hidden),
    ]),
    section(BOARD, VIEWS, &[
        item("Size of the board", "Change it to one such as 12 or 8x5.", ask(PromptKind::Size), Always),
        item("Piece", "Change to a camel, a zebra, a giraffe or another leaper.", ask(PromptKind::Piece), Always),
        item("Go to a square by name", "Or name two, for the paths between them.", ask(PromptKind::Square), Always),
        item("Zoom in", "Larger squares.", Camera(C::ZoomIn), Always),
        item("Zoom out", "Smaller squares.", Camera(C::ZoomOut), Always),
        item("Whole board or close-up", "Show all of it, or enough to read the numbers.", Camera(C::WholeBoard), Always),
        item("Follow the knight", "Keep the knight in view, or else the cursor.", Camera(C::Follow), Always),
        item("Details", "All that the panel cuts short.", App(A::Show(Page::Details)), Always),
        item("Next view", "Switch between the paths, the tour and any other that is open.", App(A::SwitchView), Always),
    ]),
    section(THEME, VIEWS, &[
        item("256 colours", "For most terminals.", theme(ThemeChange::Palette(Palette::Full)), Always),
        item("8 or 16 colours", "For a console, or an older terminal.", theme(ThemeChange::Palette(Palette::Basic)), Always),
        item("Monochrome", "No colour at all.", theme(ThemeChange::Palette(Palette::Monochrome)), Always),
        item("Light or dark board", "For a terminal that does not say which it is.", theme(ThemeChange::ToggleBackground), Always),
        item("Unicode or ASCII", "Try this if the board is garbled.", theme(ThemeChange::ToggleUnicode), Always),
        item("Pixels or cells", "Draw the board as a picture, or in characters.", theme(ThemeChange::TogglePixels), Always),
    ]),
    section(None, VIEWS, &[
        item("Open", "Open a lesson, a tour of the gallery, or a file.", App(A::Open), Always),
        item("Save", "Save your work, or export a picture.", ask(PromptKind::FileName), CanSave),
        item("Help", "The keys of this view.", App(A::Show(Page::Help)), Always),
        item("Quit", "You are asked first if any work is unsaved.", App(A::Quit), Always),
    ]),
];
