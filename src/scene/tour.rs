//! Builds the scene for a tour: its numbers, its jumps and its faults, one of which is highlighted.

use super::mipmap::MaxMipmap;
use super::model::{Fill, Knight, Role, Scene, Stroke};
use super::region::{Detail, Region};
use super::shade::Shade;
use crate::board::Square;
use crate::tour::{EMPTY, Fault, Mark, Step, Tour};
use crate::words::{excerpt, printable};

/// With more faults than this, their lines would be a tangle, so only their squares are marked.
const MAX_FAULT_LINES: usize = 64;

/// The fault mark of each square of a tour. It holds nothing if there are no faults.
#[derive(Debug)]
pub struct Marks(Option<MaxMipmap<Option<Mark>>>);

impl Marks {
    pub fn new(tour: &Tour, faults: &[Fault]) -> Self {
        let marks = faults.iter().flat_map(|&fault| {
            tour.squares_of(fault).map(move |square| (square, Some(Mark::of(fault))))
        });
        Self((!faults.is_empty()).then(|| MaxMipmap::from_sparse(tour.size(), marks)))
    }

    /// The worst mark among the squares that share a tile `span` squares wide.
    pub fn around(&self, square: Square, span: u16) -> Option<Mark> {
        self.0.as_ref()?.around(square, span)
    }
}

/// The state from which a scene of a tour is built.
pub struct TourSceneInput<'a> {
    pub tour: &'a Tour,
    pub faults: &'a [Fault],
    pub marks: &'a Marks,
    pub highlighted: Option<Fault>,
    /// The last step that the knight has reached.
    pub reached: usize,
    /// The steps whose outgoing jumps are emphasised.
    pub route: Vec<Step>,
    /// Whether to draw only the line of the tour, without numbers.
    pub is_line_only: bool,
}

/// The scene of a whole tour, with the knight on its start.
pub fn whole(tour: &Tour, is_line_only: bool, region: Region, detail: Detail) -> Scene {
    let faults = tour.faults();
    let (marks, highlighted) = (&Marks::new(tour, faults), highlighted_by_default(faults, 0));
    let input = TourSceneInput {
        tour,
        faults,
        marks,
        highlighted,
        reached: usize::MAX,
        route: Vec::new(),
        is_line_only,
    };
    let mut scene = input.scene(region, detail);
    scene.knight = tour.start().filter(|_| !is_line_only).map(Knight::on);
    scene
}

/// The fault to highlight if the user has chosen none: the one at `index`, unless that is one of
/// several unvisited squares.
pub fn highlighted_by_default(faults: &[Fault], index: usize) -> Option<Fault> {
    let is_one_of_many =
        |fault: &Fault| matches!(fault, Fault::Unvisited { .. }) && faults.len() > index + 1;
    faults.get(index).copied().filter(|fault| !is_one_of_many(fault))
}

/// The caption for a picture of the tour.
pub fn caption(tour: &Tour) -> String {
    let board = tour.board().name();
    if tour.is_valid() {
        let (piece, shape) = (tour.board().piece(), tour.board().shape());
        let kind = if tour.is_closed() { "Closed" } else { "Open" };
        let title = std::iter::once(format!("{kind} {piece}'s tour of {shape}"));
        title.chain(tour.properties().words()).collect::<Vec<_>>().join(", ")
    } else if tour.is_unfinished() {
        let (visited, all) = (tour.visited_count(), tour.board().free_count());
        format!("Unfinished tour of {board}: {visited} of {all} squares")
    } else {
        format!("Not a tour of {board}: {}", Tour::tally(tour.faults()).join(", "))
    }
}

