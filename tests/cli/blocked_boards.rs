//! Verdicts on paths, tables and the endless board, against a search that lists every path.

use std::fs;

use fastrand::Rng;
use itertools::Itertools;
use serde_json::json;

use crate::{knights, piped};

type At = [i32; 2];

struct Maze {
    sides: At,
    blocked: Vec<At>,
}

impl Maze {
    fn squares(&self) -> impl Iterator<Item = At> {
        (0..self.sides[0]).cartesian_product(0..self.sides[1]).map(At::from)
    }

    fn jumps(&self, from: At) -> Vec<At> {
        let is_jump = |to: &At| ((to[0] - from[0]) * (to[1] - from[1])).abs() == 2;
        self.squares().filter(|to| is_jump(to) && !self.blocked.contains(to)).collect()
    }

    /// Every shortest path from a square to any other, the shortest first.
    fn paths(&self, from: At) -> Vec<Vec<At>> {
        let (mut all, mut newest) = (vec![], vec![vec![from]]);
        while !newest.is_empty() {
            all.extend(newest.clone());
            let reached =
                all.iter().map(|path: &Vec<At>| path[path.len() - 1]).unique().collect_vec();
            let longer = |path: &Vec<At>| {
                let onward =
                    self.jumps(path[path.len() - 1]).into_iter().filter(|to| !reached.contains(to));
                onward.map(|to| [path, &[to][..]].concat()).collect_vec()
            };
            newest = newest.iter().flat_map(longer).collect();
        }
        all
    }

    fn grid(&self, cell: impl Fn(At) -> String) -> String {
        let cell = |at: At| if self.blocked.contains(&at) { "#".to_owned() } else { cell(at) };
        (0..self.sides[0])
            .map(|row| (0..self.sides[1]).map(|column| cell([row, column])).join(" "))
            .join("\n")
    }

    fn name(&self, [row, column]: At) -> String {
        format!("{}{}", (b'a' + column as u8) as char, self.sides[0] - row)
    }
}

/// Calls `test` with a maze, the flag that gives its map, and every shortest path between two ends.
fn for_each_maze(test: impl Fn(&Maze, &str, &[Vec<At>], &mut Rng)) {
    let folder = tempfile::tempdir().unwrap();
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let mut maze = Maze { sides: [rng.i32(4..=8), rng.i32(4..=8)], blocked: vec![] };
        maze.blocked = maze.squares().filter(|_| rng.u8(..6) == 0).collect();
        let from = rng.choice(maze.squares().filter(|at| !maze.blocked.contains(at)).collect_vec());
        let mut paths = maze.paths(from.unwrap());
        let to = *paths[rng.usize(paths.len() / 2..paths.len())].last().unwrap();
        paths.retain(|path| path.last() == Some(&to));
        let map = folder.path().join("map");
        fs::write(&map, maze.grid(|_| ".".to_owned())).unwrap();
        if paths[0].len() > 2 {
            test(&maze, &format!("--map {}", map.display()), &paths, rng);
        }
    }
}

#[test]
fn each_path_is_judged_as_a_search_judges_it_in_every_layout() {
    for_each_maze(|maze, map, paths, rng| {
        let mut given = paths.to_vec();
        let absent = given.swap_remove(rng.usize(..given.len()));
        let valid = given.len();
        given.push([&absent[..2], &absent[..]].concat());
        given.push([&absent[..1], &absent[2..]].concat());
        given.retain(|path| path.len() > 2);
        let pair = |at: &At| format!("({}, {})", at[0], at[1]);
        let names = |path: &Vec<At>| path.iter().map(|&at| maze.name(at)).join(" -> ");
        let layouts = [
            given.iter().map(names).join("\n"),
            (1..)
                .zip(&given)
                .map(|(number, path)| format!("Path {number}: {}", names(path)))
                .join("\n"),
            given.iter().map(|path| format!("[{}]", path.iter().map(pair).join(", "))).join("\n"),
            given.iter().map(|path| path.iter().map(|&at| maze.name(at)).join("\n")).join("\n\n"),
            format!("{given:?}"),
        ];
        for text in layouts {
            let mut objects = piped(&text, &format!("check --paths --all --json {map}")).objects();
            let last = objects.pop().unwrap();
            let absent = absent.iter().map(|&at| maze.name(at)).collect_vec();
            let expected = json!({"source": "-", "expected": paths.len().to_string(), "found": valid, "repeated": 0, "absent": [absent]});
            assert_eq!((last, objects.len()), (expected, given.len()), "{text}");
            for (index, (object, path)) in objects.iter().zip(&given).enumerate() {
                let is_legal = path.iter().tuple_windows().all(|(&a, b)| maze.jumps(a).contains(b));
                let verdict =
                    ["legal", "valid", "moves", "shortest"].map(|field| object[field].clone());
                assert_eq!(
                    json!(verdict),
                    json!([is_legal, index < valid, path.len() - 1, paths[0].len() - 1]),
                    "{text}"
                );
            }
        }
    });
}

