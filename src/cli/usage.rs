//! Prints what clap has to say: help, the version, or a mistake in the arguments.

use anyhow::Result;
use clap::Command;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::status::Status;
use super::{guess, output};
use crate::words::printable;

pub(super) fn explain(mut error: clap::Error, cli: &Command) -> Result<Status> {
    if !error.use_stderr() {
        output::print(|out| Ok(write!(out, "{error}")?))?;
        return Ok(Status::Yes);
    }
    // Clap calls any second word a subcommand that cannot follow FILE.
    if error.kind() == ErrorKind::ArgumentConflict
        && let Some(word) = error.get(ContextKind::InvalidSubcommand).cloned()
    {
        error = clap::Error::new(ErrorKind::UnknownArgument).with_cmd(cli);
        error.insert(ContextKind::InvalidArg, word);
    }
    // Clap quotes arguments as they came. Their line breaks must go before they mix with its own.
    let quoted = error.context().filter_map(|(kind, value)| match value {
        ContextValue::String(text) => Some((kind, ContextValue::String(printable(text)))),
        ContextValue::StyledStrs(tips) => {
            let tips = tips.iter().map(|tip| printable(&tip.to_string()).into());
            Some((kind, ContextValue::StyledStrs(tips.collect())))
        }
        _ => None,
    });
    for (kind, value) in quoted.collect::<Vec<_>>() {
        error.insert(kind, value);
    }
    for line in error.to_string().lines() {
        output::to_stderr(&(printable(line) + "\n"));
    }
    if let Some(guess) = guess::intended(cli) {
        output::to_stderr(&format!("Did you mean: {guess}\n"));
    }
    Ok(Status::Trouble)
}
