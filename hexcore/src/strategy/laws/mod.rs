//! What right answers have in common. Each law takes a case and your code, and says what that got wrong.
//!
//! The answers come from brute force, not from the library's queries, which are tested with these same laws.
//!
//! A wall that a shape misses or enters by less than 10⁻⁵ of a cell's size may count or not, in all laws but
//! [`contact_rules`]. In `f32` that is 0.002, and more far from the origin. In whole units, `t` may also be one unit of the way off.

mod collision;
mod paths;
mod sight;
mod slide;
mod storage;

pub use collision::{blocked, contact_rules, first_hit, overlap};
pub use paths::{cheapest_cost, cheapest_path};
pub use sight::symmetric_sight;
pub use slide::slide;
pub use storage::same_walls;

use alloc::format;
use alloc::string::String;

use crate::walls::Barrier;

/// Returns from a law with a sentence about what is wrong, unless a condition holds.
macro_rules! require {
    ($holds:expr, $($sentence:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(proptest::test_runner::TestCaseError::fail(alloc::format!($($sentence)+)));
        }
    };
}
use require;

fn name(barrier: Barrier) -> String {
    match barrier {
        Barrier::Cell(cell) => format!("the wall at {cell}"),
        Barrier::Edge(edge) => {
            format!("the wall between {} and {}", edge.cells()[0], edge.cells()[1])
        }
    }
}
