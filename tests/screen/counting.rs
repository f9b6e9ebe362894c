use knights::app::model::document::CountAnswer;

use crate::harness::Tester;

#[test]
fn a_made_tour_has_a_number_and_the_keys_go_to_others() {
    let mut t = Tester::new();
    t.keys("b5\nt").says("of 304 from a1").keys("#17\n").says("Tour 17 of 304");
    t.keys("n").says("Tour 18 of").keys("#1\np").says("Tour 304 of").keys("n").says("Tour 1 of");
    t.keys("r").lacks("Tour 1 of").says("Valid open tour").keys("#305\n").says("from 1 to 304");
    t.keys("/c3\n9\n\x1b").lacks("of 304").keys("#").says("has a number");
    t.keys("u").says("Valid").lacks("unsaved");
    Tester::new().keys("t").says("Valid").lacks("from a1").keys("n").says("no faults");
}

#[test]
fn the_ways_to_finish_alone_lead_to_a_tour_of_6x6() {
    let mut t = Tester::new();
    t.keys("b6\nE\nv").says("524486 ways to finish");
    for _ in 1..36 {
        let Some(CountAnswer::WaysToFinish(all)) =
            t.app().views.tour.as_ref().unwrap().counts.answer()
        else {
            panic!("{}", t.text())
        };
        let (square, ways) = all
            .iter()
            .filter(|(_, ways)| ways.bits() > 0)
            .min_by_key(|(_, ways)| ways)
            .unwrap()
            .clone();
        if ways.bits() < 6 {
            assert_eq!(t.label(&square.to_string()).trim_matches(['(', ')']), ways.to_string());
        }
        t.keys(&format!("g{square}\n"));
    }
    t.says("Valid");
}

#[test]
fn the_screen_says_when_the_ways_are_unknown_and_which_move_lost() {
    Tester::new().keys("E\nv").says("Too many squares are left");
    let mut t = Tester::new();
    t.keys("b5\nE\nvgb3 d4\n").says("ways to finish").keys("gc2\n").says("No way to finish");
    t.keys("\x1bEy/b3\n\ngd4 c2 a1\n").says("A dead end").says("No tour starts on b3");
    t.keys("\x1bEygc3 a2 c1 b3 d4 c2 a1\n").says("No tour was possible after step");
}
