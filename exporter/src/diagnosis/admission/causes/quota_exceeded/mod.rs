mod operator;
mod service;
mod workload;

use serde_json::{Map, Value, json};

use crate::diagnosis::model::{Cause, Depth, Family, SHORT_WAIT, Step, Stuck, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Kind, ObjectRef, Quantity, Shortage, View};

pub const CAUSE: Cause = Cause {
    id: "quota_exceeded",
    family: Family::Quota,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A quota refuses what a workload or an operator must create",
    meaning: "The API server refuses a workload's pods or claims, or an object that an operator applies, because it \
              would exceed a ResourceQuota or a ClusterResourceQuota. An operator's refusal shows only in its log; \
              without that, a quota is the `likely` reason if it has no room for what a Ready custom resource has failed \
              to produce, or for the Service of a running workload that others call. A quota that is full or zero is not reported until something is refused, nor is a rollout that \
              only waits for its old pods to go.",
    fix: "Raise the limit to the figure that the finding gives, or free what the namespace uses. A rollout that only \
          lacks room for its extra pod can do without it: `maxSurge: 0`.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    match &symptom.stuck {
        Stuck::Refused(refused) => workload::explain(view, symptom, *refused),
        Stuck::OperatorRefused(blocked) => operator::explain_blocked(view, *blocked),
        Stuck::Incomplete(incomplete) => operator::explain_incomplete(view, symptom, incomplete),
        Stuck::DeadAddress(dead) => service::explain(view, symptom, dead),
        _ => None,
    }
}

/// Raises each short limit to what is used plus what is `lacking`.
fn raise_step(quota: &ObjectRef, shortages: &[Shortage], lacking: impl Fn(&Shortage) -> Quantity) -> Step {
    let limit =
        |shortage: &Shortage| (shortage.resource.to_string(), (shortage.used + lacking(shortage)).to_string().into());
    let hard: Map<String, Value> = shortages.iter().map(limit).collect();
    let patch = match quota.kind {
        Kind::ClusterResourceQuota => json!({"spec": {"quota": {"hard": hard}}}),
        _ => json!({"spec": {"hard": hard}}),
    };
    let text = if shortages.iter().any(|shortage| shortage.hard == Quantity::ZERO) {
        "A limit of 0 is usually a deliberate ban. If its owner agrees, raise it"
    } else {
        "Free some of it, or raise the limit enough for what is refused"
    };
    Step::run(text, kubectl::patch(quota, &patch))
}
