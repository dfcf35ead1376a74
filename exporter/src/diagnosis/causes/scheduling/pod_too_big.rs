use jiff::SignedDuration;

use crate::diagnosis::cause::SHORT_WAIT;
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Cause, Certainty, Family, Symptom, Verdict, kubectl};
use crate::facts::{Source, View};
use crate::measures::pending::{self, Excess, Stage};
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
    let excesses = pending::excesses(view, pod)?;
    let subject = excesses.first()?.resource;
    let sees_autoscalers = view.can_see(Source::Events);
    let scope =
        if pod.spec.node_selector.is_empty() { String::new() } else { format!(" with {}", pod.spec.node_selector) };
    let mut evidence: Vec<String> = excesses
        .iter()
        .map(|Excess { resource, request, most, largest_node }| {
            format!(
                "{resource}: it requests {request}, and the most on any node{scope} is {} ({largest_node})",
                most.rounded()
            )
        })
        .collect();
    evidence.extend(
        pod.complaints
            .iter()
            .chain(pending::scale_ups(view, pod).first().map(|(_, event)| *event))
            .map(ToString::to_string),
    );
    let requests = list(excesses.iter().map(|Excess { resource, request, .. }| format!("{request} {resource}")), 3);
    Some(Verdict {
        object: symptom.object.clone(),
        subject: subject.clone(),
        certainty: Certainty::confirmed_if(sees_autoscalers),
        conclusive: sees_autoscalers && view.age(pod.created) >= AUTOSCALER_RESPONSE,
        summary: format!("{} requests {requests} for one pod, more than any node{scope} has", symptom.object),
        evidence,
        fix: vec![kubectl::template_step("Lower the requests, or add a larger node", &symptom.object)],
    })
}
