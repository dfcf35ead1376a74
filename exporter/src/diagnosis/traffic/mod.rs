//! Services, and the routes and callers that need them.

mod causes;
pub mod detect;

pub use causes::CAUSES;
