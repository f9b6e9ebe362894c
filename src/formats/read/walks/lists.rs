//! Cuts blocks into lists of squares, each of which may be a path or may only name the ends of one.

use itertools::Itertools;

use crate::board::{Board, Size};
use crate::formats::read::cell::Point;
use crate::formats::read::error::Reason;
use crate::formats::read::layout::lists::{
    route_of_indices, route_of_pairs, route_of_steps, values,
};
use crate::formats::read::layout::{Body, Input, LAYOUTS, Notation, Route};
use crate::formats::read::options::Reading;
use crate::formats::read::scan::{Block, FEW, Kind, Row, RowShape};
use crate::tour::Fault;

pub struct SquareList {
    pub block: Block,
    /// None if its numbers make no steps.
    pub route: Option<Route>,
    /// The board that it is drawn on, and the number of its first step.
    pub drawn: Option<(Board, usize)>,
    pub doubt: Option<Reason>,
}

impl SquareList {
    pub fn points(&self) -> &[Point] {
        self.route.as_ref().map_or(&[], |route| &route.points)
    }

    pub fn ends(&self) -> Option<[Point; 2]> {
        Some([*self.points().first()?, *self.points().last()?])
    }
}

/// How bare numbers make steps. A file has one way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bare {
    Pairs,
    Indices { first: u8 },
}

impl Bare {
    pub fn allowed(reading: Option<Reading>) -> &'static [Self] {
        const ALL: [Bare; 3] =
            [Bare::Pairs, Bare::Indices { first: 0 }, Bare::Indices { first: 1 }];
        match reading {
            Some(Reading::Indices) => &ALL[1..],
            Some(_) => &ALL[..1],
            None => &ALL,
        }
    }
}

/// The steps of some rows. A line of three numbers is a step's number and a pair.
fn route(input: Input<'_>, bare: Bare, rows: &[Row]) -> Option<Route> {
    let numbers = |row: &Row| values(input, row.cells());
    match bare {
        _ if input.block.kind() != Kind::Numbers => {
            Some(route_of_steps(input, rows.iter().flat_map(|row| row.cells())))
        }
        Bare::Pairs => {
            let is_whole = |row: &Row| {
                numbers(row).count() == FEW && input.block.rows().len() > 1
                    || numbers(row).count().is_multiple_of(2)
            };
            let cells = rows.iter().flat_map(|row| numbers(row).skip(numbers(row).count() % 2));
            rows.iter().all(is_whole).then(|| route_of_pairs(input, cells.tuples()))?
        }
        Bare::Indices { first } => {
            let width = input.options.board.unwrap_or(Size::CHESSBOARD).width();
            route_of_indices(
                input,
                rows.iter().flat_map(numbers),
                Notation::Indices { width, first },
            )
        }
    }
}

pub fn lists(input: Input<'_>, bare: Bare) -> Vec<SquareList> {
    if let Some(drawn) = drawn(input) {
        return vec![drawn];
    }
    // A count of moves may stand alone above each drawn board.
    let is_count = |index: usize| input.block.rows()[index].len() == 1;
    let boards = input.block.cut(|index| is_count(index) || is_count(index - 1));
    let boards = boards.iter().filter(|block| block.rows()[0].len() > 1);
    let boards: Option<Vec<_>> = boards.map(|block| drawn(Input { block, ..input })).collect();
    if let Some(boards) = boards.filter(|boards| !boards.is_empty()) {
        return boards;
    }
    let parts = input.block.cut_at_gaps();
    if parts.len() > 1 {
        return parts.iter().flat_map(|block| lists(Input { block, ..input }, bare)).collect();
    }
    // The notation is the same for every row, and takes some finding.
    let reading = match input.notation() {
        Notation::Pairs { is_column_first: true } => Reading::XY,
        _ => Reading::RowCol,
    };
    let options = input.options.clone().obstacles(Vec::new()).reading(Some(reading));
    let input = Input { options: &options, ..input };
    let rows = input
        .block
        .rows()
        .iter()
        .map(|row| route(input, bare, &[*row]).map_or_else(Vec::new, |route| route.points))
        .collect_vec();
    let (begins, doubt) = beginnings(input, &rows);
    let list = |block: Block| {
        let mut route = route(input, bare, block.rows());
        // On one line, `a b b c` may as well have a square twice.
        let lines = block.rows().len();
        if let Some(route) = &mut route
            && ((lines > 1 && route.points.len() > lines) || are_moves_marked(input, &block))
        {
            route.join_moves();
        }
        SquareList { block, route, drawn: None, doubt }
    };
    input.block.cut(|index| begins[index]).into_iter().map(list).collect()
}

/// Whether what stands inside a move differs from what stands between two, as in `a1-b3 b3-c5`.
fn are_moves_marked(input: Input<'_>, block: &Block) -> bool {
    let (places, text) = (&input.scan.places, input.scan.text().bytes());
    let offsets = block.cells().take(FEW).map(|cell| places.offset(cell));
    let signs = |(from, to): (usize, usize)| {
        text[from..to].iter().filter(|byte| !byte.is_ascii_alphanumeric()).collect_vec()
    };
    block.kind() != Kind::Numbers && !offsets.tuple_windows().map(signs).all_equal()
}

