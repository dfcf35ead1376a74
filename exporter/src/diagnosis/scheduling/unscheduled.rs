//! What the causes of an unscheduled pod share.

use std::rc::Rc;

use crate::diagnosis::model::{Certainty, Evidence, Step, Stuck, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Name, Obstacle, Pod, ScaleUp, Taint, View};
use crate::measures::fit::{self, Blocker, Objection, Rival, Shortfall};
use crate::measures::pending::{self, Stage};
use crate::text::{list, span};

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
/// It is confirmed if the scheduler names `obstacle` too, it has no rival, and no autoscaler has tried and failed to help.
pub fn verdict<'a>(
    view: &View<'a>,
    pod: &'a Pod,
    obstacle: &Obstacle,
    mut summary: String,
    mut evidence: Evidence,
    mut fix: Vec<Step>,
) -> Verdict {
    let autoscaler = pending::scale_ups(view, pod).first().copied();
    // The node that it needs may be in an empty pool. The autoscaler does not say whether that pool would suit it.
    let hindrance = autoscaler.and_then(|(outcome, _)| match outcome {
        ScaleUp::AtLimit => Some("is at a maximum"),
        ScaleUp::Failed(_) => Some("fails to get nodes from the cloud"),
        _ => None,
    });
    if let Some(hindrance) = hindrance {
        summary += &format!("; the autoscaler, which might add one, {hindrance}");
        let advice =
            "If a node group or pool is meant for this pod, that is what to fix. To see what the autoscaler says";
        fix.insert(0, Step::run(advice, kubectl::on("describe", &pod.object())));
    }
    evidence.extend(pod.complaints.iter().chain(autoscaler.map(|(_, event)| event)));
    let verdict = Verdict {
        object: view.workload_of(pod),
        subject: Name::default(),
        certainty: Certainty::confirmed_if(pending::obstacles(pod).contains(obstacle) && hindrance.is_none()),
        conclusive: false,
        summary,
        evidence,
        fix,
    };
    match fit::assess(view, pod).and_then(|assessment| assessment.rival.clone()) {
        Some(rival) => verdict.with_rival(clause(view, &rival)),
        None => verdict,
    }
}

fn clause(view: &View, rival: &Rival) -> String {
    let Rival::Barred { node, taint } = rival else {
        return "the cordon is there on purpose, and the nodes in service are meant to take the pod".into();
    };
    let added = view.node(node).found().and_then(|node| node.tainted_at(taint));
    let age = added.map(|added| format!(" for {}", span(view.age(added)))).unwrap_or_default();
    let state = if taint == Taint::cordon() { "cordoned".into() } else { format!("tainted {taint}") };
    format!("node {node} is meant to take the pod: it would, but has been {state}{age}")
}

/// Lowers a verdict whose advice, tried against the nodes, still leaves the pod without one.
pub fn checked(mut verdict: Verdict, would_fit: bool) -> Verdict {
    if !would_fit {
        verdict.certainty = verdict.certainty.min(Certainty::Likely);
        verdict.summary += "; that is not all that keeps its pod off";
    }
    verdict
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
