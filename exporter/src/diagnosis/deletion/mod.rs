//! Namespaces, pods and claims that are stuck Terminating.

mod causes;
pub mod detect;

pub use causes::CAUSES;
