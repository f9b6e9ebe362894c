//! What `cargo fuzz` has found.

use crate::one;

#[test]
fn a_row_may_open_with_a_hole_and_go_on_further_left() {
    let rows = "[[        #\n1,4,7,10],\n[        #\n12,9,2,5],\n[        #\n3,6,11,8]]";
    assert!(one(rows).tour().is_valid());
}
