//! What `check` makes of a text.

use knights::formats::{ReadOptions, Reason};

use crate::read_with;

#[derive(Debug, PartialEq)]
pub enum Outcome {
    /// Whether each tour is valid.
    Verdicts(Vec<bool>),
    Refused(Reason),
}

pub fn outcome(text: &str) -> Outcome {
    match read_with(text, &ReadOptions::default()) {
        Ok(found) => Outcome::Verdicts(found.iter().map(|found| found.tour().is_valid()).collect()),
        Err(error) => Outcome::Refused(error.refusal().unwrap().reason),
    }
}

#[track_caller]
pub fn assert_verdicts(text: &str, expected: &[bool]) {
    assert_eq!(outcome(text), Outcome::Verdicts(expected.to_vec()), "\n{text}");
}

#[track_caller]
pub fn assert_refused(text: &str, reason: Reason) {
    assert_eq!(outcome(text), Outcome::Refused(reason), "\n{text}");
}

/// For text that only its wording tells from a tour. A refusal must name its lines, and flags
/// with which the file is read.
#[track_caller]
pub fn assert_right_or_refused(text: &str, expected: &[bool]) {
    let options = ReadOptions::default();
    let Err(error) = read_with(text, &options) else { return assert_verdicts(text, expected) };
    let refusal = error.refusal().unwrap();
    assert!(refusal.lines.is_some() && !refusal.remedies.is_empty(), "{error}\n{text}");
    for settled in refusal.remedies.iter().filter_map(|remedy| remedy.applied_to(&options)) {
        assert!(read_with(text, &settled).is_ok(), "{error}\n{text}");
    }
}

/// An attempt beside a valid tour is reported as a tour, or else refuses the file.
#[track_caller]
pub fn assert_caught(text: &str) {
    match outcome(text) {
        Outcome::Verdicts(verdicts) => {
            assert!(matches!(verdicts[..], [true, false] | [false, true]), "{text}");
        }
        Outcome::Refused(reason) => {
            assert!(
                matches!(reason, Reason::Fragment | Reason::Partial | Reason::NoJumps),
                "{reason}\n{text}"
            );
        }
    }
}
