//! The command line: one file for each subcommand, and the pieces that they share.

mod board;
mod check;
mod convert;
mod export;
mod fix;
mod flags;
mod guess;
mod handout;
mod help;
mod json;
mod judge;
mod manual;
mod meter;
mod output;
mod paths;
mod rerun;
mod source;
mod status;
mod table;
mod tour;
mod usage;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
pub use status::Status;

use crate::board::Place;
use crate::files::{identity, open};

const EXAMPLES: &str = "\
Examples:
  knights                        The classic puzzle, a1 to h8, on the board
  knights tour.txt               Watch a tour, with its bad jumps in red
  ./my_solver | knights check    Say what is wrong with a solver's output
  knights judge -- ./solver {row} {col}
                                 Run a solver on the cases that break solvers
  knights paths --board 1000     Count the shortest paths, exactly
  knights --lesson why-108       Give a lesson; PageDown moves through it
  knights --puzzle fill          Today's tour to fill in

Exit status: 0 for yes, 1 for no, 2 for trouble.";

/// Explore shortest knight paths, and watch, check, make and mend knight's tours
#[derive(Debug, Parser)]
#[command(name = "knights", bin_name = "knights", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    board: board::BoardArgs,
}

#[derive(Debug, Subcommand)]
enum CliCommand {
    Paths(paths::PathsArgs),
    Check(check::CheckArgs),
    Judge(judge::JudgeArgs),
    Tour(tour::TourArgs),
    Fix(fix::FixArgs),
    Convert(convert::ConvertArgs),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

/// Does what the process's arguments ask.
///
/// # Errors
/// On any trouble that has not been reported yet.
pub fn run() -> Result<Status> {
    run_with(std::env::args_os())
}

/// Like [`run`], with other arguments. The first is the program's name.
///
/// # Errors
/// On any trouble that has not been reported yet.
pub fn run_with(arguments: impl IntoIterator<Item = OsString>) -> Result<Status> {
    let command = Cli::command().mut_subcommands(help::compact);
    let matches = match command.try_get_matches_from(bracket_negatives(arguments)) {
        Ok(matches) => matches,
        Err(error) => return usage::explain(error, &Cli::command()),
    };
    if let Some(name) = matches.subcommand_name().filter(|name| Path::new(name).is_file()) {
        output::note(format_args!(
            "running the subcommand {name}; to open the file of that name, use: knights ./{name}"
        ));
    }
    if let Some((_, flags)) = matches.subcommand() {
        refuse_to_replace_the_map(flags)?;
    }
    let cli = Cli::from_arg_matches(&matches)?;
    match cli.command {
        None => board::run(&cli.board).map_err(|error| {
            let guess = cli.board.names_no_file().then(|| guess::intended(&Cli::command()));
            match guess.flatten() {
                Some(guess) => anyhow!("{error}. Did you mean: {guess}"),
                None => error,
            }
        }),
        Some(CliCommand::Paths(args)) => paths::run(&args),
        Some(CliCommand::Check(args)) => check::run(&args),
        Some(CliCommand::Judge(args)) => judge::run(&args),
        Some(CliCommand::Tour(args)) => tour::run(&args),
        Some(CliCommand::Fix(args)) => fix::run(&args),
        Some(CliCommand::Convert(args)) => convert::run(&args, &matches),
        Some(CliCommand::Completions(args)) => manual::completions(&args, Cli::command()),
        Some(CliCommand::Man(_)) => manual::man(Cli::command()),
    }
}

/// No subcommand writes a map, so `-o` over the file of `--map` can only be a mistake.
fn refuse_to_replace_the_map(flags: &ArgMatches) -> Result<()> {
    let path = |id| flags.try_get_one::<PathBuf>(id).ok().flatten();
    if let Some((output, map)) = path("output").zip(path("map")) {
        ensure!(
            !identity::overwrites(output, map),
            "{} is the map, and would be lost; give -o another name",
            open::name(output)
        );
    }
    Ok(())
}

/// A square such as `-1,2` would be taken for a flag, and `(-1,2)` is not. What follows `--` is
/// no flag, and `judge` takes no square, so a solver's arguments are left as they are.
fn bracket_negatives(arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = arguments.into_iter().collect();
    if arguments.get(1).is_some_and(|first| first == "judge") {
        return arguments;
    }
    for argument in arguments.iter_mut().take_while(|argument| *argument != "--") {
        if let Some(text) = argument.to_str()
            && text.starts_with('-')
            && text.parse::<Place>().is_ok()
        {
            *argument = format!("({text})").into();
        }
    }
    arguments
}
