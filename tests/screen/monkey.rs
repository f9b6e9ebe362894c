//! Long seeded runs of nonsense. They run as a kiosk, so that no random name becomes a file.

use std::time::Duration;

use knights::app::keys::SECTIONS;
use knights::app::{Action, Direction, Key};
use knights::runtime::Access;
use knights::ui::Theme;
use ratatui::layout::{Position, Size as Window};
use ratatui::style::Color;

use crate::harness::{Tester, opening, sample};

const PASTES: [&str; 9] = [
    "",
    "a1",
    "a1 b3 a1 z9 c5",
    "[[0]]",
    "[[0,3,6],[5,8,1],[2,7,4]]",
    "1 2 3\n-7 1 99999999999\n# . 4",
    "(0,0) (1,2) (-1,3) (2,4) (4,5)",
    "\x1b[2J 漢字\n\u{202e}q",
    "# # 1\n. # #\n# 2 #",
];
const FILES: [&str; 4] =
    ["grid-three-boards.txt", "grid-holes-hash.txt", "fault-zero-twice.txt", "list-12x12.txt"];
const TYPED: [&str; 9] =
    ["b1\n", "b3x9\n", "b5\n", "b1x40\n", "b60x4\n", "b33\n", "g7\n", "/c2\n", "o漢é"];

fn misbehave(t: &mut Tester, keys: &[Key], chance: &mut fastrand::Rng) {
    let window = t.app().screen.window;
    match chance.u8(0..100) {
        0..2 => t.resize(chance.u16(1..200), chance.u16(1..60)),
        2..4 => t.send(Action::Resize(Window::new(80, 24))),
        4 => t.dress(Theme { colour: chance.bool(), unicode: chance.bool() }),
        5..7 => t.paste(PASTES[chance.usize(..PASTES.len())]),
        7 => t.paste(
            &std::fs::read_to_string(sample(FILES[chance.usize(..FILES.len())])).expect("a sample"),
        ),
        8..11 => t.keys(TYPED[chance.usize(..TYPED.len())]),
        11..21 => t.send(Action::Click(Position::new(
            chance.u16(..=window.width),
            chance.u16(..=window.height),
        ))),
        21..23 => {
            t.send(Action::Wheel(if chance.bool() { Direction::Up } else { Direction::Down }))
        }
        23..33 => t.send(Action::Elapsed(Duration::from_millis(chance.u64(..3000)))),
        _ => t.send(Action::Key(keys[chance.usize(..keys.len())])),
    };
}

/// Set `KNIGHTS_MONKEY_RUNS` for a longer search.
#[test]
fn nothing_panics_or_leaks_and_esc_and_q_always_lead_out() {
    let bindings = SECTIONS.iter().flat_map(|section| section.bindings);
    let keys: Vec<Key> = bindings.flat_map(|binding| binding.keys).map(|&(key, _)| key).collect();
    let runs = std::env::var("KNIGHTS_MONKEY_RUNS").map_or(12, |runs| runs.parse().unwrap());
    for seed in 0..runs {
        println!("seed {seed}");
        let (mut t, mut chance) =
            (Tester::with(opening(), Access::Kiosk), fastrand::Rng::with_seed(seed));
        for _ in 0..600 {
            misbehave(&mut t, &keys, &mut chance);
            assert!(t.app().board().size().contains(t.app().camera().cursor));
            for cell in t.buffer().content {
                assert!(!cell.symbol().contains(char::is_control));
                assert!(t.theme.unicode || cell.symbol().is_ascii());
                assert!(t.theme.colour || (cell.fg, cell.bg) == (Color::Reset, Color::Reset));
            }
        }
        t.engine.requests.clear();
        assert!(!t.keys("␛␛␛␛").has_quit());
        assert!(t.app().dialog.is_none() && t.app().next_tick().is_none());
        assert!(t.keys("qq").has_quit());
    }
}
