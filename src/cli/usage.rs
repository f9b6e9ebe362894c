//! Prints what clap has to say: help, the version, or a mistake in the arguments.

use anyhow::Result;
use clap::error::ContextValue;

use super::{Status, output};
use crate::words::printable;

pub(super) fn explain(mut error: clap::Error) -> Result<Status> {
    if !error.use_stderr() {
        output::print(|out| Ok(write!(out, "{error}")?))?;
        return Ok(Status::Yes);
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
    Ok(Status::Trouble)
}
