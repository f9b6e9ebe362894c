use std::time::Duration;

use knights::app::{Action, Key, StartupOptions};
use knights::runtime::Access;

use crate::harness::{Tester, opening, sample};

fn kiosk() -> Tester {
    Tester::with(
        StartupOptions { idle_limit: Some(Duration::from_secs(300)), ..opening() },
        Access::Kiosk,
    )
}

#[test]
fn a_kiosk_states_its_idle_time_and_keeps_the_gallery() {
    kiosk()
        .says("after 5 minutes")
        .keys("o")
        .lacks("This folder")
        .keys("roget\n")
        .says("Valid closed");
}

#[test]
fn a_kiosk_neither_opens_nor_saves_nor_suspends() {
    let folder = tempfile::tempdir().unwrap();
    let mut t = kiosk();
    t.keys("o").keys(&sample("grid-from-0.txt")).keys("\n").says("opens no files");
    t.keys("s").says("saves no files");
    // The refusal is the runtime's, and holds even if the app should offer to save.
    t.engine.app.is_kiosk = false;
    t.keys(&format!("s{}/p.svg\n", folder.path().display())).says("saves no files").keys("␛");
    t.engine.app.is_kiosk = true;
    t.send(Action::Key(Key::Ctrl('z'))).says("cannot be suspended");
    assert_eq!((folder.path().read_dir().unwrap().count(), t.engine.requests.len()), (0, 0));
    assert!(t.keys("E\nq").has_quit());
}

#[test]
fn a_kiosk_refuses_a_large_board_and_keeps_the_last_puzzle() {
    let mut t = kiosk();
    t.keys("nb4096\n").says("too large for this kiosk").says("Path 2 of 108");
    t.keys("tb201\n").says("too large for this kiosk").says("8x8");
}

#[test]
fn a_fast_search_pauses_after_five_seconds_in_a_kiosk_and_a_slow_one_runs_on() {
    let second = || Action::Elapsed(Duration::from_secs(1));
    let mut t = kiosk();
    t.keys("b20\n:backtr\n");
    assert!((0..9).all(|_| t.send(second()).app().view().is_moving()));
    let mut at_home = Tester::new();
    at_home.keys("b20\n:backtr\n++++");
    assert!((0..9).all(|_| at_home.send(second()).app().view().is_moving()));
    for keys in ["++++", " "] {
        t.keys(keys);
        let runs_on: Vec<_> = (0..6).map(|_| t.send(second()).app().view().is_moving()).collect();
        assert_eq!(runs_on, [true, true, true, true, false, false]);
        t.says("5 seconds at most");
    }
}
