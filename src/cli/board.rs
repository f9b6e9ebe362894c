//! `knights` without a subcommand: the board on the screen.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, ColorChoice, ValueEnum};

use super::flags::{BoardFlags, CoordsFlag, LayoutFlags, today};
use super::help::OUTPUT;
use super::output;
use super::status::Status;
use crate::app::StartupOptions;
use crate::app::keys::Palette;
use crate::app::model::file::Source;
use crate::app::model::presentation::Presentation;
use crate::app::model::problem::Problem;
use crate::app::model::solver_run::PathsFile;
use crate::board::{Place, Size, Square};
use crate::files::{open, recovery};
use crate::lesson::{DEMO, EXTENSION, SHIPPED};
use crate::progress::Progress;
use crate::puzzle::{Level, PuzzleId, PuzzleKind};
use crate::runtime::{
    self, Access, DisplayOptions, ExitReason, Graphics, Protocol, Settings, environment,
};
use crate::solver::BoardSpec;
use crate::ui::Theme;
use crate::words::counted;

const KIOSK: &str = "A public account";

/// The flags that conflict with a lesson or a puzzle, since those set their own boards.
const BOARD_FLAGS: [&str; 8] = ["file", "paths", "size", "piece", "block", "map", "from", "to"];

#[derive(Debug, Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct BoardArgs {
    /// A tour to watch, or a lesson to give; - is standard input
    #[arg(conflicts_with_all = ["from", "to", "block", "map", "kiosk"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    board: BoardFlags,
    /// Where the paths start [default: a1]
    #[arg(long, value_name = "SQ")]
    from: Option<Place>,
    /// Where they end [default: the top-right corner]
    #[arg(long, value_name = "SQ")]
    to: Option<Place>,
    /// Step through a solver's paths, and those that it missed; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "holes", "kiosk"])]
    paths: Option<PathBuf>,
    /// Give a lesson: a file, or why-108, colours or backtracking
    #[arg(long, value_name = "FILE|NAME", group = "show", conflicts_with_all = BOARD_FLAGS)]
    lesson: Option<PathBuf>,
    /// Play a short lesson in a loop. Space pauses it, and any other key takes over
    #[arg(long, group = "show", conflicts_with_all = BOARD_FLAGS)]
    demo: bool,
    /// Set a puzzle: the fewest moves between two squares, or a tour to fill in
    #[arg(long, value_name = "KIND", group = "show", conflicts_with_all = BOARD_FLAGS)]
    puzzle: Option<PuzzleKind>,
    /// How hard the puzzle is
    #[arg(long, default_value = "medium", requires = "puzzle")]
    level: Level,
    /// Repeat the same random paths, new tours and puzzle [default puzzle: today's]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    reading: LayoutFlags,
    /// Draw the board in pixels; auto does if the terminal says that it can
    #[arg(long, value_name = "HOW", default_value = "auto", help_heading = OUTPUT)]
    graphics: GraphicsChoice,
    /// Draw in colour, or without; auto obeys NO_COLOR and TERM
    #[arg(long, value_name = "WHEN", default_value_t = ColorChoice::Auto, help_heading = OUTPUT)]
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    color: ColorChoice,
    /// Draw in ASCII alone, whatever the locale
    #[arg(long, overrides_with = "unicode", help_heading = OUTPUT)]
    ascii: bool,
    /// Draw in Unicode, whatever the locale
    #[arg(long, help_heading = OUTPUT)]
    unicode: bool,
    #[command(flatten)]
    coords: CoordsFlag,
    /// For a public account: no files, no suspending, and limits on boards and work
    #[arg(long, conflicts_with = "map", help_heading = KIOSK)]
    kiosk: bool,
    /// How long a kiosk waits for a key before it leaves
    #[arg(long, value_name = "SECONDS", default_value_t = 300, requires = "kiosk", value_parser = clap::value_parser!(u32).range(1..), help_heading = KIOSK)]
    idle: u32,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum GraphicsChoice {
    Auto,
    Kitty,
    Sixel,
    Off,
}

pub(super) fn run(args: &BoardArgs) -> Result<Status> {
    // The command is not echoed: it is a stranger's text.
    ensure!(
        !args.kiosk || std::env::var_os("SSH_ORIGINAL_COMMAND").is_none(),
        "this account only shows the board; connect without a command"
    );
    let access = if args.kiosk { Access::Kiosk } else { Access::Full };
    let (ends, has_file) = ([args.from, args.to], args.file.is_some() || args.paths.is_some());
    let spec = if has_file { args.board.spec_beside_file(ends) } else { args.board.spec(ends) }?;
    let problem = if has_file {
        Problem::corner_to_corner(Size::CHESSBOARD).with_piece(spec.piece)
    } else {
        problem(&spec)?
    };
    access.permit_board(problem.board.size()).map_err(|why| anyhow!(why))?;
    args.paths.as_deref().map(source).transpose()?;
    let today = today();
    let puzzle_number = args.seed.unwrap_or(today);
    let (lesson_file, tour_file) = match args.file.as_deref() {
        Some(file) if open::is_lesson(file) => (Some(file), None),
        file => (None, file),
    };
    let marks_ends = [(spec.from, args.from), (spec.to, args.to)]
        .map(|(end, flag)| end.is_some() && flag.is_none());
    let recovery_folder = recovery::folder().filter(|_| !args.kiosk);
    let startup = StartupOptions {
        marks_ends,
        recovery_files: recovery_folder.map(|folder| recovery::list(&folder)).unwrap_or_default(),
        problem,
        tours: tour_file.map(source).transpose()?,
        paths: args.paths.clone().map(|path| PathsFile { path, lines: None, spec }),
        coords: args.coords.given(&[args.from, args.to]),
        seed: args.seed.unwrap_or_else(|| fastrand::u64(..)),
        lesson: args.lesson(args.lesson.as_deref().or(lesson_file))?,
        puzzle: args.puzzle.map(|kind| PuzzleId { kind, level: args.level, number: puzzle_number }),
        puzzle_number,
        today,
        idle_limit: args.kiosk.then(|| Duration::from_secs(args.idle.into())),
    };
    let options = args.reading.options(args.board.size).piece(args.board.piece.piece);
    let options = options.lines(args.board.lines.lines.filter(|_| has_file));
    match runtime::run(Settings { startup, display: args.display()?, access, options })? {
        ExitReason::Quit => Ok(Status::Yes),
        ExitReason::Idle => {
            output::note(format_args!("left after {} without a key", counted(args.idle, "second")));
            Ok(Status::Yes)
        }
        ExitReason::Signal(number) => std::process::exit(128 + i32::from(number)),
    }
}

