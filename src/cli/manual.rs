//! `knights completions` and `knights man`, both made from the definitions behind `--help`.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, Command};
use clap_complete::{Generator, Shell};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::output;
use super::status::Status;

const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  knights completions bash > ~/.local/share/bash-completion/completions/knights
  knights completions fish > ~/.config/fish/completions/knights.fish
  knights completions zsh > ~/.zfunc/_knights";

const MAN_EXAMPLES: &str = "\
Examples:
  knights man | man -l -
  knights man > ~/.local/share/man/man1/knights.1";

/// Print a script that completes commands and flags in a shell
#[derive(Debug, Args)]
#[command(after_help = COMPLETIONS_EXAMPLES)]
pub(super) struct CompletionsArgs {
    /// The shell to print it for
    shell: Shell,
}

/// Print the man page
#[derive(Debug, Args)]
#[command(after_help = MAN_EXAMPLES)]
pub(super) struct ManArgs;

pub(super) fn completions(args: &CompletionsArgs, mut program: Command) -> Result<Status> {
    program.build();
    output::print(|out| Ok(args.shell.try_generate(&program, out)?))?;
    Ok(Status::Yes)
}

/// One page for the program and all its subcommands.
pub(super) fn man(program: Command) -> Result<Status> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    output::print(|out| {
        let page = Man::new(program.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_options_section(out)?;
        Roff::new().control("SH", ["EXAMPLES"]).to_writer(out)?;
        write_examples(&program, out)?;
        program.get_subcommands().try_for_each(|command| write_subcommand(command, out))?;
        Ok(page.render_version_section(out)?)
    })?;
    Ok(Status::Yes)
}

fn write_subcommand(command: &Command, out: &mut dyn Write) -> io::Result<()> {
    let title = format!("KNIGHTS {}", command.get_name().to_uppercase());
    Roff::new().control("SH", [title.as_str()]).to_writer(out)?;
    let page = Man::new(command.clone());
    let mut sections = Vec::new();
    page.render_synopsis_section(&mut sections)?;
    page.render_description_section(&mut sections)?;
    page.render_options_section(&mut sections)?;
    // A subcommand's sections are paragraphs of this page.
    for line in String::from_utf8_lossy(&sections).lines() {
        writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
    }
    Roff::new().control("SS", ["Examples"]).to_writer(out)?;
    write_examples(command, out)
}

fn write_examples(command: &Command, out: &mut dyn Write) -> io::Result<()> {
    let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    roff.control("nf", []);
    for line in help.lines().filter(|&line| line != "Examples:") {
        roff.text([roman(line.trim_start())]);
    }
    roff.control("fi", []).to_writer(out)
}
