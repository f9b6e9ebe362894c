//! Plain backtracking and Warnsdorff's rule, run one step at a time, forwards or backwards, so that
//! the user can watch them.
//!
//! Both are depth-first searches: jump to an untried square if there is one, and otherwise undo the
//! last jump. They differ only in the order in which they try the squares.
//!
//! Stepping backwards needs no history. A square's candidates depend only on the path to it, so the
//! number already tried tells which step came last. Memory is linear in the board, and a step takes
//! constant time.

use std::fmt;

use crate::board::{Board, Offset, Square};

/// The order in which a search tries its candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Anticlockwise, from the right.
    Backtracking,
    /// The square with the fewest onward moves first. Ties go anticlockwise.
    Warnsdorff,
}

impl Rule {
    pub fn other(self) -> Self {
        if self == Self::Backtracking { Self::Warnsdorff } else { Self::Backtracking }
    }

    /// The rule's name in a lesson file.
    pub fn name(self) -> &'static str {
        if self == Self::Backtracking { "backtracking" } else { "warnsdorff" }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Backtracking { "Backtracking" } else { "Warnsdorff's rule" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// The search has a square to try.
    Advancing,
    /// The search is at a dead end, and will backtrack.
    Stuck,
    Found,
    /// The search has tried everything, so there is no tour from its start.
    Exhausted,
}

/// A square of the path, with the moves from it that were free when it was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StackFrame {
    pub square: Square,
    /// Indices into the search's `moves`, in the order in which the rule tries them.
    moves: [u8; 8],
    count: u8,
    /// How many of them have been tried and taken back.
    failed: u8,
}

impl StackFrame {
    pub fn failed(&self) -> usize {
        self.failed.into()
    }
}

/// A depth-first search for a tour, which can be stepped forwards and backwards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backtracker {
    board: Board,
    rule: Rule,
    /// Anticlockwise, from the right.
    moves: Vec<Offset>,
    /// Never empty.
    path: Vec<StackFrame>,
    /// Each square's step number in the path, from 1, or 0 if it is not on the path.
    numbers: Vec<u32>,
    /// How often the search has backtracked from each square.
    retreats: Vec<u64>,
    tried: u64,
}

