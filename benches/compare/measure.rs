//! Runs processes, and takes their wall time and peak memory.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use wait4::Wait4;

/// Tells a copy of the benchmark which yardstick to be.
const ROLE: &str = "KNIGHTS_YARDSTICK";
pub const PYTHON: &str = "KNIGHTS_GRAPHILLION_PYTHON";
const FEWEST_ROUNDS: usize = 5;
/// Quick jobs get more rounds, until this much time is spent.
const LEAST_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug)]
pub enum Program {
    Knights,
    Baseline,
    Pathfinding,
    Backtracking,
    /// Run by the Python that [`PYTHON`] names.
    Graphillion,
}

impl Program {
    pub fn of_this_process() -> Option<Self> {
        let role = env::var(ROLE).ok()?;
        [Self::Baseline, Self::Pathfinding, Self::Backtracking]
            .into_iter()
            .find(|it| format!("{it:?}") == role)
    }
}

#[derive(Debug)]
pub struct Job {
    program: Program,
    args: Vec<OsString>,
}

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub time: Duration,
    pub peak_bytes: u64,
}

impl Cost {
    pub fn duration(self) -> String {
        match self.time.as_secs_f64() {
            seconds @ 1.0.. => format!("{seconds:.2} s"),
            seconds @ 0.1.. => format!("{:.0} ms", seconds * 1000.0),
            seconds => format!("{:.1} ms", seconds * 1000.0),
        }
    }

    pub fn memory(self) -> String {
        format!("{} MiB", self.peak_bytes.div_ceil(1 << 20))
    }
}

impl Job {
    pub fn new(program: Program, line: &str) -> Self {
        Self { program, args: line.split_whitespace().map(OsString::from).collect() }
    }

    pub fn on(mut self, file: &Path) -> Self {
        self.args.push(file.into());
        self
    }

    pub fn output(&self) -> Result<String> {
        let output = self.command()?.stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "{self:?} failed");
        Ok(String::from_utf8(output.stdout)?)
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        self.run(File::create(path)?.into()).map(drop)
    }

    fn run(&self, stdout: Stdio) -> Result<Cost> {
        let mut command = self.command()?;
        let start = Instant::now();
        // On a terminal, stderr would get a progress line.
        let used = command.stdout(stdout).stderr(Stdio::null()).spawn()?.wait4()?;
        let time = start.elapsed();
        ensure!(used.status.success(), "{self:?} failed");
        Ok(Cost { time, peak_bytes: used.rusage.maxrss })
    }

    fn command(&self) -> Result<Command> {
        let mut command = Command::new(match self.program {
            Program::Knights => env!("CARGO_BIN_EXE_knights").into(),
            Program::Graphillion => env::var(PYTHON)?.into(),
            Program::Baseline | Program::Pathfinding | Program::Backtracking => env::current_exe()?,
        });
        command.env(ROLE, format!("{:?}", self.program)).args(&self.args);
        Ok(command)
    }
}

/// Each job's median time and highest peak. The jobs take turns, so that whatever else the
/// machine is doing slows them alike.
pub fn interleaved<const N: usize>(jobs: &[Job; N]) -> Result<[Cost; N]> {
    let mut runs = [const { Vec::<Cost>::new() }; N];
    let start = Instant::now();
    while runs[0].len() < FEWEST_ROUNDS || start.elapsed() < LEAST_TIME {
        for (job, runs) in jobs.iter().zip(&mut runs) {
            runs.push(job.run(Stdio::null())?);
        }
    }
    Ok(runs.map(|mut runs| {
        runs.sort_by_key(|cost| cost.time);
        let peak_bytes = runs.iter().map(|cost| cost.peak_bytes).max().unwrap_or(0);
        Cost { time: runs[runs.len() / 2].time, peak_bytes }
    }))
}

/// Turns a file's line ends into spaces, a piece at a time: a child's peak memory starts from
/// this process's own.
pub fn join_lines(path: &Path) -> Result<()> {
    let joined = path.with_extension("joined");
    let (mut from, mut to) =
        (BufReader::new(File::open(path)?), BufWriter::new(File::create(&joined)?));
    while let piece @ [_, ..] = from.fill_buf()? {
        let piece: Vec<u8> =
            piece.iter().map(|&byte| if byte == b'\n' { b' ' } else { byte }).collect();
        to.write_all(&piece)?;
        from.consume(piece.len());
    }
    to.into_inner()?;
    Ok(fs::rename(joined, path)?)
}
