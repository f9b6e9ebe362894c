//! Tours in layouts composed at random read back the same, whole or damaged.

use fastrand::Rng;
use knights::formats::{ReadError, ReadOptions, Reason};
use knights::tour::Tour;

use crate::grids::Grid;
use crate::{layout, passes, read_with};

const CASES: u64 = 1000;

/// Runs a case for each seed. A case returns the text that it failed on.
fn for_each_seed(case: impl Fn(&mut Rng) -> Result<(), String>) {
    let failures: Vec<String> =
        (0..CASES).filter_map(|seed| case(&mut Rng::with_seed(seed)).err()).collect();
    let mut shortest: Vec<&str> = failures.iter().map(String::as_str).collect();
    shortest.sort_by_key(|text| text.len());
    shortest.truncate(2);
    assert!(
        failures.is_empty(),
        "{} failed, such as:\n{}",
        failures.len(),
        shortest.join("\n~~~~\n").replace("\r\n", "\n").replace('\r', "\n")
    );
}

fn cells(rng: &mut Rng, grid: &Grid) -> Vec<Vec<String>> {
    let less = rng.usize(..2);
    grid.0
        .iter()
        .map(|row| row.iter().map(|number| (number - less).to_string()).collect())
        .collect()
}

fn as_grid(rng: &mut Rng, grid: &Grid) -> Vec<String> {
    let cells = cells(rng, grid);
    layout::grid(rng, &cells)
}

fn as_list(rng: &mut Rng, grid: &Grid) -> Vec<String> {
    layout::list(rng, grid.size(), &grid.squares())
}

/// A broken tour in a rare layout needs its name.
fn expect(text: &str, is_right: impl Fn(&[&Tour]) -> bool) -> Result<(), String> {
    let named = |error: ReadError| match error.refusal().map(|refusal| refusal.reason) {
        Some(Reason::RareLayout(reading)) => {
            read_with(text, &ReadOptions::default().reading(Some(reading)))
        }
        _ => Err(error),
    };
    let found = read_with(text, &ReadOptions::default())
        .or_else(named)
        .map_err(|error| format!("{text}=> {error:?}"))?;
    let tours: Vec<&Tour> = found.iter().map(knights::formats::Found::tour).collect();
    let said = found.iter().map(|found| format!("{} {}", found.tour().size(), found.reading()));
    is_right(&tours).then_some(()).ok_or_else(|| format!("{text}=> {:?}", said.collect::<Vec<_>>()))
}

fn reads_back(
    rng: &mut Rng,
    count: usize,
    write: fn(&mut Rng, &Grid) -> Vec<String>,
) -> Result<(), String> {
    let mut grids: Vec<Grid> = (0..count).map(|_| Grid::random(rng)).collect();
    for grid in grids.iter_mut().filter(|grid| grid.size().area() > 12) {
        (0..rng.usize(..2)).for_each(|_| grid.swap_two(rng));
    }
    // One program wrote them all.
    let style = rng.u64(..);
    let written: Vec<Vec<String>> =
        grids.iter().map(|grid| write(&mut Rng::with_seed(style), grid)).collect();
    expect(&layout::file(rng, &written), |tours| {
        tours.iter().map(|tour| Grid::of(tour).0).eq(grids.iter().map(|grid| grid.0.clone()))
            && tours.iter().all(|tour| tour.step_count() == tour.size().area())
    })
}

#[test]
fn a_grid_reads_back_with_the_same_number_on_every_square() {
    for_each_seed(|rng| reads_back(rng, 1, as_grid));
}

#[test]
fn a_list_reads_back_with_the_same_steps() {
    for_each_seed(|rng| reads_back(rng, 1, as_list));
}

/// A table from square to step, in no order, as a hash map prints.
fn as_map(rng: &mut Rng, grid: &Grid) -> Vec<String> {
    let (style, size) = (rng.u8(..5), grid.size());
    let mut entries: Vec<String> = (size.squares().zip(grid.0.concat()).enumerate())
        .map(|(index, (square, step))| {
            let (row, column) = (index / grid.0[0].len(), index % grid.0[0].len());
            match style {
                0 => format!("({row}, {column}): {step},"),
                1 => format!("{step}=[{row}, {column}],"),
                2 => format!("\"{square}\": {step},"),
                3 => format!("{step}: {square}"),
                _ => format!("{row},{column},{step}"),
            }
        })
        .collect();
    rng.shuffle(&mut entries);
    entries
}

#[test]
fn a_map_from_square_to_step_reads_back_in_any_order() {
    for_each_seed(|rng| reads_back(rng, 1, as_map));
}

