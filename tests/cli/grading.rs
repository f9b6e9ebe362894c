use serde_json::json;

use crate::{knights, piped, sample};

const CLASS: &str =
    "grid-from-0.txt refuse-empty.txt fault-digit-lost.txt absent.txt grid-three-boards.txt";

#[test]
fn a_summary_has_one_result_for_each_file_in_order_and_a_total() {
    let outcome = knights(&format!("check --summary --json {CLASS}"));
    let results: Vec<_> =
        outcome.objects().iter().map(|it| json!([it["result"], it["tours"]])).collect();
    let expected =
        json!([["pass", 1], ["unreadable", 0], ["fail", 1], ["unreadable", 0], ["pass", 2]]);
    assert_eq!((outcome.code, json!(results)), (2, expected));

    let outcome = knights(&format!("check --summary {CLASS}"));
    let names: Vec<_> =
        outcome.answer(2).lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(names.join(" "), format!("{CLASS} 5 files"));
    assert!(outcome.out.ends_with("2 pass, 1 fail, 2 unreadable\n"));
}

#[test]
fn quiet_prints_nothing_whatever_happens() {
    for (name, code) in CLASS.split(' ').zip([0, 2, 1, 2, 0]) {
        assert_eq!(knights(&format!("check -q {name}")).answer(code), "");
    }
}

#[test]
fn last_judges_only_the_final_board() {
    let [unfinished, whole] = ["grid-partial-dots.txt", "grid-from-0.txt"].map(sample);
    piped(&format!("{unfinished}\n{whole}"), "check").answer(1);
    piped(&format!("{unfinished}\n{whole}"), "check --last").answer(0);
    piped(&format!("{whole}\n{unfinished}"), "check --last").answer(1);
}

#[test]
fn obstacles_are_demanded_exactly() {
    let tour = knights("tour --block d4,e4").out;
    for text in [tour.clone(), tour.replace('#', "0"), tour.replace('#', ".")] {
        piped(&text, "check --block d4,[4][4]").answer(0);
        piped(&text, "check --block d4").answer(1);
        piped(&text, "check --block d4,e4,a2").answer(1);
    }
    let whole = piped(&knights("tour").out, "check --json --block d4,e4");
    assert_eq!((whole.code, &whole.objects()[0]["unmet"]), (1, &json!(["board"])));
}

#[test]
fn a_solver_is_answered_in_its_own_terms() {
    piped(&knights("tour --from 0,0").out, "check --from 0,0").answer(0);
    let report = piped(&knights("tour").out, "check --from [0][0]");
    assert!(report.answer(1).contains("it starts on a1 (7,0), not a8 (0,0)"));
    let report = piped("(0, 0) (1, 2) (2, 0) (2, 1) (0, 2) (1, 0) (2, 2) (0, 1)", "check");
    assert!(report.answer(1).contains("; in the file, (2, 0) to (2, 1)"), "{}", report.out);
}
