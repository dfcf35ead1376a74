//! Containers that do not stay up or ready.

mod causes;
pub mod detect;
mod probe_failure;

pub use causes::CAUSES;
