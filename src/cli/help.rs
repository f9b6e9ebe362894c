//! How `--help` is laid out. A flag with no heading is a common one, and is listed first.

use clap::Command;

pub(super) const BOARD: &str = "The board";
pub(super) const READING: &str = "Reading a file";
pub(super) const OUTPUT: &str = "Output";

/// Keeps each flag to one entry of a table. Clap would spread each over several lines in a
/// command that has a long description.
pub(super) fn compact(command: Command) -> Command {
    let Some(description) = command.get_long_about().map(ToString::to_string) else {
        return command;
    };
    let template = "{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}";
    command.long_about(None).before_help(description).help_template(template)
}