#[test]
fn a_damaged_map_never_passes_nor_vanishes_beside_a_good_one() {
    for_each_seed(|rng| {
        let mut grid = Grid::random(rng);
        let (area, damage, style) = (grid.size().area(), rng.u8(..3), rng.u64(..));
        let mut entries = as_map(&mut Rng::with_seed(style), &grid);
        // A return to the start would be no fault.
        let (step, steps) = (rng.usize(2..=area), grid.0.concat());
        let at = steps.iter().position(|&other| other == step).unwrap();
        // The same table, but that one square has a number which is another's or too high.
        let wrong = if damage == 0 { step - 1 } else { area + 1 };
        *grid.cell(at) = wrong;
        let others = as_map(&mut Rng::with_seed(style), &grid);
        match damage {
            0 => entries = others,
            1 => drop(entries.remove(at)),
            _ => entries.extend(others.into_iter().find(|entry| !entries.contains(entry))),
        }
        is_caught(rng, entries, as_map)
    });
}

#[test]
fn several_grids_in_a_file_all_read_back() {
    for_each_seed(|rng| reads_back(rng, 3, as_grid));
}

#[test]
fn several_lists_in_a_file_all_read_back() {
    for_each_seed(|rng| reads_back(rng, 3, as_list));
}

#[test]
fn an_unfinished_grid_keeps_its_board_and_its_steps() {
    for_each_seed(|rng| {
        let mut grid = Grid::random(rng);
        let area = grid.size().area();
        let (steps, mark) =
            (rng.usize(area / 2..area), rng.choice([".", "-1", "X", "_", "None"]).unwrap());
        let mut cells = cells(rng, &grid);
        for (number, cell) in grid.0.iter_mut().flatten().zip(cells.iter_mut().flatten()) {
            if *number > steps {
                (*number, *cell) = (0, mark.to_owned());
            }
        }
        let lines = layout::grid(rng, &cells);
        expect(
            &layout::file(rng, &[lines]),
            |tours| matches!(tours, [tour] if Grid::of(tour).0 == grid.0),
        )
    });
}

/// Puts a good tour before or after the broken one, or neither, and requires that the file fails.
fn is_caught(
    rng: &mut Rng,
    broken: Vec<String>,
    write: fn(&mut Rng, &Grid) -> Vec<String>,
) -> Result<(), String> {
    let good = Grid::random(rng);
    let tours = match rng.u8(..3) {
        0 => vec![broken],
        1 => vec![write(rng, &good), broken],
        _ => vec![broken, write(rng, &good)],
    };
    let text = layout::file(rng, &tours);
    if passes(&text) { Err(text) } else { Ok(()) }
}

#[test]
fn a_damaged_grid_never_passes_nor_vanishes_beside_a_good_one() {
    for_each_seed(|rng| {
        let grid = Grid::random(rng);
        let mut rows = cells(rng, &grid);
        let (width, height, area) = (rows[0].len(), rows.len(), grid.size().area());
        let (x, y) = (rng.usize(..width), rng.usize(..height));
        let further = |by: usize| (area + 1 + by).to_string();
        match rng.u8(..8) {
            0 => drop(rows[y].remove(x)),
            1 => rows[y].insert(x, further(0)),
            2 => rows[y][x] = further(5),
            3 => rows[y][x] = rows[(y + 1) % height][x].clone(),
            4 => rows.insert(y, rows[y].clone()),
            5 => rows.push((0..width).map(further).collect()),
            6 => rows.iter_mut().enumerate().for_each(|(y, row)| row.push(further(y))),
            _ => {
                let moved = rows[y.min(height - 2)].pop().unwrap();
                rows[y.min(height - 2) + 1].insert(0, moved);
            }
        }
        let broken = layout::grid(rng, &rows);
        is_caught(rng, broken, as_grid)
    });
}

#[test]
fn a_damaged_list_never_passes_nor_vanishes_beside_a_good_one() {
    for_each_seed(|rng| {
        let grid = Grid::random(rng);
        let mut squares = grid.squares();
        let (last, other) = (squares.len() - 1, squares[rng.usize(1..squares.len() - 1)]);
        let at = [0, last, rng.usize(..last)][rng.usize(..3)];
        match rng.u8(..4) {
            0 => drop(squares.remove(at)),
            1 if squares[at] != other => squares[at] = other,
            2 => squares.truncate(rng.usize(6..last)),
            _ => squares.push(other),
        }
        let broken = layout::list(rng, grid.size(), &squares);
        is_caught(rng, broken, as_list)
    });
}
