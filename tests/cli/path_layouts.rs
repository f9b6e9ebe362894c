//! Paths in composed layouts: no damaged file passes, and a whole one is read as it was meant.

use fastrand::Rng;
use itertools::Itertools;

use crate::{knights, piped};

/// A row and a column.
type At = (i32, i32);

fn name((row, column): At) -> String {
    format!("{}{}", char::from(b'a' + column as u8), 8 - row)
}

const SPELLINGS: [fn(At) -> String; 7] = [
    name,
    |at| format!("'{}'", name(at).to_uppercase()),
    |(row, column)| format!("({row}, {column})"),
    |(row, column)| format!("[{row},{column}]"),
    |(row, column)| format!("{row},{column}"),
    |(row, column)| format!("{{\"row\": {row}, \"col\": {column}}}"),
    |(row, column)| format!("Pos {{ x: {row}, y: {column} }}"),
];

/// Takes the steps, the number of the path, and the words for its ends.
type Layout = fn(&[String], usize, &str) -> String;

const LAYOUTS: [Layout; 13] = [
    |steps, _, _| steps.join(" "),
    |steps, _, _| steps.join(" -> "),
    |steps, _, _| format!("[{}]", steps.join(", ")),
    |steps, _, _| steps.join("\n") + "\n",
    |steps, _, _| format!("{} ({} moves)", steps.join(" "), steps.len() - 1),
    |steps, _, _| format!("path:\n  - {}", steps.join("\n  - ")),
    |steps, _, _| steps.windows(2).map(|two| two.join(" -> ") + "\n").join(""),
    |steps, number, _| format!("{number}. {}", steps.join(" ")),
    |steps, number, _| format!("Path {number}: {}", steps.join(" -> ")),
    |steps, number, _| {
        let mut lines = steps.iter().enumerate().map(|(at, step)| format!("  Step {at}: {step}"));
        format!("Path {number}:\n{}", lines.join("\n"))
    },
    |steps, _, ends| format!("From {ends}:\n{}", steps.join(" ")),
    |steps, _, ends| format!("{ends}: {}", steps.join(" ")),
    |steps, _, ends| format!("The way from {ends} is\n{}", steps.join(" -> ")),
];

/// Shortest paths between two squares, by a plain search from the far end.
fn shortest(rng: &mut Rng, from: At, to: At, count: usize) -> Vec<Vec<At>> {
    let squares = || (0..8).cartesian_product(0..8);
    let is_jump = |a: At, b: At| ((a.0 - b.0) * (a.1 - b.1)).abs() == 2;
    let mut waves = vec![vec![to]];
    while !waves.last().unwrap().contains(&from) {
        let last = waves.last().unwrap();
        waves.push(squares().filter(|&at| last.iter().any(|&other| is_jump(at, other))).collect());
    }
    let path = |_| {
        let mut path = vec![from];
        for wave in waves.iter().rev().skip(1) {
            let next = wave.iter().filter(|&&at| is_jump(at, path[path.len() - 1])).collect_vec();
            path.push(*rng.choice(next).unwrap());
        }
        path
    };
    (0..count).map(path).collect()
}

/// Each of these leaves a bad jump or a detour, whatever the ends are taken to be.
fn damage(rng: &mut Rng, path: &mut Vec<At>) {
    let (at, inner) = (rng.usize(..path.len()), rng.usize(1..path.len()));
    match rng.u8(..5) {
        0 if inner + 1 < path.len() => _ = path.remove(inner),
        1 if path.len() > 3 => path.swap(1, 2),
        2 => _ = path.splice(inner..inner, [path[inner], path[inner - 1]]),
        3 => path[at].1 += if path[at].1 < 7 { 1 } else { -1 },
        _ => path.insert(at, path[at]),
    }
}

