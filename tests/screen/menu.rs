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
    t.keys("\n").says("Find: mend").keys("␛:UNDO").says("Undo u").keys("\n").says("Not valid");
}

#[test]
fn the_menu_knows_other_words_for_its_items() {
    let mut t = Tester::new();
    t.keys("/c2\n:hole\n").says("1 blocked").keys(":load\n").says("Euler, 1759");
    assert!(Tester::new().keys(":exit\n").has_quit());
}