impl BoardArgs {
    /// Whether FILE is given and is not there, and so may be a mistyped subcommand.
    pub(super) fn names_no_file(&self) -> bool {
        self.file.as_deref().is_some_and(|file| !open::is_stdin(file) && !file.exists())
    }

    /// A file comes before a shipped lesson of the same name. Its extension may be left out.
    fn lesson(&self, name: Option<&Path>) -> Result<Option<Presentation>> {
        let is_bare =
            |name: &&Path| name.extension().is_none() && !name.is_file() && !open::is_stdin(name);
        let longer = name.filter(is_bare).map(|name| name.with_extension(EXTENSION));
        let name = longer.as_deref().filter(|path| path.is_file()).or(name);
        let progress = &Progress::default();
        let shipped = match name {
            Some(path) if path.is_file() || open::is_stdin(path) => None,
            Some(name) => SHIPPED.into_iter().find(|lesson| name == Path::new(lesson.name)),
            None => self.demo.then_some(DEMO),
        };
        match (shipped, name) {
            (Some(lesson), _) => Ok(Some(Presentation::shipped(lesson, progress)?)),
            (None, Some(path)) => {
                ensure!(
                    path.exists() || open::is_stdin(path),
                    "{}: no such file, and no such lesson; those built in are {}",
                    open::name(path),
                    SHIPPED.map(|lesson| lesson.name).join(", ")
                );
                source(path)?;
                let mut presentation = open::lesson(path, progress)?;
                // A kiosk watches no files.
                presentation.origin.take_if(|_| self.kiosk);
                Ok(Some(presentation))
            }
            (None, None) => Ok(None),
        }
    }

    fn display(&self) -> Result<DisplayOptions> {
        ensure!(
            !environment::is_dumb()
                || self.color != ColorChoice::Auto
                || !io::stdout().is_terminal(),
            "TERM=dumb cannot show the board. Set TERM to this terminal's type, or pass \
             --color never to try anyway, or use a subcommand such as knights paths"
        );
        let detected = environment::theme();
        let palette = match self.color {
            ColorChoice::Auto => detected.palette,
            ColorChoice::Always => environment::colours(),
            ColorChoice::Never => Palette::Monochrome,
        };
        let theme = Theme {
            palette,
            unicode: self.unicode || (!self.ascii && detected.unicode),
            ..detected
        };
        let may_ask = theme.has_colour() && !self.ascii && environment::may_have_graphics();
        let graphics = match self.graphics {
            GraphicsChoice::Auto if may_ask => Graphics::Ask,
            GraphicsChoice::Auto | GraphicsChoice::Off => Graphics::Off,
            GraphicsChoice::Kitty => Graphics::Force(Protocol::Kitty),
            GraphicsChoice::Sixel => Graphics::Force(Protocol::Sixel),
        };
        // A kiosk's locale may be the server's, which says nothing of the visitor's terminal.
        let may_have_unicode = theme.unicode || (self.kiosk && environment::may_have_unicode());
        Ok(DisplayOptions {
            theme,
            graphics,
            probes_unicode: may_have_unicode && !self.unicode && !self.ascii,
        })
    }
}

fn problem(spec: &BoardSpec) -> Result<Problem> {
    let board = spec.board()?;
    let [from, to] = spec.ends(&board)?;
    let (from, to) = (from.unwrap_or(Square::A1), to.unwrap_or(board.size().top_right()));
    board.require_free(from).context("--from")?;
    board.require_free(to).context("--to")?;
    Ok(Problem { board: Arc::new(board), from, to })
}

fn source(path: &Path) -> Result<Source> {
    if open::is_stdin(path) {
        ensure!(
            !io::stdin().is_terminal(),
            "- reads from a pipe; to paste a tour, run knights alone"
        );
        // This waits for the pipe to end, while a solver can still use the terminal.
        open::input(path)?;
        return Ok(Source::Stdin);
    }
    // Report only the errors that need no read, since a pipe must not be opened twice.
    if !path.exists() || path.is_dir() {
        open::input(path)?;
    }
    Ok(Source::File(path.to_owned()))
}
