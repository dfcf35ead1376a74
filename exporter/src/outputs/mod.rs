//! Views of one immutable report, and the alerts and dashboards that are built on its metrics.

pub mod alerts;
pub mod annotation;
pub mod assistant;
pub mod caps;
pub mod dashboards;
pub mod explanation;
pub mod markdown;
pub mod metrics;
pub mod page;
pub mod prose;
pub mod sidecar_metrics;
pub mod site;
pub mod terminal;
