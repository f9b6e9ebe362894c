//! The layouts of a list of steps.

use itertools::Itertools;

use super::candidate::{Candidate, Input};
use super::frame::Notation;
use super::grid::Grid;
use super::grids::widths;
use super::route::Route;
use crate::board::Size;
use crate::formats::read::cell::{Cell, Point};
use crate::formats::read::error::Reason;
use crate::formats::read::options::Reading;
use crate::formats::read::places::CellList;
use crate::formats::read::scan::{FEW, Kind};

/// A line of a table of steps has at most this many numbers.
const LONGEST_RECORD: usize = 8;

/// The route of these cells of a block of names or pairs.
pub fn route_of_steps(input: Input<'_>, cells: impl Iterator<Item = usize> + Clone) -> Route {
    let mut points = Vec::with_capacity(cells.clone().count());
    points.extend(cells.clone().map(|cell| input.scan.point(cell)));
    // In `a-1 b-3`, the hyphens are no minus signs.
    if input.block.kind() == Kind::Squares && points.iter().all(|point| point.0[1] < 0) {
        for Point([_, rank]) in &mut points {
            *rank = rank.saturating_neg();
        }
    }
    Route::new(points, cells.map(Some).collect(), input.notation())
}

/// The route of these first and second numbers. A letter and a number are a file and a rank.
pub fn route_of_pairs(
    input: Input<'_>,
    pairs: impl Iterator<Item = (usize, usize)> + Clone,
) -> Option<Route> {
    let cells = &input.scan.cells;
    let has_letters = cells[pairs.clone().next()?.0].letter_number().is_some();
    let point = |(first, second): (usize, usize)| {
        let first = if has_letters {
            Cell::new(cells[first].letter_number()?.into())
        } else {
            cells[first]
        };
        Point::of_cells(first, cells[second])
    };
    let points = pairs.clone().map(point).collect::<Option<_>>()?;
    let notation = if has_letters { Notation::Squares } else { input.notation() };
    Some(Route::new(points, pairs.map(|(first, _)| Some(first)).collect(), notation))
}

/// Names or pairs in the order written.
pub fn steps(input: Input<'_>) -> Vec<Candidate> {
    let (scan, block) = (input.scan, input.block);
    if block.kind() == Kind::Numbers {
        return Vec::new();
    }
    // Lines that each hold a move may go on to other squares, such as its offset.
    let chained = block
        .rows()
        .iter()
        .tuple_windows()
        .filter(|(row, next)| row.len() > 2 && scan.row(**row)[1] == scan.row(**next)[0]);
    let route = if chained.count() > block.rows().len() / 2 {
        route_of_steps(input, block.rows().iter().flat_map(|row| row.cells().take(2)))
    } else {
        route_of_steps(input, block.cells())
    };
    let beside = |side: usize| block.cells().map(move |cell| scan.numbers_beside(cell)[side]);
    let misnumbered =
        misnumbered(input, &route, beside(0)).or_else(|| misnumbered(input, &route, beside(1)));
    vec![misnumbered.unwrap_or_else(|| route.into()).written_so(true)]
}

/// The cells of a block of numbers, without the signs that may stand between steps.
pub fn values(
    input: Input<'_>,
    cells: impl Iterator<Item = usize> + Clone,
) -> impl Iterator<Item = usize> + Clone {
    let is_sign = |cell: Cell| {
        matches!(cell, Cell::EMPTY | Cell::DASH | Cell::STAR | Cell::SYMBOL | Cell::HOLE)
    };
    cells.filter(move |&cell| !is_sign(input.scan.cells[cell]))
}

/// Bare numbers, two to a step.
pub fn pairs(input: Input<'_>) -> Vec<Candidate> {
    let cells = values(input, input.block.cells());
    if input.block.kind() != Kind::Numbers || cells.clone().count() % 2 == 1 {
        return Vec::new();
    }
    let has_whole_pairs =
        input.block.rows().iter().all(|row| values(input, row.cells()).count().is_multiple_of(2));
    let route = route_of_pairs(input, cells.tuples());
    Vec::from_iter(route.map(|route| Candidate::from(route).written_so(has_whole_pairs)))
}

