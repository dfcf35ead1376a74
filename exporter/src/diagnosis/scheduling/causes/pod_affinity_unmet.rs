use crate::diagnosis::model::{Cause, Depth, Evidence, Family, LONG_WAIT, Symptom, Verdict};
use crate::diagnosis::scheduling::unscheduled;
use crate::diagnosis::shared::kubectl;
use crate::facts::{Obstacle, View};
use crate::measures::fit::{Blocker, Objection};

pub const CAUSE: Cause = Cause {
    id: "pod_affinity_unmet",
    family: Family::Scheduling,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A pod must run beside another that is not there",
    meaning: "The pod's required affinity names pods that do not run at all, or not in a place that it may use. If \
              those pods exist and are stuck themselves, the finding is about them instead.",
    fix: "Start the pods that it needs, correct the affinity's selector, or make it a preference.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (pod, blocker) = unscheduled::blocked(view, symptom)?;
    let Blocker::Neighbours(Objection::AffinityUnmet { term, exists }) = &*blocker else { return None };
    let labels = term.pods.as_ref().map(ToString::to_string).unwrap_or_default();
    let problem = if *exists { "those run only where it may not go" } else { "none runs" };
    let summary = format!(
        "{} must share a {} with a pod labelled {labels}, and {problem}",
        symptom.object,
        unscheduled::place(&term.topology)
    );
    let fix = vec![kubectl::template_step(
        "Start such a pod, correct the affinity, or make it a preference",
        &symptom.object,
    )];
    Some(unscheduled::verdict(view, pod, &Obstacle::PodAffinity, summary, Evidence::default(), fix))
}
