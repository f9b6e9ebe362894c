//! Knight's tours, right and wrong: their faults and properties, and building and mending them.

mod budget;
mod build;
mod cause;
mod fault;
mod from_grid;
mod from_list;
mod leetcode;
mod mark;
mod mend;
mod model;
mod properties;
mod weave;

pub use build::{BuildError, BuildOptions, build, complete};
pub(crate) use cause::{Diagnosis, Edge};
pub use fault::Fault;
pub use leetcode::LeetCode;
pub(crate) use mark::Mark;
pub use mend::{Mended, mend};
pub(crate) use model::{EMPTY, NOWHERE, UNREADABLE, Written};
pub use model::{Form, Step, Tour};
pub use properties::Properties;
