use crate::diagnosis::cause::LONG_WAIT;
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Cause, Certainty, Family, Outlook, Step, Symptom, Verdict, kubectl};
use crate::facts::{Name, ScaleUp, View};
use crate::measures::pending::{self, Stage};

pub const CAUSE: Cause = Cause {
    id: "scale_up_failed",
    family: Family::Scheduling,
    wait: LONG_WAIT,
    title: "A pod needs a new node, and the autoscaler does not deliver one",
    meaning: "No node has room for the pod. The autoscaler is at its maximum, has failed to get a node from the cloud, or \
              asked for one and the pod has still waited ten minutes.",
    fix: "At a maximum, raise it or free capacity. Otherwise look in the cloud for an exhausted quota, subnet or instance \
          type, or for machines that start but do not join.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Pending(pod, Stage::NewNode) = symptom.stuck else { return None };
    let &(outcome, event) = pending::scale_ups(view, pod).first()?;
    let (what, advice) = match outcome {
        ScaleUp::AtLimit => (
            "the autoscaler is at its maximum",
            "Raise the maximum of the node group or pool that would take the pod, or free capacity",
        ),
        ScaleUp::Failed => {
            ("the scale-up failed in the cloud", "Look in the cloud for an exhausted quota, subnet or instance type")
        }
        ScaleUp::Triggered if symptom.outlook == Outlook::Overdue => (
            "the one that was asked for is overdue",
            "Look in the cloud for machines that did not start, or did not join the cluster",
        ),
        ScaleUp::Triggered | ScaleUp::WouldNotHelp => return None,
    };
    Some(Verdict {
        object: symptom.object.clone(),
        subject: Name::default(),
        certainty: Certainty::confirmed_if(outcome != ScaleUp::Triggered),
        // In a rollout on full nodes, a new pod often only waits for an old one to finish stopping.
        conclusive: !view.replicas(&symptom.object).iter().any(|pod| pod.deletion_due.is_some()),
        summary: format!("{} needs a new node, but {what}", symptom.object),
        evidence: [event].into_iter().chain(&pod.complaints).map(ToString::to_string).collect(),
        fix: vec![
            Step::run("See all that the autoscaler says", kubectl::on("describe", &pod.object())),
            Step::say(advice),
        ],
    })
}
