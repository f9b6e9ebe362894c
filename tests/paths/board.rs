//! The names of squares and sizes, and maps.

use knights::board::{ParseSquareError, Size, SizeError, Square};

use crate::{open_board, square};

#[test]
fn every_file_and_rank_reads_back_from_either_notation_in_any_case() {
    for line in 0..Size::MAX_SIDE {
        let expected = Square::new(line, Size::MAX_SIDE - 1 - line);
        let name = expected.to_string();
        let numbered = format!("{}:{}", line + 1, Size::MAX_SIDE - line);
        assert_eq!([&name, &name.to_uppercase(), &numbered].map(|it| square(it)), [expected; 3]);
    }
}

#[test]
fn files_are_lettered_like_the_columns_of_a_spreadsheet() {
    let names = [0, 25, 26, 27, 701, 702, 4095].map(|file| Square::new(file, 0).to_string());
    assert_eq!(names, ["a1", "z1", "aa1", "ab1", "zz1", "aaa1", "fan1"]);
    assert_eq!(format!("{:>10}", Square::new(u16::MAX, u16::MAX)), " crxp65536");
}

#[test]
fn text_that_names_no_square_is_refused_by_kind() {
    for text in ["", "a", "1", "1a", "a1b", "a-1", "a+1", "é1", "1:", ":1", "1:2:3", "a:1"] {
        assert_eq!(text.parse::<Square>(), Err(ParseSquareError::Malformed(text.into())));
    }
    for text in ["a0", "a4097", "fao1", "0:1", "zzzzzzzzzzzz1", "a99999999999999999999"] {
        assert_eq!(text.parse::<Square>(), Err(ParseSquareError::OutOfRange(text.into())));
    }
}

#[test]
fn a_size_is_files_by_ranks_within_limits() {
    assert_eq!("8X5".parse::<Size>().map(|size| (size.width(), size.height())), Ok((8, 5)));
    assert_eq!("4096".parse::<Size>().unwrap().to_string(), "4096x4096");
    for text in ["", "x", "8x", "-3", "8x8x8", "eight", "8.0"] {
        assert_eq!(text.parse::<Size>(), Err(SizeError::Malformed(text.into())));
    }
    for text in ["0", "8x0", "4097", "65544", "99999999999999999999999x1"] {
        assert_eq!(text.parse::<Size>(), Err(SizeError::OutOfRange(text.into())));
    }
}

#[test]
fn blocking_a_square_twice_counts_it_once() {
    let mut board = open_board(8, 8);
    for name in ["b3", "b3", "c2"] {
        board.block(square(name)).unwrap();
    }
    board.unblock(square("c2"));
    assert_eq!((board.blocked_count(), board.free_count()), (1, 63));
    assert!(board.block(square("i1")).is_err());
}
