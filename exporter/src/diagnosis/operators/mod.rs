//! Operators and their custom resources.

mod causes;
pub mod detect;
mod said;

pub use causes::CAUSES;
