//! How long a puzzle takes to make.

use std::time::{Duration, Instant};

use anyhow::Result;
use knights::app::model::puzzle::AnyPuzzle;
use knights::progress::Progress;
use knights::puzzle::{Level, PuzzleId, PuzzleKind};

fn main() -> Result<()> {
    // Only `cargo bench` passes this flag; `cargo test --all-targets` does not.
    if !std::env::args().any(|arg| arg == "--bench") {
        return Ok(());
    }
    println!("| The slowest of puzzles 1 to 20 | Easy | Medium | Hard |\n|---|--:|--:|--:|");
    for kind in [PuzzleKind::FewestMoves, PuzzleKind::FillTheTour] {
        print!("| {kind} |");
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let mut slowest = Duration::ZERO;
            for number in 1..=20 {
                let begun = Instant::now();
                AnyPuzzle::new(PuzzleId { kind, level, number }, &Progress::default())?;
                slowest = slowest.max(begun.elapsed());
            }
            print!(" {:.0} ms |", slowest.as_secs_f64() * 1e3);
        }
        println!();
    }
    Ok(())
}
