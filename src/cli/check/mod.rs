//! `knights check`: says whether tours are valid, and what is wrong with those that are not.

mod demands;
mod diagram;
mod record;
mod report;
mod style;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;

use super::flags::ReadFlags;
use super::{Status, output};
use crate::board::Square;
use crate::formats::Found;
use crate::runtime::open::{self, OpenError};
use crate::tour::{LeetCode, Tour};
use crate::words::counted;
use demands::Demand;
use report::Report;
use style::Screen;

const EXAMPLES: &str = "\
Examples:
  knights check tour.txt              Every fault, with its line and column
  ./my_solver | knights check         Whatever the solver prints
  knights check --closed --from a1 *  Demand closed tours that start on a1
  knights check --leetcode grid.json  true or false, by the rule of LeetCode 2596
  knights check --json tours.txt      One JSON object a line, with everything
  knights check --explain log.txt     How the file was read, block by block

Exit status: 0 if every tour passes, 1 if one does not, 2 for trouble.";

/// Check tours, and say what is wrong with them
///
/// A tour may be a grid of step numbers or a list of squares, in nearly any layout, and a file
/// may hold many. It is valid if it visits every square once, by knight's moves alone.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct CheckArgs {
    /// Files that hold tours; - or no file is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print true or false: is it a valid square grid with 0 at top-left?
    #[arg(long)]
    leetcode: bool,
    /// Demand that the tour ends a knight's move from its start
    #[arg(long)]
    closed: bool,
    /// Demand that the tour starts on this square
    #[arg(long, value_name = "SQ")]
    from: Option<Square>,
    #[command(flatten)]
    read: ReadFlags,
    /// Print one JSON object a line, for each tour
    #[arg(long)]
    json: bool,
    /// Show each block of the file, the readings tried, and why one won
    #[arg(long)]
    explain: bool,
}

/// A tour, where it came from, and the demands that it fails.
struct Checked<'a> {
    path: &'a Path,
    found: &'a Found,
    unmet: Vec<Demand>,
}

impl Checked<'_> {
    fn tour(&self) -> &Tour {
        self.found.tour()
    }

    fn meets_leetcode(&self) -> bool {
        self.tour().leetcode().is_some_and(LeetCode::answer)
    }

    /// `name:line`
    fn place(&self) -> String {
        format!("{}:{}", open::name(self.path), self.found.line())
    }
}

/// What has been seen so far.
#[derive(Default)]
struct Totals {
    tours: usize,
    valid: usize,
    closed: usize,
    /// Tours that are valid, but not what was demanded.
    short_of_demands: usize,
    first_failure: Option<String>,
    unreadable_files: usize,
}

pub(super) fn run(args: &CheckArgs) -> Result<Status> {
    ensure!(
        !args.files.is_empty() || !io::stdin().is_terminal(),
        "no tour to check; name a file (knights check tour.txt), pipe one in \
         (./my_solver | knights check), or give - to type one"
    );
    let stdin = [PathBuf::from("-")];
    let files = if args.files.is_empty() { &stdin[..] } else { &args.files };
    let screen = Screen::of_stdout();
    let mut totals = Totals::default();
    for path in files {
        match args.check_file(path, files.len() == 1, screen, &mut totals) {
            Err(error) if error.is::<OpenError>() => {
                Status::after_reporting(&error);
                totals.unreadable_files += 1;
            }
            other => other?,
        }
    }
    if !args.json && !args.leetcode && totals.tours > 0 && (totals.tours > 1 || files.len() > 1) {
        output::print(|out| Ok(totals.write(out)?))?;
    }
    Ok(totals.status())
}

