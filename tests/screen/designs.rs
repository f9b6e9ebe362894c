#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;

use knights::app::effects::task::{Task, TaskSlot};
use knights::app::keys::Context;
use knights::app::{Action, App, Effect};
use knights::board::Square;
use knights::progress::Progress;
use knights::runtime::Access;
use knights::tour::Tour;

use crate::harness::{Tester, key, opening, square};

fn on_show(t: &Tester) -> Tour {
    t.app().views.design.as_ref().unwrap().tour.clone()
}

fn jumps(tour: &Tour) -> BTreeSet<BTreeSet<Square>> {
    tour.squares()
        .zip(tour.squares().skip(1).chain(tour.start()))
        .map(|(a, b)| [a, b].into())
        .collect()
}

fn kept(t: &Tester) -> Tour {
    t.app().views.shown_tour().unwrap().analysis().tour().clone()
}

#[test]
fn the_line_untangles_from_the_tour_on_show_and_the_figure_only_falls() {
    let mut t = Tester::new();
    let start = kept(t.keys("b6\nT"));
    t.keys(":fewest crossings\n");
    assert_eq!(jumps(&on_show(&t)), jumps(&start));
    let mut figures = vec![start.crossings().unwrap()];
    while t.app().next_tick().is_some() {
        let figure = on_show(t.wait(160)).crossings().unwrap();
        t.says(&format!("{figure} crossings"));
        figures.push(figure);
    }
    assert!(figures.is_sorted_by(|a, b| a >= b) && figures.last() < figures.first(), "{figures:?}");
    t.says("the fewest found");
}

#[test]
fn esc_keeps_the_best_so_far_even_before_it_is_shown() {
    let mut t = Tester::new();
    let first = on_show(t.keys("b6\n:fewest turns\n"));
    let best = kept(t.keys("␛"));
    assert!(best.is_valid() && best.is_closed() && best.turns() < first.turns());
    t.says(&format!("Kept: {} turns", best.turns()));
}

#[test]
fn a_design_is_not_lost_without_a_question() {
    let mut t = Tester::new();
    t.keys("b6\n:fewest turns\nq").says("unsaved. Quit anyway?").keys("nb5\n").says("Discard it?");
    assert!(!t.has_quit() && kept(t.keys("n")).size().width() == 6);
}

#[test]
fn choices_add_up_and_an_impossible_one_changes_nothing() {
    let mut t = Tester::new();
    t.keys(":quarter\n").says("8x8");
    assert_eq!(t.app().context(), Context::Paths);
    let tour = kept(t.keys("b6\n:quarter\n:most crossings\n").says("quarter-turn").keys("\n"));
    assert!(tour.properties().is_quarter_turn_symmetric());
}

#[test]
fn a_tour_ends_on_the_cursor_and_a_board_with_no_closed_tour_gets_an_open_one() {
    let mut t = Tester::new();
    assert_eq!(kept(t.keys("/h7\n:end the tour\n\n")).end(), Some(square("h7")));
    let tour = kept(Tester::new().keys("b5\n:fewest crossings\n\n"));
    assert!(tour.is_valid() && !tour.is_closed());
}

#[test]
fn keeping_a_design_asks_before_it_replaces_unsaved_work() {
    let mut t = Tester::new();
    t.keys("b6\nE\n:fewest turns\n␛");
    assert_eq!(t.app().context(), Context::Question);
}

#[test]
fn a_search_that_a_kiosk_stops_leaves_its_best_tour_to_keep() {
    let screen = Tester::new().app().screen;
    let mut app = App::new(opening(), screen);
    let mut effects: Vec<_> =
        ":fewest turns\n".chars().flat_map(|it| app.update(Action::Key(key(it)))).collect();
    while let Some(effect) = effects.pop() {
        assert!(Access::Kiosk.permit(&effect).is_ok());
        let Effect::Start(id, Task::Compute(_, work)) = effect else { continue };
        let result = match id.slot {
            TaskSlot::Design => Err("stopped".to_owned()),
            _ => Ok(work(&Progress::default()).unwrap().into()),
        };
        effects.extend(app.update(Action::Finished(id, result)));
    }
    assert!(app.next_tick().is_none());
    app.update(Action::Key(key('\n')));
    assert!(app.views.shown_tour().unwrap().analysis().tour().is_valid());
}
