use serde_json::{Value, json};

use crate::{knights, piped};

#[track_caller]
fn assert_fields(object: &Value, expected: &Value) {
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(object.get(name), Some(value), "{name} in {object}");
    }
}

fn checked(text: &str, flags: &str) -> Value {
    piped(text, format!("check --json {flags}").trim_end()).objects().remove(0)
}

#[test]
fn an_object_has_every_field_of_the_contract() {
    let expected = json!({
        "source": "-", "line": 1, "width": 3, "height": 3, "valid": false, "closed": false,
        "leetcode": false, "start": "a3", "visited": 9,
        "bad_jumps": [{"number": 7, "from": "b1", "to": "b2"}],
        "repeated": [], "missing": [], "unvisited": [], "out_of_range": [], "unmet": [],
    });
    let object = checked("[[0,3,6],[5,8,1],[2,7,4]]", "");
    assert_fields(&object, &expected);
    assert!(object["reading"].as_str().unwrap().contains("grid numbered from 0"));
}

#[test]
fn repeated_holds_every_square_involved_once() {
    let grid = checked("[[0,3,6],[3,8,1],[3,7,4]]", "");
    let mut squares: Vec<String> = serde_json::from_value(grid["repeated"].clone()).unwrap();
    squares.sort();
    assert_eq!(squares, ["a1", "a2", "b3"]);
    assert_eq!(grid["missing"], json!([2, 5]));
    let list = checked("a1 b3 c1 b3 d2 b3 d4", "");
    assert_fields(&list, &json!({"repeated": ["b3"], "missing": [], "visited": 5}));
}

#[test]
fn an_unfinished_grid_misses_the_rest_of_its_numbers() {
    let object = &knights("check --json fault-last-square-missing.txt").objects()[0];
    assert_fields(object, &json!({"missing": [64], "unvisited": ["d4"], "visited": 63}));
    let object = &knights("check --json grid-partial-minus-one.txt").objects()[0];
    assert_eq!(object["missing"], json!((51..64).collect::<Vec<_>>()));
}

#[test]
fn what_is_out_of_range_is_given_as_written() {
    let grid = checked("[[99,3,6],[5,8,1],[2,7,0]]", "");
    assert_fields(&grid, &json!({"out_of_range": ["99"], "missing": [4]}));
    assert_eq!(checked("a1 c2 e3 c4 a3", "--board 4")["out_of_range"], json!(["e3"]));
}

#[test]
fn valid_ignores_the_demands_and_unmet_names_them() {
    let outcome = knights("check --json --closed --from h8 --board 8 grid-from-0.txt");
    outcome.answer(1);
    let expected = json!({"valid": true, "leetcode": true, "unmet": ["closed", "from", "board"]});
    assert_fields(&outcome.objects()[0], &expected);
}

#[test]
fn each_tour_of_each_file_has_a_line_and_there_is_no_summing_up() {
    let outcome = knights("check --json grid-three-boards.txt absent.txt list-squares.txt");
    let sources: Vec<Value> = outcome.objects().iter().map(|it| it["source"].clone()).collect();
    assert_eq!(sources, ["grid-three-boards.txt", "grid-three-boards.txt", "list-squares.txt"]);
    assert_eq!(outcome.code, 2);
}
