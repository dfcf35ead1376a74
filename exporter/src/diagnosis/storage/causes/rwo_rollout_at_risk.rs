use crate::diagnosis::model::{Cause, Certainty, Depth, Family, Risk, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::storage::volume_conflict::recreate_strategy_step;
use crate::facts::{Name, Node, View};

pub const CAUSE: Cause = Cause {
    id: "rwo_rollout_at_risk",
    family: Family::Storage,
    wait: None,
    depth: Depth::Reason,
    title: "The next rolling update may hang on a ReadWriteOnce claim",
    meaning: "The Deployment is healthy, but it uses an attached ReadWriteOnce disk, and its rolling update keeps the old \
              pod until a new one is ready. The rollout hangs whenever the new pod lands on another node.",
    fix: "Give the Deployment `strategy: Recreate`.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::NextRollout(deployment, Risk::SharedClaim) = symptom.stuck else { return None };
    let template = deployment.template.as_ref()?;
    let (claim, holder) = template.claims.iter().find_map(|name| {
        let claim = view.claim(&deployment.object.key.sibling(name)).found()?;
        let volume = view.volume(claim.volume.as_ref()?).found().filter(|volume| volume.is_single_node())?;
        Some((name, &view.attachments(&volume.name).found()?.first()?.node))
    })?;
    let is_elsewhere = |node: &&Node| node.name != *holder && template.node_selector.select(&node.labels);
    let other_node: &Name = &view.visible::<Node>().find(is_elsewhere)?.name;
    Some(Verdict {
        object: symptom.object.clone(),
        subject: claim.clone(),
        certainty: Certainty::Likely,
        conclusive: true,
        summary: format!(
            "The next rollout of {} will hang if its new pod lands on another node: claim {claim} is ReadWriteOnce",
            symptom.object
        ),
        evidence: evidence![
            format!(
                "The disk is attached to node {holder}, and other nodes, such as {other_node}, match the pod's node selector"
            ),
            "Its rolling update keeps the old pod, and so the disk, until the new pod is ready",
        ],
        fix: vec![recreate_strategy_step(&symptom.object)],
    })
}
