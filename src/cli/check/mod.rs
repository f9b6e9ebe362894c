//! `knights check`: says whether tours, paths or tables are right, and what is wrong if not.

mod args;
pub(super) mod diagram;
mod grade;
mod paths;
pub(super) mod style;
mod table;
mod tours;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, ensure};

pub(super) use self::args::CheckArgs;
use self::args::CheckSettings;
use self::grade::Grade;
use super::output;
use super::status::Status;
use crate::files::open::{self, OpenError};

pub(super) fn run(args: &CheckArgs) -> Result<Status> {
    ensure!(
        !args.files.is_empty() || !io::stdin().is_terminal(),
        "no tour to check; name a file (knights check tour.txt), pipe one in \
         (./my_solver | knights check), or give - to type one"
    );
    let stdin = [PathBuf::from("-")];
    let files = if args.files.is_empty() { &stdin[..] } else { &args.files };
    let (settings, mut totals) = (CheckSettings::new(args)?, tours::Totals::default());
    let mut statuses = Vec::new();
    for path in files {
        let graded = match args.table {
            _ if open::is_lesson(path) => {
                Err(OpenError::new(path, "this is a lesson; give it with knights --lesson").into())
            }
            Some(kind) => table::check(&settings, path, kind),
            None if args.paths => paths::check(&settings, path),
            None => tours::check(&settings, path, &mut totals),
        };
        let grade = graded.or_else(|error| {
            if settings.is_detailed() && error.is::<OpenError>() {
                Status::after_reporting(&error);
            }
            error.downcast().map(|error| Grade::unreadable(&error))
        })?;
        match (args.summary && !args.quiet, args.json) {
            (true, true) => output::print(|out| Ok(grade.write_json(path, out)?))?,
            (true, false) => {
                output::print(|out| Ok(grade.write_line(path, settings.screen, out)?))?;
            }
            (false, _) => {}
        }
        statuses.push(grade.status());
    }
    match (args.summary, args.json) {
        _ if args.quiet => {}
        (true, true) => output::note(grade::total(&statuses)),
        (true, false) => output::print(|out| Ok(writeln!(out, "{}", grade::total(&statuses))?))?,
        (false, false) if !args.leetcode => output::print(|out| Ok(totals.write(&statuses, out)?))?,
        (false, _) => {}
    }
    Ok(statuses.into_iter().max().unwrap_or(Status::Yes))
}
