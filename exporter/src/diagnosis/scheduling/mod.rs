//! Pods that get no node.

mod causes;
pub mod detect;
mod scale_up;
mod unscheduled;

pub use causes::CAUSES;
