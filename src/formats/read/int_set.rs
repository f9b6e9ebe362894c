//! A set of step numbers or of squares, cheap both when small and when huge.

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashSet;

/// A hash set that becomes a bit set once there are enough keys to pay for it.
#[derive(Default)]
pub struct IntSet {
    few: FxHashSet<u32>,
    many: FixedBitSet,
    len: usize,
}

impl IntSet {
    const FEW: usize = 1 << 14;

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn contains(&self, key: u32) -> bool {
        if self.len < Self::FEW {
            self.few.contains(&key)
        } else {
            self.many.contains(key as usize)
        }
    }

    /// Returns whether the key is new.
    #[inline]
    pub fn insert(&mut self, key: u32) -> bool {
        let is_new = if self.len < Self::FEW { self.few.insert(key) } else { self.put(key) };
        self.len += usize::from(is_new);
        if is_new && self.len == Self::FEW {
            for key in std::mem::take(&mut self.few) {
                self.put(key);
            }
        }
        is_new
    }

    #[inline]
    fn put(&mut self, key: u32) -> bool {
        if key as usize >= self.many.len() {
            self.many.grow((key as usize + 1).next_power_of_two());
        }
        !self.many.put(key as usize)
    }

    pub fn clear(&mut self) {
        self.few.clear();
        (self.many, self.len) = (FixedBitSet::new(), 0);
    }
}

impl FromIterator<u32> for IntSet {
    fn from_iter<I: IntoIterator<Item = u32>>(keys: I) -> Self {
        let (mut set, keys) = (Self::default(), keys.into_iter());
        set.few.reserve(keys.size_hint().0.min(Self::FEW));
        keys.for_each(|key| _ = set.insert(key));
        set
    }
}
