//! A node from which Services cannot be reached, where no pod of its proxy or its plugin shows why.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use super::agents::Agents;
use super::callers::{Caller, PATIENCE, add_link, complaining_pods};
use super::suspects::as_things_stand;
use crate::diagnosis::model::{
    Certainty, Dependent, Link, NetworkFault, Outlook, Relation, Severity, Stuck, Symptom, Symptoms,
};
use crate::diagnosis::shared::complaints::read_log_of;
use crate::diagnosis::shared::loops::serves;
use crate::diagnosis::shared::reasons::addresses::{Target, has_ready_endpoint};
use crate::facts::messages::endings::ExitReason;
use crate::facts::{Name, ObjectRef, Pod, Service, Source, View};

/// A pod whose connections to the cluster IP of a Service with ready endpoints time out.
struct Timeout<'a> {
    pod: &'a Pod,
    workload: ObjectRef,
    service: &'a Service,
    since: Option<Timestamp>,
    outlook: Outlook,
    /// Its place among the symptoms, unless it is ready.
    index: Option<usize>,
}

pub fn cut_off_nodes<'a>(found: &mut Symptoms<'_, 'a>, callers: &[Caller<'a>], agents: &Agents) {
    let view = found.view;
    view.take_inputs();
    let of_failing = callers.iter().filter_map(|caller| {
        let (pod, symptom) = (caller.failing.pod, &found.all[caller.index]);
        let (service, workload) = (timed_out_on(view, pod, caller.reason.as_ref()?)?, symptom.object.clone());
        Some(Timeout {
            pod,
            workload,
            service,
            since: symptom.since,
            outlook: symptom.outlook,
            index: Some(caller.index),
        })
    });
    let of_ready = complaining_pods(view).into_iter().filter_map(|(pod, complaint)| {
        let (service, first) = (timed_out_on(view, pod, &complaint.call.reason)?, complaint.call.first);
        let outlook = Outlook::after(view, pod.changed, PATIENCE);
        Some(Timeout { pod, workload: complaint.workload, service, since: Some(first), outlook, index: None })
    });
    let timeouts = Vec::from_iter(of_failing.chain(of_ready));
    // A Service that times out from two nodes is at fault itself, or its network is.
    let mut nodes_by_service = BTreeMap::<_, BTreeSet<_>>::new();
    for timeout in &timeouts {
        nodes_by_service.entry(&timeout.service.key).or_default().insert(&timeout.pod.node);
    }
    let mut by_node = BTreeMap::<&Name, Vec<&Timeout>>::new();
    for timeout in timeouts.iter().filter(|timeout| nodes_by_service[&timeout.service.key].len() == 1) {
        if let Some(node) = timeout.pod.node.as_ref().filter(|node| !agents.contains_key(*node)) {
            by_node.entry(node).or_default().push(timeout);
        }
    }
    by_node.retain(|node, timeouts| points_at(view, node, timeouts));
    let inputs = view.take_inputs();
    for (node, timeouts) in by_node {
        let (object, mut dependents) = (ObjectRef::node(node), Vec::new());
        for timeout in &timeouts {
            let link = Link { certainty: Certainty::Likely, ..Relation::NeedsNetwork.to(object.clone()) };
            if let Some(caller) = timeout.index.map(|index| &mut found.all[index]) {
                caller.inputs = caller.inputs.union(inputs);
                add_link(view, caller, link);
            } else {
                // This keeps the log under watch, to see the complaint end.
                read_log_of(view, timeout.pod, timeout.pod.created);
                dependents.push(Dependent { object: timeout.workload.clone(), relation: link.relation });
            }
        }
        let calls = timeouts.iter().map(|timeout| (timeout.workload.clone(), timeout.service)).collect();
        found.all.push(Symptom {
            since: timeouts.iter().filter_map(|timeout| timeout.since).min(),
            since_is_estimate: true,
            outlook: timeouts.iter().map(|timeout| timeout.outlook).max().unwrap_or(Outlook::NORMAL),
            impact: (!dependents.is_empty()).then_some(Severity::Warning),
            dependents,
            inputs,
            ..Symptom::of(object, Stuck::Network(Box::new(NetworkFault::ReachesNoService(calls))))
        });
    }
}

fn timed_out_on<'a>(view: &View<'a>, pod: &'a Pod, reason: &ExitReason) -> Option<&'a Service> {
    let ExitReason::ConnectionTimedOut { address: Some(address), .. } = reason else { return None };
    let Target::Service(service) = Target::of(view, pod, &address.host) else { return None };
    let should_answer = !service.is_headless
        && address.port.is_none_or(|port| service.offers(port))
        && has_ready_endpoint(view, service) == Some(true)
        && as_things_stand(view, pod).call(service, address.port).is_none();
    should_answer.then_some(service)
}

/// It takes two workloads, and two Services or a replica that is well elsewhere: one pod may only pass on another's error.
fn points_at(view: &View, node: &Name, timeouts: &[&Timeout]) -> bool {
    let workloads = BTreeSet::from_iter(timeouts.iter().map(|timeout| &timeout.workload));
    let services = BTreeSet::from_iter(timeouts.iter().map(|timeout| &timeout.service.key));
    let is_well_elsewhere = |timeout: &&Timeout| {
        let is_well_twin =
            |pod: &&Pod| pod.node != timeout.pod.node && pod.owner == timeout.pod.owner && serves(view, pod);
        timeout.index.is_some() && view.replicas(&timeout.workload).iter().any(is_well_twin)
    };
    let sees_policies = |timeout: &&Timeout| {
        [&timeout.pod.key, &timeout.service.key].iter().all(|key| view.covers(Source::NetworkPolicies, &key.namespace))
    };
    workloads.len() > 1
        && view.node(node).found().is_some_and(|node| node.down.is_none())
        && view.keys(Source::Nodes).nth(1).is_some()
        && ((services.len() > 1 && timeouts.iter().all(sees_policies)) || timeouts.iter().any(is_well_elsewhere))
}
