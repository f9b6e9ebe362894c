//! No damaged file passes, no whole one fails, and few are refused. `KNIGHTS_FILES` sets how many are tried.

use std::path::Path;
use std::{env, fs};

use fastrand::Rng;
use knights::board::Size;
use knights::formats::ReadOptions;

use crate::damage::{self, Place};
use crate::grids::Grid;
use crate::{layout, read_with};

fn name([row, column]: Place, size: Size) -> String {
    format!("{}{}", char::from((97 + column) as u8), i32::from(size.height()) - row)
}

/// How a step is written, in a remark too.
fn spell(style: u8, origin: i32, place: Place, size: Size) -> String {
    let [row, column] = place.map(|line| line + origin);
    match style {
        0..=2 => name(place, size),
        3 | 4 => format!("({row}, {column})"),
        5 => format!("[{row},{column}]"),
        6 => format!("{row},{column}"),
        7 => format!("{row} {column}"),
        8 => format!("Pos {{ row: {row}, col: {column} }}"),
        9 => format!("{{\"x\": {row}, \"y\": {column}}}"),
        _ => format!("row {row}, column {column}"),
    }
}

fn list(rng: &mut Rng, steps: &[String]) -> Vec<String> {
    let is_loose = steps[0].contains(' ') && !steps[0].ends_with([')', '}']);
    let numbered = || (1..).zip(steps);
    match rng.u8(..11) {
        0 => numbered().map(|(number, step)| format!("{number}. {step}")).collect(),
        1 => numbered().map(|(number, step)| format!("Move {number}: go to {step}")).collect(),
        2 => steps.windows(2).map(|two| format!("from {} to {}", two[0], two[1])).collect(),
        3 => ["step | square".to_owned()]
            .into_iter()
            .chain(numbered().map(|(number, step)| format!("{number} | {step}")))
            .collect(),
        _ if is_loose => steps.to_vec(),
        4 | 5 => vec![format!("[{}]", steps.join(", "))],
        6 => format!("path = [\n  {}\n]", steps.join(",\n  ")).lines().map(str::to_owned).collect(),
        7 => vec![format!("Path: {}", steps.join(" -> "))],
        _ => {
            let separator = rng.choice([" ", " -> ", ", ", "; "]).unwrap();
            steps
                .chunks(rng.choice([1, 5, 8, 13, 1000]).unwrap())
                .map(|row| row.join(separator))
                .collect()
        }
    }
}

/// The lines of one tour, with remarks that may name a square which it lacks.
fn tour(rng: &mut Rng, program: u64, grid: &Grid, is_damaged: bool) -> Vec<String> {
    let (habits, size, whole) = (&mut Rng::with_seed(program), grid.size(), damage::places(grid));
    let (style, origin) = (habits.u8(..11), habits.i32(0..2));
    let mut named = whole[rng.usize(..whole.len())];
    let mut lines = if habits.u8(..5) < 2 {
        let first = origin as usize;
        let cells =
            if is_damaged { damage::grid(rng, grid, first) } else { damage::cells(grid, first) };
        layout::grid(habits, &cells)
    } else {
        let steps = if is_damaged { damage::list(rng, grid) } else { whole.clone() };
        named = whole.iter().copied().find(|place| !steps.contains(place)).unwrap_or(named);
        list(
            habits,
            &steps.iter().map(|&place| spell(style, origin, place, size)).collect::<Vec<_>>(),
        )
    };
    let named = spell(style, origin, named, size);
    let remarks = [
        "Finally, can't reach",
        "FAILED: never reached",
        "Unvisited:",
        "Hardest square was",
        "Backtracked 12 times at",
    ];
    let remark = format!("{} {named}", rng.choice(remarks).unwrap());
    match rng.u8(..8) {
        0 => lines.insert(0, remark),
        1 | 2 => lines.push(remark),
        _ => {}
    }
    lines
}

/// One tour that is broken in a few places, in a common layout.
#[test]
fn a_single_broken_tour_is_shown_with_its_faults() {
    let mut refused = Vec::new();
    for seed in 0..2000 {
        let rng = &mut Rng::with_seed(seed);
        let (whole, style) = (
            Grid::built(rng.choice(["5", "6", "8", "6x5"]).unwrap().parse().unwrap(), seed),
            rng.u8(..11),
        );
        let mut grid = whole.clone();
        while damage::is_a_tour(&damage::places(&grid)) {
            grid.swap_two(rng);
        }
        let steps =
            damage::places(&grid).into_iter().map(|place| spell(style, 0, place, grid.size()));
        let lines = if rng.bool() {
            layout::grid(rng, &damage::cells(&grid, 1))
        } else {
            list(rng, &steps.collect::<Vec<_>>())
        };
        let text = layout::file(rng, &[lines]);
        match read_with(&text, &ReadOptions::default()) {
            Ok(found) => {
                assert!(matches!(&found[..], [one] if Grid::of(one.tour()).0 == grid.0), "{text}");
            }
            Err(error) => refused.push(format!("{error}\n{text}")),
        }
    }
    assert!(refused.is_empty(), "{} were refused, such as {}", refused.len(), refused[0]);
}

/// A file, and its tours if none is damaged.
fn file(seed: u64) -> (String, Option<Vec<Grid>>) {
    let rng = &mut Rng::with_seed(seed);
    let grids: Vec<Grid> = (0..rng.usize(1..=3)).map(|_| Grid::random(rng)).collect();
    let (program, damaged) = (rng.u64(..), rng.bool().then(|| rng.usize(..grids.len())));
    let tours: Vec<_> = grids
        .iter()
        .enumerate()
        .map(|(index, grid)| tour(rng, program, grid, damaged == Some(index)))
        .collect();
    (layout::file(rng, &tours), damaged.is_none().then_some(grids))
}

#[test]
fn no_damaged_file_passes_and_a_whole_one_passes_or_is_refused() {
    let count = env::var("KNIGHTS_FILES").map_or(3000, |count| count.parse().unwrap());
    let (mut whole, mut refused, mut wrong) = (0, 0, Vec::new());
    for seed in 0..count {
        let (text, grids) = file(seed);
        let found = read_with(&text, &ReadOptions::default());
        whole += usize::from(grids.is_some());
        let kind = match (found, grids) {
            (Ok(found), None) if found.iter().all(|found| found.tour().is_valid()) => "passed",
            (Ok(found), Some(grids)) => {
                let read =
                    found.iter().map(|found| (found.tour().is_valid(), Grid::of(found.tour()).0));
                if read.eq(grids.into_iter().map(|grid| (true, grid.0))) {
                    continue;
                }
                "misread"
            }
            (Err(_), Some(_)) => "refused",
            (_, None) => continue,
        };
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{kind}-{seed}.txt"));
        fs::write(&path, text).unwrap();
        if kind == "refused" { refused += 1 } else { wrong.push(path) }
    }
    println!("{count} files, {whole} of them whole, {refused} of those refused");
    assert!(wrong.is_empty(), "{} wrong verdicts, such as {}", wrong.len(), wrong[0].display());
    assert!(refused * 200 <= whole, "{refused} of {whole} whole files were refused");
}
