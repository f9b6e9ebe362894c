//! Counts the pairs of half tours that join into a single cycle, using SIMD.
//!
//! Each half pairs up the same endpoints. Following the two pairings alternately traces out cycles.
//! A pairing is a table of 16 bytes, so one byte shuffle composes two of them, and another squares
//! the result. Endpoint 0 is made its own partner, so a walk that reaches it stays there. Start a
//! walk at its real partner, with n fragments in each half: there is a single cycle exactly when
//! the walk has not reached 0 after n - 1 steps.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x32, u64x4};

pub const MAX_ENDPOINTS: usize = 16;
/// This many inner halves fit in the L1 cache.
const TILE: usize = 512;

/// The partner of each endpoint.
pub type Partners = [u8; MAX_ENDPOINTS];

/// Half tours whose fragments have the same set of endpoints.
#[derive(Default)]
pub struct HalfTours {
    /// The pairings, with endpoint 0 made its own partner. Padded to an even length.
    partners: Vec<Partners>,
    /// The real partner of endpoint 0 in each pairing.
    starts: Vec<u8>,
    /// Each count is padded to 16 bytes, to line up with its pairing in a vector.
    counts: Vec<[u64; 2]>,
}

impl HalfTours {
    pub fn fill(&mut self, halves: impl ExactSizeIterator<Item = (Partners, u64)>) -> Option<()> {
        let (len, padding) =
            (halves.len() + 1, (halves.len() % 2 == 1).then_some(([0; MAX_ENDPOINTS], 0)));
        self.partners.clear();
        self.starts.clear();
        self.counts.clear();
        self.partners
            .try_reserve(len)
            .and(self.starts.try_reserve(len))
            .and(self.counts.try_reserve(len))
            .ok()?;
        for (mut partners, count) in halves.chain(padding) {
            self.starts.push(std::mem::take(&mut partners[0]));
            self.partners.push(partners);
            self.counts.push([count, 0]);
        }
        Some(())
    }
}

/// Sums the products of the counts over all pairs that form a single cycle. Each half has
/// `fragments` fragments.
pub fn single_cycles(outer: &HalfTours, inner: &HalfTours, fragments: usize) -> u128 {
    dispatch!(Level::new(), simd => with(simd, outer, inner, fragments))
}

#[inline(always)]
#[expect(clippy::inline_always, reason = "it must be compiled for the instructions chosen")]
pub fn with<S: Simd>(simd: S, outer: &HalfTours, inner: &HalfTours, fragments: usize) -> u128 {
    match fragments {
        1 => walk::<S, 0>(simd, outer, inner),
        2 => walk::<S, 1>(simd, outer, inner),
        3 => walk::<S, 2>(simd, outer, inner),
        4 => walk::<S, 3>(simd, outer, inner),
        5 => walk::<S, 4>(simd, outer, inner),
        6 => walk::<S, 5>(simd, outer, inner),
        7 => walk::<S, 6>(simd, outer, inner),
        _ => walk::<S, 7>(simd, outer, inner),
    }
}

#[inline(always)]
#[expect(clippy::inline_always, reason = "it must be compiled for the instructions chosen")]
fn walk<S: Simd, const STEPS: usize>(simd: S, outer: &HalfTours, inner: &HalfTours) -> u128 {
    let mut total = 0;
    for (tables, counts) in inner.partners.chunks(TILE).zip(inner.counts.chunks(TILE)) {
        let (tables, counts) =
            (tables.as_flattened().as_chunks().0, counts.as_flattened().as_chunks().0);
        for ((partners, &start), count) in
            outer.partners.iter().zip(&outer.starts).zip(&outer.counts)
        {
            let own = u8x32::block_splat(u8x16::load_array_ref(simd, partners));
            let (start, zero) = (u8x32::splat(simd, start), u64x4::splat(simd, 0));
            let mut sum = zero;
            for (table, counts) in tables.iter().zip(counts) {
                let once = own.swizzle_dyn_within_blocks(u8x32::load_array_ref(simd, table));
                let twice = once.swizzle_dyn_within_blocks(once);
                let mut at =
                    if STEPS % 2 == 1 { once.swizzle_dyn_within_blocks(start) } else { start };
                for _ in 0..STEPS / 2 {
                    at = twice.swizzle_dyn_within_blocks(at);
                }
                let is_short = at.bitcast::<u64x4<S>>().simd_eq(zero);
                sum += is_short.select(zero, u64x4::load_array_ref(simd, counts));
            }
            total += u128::from(count[0]) * u128::from(sum[0] + sum[2]);
        }
    }
    total
}
