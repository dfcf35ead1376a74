//! Pods that the API server will not create.

mod causes;
mod limit_ranges;
mod quota_use;
mod refused;

pub use causes::CAUSES;
