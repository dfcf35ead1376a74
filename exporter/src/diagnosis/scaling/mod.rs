//! Autoscalers that cannot do their work, and budgets that block a drain.

mod budgets;
mod causes;
pub mod detect;

pub use causes::CAUSES;
