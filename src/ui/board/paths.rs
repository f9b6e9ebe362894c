//! The board in the Paths view.

use std::f64::consts::LOG10_2;

use super::canvas::{Canvas, Pen};
use super::lines::Weight;
use crate::app::geometry::{Dot, Patch};
use crate::app::paths::{Overlay, PathsView, Shade, Shading, Solution};
use crate::board::Square;
use crate::paths::Magnitude;
use crate::ui::theme::Ink;
use crate::words::scientific;

struct Scene<'a> {
    view: &'a PathsView,
    solution: Option<&'a Solution>,
    shading: Option<&'a Shading>,
}

pub fn draw(canvas: &mut Canvas, view: &PathsView) {
    let solution = view.solved().map(|solved| &*solved.solution);
    let scene = Scene { view, solution, shading: view.shading() };
    let stops = visible_stops(canvas, view.route());
    for (square, patch) in canvas.view.tiles() {
        canvas.square(patch, scene.ground(canvas, square));
        scene.annotate(canvas, square, patch);
    }
    let weight =
        if canvas.is_roomy() && scene.shading.is_none() { Weight::Heavy } else { Weight::Plain };
    for pair in stops.windows(2).filter(|pair| pair[1].is_joined) {
        canvas.jump(pair[0].square, pair[1].square, Ink::Path, weight);
    }
    if !canvas.is_distant() {
        for stop in stops.iter().filter(|stop| stop.step > 0 && stop.square != view.puzzle.to) {
            canvas.stop(stop.square, &scene.stop_text(canvas, stop.square, stop.step), Ink::Path);
        }
    }
    scene.endpoints(canvas);
    scene.ring_sources(canvas);
    scene.knight(canvas);
}

struct Stop {
    step: usize,
    square: Square,
    /// Whether a line leads here from the stop before.
    is_joined: bool,
}

/// The steps in or near the view, no closer together than pixels are.
fn visible_stops(canvas: &Canvas, route: &[Square]) -> Vec<Stop> {
    let stride = usize::from(canvas.view.span() / 2).max(1);
    let (mut stops, mut step, mut is_joined) = (Vec::new(), 0, false);
    while let Some(&square) = route.get(step) {
        // A knight closes a gap by at most two squares a move.
        let moves_away = (canvas.view.gap_to(square) as usize / 2).saturating_sub(stride + 1);
        if moves_away == 0 {
            stops.push(Stop { step, square, is_joined });
        }
        is_joined = moves_away == 0;
        let last = (route.len() - 1).max(step + 1);
        step = (step + if is_joined { stride } else { moves_away }).min(last);
    }
    stops
}

