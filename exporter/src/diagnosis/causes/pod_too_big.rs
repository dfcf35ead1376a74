use jiff::SignedDuration;

use crate::diagnosis::cause::SHORT_WAIT;
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Cause, Certainty, Family, Step, Symptom, Verdict, kubectl};
use crate::facts::{Kind, Name, Node, Obstacle, Quantity, Source, View};
use crate::measures::pending::{self, Stage};
use crate::text::list;

pub const CAUSE: Cause = Cause {
    id: "pod_too_big",
    family: Family::Scheduling,
    wait: SHORT_WAIT,
    title: "A pod requests more than any node has",
    meaning: "Even an empty node would not fit the pod: it requests more than is allocatable on any node that its node \
              selector allows, and no autoscaler has offered a larger one within a minute.",
    fix: "Lower the requests, which are often a slip of the unit, or add a larger node.",
    explain,
};

const AUTOSCALER_RESPONSE: SignedDuration = SignedDuration::from_mins(1);

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Pending(pod, Stage::Scheduler) = symptom.stuck else { return None };
    let mut nodes = view.all::<Node>(Source::Nodes).found()?;
    nodes.retain(|node| pod.spec.node_selector.select(&node.labels));
    let excess = |obstacle: &'a Obstacle| {
        let Obstacle::Insufficient(resource) = obstacle else { return None };
        let request = pod.spec.requests.get(resource)?;
        // Where no node has any of a resource, its device plugin is missing; size is not the fault.
        let (largest, node) =
            nodes.iter().filter_map(|node| Some((node.allocatable.get(resource)?, &node.name))).max()?;
        (Quantity::ZERO < largest && largest < request).then_some((resource, request, largest, node))
    };
    let excesses: Vec<(&Name, Quantity, Quantity, &Name)> = pending::obstacles(pod).iter().filter_map(excess).collect();
    let (subject, ..) = excesses.first()?;
    let sees_autoscalers = view.can_see(Source::Events);
    let scope =
        if pod.spec.node_selector.is_empty() { String::new() } else { format!(" with {}", pod.spec.node_selector) };
    let mut evidence: Vec<String> = excesses
        .iter()
        .map(|(resource, request, largest, node)| {
            format!(
                "{resource}: it requests {request}, and the most on any node{scope} is {} ({node})",
                largest.rounded()
            )
        })
        .collect();
    evidence.extend(
        pod.complaints
            .iter()
            .chain(pending::scale_ups(view, pod).first().map(|(_, event)| *event))
            .map(ToString::to_string),
    );
    let requests = list(excesses.iter().map(|(resource, request, ..)| format!("{request} {resource}")), 3);
    let is_editable = !matches!(symptom.object.kind, Kind::Pod | Kind::Job);
    let advice = if is_editable {
        Step::run("Lower the requests, or add a larger node", kubectl::on("edit", &symptom.object))
    } else {
        Step::run(
            "Create it again with lower requests, or add a larger node. To see them",
            kubectl::on("describe", &pod.object()),
        )
    };
    Some(Verdict {
        object: symptom.object.clone(),
        subject: (*subject).clone(),
        certainty: Certainty::confirmed_if(sees_autoscalers),
        conclusive: sees_autoscalers && view.age(pod.created) >= AUTOSCALER_RESPONSE,
        summary: format!("{} requests {requests} for one pod, more than any node{scope} has", symptom.object),
        evidence,
        fix: vec![advice],
    })
}
