//! How the temperature and the other settings change during one round of annealing. The numbers
//! were tuned with `benches/design.rs`.
//!
//! A good tour of a large board is made of long parallel lines. So a round starts with a bias that
//! favours some directions, which stops different patterns from growing in different parts. At
//! first it also ignores cycles, since long worms would nearly always add some and be undone.

use super::cost::UNIT;
use super::options::Objective;
use super::worm::Bias;

/// The fraction of a round after which there is no bias.
const BIAS_ENDS: f64 = 0.3;
/// The fraction of a round after which extra cycles have a cost.
const PENALTY_BEGINS: f64 = 0.4;

/// The fraction of a round after which the cover must be a single tour.
const SINGLE_TOUR_BEGINS: f64 = 0.75;

/// Two slopes at right angles, each as the bit mask of its two directions.
const SLOPES: [u8; 2] = [0b1000_0001, 0b0001_1000];

/// How extra cycles are treated.
#[derive(Clone, Copy)]
pub(super) enum ExtraCycles {
    Ignored,
    /// Each has this cost.
    Penalised(i32),
    Forbidden,
}

/// The settings at one moment.
pub(super) struct Setting {
    pub temperature: f64,
    pub bias: Bias,
    pub cycles: ExtraCycles,
}

pub(super) struct Schedule {
    /// At the start, when cycles begin to count, and at the end.
    temperatures: [f64; 3],
    /// When cycles begin to count, and what that would grow to by the end.
    penalties: [f64; 2],
    strongest_bias: f64,
    is_large: bool,
}

impl Schedule {
    /// `crossers` is how many jumps could cross one jump: 9 for a knight, and more for a longer
    /// leap, whose costs are therefore larger.
    pub fn new(objective: Objective, squares: usize, crossers: usize) -> Self {
        let scale = (crossers as f64 / 9.0).max(1.0);
        let (temperatures, penalties, scale) = match objective {
            Objective::FewestCrossings => ([0.65, 0.6, 0.34], [0.5, 5.0], scale),
            Objective::MostCrossings => ([0.7, 0.55, 0.3], [1.0, 8.0], scale),
            Objective::FewestTurns => ([0.42, 0.3, 0.15], [0.5, 4.0], 1.0),
        };
        Self {
            temperatures: temperatures.map(|temperature| temperature * scale),
            penalties: penalties.map(|penalty| penalty * scale),
            strongest_bias: (1 + squares / 3000) as f64 * scale,
            is_large: squares >= 4000,
        }
    }

    /// The settings when a fraction of a round, from 0 to 1, has passed.
    pub fn at(&self, round: u64, part: f64) -> Setting {
        let between = |from: f64, to: f64, part: f64| from + (to - from) * part;
        let ([hot, warm, cold], [low, high]) = (self.temperatures, self.penalties);
        // Rounds alternate between favouring one slope and two. A single slope does better on a
        // large board, so there it comes first.
        let directions = if round.is_multiple_of(2) == self.is_large {
            SLOPES
        } else {
            [SLOPES[0] | SLOPES[1]; 2]
        };
        let strength = between(self.strongest_bias, 0.0, part / BIAS_ENDS).max(0.0).ceil() as i32;
        let bias = Bias { directions, strength };
        if part < PENALTY_BEGINS {
            return Setting {
                temperature: between(hot, warm, part / PENALTY_BEGINS),
                bias,
                cycles: ExtraCycles::Ignored,
            };
        }
        let is_late = part > SINGLE_TOUR_BEGINS;
        let part = (part - PENALTY_BEGINS) / (1.0 - PENALTY_BEGINS);
        let penalty = f64::from(UNIT) * between(low, high, part * part);
        let cycles =
            if is_late { ExtraCycles::Forbidden } else { ExtraCycles::Penalised(penalty as i32) };
        Setting { temperature: between(warm, cold, part), bias, cycles }
    }
}
