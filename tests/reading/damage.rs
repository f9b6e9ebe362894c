//! The ways in which a solver's output goes wrong.

use fastrand::Rng;
use knights::board::Size;

use crate::grids::Grid;

/// A row and a column from 0 at the top left, which may be off the board.
pub type Place = [i32; 2];

pub fn places(grid: &Grid) -> Vec<Place> {
    let top = i32::from(grid.size().height()) - 1;
    grid.squares().iter().map(|at| [top - i32::from(at.rank()), at.file().into()]).collect()
}

/// Whether the steps tour their bounding box, perhaps returning to the start.
pub fn is_a_tour(steps: &[Place]) -> bool {
    let is_jump =
        |two: &[Place]| (two[0][0] - two[1][0]).abs() * (two[0][1] - two[1][1]).abs() == 2;
    let mut sorted = steps[usize::from(steps.first() == steps.last())..].to_vec();
    let count = sorted.len();
    sorted.sort_unstable();
    sorted.dedup();
    let side = |axis: usize| {
        let lines = steps.iter().map(|at| at[axis]);
        (lines.clone().max().unwrap() - lines.min().unwrap() + 1) as usize
    };
    steps.windows(2).all(is_jump) && sorted.len() == count && count == side(0) * side(1)
}

/// A king's walk over the whole board.
fn snake(size: Size) -> Vec<Place> {
    let (width, height) = (i32::from(size.width()), i32::from(size.height()));
    let row =
        |row: i32| (0..width).map(move |x| [row, if row % 2 == 0 { x } else { width - 1 - x }]);
    (0..height).flat_map(row).collect()
}

/// Anywhere, and as often at the first place or the last.
fn somewhere(rng: &mut Rng, len: usize) -> usize {
    [0, len - 1, rng.usize(..len)][rng.usize(..3)]
}

pub fn list(rng: &mut Rng, grid: &Grid) -> Vec<Place> {
    let (size, mut steps) = (grid.size(), places(grid));
    let (at, len) = (somewhere(rng, steps.len()), steps.len());
    let (width, height) = (i32::from(size.width()), i32::from(size.height()));
    let off = rng.choice([[-1, 1], [1, -1], [height, 0], [1, width], [-1, width + 1]]).unwrap();
    match rng.u8(..12) {
        0 => steps.swap(at, (at + rng.usize(1..len)) % len),
        1 => drop(steps.remove(at)),
        2 => steps.insert(at, steps[at]),
        3 => steps[at] = off,
        4 => steps.insert(somewhere(rng, len + 1), off),
        5 => steps.retain(|step| step[0] != 1),
        6 => steps.truncate(rng.usize(2..len)),
        7 => steps.truncate(rng.usize(2..5)),
        8 => steps = (0..len).map(|step| steps[step % (2 + at % 7)]).collect(),
        9 => steps = snake(size),
        10 => steps.push(steps[rng.usize(1..len - 1)]),
        _ => rng.shuffle(&mut steps),
    }
    if is_a_tour(&steps) { list(rng, grid) } else { steps }
}

/// The cells of a grid that counts from `first`.
pub fn cells(grid: &Grid, first: usize) -> Vec<Vec<String>> {
    let row = |row: &Vec<usize>| row.iter().map(|step| (step + first - 1).to_string()).collect();
    grid.0.iter().map(row).collect()
}

pub fn grid(rng: &mut Rng, whole: &Grid, first: usize) -> Vec<Vec<String>> {
    let (size, steps, mut rows) = (whole.size(), places(whole), cells(whole, first));
    let (len, width, height) = (steps.len(), rows[0].len(), rows.len());
    let at = somewhere(rng, len);
    let [y, x] = steps[at].map(|line| line as usize);
    let mut write = |[y, x]: Place, cell: String| rows[y as usize][x as usize] = cell;
    let blank = rng.choice(["-1", ".", "_"]).unwrap();
    match rng.u8(..12) {
        0 => {
            let (mut swapped, other) = (steps.clone(), (at + rng.usize(1..len)) % len);
            swapped.swap(at, other);
            if is_a_tour(&swapped) {
                return grid(rng, whole, first);
            }
            (first..).zip(swapped).for_each(|(step, place)| write(place, step.to_string()));
        }
        1 => write(steps[at], blank.into()),
        2 => write(steps[at], ((at + 1) % len + first).to_string()),
        3 => write(steps[at], (len + first + rng.usize(1..40)).to_string()),
        4 => steps[rng.usize(3..len)..].iter().for_each(|&place| write(place, blank.into())),
        5 => (0..len).for_each(|step| write(steps[step], (step % (len / 2) + first).to_string())),
        6 => (first..).zip(snake(size)).for_each(|(step, place)| write(place, step.to_string())),
        7 => drop(rows.remove(somewhere(rng, height))),
        8 => rows.insert(y, rows[y].clone()),
        9 => drop(rows[y].remove(x)),
        10 => rows[y].insert(x, (len + first).to_string()),
        _ => {
            rows.truncate(rng.usize(2..height));
            rows.last_mut().unwrap().truncate(rng.usize(1..=width));
        }
    }
    // What is left of a board may be a smaller one that is whole.
    let mut left: Vec<(usize, Place)> = (0..)
        .zip(&rows)
        .flat_map(|(y, row)| {
            (0..).zip(row).filter_map(move |(x, cell)| Some((cell.parse().ok()?, [y, x])))
        })
        .collect();
    left.sort_unstable();
    let is_smaller =
        rows.len() < height && left.iter().map(|cell| cell.0).eq(first..first + rows.len() * width);
    if is_smaller { grid(rng, whole, first) } else { rows }
}
