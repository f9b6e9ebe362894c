//! Builds the scene for a solver's path: the path, its faults, and a shorter path if there is one.

use itertools::Itertools;

use super::model::{Role, Scene, Stroke};
use super::region::{Detail, Region};
use crate::board::{Board, Square};
use crate::paths::PathFault;
use crate::tour::Mark;

/// The state from which a scene of a solver's path is built.
pub struct SolverSceneInput<'a> {
    pub board: &'a Board,
    /// `None` is a step off the board.
    pub steps: &'a [Option<Square>],
    pub faults: &'a [PathFault],
    /// A shortest path if the solver's is longer, and otherwise empty.
    pub shorter: &'a [Square],
    /// The step that the knight is on. The next fault from there is highlighted.
    pub reached: usize,
}

impl SolverSceneInput<'_> {
    pub fn scene(&self, region: Region, detail: Detail) -> Scene {
        let mut scene = Scene::new(self.board, region, detail);
        for (&from, &to) in self.shorter.iter().tuple_windows() {
            self.join(&mut scene, from, to, Stroke::Shorter);
        }
        for (from, to) in self.steps.iter().tuple_windows().filter_map(|(from, &to)| from.zip(to)) {
            if self.board.is_jump(from, to) {
                self.join(&mut scene, from, to, Stroke::Route);
            }
        }
        if detail.is_near() {
            self.route_steps(&mut scene);
        }
        let last = self.steps.len() - 1;
        self.put(&mut scene, last, Role::Target);
        self.put(&mut scene, 0, Role::Start);
        let highlighted =
            self.faults.iter().find(|fault| fault.step() >= self.reached).or(self.faults.last());
        for fault in self.faults {
            self.fault(&mut scene, *fault, Some(fault) == highlighted);
        }
        scene
    }

    fn route_steps(&self, scene: &mut Scene) {
        (1..self.steps.len()).for_each(|step| self.put(scene, step, Role::RouteStep));
        for (step, &square) in self.shorter.iter().enumerate().skip(1) {
            if scene.node(square).is_none() {
                scene.put(square, Role::Choice, step.to_string());
            }
        }
    }

    fn put(&self, scene: &mut Scene, step: usize, role: Role) {
        if let Some(square) = self.steps[step].filter(|&square| scene.region.contains(square)) {
            scene.put(square, role, if step == 0 { "S".to_owned() } else { step.to_string() });
        }
    }

    /// A path starts and ends on the board, so a step off the board always has two neighbours.
    fn fault(&self, scene: &mut Scene, fault: PathFault, is_highlighted: bool) {
        let (steps, mark) = match fault {
            PathFault::BadJump(step) => ([step, step + 1], Mark::BadJump),
            PathFault::Blocked(step) => ([step; 2], Mark::Impossible),
            PathFault::OffBoard(step) => ([step - 1, step + 1], Mark::BesideOffBoard),
        };
        if let [Some(from), Some(to)] = steps.map(|step| self.steps[step])
            && from != to
        {
            scene.join(
                from,
                to,
                Stroke::Fault { is_highlighted, is_dashed: mark == Mark::BesideOffBoard },
            );
        }
        for step in steps {
            self.put(scene, step, Role::Fault { is_highlighted, mark });
        }
    }

    /// Adds the line of a move, unless it is too far from the view to cross it.
    fn join(&self, scene: &mut Scene, from: Square, to: Square, stroke: Stroke) {
        if scene.region.gap_to(from) <= self.board.piece().long_leap() {
            scene.join(from, to, stroke);
        }
    }
}
