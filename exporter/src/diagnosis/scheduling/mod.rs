//! Pods that get no node.

mod causes;
pub mod detect;
mod passing;
mod patches;
mod scale_up;
mod silence;
mod unscheduled;

pub use causes::{CAUSES, SHARED};
