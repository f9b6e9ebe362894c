//! How a command ends.

use std::process::ExitCode;

use super::output::{self, ClosedPipe};
use crate::files::open::OpenError;
use crate::words::printable;

/// The exit codes, which are grep's. Of several results, the greatest stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// A path exists, every tour is valid, or a tour was made.
    Yes = 0,
    /// The question was understood, and the answer is no.
    No = 1,
    /// Bad usage, unreadable input, or a search that gave up.
    Trouble = 2,
    /// Nobody reads the output any more. A shell gives this code to a process ended by SIGPIPE.
    ClosedPipe = 141,
}

impl Status {
    pub(super) fn answer(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }

    /// Tells the user of an error, unless it is a closed pipe, and gives its status.
    pub fn after_reporting(error: &anyhow::Error) -> Self {
        if error.is::<ClosedPipe>() {
            return Self::ClosedPipe;
        }
        let message = format!("{error:#}");
        // Editors look for `name:line:column:` at the very start of a line.
        if error.downcast_ref::<OpenError>().is_some_and(|error| error.position.is_some()) {
            output::to_stderr(&format!("{}\n", printable(&message)));
        } else {
            output::note(message);
        }
        Self::Trouble
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}
