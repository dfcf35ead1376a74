//! Containers that do not stay up or ready.

mod causes;
pub mod detect;
mod heap;
mod higher_limit;
mod hopeless;
mod mesh;
mod more_memory;
mod port_clash;
mod probe_advice;
mod probe_failure;
mod probe_port;
mod questions;
mod throttling;
mod working;

pub use causes::CAUSES;
pub use hopeless::will_not_heal;
pub use questions::ask_about_usage;
