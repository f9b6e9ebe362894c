//! The board in the Tour view.

use super::canvas::{Canvas, Pen};
use super::faults;
use super::lines::Weight;
use crate::app::geometry::Patch;
use crate::app::paths::Shade;
use crate::app::tour::{Analysis, Hint, Mode, Proposal, TourView};
use crate::board::Square;
use crate::tour::{Step, Tour};
use crate::ui::text::tail;
use crate::ui::theme::Ink;

/// How many of the latest jumps are drawn.
const TRAIL: usize = 3;

struct Scene<'a> {
    view: &'a TourView,
    analysis: &'a Analysis,
    tour: &'a Tour,
    /// The last step that is drawn.
    reached: usize,
    shows_line: bool,
}

pub fn draw(canvas: &mut Canvas, view: &TourView) {
    let (analysis, shows_line) = (view.analysis(), view.shows_line(canvas.view));
    let reached = if shows_line { analysis.last_step() } else { view.playback.step() };
    let scene = Scene { view, analysis, tour: analysis.tour(), reached, shows_line };
    let has_numbers = !shows_line && scene.numbers_fit(canvas);
    let has_thread = shows_line && !canvas.is_distant();
    // From afar each look-up misses the cache. In a loop of their own, the misses overlap.
    let tiles: Vec<(Square, Patch)> = canvas.view.tiles().collect();
    let steps: Vec<Option<Step>> =
        tiles.iter().map(|&(square, _)| scene.tour.step_at(square)).collect();
    for (&(square, patch), step) in tiles.iter().zip(steps) {
        let shade = step
            .filter(|step| step.index() <= reached && !has_numbers && !has_thread)
            .map(|step| scene.shade(step));
        let ink = match shade.filter(|_| canvas.is_distant()) {
            Some(shade) => Ink::Heat(shade),
            None => canvas.ground(scene.tour.board(), square, canvas.theme.colour && !has_thread),
        };
        canvas.square(patch, ink);
        if let Some(shade) = shade.filter(|_| !canvas.is_distant()) {
            canvas.backdrop(patch, '●', Ink::Thread(shade));
        }
    }
    if has_thread {
        scene.thread(canvas);
    }
    let joined = scene.highlighted_jumps(canvas);
    faults::lines(canvas, view);
    if has_numbers {
        scene.numbers(canvas, &joined);
    }
    scene.start(canvas);
    if let Mode::Playing(hint) = view.mode {
        scene.choices(canvas, hint);
    }
    // From afar the knight covers many squares, and one of them may be the only fault.
    if canvas.is_distant() {
        scene.knight(canvas);
        faults::marks(canvas, view);
    } else {
        faults::marks(canvas, view);
        scene.knight(canvas);
    }
    scene.entry(canvas);
}

