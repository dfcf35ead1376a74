use crate::diagnosis::model::{Cause, Certainty, Depth, Family, Risk, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::shared::workload::no_surge_step;
use crate::facts::{Quota, Source, View};
use crate::measures::pod_room::Room;

pub const CAUSE: Cause = Cause {
    id: "quota_rollout_at_risk",
    family: Family::Quota,
    wait: None,
    depth: Depth::Reason,
    title: "The next rolling update will be refused by a quota",
    meaning: "The Deployment is healthy, but its rolling update starts a new pod before it stops an old one, and a \
              quota would not admit one more pod like those that it has.",
    fix: "Make room for one more pod, or set `maxSurge: 0` and `maxUnavailable: 1`.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::NextRollout(deployment, Risk::Quota(room)) = &symptom.stuck else { return None };
    let Room { quota, resource, charge, .. } = &**room;
    let Quota { hard, used, .. } = view.source(Source::of(&quota.kind)?).get(&quota.key).found()?;
    let (problem, evidence, fix) = match charge {
        Some(charge) => {
            let (used, hard) = (used.get(resource)?, hard.get(resource)?);
            let raise = Step::say(format!("Or raise {resource} in {quota} to {}", used + *charge));
            // Over the limit, even the room of an old pod is not enough.
            let no_surge = (used <= hard).then(|| no_surge_step(deployment));
            let fix = no_surge
                .unwrap_or_else(|| Step::run("Free some of it. To see what it limits", kubectl::on("describe", quota)));
            let evidence = format!("{resource}: {used} of {hard} is used, and each pod takes {charge}");
            (format!("has too little {resource} left for an extra pod"), evidence, vec![fix, raise])
        }
        None => (
            format!("refuses pods that set no {resource}"),
            "Its pods are older than that rule".into(),
            vec![kubectl::template_step(&format!("Set {resource} on every container"), &symptom.object)],
        ),
    };
    Some(Verdict {
        object: symptom.object.clone(),
        subject: quota.key.name.clone(),
        certainty: Certainty::Likely,
        conclusive: true,
        summary: format!("The next rollout of {} will hang: {quota} {problem}", symptom.object),
        evidence: evidence![evidence, "Its rolling update keeps every old pod until a new one is ready"],
        fix,
    })
}