impl TourSceneInput<'_> {
    pub fn scene(&self, region: Region, detail: Detail) -> Scene {
        let mut scene = Scene::new(self.tour.board(), region, detail);
        let has_numbers = self.has_numbers(detail);
        if detail.has_fine_lines() {
            self.jumps(&mut scene);
        } else if !has_numbers {
            // When zoomed out, each look-up is a cache miss. In a separate loop the misses overlap.
            let steps: Vec<_> =
                scene.region.squares().map(|square| self.tour.step_at(square)).collect();
            let mut steps =
                steps.into_iter().map(|step| step.filter(|&step| self.is_reached(step)));
            scene.shade(|_| Some(Fill::Visited(self.shade(steps.next()??))));
        }
        if has_numbers {
            self.numbers(&mut scene);
        }
        self.route(&mut scene);
        if !self.faults.is_empty() {
            self.faults(&mut scene);
        }
        scene
    }

    /// A scene with only the numbers and no faults, so that viewers can judge the tour themselves.
    pub fn scene_without_faults(&self, region: Region, detail: Detail) -> Scene {
        let mut scene = Scene::new(self.tour.board(), region, detail);
        for square in scene.region.clone().squares().filter(|_| self.numbers_fit(detail)) {
            let number = self.number_on(square);
            if !number.is_empty() {
                scene.put(square, Role::Reached, number);
            }
        }
        scene
    }

    fn has_numbers(&self, detail: Detail) -> bool {
        self.numbers_fit(detail) && !self.is_line_only
    }

    fn numbers_fit(&self, detail: Detail) -> bool {
        let last = self.tour.number(Step::new(self.tour.board().free_count().saturating_sub(1)));
        (last.max(1).ilog10() as usize) < detail.characters()
    }

    fn is_reached(&self, step: Step) -> bool {
        self.is_line_only || step.index() <= self.reached
    }

    /// How late in the tour a step is.
    fn shade(&self, step: Step) -> Shade {
        let steps = self.tour.board().free_count().max(self.tour.step_count());
        Shade::new((step.index() * usize::from(Shade::COUNT) / steps) as u8)
    }

    /// The text on a square, even if it is not a valid step number.
    fn number_on(&self, square: Square) -> String {
        if let Some(step) = self.tour.step_at(square) {
            return self.tour.number(step).to_string();
        }
        let is_written = self.tour.numbers()[self.tour.size().index(square)] != EMPTY;
        let written = is_written.then(|| self.tour.as_written(Fault::ImpossibleNumber { square }));
        printable(&excerpt(&written.flatten().unwrap_or_default()))
            .replace(|letter: char| !letter.is_ascii(), "?")
    }

    /// The number on a square, or nothing if numbers do not fit.
    fn label(&self, square: Square, detail: Detail) -> String {
        if self.numbers_fit(detail) { self.number_on(square) } else { String::new() }
    }

    /// The jump that leaves a step, if it is the piece's move.
    fn legal_jump(&self, step: Step) -> Option<[Square; 2]> {
        let (from, to) = (self.tour.square_at(step)?, self.tour.square_at(step.next())?);
        self.tour.board().is_jump(from, to).then_some([from, to])
    }

    fn jumps(&self, scene: &mut Scene) {
        let around = scene.region.grown(self.tour.board().piece().long_leap());
        // `step_at` finds only the first visit to a square, so go by steps unless there are too
        // many.
        let steps: Vec<Step> = if self.tour.step_count() <= 2 * around.columns * around.rows {
            (0..self.tour.step_count()).map(Step::new).collect()
        } else {
            around.squares().filter_map(|square| self.tour.step_at(square)).collect()
        };
        for step in steps {
            if let Some([from, to]) = self.legal_jump(step) {
                let is_made = self.is_reached(step.next());
                scene.join(from, to, if is_made { Stroke::Reached } else { Stroke::Ahead });
            }
        }
    }

    fn numbers(&self, scene: &mut Scene) {
        for square in scene.region.clone().squares() {
            if let Some(step) = self.tour.step_at(square) {
                let role = if self.is_reached(step) { Role::Reached } else { Role::Dimmed };
                scene.put(square, role, self.number_on(square));
            }
        }
    }

    fn route(&self, scene: &mut Scene) {
        for [from, to] in self.route.iter().filter_map(|&step| self.legal_jump(step)) {
            scene.join(from, to, if self.is_line_only { Stroke::Newest } else { Stroke::Route });
            if self.has_numbers(scene.detail) {
                scene.put(from, Role::RouteStep, self.number_on(from));
                scene.put(to, Role::RouteStep, self.number_on(to));
            }
        }
        let Some((start, end)) = self.tour.start().zip(self.tour.end()) else { return };
        let is_home = self.is_reached(Step::new(self.tour.step_count() - 1));
        if self.tour.is_closed() && is_home && scene.detail.is_near() {
            scene.join(
                end,
                start,
                if self.is_line_only { Stroke::Reached } else { Stroke::Closing },
            );
        }
        if !(self.is_line_only && self.tour.is_closed()) {
            let text =
                if self.is_line_only { String::new() } else { self.label(start, scene.detail) };
            scene.put(start, Role::Start, text);
        }
    }

    fn faults(&self, scene: &mut Scene) {
        let mark_square = |scene: &mut Scene, square: Square| {
            if let Some(mark) = self.marks.around(square, 1) {
                scene.put(
                    square,
                    Role::Fault { is_highlighted: false, mark },
                    self.label(square, scene.detail),
                );
            }
        };
        if self.faults.len() <= MAX_FAULT_LINES {
            for &fault in self.faults {
                self.fault_line(scene, fault, false);
                self.tour.squares_of(fault).for_each(|square| mark_square(scene, square));
            }
        } else if scene.detail.is_near() {
            scene.region.clone().squares().for_each(|square| mark_square(scene, square));
        } else {
            let span = scene.region.span();
            scene.shade(|square| self.marks.around(square, span).map(|_| Fill::Fault));
        }
        let Some(fault) = self.highlighted else { return };
        self.fault_line(scene, fault, true);
        for square in self.tour.squares_of(fault) {
            let role = Role::Fault { is_highlighted: true, mark: Mark::of(fault) };
            scene.put(square, role, self.end_label(fault, square));
        }
    }

    /// The label of a fault's square. A square visited twice gets the number that the fault refers
    /// to.
    fn end_label(&self, fault: Fault, square: Square) -> String {
        match fault {
            Fault::BadJump { step, to, .. } => {
                self.tour.number(if square == to { step.next() } else { step }).to_string()
            }
            _ => self.number_on(square),
        }
    }

    fn fault_line(&self, scene: &mut Scene, fault: Fault, is_highlighted: bool) {
        let is_dashed = matches!(fault, Fault::MissingNumbers { .. } | Fault::OffBoard { .. });
        let mut ends = self.tour.squares_of(fault);
        if (is_dashed || matches!(fault, Fault::BadJump { .. }))
            && (is_highlighted || self.highlighted != Some(fault))
            && let Some((from, to)) = ends.next().zip(ends.next())
        {
            scene.join(from, to, Stroke::Fault { is_highlighted, is_dashed });
        }
    }
}
