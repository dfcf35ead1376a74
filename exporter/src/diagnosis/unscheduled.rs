//! What the causes of an unscheduled pod share.

use std::rc::Rc;

use jiff::SignedDuration;
use serde_json::json;

use super::symptom::Stuck;
use super::{Certainty, Step, Symptom, Verdict, kubectl};
use crate::facts::{Name, ObjectRef, Obstacle, Pod, ScaleUp, Source, View, Workload};
use crate::measures::fit::{self, Blocker, Objection, Shortfall};
use crate::measures::pending::{self, Stage};
use crate::text::list;

const AUTOSCALER_RESPONSE: SignedDuration = SignedDuration::from_mins(1);
/// When a zone goes down, every one of its nodes could have taken every pod. Those that have been down longest are
/// taken, so that a spreading outage leaves its first findings in place.
pub const MOST_AWAITED_NODES: usize = 3;

pub fn pod<'a>(symptom: &Symptom<'a>) -> Option<&'a Pod> {
    let Stuck::Pending(pod, Stage::Scheduler) = symptom.stuck else { return None };
    Some(pod)
}

pub fn blocked<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<(&'a Pod, Rc<Blocker>)> {
    let pod = pod(symptom)?;
    Some((pod, fit::blocker(view, pod)?))
}

/// The nodes that would take the pod if they were well, or the workloads that it must run beside.
pub fn awaited<'a>(view: &View<'a>, pod: &'a Pod) -> Vec<ObjectRef> {
    match fit::blocker(view, pod).as_deref() {
        Some(Blocker::Unavailable(_, nodes)) => {
            let is_down = |name: &&Name| view.node(name).found().is_some_and(|node| node.down.is_some());
            nodes.iter().filter(is_down).take(MOST_AWAITED_NODES).map(ObjectRef::node).collect()
        }
        Some(Blocker::Neighbours(Objection::NoCompanion { term, exists: false })) => {
            let own = view.workload_of(pod);
            let workloads =
                Source::CONTROLLERS.into_iter().flat_map(|source| view.source(source).troubled::<Workload>());
            let is_sought = |workload: &&Workload| {
                let namespace = &workload.object.key.namespace;
                let is_near = if term.reaches_other_namespaces() {
                    term.namespaces.contains(namespace)
                } else {
                    *namespace == own.key.namespace
                };
                is_near && term.selects(&workload.template_labels) && *workload.known_as() != own
            };
            workloads.filter(is_sought).map(|workload| workload.known_as().clone()).collect()
        }
        _ => Vec::new(),
    }
}

/// "node a", "nodes a and b".
pub fn nodes(names: &[Name]) -> String {
    format!("node{} {}", if names.len() == 1 { "" } else { "s" }, list(names, 3))
}

/// A verdict on the pod's workload, which quotes the scheduler and the autoscaler after `evidence`.
/// It is confirmed if the scheduler names `obstacle` too, and no autoscaler has tried and failed to help.
pub fn verdict(
    view: &View,
    pod: &Pod,
    obstacle: &Obstacle,
    mut summary: String,
    mut evidence: Vec<String>,
    mut fix: Vec<Step>,
) -> Verdict {
    let autoscaler = pending::scale_ups(view, pod).first().copied();
    // The node that it needs may be in an empty pool. The autoscaler does not say whether that pool would suit it.
    let hindrance = autoscaler.and_then(|(outcome, _)| match outcome {
        ScaleUp::AtLimit => Some("is at a maximum"),
        ScaleUp::Failed => Some("fails to get nodes from the cloud"),
        _ => None,
    });
    if let Some(hindrance) = hindrance {
        summary += &format!("; the autoscaler, which might add one, {hindrance}");
        let advice =
            "If a node group or pool is meant for this pod, that is what to fix. To see what the autoscaler says";
        fix.insert(0, Step::run(advice, kubectl::on("describe", &pod.object())));
    }
    evidence.extend(pod.complaints.iter().chain(autoscaler.map(|(_, event)| event)).map(ToString::to_string));
    Verdict {
        object: view.workload_of(pod),
        subject: Name::default(),
        certainty: Certainty::confirmed_if(pending::obstacles(pod).contains(obstacle) && hindrance.is_none()),
        conclusive: false,
        summary,
        evidence,
        fix,
    }
}

/// Whether an autoscaler would have offered a node by now, and we would have seen it.
pub fn no_node_is_coming(view: &View, pod: &Pod) -> bool {
    view.can_see(Source::Events) && view.age(pod.created) >= AUTOSCALER_RESPONSE
}

/// The rule by which two pods exclude each other, as the scheduler names it and as people would.
pub fn exclusion(objection: &Objection) -> Option<(Obstacle, String)> {
    match objection {
        Objection::PortTaken { port, .. } => Some((Obstacle::HostPort, format!("host port {}", port.port))),
        Objection::Repelled { term, .. } => {
            Some((Obstacle::AntiAffinity, format!("anti-affinity within a {}", place(&term.topology))))
        }
        Objection::NoCompanion { .. } | Objection::Skewed(_) => None,
    }
}

/// Whether the pod is a rollout's extra one, and only the pods that it is to replace are in its way.
pub fn waits_for_its_predecessors(view: &View, pod: &Pod, objection: &Objection) -> bool {
    let deployment = view.workload(&view.workload_of(pod)).found();
    objection.is_by_older_sibling(view, pod)
        && deployment
            .is_some_and(|deployment| deployment.surges_first() && deployment.pods.ready >= deployment.pods.desired)
}

/// What people call a topology key.
pub fn place(key: &Name) -> &str {
    match &**key {
        "kubernetes.io/hostname" => "node",
        "topology.kubernetes.io/zone" => "zone",
        key => key,
    }
}

pub fn holding(holder: &Pod, rule: &str) -> String {
    format!("Pod {} on node {} is in the way, by the {rule}", holder.key, holder.node.as_deref().unwrap_or_default())
}

pub fn shortfall(Shortfall { node, resource, request, free }: &Shortfall) -> String {
    match &**resource {
        "pods" => format!("Node {node} runs as many pods as it may"),
        _ => format!(
            "{resource}: it requests {request}, and node {node} has {} free: {} short",
            free.rounded(),
            *request - free.rounded()
        ),
    }
}

pub fn resource_noun(resource: &Name) -> &str {
    if *resource == "pods" { "places for pods" } else { resource }
}

pub fn no_surge_step(deployment: &Workload) -> Step {
    let patch = json!({"spec": {"strategy": {"rollingUpdate": {"maxSurge": 0, "maxUnavailable": 1}}}});
    let cost = if deployment.pods.desired == 1 { "down" } else { "one pod short" };
    let text = format!("Let it stop an old pod before it starts a new one. It is then {cost} during each rollout");
    Step::run(text, kubectl::patch(&deployment.object, &patch))
}