impl CheckArgs {
    /// Reports each tour as it is checked, so that a file of a million takes no more room than one.
    fn check_file(
        &self,
        path: &Path,
        is_only_file: bool,
        screen: Screen,
        totals: &mut Totals,
    ) -> Result<()> {
        let (name, survey) = (open::name(path), self.read.survey(path)?);
        if self.explain {
            let explain =
                |out: &mut dyn Write| writeln!(out, "{name}:").and_then(|()| survey.explain(out));
            if self.json || self.leetcode {
                // If stderr fails, there is nowhere left to say so.
                _ = explain(&mut BufWriter::new(io::stderr().lock()));
            } else {
                output::print(|out| Ok(explain(out).and_then(|()| writeln!(out))?))?;
            }
        }
        let unreadable = |error| OpenError::unreadable(&name, &error);
        let mut tours = survey.tours().map_err(unreadable)?;
        let is_alone = is_only_file && tours.len() == 1;
        output::print(|out| {
            tours.try_for_each(|found| {
                let found = &found.map_err(unreadable)?;
                let checked = Checked { path, found, unmet: self.unmet(found.tour()) };
                self.write(&Report { checked: &checked, screen, is_alone }, out)?;
                totals.add(&checked, self.passes(&checked));
                Ok(())
            })
        })
    }

    fn unmet(&self, tour: &Tour) -> Vec<Demand> {
        let demands = [
            self.closed.then_some(Demand::Closed),
            self.from.map(Demand::From),
            self.read
                .size
                .map(|size| Demand::Board { size, allows_holes: self.read.allows_holes() }),
        ];
        demands.into_iter().flatten().filter(|demand| !demand.is_met_by(tour)).collect()
    }

    fn passes(&self, checked: &Checked<'_>) -> bool {
        let is_right =
            if self.leetcode { checked.meets_leetcode() } else { checked.tour().is_valid() };
        is_right && checked.unmet.is_empty()
    }

    fn write(&self, report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
        let checked = report.checked;
        if self.json {
            return record::write(checked, out);
        }
        if !self.leetcode {
            return report.write(out);
        }
        writeln!(out, "{}", self.passes(checked))?;
        if checked.tour().is_valid() && !self.passes(checked) {
            // The answer must reach a shared terminal before its reason does.
            out.flush()?;
            output::note(format_args!("{}: {}", checked.place(), why_false(checked)));
        }
        Ok(())
    }
}

/// Why `--leetcode` says false of a valid tour.
fn why_false(checked: &Checked<'_>) -> String {
    let reason = match (checked.unmet.first(), checked.tour().leetcode()) {
        (Some(demand), _) => demand.shortfall(checked.tour()),
        (None, Some(answer)) => answer.reason(),
        (None, None) => "the rule wants a square grid numbered from 0, without holes".to_owned(),
    };
    format!("a valid tour, but {reason}")
}

impl Totals {
    fn add(&mut self, checked: &Checked<'_>, passes: bool) {
        let tour = checked.tour();
        self.tours += 1;
        self.valid += usize::from(tour.is_valid());
        self.closed += usize::from(tour.is_closed());
        self.short_of_demands += usize::from(tour.is_valid() && !passes);
        if !passes {
            self.first_failure.get_or_insert_with(|| checked.place());
        }
    }

    fn status(&self) -> Status {
        if self.unreadable_files > 0 {
            Status::Trouble
        } else {
            Status::answer(self.first_failure.is_none())
        }
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}: {} valid", counted(self.tours, "tour"), self.valid)?;
        let kinds = [(self.closed, "closed"), (self.short_of_demands, "not as demanded")];
        let kinds = kinds.iter().filter(|(count, _)| *count > 0);
        let kinds: Vec<String> = kinds.map(|(count, kind)| format!("{count} {kind}")).collect();
        if !kinds.is_empty() {
            write!(out, " ({})", kinds.join(", "))?;
        }
        if self.valid < self.tours {
            write!(out, ", {} not valid", self.tours - self.valid)?;
        }
        if self.unreadable_files > 0 {
            write!(out, "; {} could not be read", counted(self.unreadable_files, "file"))?;
        }
        writeln!(out)?;
        self.first_failure.iter().try_for_each(|place| writeln!(out, "The first to fail: {place}"))
    }
}
