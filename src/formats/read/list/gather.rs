//! Sorts the points of a text into lists, leaving out those that prose only mentions.

use std::ops::Range;

use super::context::{Contexts, Style, announces_the_end};
use super::point::{Bounds, Point};
use crate::formats::read::rows::NARROWEST;
use crate::formats::read::seen::{Seen, split_stack};
use crate::formats::read::text::Text;
use crate::progress::{Cancelled, Progress};

pub struct List {
    pub points: Vec<Point>,
    /// How many different points it has.
    pub distinct: usize,
    pub is_worded: bool,
}

pub fn lists(text: &Text, points: &[Point], progress: &Progress) -> Result<Vec<List>, Cancelled> {
    if points.is_empty() {
        return Ok(Vec::new());
    }
    let contexts = Contexts::of(text, points);
    let mut gatherer = Gatherer::default();
    for (paragraph, style) in contexts.paragraphs() {
        progress.report(paragraph.start, points.len())?;
        let steps = &points[paragraph.clone()];
        if style == Style::Aside {
            for at in paragraph {
                gatherer.add_aside(text, points[at], points.get(at + 1).copied());
            }
            continue;
        }
        let link = if contexts.is_apart(paragraph.start) { Link::Apart } else { Link::Next };
        for tour in split(steps, |at| contexts.may_begin(paragraph.start + at)) {
            let link = if tour.start == 0 { link } else { Link::None };
            gatherer.add(&steps[tour], style, link);
        }
    }
    gatherer.close();
    Ok(gatherer.lists)
}

/// The tours of a paragraph, which may hold several with nothing between them.
fn split(steps: &[Point], may_begin: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let distinct = |steps: &[Point]| keys(steps).collect::<Seen>().len();
    let (whole, squares) = (0..steps.len(), distinct(steps));
    if 4 * steps.len() <= 5 * squares {
        return vec![whole];
    }
    let tours = split_stack(
        steps.len(),
        |at| keys(&steps[at..=at]),
        |first, at| {
            // A closed tour may end on its start, which then leads nowhere.
            let leads_on =
                steps.get(at + 1).is_some_and(|next| next.is_knight_move_from(steps[at]));
            let is_from_to = steps[at].at == steps[at - 1].at && steps[at].at != steps[first].at;
            may_begin(at) && at - first >= squares && leads_on && !is_from_to
        },
    );
    // The pieces of a search's trace repeat themselves too, and it stays whole.
    let is_tour =
        |steps: &&[Point]| 10 * distinct(steps) >= 9 * steps.chunk_by(|a, b| a.at == b.at).count();
    let like_tours = tours.iter().map(|tour| &steps[tour.clone()]).filter(is_tour).count();
    if 2 * like_tours >= tours.len() { tours } else { vec![whole] }
}

/// How some points stand to the list before them.
#[derive(Clone, Copy, PartialEq)]
enum Link {
    Next,
    /// Prose or other data comes between.
    Apart,
    /// They are known to be another tour.
    None,
}

fn keys(points: &[Point]) -> impl Iterator<Item = u32> + '_ {
    points.iter().map(|point| point.key())
}

#[derive(Default)]
struct Gatherer {
    lists: Vec<List>,
    open: Option<Open>,
    /// Asides since the open list, each a knight's move from the last: the next list's start?
    asides: Vec<Point>,
}

/// A list that may go on.
struct Open {
    points: Vec<Point>,
    seen: Seen,
    bounds: Bounds,
    is_worded: bool,
    /// What may be its first steps, which is decided once the rest is known.
    head: Vec<Point>,
    /// How many points stay if nothing follows. The rest are asides, such as `Unvisited: c5`.
    sure: usize,
}

impl Open {
    fn new(points: &[Point], is_worded: bool) -> Self {
        let mut open = Self {
            points: Vec::new(),
            seen: Seen::default(),
            bounds: Bounds::NONE,
            is_worded,
            head: Vec::new(),
            sure: 0,
        };
        open.extend(points);
        open
    }

    fn extend(&mut self, points: &[Point]) {
        self.points.extend_from_slice(points);
        self.seen.extend(keys(points));
        self.bounds = self.bounds.with(points);
        self.sure = self.points.len();
    }