/// The cells of each column, if every line has the same few numbers.
fn columns(input: Input<'_>) -> Vec<impl Iterator<Item = usize> + Clone> {
    let rows = input.block.rows();
    let width = rows
        .iter()
        .map(|row| values(input, row.cells()).take(LONGEST_RECORD + 1).count())
        .all_equal_value();
    let width = width.ok().filter(|&width| {
        input.block.kind() == Kind::Numbers && rows.len() > 1 && width <= LONGEST_RECORD
    });
    let column = move |index: usize| {
        rows.iter().filter_map(move |row| values(input, row.cells()).nth(index))
    };
    (0..width.unwrap_or(0)).map(column).collect()
}

/// Whether most of these numbers are one more than the last, as step numbers are.
fn mostly_counts(numbers: impl Iterator<Item = Cell>) -> bool {
    let tally = |(rising, all), (a, b): (Cell, Cell)| {
        (rising + usize::from(a.is_number() && a.raw() + 1 == b.raw()), all + 1)
    };
    let (rising, all) = numbers.tuple_windows().fold((0, 0), tally);
    8 * rising > 7 * all
}

/// A step on each line, in two of its columns. The others are a step's number, a degree or a time.
pub fn records(input: Input<'_>) -> Vec<Candidate> {
    let (columns, value) = (columns(input), |cell: usize| input.scan.cells[cell]);
    let counter = columns.iter().position(|column| mostly_counts(column.clone().map(value)));
    let candidate = |first: usize| {
        let route = route_of_pairs(input, columns[first].clone().zip(columns[first + 1].clone()))?;
        let numbers = counter
            .and_then(|counter| misnumbered(input, &route, columns[counter].clone().map(value)));
        Some(numbers.unwrap_or_else(|| route.into()).written_so(counter.is_some()))
    };
    let pair = |first: usize| columns[first].clone().zip(columns[first + 1].clone());
    // Where each line begins on the square that the last one ended on, the lines are moves.
    let is_move = |&first: &usize| {
        let joins = pair(first + 2).zip(pair(first).skip(1));
        2 * joins
            .filter(|&(to, from)| [value(to.0), value(to.1)] == [value(from.0), value(from.1)])
            .count()
            >= input.block.rows().len()
    };
    if let Some(first) = (0..columns.len().saturating_sub(3)).find(is_move) {
        let route = route_of_pairs(input, pair(first).interleave(pair(first + 2)));
        return Vec::from_iter(route.map(|route| Candidate::from(route).written_so(true)));
    }
    let firsts = (0..columns.len().saturating_sub(1)).filter(|_| columns.len() >= FEW);
    let firsts = firsts
        .filter(|&first| counter.is_none_or(|counter| counter != first && counter != first + 1));
    firsts.filter_map(candidate).collect()
}

/// The route of some indices, if they are all numbers.
pub fn route_of_indices(
    input: Input<'_>,
    cells: impl Iterator<Item = usize> + Clone,
    notation: Notation,
) -> Option<Route> {
    let point = |cell: usize| {
        let cell = input.scan.cells[cell];
        cell.is_number().then(|| notation.point(cell.number().unwrap_or(i32::MAX)))
    };
    let points: Vec<Point> = cells.clone().map(point).collect::<Option<_>>()?;
    (!points.is_empty()).then(|| Route::new(points, cells.map(Some).collect(), notation))
}

/// One number to a step, which counts along the rows, or has a digit for the row and the column.
pub fn indices(input: Input<'_>) -> Vec<Candidate> {
    let (block, cells) = (input.block, &input.scan.cells);
    if block.kind() != Kind::Numbers || !yaml(input).is_empty() {
        return Vec::new();
    }
    match &columns(input)[..] {
        [counter, column] if mostly_counts(counter.clone().map(|cell| cells[cell])) => {
            indices_of(input, column).into_iter().map(|list| list.written_so(true)).collect()
        }
        _ => {
            let is_kept =
                |&cell: &usize| cells[cell].is_number() || !input.is_asked(Reading::Indices);
            indices_of(input, &values(input, block.cells()).filter(is_kept))
        }
    }
}

