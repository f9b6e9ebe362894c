//! Times whole processes beside their yardsticks, and prints the tables of `docs/performance.md`.
//!
//! `cargo bench --bench compare -- WORD` runs only the sections whose names hold the word.
//! The yardsticks are this same program, started again, so they are built with the same settings.

mod backtrack;
#[rustfmt::skip]
#[expect(clippy::pedantic, clippy::unwrap_used, reason = "a yardstick must not change")]
mod baseline;
mod judge;
mod measure;
mod peer;

use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use anyhow::{Result, ensure};
use measure::{Cost, Job, Program, interleaved};

const BIG: usize = 4000;

type Section = fn(&Path) -> Result<()>;

fn main() -> Result<()> {
    match Program::of_this_process() {
        Some(Program::Baseline) => baseline::main(),
        Some(Program::Backtracking) => backtrack::main()?,
        Some(_) => peer::main()?,
        // Only `cargo bench` passes this flag; `cargo test --all-targets` does not.
        None if env::args().any(|arg| arg == "--bench") => run_sections()?,
        None => {}
    }
    Ok(())
}

fn run_sections() -> Result<()> {
    let sections: [(&str, Section); 6] = [
        ("speed", speed),
        ("memory", memory),
        ("growth", growth),
        ("pathfinding", pathfinding),
        ("counting", counting),
        ("judging", judging),
    ];
    let word = env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let cores = thread::available_parallelism()?;
    println!("{} on {}, {cores} cores", env::consts::OS, env::consts::ARCH);
    for (name, section) in sections.into_iter().filter(|(name, _)| name.contains(&word)) {
        println!("\n### {name}\n");
        section(folder.path())?;
    }
    Ok(())
}

