//! Joins the cycles of a cover where that costs least.
//!
//! Where two cycles have parallel jumps a move apart, those are two sides of a rhombus. Exchanging
//! them for the other two sides joins the cycles (a 2-opt move). At a low temperature the worm move
//! seldom finds such an exchange, since it may cost several crossings, so this lists them all and
//! takes the cheapest first, as Kruskal's algorithm does.

use super::chain::MarkovChain;
use super::cost::Cost;
use super::cover::Cover;
use crate::tour::cycle_cover::{Jump, jumps};

/// An exchange of the jump `along`, and the one parallel to it, for `across` and its parallel.
struct Rhombus {
    cost: i32,
    along: Jump,
    across: Jump,
}

/// Makes the joins that cost at most `max_cost`. Some cycles may remain.
pub(super) fn splice<C: Cost>(chain: &mut MarkovChain<C>, max_cost: i32) {
    if chain.cycles == 1 {
        return;
    }
    let labels = label_cycles(&chain.worm.cover);
    let mut rhombi = rhombi(&chain.worm.cover, &labels, max_cost);
    rhombi.sort_by_key(|rhombus| rhombus.cost);
    chain.worm.work += 12 * chain.worm.cover.squares.len() as u64 + 4 * rhombi.len() as u64;
    let mut merged: Vec<usize> = (0..=chain.cycles).collect();
    for Rhombus { along, across, .. } in rhombi {
        let grid = &chain.worm.cover.grid;
        let beside = Jump { from: grid.landing(across), ..along };
        let back = Jump { from: grid.landing(along), ..across };
        let [one, other] = [along, beside].map(|jump| merged[labels[jump.from]]);
        if one != other && chain.join_by([along, beside], [across, back]) {
            merged.iter_mut().filter(|label| **label == other).for_each(|label| *label = one);
        }
    }
}

/// The number of each square's cycle, from 1.
fn label_cycles<C: Cost>(cover: &Cover<C>) -> Vec<usize> {
    let (mut labels, mut count) = (vec![0; cover.movable.len()], 0);
    for &first in cover.end.iter().chain(&cover.squares) {
        if labels[first] == 0 {
            count += 1;
            cover.grid.follow(first).for_each(|square| labels[square] = count);
        }
    }
    labels
}

fn rhombi<C: Cost>(cover: &Cover<C>, labels: &[usize], max_cost: i32) -> Vec<Rhombus> {
    let (grid, mut rhombi) = (&cover.grid, Vec::new());
    let change = |square: usize, directions: [u8; 2]| {
        let now = grid.chosen[square];
        cover.cost.at(square, now ^ 1 << directions[0] ^ 1 << directions[1])
            - cover.cost.at(square, now)
    };
    for &square in &cover.squares {
        for across in jumps(square, cover.unchosen(square) & 0xf) {
            let other = grid.landing(across);
            if labels[square] == labels[other] {
                continue;
            }
            for along in jumps(square, grid.chosen[square] & grid.chosen[other] & 0xf) {
                let (a, b) = (along.direction, across.direction);
                let cost = change(square, [a, b])
                    + change(other, [a, 7 - b])
                    + change(grid.landing(along), [7 - a, b])
                    + change(grid.landing(Jump { from: other, ..along }), [7 - a, 7 - b]);
                rhombi.extend((cost <= max_cost).then_some(Rhombus { cost, along, across }));
            }
        }
    }
    rhombi
}
