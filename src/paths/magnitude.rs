//! Approximate counts that cannot overflow, small enough to store for every square of an overlay.

use std::ops::AddAssign;

/// A count of at least 1 in four bytes: exact below 2²⁴, and otherwise its logarithm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Magnitude(
    /// A positive value is the count. A negative value is minus its base-2 logarithm.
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
            Some((a, b)) => WideFloat { value: (a * b) as f64, scale: 0 }.into(),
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

/// A float with an extended exponent, for sums: `value` × 2^(512 × `scale`).
#[derive(Clone, Copy, Default)]
pub(super) struct WideFloat {
    value: f64,
    scale: u32,
}

impl WideFloat {
    pub const ONE: Self = Self { value: 1.0, scale: 0 };
    const SCALE_BITS: u32 = 512;
    const SCALE: f64 = f64::from_bits((1023 + Self::SCALE_BITS as u64) << 52);
}

impl AddAssign for WideFloat {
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

impl From<WideFloat> for Magnitude {
    #[inline]
    fn from(WideFloat { value, scale }: WideFloat) -> Self {
        if scale == 0 && value < Self::EXACT_BELOW {
            Self(value as f32)
        } else {
            Self(-(value.log2() + f64::from(scale * WideFloat::SCALE_BITS)) as f32)
        }
    }
}
