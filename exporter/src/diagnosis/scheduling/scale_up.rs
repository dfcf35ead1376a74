//! What the causes about autoscalers share.

use crate::diagnosis::model::{Certainty, Step, Stuck, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Name, ObjectRef, Observation, Pod, ScaleUp, View};
use crate::measures::pending::{self, Stage};

/// For a pod that waits for a new node, what an autoscaler last said about it.
pub fn newest<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<(&'a Pod, ScaleUp, &'a Observation)> {
    let Stuck::Pending(pod, Stage::NewNode) = symptom.stuck else { return None };
    pending::scale_ups(view, pod).first().map(|&(outcome, event)| (pod, outcome, event))
}

#[derive(PartialEq, Eq, Hash)]
struct HasALeavingPod(ObjectRef);

pub fn no_node_verdict(
    view: &View,
    symptom: &Symptom,
    pod: &Pod,
    event: &Observation,
    why: &str,
    advice: &str,
) -> Verdict {
    Verdict {
        object: symptom.object.clone(),
        subject: Name::default(),
        certainty: Certainty::Confirmed,
        // In a rollout on full nodes, a new pod often only waits for an old one to finish stopping.
        conclusive: !view.remember(HasALeavingPod(symptom.object.clone()), || {
            view.replicas(&symptom.object).iter().any(|pod| pod.deletion_due.is_some())
        }),
        summary: format!("{} needs a new node, but {why}", symptom.object),
        evidence: [event].into_iter().chain(&pod.complaints).collect(),
        fix: vec![Step::run(
            format!("{advice}. To see all that the autoscaler says"),
            kubectl::on("describe", &pod.object()),
        )],
    }
}
