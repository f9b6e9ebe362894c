//! Knight's tours: checking, diagnosing, building, designing, mending and counting them.

// The files:
//
// | Files | Job |
// |---|---|
// | `model`, `step`, `fault` | The `Tour` type, which may be invalid, and the kinds of fault |
// | `from_grid`, `from_list`, `arrays` | Construct a `Tour` and find its faults |
// | `describe`, `mark`, `report`, `cause` | Describe and mark faults, and guess their cause |
// | `properties`, `leetcode` | Symmetry and magic sums; LeetCode's rule |
// | `shape`, `jump_grid` | Count crossings and turns |
// | `cycle_cover`, `budget`, `error` | The general search for a tour, and its work limit |
// | `build`, `mend` | Build or complete a tour; repair a broken one |
// | `design` | Search for a symmetric tour, or one with few crossings or turns |
// | `count`, `unfinished` | Count and list all tours; analyse a partial tour |
// | `backtrack` | Backtracking and Warnsdorff's rule, step by step, for display |

mod arrays;
pub(crate) mod backtrack;
mod bits;
mod budget;
mod build;
mod cause;
mod count;
mod cycle_cover;
mod describe;
mod design;
mod error;
mod fault;
mod from_grid;
mod from_list;
mod jump_grid;
mod leetcode;
mod mark;
mod mend;
mod model;
mod properties;
mod report;
mod shape;
mod step;
mod unfinished;

pub use arrays::{RowsError, assert_grid, assert_pairs};
pub use build::{BuildOptions, build, complete};
pub(crate) use cause::Edge;
pub use cause::{Cause, Diagnosis};
pub use count::{AllTours, CountError, CountOptions, TourCount, count};
pub use design::{DesignOptions, Objective, Symmetry, design, design_watched};
pub use error::BuildError;
pub use fault::Fault;
pub use leetcode::LeetCode;
pub(crate) use mark::Mark;
pub use mend::{Mended, mend};
pub(crate) use model::{EMPTY, NOWHERE, UNREADABLE, Written};
pub use model::{Form, Tour};
pub use properties::Properties;
pub use step::Step;
pub(crate) use unfinished::LosingMove;
