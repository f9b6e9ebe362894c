//! How good a designed tour is at the default effort, and how long it takes.

use std::time::Instant;

use anyhow::Result;
use itertools::Itertools;
use knights::board::{Board, Size};
use knights::progress::Progress;
use knights::tour::{BuildOptions, DesignOptions, Objective, design};

const SEEDS: u64 = 3;

fn main() -> Result<()> {
    // Only `cargo bench` passes this flag; `cargo test --all-targets` does not.
    if !std::env::args().any(|arg| arg == "--bench") {
        return Ok(());
    }
    println!("| Board | Crossings, seeds 0 to 2 | Turns, seeds 0 to 2 | Mean time |");
    println!("|---|--:|--:|--:|");
    for side in [8, 12, 20, 24, 30, 34, 50, 100] {
        let (board, begun) = (Board::new(Size::new(side, side)?), Instant::now());
        print!("| {} |", board.size());
        for objective in [Objective::FewestCrossings, Objective::FewestTurns] {
            let figure = |seed| -> Result<u64> {
                let any = BuildOptions::default().seed(seed);
                let options = DesignOptions::new(any).objective(Some(objective));
                Ok(objective.figure(&design(&board, &options, &Progress::default())?))
            };
            let figures: Vec<u64> = (0..SEEDS).map(figure).try_collect()?;
            print!(" {} |", figures.iter().join(", "));
        }
        println!(" {:.1} s |", begun.elapsed().as_secs_f64() / (2 * SEEDS) as f64);
    }
    Ok(())
}
