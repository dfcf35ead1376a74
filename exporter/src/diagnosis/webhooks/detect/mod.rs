//! Webhooks and aggregated APIs that the API server cannot call.

mod api_service;
mod dead_service;
mod failing_calls;

use crate::diagnosis::model::{Dependent, Relation};
use crate::facts::{Source, WebhookSet};
use crate::measures::webhooks::Callers;

pub use api_service::unavailable_apis;
pub use dead_service::{blocked_network_plugin, dead_services};
pub use failing_calls::failing_calls;

/// Where the configurations of these webhooks come from.
fn sources_of(callers: &Callers) -> Vec<Source> {
    callers.iter().filter_map(|(set, _)| Source::of(&set.object.kind)).collect()
}

fn as_dependents(configurations: &[&WebhookSet]) -> Vec<Dependent> {
    configurations
        .iter()
        .map(|set| Dependent { object: set.object.clone(), relation: Relation::CallsWebhook })
        .collect()
}
