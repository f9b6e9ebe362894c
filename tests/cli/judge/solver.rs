//! A student's solver, which shares no code with `knights`. The tests compile it as a program.
//!
//! `solver TRAITS WIDTH HEIGHT ROW COL [TO_ROW TO_COL]`, or with the numbers on standard input.
//! The traits, joined by commas, say what it prints, in which layout, and which bug it has.

use std::collections::{HashMap, VecDeque};
use std::{env, io};

type At = (i32, i32);

const MOVES: [At; 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

struct Solver {
    traits: Vec<String>,
    width: i32,
    height: i32,
}

fn main() {
    let mut words: Vec<String> = env::args().skip(1).collect();
    if words.len() == 1 {
        let input = io::read_to_string(io::stdin()).unwrap();
        words.extend(input.split_whitespace().map(String::from));
    }
    let numbers: Vec<i32> = words[1..].iter().map(|word| word.parse().unwrap()).collect();
    let traits = words[0].split(',').map(String::from).collect();
    let mut solver = Solver { traits, width: numbers[0], height: numbers[1] };
    if solver.is("sides-swapped") {
        (solver.width, solver.height) = (solver.height, solver.width);
    }
    let first = i32::from(solver.is("one-based"));
    let square = |pair: &[i32]| match (pair[0] - first, pair[1] - first) {
        (row, column) if solver.is("ends-swapped") => (column, row),
        _ if solver.is("start-ignored") => (0, 0),
        at => at,
    };
    let ends: Vec<At> = numbers[2..].chunks(2).map(square).collect();
    assert!(ends.iter().all(|&end| solver.holds(end)), "index out of range");
    match ends[..] {
        [from, to] => solver.answer_paths(from, to),
        _ => solver.answer_tour(ends[0]),
    }
}

impl Solver {
    fn is(&self, name: &str) -> bool {
        self.traits.iter().any(|own| own == name)
    }

    fn holds(&self, (row, column): At) -> bool {
        (0..self.height).contains(&row) && (0..self.width).contains(&column)
    }

    fn jumps(&self, (row, column): At) -> Vec<At> {
        let mut moves = MOVES.to_vec();
        if self.is("missing-move") {
            moves.remove(5);
        } else if self.is("wrong-move") {
            moves[5] = (-1, -1);
        } else if self.is("camel") {
            moves =
                moves.iter().map(|&(down, right)| (down + down / 2, right + right / 2)).collect();
        }
        let landings = moves.into_iter().map(|(down, right)| (row + down, column + right));
        let wrapped =
            |(row, column): At| (row.rem_euclid(self.height), column.rem_euclid(self.width));
        let allows = |&(row, column): &At| {
            if self.is("endless") {
                row.abs().max(column.abs()) < 20
            } else {
                self.holds((row, column)) && !(self.is("tight-bounds") && row.min(column) == 0)
            }
        };
        landings.map(|at| if self.is("wraps") { wrapped(at) } else { at }).filter(allows).collect()
    }

    fn exits(&self, at: At, route: &[At]) -> Vec<At> {
        let marked = &route[usize::from(self.is("start-unmarked"))..];
        self.jumps(at).into_iter().filter(|to| !marked.contains(to)).collect()
    }

    /// Backtracks, trying first the square with the fewest exits.
    fn extend(&self, route: &mut Vec<At>) -> bool {
        let (at, goal) =
            (route[route.len() - 1], self.width * self.height - i32::from(self.is("one-short")));
        if route.len() == goal as usize {
            return !self.is("closed") || self.jumps(at).contains(&route[0]);
        }
        if self.is("closed") && self.exits(route[0], route).is_empty() {
            return false;
        }
        let mut exits = self.exits(at, route);
        if !self.is("first-move") {
            exits.sort_by_key(|&to| self.exits(to, route).len());
        }
        for to in exits {
            route.push(to);
            if self.is("trace") && route.len() <= 4 {
                println!("Trying {to:?}");
            }
            if self.extend(route) {
                return true;
            } else if self.is("greedy") {
                break;
            }
            route.pop();
        }
        false
    }

    fn answer_tour(&self, from: At) {
        let mut route = vec![from];
        // On an odd board, a tour starts on the colour of the corners.
        let is_hopeless = self.width * self.height % 2 == 1 && (from.0 + from.1) % 2 == 1;
        let is_sound = !["greedy", "wraps", "wrong-move"].iter().any(|bug| self.is(bug));
        if !(is_hopeless && is_sound) && self.extend(&mut route) || self.is("greedy") {
            self.print(route);
        } else {
            println!("No tour of {}x{} starts at {from:?}.", self.width, self.height);
        }
    }

    /// Breadth first, or else depth first, which finds only one path.
    fn paths(&self, from: At, to: At) -> Vec<Vec<At>> {
        let (mut queue, mut reached) =
            (VecDeque::from([from]), HashMap::from([(from, vec![vec![from]])]));
        while let Some(at) =
            if self.is("depth-first") { queue.pop_back() } else { queue.pop_front() }
        {
            if at == to {
                break;
            }
            for next in self.jumps(at) {
                let longer: Vec<Vec<At>> =
                    reached[&at].iter().map(|path| [&path[..], &[next]].concat()).collect();
                let known = reached.entry(next).or_default();
                if known.is_empty() {
                    queue.push_back(next);
                    *known = longer;
                } else if known[0].len() == longer[0].len() && (self.is("all") || self.is("count"))
                {
                    known.extend(longer);
                }
            }
        }
        reached.remove(&to).unwrap_or_default()
    }

    fn answer_paths(&self, from: At, to: At) {
        let paths =
            if self.is("never-stays") && from == to { Vec::new() } else { self.paths(from, to) };
        if self.is("echo") {
            println!("> knightMoves({:?}, {:?})", [from.0, from.1], [to.0, to.1]);
            println!("Here is your path:");
        }
        if self.is("count") {
            println!("There are {} shortest paths from {from:?} to {to:?}.", paths.len());
        } else if self.is("distance") {
            let moves = |path: &Vec<At>| path.len() as i32 - i32::from(!self.is("counts-squares"));
            println!("Moves: {} (0.003 s)", paths.first().map_or(-1, moves));
        } else if paths.is_empty() {
            println!("No path from {from:?} to {to:?}");
        } else {
            for path in paths {
                self.print(path);
            }
        }
    }

    fn print(&self, mut route: Vec<At>) {
        if self.is("no-start") {
            route.remove(0);
        }
        if self.is("no-target") {
            route.pop();
        }
        if self.is("reversed") {
            route.reverse();
        }
        let first = i32::from(self.is("one-based"));
        let pairs: Vec<At> =
            route.iter().map(|&(row, column)| (row + first, column + first)).collect();
        let joined = |spell: &dyn Fn(At) -> String, sign: &str| {
            pairs.iter().map(|&at| spell(at)).collect::<Vec<_>>().join(sign)
        };
        let name = |(row, column): At| {
            let rank = if self.is("upside-down") { row + 1 } else { self.height - row };
            format!("{}{rank}", char::from(b'a' + column as u8))
        };
        if self.is("grid") {
            self.print_grid(&route);
        } else if self.is("names") {
            println!("{}", joined(&name, " "));
        } else if self.is("lines") {
            println!(
                "{}\n{}\n",
                pairs.len(),
                joined(&|(row, column)| format!("{row} {column}"), "\n")
            );
        } else if self.is("sentence") {
            println!("The knight visits {}", joined(&|at| format!("{at:?}"), " -> "));
        } else if self.is("moves") {
            println!("{} moves", route.len() - 1);
            route.windows(2).for_each(|two| println!("{} -> {}", name(two[0]), name(two[1])));
        } else if self.is("x-y") {
            println!("{}", joined(&|(row, column)| format!("({column},{row})"), " "));
        } else {
            println!("{pairs:?}");
        }
    }

    fn print_grid(&self, route: &[At]) {
        let first = if self.is("from-0") { 0 } else { 1 + i32::from(self.is("counter")) };
        let unnumbered = usize::from(self.is("start-blank"));
        let blank = if self.is("minus-1") { -1 } else { 0 };
        println!("Board:");
        for row in 0..self.height {
            for column in 0..self.width {
                let step = route
                    .iter()
                    .rposition(|&at| at == (row, column))
                    .filter(|&step| step >= unnumbered);
                print!("{:3}", step.map_or(blank, |step| first + step as i32));
            }
            println!();
        }
    }
}
