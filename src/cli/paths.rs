//! `knights paths`: counts and lists the shortest paths between two squares.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use serde::Serialize;

use super::flags::BoardFlags;
use super::json::{self, Streamed, Text};
use super::meter::with_progress;
use super::{Status, export, output};
use crate::board::{Board, Square};
use crate::formats::{Format, paths_picture, write_picture};
use crate::paths::{BigUint, Count, Path, ShortestPaths, count_routes, count_shortest};
use crate::scene;
use crate::words::counted;

const EXAMPLES: &str = "\
Examples:
  knights paths                       The classic puzzle: 6 moves, 108 paths
  knights paths a1 b2 --list          Every shortest path, one a line
  knights paths --block b3,f7         Around two blocked squares
  knights paths --board 100 --random  One path, each as likely as another
  knights paths --moves 5             Show that nothing shorter exists

Exit status: 0 if there is a path, 1 if there is none, 2 for trouble.";

/// Count or list the shortest paths between two squares
///
/// Counts are exact at any size. Paths are ordered move by move, by file and then by rank, and
/// are numbered from 1. A square is written like e4, or 5:4 for file 5 and rank 4.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct PathsArgs {
    /// The start [default: a1]
    #[arg(value_name = "FROM")]
    first: Option<Square>,
    /// The target [default: the top-right corner]
    #[arg(value_name = "TO")]
    second: Option<Square>,
    /// The start, by name
    #[arg(long, value_name = "SQ")]
    from: Option<Square>,
    /// The target, by name
    #[arg(long, value_name = "SQ")]
    to: Option<Square>,
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    question: Question,
    /// Make --random repeatable: the same seed gives the same path
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Draw the first path, or the one asked for, in this .svg or .png file
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["list", "moves", "json"])]
    output: Option<PathBuf>,
}

#[derive(Debug, Args)]
#[group(multiple = false)]
struct Question {
    /// Print every path in order, one a line
    #[arg(long)]
    list: bool,
    /// Print path number K, which may have hundreds of digits
    #[arg(long, value_name = "K", value_parser = path_number, allow_negative_numbers = true)]
    nth: Option<BigUint>,
    /// Print one path, each as likely as another
    #[arg(long)]
    random: bool,
    /// Count the routes of exactly M moves instead, revisits allowed
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    moves: Option<u32>,
}

fn path_number(text: &str) -> Result<BigUint, &'static str> {
    text.trim().parse().map_err(|_| "a path's number is a whole number from 1, in digits")
}

/// The two ends, on their board.
struct Puzzle {
    board: Board,
    from: Square,
    to: Square,
}

/// The fields of every JSON answer.
#[derive(Serialize)]
struct Summary<'a> {
    width: u16,
    height: u16,
    from: Text<Square>,
    to: Text<Square>,
    moves: Option<u32>,
    count: Text<&'a BigUint>,
}

#[derive(Serialize)]
struct WithOnePath<'a> {
    #[serde(flatten)]
    summary: Summary<'a>,
    number: Option<Text<&'a BigUint>>,
    path: Option<Vec<Text<Square>>>,
}

#[derive(Serialize)]
struct WithEveryPath<'a, P> {
    #[serde(flatten)]
    summary: Summary<'a>,
    paths: P,
}

pub(super) fn run(args: &PathsArgs) -> Result<Status> {
    let puzzle = args.puzzle()?;
    let Question { list, nth, random, moves } = &args.question;
    if let Some(moves) = *moves {
        return print_routes(&puzzle, moves, args.json);
    }
    if !list && nth.is_none() && !random && args.output.is_none() {
        return print_count(&puzzle, args.json);
    }
    let Puzzle { board, from, to } = &puzzle;
    let paths = with_progress("counting", |at| ShortestPaths::find(board, *from, *to, at))?;
    let json = args.json.then(|| puzzle.summary(paths.moves(), paths.count()));
    if *list {
        output::print(|out| write_every_path(&paths, json, out))?;
    } else {
        let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
        let number = paths.moves().and_then(|_| nth.clone().or_else(|| paths.random_number(seed)));
        match &args.output {
            Some(file) => {
                let first = || BigUint::from(1_u8);
                let number =
                    number.map(|number| if *random || nth.is_some() { number } else { first() });
                draw(board, &paths, number.as_ref(), file)?;
            }
            None => print_one_path(&paths, number.as_ref(), json)?,
        }
    }
    if paths.moves().is_none() && !args.json {
        output::note(puzzle.answer(None, paths.count()));
    }
    Ok(Status::answer(paths.moves().is_some()))
}

impl PathsArgs {
    /// Squares given by position fill whichever ends were not given by name.
    fn puzzle(&self) -> Result<Puzzle> {
        let board = self.board.resolve()?;
        let mut unnamed = self.first.into_iter().chain(self.second);
        let from = self.from.or_else(|| unnamed.next()).unwrap_or(Square::A1);
        let to = self.to.or_else(|| unnamed.next()).unwrap_or(board.size().top_right());
        if let Some(extra) = unnamed.next() {
            anyhow::bail!(
                "{extra} is one square too many; give the start and the target once each"
            );
        }
        Ok(Puzzle { board, from, to })
    }
}

