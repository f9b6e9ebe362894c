//! Random choices from the Boltzmann distribution: the lower the temperature, the more they favour
//! low costs.
//!
//! `f64::exp` differs between platforms in its last bits, and that would be enough to change a
//! tour. This uses only multiplication, division and subtraction, which IEEE 754 fixes exactly.

use fastrand::Rng;

use super::cost::UNIT;

/// The weight of the cheapest choice. Eight of these fit in a `u32`.
const MAX_WEIGHT: u32 = 1 << 28;

/// The weight `exp(-cost / temperature)` of each cost, up to where it rounds to 0.
#[derive(Clone)]
pub(super) struct Boltzmann(Vec<u32>);

impl Boltzmann {
    /// The temperature is in crossings or turns, and must be more than 0.001.
    pub fn new(temperature: f64) -> Self {
        // (1 - x/n)^n tends to exp(-x).
        let base = 1.0 - 1.0 / (temperature * f64::from(UNIT) * 1024.0);
        let ratio = (0..10).fold(base, |power, _| power * power);
        let weights =
            std::iter::successors(Some(f64::from(MAX_WEIGHT)), |weight| Some(weight * ratio));
        Self(weights.map(|weight| weight as u32).take_while(|&weight| weight > 0).collect())
    }

    #[inline]
    fn weight(&self, cost: i32) -> u32 {
        self.0.get(cost as usize).copied().unwrap_or(0)
    }

    /// The Metropolis rule: whether to accept a rise in cost.
    #[inline]
    pub fn accepts(&self, rise: i32, rng: &mut Rng) -> bool {
        rise <= 0 || rng.u32(..MAX_WEIGHT) < self.weight(rise)
    }

    /// The heat-bath rule: picks one bit of a mask, which must have some, by the cost of each.
    #[inline]
    pub fn choose(&self, mask: u8, cost: impl Fn(u8) -> i32, rng: &mut Rng) -> u8 {
        let (mut bits, mut costs, mut count, mut least) = ([0; 8], [0; 8], 0, i32::MAX);
        let mut left = mask;
        while left != 0 {
            let bit = left.trailing_zeros() as u8;
            (bits[count % 8], costs[count % 8]) = (bit, cost(bit));
            least = least.min(costs[count % 8]);
            (left, count) = (left & (left - 1), count + 1);
        }
        let (mut sums, mut total) = ([u32::MAX; 8], 0);
        for (sum, cost) in sums.iter_mut().zip(&costs[..count]) {
            total += self.weight(cost - least);
            *sum = total;
        }
        let drawn = ((u64::from(rng.u32(..)) * u64::from(total)) >> 32) as u32;
        bits[sums.iter().filter(|&&sum| sum <= drawn).count() % 8]
    }
}
