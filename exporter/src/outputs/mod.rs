//! Views of one immutable report, and the alerts and dashboards that are built on its metrics.

pub mod alerts;
pub mod dashboards;
mod lanes;
pub mod metrics;
mod negotiate;
pub mod page;
mod prose;
pub mod routes;
pub mod server;
pub mod site;
pub mod terminal;
