//! The degree vector of the frontier (how many jumps each square has so far), and how a step can
//! change it.

use super::graph::EndRule;
use super::pairing::{Endpoint, FragmentChange};
use super::plan::SweepStep;
use super::slots::{SLOT_COUNT, Slot, SlotSet};

const ALL: SlotSet = (1 << SLOT_COUNT) - 1;

/// Packed in one word: the slots of degree 1, the slots of degree 2, and the number of tour ends
/// still to be placed on each colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Degrees(u64);

impl Degrees {
    const TWO: u32 = SLOT_COUNT as u32;
    const ENDS: [u32; 2] = [2 * Self::TWO, 2 * Self::TWO + 2];

    pub fn new(one: SlotSet, two: SlotSet, ends: [u8; 2]) -> Self {
        let ends = u64::from(ends[0]) << Self::ENDS[0] | u64::from(ends[1]) << Self::ENDS[1];
        Self(u64::from(one) | u64::from(two) << Self::TWO | ends)
    }

    #[inline]
    pub fn one(self) -> SlotSet {
        self.0 as SlotSet & ALL
    }

    #[inline]
    pub fn two(self) -> SlotSet {
        (self.0 >> Self::TWO) as SlotSet & ALL
    }

    #[inline]
    fn ends(self, colour: usize) -> u32 {
        (self.0 >> Self::ENDS[colour]) as u32 & 3
    }

    #[inline]
    fn has_room(self, slot: Slot) -> bool {
        self.two() >> slot & 1 == 0
    }

    #[inline]
    fn endpoint(self, slot: Slot) -> Endpoint {
        Endpoint::square(slot, self.one() >> slot & 1 == 1)
    }

    /// Adds one to the degree of a slot, which must be below 2.
    #[inline]
    fn raised(self, slot: Slot) -> Self {
        let own = 1 << slot;
        Self(self.0 ^ own ^ ((self.0 & own) << Self::TWO))
    }

    /// Calls `emit` for each choice of jumps that the step allows.
    #[inline]
    pub fn for_each_next(self, step: &SweepStep, mut emit: impl FnMut(Self, FragmentChange)) {
        let mut join = |next: Self, endpoints: [Endpoint; 2]| {
            let is_whole = step.last_slots.is_some_and(|slots| next == Self::new(0, slots, [0; 2]));
            emit(
                next,
                if is_whole {
                    FragmentChange::Finish(endpoints)
                } else {
                    FragmentChange::Join(endpoints)
                },
            );
        };
        let open =
            step.neighbours.iter().map(|&(slot, _)| slot).filter(|&slot| self.has_room(slot));
        let Some(end) = step.end else {
            for other in open.filter(|_| self.has_room(step.slot)) {
                join(
                    self.raised(step.slot).raised(other),
                    [self.endpoint(step.slot), self.endpoint(other)],
                );
            }
            return emit(self, FragmentChange::None);
        };
        let rest = Self(self.0 & !(1 << step.slot | 1 << (Self::TWO + u32::from(step.slot))));
        if !self.has_room(step.slot) {
            return emit(rest, FragmentChange::None);
        }
        let ended = match end {
            EndRule::Always => Some(rest),
            EndRule::Maybe(colour) if rest.ends(colour) > 0 => {
                Some(Self(rest.0 - (1 << Self::ENDS[colour])))
            }
            EndRule::Maybe(_) | EndRule::Never => None,
        };
        if self.one() >> step.slot & 1 == 1 {
            let own = self.endpoint(step.slot);
            open.for_each(|other| join(rest.raised(other), [own, self.endpoint(other)]));
            return ended.into_iter().for_each(|ended| join(ended, [own, Endpoint::TOUR_END]));
        }
        for (passed, first) in open.clone().enumerate() {
            if let Some(ended) = ended {
                join(ended.raised(first), [self.endpoint(first), Endpoint::TOUR_END]);
            }
            for second in open.clone().take(passed) {
                join(
                    rest.raised(first).raised(second),
                    [self.endpoint(first), self.endpoint(second)],
                );
            }
        }
    }

    /// False if some square can no longer get enough jumps, or would be forced to take too many.
    #[inline]
    pub fn is_feasible_after(self, step: &SweepStep) -> bool {
        let (single, two, mut ends) = (self.one(), self.two(), [self.ends(0), self.ends(1)]);
        let (mut once, mut twice, mut thrice) = (single, 0, 0);
        for check in step.checks.iter().filter(|check| check.own & two == 0) {
            let open = check.inside & !two;
            let needed =
                2 - u32::from(check.own & single != 0) - u32::from(check.end == EndRule::Always);
            let available = open.count_ones() + check.outside;
            let must_take_all = match check.end {
                _ if available > needed => false,
                EndRule::Maybe(colour) if self.ends(colour) > 0 => {
                    let Some(left) = ends[colour].checked_sub(needed - available) else {
                        return false;
                    };
                    ends[colour] = left;
                    if available + 1 < needed {
                        return false;
                    }
                    available < needed
                }
                _ if available < needed => return false,
                _ => true,
            };
            if must_take_all {
                thrice |= twice & open;
                twice |= once & open;
                once |= open;
            }
        }
        thrice == 0
    }
}
