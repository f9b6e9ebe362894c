use knights::app::keys::{self, SECTIONS};

use crate::harness::{Tester, sample};

#[test]
fn the_opening_screen_points_to_the_menu_which_has_the_gallery_play_and_blocking() {
    let mut t = Tester::new();
    t.says(": menu").says("Press : for the gallery, play, blocking");
    t.keys("/c2\n:block\n").says("1 blocked").keys(":play\n").says("Playing by hand");
    t.keys(":gallery\n").says("Euler, 1759");
}

#[test]
fn the_menu_offers_only_what_applies_with_its_key() {
    let mut t = Tester::watching(&sample("fault-two-numbers-swapped.txt"));
    t.keys(":mend").says("Mend the tour m").keys("\n\n:mend").says("Nothing that applies now");
    t.keys("\n").says("Menu: mend").keys("␛:UNDO").says("Undo u").keys("\n").says("Not valid");
}

#[test]
fn the_menu_knows_other_words_for_its_items() {
    let mut t = Tester::new();
    t.keys("/c2\n:hole\n").says("1 blocked").keys(":load\n").says("Euler, 1759");
    assert!(Tester::new().keys(":exit\n").has_quit());
}

#[test]
fn the_menu_is_a_few_groups_beside_a_board_that_stays_as_it_was() {
    let board = |t: &Tester| {
        let buffer = t.buffer();
        t.app().viewport().layout.frame.positions().map(|at| buffer[at].clone()).collect::<Vec<_>>()
    };
    let mut t = Tester::new();
    let before = board(&t);
    t.keys(":").says("› Paths › Tours › Design a tour ›").says("Quit q Set the ends").lacks("Zoom");
    assert_eq!(board(&t), before);
    t.keys("↓").says("Enter open").keys("\n").says("Tours: › Make a tour t").says("Esc back");
    t.keys("␛").says("› Tours ›").keys("→←").says("› Tours ›").keys("→zoom").says("Zoom in z");
    t.keys("⌫⌫⌫⌫↓\n").says("Valid closed");
    assert!(t.keys(":\n␛␛").app().dialog.is_none());
}

#[test]
fn every_item_fits_the_narrowest_panel_beside_its_key() {
    for &context in SECTIONS.iter().flat_map(|section| section.contexts) {
        for item in keys::menu_items(context) {
            let key = keys::key(context, item.command).map_or(0, |key| key.to_string().len() + 1);
            assert!(item.name.len() + key <= 28, "{}", item.name);
            assert!(item.about.len() <= 70 && item.about.ends_with('.'), "{}", item.about);
        }
    }
}
