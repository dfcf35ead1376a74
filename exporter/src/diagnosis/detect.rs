//! Runs the detectors of all subjects.

use super::{
    batch, causes, deletion, grpc, network, nodes, operators, running, scaling, scheduling, storage, traffic, webhooks,
    workloads,
};
use crate::diagnosis::model::{Symptom, Symptoms};
use crate::facts::{ObjectRef, View};

type Detector = fn(&mut Symptoms);

/// A detector sees the symptoms of those above it. Among equals, the earlier symptom speaks for a finding.
const DETECTORS: &[Detector] = &[
    webhooks::detect::dead_services,
    storage::detect::unusable_claims,
    nodes::detect::down_nodes,
    workloads::detect::stuck_workloads,
    workloads::detect::risky_rollouts,
    |found| batch::detect::undone_work(found, causes::explanation),
    operators::detect::failing_operators,
    running::detect::unrunnable_probes,
    grpc::detect::wrong_traffic,
    webhooks::detect::unavailable_apis,
    traffic::detect::missing_addresses,
    traffic::detect::broken_gateways,
    traffic::detect::unserved_routes,
    traffic::detect::missing_backends,
    scaling::detect::stuck_autoscalers,
    scaling::detect::blocked_drains,
    deletion::detect::stuck_deletions,
    // What shows only through the symptoms that wait on it, and the links that lead there.
    scheduling::detect::awaited_nodes_and_pods,
    storage::detect::awaited_volumes,
    deletion::detect::awaited_deletions,
    webhooks::detect::failing_calls,
    |found| traffic::detect::called_services(found, causes::gives_a_reason),
    traffic::detect::needed_services,
    network::detect::dead_dns,
    |found| network::detect::broken_paths(found, causes::gives_a_reason),
    |found| traffic::detect::dead_addresses(found, causes::gives_a_reason),
    |found| storage::full_claims::full_claims(found, causes::gives_a_reason),
    webhooks::detect::blocked_network_plugin,
    // A custom resource may wait on any of those.
    operators::detect::failing_resources,
];

/// Every symptom in the cluster, in an order that depends only on the facts.
pub fn detect<'a>(view: &View<'a>) -> Vec<Symptom<'a>> {
    let mut found = Symptoms::new(view);
    for detector in DETECTORS {
        detector(&mut found);
    }
    found.all
}

/// The symptom of a failed Job, even one that [`detect`] leaves out because it is old or another controller's.
pub fn failed_job<'a>(view: &View<'a>, job: &ObjectRef) -> Option<Symptom<'a>> {
    batch::detect::named_job(view, job, causes::explanation)
}
