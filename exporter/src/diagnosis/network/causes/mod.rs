mod cluster_dns_bypassed;
mod cluster_dns_down;
mod network_policy_denies_call;
mod network_policy_denies_dns;
mod network_policy_may_deny;
mod node_cannot_reach_services;

use crate::diagnosis::model::Cause;

pub const CAUSES: &[Cause] = &[
    cluster_dns_bypassed::CAUSE,
    cluster_dns_down::CAUSE,
    network_policy_denies_call::CAUSE,
    network_policy_denies_dns::CAUSE,
    network_policy_may_deny::CAUSE,
    node_cannot_reach_services::CAUSE,
];