impl Backtracker {
    /// Starts a search from `start`, which must be a free square.
    pub fn new(board: Board, start: Square, rule: Rule) -> Self {
        let angle = |jump: &Offset| {
            f64::from(jump.up).atan2(jump.right.into()).rem_euclid(std::f64::consts::TAU)
        };
        let mut moves = board.piece().moves().to_vec();
        moves.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
        let (numbers, retreats) = (vec![0; board.size().area()], vec![0; board.size().area()]);
        let mut search = Self { board, rule, moves, path: Vec::new(), numbers, retreats, tried: 0 };
        search.enter(start);
        search
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn path(&self) -> &[StackFrame] {
        &self.path
    }

    pub fn start(&self) -> Square {
        self.path[0].square
    }

    /// The end of the path, where the knight is.
    pub fn top(&self) -> &StackFrame {
        &self.path[self.path.len() - 1]
    }

    /// The number of jumps made, including those that were taken back.
    pub fn tried(&self) -> u64 {
        self.tried
    }

    pub fn taken_back(&self) -> u64 {
        self.tried + 1 - self.path.len() as u64
    }

    /// Jumps made and jumps taken back, together.
    pub fn steps(&self) -> u64 {
        self.tried + self.taken_back()
    }

    /// The square's step number in the path, from 1.
    pub fn number(&self, square: Square) -> Option<u32> {
        Some(self.numbers[self.board.size().index(square)]).filter(|&number| number > 0)
    }

    pub fn retreats_from(&self, square: Square) -> u64 {
        self.retreats[self.board.size().index(square)]
    }

    pub fn state(&self) -> State {
        match self.top() {
            _ if self.path.len() == self.board.free_count() => State::Found,
            top if top.failed < top.count => State::Advancing,
            _ if self.path.len() > 1 => State::Stuck,
            _ => State::Exhausted,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state(), State::Found | State::Exhausted)
    }

    /// The squares that could follow a frame of the path, in the order in which they are tried.
    pub fn candidates<'a>(&'a self, frame: &'a StackFrame) -> impl Iterator<Item = Square> + 'a {
        let moves = frame.moves[..frame.count.into()].iter();
        moves.filter_map(|&at| frame.square.offset(self.moves[usize::from(at)]))
    }

    /// Where the next step puts the knight, unless the search is over.
    pub fn next_square(&self) -> Option<Square> {
        match self.state() {
            State::Advancing => self.candidates(self.top()).nth(self.top().failed()),
            State::Stuck => Some(self.path[self.path.len() - 2].square),
            State::Found | State::Exhausted => None,
        }
    }

    /// How many unvisited squares are a move away.
    pub fn onward_moves(&self, square: Square) -> usize {
        self.moves.iter().filter(|&&jump| self.landing(square, jump).is_some()).count()
    }

    /// Advances by `steps` steps, or until the search is over.
    pub fn step_on(&mut self, steps: u64) {
        for _ in 0..steps {
            match self.state() {
                State::Advancing => {
                    self.enter_candidate();
                    self.tried += 1;
                }
                State::Stuck => {
                    let index = self.leave();
                    self.retreats[index] += 1;
                    self.top_mut().failed += 1;
                }
                State::Found | State::Exhausted => return,
            }
        }
    }

    /// Undoes the last step, if there was one.
    pub fn step_back(&mut self) {
        if self.top().failed > 0 {
            self.top_mut().failed -= 1;
            self.enter_candidate();
            self.top_mut().failed = self.top().count;
            let index = self.board.size().index(self.top().square);
            self.retreats[index] -= 1;
        } else if self.path.len() > 1 {
            self.leave();
            self.tried -= 1;
        }
    }

    fn top_mut(&mut self) -> &mut StackFrame {
        let last = self.path.len() - 1;
        &mut self.path[last]
    }

    fn landing(&self, from: Square, jump: Offset) -> Option<Square> {
        from.offset(jump).filter(|&to| self.board.is_free(to) && self.number(to).is_none())
    }

    fn enter_candidate(&mut self) {
        let top = self.top();
        if let Some(square) = top.square.offset(self.moves[usize::from(top.moves[top.failed()])]) {
            self.enter(square);
        }
    }

    fn enter(&mut self, square: Square) {
        self.numbers[self.board.size().index(square)] = self.path.len() as u32 + 1;
        let (mut frame, mut onward) =
            (StackFrame { square, moves: [0; 8], count: 0, failed: 0 }, [0; 8]);
        for (at, &jump) in self.moves.iter().enumerate() {
            let Some(to) = self.landing(square, jump) else { continue };
            frame.moves[usize::from(frame.count)] = at as u8;
            frame.count += 1;
            if self.rule == Rule::Warnsdorff {
                onward[at] = self.onward_moves(to);
            }
        }
        if self.rule == Rule::Warnsdorff {
            frame.moves[..frame.count.into()].sort_by_key(|&at| onward[usize::from(at)]);
        }
        self.path.push(frame);
    }

    /// Takes the last square off the path, and returns its index on the board.
    fn leave(&mut self) -> usize {
        let index = self.board.size().index(self.top().square);
        self.path.pop();
        self.numbers[index] = 0;
        index
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Piece, Size};

    /// The textbook recursive search. It counts jumps made and jumps taken back.
    fn recurse(
        free: &mut Vec<(i32, i32)>,
        at: (i32, i32),
        leap: (i32, i32),
        sorts: bool,
        counts: &mut [u64; 2],
    ) -> bool {
        let (m, n) = leap;
        let moves = [(n, m), (m, n), (-m, n), (-n, m), (-n, -m), (-m, -n), (m, -n), (n, -m)];
        let onward = |(x, y): (i32, i32), free: &[(i32, i32)]| -> Vec<_> {
            moves.iter().map(|(dx, dy)| (x + dx, y + dy)).filter(|to| free.contains(to)).collect()
        };
        let mut candidates = onward(at, free);
        candidates.sort_by_key(|&to| if sorts { onward(to, free).len() } else { 0 });
        for to in candidates {
            counts[0] += 1;
            free.retain(|&square| square != to);
            if recurse(free, to, leap, sorts, counts) {
                return true;
            }
            free.push(to);
            counts[1] += 1;
        }
        free.is_empty()
    }

    fn random_search(rng: &mut fastrand::Rng) -> Backtracker {
        let piece = [Piece::KNIGHT, Piece::KNIGHT, Piece::CAMEL, Piece::ZEBRA][rng.usize(..4)];
        let size = Size::new(rng.usize(1..=5), rng.usize(3..=4)).unwrap();
        let mut board = Board::new(size).with_piece(piece);
        for _ in 0..rng.usize(..3) {
            board.block_at(rng.usize(..size.area()));
        }
        let start = board.free_squares().nth(rng.usize(..board.free_count())).unwrap();
        Backtracker::new(
            board,
            start,
            if rng.bool() { Rule::Warnsdorff } else { Rule::Backtracking },
        )
    }

    #[test]
    fn the_counts_agree_with_a_plain_recursive_program() {
        let (mut rng, mut found) = (fastrand::Rng::with_seed(1), 0);
        let larger =
            [("5", Rule::Backtracking), ("6", Rule::Backtracking), ("8", Rule::Warnsdorff)].map(
                |(size, rule)| {
                    Backtracker::new(Board::new(size.parse().unwrap()), Square::A1, rule)
                },
            );
        for mut search in (0..400).map(|_| random_search(&mut rng)).chain(larger) {
            let pair = |square: Square| (i32::from(square.file()), i32::from(square.rank()));
            let (board, start) = (search.board.clone(), search.start());
            let mut free = board.free_squares().filter(|&at| at != start).map(pair).collect();
            let leap = (board.piece().short_leap().into(), board.piece().long_leap().into());
            let (sorts, mut counts) = (search.rule == Rule::Warnsdorff, [0; 2]);
            let has_tour = recurse(&mut free, pair(start), leap, sorts, &mut counts);
            search.step_on(u64::MAX);
            assert_eq!([search.tried(), search.taken_back()], counts, "{board:?} from {start}");
            assert_eq!(search.state(), if has_tour { State::Found } else { State::Exhausted });
            assert_eq!(search.retreats.iter().sum::<u64>(), counts[1]);
            found += usize::from(has_tour);
        }
        assert!(found > 10);
    }

    #[test]
    fn stepping_back_passes_through_every_earlier_state() {
        let mut rng = fastrand::Rng::with_seed(2);
        for mut search in (0..100).map(|_| random_search(&mut rng)) {
            let mut states = Vec::new();
            while !search.is_over() && states.len() < 500 {
                states.push(search.clone());
                let next = search.next_square();
                search.step_on(1);
                assert_eq!(
                    (next, search.steps()),
                    (Some(search.top().square), states.len() as u64)
                );
            }
            for state in states.iter().rev() {
                search.step_back();
                assert_eq!(search, *state);
            }
        }
    }
}
