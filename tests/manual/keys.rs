use std::fmt::Write;

use knights::app::Key;
use knights::app::keys::{self, SECTIONS};

#[test]
fn the_manual_lists_the_programs_keys_and_no_others() {
    let manual = std::fs::read_to_string(crate::root().join("docs/keys.md")).unwrap();
    let listed = manual.lines().filter(|line| line.starts_with("## ") || line.starts_with("| `"));
    let mut expected = String::new();
    for section in SECTIONS {
        writeln!(expected, "## {}", section.title).unwrap();
        for binding in section.bindings {
            writeln!(expected, "| `{}` | {} |", binding.label, binding.help).unwrap();
        }
    }
    assert_eq!(listed.collect::<Vec<_>>(), expected.lines().collect::<Vec<_>>());
}

#[test]
fn no_key_has_two_meanings_in_one_place_or_can_come_from_a_split_arrow() {
    for &place in SECTIONS.iter().flat_map(|section| section.places) {
        for &(key, command) in keys::bindings(place).flat_map(|binding| binding.keys) {
            assert_eq!(keys::command(place, key), Some(command), "{key:?} in {place:?}");
            assert!(!matches!(key, Key::Char('[' | 'O' | 'A'..='D')), "{key:?}");
        }
    }
}
