//! Long seeded runs of nonsense, at a kiosk.

use std::time::Duration;

use knights::app::geometry::DrawMode;
use knights::app::keys::{Palette, SECTIONS};
use knights::app::{Action, Direction, Key};
use knights::runtime::{Access, Blocks, Protocol};
use knights::ui::{self, Theme};
use ratatui::layout::{Position, Size as Window};
use ratatui::style::Color;

use crate::harness::{Tester, key, opening, sample};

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
const TYPED: [&str; 31] = [
    "b1\n",
    "b3x9\n",
    "b5\n",
    "b1x40\n",
    "b60x4\n",
    "b33\n",
    "g7\n",
    "/c2\n",
    "o漢é",
    ":type in\n",
    "12 0 7\n",
    "egb3 d4\n",
    "m\n",
    "s\n",
    "s\ny",
    "ec",
    "Ry",
    "␛␛",
    ":backtr\n",
    ":bfs\n+++",
    ":warns\n++++",
    ":fewest easy\n",
    ":fill easy\n",
    "owhy\n",
    "ocolours\n⇟⇟⇟",
    "odemo\n",
    ":hide\n",
    ":list\n",
    ":list\nJ\nxuUiNew\nr␛",
    ":↓→↓",
    ":slide\nA caption\n\n",
];

/// A key, a click, a paste or a few of them, or time passing.
pub fn nonsense(window: Window, rng: &mut fastrand::Rng) -> Vec<Action> {
    let bindings = SECTIONS.iter().flat_map(|section| section.bindings);
    let keys: Vec<Key> = bindings.flat_map(|binding| binding.keys).map(|&(key, _)| key).collect();
    vec![match rng.u8(0..100) {
        0..2 => Action::Resize(Window::new(rng.u16(1..200), rng.u16(1..60))),
        2..4 => Action::Resize(Window::new(80, 24)),
        4..6 => Action::Paste(PASTES[rng.usize(..PASTES.len())].to_owned()),
        6 => Action::Paste(
            std::fs::read_to_string(sample(FILES[rng.usize(..FILES.len())])).expect("a sample"),
        ),
        7..14 => {
            return TYPED[rng.usize(..TYPED.len())].chars().map(key).map(Action::Key).collect();
        }
        14..22 => Action::Click(Position::new(rng.u16(..=window.width), rng.u16(..=window.height))),
        22..24 => Action::Wheel(if rng.bool() { Direction::Up } else { Direction::Down }),
        24..32 => Action::Elapsed(Duration::from_millis(rng.u64(..3000))),
        _ => Action::Key(keys[rng.usize(..keys.len())]),
    }]
}

pub fn runs() -> u64 {
    std::env::var("KNIGHTS_MONKEY_RUNS").map_or(12, |runs| runs.parse().expect("a number"))
}

/// Set `KNIGHTS_MONKEY_RUNS` for a longer search.
#[test]
fn nothing_panics_or_leaks_and_esc_and_q_always_lead_out() {
    for seed in 0..runs() {
        println!("seed {seed}");
        let (mut t, mut rng) =
            (Tester::with(opening(), Access::Kiosk), fastrand::Rng::with_seed(seed));
        for _ in 0..600 {
            if rng.u8(..100) == 0 {
                t.dress(Theme {
                    palette: [Palette::Full, Palette::Basic, Palette::Monochrome][rng.usize(..3)],
                    unicode: rng.bool(),
                    ..Theme::FULL
                });
            }
            if rng.u8(..100) == 0 {
                t.send(Action::DrawMode(DrawMode::Pixels((rng.u16(4..9), rng.u16(8..18)).into())));
            }
            if let Some(picture) = ui::picture(t.app(), t.theme).filter(|_| rng.u8(..8) == 0) {
                let mut blocks =
                    Blocks::new([Protocol::Kitty, Protocol::Sixel][rng.usize(..2)], picture);
                assert!(std::iter::from_fn(|| blocks.next_piece()).count() > 0);
            }
            for action in nonsense(t.app().screen.window, &mut rng) {
                t.send(action);
            }
            assert!(t.app().view().board().size().contains(t.app().view().camera().cursor));
            for cell in t.buffer().content {
                assert!(!cell.symbol().contains(char::is_control));
                assert!(t.theme.unicode || cell.symbol().is_ascii());
                assert!(t.theme.has_colour() || (cell.fg, cell.bg) == (Color::Reset, Color::Reset));
            }
        }
        t.engine.requests.clear();
        assert!(!t.keys("␛␛␛␛␛␛␛").has_quit());
        assert!(t.app().dialog.is_none() && t.app().next_tick().is_none());
        assert!(t.keys("qq").has_quit());
    }
}
