use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::scanner::{LOOKAHEAD, ScanMode, Scanner};
use super::{feed, plain};
use crate::formats::read::text::Text;
use crate::progress::Progress;

fn scanned(bytes: &[u8], use_fast_path: bool) -> Result<Text, String> {
    let mut scanner =
        Scanner::new(if use_fast_path { ScanMode::Fast } else { ScanMode::WithSpans });
    feed::feed(bytes, &mut scanner, &Progress::default()).map_err(|error| format!("{error:?}"))?;
    let text = scanner.finish().map_err(|error| format!("{error:?}"))?;
    Ok(Text { spans: Vec::new(), ..text })
}

/// Mostly numbers and their usual separators, with everything that should stop the fast path.
fn piece() -> impl Strategy<Value = String> {
    let number = (0..2_000_000_000_u32, 0..31_u32, 0..10_usize)
        .prop_map(|(number, shift, width)| format!("{:01$}", number >> shift, width / 8 * 8));
    let usual = prop::sample::select(vec![" ", " ", " ", ",", ", ", "   ", "        "]);
    let odd = prop::sample::select(vec![
        "\n",
        "\r\n",
        ",,",
        " ,",
        "\t",
        ";",
        "], [",
        " -",
        ".",
        ".0 ",
        ":",
        "/",
        "x ",
        " # ",
        "é ",
        " ７ ",
        " −0 ",
        " Some(3) ",
        "\u{a0}",
        "\x1b[0m ",
        "          ",
        " | ",
        "e+1 ",
        "% ",
        "\u{ff}",
        " a1 b22 zzz9999 x3 ",
        " ab12 abcd1 e12345 c",
        " e4 Nf6 g",
        "\n>>> solve(",
        " a1\nb3> go\n$ ./a1\n7> go ",
        "\na1\nx3\n\nb22 c3\nd4\r\n(no e5\nf6\n",
    ]);
    (number, prop_oneof![12 => usual, 1 => odd]).prop_map(|(number, after)| number + after)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn the_fast_path_gives_the_same_tokens_and_places_as_the_general_one(
        pieces in prop::collection::vec(piece(), 0..60),
        copies in prop_oneof![9 => 1..20_usize, 1 => Just(600)],
    ) {
        let text = pieces.concat().repeat(copies);
        prop_assert!(scanned(text.as_bytes(), true) == scanned(text.as_bytes(), false));
    }
}

#[test]
fn chunks_and_a_second_thread_give_the_same_text_as_one_piece() {
    let text = "12 345678, -1 é\r\n[7,8] a1b3 \x1b[0m9.0\n".repeat(150_000);
    let mut whole = Scanner::new(ScanMode::Fast);
    whole.scan(text.as_bytes()).unwrap();
    assert!(scanned(text.as_bytes(), true) == Ok(whole.finish().unwrap()));
}

#[test]
fn the_fast_path_takes_padded_numbers_and_stops_at_a_fraction() {
    let (mut numbers, mut advances) = ([0; 3], [0; 3]);
    let row = b" 12345678,  07 3.5                        ";
    assert_eq!(plain::numbers(row, 2, &mut numbers, &mut advances), (2, 12..14));
    assert_eq!((numbers, advances), ([12_345_678, 7, 0], [3, 11, 0]));
}

#[test]
fn the_tokens_are_the_same_wherever_the_input_is_split() {
    macro_rules! samples {
        ($($name:literal)*) => { [$(&include_bytes!(concat!("../../../../tests/", $name))[..]),*] };
    }
    let mut text = samples!(
        "misreads/long-tags.html" "layouts/rich-table.txt" "layouts/latex-tabular.tex"
        "layouts/python-logging.txt" "layouts/numpy-scalars.txt" "layouts/php-print-r-broken.txt"
        "layouts/numpy-savetxt.txt" "layouts/latin-1.txt" "misreads/comments.pgn"
    )
    .concat();
    for longer_than_any_lexeme in ["7", "x", " ", "-", "é"] {
        text.extend(longer_than_any_lexeme.repeat(2 * LOOKAHEAD + 5).bytes());
    }
    let whole = scanned(&text, true).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    for longest in [1, 7, 300, LOOKAHEAD, 3 * LOOKAHEAD] {
        let (mut scanner, mut rest) = (Scanner::new(ScanMode::Fast), &text[..]);
        while !rest.is_empty() {
            let chunk = rest.split_off(..rng.usize(..=longest).min(rest.len())).unwrap();
            scanner.scan(chunk).unwrap();
        }
        assert!(scanner.finish().unwrap() == whole, "chunks of up to {longest} bytes");
    }
}
