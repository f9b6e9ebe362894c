//! Uniformly random big integers, for picking one of very many paths or tours.

use num_bigint::BigUint;

/// A uniformly random number from 1 to `count`, or `None` if that is 0. The same seed gives the
/// same number.
pub fn up_to(count: &BigUint, seed: u64) -> Option<BigUint> {
    let spare_bits = count.bits().checked_sub(1).map(|top| 31 - top % 32)?;
    let mut random = fastrand::Rng::with_seed(seed);
    // Rejection sampling. A draw with as many bits as `count` succeeds at least half of the time.
    loop {
        let digits = count.iter_u32_digits().map(|_| random.u32(..));
        let draw = BigUint::new(digits.collect()) >> spare_bits;
        if draw < *count {
            return Some(draw + 1_u8);
        }
    }
}
