use std::fmt::Write;

use knights::app::Key;
use knights::app::keys::{
    self, AppCommand, CameraCommand, Command, Context, SECTIONS, TourCommand, TypingCommand,
};

/// With `UPDATE_MANUAL=1`, this rewrites the page instead.
#[test]
fn the_manual_lists_the_programs_keys_and_no_others() {
    let path = crate::root().join("docs/reference/keys.md");
    let page = std::fs::read_to_string(&path).unwrap().replace('\r', "");
    let (first, _) = page.split_once(&format!("\n## {}\n", SECTIONS[0].title)).unwrap();
    let mut expected = first.to_owned();
    for section in SECTIONS {
        writeln!(expected, "\n## {}\n\n| Key | Does |\n|---|---|", section.title).unwrap();
        for binding in section.bindings {
            writeln!(expected, "| `{}` | {} |", binding.label, binding.help).unwrap();
        }
    }
    if std::env::var_os("UPDATE_MANUAL").is_some() {
        return std::fs::write(path, expected).unwrap();
    }
    assert_eq!(page, expected);
}

#[test]
fn no_key_has_two_meanings_in_one_place_or_can_come_from_a_split_arrow() {
    for &context in SECTIONS.iter().flat_map(|section| section.contexts) {
        for &(key, command) in keys::bindings(context).flat_map(|binding| binding.keys) {
            let is_a_digit_now =
                matches!(context, Context::Typing | Context::Filling) && key == Key::Char('0');
            assert!(
                is_a_digit_now || keys::command(context, key) == Some(command),
                "{key:?} in {context:?}"
            );
            assert!(!matches!(key, Key::Char('[' | 'O' | 'A'..='D')), "{key:?}");
        }
    }
}

#[test]
fn the_menu_has_every_command_of_the_board_but_those_of_the_cursor_and_of_typing() {
    use AppCommand as A;
    use CameraCommand as C;
    use TypingCommand as T;
    for context in [
        Context::Paths,
        Context::Watching,
        Context::Typing,
        Context::Playing,
        Context::Previewing,
        Context::SolverPaths,
        Context::DepthFirst,
        Context::BreadthFirst,
        Context::Designing,
        Context::Fewest,
        Context::Filling,
        Context::Presenting,
    ] {
        for &(_, command) in keys::bindings(context).flat_map(|binding| binding.keys) {
            let needs_no_name = matches!(
                command,
                Command::Camera(C::Move(_) | C::Page(_))
                    | Command::Tour(TourCommand::Typing(T::Digit(_) | T::Set | T::SetAndAdvance))
                    | Command::Puzzle(keys::PuzzleCommand::Digit(_))
                    | Command::App(A::Menu | A::Cancel | A::Suspend | A::Repaint)
            );
            assert!(
                needs_no_name || keys::menu_items(context).any(|item| item.command == command),
                "{command:?} in {context:?}"
            );
        }
    }
}
