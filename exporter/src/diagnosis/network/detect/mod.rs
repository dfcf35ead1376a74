//! Faults of the network, and the links to them from the callers that they hurt.

mod agents;
mod callers;
mod cluster_dns;
mod nodes;
mod policies;
mod resolvers;
mod suspects;

use crate::diagnosis::model::Symptoms;
use crate::diagnosis::shared::blame::HasOwnReason;
use callers::failing_callers;

pub use cluster_dns::dead_dns;

/// From the nearest to the farthest explanation. A caller is blamed on the first that fits.
pub fn broken_paths(found: &mut Symptoms, has_own_reason: HasOwnReason) {
    let mut callers = failing_callers(found, has_own_reason);
    resolvers::bypassed_dns(found, &mut callers);
    policies::denying_policies(found, &mut callers);
    let agents = agents::link_to_failing_agents(found, &mut callers);
    nodes::cut_off_nodes(found, &callers, &agents);
}