#[test]
fn no_damaged_file_of_paths_passes_and_no_whole_one_fails() {
    let files = std::env::var("KNIGHTS_FILES").map_or(600, |count| count.parse().unwrap());
    let (mut rng, mut refused) = (Rng::with_seed(13), Vec::new());
    for _ in 0..files {
        let [from, to] = [(); 2].map(|()| (rng.i32(0..8), rng.i32(0..8)));
        if from == to {
            continue;
        }
        let (count, is_damaged) = (rng.usize(1..=3), rng.bool());
        let mut paths = shortest(&mut rng, from, to, count);
        if is_damaged {
            let which = rng.usize(..count);
            damage(&mut rng, &mut paths[which]);
            // Above the first path, its two ends alone are its question.
            if which == 0 && count > 1 && paths[0] == [from, to] {
                continue;
            }
        }
        let (spell, layout) = (rng.choice(SPELLINGS).unwrap(), rng.choice(LAYOUTS).unwrap());
        let ends = format!("{} to {}", spell(from), spell(to));
        let mut written = paths.iter().enumerate().map(|(index, path)| {
            layout(&path.iter().copied().map(spell).collect_vec(), index + 1, &ends)
        });
        let before = rng.choice(["", "Searching...\n", "Found 3 paths\n"]).unwrap();
        let after = rng.choice(["", "Done in 3 ms\n"]).unwrap();
        let text = format!("{before}{}\n{after}", written.join("\n"));
        let report = piped(&text, "check --paths --json");
        match report.code {
            1 | 2 if is_damaged => {}
            2 => refused.push(text),
            0 if !is_damaged => {
                let moves = report.objects().iter().map(|path| path["moves"].clone()).collect_vec();
                assert_eq!(moves, vec![paths[0].len() - 1; count], "{text}");
            }
            code => panic!("exit {code} for\n{text}"),
        }
    }
    assert!(refused.len() * 400 <= files, "{refused:#?}");
}

#[test]
fn two_moves_are_told_from_a_square_written_twice() {
    for moves in
        ["a1 b3\nb3 c5", "a1-b3, b3-c5", "a1b3 b3c5", "a1-b3 b3-c5", "a1-b3 b3-c5\na1-c2 c2-e3"]
    {
        assert!(piped(moves, "check --paths").answer(0).contains("2 moves"), "{moves}");
    }
    for twice in
        ["a1 b3 b3 c5", "a1\nb3\nb3\nc5", "a1 b3\nb3 b3", "a1 > b3 > b3 > c5\na1 > c2 > e3"]
    {
        assert!(piped(twice, "check --paths").answer(1).contains("b3 to b3"), "{twice}");
    }
}

#[test]
fn two_squares_that_are_the_ends_of_the_path_below_are_its_question() {
    piped("7,0 5,4\n7,0 6,2 5,4", "check --paths").answer(0);
    piped("7,0 5,5\n7,0 6,2 5,4", "check --paths").answer(1);
    piped("7,0 to 5,4:\n7,0 6,2 5,4", "check --paths").answer(0);
    piped("7 0 5 4\n7 0\n6 2\n5 4", "check --paths").answer(0);
}

#[test]
fn a_path_that_stops_at_its_start_is_a_path() {
    let report = piped("Path 1: a1\nPath 2: a1 b3", "check --paths --to b3");
    assert!(report.answer(1).contains("it ends on a1, not b3"));
}

#[test]
fn a_tour_may_follow_its_ends_on_one_line() {
    let moves = knights("tour --board 5 --format moves").out;
    let steps = moves.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    let steps = steps.collect_vec();
    let text = format!("Tour from {} to {}: {}", steps[0], steps[24], steps.join(" "));
    assert!(piped(&text, "check").answer(0).contains("25 squares"));
}

#[test]
fn a_line_of_marks_without_a_number_is_no_path() {
    piped("~ a", "check --paths").assert_trouble("no path found");
    piped("0 10 27\n. . .", "check --paths --read indices").answer(0);
}
