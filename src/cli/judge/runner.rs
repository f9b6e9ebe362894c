//! Asks a solver every question of a suite, several at a time.

use std::collections::BTreeMap;
use std::ffi::c_int;
use std::io::ErrorKind;
use std::process::ExitStatus;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use signal_hook::consts::TERM_SIGNALS;

use super::process::{self, Ending, ProcessLimits};
use crate::progress::Progress;
use crate::solver::judge::{CaseResult, CaseVerdict, Expect, Expected, Rules, Template, TestCase};
use crate::words::excerpt;

/// How often to look for a signal while solvers run.
const POLL: Duration = Duration::from_millis(20);
/// A solver may print this much, and more where the right answer is long.
const BASE_OUTPUT_BYTES: usize = 16 << 20;
const BYTES_A_SQUARE: usize = 40;
const MAX_OUTPUT_BYTES: usize = 1 << 30;

pub struct Runner<'a> {
    pub template: &'a Template,
    pub rules: &'a Rules,
    pub timeout: Duration,
    pub jobs: usize,
    /// After this many timeouts in a row, the rest of the suite is not asked.
    pub max_timeouts: Option<usize>,
}

/// The signal that has asked the program to end, if one has. The solvers do not get it, so they
/// must be killed first.
pub struct Interruption(Arc<AtomicUsize>);

impl Interruption {
    pub fn watch() -> Result<Self> {
        let caught = Arc::default();
        #[cfg(unix)]
        let signals = TERM_SIGNALS.iter().chain(&[signal_hook::consts::SIGHUP]);
        #[cfg(not(unix))]
        let signals = TERM_SIGNALS;
        for &signal in signals {
            signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
        }
        Ok(Self(caught))
    }

    pub fn signal(&self) -> Option<c_int> {
        Some(self.0.load(Ordering::Relaxed) as c_int).filter(|&signal| signal != 0)
    }
}

impl Runner<'_> {
    /// The verdicts on the cases in order: on all of them, unless the run was cut short.
    pub fn run(
        &self,
        cases: &[TestCase],
        interruption: &Interruption,
        bar: &Progress,
    ) -> Result<Vec<CaseVerdict>> {
        let (next, work) = (&AtomicUsize::new(0), &Progress::default());
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            let collect = || {
                for _ in 0..self.jobs.min(cases.len()) {
                    let sender = sender.clone();
                    thread::Builder::new().spawn_scoped(scope, move || {
                        while !work.is_cancelled() {
                            let index = next.fetch_add(1, Ordering::Relaxed);
                            let Some(&case) = cases.get(index) else { break };
                            _ = sender.send((index, self.ask(case, work)));
                        }
                    })?;
                }
                let (mut verdicts, mut early) = (Vec::new(), BTreeMap::new());
                while verdicts.len() < cases.len() && interruption.signal().is_none() {
                    match results.recv_timeout(POLL) {
                        Ok((index, verdict)) => _ = early.insert(index, verdict),
                        Err(RecvTimeoutError::Timeout) => continue,
                        Err(RecvTimeoutError::Disconnected) => break,
                    }
                    while let Some(verdict) = early.remove(&verdicts.len()) {
                        verdicts.push(verdict?);
                        if self.has_stalled(&verdicts) {
                            return Ok(verdicts);
                        }
                    }
                    bar.report(verdicts.len() + early.len(), cases.len())?;
                }
                Ok(verdicts)
            };
            let verdicts = collect();
            work.cancel();
            verdicts
        })
    }

    fn has_stalled(&self, verdicts: &[CaseVerdict]) -> bool {
        let timeouts =
            verdicts.iter().rev().take_while(|verdict| verdict.result == CaseResult::Timeout);
        self.max_timeouts.is_some_and(|most| timeouts.count() >= most)
    }

    fn ask(&self, case: TestCase, progress: &Progress) -> Result<CaseVerdict> {
        let invocation = self.template.fill(case, self.rules.first_row);
        let expected = Expected::of(case, self.rules, progress)?;
        let limits =
            ProcessLimits { time: self.timeout, stdout_bytes: self.output_limit(case, &expected) };
        let (ending, captured) = process::run(&invocation, limits, progress).map_err(|error| {
            let program = invocation.words[0].to_string_lossy();
            let advice = match error.kind() {
                ErrorKind::NotFound if program.contains(' ') => {
                    "; no shell splits it, so leave out the quotes"
                }
                ErrorKind::NotFound if std::path::Path::new(&*program).is_file() => {
                    "; put ./ or its interpreter, such as python3, before it"
                }
                ErrorKind::PermissionDenied => {
                    "; make it executable, or put its interpreter before it"
                }
                _ => "",
            };
            anyhow!("cannot start {}: {error}{advice}", excerpt(&program))
        })?;
        let [stdout, stderr] =
            [&captured.stdout, &captured.stderr].map(|bytes| encoding_rs::UTF_8.decode(bytes).0);
        let (result, reason, printed) = match ending {
            Ending::Exited(status) if !is_crash(status, &stderr) => {
                return Ok(CaseVerdict::of_output(case, expected, &stdout, self.rules, progress));
            }
            Ending::Exited(status) => (CaseResult::Crash, format!("a crash ({status})"), stderr),
            Ending::TimedOut | Ending::Cancelled => (
                CaseResult::Timeout,
                format!("no answer within {} s", self.timeout.as_secs_f64()),
                stdout,
            ),
            Ending::Flooded => (
                CaseResult::Unreadable,
                format!("more than {} MiB of output", limits.stdout_bytes >> 20),
                stdout,
            ),
        };
        Ok(CaseVerdict::unanswered(case, expected, result, reason, &printed))
    }

    fn output_limit(&self, case: TestCase, expected: &Expected) -> usize {
        let listed = match expected {
            Expected::Paths { moves, count } if self.rules.expect == Expect::AllPaths => {
                usize::try_from(count * (moves + 1)).unwrap_or(usize::MAX)
            }
            _ => 0,
        };
        let answer = listed.max(case.size.area()).saturating_mul(BYTES_A_SQUARE);
        BASE_OUTPUT_BYTES.saturating_add(answer).min(MAX_OUTPUT_BYTES)
    }
}

/// A failing status alone is no crash, since a solver may use it to say "there is none".
fn is_crash(status: ExitStatus, stderr: &str) -> bool {
    // Windows has no signals. It ends a faulty program with a status that is negative.
    status.code().is_none_or(|code| code < 0 || (code != 0 && !stderr.trim().is_empty()))
}
