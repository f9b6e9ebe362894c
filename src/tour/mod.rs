//! Knight's tours, right and wrong: their faults and properties, and building and mending them.

// The parts:
//
// | Files | Do |
// |---|---|
// | `model`, `step`, `fault` | A `Tour` as somebody wrote it, and the ways it can be wrong |
// | `from_grid`, `from_list`, `arrays` | Make one, and find its faults |
// | `wording`, `mark`, `report`, `cause` | Say the faults, show them, and guess what caused them |
// | `properties`, `leetcode` | What is special about a valid one |
// | `cycle_cover`, `budget`, `error` | The general search for a tour, and its limit of work |
// | `build`, `mend` | Make or finish a tour, and turn a broken one into a valid one |
// | `count`, `hindsight` | Count and number them all; what is still possible part of the way |
// | `backtrack` | The two textbook searches, step by step, to be watched |

mod arrays;
pub(crate) mod backtrack;
mod budget;
mod build;
mod cause;
mod count;
mod cycle_cover;
mod describe;
mod error;
mod fault;
mod from_grid;
mod from_list;
mod leetcode;
mod mark;
mod mend;
mod model;
mod properties;
mod report;
mod step;
mod unfinished;

pub use arrays::{RowsError, assert_grid, assert_pairs};
pub use build::{BuildOptions, build, complete};
pub(crate) use cause::Edge;
pub use cause::{Cause, Diagnosis};
pub use count::{AllTours, CountError, CountOptions, TourCount, count};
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
