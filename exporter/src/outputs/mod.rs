//! Views of one immutable report, and the alert rules that are built on its metrics.

pub mod metrics;
mod negotiate;
pub mod page;
mod prose;
mod routes;
pub mod rules;
pub mod server;
pub mod terminal;
