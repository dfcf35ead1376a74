//! Services, and the routes and callers that need them.

mod causes;
pub mod detect;
mod obstacles;
mod route_edits;

pub use causes::CAUSES;
