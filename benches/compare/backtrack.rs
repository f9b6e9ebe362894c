//! Counts closed tours by backtracking, dropping a route once a square has too few jumps left.

use anyhow::{Context, Result};

/// One bit for each square.
type Squares = u64;

pub fn main() -> Result<()> {
    let size = std::env::args().nth(1).context("give a size")?;
    let (width, height) = size.split_once('x').context("give WxH")?;
    let (width, area) =
        (width.parse::<usize>()?, width.parse::<usize>()? * height.parse::<usize>()?);
    let is_jump =
        |a: usize, b: usize| (a % width).abs_diff(b % width) * (a / width).abs_diff(b / width) == 2;
    let jumps: Vec<Squares> =
        (0..area).map(|a| (0..area).filter(|&b| is_jump(a, b)).map(|b| 1 << b).sum()).collect();
    // Every closed tour passes through the corner by its only two jumps.
    let (first, last) = (width + 2, 2 * width + 1);
    println!("{}", routes(&jumps, first, last, ((1 << area) - 1) & !1 & !(1 << first)));
    Ok(())
}

fn members(mut set: Squares) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(lowest)
    })
}

fn routes(jumps: &[Squares], at: usize, last: usize, left: Squares) -> u64 {
    if at == last {
        return (left == 0).into();
    }
    let choices = jumps[at] & left;
    // A neighbour with one other jump must be next, or it could be entered and never left.
    let mut urgent =
        members(choices).filter(|&next| next != last && (jumps[next] & left).count_ones() < 2);
    let choices = match (urgent.next(), urgent.next()) {
        (None, _) => choices,
        (Some(only), None) => 1 << only,
        (Some(_), Some(_)) => 0,
    };
    members(choices).map(|next| routes(jumps, next, last, left & !(1 << next))).sum()
}
