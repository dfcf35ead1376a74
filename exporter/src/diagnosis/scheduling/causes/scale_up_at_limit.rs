use crate::diagnosis::model::{Cause, Certainty, Depth, Family, LONG_WAIT, Symptom, Verdict};
use crate::diagnosis::scheduling::scale_up;
use crate::facts::{ScaleUp, View};

pub const CAUSE: Cause = Cause {
    id: "scale_up_at_limit",
    family: Family::Scheduling,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A pod needs a new node, and the autoscaler is at its maximum",
    meaning: "The nodes that could take the pod are full, and a node group, a node pool or the cluster has reached its \
              maximum. It is `likely`, because cluster-autoscaler lists every group at its maximum, whether or not that \
              group would take the pod.",
    fix: "Raise the maximum of the group or pool that would take the pod, or free capacity.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (pod, ScaleUp::AtLimit, event) = scale_up::newest(view, symptom)? else { return None };
    let advice = "Raise the maximum of the node group or pool that would take the pod, or free capacity";
    let verdict = scale_up::no_node_verdict(view, symptom, pod, event, "the autoscaler is at its maximum", advice);
    Some(Verdict { certainty: Certainty::Likely, ..verdict })
}
