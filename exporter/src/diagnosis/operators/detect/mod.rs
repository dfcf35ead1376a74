//! Operators that are refused or down, and the custom resources that they do not bring about.

mod missing;
mod operator;
mod parts;
mod refused;
mod resources;
mod secrets;

pub use refused::failing_operators;
pub use resources::failing_resources;
