//! Knight's tours, right and wrong: their faults and properties, and building and mending them.

mod arrays;
pub(crate) mod backtrack;
mod budget;
mod build;
mod cause;
mod count;
mod fault;
mod from_grid;
mod from_list;
mod hindsight;
mod leetcode;
mod mark;
mod mend;
mod model;
mod properties;
mod report;
mod weave;

pub use arrays::{RowsError, assert_grid, assert_pairs};
pub use build::{BuildError, BuildOptions, build, complete};
pub(crate) use cause::Edge;
pub use cause::{Cause, Diagnosis};
pub use count::{AllTours, CountError, CountOptions, TourCount, count};
pub use fault::Fault;
pub(crate) use hindsight::LosingMove;
pub use leetcode::LeetCode;
pub(crate) use mark::Mark;
pub use mend::{Mended, mend};
pub(crate) use model::{EMPTY, NOWHERE, UNREADABLE, Written};
pub use model::{Form, Step, Tour};
pub use properties::Properties;
