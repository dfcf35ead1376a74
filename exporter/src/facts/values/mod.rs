//! The values that objects are made of, each parsed once.

mod addresses;
mod difference;
mod kind;
mod log_stream;
mod name;
mod object;
mod quantity;
mod questions;
mod recurrence;
mod schedule;
mod selector;
mod selector_syntax;
mod usage;

pub use addresses::Addresses;
pub use difference::*;
pub use kind::*;
pub use log_stream::*;
pub use name::*;
pub use object::*;
pub use quantity::*;
pub use questions::*;
pub use recurrence::*;
pub use schedule::*;
pub use selector::*;
pub use usage::*;
