//! What `cargo fuzz` has found.

use knights::formats::Reason;

use crate::one;
use crate::outcome::assert_refused;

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
