//! Checks the tours of a file.

mod checked;
mod demands;
mod record;
mod report;
mod totals;

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::Result;

use self::checked::{Checked, Stats};
use self::demands::Demand;
use self::report::TourReport;
pub(super) use self::totals::Totals;
use super::args::{CheckArgs, CheckSettings};
use super::grade::{Grade, Tally};
use crate::cli::{flags, json, output};
use crate::files::open;
use crate::formats::FileSurvey;
use crate::progress::Progress;
use crate::solver::rows_from_the_bottom;
use crate::tour::{BuildOptions, Tour};

/// In a file of more tours than this, no search is made for where a dead end began.
const MAX_SEARCHED: usize = 100;

/// Reports each tour as it is checked, so that a file of a million takes no more room than one.
pub(super) fn check(
    settings: &CheckSettings<'_>,
    path: &Path,
    totals: &mut Totals,
) -> Result<Grade> {
    let (args, name) = (settings.args, open::name(path));
    let survey = flags::read_with(path, |input, progress| {
        let length = path.metadata().map_or(0, |file| file.len() as usize);
        FileSurvey::new(input, &settings.options.clone().length(length), progress)
    })?;
    if args.explain {
        explain(args, &name, &survey)?;
    }
    let unreadable = |error| flags::unreadable(path, &error);
    let mut tours = survey.tours().map_err(unreadable)?;
    let (is_alone, mut tally) = (args.files.len() <= 1 && tours.len() == 1, Tally::default());
    let is_few = tours.len() <= MAX_SEARCHED;
    let mut ignored = Vec::new();
    output::print(|out| {
        tours.try_for_each(|found| {
            let found = &found.map_err(unreadable)?;
            let (tour, spec) = (found.tour(), &settings.spec);
            let asked = [spec.from, spec.to].map(|end| end?.on(tour.size()).ok());
            let is_in_numbers = spec.has_named_ends()
                && tour.start().is_some_and(|start| found.written(start).is_some());
            let checked = Checked {
                path,
                found,
                unmet: unmet(settings, found.tour()),
                ending: BuildOptions::default().closed(args.closed).end(asked[1]),
                hint: is_in_numbers
                    .then(|| rows_from_the_bottom([tour.start(), tour.end()], asked, tour.size()))
                    .flatten(),
                coords: settings.coords,
                stats: (args.stats && settings.is_detailed()).then(|| Stats {
                    crossings: found.tour().crossings(),
                    turns: found.tour().turns(),
                }),
                losing_move: (settings.is_detailed() && is_few && found.is_stuck())
                    .then(|| found.tour().losing_move(&Progress::default()))
                    .flatten(),
            };
            let is_right =
                if args.leetcode { checked.meets_leetcode() } else { found.tour().is_valid() };
            let passes = is_right && checked.unmet.is_empty();
            if settings.is_detailed() {
                write(
                    args,
                    &TourReport { checked: &checked, screen: settings.screen, is_alone },
                    passes,
                    out,
                )?;
            }
            ignored.extend(found.ignored());
            totals.add(&checked, passes);
            tally.add(passes, found.line(), || reason(&checked, passes));
            Ok(())
        })
    })?;
    Ok(tally.grade("tour").passing_over(&ignored))
}

fn explain(args: &CheckArgs, name: &str, survey: &FileSurvey) -> Result<()> {
    let explain = |out: &mut dyn Write| writeln!(out, "{name}:").and_then(|()| survey.explain(out));
    if args.json || args.leetcode {
        // If stderr fails, there is nowhere left to say so.
        _ = explain(&mut BufWriter::new(io::stderr().lock()));
        return Ok(());
    }
    output::print(|out| Ok(explain(out).and_then(|()| writeln!(out))?))
}

fn unmet<'a>(settings: &'a CheckSettings<'_>, tour: &Tour) -> Vec<Demand<'a>> {
    let (args, spec) = (settings.args, &settings.spec);
    let has_board = spec.size.is_some() || spec.has_obstacles();
    let demands = [
        args.closed.then_some(Demand::Closed),
        spec.from.map(Demand::From),
        spec.to.map(Demand::To),
        has_board.then(|| Demand::Board { spec, allows_holes: args.read.allows_holes() }),
    ];
    demands.into_iter().flatten().filter(|demand| !demand.is_met_by(tour)).collect()
}

fn write(
    args: &CheckArgs,
    report: &TourReport<'_>,
    passes: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let checked = report.checked;
    if args.json {
        return json::write_line(checked, out);
    }
    if !args.leetcode {
        return report.write(out);
    }
    writeln!(out, "{passes}")?;
    if checked.tour().is_valid() && !passes {
        // The answer must reach a shared terminal before its reason does.
        out.flush()?;
        output::note(format_args!("{}: {}", checked.place(), checked.shortfall()));
    }
    Ok(())
}

/// The verdict in one line.
fn reason(checked: &Checked<'_>, passes: bool) -> String {
    if checked.tour().is_valid() && !passes {
        return checked.shortfall();
    }
    let (kind, rest) = checked.verdict();
    let cause = checked.diagnosis().map(|cause| format!(". {}", checked.spell(&cause.sentence)));
    format!("{kind} {rest}{}", cause.unwrap_or_default())
}
