//! Work that does not happen: failed Jobs, and CronJobs whose runs fail, hang or do not start.

mod causes;
pub mod detect;
mod failure;

pub use causes::CAUSES;
