//! Where the knight is along a path or a tour, moved by elapsed time rather than by frames.

use std::time::Duration;

use crate::app::keys::PlaybackCommand;
use crate::lesson::{MOVE_SPEED, TOUR_SECONDS};

/// In moves a second. Beyond the last, each faster speed is four times the one before.
const SPEEDS: &[f64] = &[0.5, 1.0, 2.0, 3.0, 5.0, 8.0, 15.0, 30.0, 60.0];
/// Above this speed the knight jumps from square to square, since gliding would flicker.
const MAX_GLIDE_SPEED: f64 = 8.0;
/// The part of each move that the knight spends standing on its square.
const STANDING: f64 = 0.35;

#[derive(Clone, Debug)]
pub struct Playback {
    step: usize,
    /// How much of the move that leaves `step` has passed. Below zero, the knight is waiting.
    phase: f64,
    playing: bool,
    speeds: &'static [f64],
    /// An index into `speeds`. It may go past the end.
    speed_index: usize,
}

impl Default for Playback {
    fn default() -> Self {
        Self::among(SPEEDS, MOVE_SPEED)
    }
}

impl Playback {
    /// Paused, at one of these speeds.
    pub fn among(speeds: &'static [f64], speed: f64) -> Self {
        let mut playback = Self { step: 0, phase: 0.0, playing: false, speeds, speed_index: 0 };
        playback.set_speed(speed);
        playback
    }

    /// Playing, fast enough to get through the steps in about half a minute.
    pub fn through(steps: usize) -> Self {
        let mut playback = Self { playing: steps > 0, ..Self::default() };
        playback.set_speed(playback.speed().max(steps as f64 / TOUR_SECONDS));
        playback
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// In moves a second.
    pub fn speed(&self) -> f64 {
        let extra = self.speed_index.saturating_sub(self.speeds.len() - 1);
        self.speeds[self.speed_index - extra] * 4_f64.powi(extra as i32)
    }

    /// Takes the slowest speed that is at least this one.
    pub fn set_speed(&mut self, speed: f64) {
        self.speed_index = 0;
        while self.speed() < speed {
            self.speed_index += 1;
        }
    }

    /// How far the knight has flown towards the next step, from 0 to 1.
    pub fn flight(&self) -> f64 {
        if self.speed() > MAX_GLIDE_SPEED {
            return 0.0;
        }
        let flown = ((self.phase - STANDING) / (1.0 - STANDING)).clamp(0.0, 1.0);
        flown * flown * (3.0 - 2.0 * flown)
    }

    pub fn faster(&mut self, steps: usize) {
        if self.speed_index + 1 < self.speeds.len() || self.speed() * 4.0 < steps as f64 {
            self.speed_index += 1;
        }
    }

    pub fn slower(&mut self) {
        self.speed_index = self.speed_index.saturating_sub(1);
        self.phase = self.phase.max(0.0);
    }

    pub fn play(&mut self) {
        self.playing = true;
    }

    /// Puts the knight on a step, and leaves it playing or paused.
    pub fn seek(&mut self, step: usize) {
        (self.step, self.phase) = (step, 0.0);
    }

    pub fn pause_at(&mut self, step: usize) {
        self.seek(step);
        self.playing = false;
    }

    pub fn pause(&mut self) {
        self.pause_at(self.step);
    }

    /// Applies a command to a path of this length. Returns whether to follow the knight.
    pub fn handle(&mut self, command: PlaybackCommand, steps: usize) -> bool {
        let (step, last) = (self.step, steps.saturating_sub(1));
        match command {
            PlaybackCommand::StepOn => self.pause_at((step + 1).min(last)),
            PlaybackCommand::StepBack => self.pause_at(step.saturating_sub(1)),
            PlaybackCommand::First => self.pause_at(0),
            PlaybackCommand::Last => self.pause_at(last),
            PlaybackCommand::PlayOrPause => {
                self.seek(step);
                self.playing = !self.playing && steps > 0;
                return self.playing;
            }
            PlaybackCommand::Faster => self.faster(steps),
            PlaybackCommand::Slower => self.slower(),
        }
        !matches!(command, PlaybackCommand::Faster | PlaybackCommand::Slower)
    }

    pub fn linger(&mut self, time: Duration) {
        self.phase = -time.as_secs_f64() * self.speed();
    }

    /// How many moves the time that has passed completes.
    pub fn moves_in(&mut self, elapsed: Duration) -> usize {
        self.phase += elapsed.as_secs_f64() * self.speed();
        let moves = self.phase.max(0.0).floor();
        self.phase -= moves;
        moves as usize
    }

    /// Moves on by the time that has passed, but not beyond `stop`. Returns whether it got there.
    pub fn advance(&mut self, elapsed: Duration, stop: usize) -> bool {
        let moves = self.moves_in(elapsed);
        self.step = self.step.saturating_add(moves);
        let arrived = self.step >= stop;
        if arrived {
            self.seek(stop);
        }
        arrived
    }
}
