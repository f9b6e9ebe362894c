//! Knight's tours, right and wrong: their faults and properties, and building and mending them.

mod cause;
mod fault;
mod from_grid;
mod from_list;
mod leetcode;
mod model;

pub use fault::Fault;
pub use leetcode::LeetCode;
pub(crate) use model::{EMPTY, NOWHERE, UNREADABLE, Written};
pub use model::{Form, Step, Tour};
