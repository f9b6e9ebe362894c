//! `tour --count`, `--list`, `--nth` and `--random`.

use anyhow::{Context, Result, anyhow};
use clap::Args;
use serde::Serialize;

use crate::board::{Board, Coords, Square};
use crate::cli::export::ExportFlags;
use crate::cli::json::{self, JsonString};
use crate::cli::meter::with_progress;
use crate::cli::output;
use crate::cli::status::Status;
use crate::paths::BigUint;
use crate::tour::{AllTours, CountError, CountOptions, TourCount, count};
use crate::words::{abridged, counted};

const EVERY_TOUR: &str = "Every tour";

// Clap would take a doc comment for the command's own.
#[derive(Debug, Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct AllFlags {
    /// Count the tours, exactly
    #[arg(long, group = "every", conflicts_with_all = ["format", "output", "line"], help_heading = EVERY_TOUR)]
    count: bool,
    /// Print every tour; it streams
    #[arg(long, group = "every", help_heading = EVERY_TOUR)]
    list: bool,
    /// Print tour number K, from 1
    #[arg(long, group = "every", value_name = "K", value_parser = tour_number, help_heading = EVERY_TOUR)]
    nth: Option<BigUint>,
    /// Print one tour, each as likely as another
    #[arg(long, group = "every", help_heading = EVERY_TOUR)]
    random: bool,
    /// Print the count as one JSON object
    #[arg(long, requires = "count", conflicts_with_all = ["list", "nth", "random"], help_heading = EVERY_TOUR)]
    json: bool,
    /// The memory that counting may take, in MiB [default: 2048]
    #[arg(long, value_name = "MIB", requires = "every", value_parser = clap::value_parser!(u32).range(1..), help_heading = EVERY_TOUR)]
    memory: Option<u32>,
}

fn tour_number(text: &str) -> Result<BigUint, &'static str> {
    text.trim().parse().map_err(|_| "a tour's number is a whole number from 1, in digits")
}

/// Which tours are meant.
pub(super) struct TourSet {
    pub board: Board,
    pub start: Option<Square>,
    pub is_closed: bool,
    pub coords: Coords,
}

#[derive(Serialize)]
struct CountRecord<'a> {
    width: u16,
    height: u16,
    closed: bool,
    from: Option<JsonString<Square>>,
    numbered: JsonString<&'a BigUint>,
    undirected: JsonString<&'a BigUint>,
}

impl AllFlags {
    pub fn is_asked(&self) -> bool {
        self.count || self.list || self.random || self.nth.is_some()
    }

    pub fn answer(
        &self,
        tours: &TourSet,
        seed: Option<u64>,
        export: &ExportFlags,
    ) -> Result<Status> {
        let mut options = CountOptions::default().start(tours.start).closed(tours.is_closed);
        if let Some(mebibytes) = self.memory {
            options = options.memory((mebibytes as usize).saturating_mul(1 << 20));
        }
        if self.count {
            let count = with_progress("counting", |at| count(&tours.board, &options, at));
            return self.print_count(tours, &count.map_err(|error| self.advised(tours, error))?);
        }
        let all = with_progress("counting", |at| AllTours::find(&tours.board, &options, at))
            .map_err(|error| self.advised(tours, error))?;
        let Some(random) = all.random_number(seed.unwrap_or_else(|| fastrand::u64(..))) else {
            output::note(tours.none());
            return Ok(Status::No);
        };
        if self.list {
            return export.stream(|| all.iter()).map(|()| Status::Yes);
        }
        let number = self.nth.as_ref().unwrap_or(&random);
        let tour = all.nth(number).with_context(|| {
            format!(
                "there is no tour {}; choose from 1 to {}",
                abridged(number),
                abridged(all.count())
            )
        })?;
        export.write(&[&tour]).map(|()| Status::Yes)
    }

    fn advised(&self, tours: &TourSet, error: CountError) -> anyhow::Error {
        let instead = if self.count { "" } else { "; --count needs less" };
        match error {
            CountError::OutOfReach => {
                anyhow!(
                    "{}: {error}; the work grows steeply with the shorter side",
                    tours.board.name()
                )
            }
            CountError::OutOfMemory { .. } => {
                anyhow!("{error}; --memory raises the budget{instead}")
            }
            _ => error.into(),
        }
    }

    fn print_count(&self, tours: &TourSet, count: &TourCount) -> Result<Status> {
        let record = CountRecord {
            width: tours.board.size().width(),
            height: tours.board.size().height(),
            closed: tours.is_closed,
            from: tours.start.map(JsonString),
            numbered: JsonString(&count.numbered),
            undirected: JsonString(&count.undirected),
        };
        output::print(|out| {
            Ok(if self.json {
                json::write_line(&record, out)
            } else {
                writeln!(out, "{}", tours.in_words(count))
            }?)
        })?;
        Ok(Status::answer(count.numbered != BigUint::ZERO))
    }
}

impl TourSet {
    fn noun(&self) -> &'static str {
        if self.is_closed { "closed tour" } else { "tour" }
    }

    fn origin(&self) -> String {
        let spell = |start| format!(" from {}", self.coords.spell(start, self.board.size()));
        self.start.map(spell).unwrap_or_default()
    }

    fn none(&self) -> String {
        format!("{} has no {}{}", self.board.name(), self.noun(), self.origin())
    }

    fn in_words(&self, TourCount { numbered, undirected, .. }: &TourCount) -> String {
        if *numbered == BigUint::ZERO {
            return self.none();
        }
        let head = format!(
            "{} has {}{}",
            self.board.name(),
            counted(undirected, self.noun()),
            self.origin()
        );
        let (ignored, apart) = match (self.is_closed, self.start) {
            (false, Some(_)) => return format!("{head}, open or closed"),
            (false, None) => (", open or closed, ignoring direction", "each direction"),
            (true, Some(_)) => (", ignoring direction", "each direction"),
            (true, None) => (", ignoring start and direction", "each start and direction"),
        };
        format!("{head}{ignored}\n  Numbered: {numbered}, counting {apart}")
    }
}
