//! Wrong traffic on gRPC ports.

mod causes;
pub mod detect;
mod senders;

pub use causes::CAUSES;
