//! Tours from a solver's own arrays.

use knights::board::{Board, Size};
use knights::formats::{ReadOptions, read};
use knights::progress::Progress;
use knights::tour::{BuildOptions, RowsError, Tour, assert_grid, assert_pairs, build};

#[test]
fn rows_and_pairs_give_the_tour_that_their_printed_text_does() {
    let (mut rng, progress) = (fastrand::Rng::with_seed(1), Progress::default());
    for seed in 0..300 {
        let board = Board::new(Size::new(rng.usize(5..9), rng.usize(5..9)).unwrap());
        let tour = build(&board, &BuildOptions::default().seed(seed), &progress).unwrap();
        let pairs: Vec<_> = tour.squares().filter_map(|at| tour.size().row_column(at)).collect();
        assert_eq!(Tour::from_pairs(board, &pairs), tour);

        let less = rng.i64(0..=1);
        let number = |cell: &Option<u32>| i64::from(cell.unwrap()) - less;
        let mut rows: Vec<Vec<i64>> =
            tour.to_rows().iter().map(|row| row.iter().map(number).collect()).collect();
        assert_eq!(Tour::from_rows(&rows).unwrap(), tour);
        assert_grid(&rows);

        rows[rng.usize(..5)][rng.usize(..5)] = [-7, -1, 5, 1 << 40][rng.usize(..4)];
        let text = format!("{rows:?}");
        let found = read(text.as_bytes(), &ReadOptions::default(), &progress).unwrap();
        assert_eq!(&Tour::from_rows(&rows).unwrap(), found[0].tour(), "{text}");
    }
}

#[test]
fn a_report_marks_the_board_and_speaks_in_rows_and_columns() {
    let tour = Tour::from_rows(&[[0, 3, 6, 9], [11, 8, 1, 4], [2, 10, 5, 7]]).unwrap();
    let report = tour.report();
    assert!(report.starts_with("not valid on 4x3: 4 bad jumps"), "{report}");
    assert!(report.contains("  2 *10  *5   7"), "{report}");
    assert!(report.contains("bad jump 4 to 5, d2 (1,3) to c1 (2,2)"), "{report}");
    assert!(report.ends_with("swapped: exchange them and the tour is valid."), "{report}");
    assert_eq!(tour.to_string(), " 0  3  6  9\n11  8  1  4\n 2 10  5  7");
}

#[test]
#[should_panic = "step 2, (-1, 2): off the board"]
fn a_step_off_the_board_fails_the_assertion() {
    assert_pairs(8, 8, &[(0, 0), (-1, 2)]);
}

#[test]
fn rows_that_are_no_grid_are_refused() {
    let ragged = Tour::from_rows(&[vec![1, 2], vec![3]]);
    assert_eq!(ragged, Err(RowsError::Ragged { row: 1, found: 1, expected: 2 }));
    assert!(matches!(Tour::from_rows::<u8>(&[[]]), Err(RowsError::Size(_))));
}