#[test]
fn the_tables_are_those_of_a_search_and_one_wrong_cell_is_found() {
    for_each_maze(|maze, map, paths, rng| {
        let (from, to) = (paths[0][0], *paths[0].last().unwrap());
        let all = maze.paths(from);
        let ways = |at: At| all.iter().filter(move |path| path.last() == Some(&at));
        let figure = |kind: &str, at: At| {
            let moves = ways(at).next()?.len() - 1;
            Some(match kind {
                "distance" => moves,
                "ways" => ways(at).count(),
                _ => paths.iter().filter(|path| path.contains(&at)).count(),
            })
        };
        let table = |kind: &str, spoilt: Option<At>| {
            maze.grid(|at| {
                figure(kind, at).map_or(".".to_owned(), |n| {
                    (n + 2 * usize::from(spoilt == Some(at))).to_string()
                })
            })
        };
        for kind in ["distance", "ways", "through"] {
            let printed = knights(&format!(
                "paths {},{} {},{} --table {kind} {map}",
                from[0], from[1], to[0], to[1]
            ));
            let rows = printed.answer(0).lines().map(|row| row.split_whitespace().join(" "));
            assert_eq!(rows.collect_vec().join("\n"), table(kind, None));
        }
        let spoilt = *all[rng.usize(1..all.len())].last().unwrap();
        for kind in ["distance", "ways"] {
            piped(&table(kind, None), &format!("check --table {kind}")).answer(0);
            let report = piped(
                &table(kind, Some(spoilt)),
                &format!("check --json --table {kind} --from {}", maze.name(from)),
            );
            let right = figure(kind, spoilt).unwrap();
            let cell = json!({"square": maze.name(spoilt), "found": (right + 2).to_string(), "expected": right.to_string()});
            assert_eq!((report.code, &report.objects()[0]["wrong"]), (1, &json!([cell])));
        }
    });
}

#[test]
fn the_endless_board_answers_as_the_middle_of_a_wide_one() {
    let rng = &mut Rng::with_seed(3);
    let near = (-2..=2).cartesian_product(0..=2).map(At::from);
    for [down, right] in near.chain((0..20).map(|_| [rng.i32(-60..=60), rng.i32(-60..=60)])) {
        for moves in ["", " --moves 9"] {
            let answer = |line: String| {
                let object = knights(&format!("paths --json {line}{moves}")).objects().remove(0);
                (object["moves"].clone(), object["count"].clone())
            };
            assert_eq!(
                answer(format!("--board endless -7,-9 {},{}", down - 7, right - 9)),
                answer(format!("--board 401 200,200 {},{}", 200 + down, 200 + right))
            );
        }
    }
    assert_eq!(
        knights("paths --board endless 0,0 -1,-1 --list").answer(0),
        "0,0 1,-2 -1,-1\n0,0 -2,1 -1,-1\n"
    );
    knights("paths --board endless 0,0 0,4001").assert_trouble("up to 4000");
    knights("paths --board endless a1 h8").assert_trouble("ROW,COL");
}