fn indices_of(input: Input<'_>, cells: &(impl Iterator<Item = usize> + Clone)) -> Vec<Candidate> {
    let (block, count) = (input.block, cells.clone().count());
    let numbers = cells.clone().map(|cell| input.scan.cells[cell].raw());
    let Some((lowest, highest)) = numbers.minmax().into_option() else { return Vec::new() };
    let firsts: &[u8] = if lowest == 0 { &[0] } else { &[1, 0] };
    let boards = |first: u8| {
        let area = highest.saturating_add(1).saturating_sub(first.into()).max(1) as usize;
        let square = |side: usize| Size::new(side, side).ok();
        let rectangles =
            widths(area).into_iter().map(move |width| Size::new(width, area / width).ok());
        // The list may stop short of the last square, or have a step beyond it.
        let squares = [
            square((area - 1).isqrt() + 1),
            square(count.isqrt()),
            square(8).filter(|_| area <= 64),
        ];
        let sizes = input.options.board.map_or_else(
            || rectangles.chain(squares).flatten().unique().collect(),
            |size| vec![size],
        );
        sizes
            .into_iter()
            .map(move |size: Size| (Notation::Indices { width: size.width(), first }, Some(size)))
    };
    let first_two = cells.clone().map(|cell| input.scan.places.offset(cell)).next_tuple();
    let has_arrows = first_two.is_some_and(|(first, second)| {
        input.scan.text().bytes().get(first..second).is_some_and(|gap| gap.contains(&b'>'))
    });
    let digits = (lowest >= 11 && highest <= 99).then_some((Notation::Digits, None));
    let candidate = |(notation, size): (Notation, Option<Size>)| {
        let route = Route { size, ..route_of_indices(input, cells.clone(), notation)? };
        // A solver that writes `board[step] = square` prints just such a grid.
        let shape = block
            .width()
            .filter(|_| block.rows().len() >= FEW && !has_arrows)
            .map(|width| [width, block.rows().len()]);
        let is_grid = shape.is_some_and(|[width, height]| {
            width == height || size == Size::new(width, height).ok()
        });
        let is_weak = block.rows().len() >= FEW
            && block.rows()[0].len() >= FEW
            && 4 * route.legal_jumps(input.options.piece) < 3 * count;
        let doubt =
            (is_grid || is_weak).then_some(Reason::Ambiguous(Reading::Indices, Reading::Grid));
        Some(Candidate { doubt, ..route.into() }.written_so(input.is_asked(Reading::Indices)))
    };
    // On a large block, only those that begin by jumping are kept in memory.
    let is_worth_keeping = |(notation, _): &(Notation, Option<Size>)| {
        let start = route_of_indices(input, cells.clone().take(256), *notation);
        count <= 256
            || input.options.board.is_some()
            || start.is_some_and(|start| start.legal_jumps(input.options.piece) > 64)
    };
    firsts
        .iter()
        .flat_map(|&first| boards(first))
        .chain(digits)
        .filter(is_worth_keeping)
        .filter_map(candidate)
        .collect()
}

/// The numbers beside the steps outrank the order of the lines, if they have a slip in them.
fn misnumbered(
    input: Input<'_>,
    route: &Route,
    numbers: impl Iterator<Item = Cell> + Clone,
) -> Option<Candidate> {
    // A return to the start may be numbered either way.
    let count = route.points.len() - usize::from(route.points.first() == route.points.last());
    let has_a_slip = || {
        numbers.clone().take(count).tuple_windows().any(|(a, b)| a.raw().wrapping_add(1) != b.raw())
    };
    let is_numbered =
        numbers.clone().all(Cell::is_number) && mostly_counts(numbers.clone()) && has_a_slip();
    let is_sound = is_numbered && route.legal_jumps(input.options.piece) + 1 == route.points.len();
    is_sound.then(|| by_number(input, route, numbers)).flatten()
}

