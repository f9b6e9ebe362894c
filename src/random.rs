//! Choosing among very many things.

use num_bigint::BigUint;

/// A number from 1 to `count`, each as likely as another. The same seed gives the same one.
pub fn up_to(count: &BigUint, seed: u64) -> Option<BigUint> {
    let spare_bits = count.bits().checked_sub(1).map(|top| 31 - top % 32)?;
    let mut random = fastrand::Rng::with_seed(seed);
    // Draws of the count's own length fall below it at least half the time.
    loop {
        let digits = count.iter_u32_digits().map(|_| random.u32(..));
        let draw = BigUint::new(digits.collect()) >> spare_bits;
        if draw < *count {
            return Some(draw + 1_u8);
        }
    }
}
