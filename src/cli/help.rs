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
    // Clap turns `{n}` into a line end everywhere but in the template itself.
    let examples =
        command.get_after_help().map(ToString::to_string).filter(|text| text.contains("{n}"));
    let examples = examples.map_or("{after-help}".to_owned(), |text| format!("\n\n{text}"));
    let template = "{before-help}{usage-heading} {usage}\n\n{all-args}".to_owned() + &examples;
    command.long_about(None).before_help(description).help_template(template)
}
