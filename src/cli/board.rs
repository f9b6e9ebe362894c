//! `knights` without a subcommand: the board on the screen.

use anyhow::{Result, bail};
use clap::Args;

use super::Status;
use super::flags::BoardFlags;

#[derive(Debug, Args)]
pub(super) struct BoardArgs {
    #[command(flatten)]
    board: BoardFlags,
}

pub(super) fn run(args: &BoardArgs) -> Result<Status> {
    let board = args.board.resolve()?;
    bail!("the {} board cannot be shown yet; try a subcommand", board.size())
}
