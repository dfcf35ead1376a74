//! What the causes of an unscheduled pod share.

use std::rc::Rc;

use jiff::SignedDuration;

use crate::diagnosis::model::{Certainty, Evidence, Step, Stuck, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Name, Obstacle, Pod, ScaleUp, Source, View};
use crate::measures::fit::{self, Blocker, Objection, Shortfall};
use crate::measures::pending::{self, Stage};
use crate::text::list;

const AUTOSCALER_RESPONSE: SignedDuration = SignedDuration::from_mins(1);

pub fn pod<'a>(symptom: &Symptom<'a>) -> Option<&'a Pod> {
    let Stuck::Pending(pod, Stage::Scheduler) = symptom.stuck else { return None };
    Some(pod)
}

pub fn blocked<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<(&'a Pod, Rc<Blocker>)> {
    let pod = pod(symptom)?;
    Some((pod, fit::blocker(view, pod)?))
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
    mut evidence: Evidence,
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
    evidence.extend(pod.complaints.iter().chain(autoscaler.map(|(_, event)| event)));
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
        Objection::AntiAffinity { term, .. } => {
            Some((Obstacle::AntiAffinity, format!("anti-affinity within a {}", place(&term.topology))))
        }
        Objection::AffinityUnmet { .. } | Objection::Skewed(_) => None,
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
