//! How good a designed tour is at the default effort, and how long it takes.

use std::error::Error;
use std::time::Instant;

use itertools::Itertools;
use knights::board::{Board, Size};
use knights::progress::Progress;
use knights::tour::{BuildOptions, DesignOptions, Objective, design};

const SEEDS: u64 = 3;

fn main() -> Result<(), Box<dyn Error>> {
    // Only `cargo bench` passes this flag; `cargo test --all-targets` does not.
    if !std::env::args().any(|arg| arg == "--bench") {
        return Ok(());
    }
    println!("| Board | Crossings | Turns | Mean time |");
    println!("|---|--:|--:|--:|");
    for side in [8, 12, 20, 24, 30, 34, 50, 100, 200] {
        let (board, begun) = (Board::new(Size::new(side, side)?), Instant::now());
        print!("| {} |", board.size());
        for objective in [Objective::FewestCrossings, Objective::FewestTurns] {
            let figure = |seed| {
                let any = BuildOptions::default().seed(seed);
                let options = DesignOptions::new(any).objective(Some(objective));
                design(&board, &options, &Progress::default()).map(|tour| objective.figure(&tour))
            };
            let figures: Vec<u64> = (0..SEEDS).map(figure).try_collect()?;
            print!(" {} |", figures.iter().join(", "));
        }
        println!(" {:.1} s |", begun.elapsed().as_secs_f64() / (2 * SEEDS) as f64);
    }
    Ok(())
}
