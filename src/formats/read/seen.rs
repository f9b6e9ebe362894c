//! Telling where one tour ends and the next begins: a tour does not repeat itself.

use std::collections::HashSet;
use std::ops::Range;

/// A set of numbers or squares, each below [`Seen::KEYS`].
#[derive(Default)]
pub(super) struct Seen {
    few: HashSet<u32>,
    /// A bit for every key, once there are enough to pay for it.
    many: Vec<u64>,
    len: usize,
}

impl Seen {
    pub const KEYS: u32 = 1 << 27;
    const FEW: usize = 1 << 14;

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn contains(&self, key: u32) -> bool {
        match self.many.get(key as usize / 64) {
            Some(word) => word >> (key % 64) & 1 == 1,
            None => self.few.contains(&key),
        }
    }

    /// How many of the keys it holds.
    pub fn overlap(&self, keys: impl Iterator<Item = u32>) -> usize {
        keys.filter(|&key| self.contains(key)).count()
    }

    #[inline]
    pub fn insert(&mut self, key: u32) {
        if let Some(word) = self.many.get_mut(key as usize / 64) {
            self.len += usize::from(*word >> (key % 64) & 1 == 0);
            *word |= 1 << (key % 64);
            return;
        }
        self.len += usize::from(self.few.insert(key));
        if self.len == Self::FEW && self.many.is_empty() {
            let few = std::mem::take(&mut self.few);
            (self.many, self.len) = (vec![0; Self::KEYS as usize / 64], 0);
            self.extend(few);
        }
    }
}

impl Extend<u32> for Seen {
    fn extend<I: IntoIterator<Item = u32>>(&mut self, keys: I) {
        keys.into_iter().for_each(|key| self.insert(key));
    }
}

impl FromIterator<u32> for Seen {
    fn from_iter<I: IntoIterator<Item = u32>>(keys: I) -> Self {
        let mut seen = Self::default();
        seen.extend(keys);
        seen
    }
}

/// Parts tours that follow one another with nothing between them. `units` are rows or steps.
///
/// A new tour begins where `may_begin(first, unit)` allows, if that unit and what follows it
/// mostly repeat the tour so far. A few repeats at the end stay with their tour, as its faults.
pub(super) fn split_stack<K: Iterator<Item = u32>>(
    units: usize,
    keys: impl Fn(usize) -> K,
    may_begin: impl Fn(usize, usize) -> bool,
) -> Vec<Range<usize>> {
    const SMALLEST_TOUR: usize = 8;
    const LOOK_AHEAD: usize = 64;
    let (mut tours, mut first, mut seen) = (Vec::new(), 0, Seen::default());
    for unit in 0..units {
        let repeats = |units: Range<usize>, wanted: usize| {
            let ahead = || units.clone().take(LOOK_AHEAD).flat_map(&keys).take(wanted);
            let count = ahead().count();
            (count, 3 * seen.overlap(ahead()) >= 2 * count.max(1))
        };
        if seen.len() >= SMALLEST_TOUR
            && may_begin(first, unit)
            && repeats(unit..unit + 1, LOOK_AHEAD).1
        {
            let wanted = seen.len().min(LOOK_AHEAD);
            let (count, is_repeat) = repeats(unit..units, wanted);
            if is_repeat
                && 2 * count >= wanted
                && 2 * (units - unit) >= (unit - first).min(LOOK_AHEAD)
            {
                tours.push(first..unit);
                (first, seen) = (unit, Seen::default());
            }
        }
        seen.extend(keys(unit));
    }
    tours.push(first..units);
    tours
}
