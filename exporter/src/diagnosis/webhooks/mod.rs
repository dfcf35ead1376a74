//! Webhooks and aggregated APIs: the backends that the API server calls.

mod causes;
mod dead_service;
pub mod detect;
mod failing;
mod wording;

pub use causes::CAUSES;
