//! The corner paths by way of the `pathfinding` crate.

use std::collections::HashMap;
use std::env;
use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use knights::board::{Board, Square};
use knights::paths::BigUint;
use pathfinding::prelude::{astar_bag, count_paths, dijkstra_all};

/// Takes `count SIDE`, `count-big SIDE` or `list SIDE`.
pub fn main() -> Result<()> {
    let args: Vec<String> = env::args().collect();
    let board = Board::new(args[2].parse()?);
    if args[1] == "list" {
        return list(&board);
    }
    let target = board.size().top_right();
    let reached = dijkstra_all(&target, |&from| board.jumps(from).map(|to| (to, 1_u32)));
    let distance = |square| reached.get(&square).map_or(0, |&(_, moves)| moves);
    // The crate counts only on a graph without cycles, such as the jumps that come nearer.
    let nearer = |&from: &Square| {
        let here = distance(from);
        board.jumps(from).filter(move |&to| distance(to) < here)
    };
    let count = if args[1] == "count" {
        count_paths(Square::A1, nearer, |&at| at == target).into()
    } else {
        count_big(nearer, target)
    };
    println!("{} {count}", distance(Square::A1));
    Ok(())
}

/// `count_paths` panics past 64 bits, so a user of the crate must add up larger counts.
fn count_big<I: Iterator<Item = Square>>(nearer: impl Fn(&Square) -> I, target: Square) -> BigUint {
    let mut ways = HashMap::from([(Square::A1, BigUint::from(1_u8))]);
    while !ways.contains_key(&target) {
        for (from, count) in std::mem::take(&mut ways) {
            nearer(&from).for_each(|to| *ways.entry(to).or_default() += &count);
        }
    }
    ways[&target].clone()
}

fn list(board: &Board) -> Result<()> {
    let target = board.size().top_right();
    let jumps = |&from: &Square| board.jumps(from).map(|to| (to, 1));
    let at_least = |from: &Square| (from.offset_to(target).right + from.offset_to(target).up) / 3;
    let (paths, _) =
        astar_bag(&Square::A1, jumps, at_least, |&at| at == target).context("no path")?;
    let mut out = BufWriter::new(io::stdout().lock());
    for path in paths {
        for square in path {
            write!(out, "{square}{}", if square == target { '\n' } else { ' ' })?;
        }
    }
    Ok(out.flush()?)
}
