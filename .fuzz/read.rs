//! Reads any bytes under any options, and checks what must hold of every answer.
#![no_main]

use knights::board::{Piece, Size};
use knights::formats::{ReadOptions, Reading, read};
use knights::progress::Progress;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The options come from the last byte, so that a sample file is a good seed.
    let Some((&choice, text)) = bytes.split_last() else { return };
    let options = match choice.checked_sub(0x80).map(usize::from) {
        None => ReadOptions::default(),
        Some(choice) => ReadOptions::default()
            .reading(Reading::ALL.get(choice % 13).copied())
            .piece(Piece::new(choice as u32 % 3, choice as u32 % 5).unwrap_or_default())
            .strict(choice & 4 != 0)
            .holes(choice & 8 != 0)
            .board(Size::new(choice / 16, 5).ok()),
    };
    let lines = 1..=text.len() + 1;
    match read(text, &options, &Progress::default()) {
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control));
            assert!(error.position().is_none_or(|at| lines.contains(&at.line) && at.column > 0));
        }
        Ok(found) => {
            assert!(!found.is_empty());
            for found in &found {
                let tour = found.tour();
                for &fault in tour.faults().iter().take(100) {
                    assert!(!tour.describe(fault).contains(char::is_control));
                    assert!(found.locate(fault).is_none_or(|at| lines.contains(&at.line)));
                }
                if tour.is_valid() {
                    let squares: Vec<_> = tour.squares().collect();
                    assert_eq!(squares.len(), tour.board().free_count());
                    assert!(squares.windows(2).all(|two| tour.board().is_jump(two[0], two[1])));
                }
            }
        }
    }
});
