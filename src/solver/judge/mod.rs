//! Judges a solver by its answers to a suite of questions. Running it is the job of `cli/judge`.
//!
//! | File | Job |
//! |---|---|
//! | `case`, `suite`, `template` | A question, the questions to ask, and the command that asks one |
//! | `expected`, `answer`, `number` | Our exact answer, and the solver's as it is read |
//! | `verdict` | Compares the two |
//! | `ambiguity` | Settles the answers that only the solver's other answers can explain |
//! | `cause` | Finds the one bug that explains every failure |

mod ambiguity;
mod answer;
mod case;
mod cause;
mod expected;
mod number;
mod suite;
mod template;
mod verdict;

pub use ambiguity::settle;
pub use case::{Expect, Rules, TestCase};
pub use cause::likely_cause;
pub use expected::Expected;
pub use suite::{BoardList, suite};
pub use template::{Invocation, Template};
pub use verdict::{CaseResult, CaseVerdict};
