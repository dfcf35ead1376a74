use crate::diagnosis::model::{Cause, Certainty, Depth, Family, SHORT_WAIT, Symptom, Verdict};
use crate::diagnosis::storage::volume_conflict::{Conflict, recreate_strategy_step};
use crate::facts::View;

pub const CAUSE: Cause = Cause {
    id: "rwo_rollout_deadlock",
    family: Family::Storage,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A rolling update waits for a disk that its own old pod holds",
    meaning: "The new pod is on another node and needs a ReadWriteOnce volume. The old pod holds that volume, and a \
              rolling update keeps it until the new pod is ready. Each waits for the other, for ever.",
    fix: "Give the Deployment `strategy: Recreate`. The old pod then stops first, which means a short outage at each \
          rollout.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let conflict = Conflict::of(view, symptom).filter(|conflict| conflict.is_within_rollout(view))?;
    let Conflict { claim, mode, holder, holder_node, certainty, .. } = conflict;
    let keeps_old_pod = view.workload(&symptom.object).found().is_some_and(|deployment| deployment.surges_first());
    Some(Verdict {
        object: symptom.object.clone(),
        subject: claim.key.name.clone(),
        certainty,
        conclusive: keeps_old_pod && certainty == Certainty::Confirmed,
        summary: format!(
            "The rollout of {} is deadlocked: its new pod needs {mode} claim {}, which old pod {} holds on node {holder_node}",
            symptom.object, claim.key.name, holder.key.name
        ),
        evidence: conflict.evidence(),
        fix: vec![recreate_strategy_step(&symptom.object)],
    })
}
