use crate::diagnosis::model::{Cause, Certainty, Depth, Family, Risk, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::scheduling::unscheduled;
use crate::diagnosis::shared::workload::no_surge_step;
use crate::facts::{Name, View};
use crate::measures::fit;

pub const CAUSE: Cause = Cause {
    id: "own_pods_rollout_at_risk",
    family: Family::Scheduling,
    wait: None,
    depth: Depth::Reason,
    title: "The next rolling update will find no node beside the old pods",
    meaning: "The Deployment is healthy, but its pods exclude each other, by anti-affinity or a host port, and they \
              already fill every place. Its rolling update starts a new pod before it stops an old one, so it will \
              hang unless a node is added.",
    fix: "Set `maxSurge: 0` and `maxUnavailable: 1`.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::NextRollout(deployment, Risk::OwnPods) = symptom.stuck else { return None };
    let pod = view.replicas(&deployment.object).into_iter().find(|pod| pod.ready && pod.is_active())?;
    // A rule that names the revision will not hold between old and new pods.
    if pod.spec.placement.anti_affinity.iter().any(|term| term.is_per_revision) {
        return None;
    }
    let objection = fit::objection_to_another(view, pod)?;
    let holder = objection.holder(view).filter(|holder| holder.owner == pod.owner)?;
    let (_, rule) = unscheduled::exclusion(&objection)?;
    Some(Verdict {
        object: symptom.object.clone(),
        subject: Name::default(),
        certainty: Certainty::Likely,
        conclusive: true,
        summary: format!(
            "The next rollout of {} will hang unless a node is added: its {rule} leaves none for an extra pod",
            symptom.object
        ),
        evidence: evidence![
            unscheduled::holding(holder, &rule),
            "Its rolling update keeps every old pod until a new one is ready",
        ],
        fix: vec![no_surge_step(deployment)],
    })
}
