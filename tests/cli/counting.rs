//! `tour --count` and its like, and the step at which a stuck tour was lost.

use std::collections::BTreeSet;

use knights::board::{Board, Square};

use crate::{knights, piped};

#[test]
fn a_count_says_its_convention_and_none_exits_1() {
    assert_eq!(
        knights("tour --count --closed --board 6 --json").answer(0).trim(),
        r#"{"width":6,"height":6,"closed":true,"from":null,"numbered":"710064","undirected":"9862"}"#
    );
    assert_eq!(knights("tour --count --board 5 --from b1").answer(1), "5x5 has no tour from b1\n");
    assert_eq!(knights("tour --count --board 1001 --closed").code, 1);
    assert_eq!(knights("tour --list --board 4").code, 1);
    knights("tour --count").assert_trouble("far more memory");
    knights("tour --count --board 3x2000 --memory 1").assert_trouble("--memory");
    knights("tour --board 5 --nth 1729").assert_trouble("1 to 1728");
}

#[test]
fn a_list_reads_back_as_its_tours_in_every_format() {
    for format in ["grid", "csv", "json", "moves"] {
        let list = knights(&format!("tour --list --board 5 --format {format}")).out;
        let checked = piped(&list, "check --json");
        assert_eq!((checked.code, checked.objects().len()), (0, 1728), "{format}");
        assert!(
            list.ends_with(&knights(&format!("tour --nth 1728 --board 5 --format {format}")).out)
        );
    }
    let drawn = (0..60)
        .map(|seed| knights(&format!("tour --board 3x4 --from a1 --random --seed {seed}")).out);
    assert_eq!(drawn.collect::<BTreeSet<_>>().len(), 2);
}

fn can_finish(board: &Board, route: &mut Vec<Square>) -> bool {
    route.len() == board.free_count()
        || board.jumps(route[route.len() - 1]).any(|next| {
            !route.contains(&next) && {
                route.push(next);
                let can = can_finish(board, route);
                route.pop();
                can
            }
        })
}

#[test]
fn the_step_that_lost_is_the_first_that_no_tour_has() {
    let (board, mut rng) = (Board::new("5x5".parse().unwrap()), fastrand::Rng::with_seed(3));
    for _ in 0..30 {
        let mut route = vec![Square::new(rng.u16(..3) * 2, rng.u16(..5))];
        while let Some(next) = rng.choice(
            board
                .jumps(route[route.len() - 1])
                .filter(|to| !route.contains(to))
                .collect::<Vec<_>>(),
        ) {
            route.push(next);
        }
        let lost =
            (1..=route.len()).find(|&steps| !can_finish(&board, &mut route[..steps].to_vec()));
        let text = route.iter().map(Square::to_string).collect::<Vec<_>>().join(" ");
        let object = &piped(&text, "check --json --board 5").objects()[0];
        assert_eq!(object["no_tour_after"].as_u64(), lost.map(|step| step as u64), "{text}");
    }
}