impl Scene<'_> {
    fn numbers_fit(&self, canvas: &Canvas) -> bool {
        let digits = self.analysis.digits();
        !canvas.is_distant() && digits <= canvas.view.pixels() - i32::from(canvas.view.pixels() < 5)
    }

    fn number_on(&self, square: Square) -> String {
        self.tour.step_at(square).map(|step| self.tour.number(step).to_string()).unwrap_or_default()
    }

    /// How late in the tour a step is.
    fn shade(&self, step: Step) -> Shade {
        let steps = self.tour.board().free_count().max(self.tour.step_count());
        Shade::new((step.index() * usize::from(Shade::COUNT) / steps) as u8)
    }

    /// The jump that leaves a step, if it is a knight's move.
    fn legal_jump(&self, step: Step) -> Option<[Square; 2]> {
        let (from, to) = (self.tour.square_at(step)?, self.tour.square_at(step.next())?);
        to.is_knight_move_from(from).then_some([from, to])
    }

    /// Every jump that touches a square in view.
    fn thread(&self, canvas: &mut Canvas) {
        let view = canvas.view;
        let steps = view.tiles().filter_map(|(square, _)| self.tour.step_at(square));
        for step in steps.flat_map(|step| [step.previous(), Some(step)]).flatten() {
            if let Some([from, to]) = self.legal_jump(step) {
                canvas.thread(from, to, Ink::Thread(self.shade(step)));
            }
        }
        for (square, patch) in view.tiles() {
            if let Some(step) =
                self.tour.step_at(square).filter(|_| canvas.is_roomy() || !canvas.theme.unicode)
            {
                canvas.backdrop(patch, '●', Ink::Thread(self.shade(step)));
            }
        }
    }

    /// Draws the trail, or what a mend would add, and gives the squares at the ends of the lines.
    fn highlighted_jumps(&self, canvas: &mut Canvas) -> Vec<Square> {
        let step = self.view.playback.step();
        let jumps: Vec<[Square; 2]> = match &self.view.mode {
            Mode::Previewing { shows_original: true, .. } | Mode::Typing(_) => Vec::new(),
            Mode::Previewing { proposal, .. } => self.new_jumps(canvas, proposal),
            _ if self.shows_line => Vec::new(),
            _ => (step.saturating_sub(TRAIL)..step)
                .filter_map(|at| self.legal_jump(Step::new(at)))
                .collect(),
        };
        let weight = if canvas.is_roomy() && jumps.len() <= 2 * TRAIL {
            Weight::Heavy
        } else {
            Weight::Plain
        };
        for &[from, to] in &jumps {
            canvas.jump(from, to, Ink::Path, weight);
        }
        let is_watched_to_end = matches!(self.view.mode, Mode::Watching) && self.view.is_at_end();
        if let Some((start, end)) = self.tour.start().zip(self.tour.end())
            && self.tour.is_closed()
            && is_watched_to_end
        {
            canvas.jump(end, start, Ink::Gold, Weight::Heavy);
        }
        jumps.concat()
    }

    fn new_jumps(&self, canvas: &Canvas, proposal: &Proposal) -> Vec<[Square; 2]> {
        let jumps = proposal.new_jumps.iter().filter_map(|&step| self.legal_jump(step));
        jumps.filter(|&[from, _]| canvas.view.gap_to(from) <= 2).collect()
    }

    /// The number of each square reached, picked out where `joined`. Faults write their own.
    fn numbers(&self, canvas: &mut Canvas, joined: &[Square]) {
        for (square, patch) in
            canvas.view.tiles().filter(|&(square, _)| self.analysis.mark(square, 1).is_none())
        {
            if !joined.contains(&square) {
                self.number(canvas, square, patch);
            } else if canvas.is_spacious() {
                canvas.stop(square, &self.number_on(square), Ink::Path);
            } else {
                canvas.chip(patch, &self.number_on(square), Pen::bold_on(Ink::Path));
            }
        }
    }

    fn number(&self, canvas: &mut Canvas, square: Square, patch: Patch) {
        let ground = canvas.ground(self.tour.board(), square, canvas.theme.colour);
        if self.tour.step_at(square).is_none_or(|step| step.index() > self.reached) {
            if !canvas.theme.colour && ground != Ink::Blocked {
                canvas.label(patch, "·", Pen::on(ground));
            }
        } else if canvas.is_spacious() {
            canvas.numeral(
                patch,
                &self.number_on(square),
                Pen { ink: Ink::Faint, ..Pen::on(ground) },
            );
        } else {
            canvas.label(
                patch,
                &self.number_on(square),
                Pen { bold: canvas.is_roomy(), ..Pen::on(ground) },
            );
        }
    }

    fn start(&self, canvas: &mut Canvas) {
        let Some(square) = self.tour.start() else { return };
        let patch = canvas.seat(square);
        if self.shows_line && canvas.is_roomy() {
            canvas.stop(square, &self.number_on(square), Ink::Path);
        } else {
            canvas.fill(patch, Ink::Path);
            canvas.numeral(patch, &self.number_on(square), Pen::bold_on(Ink::Path));
            canvas.caption(patch, "start", Ink::Path);
        }
    }

    /// Each legal square with its number of onward moves, the hint, and the squares cut off.
    fn choices(&self, canvas: &mut Canvas, hint: Option<Hint>) {
        for &square in &self.analysis.cut_off.squares {
            let patch = canvas.view.patch(square);
            canvas.fill(patch, Ink::Faint);
            canvas.chip(patch, "!", Pen::bold_on(Ink::Faint));
        }
        for square in self.view.knight().into_iter().flat_map(|knight| self.analysis.onward(knight))
        {
            let (patch, exits) = (canvas.view.patch(square), self.analysis.onward(square).count());
            let ink =
                if hint.is_some_and(|hint| hint.square == square) { Ink::Gold } else { Ink::Legal };
            canvas.fill(patch, if canvas.theme.colour { ink } else { Ink::Light });
            // In brackets and never in block digits, so that it is not taken for a step.
            if !canvas.label(patch, &format!("({exits})"), Pen::bold_on(ink)) {
                canvas.label(patch, &exits.to_string(), Pen::bold_on(ink));
            }
        }
    }

    /// The digits that are being typed, or as many of the last as fit.
    fn entry(&self, canvas: &mut Canvas) {
        let (digits, patch) = (self.view.entry(), canvas.view.patch(self.view.camera.cursor));
        if !digits.is_empty() {
            canvas.fill(patch, Ink::Gold);
            canvas.numeral(patch, tail(digits, patch.width as usize / 2), Pen::bold_on(Ink::Gold));
        }
    }

    fn knight(&self, canvas: &mut Canvas) {
        let hides_a_number = matches!(self.view.mode, Mode::Previewing { .. } | Mode::Typing(_));
        let Some(square) = self.view.knight().filter(|_| !hides_a_number) else { return };
        let playback = &self.view.playback;
        let next = self.tour.square_at(Step::new(playback.step() + 1)).unwrap_or(square);
        // A knight on a fault must not hide it.
        let mark = self.analysis.mark(square, 1).filter(|_| playback.flight() == 0.0);
        let patch = canvas.knight(
            square,
            next,
            playback.flight(),
            if mark.is_some() { Ink::Fault } else { Ink::Gold },
        );
        if mark.is_some() && !canvas.is_roomy() {
            canvas.chip(patch, &format!("♞{}", self.number_on(square)), Pen::bold_on(Ink::Fault));
        }
    }
}
