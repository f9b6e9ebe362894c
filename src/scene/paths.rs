//! Builds the scene for shortest paths: the selected path, the squares of the others, and an
//! overlay.

use std::f64::consts::LOG10_2;

use super::mipmap::MaxMipmap;
use super::model::{Fill, Role, Scene, Stroke};
use super::overlay::{Overlay, Shading};
use super::region::{Detail, Region};
use super::shade::Shade;
use crate::board::{Board, Message, Square, message};
use crate::paths::{BigUint, Magnitude, ShortestPaths};
use crate::words::{abridged, counted, scientific};

/// The state from which a scene of shortest paths is built.
pub struct PathsSceneInput<'a> {
    pub board: &'a Board,
    pub from: Square,
    pub to: Square,
    /// The squares that some shortest path uses, once they are known.
    pub used: Option<&'a MaxMipmap<bool>>,
    /// The selected path. May be empty.
    pub route: &'a [Square],
    pub shading: Option<&'a Shading>,
    /// While the breadth-first search is animated, the distance that its frontier has reached.
    pub wave: Option<u32>,
}

/// The caption for a picture of the path with this number.
pub fn caption(board: &Board, paths: &ShortestPaths, number: Option<&BigUint>) -> Message {
    let (from, to, piece) = (paths.from(), paths.to(), board.piece().suffix());
    let blocked = match board.blocked_count() {
        0 => String::new(),
        count => format!(", with {} blocked", counted(count, "square")),
    };
    match paths.moves().zip(number) {
        Some((moves, number)) => message![
            from,
            " to ",
            to,
            format!(
                "{piece} in {}: path {} of {}{blocked}",
                counted(moves, "move"),
                abridged(number),
                abridged(paths.count())
            )
        ],
        None => message![to, " cannot be reached from ", from, format!("{piece}{blocked}")],
    }
}

impl PathsSceneInput<'_> {
    pub fn scene(&self, region: Region, detail: Detail) -> Scene {
        let mut scene = Scene::new(self.board, region, detail);
        let span = scene.region.span();
        match self.shading {
            // With no room for numbers, fill whole tiles: empty badges would only blur the colours.
            Some(shading) if detail.characters() == 0 => {
                scene.shade(|square| self.heat(shading, square, span).map(Fill::Heat));
            }
            Some(shading) => self.values(&mut scene, shading),
            None if detail.is_near() => {
                for square in scene.region.clone().squares().filter(|&at| self.is_used(at, 1)) {
                    scene.put(square, Role::Used, "");
                }
            }
            None => scene.shade(|square| self.is_used(square, span).then_some(Fill::Used)),
        }
        if self.wave.is_none() {
            self.route(&mut scene);
        }
        let moves = self.route.len().checked_sub(1).filter(|_| self.wave.is_none());
        let answer = moves.map(|moves| self.step_text(self.to, moves, detail));
        scene.put(self.to, Role::Target, answer.unwrap_or_else(|| "?".to_owned()));
        scene.put(self.from, Role::Start, "S");
        scene
    }

    fn is_used(&self, square: Square, span: u16) -> bool {
        self.used.is_some_and(|used| used.around(square, span))
    }

    fn heat(&self, shading: &Shading, square: Square, span: u16) -> Option<Shade> {
        let is_within = |wave: u32| shading.values.distance(square).is_some_and(|at| at <= wave);
        shading.shades.around(square, span.div_ceil(2)).filter(|_| self.wave.is_none_or(is_within))
    }

    fn values(&self, scene: &mut Scene, shading: &Shading) {
        for square in scene.region.clone().squares() {
            let Some(shade) = self.heat(shading, square, 1) else { continue };
            // Squares on no shortest path add nothing to the target's count, so they are dimmed.
            let matters = shading.overlay != Overlay::Ways
                || self.is_used(square, 1)
                || self.route.is_empty();
            let role = match self.wave {
                _ if square == self.from || square == self.to => continue,
                Some(wave) if shading.values.distance(square) == Some(wave) => Role::Highlight,
                _ if matters => Role::Value(Shade::new(2 * shade.band())),
                _ => Role::Dimmed,
            };
            scene.put(square, role, value(shading, square, scene.detail).unwrap_or_default());
        }
    }

    /// Draws the part of the path in or near the view. When zoomed out, it skips steps that would
    /// share a tile.
    fn route(&self, scene: &mut Scene) {
        let leap = self.board.piece().long_leap();
        let stride = usize::from(scene.region.span() / leap).max(1);
        let (mut step, mut last) = (0, None);
        while let Some(&square) = self.route.get(step) {
            // A move gets at most one leap closer to the view, so this many steps can be skipped.
            let away = usize::from(scene.region.gap_to(square) / leap).saturating_sub(stride + 1);
            if let Some(last) = last.filter(|_| away == 0) {
                scene.join(last, square, Stroke::Route);
            }
            if scene.detail.is_near() && step > 0 && square != self.to {
                scene.put(square, Role::RouteStep, self.step_text(square, step, scene.detail));
            }
            last = (away == 0).then_some(square);
            let end = (self.route.len() - 1).max(step + 1);
            step = (step + if away == 0 { stride } else { away }).min(end);
        }
    }

    fn step_text(&self, square: Square, step: usize, detail: Detail) -> String {
        match self.shading {
            Some(shading) => value(shading, square, detail).unwrap_or_default(),
            None => step.to_string(),
        }
    }
}

/// The overlay's value for a square, shortened to fit it.
fn value(shading: &Shading, square: Square, detail: Detail) -> Option<String> {
    let short = |count: Magnitude| {
        let fits = |text: &String| text.len() <= detail.characters();
        let rough = [1, 0].into_iter().map(|decimals| scientific(count.log2() * LOG10_2, decimals));
        count.exact().map(|count| count.to_string()).into_iter().chain(rough).find(fits)
    };
    match shading.overlay {
        Overlay::Distance => Some(shading.values.distance(square)?.to_string()),
        Overlay::Ways => short(shading.values.ways(square)?),
        Overlay::Through => short(shading.values.through(square)?),
    }
}
