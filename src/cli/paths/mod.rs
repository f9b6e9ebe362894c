//! `knights paths`: counts and lists the shortest paths between two squares.

mod query;
mod table;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use itertools::Itertools;
use serde::Serialize;

use self::query::{AnswerRecord, Query};
use super::flags::Extent;
use super::flags::{CoordsFlag, LinesFlag, ObstacleFlags, PieceFlag};
use super::help::OUTPUT;
use super::json::{self, JsonString, Streamed};
use super::meter::with_progress;
use super::status::Status;
use super::{export, output};
use crate::board::Place;
use crate::formats::{Format, paths_picture, write_picture};
use crate::paths::{BigUint, Count, Path, ShortestPaths, count_routes, count_shortest};
use crate::scene::{self, Overlay, Shading};
use crate::words::counted;

const EXAMPLES: &str = "\
Examples:
  knights paths                            a1 to h8: 6 moves, 108 paths
  knights paths a1 b2 --list               Every shortest path, one a line
  knights paths --block b3,f7              Around two blocked squares
  knights paths --board 100 --random       One path, each as likely as another
  knights paths --moves 5                  Show that nothing shorter exists
  knights paths --from 0,0 --table ways    The shortest ways to every square
  knights paths --board endless 0,0 -1,-1  On a board with no edges

Exit status: 0 if there is a path, 1 if there is none, 2 for trouble.";

/// Count or list the shortest paths between two squares
///
/// Counts are exact at any size. Paths are ordered move by move, by file and then by rank, and
/// are numbered from 1. A square is written like e4, or 5:4 for file 5 and rank 4, or 4,4 for row
/// and column from 0,0 at the top left.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct PathsArgs {
    /// The start [default: a1]
    #[arg(value_name = "FROM")]
    first: Option<Place>,
    /// The target [default: the top-right corner]
    #[arg(value_name = "TO")]
    second: Option<Place>,
    /// The board's size, such as 8 or 8x5, or endless; each side is 1 to 4096 [default: 8]
    #[arg(long, value_name = "WxH")]
    board: Option<Extent>,
    #[command(flatten)]
    question: AnswerFlags,
    /// Print a figure for every square: its distance, the ways to it, or the paths through it
    #[arg(long, value_name = "KIND", value_parser = table_parser(), conflicts_with = "list")]
    table: Option<Overlay>,
    /// Make --random repeatable: the same seed gives the same path
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The same as FROM
    #[arg(long, value_name = "SQ")]
    from: Option<Place>,
    /// The same as TO
    #[arg(long, value_name = "SQ")]
    to: Option<Place>,
    #[command(flatten)]
    piece: PieceFlag,
    #[command(flatten)]
    obstacles: ObstacleFlags,
    #[command(flatten)]
    lines: LinesFlag,
    #[command(flatten)]
    coords: CoordsFlag,
    /// Print one JSON object
    #[arg(long, help_heading = OUTPUT)]
    json: bool,
    /// Draw the first path, or the one asked for, in this .svg or .png file
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["list", "moves", "json"], help_heading = OUTPUT)]
    output: Option<PathBuf>,
}

#[derive(Debug, Args)]
#[group(multiple = false)]
struct AnswerFlags {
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

fn table_parser() -> impl TypedValueParser<Value = Overlay> {
    PossibleValuesParser::new(["distance", "ways", "through"]).map(|name| match name.as_str() {
        "distance" => Overlay::Distance,
        "ways" => Overlay::Ways,
        _ => Overlay::Through,
    })
}

#[derive(Serialize)]
struct WithOnePath<'a> {
    #[serde(flatten)]
    summary: AnswerRecord<'a>,
    number: Option<JsonString<&'a BigUint>>,
    path: Option<Vec<String>>,
}

#[derive(Serialize)]
struct WithEveryPath<'a, P> {
    #[serde(flatten)]
    summary: AnswerRecord<'a>,
    paths: P,
}

pub(super) fn run(args: &PathsArgs) -> Result<Status> {
    let query = args.query()?;
    let AnswerFlags { list, nth, random, moves } = &args.question;
    let wants_one = nth.is_some() || *random;
    if let Some(kind) = args.table.filter(|_| args.output.is_none()) {
        ensure!(!wants_one, "a table shows no path; add -o FILE for a picture of both");
        ensure!(moves.is_none() || kind == Overlay::Ways, "--moves goes with --table ways");
        return table::print(&query, kind, *moves, args.json);
    }
    if let Some(moves) = *moves {
        return print_routes(&query, moves, args.json);
    }
    if !list && !wants_one && args.output.is_none() {
        return print_count(&query, args.json);
    }
    let Query { board, from, to, .. } = &query;
    let paths = with_progress("counting", |at| ShortestPaths::find(board, *from, *to, at))?;
    if *list {
        output::print(|out| write_every_path(&query, &paths, args.json, out))?;
    } else {
        let number = paths.moves().and_then(|_| match nth {
            None if *random => paths.random_number(args.seed.unwrap_or_else(|| fastrand::u64(..))),
            _ => Some(nth.clone().unwrap_or_else(|| 1_u8.into())),
        });
        match &args.output {
            Some(file) => draw(&query, &paths, number.as_ref(), args.table, file)?,
            None => print_one_path(&query, &paths, number.as_ref(), args.json)?,
        }
    }
    if paths.moves().is_none() && !args.json {
        output::note(query.answer(None, paths.count()));
    }
    Ok(Status::answer(paths.moves().is_some()))
}