/// Which rows begin a list, and why that may be wrong.
fn beginnings(input: Input<'_>, rows: &[Vec<Point>]) -> (Vec<bool>, Option<Reason>) {
    let (block, piece) = (input.block, input.options.piece);
    let has_steps = |count: usize| rows.iter().filter(|row| row.len() == count).count();
    let joins = || {
        rows.iter().tuple_windows().filter_map(|(row, next)| Some((*row.last()?, *next.first()?)))
    };
    let follows_text =
        |index: usize| index == 0 || rows[index].is_empty() || rows[index - 1].is_empty();
    let each = |begins: &dyn Fn(usize) -> bool| {
        (0..rows.len()).map(|index| follows_text(index) || begins(index)).collect_vec()
    };
    if block.shape == RowShape::Array {
        return (each(&|_| true), None);
    }
    if 2 * has_steps(1) > rows.len() {
        // A step on each line. Another path begins where the start comes again after the target.
        let (start, target) = (&rows[0], &rows[rows.len() - 1]);
        return (
            each(&|index| {
                rows[index].len() > 1
                    || rows[index - 1].len() > 1
                    || (rows[index] == *start
                        && rows[index - 1] == *target
                        && start != target
                        && rows.len() > FEW
                        && !start[0].is_jump_from(target[0], piece))
            }),
            None,
        );
    }
    if has_steps(2) == rows.len() && joins().any(|(last, first)| last == first) {
        // A move on each line. Another path begins where the start comes again.
        return (
            each(&|index| rows[index][0] == rows[0][0] && rows[index][0] != rows[index - 1][1]),
            None,
        );
    }
    let (text, places) = (input.scan.text(), &input.scan.places);
    let is_marked = |index: usize| {
        let line = text.line(places.offset(block.rows()[index].start as usize));
        let above = text.str(text.line_start(line - 1)..text.line_start(line)).trim_end();
        let own = text.str(text.line_start(line)..text.line_start(line + 1)).trim_start();
        above.ends_with(['>', '→'])
            || (own.starts_with("->") || own.starts_with('→'))
                && !above.trim_start().starts_with(['-', '→'])
    };
    let is_labelled = |row: &Row| input.scan.numbers_beside(row.start as usize)[0].is_number();
    let has_labels = block.rows()[1..].iter().any(is_labelled)
        && rows.iter().all(|row| row.len() > 2)
        && block.style.has_words();
    let leads_on = |index: usize| {
        let (row, next) = (&rows[index - 1], &rows[index]);
        next[0].is_jump_from(row[row.len() - 1], piece)
            && next[0] != rows[0][0]
            && next.len() <= row.len() + 1
            && next.last() != row.last()
    };
    let wrapped = (1..rows.len()).filter(|&index| !follows_text(index) && leads_on(index)).count();
    let is_wrapped = !has_labels && rows[0].len() >= FEW && 2 * wrapped >= rows.len();
    // One jump between two lines may be chance.
    let is_unsure = is_wrapped
        && rows.len() == 2
        && rows[1].len() > 1
        && !is_marked(1)
        && input.options.ends == [None; 2];
    let is_next_path = |index: usize| !is_wrapped || rows[index][0] == rows[0][0];
    (each(&|index| is_next_path(index) && !is_marked(index)), is_unsure.then_some(Reason::Wrapped))
}

/// Step numbers on a board that is otherwise blank.
fn drawn(input: Input<'_>) -> Option<SquareList> {
    let (block, scan) = (input.block, input.scan);
    if block.kind() != Kind::Numbers
        || block.rows().len() < 2
        || input.options.reading.is_some_and(|reading| reading != Reading::Grid)
    {
        return None;
    }
    let Body::Grid(grid) = (LAYOUTS[0].candidates)(input).into_iter().next()?.body else {
        return None;
    };
    let (size, score) = (grid.size, grid.score());
    let is_sparse = 2 * score.steps as usize <= size.area() + 2 && usize::from(size.width()) >= FEW;
    let is_numbered = score.steps > 1
        && 3 * score.distinct > 2 * score.steps
        && grid.highest() <= score.steps as i32 + 2;
    if !(is_numbered && (is_sparse || score.is_flawless() || input.is_asked(Reading::Grid))) {
        return None;
    }
    let (tour, cells) = grid.into_tour(&scan.places);
    let is_misnumbered = tour
        .faults()
        .iter()
        .any(|fault| !matches!(fault, Fault::Unvisited { .. } | Fault::BadJump { .. }));
    let points = tour
        .squares()
        .map(|square| Point::new(i32::from(square.file()) + 1, i32::from(square.rank()) + 1))
        .collect();
    let route = Route::new(
        points,
        tour.squares().map(|square| cells.get(size.index(square))).collect(),
        Notation::Squares,
    );
    let drawn = Some((tour.board().clone(), tour.form().first_number() as usize));
    Some(SquareList {
        block: block.clone(),
        route: Some(route),
        drawn,
        doubt: is_misnumbered.then_some(Reason::Misnumbered),
    })
}
