//! The JSON of `knights judge`: an object for each question, and one that sums up.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::Serialize;

use super::report::SuiteReport;
use crate::board::Square;
use crate::cli::json::{self, JsonString};
use crate::solver::judge::CaseResult;
use crate::tour::Diagnosis;

#[derive(Serialize)]
struct CaseRecord<'a> {
    width: u16,
    height: u16,
    from: JsonString<Square>,
    to: Option<JsonString<Square>>,
    result: CaseResult,
    reason: String,
    command: Vec<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stdin: Option<&'a str>,
}

#[derive(Serialize)]
struct SuiteRecord {
    cases: usize,
    passed: usize,
    cause_codes: Vec<&'static str>,
}

pub fn write(report: &SuiteReport<'_>, out: &mut dyn Write) -> io::Result<()> {
    for verdict in report.verdicts {
        let (case, invocation) =
            (verdict.case, report.template.fill(verdict.case, report.rules.first_row));
        let record = CaseRecord {
            width: case.size.width(),
            height: case.size.height(),
            from: JsonString(case.from),
            to: case.to.map(JsonString),
            result: verdict.result,
            reason: format!(
                "got {}; expected {}",
                verdict.reason,
                verdict.expected.describe(report.rules)
            ),
            command: invocation.words.iter().map(|word| word.to_string_lossy()).collect(),
            stdin: invocation.stdin.as_deref(),
        };
        json::write_line(&record, out)?;
    }
    // A run that was interrupted has no sum, so that no script takes it for a whole one.
    if report.unasked > 0 {
        return Ok(());
    }
    let causes = report.cause.iter().flat_map(Diagnosis::causes);
    let sum = SuiteRecord {
        cases: report.verdicts.len(),
        passed: report.passed(),
        cause_codes: causes.map(|cause| cause.code()).collect(),
    };
    json::write_line(&sum, out)
}
