//! What lies between a caller and a Service that works: NetworkPolicies, DNS, and each node's proxy and network plugin.

mod allowance;
mod causes;
mod denials;
pub mod detect;
mod policies;
mod servers;
mod wording;

pub use causes::CAUSES;
