//! One result for a whole file, as `--summary` prints it.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::style::{OutputStyle, Paint};
use crate::cli::json::{self, Ignored};
use crate::cli::status::Status;
use crate::files::open::{self, OpenError};
use crate::formats::Lines;
use crate::words::{counted, listed, printable};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum FileResult {
    Pass,
    Fail,
    Unreadable,
}

#[derive(Serialize)]
pub(super) struct Grade {
    result: FileResult,
    /// How many tours, paths or tables were judged.
    #[serde(rename = "tours")]
    judged: usize,
    reason: String,
    ignored: Vec<Ignored>,
}

#[derive(Serialize)]
struct GradeRecord<'a> {
    source: &'a str,
    #[serde(flatten)]
    grade: &'a Grade,
}

impl Grade {
    pub fn new(passes: bool, judged: usize, reason: String) -> Self {
        Self {
            result: if passes { FileResult::Pass } else { FileResult::Fail },
            judged,
            reason,
            ignored: Vec::new(),
        }
    }

    /// Says which blocks of numbers or squares were not judged.
    pub fn passing_over(mut self, ignored: &[Lines]) -> Self {
        if !ignored.is_empty() {
            self.reason =
                format!("{}; passed over {}", self.reason.trim_end_matches('.'), listed(ignored));
        }
        Self { ignored: ignored.iter().map(Ignored::from).collect(), ..self }
    }

    pub fn unreadable(error: &OpenError) -> Self {
        let place = error.position.map(|at| format!("line {}, column {}: ", at.line, at.column));
        Self {
            result: FileResult::Unreadable,
            judged: 0,
            reason: place.unwrap_or_default() + &error.cause,
            ignored: Vec::new(),
        }
    }

    pub fn status(&self) -> Status {
        match self.result {
            FileResult::Pass => Status::Yes,
            FileResult::Fail => Status::No,
            FileResult::Unreadable => Status::Trouble,
        }
    }

    pub fn write_json(&self, path: &Path, out: &mut dyn Write) -> io::Result<()> {
        json::write_line(&GradeRecord { source: &path.to_string_lossy(), grade: self }, out)
    }

    pub fn write_line(
        &self,
        path: &Path,
        screen: OutputStyle,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let result = match self.result {
            FileResult::Pass => screen.paint(Paint::Good, "pass"),
            FileResult::Fail => screen.paint(Paint::Fault, "fail"),
            FileResult::Unreadable => screen.paint(Paint::Strong, "unreadable"),
        };
        writeln!(out, "{}: {result}: {}", open::name(path), printable(&self.reason))
    }
}

/// `30 files: 21 pass, 7 fail, 2 unreadable`
pub(super) fn total(statuses: &[Status]) -> String {
    let [pass, fail, unreadable] = [Status::Yes, Status::No, Status::Trouble]
        .map(|wanted| statuses.iter().filter(|&&status| status == wanted).count());
    format!(
        "{}: {pass} pass, {fail} fail, {unreadable} unreadable",
        counted(statuses.len(), "file")
    )
}

/// The grades of the tours, paths or tables of one file, which fails if any of them does.
#[derive(Default)]
pub(super) struct Tally {
    judged: usize,
    failed: usize,
    /// The line and the verdict of the first to fail, or else of the first.
    example: Option<(usize, String)>,
}

impl Tally {
    pub fn add(&mut self, passes: bool, line: usize, verdict: impl FnOnce() -> String) {
        if self.judged == 0 || (self.failed == 0 && !passes) {
            self.example = Some((line, verdict()));
        }
        self.judged += 1;
        self.failed += usize::from(!passes);
    }

    pub fn grade(self, noun: &str) -> Grade {
        let ((line, verdict), all) = (self.example.unwrap_or_default(), counted(self.judged, noun));
        let reason = match (self.judged, self.failed) {
            (1, _) => verdict,
            (_, 0) => format!("{all}, all valid"),
            (_, failed) => format!("{failed} of {all}; on line {line}, {verdict}"),
        };
        Grade::new(self.failed == 0, self.judged, reason)
    }
}