impl PathsArgs {
    /// Squares given by position fill whichever ends were not given by name.
    fn query(&self) -> Result<Query> {
        let mut unnamed = self.first.into_iter().chain(self.second);
        let ends = [self.from, self.to].map(|end| end.or_else(|| unnamed.next()));
        if let Some(extra) = unnamed.next() {
            bail!("{extra} is one square too many; give the start and the target once each");
        }
        let size = match self.board {
            None => None,
            Some(Extent::Bounded(size)) => Some(size),
            Some(Extent::Endless) => {
                ensure!(
                    self.table.is_none() && self.output.is_none(),
                    "a table or a picture needs a board with edges; give a size"
                );
                return Query::endless(
                    &self.obstacles.spec(None, self.piece.piece, ends, self.lines.lines)?,
                    self.question.moves,
                );
            }
        };
        Query::bounded(
            &self.obstacles.spec(size, self.piece.piece, ends, self.lines.lines)?,
            self.coords.given(&ends),
        )
    }
}

fn print_count(query: &Query, as_json: bool) -> Result<Status> {
    let Query { board, from, to, .. } = query;
    let Count { moves, paths } =
        with_progress("counting", |at| count_shortest(board, *from, *to, at))?;
    output::print(|out| {
        if as_json {
            return Ok(json::write_line(&query.summary(moves, &paths), out)?);
        }
        Ok(writeln!(out, "{}", query.answer(moves, &paths))?)
    })?;
    Ok(Status::answer(moves.is_some()))
}

fn print_routes(query: &Query, moves: u32, as_json: bool) -> Result<Status> {
    let Query { board, from, to, .. } = query;
    let count = with_progress("counting", |at| count_routes(board, *from, *to, moves, at))?;
    output::print(|out| {
        if as_json {
            return Ok(json::write_line(&query.summary(Some(moves), &count), out)?);
        }
        let (routes, moves) = (counted(&count, "route"), counted(moves, "move"));
        Ok(writeln!(out, "{}: {routes} of exactly {moves}", query.title())?)
    })?;
    Ok(Status::answer(count != BigUint::ZERO))
}

fn find(paths: &ShortestPaths, number: Option<&BigUint>) -> Result<Option<Path>> {
    let find = |number| with_progress("finding the path", |progress| paths.nth(number, progress));
    Ok(number.map(find).transpose()?)
}

fn print_one_path(
    query: &Query,
    paths: &ShortestPaths,
    number: Option<&BigUint>,
    as_json: bool,
) -> Result<()> {
    let path = find(paths, number)?;
    output::print(|out| {
        if as_json {
            let summary = query.summary(paths.moves(), paths.count());
            let (number, path) = (number.map(JsonString), path.map(|path| names(query, &path)));
            return Ok(json::write_line(&WithOnePath { summary, number, path }, out)?);
        }
        let spell = |path: &Path| path.squares().iter().map(|&at| query.spell(at)).join(" ");
        Ok(path.iter().try_for_each(|path| writeln!(out, "{}", spell(path)))?)
    })
}

fn draw(
    query: &Query,
    paths: &ShortestPaths,
    number: Option<&BigUint>,
    overlay: Option<Overlay>,
    file: &std::path::Path,
) -> Result<()> {
    let format = file.extension().and_then(|extension| Format::from_extension(extension.to_str()?));
    let format = format
        .filter(|format| format.is_picture())
        .context("-o draws a picture; end the name in .svg or .png")?;
    let board = &query.board;
    let shade =
        |overlay| with_progress("shading", |at| Shading::new(board, paths, overlay, None, at));
    let (path, shading) = (find(paths, number)?, overlay.map(shade).transpose()?);
    let caption = scene::paths::caption(board, paths, number).to_string();
    let picture = paths_picture(board, paths, path.as_ref(), shading.as_ref(), caption)?;
    export::write_to(Some(file), format, |out, _| Ok(write_picture(&picture, format, out)?))
}

fn write_every_path(
    query: &Query,
    paths: &ShortestPaths,
    as_json: bool,
    out: &mut dyn Write,
) -> Result<()> {
    if !as_json {
        return Ok(paths.write_lines(|square| query.spell(square), out)?);
    }
    let summary = query.summary(paths.moves(), paths.count());
    let paths = Streamed(|| paths.iter().map(|path| names(query, &path)));
    Ok(json::write_line(&WithEveryPath { summary, paths }, out)?)
}

fn names(query: &Query, path: &Path) -> Vec<String> {
    path.squares().iter().map(|&square| query.name(square)).collect()
}
