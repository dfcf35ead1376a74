use crate::diagnosis::model::{Cause, Certainty, Depth, Family, LONG_WAIT, Outlook, Symptom, Verdict};
use crate::diagnosis::scheduling::scale_up;
use crate::facts::{ScaleUp, View};

pub const CAUSE: Cause = Cause {
    id: "scale_up_failed",
    family: Family::Scheduling,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A pod needs a new node, and the cloud does not deliver one",
    meaning: "No node has room for the pod. The autoscaler has failed to get one from the cloud, or asked for one ten \
              minutes ago and the pod still waits.",
    fix: "Look in the cloud for an exhausted quota, subnet or instance type, or for machines that start but do not join.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (pod, outcome, event) = scale_up::newest(view, symptom)?;
    let (what, advice) = match outcome {
        ScaleUp::Failed => {
            ("the scale-up failed in the cloud", "Look in the cloud for an exhausted quota, subnet or instance type")
        }
        ScaleUp::Triggered if symptom.outlook == Outlook::Overdue => (
            "the one that was asked for is overdue",
            "Look in the cloud for machines that did not start, or did not join the cluster",
        ),
        _ => return None,
    };
    let verdict = scale_up::no_node_verdict(view, symptom, pod, event, what, advice);
    Some(Verdict { certainty: Certainty::confirmed_if(outcome == ScaleUp::Failed), ..verdict })
}
