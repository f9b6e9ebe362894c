//! Approximate counts of any size, for shading every square of a board.

use std::ops::AddAssign;

/// A count of at least 1 in four bytes: exact below 2²⁴, and otherwise its logarithm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Magnitude(
    /// The count itself if positive, or else its logarithm negated.
    f32,
);

impl Magnitude {
    const EXACT_BELOW: f64 = (1 << f32::MANTISSA_DIGITS) as f64;

    pub fn log2(self) -> f64 {
        f64::from(if self.0 > 0.0 { self.0.log2() } else { -self.0 })
    }

    pub fn exact(self) -> Option<u64> {
        (self.0 > 0.0).then_some(self.0 as u64)
    }

    pub(super) fn times(self, other: Self) -> Self {
        match self.exact().zip(other.exact()) {
            Some((a, b)) => Estimate { value: (a * b) as f64, scale: 0 }.into(),
            None => Self(-(self.log2() + other.log2()) as f32),
        }
    }

    pub(super) fn to_bits(self) -> u32 {
        self.0.to_bits()
    }

    pub(super) fn from_bits(bits: u32) -> Self {
        Self(f32::from_bits(bits))
    }
}

/// A running sum, `value` × 2^(512 × `scale`): a float that cannot overflow.
#[derive(Clone, Copy, Default)]
pub(super) struct Estimate {
    value: f64,
    scale: u32,
}

impl Estimate {
    pub const ONE: Self = Self { value: 1.0, scale: 0 };
    const SCALE_BITS: u32 = 512;
    const SCALE: f64 = f64::from_bits((1023 + Self::SCALE_BITS as u64) << 52);
}

impl AddAssign for Estimate {
    #[inline]
    fn add_assign(&mut self, mut other: Self) {
        if self.scale < other.scale {
            std::mem::swap(self, &mut other);
        }
        match self.scale - other.scale {
            0 => self.value += other.value,
            1 => self.value += other.value / Self::SCALE,
            _ => {}
        }
        if self.value >= Self::SCALE {
            *self = Self { value: self.value / Self::SCALE, scale: self.scale + 1 };
        }
    }
}

impl From<Estimate> for Magnitude {
    #[inline]
    fn from(Estimate { value, scale }: Estimate) -> Self {
        if scale == 0 && value < Self::EXACT_BELOW {
            Self(value as f32)
        } else {
            Self(-(value.log2() + f64::from(scale * Estimate::SCALE_BITS)) as f32)
        }
    }
}
