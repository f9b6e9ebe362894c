//! The file that `fix` and `convert` read, and which of its tours they take.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;

use super::flags::ReadFlags;
use crate::formats::Found;
use crate::runtime::open;

#[derive(Debug, Args)]
pub(super) struct Source {
    /// The file that holds the tour, or - for standard input [default: piped input]
    file: Option<PathBuf>,
    /// Take only tour number K of a file that holds several [default: all of them]
    #[arg(long, value_name = "K")]
    nth: Option<usize>,
    #[command(flatten)]
    read: ReadFlags,
}

impl Source {
    pub fn name(&self) -> String {
        open::name(self.path())
    }

    fn path(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("-"))
    }

    pub fn tours(&self) -> Result<Vec<Found>> {
        ensure!(
            self.file.is_some() || !io::stdin().is_terminal(),
            "name a FILE, or pipe a tour in"
        );
        let mut found = self.read.tours(self.path())?;
        let Some(number) = self.nth else { return Ok(found) };
        let (name, count) = (self.name(), found.len());
        ensure!(
            (1..=count).contains(&number),
            "--nth {number} is out of range; the tours of {name} run from 1 to {count}"
        );
        Ok(vec![found.swap_remove(number - 1)])
    }
}
