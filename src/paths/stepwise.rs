//! Breadth-first search as a textbook has it, run one step at a time, forwards or backwards, so that
//! the user can watch it.
//!
//! A step takes a square from the front of the queue, looks at one of its neighbours, or follows
//! one parent back from the target. The search stops when it takes the target, not when it adds it:
//! only then has every square a move nearer added its ways.
//!
//! Stepping backwards needs no history. Squares are kept in the order in which they were added, so
//! the queue is the end of that list, and a count of ways can be summed again from the neighbours.
//! Memory is linear in the board, and a step takes constant time.

use crate::board::{Board, Square};

/// A square that has been added to the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Visit {
    pub square: Square,
    /// The square that added it. The start has none.
    pub parent: Option<Square>,
    pub distance: u32,
    /// The shortest ways to it that are known so far. It stops at `u64::MAX`.
    pub ways: u64,
}

/// What the last step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BfsEvent {
    /// There has been no step, and the queue holds the start.
    Began,
    Took(Visit),
    Looked {
        from: Visit,
        at: Square,
        found: Neighbour,
    },
    /// It went back to this square, on the way from the target to the start.
    Traced(Visit),
}

/// What the search makes of a square a move from the one that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Neighbour {
    Blocked,
    Added(Visit),
    /// It is in the queue already, and this is another shortest way to it.
    AnotherWay(Visit),
    /// It was reached in fewer moves.
    Nearer(Visit),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BreadthFirstSearch {
    board: Board,
    target: Square,
    /// In the order in which they were added. Never empty.
    visits: Vec<Visit>,
    /// Each square's place in `visits`, from 1, or 0 if it has none.
    places: Vec<u32>,
    /// How many of `visits` have left the queue.
    taken: usize,
    /// How many neighbours of the square last taken have been looked at.
    looked: usize,
    /// The target and then each parent in turn, once the target is taken.
    trace: Vec<Square>,
    steps: u64,
}

impl BreadthFirstSearch {
    /// Both squares must be free.
    pub(crate) fn new(board: Board, start: Square, target: Square) -> Self {
        let (places, visits, trace) = (vec![0; board.size().area()], Vec::new(), Vec::new());
        let mut search =
            Self { board, target, visits, places, taken: 0, looked: 0, trace, steps: 0 };
        search.add(Visit { square: start, parent: None, distance: 0, ways: 1 });
        search
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn start(&self) -> Square {
        self.visits[0].square
    }

    pub(crate) fn target(&self) -> Square {
        self.target
    }

    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    /// From its front.
    pub(crate) fn queue(&self) -> &[Visit] {
        &self.visits[self.taken..]
    }

    pub(crate) fn is_queued(&self, square: Square) -> bool {
        self.place(square).is_some_and(|place| place >= self.taken)
    }

    /// The square last taken from the queue.
    pub(crate) fn current(&self) -> Option<Visit> {
        Some(self.visits[self.taken.checked_sub(1)?])
    }

    pub(crate) fn visit(&self, square: Square) -> Option<Visit> {
        Some(self.visits[self.place(square)?])
    }

    /// The path from the target back towards the start, as far as it has been traced.
    pub(crate) fn trace(&self) -> &[Square] {
        &self.trace
    }

    /// Whether the path has been traced all the way.
    pub(crate) fn has_path(&self) -> bool {
        self.trace.last() == Some(&self.start())
    }

    pub(crate) fn is_over(&self) -> bool {
        let is_exhausted = self.trace.is_empty()
            && self.queue().is_empty()
            && self.neighbour(self.looked).is_none();
        self.has_path() || is_exhausted
    }

    pub(crate) fn event(&self) -> BfsEvent {
        let Some(from) = self.current() else { return BfsEvent::Began };
        if let Some(visit) = self.trace.iter().skip(1).next_back().and_then(|&at| self.visit(at)) {
            return BfsEvent::Traced(visit);
        }
        let Some(at) = self.looked.checked_sub(1).and_then(|last| self.neighbour(last)) else {
            return BfsEvent::Took(from);
        };
        let found = match self.visit(at) {
            None => Neighbour::Blocked,
            Some(visit) if visit.parent == Some(from.square) => Neighbour::Added(visit),
            Some(visit) if visit.distance > from.distance => Neighbour::AnotherWay(visit),
            Some(visit) => Neighbour::Nearer(visit),
        };
        BfsEvent::Looked { from, at, found }
    }

    /// Advances by `steps` steps, or until the search is over.
    pub(crate) fn step_on(&mut self, steps: u64) {
        for _ in 0..steps {
            if let Some(&last) = self.trace.last() {
                let Some(parent) = self.visit(last).and_then(|visit| visit.parent) else { return };
                self.trace.push(parent);
            } else if let Some((from, at)) = self.current().zip(self.neighbour(self.looked)) {
                self.look(from, at);
            } else if let Some(&Visit { square, .. }) = self.queue().first() {
                (self.taken, self.looked) = (self.taken + 1, 0);
                self.trace.extend((square == self.target).then_some(square));
            } else {
                return;
            }
            self.steps += 1;
        }
    }

    /// Undoes the last step, if there was one.
    pub(crate) fn step_back(&mut self) {
        match self.event() {
            BfsEvent::Began => return,
            BfsEvent::Traced(_) => _ = self.trace.pop(),
            BfsEvent::Took(_) => {
                self.trace.clear();
                self.taken -= 1;
                self.looked =
                    self.current().map_or(0, |visit| self.neighbours(visit.square).count());
            }
            BfsEvent::Looked { at, found, .. } => {
                self.looked -= 1;
                match found {
                    Neighbour::Added(_) => {
                        self.visits.pop();
                        self.places[self.board.size().index(at)] = 0;
                    }
                    Neighbour::AnotherWay(visit) => self.recount_without_current(visit),
                    Neighbour::Blocked | Neighbour::Nearer(_) => {}
                }
            }
        }
        self.steps -= 1;
    }

    fn look(&mut self, from: Visit, at: Square) {
        self.looked += 1;
        match self.place(at).map(|place| &mut self.visits[place]) {
            Some(visit) if visit.distance > from.distance => {
                visit.ways = visit.ways.saturating_add(from.ways);
            }
            None if self.board.is_free(at) => {
                let (parent, distance) = (Some(from.square), from.distance + 1);
                self.add(Visit { square: at, parent, distance, ways: from.ways });
            }
            _ => {}
        }
    }

    /// A count that has stopped at its limit cannot be subtracted from.
    fn recount_without_current(&mut self, visit: Visit) {
        let earlier = self.neighbours(visit.square).filter_map(|square| self.place(square));
        let terms = earlier.filter(|&place| place + 1 < self.taken);
        let ways = terms.map(|place| self.visits[place].ways).fold(0, u64::saturating_add);
        if let Some(place) = self.place(visit.square) {
            self.visits[place].ways = ways;
        }
    }

    fn add(&mut self, visit: Visit) {
        self.visits.push(visit);
        self.places[self.board.size().index(visit.square)] = self.visits.len() as u32;
    }

    fn place(&self, square: Square) -> Option<usize> {
        (self.places[self.board.size().index(square)] as usize).checked_sub(1)
    }

    /// Blocked squares are among them, so that the user sees them skipped.
    fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> + '_ {
        let landings = self.board.piece().moves().iter().filter_map(move |&by| square.offset(by));
        landings.filter(|&at| self.board.size().contains(at))
    }

