//! Reading tours from text, through the library.
#![cfg(test)]

mod composed;
mod consoles;
mod damage;
mod doubt;
mod faults;
mod fuzzed;
mod grids;
mod headings;
mod known;
mod labels;
mod layout;
mod maps;
mod outcome;
mod places;
mod refusals;
mod remarks;
mod round_trip;
mod samples;
mod siblings;
mod small_tours;
mod solver_logs;
mod verdicts;

use knights::formats::{Found, ReadError, ReadOptions, read};
use knights::progress::Progress;
use proptest::test_runner::{Config as ProptestConfig, RngSeed};

/// As `check` reads it.
fn read_with(text: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Vec<Found>, ReadError> {
    read(text.as_ref(), &options.clone().strict(true), &Progress::default())
}

/// The only tour of a text.
#[track_caller]
fn one(text: impl AsRef<[u8]>) -> Found {
    one_with(text, &ReadOptions::default())
}

#[track_caller]
fn one_with(text: impl AsRef<[u8]>, options: &ReadOptions) -> Found {
    let mut found = read_with(text, options).unwrap();
    assert_eq!(found.len(), 1, "{:?}", found.iter().map(Found::reading).collect::<Vec<_>>());
    found.remove(0)
}

/// Whether `check` would say that all is well.
fn passes(text: impl AsRef<[u8]>) -> bool {
    let found = read_with(text, &ReadOptions::default());
    found.is_ok_and(|found| found.iter().all(|found| found.tour().is_valid()))
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(3);
    ProptestConfig { rng_seed, failure_persistence: None, ..ProptestConfig::with_cases(cases) }
}