/// The grid that has each step's number on its square. None if a square is listed twice.
fn by_number(
    input: Input<'_>,
    route: &Route,
    numbers: impl Iterator<Item = Cell>,
) -> Option<Candidate> {
    let frame = route.placement(input.options).frame;
    let area = Some(frame.size.area()).filter(|&area| area <= 64 + 4 * route.points.len())?;
    let (mut values, mut cells) = (vec![Cell::BLANK; area], vec![None; area]);
    for ((step, &point), number) in route.points.iter().enumerate().zip(numbers) {
        let index = frame.size.index(frame.square(point)?);
        values[index] =
            Some(number).filter(|number| number.is_number() && cells[index].is_none())?;
        cells[index] = route.source.cells.get(step);
    }
    let mut grid = Grid::new(frame.size, values, CellList::from_iter(cells), input.options);
    grid.is_editable = false;
    Some(
        Candidate::from(grid)
            .noting("The squares are put in the order of the numbers beside them."),
    )
}

/// A table from square to step, in any order.
pub fn numbered(input: Input<'_>) -> Vec<Candidate> {
    let (scan, value) = (input.scan, |cell: usize| input.scan.cells[cell]);
    let beside = |route: Route| {
        let numbers = |side: usize| {
            let cells = (0..route.points.len()).filter_map(|step| route.source.cells.get(step));
            by_number(input, &route, cells.map(|cell| scan.numbers_beside(cell)[side]))
        };
        (0..2).filter_map(numbers).collect_vec()
    };
    if input.block.kind() != Kind::Numbers {
        let is_numbered = scan.numbers_beside(input.block.first_cell()) != [Cell::BLANK; 2];
        return if is_numbered {
            beside(route_of_steps(input, input.block.cells()))
        } else {
            Vec::new()
        };
    }
    let columns = columns(input);
    let route = |first: usize| {
        route_of_pairs(input, columns[first].clone().zip(columns[first + 1].clone()))
    };
    let table = |(first, numbers): (usize, usize)| {
        by_number(input, &route(first)?, columns[numbers].clone().map(value))
    };
    match columns.len() {
        2 => route(0).map(beside).unwrap_or_default(),
        3 => [(0, 2), (1, 0)].into_iter().filter_map(table).collect(),
        _ => Vec::new(),
    }
}

/// One line holds the rows, and the next the columns.
pub fn two_arrays(input: Input<'_>) -> Vec<Candidate> {
    let route = match input.block.rows() {
        [rows, columns] if input.block.kind() == Kind::Numbers && rows.len() == columns.len() => {
            route_of_pairs(input, rows.cells().zip(columns.cells()))
        }
        _ => None,
    };
    let note = "Its two lines are taken for the rows and the columns.";
    Vec::from_iter(route.map(|route| Candidate::from(route).noting(note)))
}

/// Nested YAML lists, in which `- -` begins a row or a pair.
pub fn yaml(input: Input<'_>) -> Vec<Candidate> {
    let (rows, dashes) = (input.block.rows(), |row| match input.scan.row(row) {
        [Cell::DASH, Cell::DASH, _] => Some(2),
        [Cell::DASH, _] => Some(1),
        _ => None,
    });
    let width =
        rows.iter().skip(1).position(|&row| dashes(row) == Some(2)).map_or(rows.len(), |at| at + 1);
    let is_nested = |(index, &row): (usize, _)| {
        dashes(row) == Some(1 + usize::from(index.is_multiple_of(width)))
    };
    if input.block.kind() != Kind::Numbers
        || !rows.iter().enumerate().all(is_nested)
        || !rows.len().is_multiple_of(width)
    {
        return Vec::new();
    }
    let cells = rows.iter().map(|row| row.end as usize - 1);
    let candidate = match width {
        2 => route_of_pairs(input, cells.tuples()).map(Candidate::from),
        _ => input.grid(width, cells.map(Some).collect()).map(Candidate::from),
    };
    Vec::from_iter(candidate.map(|candidate| candidate.written_so(true)))
}
