//! Samples changed at random, and what `cargo fuzz` has found. `KNIGHTS_FILES` sets how many are tried.

use std::{env, fs, panic};

use fastrand::Rng;
use knights::board::{Board, Size};
use knights::formats::{ReadOptions, Reading, Reason, read};
use knights::progress::Progress;

use crate::one;
use crate::outcome::assert_refused;

fn samples() -> Vec<Vec<u8>> {
    let folder =
        |name| fs::read_dir(format!("{}/tests/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let files = ["tour-files", "layouts", "misreads"].into_iter().flat_map(folder);
    let mut samples: Vec<_> = files.map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    samples.retain(|sample| (1..1500).contains(&sample.len()));
    samples.sort();
    samples
}

fn mutated(rng: &mut Rng, samples: &[Vec<u8>]) -> Vec<u8> {
    let pieces = [
        "\n",
        "\n\n",
        " ",
        ",",
        "[",
        "]",
        "(",
        ")",
        "#",
        ".",
        "-",
        "0",
        "-1",
        "|",
        ":",
        "\"",
        "a1",
        "x=",
        "null",
        "999999999",
        "♞",
        "<tr>",
        "\x1b[",
    ];
    let mut text = rng.choice(samples).unwrap().clone();
    for _ in 0..rng.usize(1..6) {
        let (start, other) = (rng.usize(..=text.len()), rng.choice(samples).unwrap());
        let end = text.len().min(start + rng.choice([0, 1, 5, 40, 2000]).unwrap());
        let new = if rng.u8(..4) == 0 {
            &other[rng.usize(..other.len())..]
        } else {
            rng.choice(pieces).unwrap().as_bytes()
        };
        text.splice(start..end, new.iter().copied());
    }
    text
}

#[test]
fn no_change_to_a_sample_makes_the_reader_panic_or_misplace_a_fault() {
    let (samples, count) =
        (samples(), env::var("KNIGHTS_FILES").map_or(3000, |count| count.parse().unwrap()));
    for seed in 0..count {
        let rng = &mut Rng::with_seed(seed);
        let text = mutated(rng, &samples);
        let options = (ReadOptions::default().strict(rng.bool()).holes(rng.u8(..8) == 0))
            .reading(Reading::ALL.get(rng.usize(..60)).copied())
            .board(Size::new(rng.usize(1..9), rng.usize(1..9)).ok().filter(|_| rng.u8(..8) == 0));
        let is_sound = panic::catch_unwind(|| {
            _ = Board::from_map(&String::from_utf8_lossy(&text));
            let all = read(&text[..], &options, &Progress::default()).unwrap_or_default();
            all.iter().all(|found| {
                let mut places =
                    found.tour().faults().iter().take(50).filter_map(|&fault| found.locate(fault));
                places.all(|at| (1..=text.len()).contains(&at.line))
            })
        });
        assert!(is_sound.unwrap_or(false), "{options:?}\n{}", String::from_utf8_lossy(&text));
    }
}

#[test]
fn a_row_may_open_with_a_hole_and_go_on_further_left() {
    let rows = "[[        #\n1,4,7,10],\n[        #\n12,9,2,5],\n[        #\n3,6,11,8]]";
    assert!(one(rows).tour().is_valid());
}

#[test]
fn a_table_may_be_peeled_down_to_nothing_among_the_lines_of_a_list() {
    let text = "(6, 5)\n(6, 5)\n[,1] [,2] [,3] [,4] f(3, 5)\n[,1] [,2],3] [,4] f(3, 5)\n[,1] [,2] [,3] [,4] f(3, 5)\n";
    assert_refused(text, Reason::Fragment);
}