fn heading(columns: &[&str]) {
    println!("| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}

fn knights(line: &str) -> Job {
    Job::new(Program::Knights, line)
}

fn baseline(line: &str) -> Job {
    Job::new(Program::Baseline, line)
}

/// The file of the baseline's own tour, made on first use.
fn baseline_grid(folder: &Path) -> Result<PathBuf> {
    let path = folder.join("baseline.txt");
    if !path.exists() {
        baseline(&format!("tour {BIG}")).save(&path)?;
    }
    Ok(path)
}

fn print_comparison(title: &str, ours: Cost, theirs: Cost) {
    let ratio = theirs.time.div_duration_f64(ours.time);
    println!("| {title} | {} | {} | {ratio:.1}x |", ours.duration(), theirs.duration());
}

fn speed(folder: &Path) -> Result<()> {
    heading(&["Job", "knights", "Baseline", "Faster by"]);
    let mut totals = [Cost::default(); 2];
    for side in 998..=1000 {
        let jobs = [knights(&format!("paths --board {side}")), baseline(&format!("paths {side}"))];
        ensure_same_count(&jobs)?;
        let [ours, theirs] = interleaved(&jobs)?;
        totals[0].time += ours.time;
        totals[1].time += theirs.time;
    }
    print_comparison("`paths --board N`, summed over 998, 999 and 1000", totals[0], totals[1]);

    let grid = baseline_grid(folder)?;
    let [ours, theirs] = interleaved(&[knights("check").on(&grid), baseline("check").on(&grid)])?;
    let megabytes = (fs::metadata(&grid)?.len() as f64 / 1e6).round();
    print_comparison(&format!("`check` of a {BIG}x{BIG} grid, {megabytes} MB"), ours, theirs);

    let jobs = [knights(&format!("tour --board {BIG}")), baseline(&format!("tour {BIG}"))];
    let made = folder.join("made.txt");
    jobs[0].save(&made)?;
    ensure!(baseline("check").on(&made).output()?.trim() == "0", "the tour has bad jumps");
    fs::remove_file(made)?;
    let [ours, theirs] = interleaved(&jobs)?;
    print_comparison(&format!("`tour --board {BIG}`"), ours, theirs);
    Ok(())
}

/// A yardstick prints the moves and the count, which `knights` puts in a sentence.
fn ensure_same_count([ours, theirs]: &[Job; 2]) -> Result<()> {
    let expected = format!(": {} paths", theirs.output()?.trim().replace(' ', " moves, "));
    ensure!(ours.output()?.contains(&expected), "the counts differ");
    Ok(())
}

fn memory(folder: &Path) -> Result<()> {
    heading(&["Job", "Time", "Peak memory", "Bytes a square"]);
    let number = "7".repeat(800);
    for (title, side, job) in [
        ("`tour --board 4000`", BIG, knights("tour --board 4000")),
        ("`check` of a 4000x4000 grid", BIG, knights("check").on(&baseline_grid(folder)?)),
        ("`paths --board 4094`", 4094, knights("paths --board 4094")),
        (
            "`paths --board 4094 --nth K`",
            4094,
            knights(&format!("paths --board 4094 --nth {number}")),
        ),
    ] {
        let [cost] = interleaved(&[job])?;
        let share = cost.peak_bytes as f64 / (side * side) as f64;
        println!("| {title} | {} | {} | {share:.1} |", cost.duration(), cost.memory());
    }
    Ok(())
}

fn growth(folder: &Path) -> Result<()> {
    heading(&["Job", "Sides", "Smallest", "10 times the squares", "100 times"]);
    let print =
        |title: &str, sides: [usize; 3], job: &dyn Fn(usize) -> Result<Job>| -> Result<()> {
            let costs = interleaved(&[job(sides[0])?, job(sides[1])?, job(sides[2])?])?;
            let costs = costs.map(|cost| format!("{}, {}", cost.duration(), cost.memory()));
            let sides = sides.map(|side| side.to_string());
            println!("| {title} | {} | {} |", sides.join(", "), costs.join(" | "));
            Ok(())
        };
    // These sides leave the same remainder by 3, on which the number of squares in use depends.
    for command in ["paths", "paths --random --seed 1", "tour"] {
        let job = |side| Ok(knights(&format!("{command} --board {side}")));
        print(&format!("`{command}`"), [400, 1264, BIG], &job)?;
    }
    for (title, format, is_one_line) in [
        ("`check`, a grid", "grid", false),
        ("`check`, JSON on one line", "json", true),
        ("`check`, squares on one line", "moves", true),
    ] {
        print(title, [100, 316, 1000], &|side| {
            let path = folder.join(format!("{side}.{format}"));
            knights(&format!("tour --board {side} --format {format}")).save(&path)?;
            if is_one_line {
                measure::join_lines(&path)?;
            }
            Ok(knights("check").on(&path))
        })?;
    }
    Ok(())
}

fn pathfinding(_: &Path) -> Result<()> {
    heading(&["Job", "knights", "`pathfinding`", "Faster by"]);
    let jobs = |flag: &str, job: &str, side: usize| {
        let theirs = Job::new(Program::Pathfinding, &format!("{job} {side}"));
        [knights(&format!("paths --board {side} {flag}")), theirs]
    };
    ensure_same_count(&jobs("", "count", 85))?;
    ensure_same_count(&jobs("", "count-big", 1000))?;
    let [ours, theirs] = jobs("--list", "list", 14).map(|job| job.output());
    ensure!(sorted_lines(&ours?) == sorted_lines(&theirs?), "the lists differ");
    for (title, jobs) in [
        ("Count on 85x85", jobs("", "count", 85)),
        ("Count on 1000x1000, with big numbers added to it", jobs("", "count-big", 1000)),
        ("List the 937,794 paths of 23x23", jobs("--list", "list", 23)),
    ] {
        let [ours, theirs] = interleaved(&jobs)?;
        print_comparison(title, ours, theirs);
    }
    Ok(())
}

fn counting(_: &Path) -> Result<()> {
    heading(&["Closed tours", "knights", "Yardstick", "Faster by"]);
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/compare/graphillion_count.py");
    let mut yardsticks = vec![
        ("6x6", "backtracking", Job::new(Program::Backtracking, "6x6")),
        ("6x7", "backtracking", Job::new(Program::Backtracking, "6x7")),
    ];
    if env::var_os(measure::PYTHON).is_some() {
        let job = Job::new(Program::Graphillion, "").on(Path::new(script)).on(Path::new("6x7"));
        yardsticks.push(("6x7", "Graphillion", job));
    }
    for (size, name, theirs) in yardsticks {
        let ours = knights(&format!("tour --count --closed --board {size}"));
        ensure!(
            ours.output()?.contains(&format!(" {} ", theirs.output()?.trim())),
            "the counts differ"
        );
        let [ours, theirs] = interleaved(&[ours, theirs])?;
        print_comparison(&format!("{size}, beside {name}"), ours, theirs);
    }
    println!();
    heading(&["`tour`", "Time", "Peak memory"]);
    for (flags, known) in [
        ("--count --board 7", " 82787609160 "),
        ("--count --closed --board 7x8", " 34524432316 "),
        ("--count --closed", " 13267364410532 "),
        ("--count --closed --board 3x1000", ""),
        ("--count --closed --board 5x100", ""),
        ("--random --board 6x7", ""),
        ("--random --closed --board 6x8", ""),
    ] {
        let job = knights(&format!("tour {flags}"));
        ensure!(job.output()?.contains(known), "the count is not the published one");
        let [cost] = interleaved(&[job])?;
        println!("| `{flags}` | {} | {} |", cost.duration(), cost.memory());
    }
    Ok(())
}

fn judging(_: &Path) -> Result<()> {
    heading(&["Suite", "Questions", "Solver alone", "`--jobs 1`", "Share of judging", "All cores"]);
    for (expect, placeholders) in
        [("path", "{n} {row} {col} {to_row} {to_col}"), ("tour", "{n} 0 0")]
    {
        let (questions, times) = judge::times(expect, placeholders)?;
        let share = 100.0 * (1.0 - times[0].div_duration_f64(times[1]));
        let [alone, one, all] = times.map(|time| Cost { time, peak_bytes: 0 }.duration());
        println!("| `{expect}` | {questions} | {alone} | {one} | {share:.0}% | {all} |");
    }
    Ok(())
}

fn sorted_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.sort_unstable();
    lines
}
