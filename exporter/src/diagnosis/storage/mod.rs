//! Claims, volumes and mounts.

mod binding;
mod causes;
pub mod detect;
mod volume_conflict;
mod volume_wait;

pub use causes::CAUSES;
