//! The layouts of a grid of step numbers.

use std::sync::Arc;

use itertools::Itertools;

use super::candidate::{Candidate, Input};
use super::grid::Grid;
use super::score::SAMPLE;
use crate::board::Size;
use crate::formats::read::cell::Cell;
use crate::formats::read::error::Reason;
use crate::formats::read::options::Reading;
use crate::formats::read::places::CellList;
use crate::formats::read::scan::{FEW, Kind, Lexer};
use crate::formats::read::table::{Table, TableEdge};

fn table(input: Input<'_>) -> Option<Table<'_>> {
    Table::new(input.scan, input.block).filter(|_| input.block.kind() == Kind::Numbers)
}

fn of_table(input: Input<'_>, table: &Table<'_>) -> Option<Candidate> {
    let size = table.size().ok()?;
    let values = if size.area() == input.scan.cells.len() {
        Arc::clone(&input.scan.cells)
    } else {
        Arc::new((0..table.rows.len()).map(|row| table.row(row)).collect_vec().concat())
    };
    let grid = Grid::new(size, values, table.cells(), input.options);
    // A board this thin has no tour, so it takes a blank square or every number to show one.
    let is_thin = usize::from(size.width().min(size.height())) < FEW;
    let has_every_number =
        || grid.score().is_full && (size.area() < 9 || size.width().min(size.height()) == 2);
    let has_a_blank = || {
        grid.values
            .iter()
            .any(|cell| !cell.is_number() || input.block.style.is_array && cell.raw() == -1)
    };
    (!is_thin || input.is_asked(Reading::Grid) || has_a_blank() || has_every_number())
        .then(|| Candidate { notes: table.notes.clone(), ..grid.into() })
}

/// A row to a line, with any labels and sums taken off.
pub fn as_written(input: Input<'_>) -> Vec<Candidate> {
    let Some(whole) = table(input) else { return Vec::new() };
    let mut trimmed = whole.clone();
    trimmed.trim_for_tour();
    let mut all = Vec::from_iter(of_table(input, &trimmed).or_else(|| padded(input, &trimmed)));
    // What looked like labels may be squares.
    let is_small = input.block.cell_count() <= SAMPLE;
    if is_small && trimmed.notes.iter().any(|note| !note.ends_with("margin.")) {
        let mut whole = whole;
        whole.trim_margins();
        all.extend(of_table(input, &whole));
    }
    let mut all = all.into_iter().map(|candidate| candidate.written_so(true)).collect_vec();
    all.extend(with_marked_ends(input, &trimmed));
    for edge in [TableEdge::Left, TableEdge::Right] {
        let signs = trimmed.edge(edge).into_iter().all_equal_value();
        if matches!(signs, Ok(Cell::DASH | Cell::SYMBOL | Cell::SPACE))
            && input.options.reading.is_none()
        {
            let rest = trimmed.without(edge).and_then(|rest| of_table(input, &rest));
            all.extend(rest.map(|rest| Candidate { doubt: Some(Reason::Margin), ..rest }));
        }
    }
    all
}

/// With `--read grid`, short rows end in blank squares.
fn padded(input: Input<'_>, table: &Table<'_>) -> Option<Candidate> {
    let width = table.rows.iter().map(ExactSizeIterator::len).max()?;
    Size::new(width, table.rows.len()).ok().filter(|_| input.is_asked(Reading::Grid))?;
    let cells = table.rows.iter().flat_map(|row| row.clone().map(Some).pad_using(width, |_| None));
    Some(
        Candidate::from(input.grid(width, cells.collect())?)
            .noting("Its short rows are taken to end in blanks."),
    )
}

/// An `S` is the first step and an `E` beside it the last. A knight is either.
fn with_marked_ends(input: Input<'_>, table: &Table<'_>) -> Vec<Candidate> {
    let [start, knight] = [&[Cell::letter(b's')][..], &[Cell::KNIGHT, Cell::letter(b'k')]];
    let end = b"eftn".map(Cell::letter);
    let Some(size) = table.size().ok().filter(|size| size.area() <= SAMPLE) else {
        return Vec::new();
    };
    let find =
        |marks: &[Cell]| table.values().positions(|cell| marks.contains(&cell)).exactly_one().ok();
    let ends = match (find(start), find(knight)) {
        (Some(first), knight) => vec![[Some(first), knight.or_else(|| find(&end))]],
        (None, Some(knight)) => vec![[None, Some(knight)], [Some(knight), None]],
        (None, None) => return Vec::new(),
    };
    let numbers = table.values().map(Cell::raw).filter(|&number| number > 0);
    let Some((lowest, highest)) = numbers.minmax().into_option() else { return Vec::new() };
    let fill = |ends: [Option<usize>; 2]| {
        let mut values = table.values().collect_vec();
        for (index, number) in ends.into_iter().zip([lowest - 1, highest + 1]) {
            if let Some(index) = index {
                values[index] = Cell::new(number.into());
            }
        }
        let grid = Grid::new(size, values, table.cells(), input.options);
        Candidate::from(grid)
            .noting("A letter or a knight is taken for the first or the last step.")
    };
    ends.into_iter().map(fill).collect()
}

/// Without the empty lines of tall cells, and without separators that look like cells.
pub fn without_filler(input: Input<'_>) -> Vec<Candidate> {
    let Some(mut table) = table(input) else { return Vec::new() };
    let cells = &input.scan.cells;
    let is_filler = |cell: &usize| matches!(cells[*cell], Cell::EMPTY | Cell::STAR);
    let (empty, rows): (Vec<_>, Vec<_>) = table
        .rows
        .iter()
        .cloned()
        .partition(|row| row.clone().all(|cell| cells[cell] == Cell::SPACE));
    let is_padding =
        |width: usize| empty.len() + 1 >= rows.len() || empty.iter().all(|row| row.len() < width);
    let candidate = if !empty.is_empty() && rows.first().is_some_and(|row| is_padding(row.len())) {
        table.rows = rows;
        table.trim_for_tour();
        of_table(input, &table)
    } else {
        let kept = || table.rows.iter().map(|row| row.clone().filter(|cell| !is_filler(cell)));
        let has_separators =
            table.rows[0].clone().filter(is_filler).count() + 1 >= table.rows[0].len() / 2;
        let width =
            has_separators.then(|| kept().map(Iterator::count).all_equal_value().ok()).flatten();
        let width = width.filter(|&width| width >= FEW && width < table.rows[0].len());
        width
            .and_then(|width| input.grid(width, kept().flatten().map(Some).collect()))
            .map(Candidate::from)
    };
    candidate.into_iter().collect()
}

/// All on one line, a cell to a line, or wrapped anywhere. The board gives the width, or else
/// every width is tried.
pub fn rewrapped(input: Input<'_>) -> Vec<Candidate> {
    let (block, count) = (input.block, input.flat_cells().count());
    let widths = match input.options.board {
        _ if block.kind() != Kind::Numbers => Vec::new(),
        Some(size) => Vec::from_iter((size.area() == count).then_some(size.width().into())),
        None => widths(count),
    };
    let is_flat = block.rows().len() == 1 || block.width() == Some(1);
    let candidate = |width: usize| {
        let grid = input.grid(width, input.flat_cells().map(Some).collect())?;
        let note = format!(
            "Its rows are taken to be {width} long, whatever its lines; --board overrides that."
        );
        let is_plain = width * width == count || input.options.board.is_some();
        Some(Candidate::from(grid).noting(note).written_so(is_flat && is_plain))
    };
    let has_trailing_comma = input.scan.row(block.rows()[0]).last() == Some(&Cell::EMPTY);
    // With a line for each row, rows of unequal length are a fault and not a wrapping.
    let has_a_line_a_row =
        |width: usize| block.rows().len() * width == count && !has_trailing_comma;
    widths.into_iter().filter(|&width| !has_a_line_a_row(width)).filter_map(candidate).collect()
}

/// The widths of the boards that have this many squares, the nearest to a square first.
pub fn widths(area: usize) -> Vec<usize> {
    let sides = (FEW..=area.isqrt()).rev().filter(|&side| area.is_multiple_of(side));
    let sides = sides.take_while(|side| area / side <= Size::MAX_SIDE.into());
    sides
        .flat_map(|side| [area / side, side])
        .dedup()
        .take(if area > SAMPLE { 4 } else { usize::MAX })
        .collect()
}

/// Rows of unequal length whose numbers line up on the right, with spaces for the other squares.
pub fn aligned(input: Input<'_>) -> Vec<Candidate> {
    let Some(table) = table(input).filter(|table| table.size().is_err()) else { return Vec::new() };
    let (places, text) = (&input.scan.places, input.scan.text());
    if input.block.cell_count() > SAMPLE || table.rows.len() < FEW || input.block.style.is_array {
        return Vec::new();
    }
    let span = |cell: usize| Lexer::span(text.bytes(), places.offset(cell));
    let end = |cell: usize| span(cell).end - text.line_start(text.line(places.offset(cell)));
    let ends = table.rows.iter().map(|row| row.clone().map(end).collect_vec()).collect_vec();
    let Some((&left, &right)) = ends.iter().flatten().minmax().into_option() else {
        return Vec::new();
    };
    let pitch = ends.iter().flatten().fold(0, |pitch, end| gcd(pitch, end - left));
    if input.block.cells().any(|cell| span(cell).len() >= pitch)
        || (right - left) / pitch >= Size::MAX_SIDE.into()
    {
        return Vec::new();
    }
    let columns = (left..=right).step_by(pitch);
    let cells: CellList = (table.rows.iter().zip(&ends))
        .flat_map(|(row, ends)| {
            columns.clone().map(|end| ends.binary_search(&end).ok().map(|at| row.start + at))
        })
        .collect();
    let grid = input.grid(columns.count(), cells).filter(|grid| grid.score().is_flawless());
    Vec::from_iter(grid.map(|grid| {
        Candidate::from(grid).noting("The spaces in its columns are taken for squares.")
    }))
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Some columns at a time, as MATLAB and R print a wide matrix.
pub fn bands(input: Input<'_>) -> Vec<Candidate> {
    let band = |block| {
        let mut band = Table::new(input.scan, &table(input).map(|_| block)?)?;
        band.trim_for_tour();
        band.size().is_ok().then_some(band.rows)
    };
    let bands: Option<Vec<_>> = input.block.cut_at_gaps().into_iter().map(band).collect();
    let Some(bands) =
        bands.filter(|bands| bands.len() > 1 && bands.iter().map(Vec::len).all_equal())
    else {
        return Vec::new();
    };
    let cells =
        (0..bands[0].len()).flat_map(|row| bands.iter().flat_map(move |band| band[row].clone()));
    let grid = input.grid(bands.iter().map(|band| band[0].len()).sum(), cells.map(Some).collect());
    // Whole tours side by side repeat their numbers.
    let grid = grid.filter(|grid| grid.score().has_few_repeats() || input.is_asked(Reading::Bands));
    Vec::from_iter(grid.map(|grid| {
        Candidate::from(grid).noting("Its bands of columns are taken to stand side by side.")
    }))
}
