//! Operators and their custom resources.

mod causes;
pub mod detect;

pub use causes::CAUSES;
