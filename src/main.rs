//! The `knights` program.

use std::process::ExitCode;

use knights::cli;

fn main() -> ExitCode {
    cli::run().unwrap_or_else(|error| cli::Status::after_reporting(&error)).into()
}
