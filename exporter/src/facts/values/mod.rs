//! The values that objects are made of, each parsed once.

mod kind;
mod name;
mod object;
mod quantity;
mod recurrence;
mod selector;

pub use kind::*;
pub use name::*;
pub use object::*;
pub use quantity::*;
pub use recurrence::*;
pub use selector::*;