    /// A neighbour of the square last taken.
    fn neighbour(&self, index: usize) -> Option<Square> {
        self.neighbours(self.current()?.square).nth(index)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use pathfinding::prelude::astar_bag_collect;

    use super::*;
    use crate::board::{Piece, Size};

    fn random_search(rng: &mut fastrand::Rng) -> BreadthFirstSearch {
        let piece = [Piece::KNIGHT, Piece::KNIGHT, Piece::CAMEL, Piece::ZEBRA][rng.usize(..4)];
        let size = Size::new(rng.usize(2..=9), rng.usize(3..=9)).unwrap();
        let mut board = Board::new(size).with_piece(piece);
        for _ in 0..rng.usize(..5) {
            board.block_at(rng.usize(..size.area()));
        }
        let mut free = || board.free_squares().nth(rng.usize(..board.free_count())).unwrap();
        let (start, target) = (free(), free());
        BreadthFirstSearch::new(board, start, target)
    }

    #[test]
    fn the_ways_and_the_traced_path_agree_with_another_library() {
        let (mut rng, mut found) = (fastrand::Rng::with_seed(1), 0);
        for mut search in (0..400).map(|_| random_search(&mut rng)) {
            search.step_on(u64::MAX);
            let (board, target) = (search.board(), search.target());
            let jumps = |&from: &Square| board.jumps(from).map(|to| (to, 1)).collect_vec();
            let all = astar_bag_collect(&search.start(), jumps, |_| 0, |&at| at == target);
            assert!(search.is_over());
            assert_eq!(search.has_path(), all.is_some());
            if let Some(((paths, moves), visit)) = all.zip(search.visit(target)) {
                assert_eq!((visit.ways, visit.distance), (paths.len() as u64, moves));
                assert!(paths.contains(&search.trace().iter().rev().copied().collect()));
                found += 1;
            }
        }
        assert!((100..390).contains(&found), "{found}");
    }

    #[test]
    fn stepping_back_passes_through_every_earlier_state() {
        let mut rng = fastrand::Rng::with_seed(2);
        for mut search in (0..100).map(|_| random_search(&mut rng)) {
            let mut states = Vec::new();
            while !search.is_over() {
                states.push(search.clone());
                search.step_on(1);
                assert_eq!(search.steps(), states.len() as u64);
            }
            for state in states.iter().rev() {
                search.step_back();
                assert_eq!(search, *state);
            }
        }
    }

    #[test]
    fn counts_that_reach_their_limit_come_back_exactly() {
        let size = Size::new(150, 150).unwrap();
        let mut search = BreadthFirstSearch::new(Board::new(size), Square::A1, size.top_right());
        search.step_on(20_000);
        let earlier = search.clone();
        search.step_on(u64::MAX);
        assert_eq!(search.visit(size.top_right()).unwrap().ways, u64::MAX);
        while search.steps() > earlier.steps() {
            search.step_back();
        }
        assert!(search == earlier);
    }
}