impl Puzzle {
    fn summary<'a>(&self, moves: Option<u32>, count: &'a BigUint) -> Summary<'a> {
        let (width, height) = (self.board.size().width(), self.board.size().height());
        Summary {
            width,
            height,
            from: Text(self.from),
            to: Text(self.to),
            moves,
            count: Text(count),
        }
    }

    fn title(&self) -> String {
        let blocked = match self.board.blocked_count() {
            0 => String::new(),
            count => format!(" with {} blocked", counted(count, "square")),
        };
        format!("{} to {} on {}{blocked}", self.from, self.to, self.board.size())
    }

    fn answer(&self, moves: Option<u32>, count: &BigUint) -> String {
        let answer = match moves {
            Some(moves) => format!("{}, {}", counted(moves, "move"), counted(count, "path")),
            None => format!("no path; the knight cannot reach {}", self.to),
        };
        format!("{}: {answer}", self.title())
    }
}

fn print_count(puzzle: &Puzzle, as_json: bool) -> Result<Status> {
    let Puzzle { board, from, to } = puzzle;
    let Count { moves, paths } =
        with_progress("counting", |at| count_shortest(board, *from, *to, at))?;
    output::print(|out| {
        if as_json {
            return Ok(json::write_line(&puzzle.summary(moves, &paths), out)?);
        }
        Ok(writeln!(out, "{}", puzzle.answer(moves, &paths))?)
    })?;
    Ok(Status::answer(moves.is_some()))
}

fn print_routes(puzzle: &Puzzle, moves: u32, as_json: bool) -> Result<Status> {
    let Puzzle { board, from, to } = puzzle;
    let count = with_progress("counting", |at| count_routes(board, *from, *to, moves, at))?;
    output::print(|out| {
        if as_json {
            return Ok(json::write_line(&puzzle.summary(Some(moves), &count), out)?);
        }
        let (routes, moves) = (counted(&count, "route"), counted(moves, "move"));
        Ok(writeln!(out, "{}: {routes} of exactly {moves}", puzzle.title())?)
    })?;
    Ok(Status::answer(count != BigUint::ZERO))
}

fn print_one_path(
    paths: &ShortestPaths,
    number: Option<&BigUint>,
    json: Option<Summary<'_>>,
) -> Result<()> {
    let find = |number| with_progress("finding the path", |progress| paths.nth(number, progress));
    let path = number.map(find).transpose()?;
    output::print(|out| match json {
        Some(summary) => {
            let (number, path) = (number.map(Text), path.as_ref().map(names));
            Ok(json::write_line(&WithOnePath { summary, number, path }, out)?)
        }
        None => Ok(path.iter().try_for_each(|path| writeln!(out, "{path}"))?),
    })
}

fn draw(
    board: &Board,
    paths: &ShortestPaths,
    number: Option<&BigUint>,
    file: &std::path::Path,
) -> Result<()> {
    let format = file.extension().and_then(|extension| Format::from_extension(extension.to_str()?));
    let format = format
        .filter(|format| format.is_picture())
        .context("-o draws a picture; end the name in .svg or .png")?;
    let find = |number| with_progress("finding the path", |progress| paths.nth(number, progress));
    let (path, caption) =
        (number.map(find).transpose()?, scene::paths::caption(board, paths, number));
    let picture = paths_picture(board, paths, path.as_ref(), None, caption)?;
    export::write_to(Some(file), format, |out, _| Ok(write_picture(&picture, format, out)?))
}

fn write_every_path(
    paths: &ShortestPaths,
    json: Option<Summary<'_>>,
    out: &mut dyn Write,
) -> Result<()> {
    if let Some(summary) = json {
        let paths = Streamed(|| paths.iter().map(|path| names(&path)));
        return Ok(json::write_line(&WithEveryPath { summary, paths }, out)?);
    }
    // Neighbouring paths differ only near their ends, so most of each line is kept for the next.
    let (mut line, mut named) = (Vec::new(), Vec::<(Square, usize)>::new());
    for path in paths.iter() {
        let kept = named.iter().zip(path.squares()).take_while(|(old, new)| old.0 == **new).count();
        named.truncate(kept);
        line.truncate(named.last().map_or(0, |&(_, end)| end));
        for &square in &path.squares()[kept..] {
            write!(line, "{square}{}", if square == paths.to() { '\n' } else { ' ' })?;
            named.push((square, line.len()));
        }
        out.write_all(&line)?;
    }
    Ok(())
}

fn names(path: &Path) -> Vec<Text<Square>> {
    path.squares().iter().copied().map(Text).collect()
}