impl Scene<'_> {
    fn is_used(&self, square: Square, span: u16) -> bool {
        self.solution.is_some_and(|solution| solution.used.around(square, span))
    }

    /// While the knight is under way, distances and ways spread out with it.
    fn is_revealed(&self, shading: &Shading, square: Square) -> bool {
        let step = self.view.playback.step() as u32;
        let spreads =
            shading.overlay != Overlay::Through && step > 0 && !self.view.playback.is_playing();
        !spreads || shading.survey.distance(square).is_some_and(|moves| moves <= step)
    }

    fn heat(&self, canvas: &Canvas, square: Square) -> Option<Ink> {
        let shading = self.shading.filter(|shading| self.is_revealed(shading, square))?;
        let shade = shading.shades.around(square, canvas.view.span().div_ceil(2))?;
        if canvas.is_distant() {
            return Some(Ink::Heat(shade));
        }
        // Only the squares whose sums reach the target are loud.
        let is_loud = shading.overlay != Overlay::Ways
            || self.is_used(square, 1)
            || self.view.route().is_empty();
        is_loud.then(|| Ink::Heat(Shade::new(2 * shade.band())))
    }

    fn ground(&self, canvas: &Canvas, square: Square) -> Ink {
        let plain = canvas.ground(&self.view.puzzle.board, square, self.shading.is_none());
        let has_numbers = !canvas.theme.colour && !canvas.is_distant();
        match self.heat(canvas, square) {
            _ if plain == Ink::Blocked => plain,
            Some(heat) if !has_numbers => heat,
            None if self.shading.is_none()
                && canvas.view.pixels() == 1
                && self.is_used(square, canvas.view.span()) =>
            {
                if canvas.theme.colour {
                    Ink::Heat(Shade::new(6))
                } else {
                    Ink::Faint
                }
            }
            _ => plain,
        }
    }

    /// The overlay's number for a square, short enough to stand on it.
    fn value(&self, canvas: &Canvas, square: Square) -> Option<String> {
        let shading = self.shading.filter(|shading| self.is_revealed(shading, square))?;
        // One column keeps it apart from its neighbour's. The answer itself is worth the squeeze.
        let pixels = canvas.view.pixels() as usize;
        let room = if square == self.view.puzzle.to && pixels == 3 { pixels } else { pixels - 1 };
        let short = |count: Magnitude| {
            let rough = [1, 0].map(|decimals| scientific(count.log2() * LOG10_2, decimals));
            let exact = count.exact().map(|count| count.to_string());
            exact.into_iter().chain(rough).find(|text| text.len() <= room)
        };
        match shading.overlay {
            Overlay::Distance => {
                Some(shading.survey.distance(square)?.to_string()).filter(|text| text.len() <= room)
            }
            Overlay::Ways => short(shading.survey.ways(square)?),
            Overlay::Through => short(shading.survey.through(square)?),
        }
    }

    fn annotate(&self, canvas: &mut Canvas, square: Square, patch: Patch) {
        if canvas.view.pixels() == 1 {
            return;
        }
        let ground = canvas.ink_at(patch.centre());
        if self.shading.is_some() {
            let Some(text) = self.value(canvas, square).filter(|_| !canvas.is_distant()) else {
                return;
            };
            if self.heat(canvas, square).is_some() {
                canvas.numeral(patch, &text, Pen::bold_on(ground));
            } else {
                canvas.label(patch, &text, Pen { ink: Ink::Faint, ..Pen::on(ground) });
            }
        } else if self.is_used(square, 1) && canvas.is_roomy() {
            canvas.fill(patch.grown(-(patch.height - 1 - patch.height / 20) / 2), Ink::Faint);
        } else if self.is_used(square, 1) && canvas.theme.has_dots() {
            canvas.backdrop(patch, '•', Ink::Faint);
        }
    }

    /// Under ways, picks out the squares whose counts add up to the cursor's.
    fn ring_sources(&self, canvas: &mut Canvas) {
        let shows_ways = self.shading.is_some_and(|shading| shading.overlay == Overlay::Ways);
        let facts = self
            .view
            .facts()
            .filter(|_| shows_ways && canvas.has_blocks() && canvas.view.pixels() >= 5);
        for source in facts.iter().flat_map(|facts| &facts.sources) {
            canvas.border(canvas.view.patch(source.square), Ink::Gold);
        }
    }

    fn stop_text(&self, canvas: &Canvas, square: Square, step: usize) -> String {
        if self.shading.is_some() {
            self.value(canvas, square).unwrap_or_default()
        } else {
            step.to_string()
        }
    }

    fn endpoints(&self, canvas: &mut Canvas) {
        let (start, target) =
            (canvas.seat(self.view.puzzle.from), canvas.seat(self.view.puzzle.to));
        let text = match self.view.route().len().checked_sub(1) {
            Some(moves) => self.stop_text(canvas, self.view.puzzle.to, moves),
            None => "?".to_owned(),
        };
        let inside = if canvas.has_blocks() && target.height > 2 { Ink::White } else { Ink::Path };
        canvas.fill(target, inside);
        canvas.border(target, Ink::Path);
        if canvas.view.pixels() > 1 {
            // Block digits may touch the border, and would merge with it in its own colour.
            let ink = if canvas.is_roomy() { Ink::Black } else { inside.lettering() };
            canvas.numeral(target, &text, Pen { ink, ..Pen::bold_on(inside) });
        }
        canvas.caption(target, "end", inside);

        canvas.fill(start, Ink::Path);
        if canvas.is_roomy() {
            let (middle, reach) = (2 * start.y + start.height - 1, start.height * 5 / 8);
            let left = start.x + start.width * 3 / 8;
            let is_in_arrow = |dot: Dot| {
                dot.x >= left
                    && 3 * (dot.x - left) + 4 * (2 * dot.y - middle).abs() <= 4 * reach + 2
            };
            canvas.fill_where(start, Ink::White, is_in_arrow);
        } else {
            canvas.label(start, "S", Pen::bold_on(Ink::Path));
            canvas.caption(start, "start", Ink::Path);
        }
    }

    fn knight(&self, canvas: &mut Canvas) {
        let (playback, square) = (&self.view.playback, self.view.knight());
        let is_being_read = playback.step() > 0 && !playback.is_playing() && !canvas.is_distant();
        if let Some(value) = self.value(canvas, square).filter(|_| is_being_read) {
            let patch = canvas.view.patch(square);
            canvas.fill(patch, Ink::Gold);
            canvas.numeral(patch, &value, Pen::bold_on(Ink::Gold));
            canvas.caption(patch, "♞", Ink::Gold);
        } else {
            let next = self.view.route().get(playback.step() + 1).copied();
            canvas.knight(square, next.unwrap_or(square), playback.flight(), Ink::Gold);
        }
    }
}