    fn is_complete(&self) -> bool {
        self.seen.len() >= self.bounds.area()
    }

    fn leads_to(&self, point: Point) -> bool {
        self.points.last().is_some_and(|&last| point.is_knight_move_from(last))
    }

    /// Whether the point is one that this list has left out of its board.
    fn lacks(&self, point: Point) -> bool {
        let Bounds { high, .. } = self.bounds;
        let is_near = (0..2).all(|axis| (0..=high[axis].max(8)).contains(&point.at[axis]));
        is_near && !self.is_complete() && !self.seen.contains(point.key())
    }

    fn is_continued_by(&self, points: &[Point], link: Link) -> bool {
        // A point or two go on only as sentences; otherwise they may be a size or a title.
        if link == Link::None || (self.points.len() < NARROWEST && !self.is_worded) {
            return false;
        }
        let overlap = self.seen.overlap(keys(points));
        let fewest = points.len().min(self.points.len());
        let is_linked = self.leads_to(points[0])
            || self.points.last().is_some_and(|last| last.at == points[0].at);
        if self.points.len() < NARROWEST {
            self.leads_to(points[0]) && overlap == 0
        } else if self.is_complete() {
            is_linked && ((overlap == 0 && link == Link::Next) || points.len() < NARROWEST)
        } else {
            4 * overlap < fewest || (is_linked && 2 * overlap < fewest + 2)
        }
    }

    /// Whether these few points, written apart from the list, are its first steps.
    fn is_begun_by(&self, head: &[Point]) -> bool {
        let is_linked = head.last().is_some_and(|last| last.is_knight_move_from(self.points[0]));
        let closes =
            head.len() == 1 && self.points.last().is_some_and(|last| last.at == head[0].at);
        let is_new = |&point: &Point| self.lacks(point) || (is_linked && !self.is_complete());
        head.iter().all(is_new) || (is_linked && closes && self.is_worded)
    }
}

impl Gatherer {
    fn add(&mut self, points: &[Point], style: Style, link: Link) {
        let mut head = std::mem::take(&mut self.asides);
        if let Some(open) = &mut self.open {
            if open.is_continued_by(points, link) {
                return open.extend(points);
            }
            if head.is_empty() && open.points.len() < NARROWEST {
                head.clone_from(&open.points);
            }
        }
        self.close();
        self.open = Some(Open { head, ..Open::new(points, style != Style::Bare) });
    }

    /// An aside ends the open list if it fits there, unless it is the title of the `next`.
    fn add_aside(&mut self, text: &Text, point: Point, next: Option<Point>) {
        let is_title = next.is_some_and(|next| next.at == point.at);
        if let Some(open) = &mut self.open
            && self.asides.is_empty()
            && (open.lacks(point) || open.leads_to(point))
            && (!is_title || (open.is_worded && !open.is_complete()))
        {
            let sums_up = [0, open.sure - 1].iter().any(|&end| open.points[end].at == point.at);
            let is_last_step = !sums_up && announces_the_end(text, point);
            let sure = if is_last_step && open.sure == open.points.len() {
                open.sure + 1
            } else {
                open.sure
            };
            open.extend(&[point]);
            open.sure = sure;
            return;
        }
        if !self
            .asides
            .last()
            .is_some_and(|last| last.at == point.at || last.is_knight_move_from(point))
        {
            self.asides.clear();
        }
        self.asides.push(point);
        if self.asides.len() == NARROWEST {
            let sentences = std::mem::take(&mut self.asides);
            self.add(&sentences, Style::Worded, Link::Next);
        }
    }

    fn close(&mut self) {
        let Some(mut open) = self.open.take() else { return };
        let head = std::mem::take(&mut open.head);
        if open.sure < open.points.len() {
            open = Open::new(&open.points[..open.sure], open.is_worded);
        }
        if !head.is_empty() && open.is_begun_by(&head) {
            self.lists.pop_if(|list| list.points[0].token == head[0].token);
            open.extend(&head);
            open.points.rotate_right(head.len());
        }
        let Open { points, seen, is_worded, .. } = open;
        self.lists.push(List { points, distinct: seen.len(), is_worded });
    }
}
