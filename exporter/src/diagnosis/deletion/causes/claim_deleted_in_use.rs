use serde_json::json;

use crate::diagnosis::model::{
    Cause, Certainty, DELETION_WAIT, Depth, Family, Step, Stuck, Symptom, Terminating, Verdict, evidence,
};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Kind, Name, Phase, Pod, View};
use crate::text::list;

pub const CAUSE: Cause = Cause {
    id: "claim_deleted_in_use",
    family: Family::Storage,
    wait: DELETION_WAIT,
    depth: Depth::Reason,
    title: "A deleted claim stays Terminating, because pods still use it",
    meaning: "Kubernetes keeps a deleted claim for as long as any pod on a node names it, even a finished one. No new \
              pod can use it meanwhile, and the deletion cannot be undone: when the last pod goes, so does the claim, \
              and with the `Delete` reclaim policy its data.",
    fix: "If the data matters, set the volume's reclaim policy to `Retain` first. Then stop the pods that use the \
          claim.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Terminating(Terminating::Claim(claim, users)) = &symptom.stuck else { return None };
    let holder = view.workload_of(users.first()?);
    let volume = claim.volume.as_ref().and_then(|volume| view.volume(volume).found());
    let retain = json!({"spec": {"persistentVolumeReclaimPolicy": "Retain"}});
    let mut fix = Vec::from_iter(volume.filter(|volume| volume.deletes_disk).map(|volume| {
        Step::run(
            "The disk is destroyed when the last pod goes. To keep it and its data",
            kubectl::patch(&volume.object(), &retain),
        )
    }));
    let is_replaced = |pod: &&Pod| pod.phase != Phase::Finished && view.workload_of(pod).kind != Kind::Pod;
    let after = if users.iter().any(is_replaced) {
        ". Their replacements wait until there is a claim of this name again"
    } else {
        ""
    };
    let targets: Vec<_> = users.iter().map(|pod| kubectl::target(&pod.object())).collect();
    fix.push(Step::destroy(
        format!("To let the claim go, delete the pods. Its data is lost unless the volume is retained{after}"),
        format!("{} delete {}", kubectl::within(&claim.key.namespace), targets.join(" ")),
    ));
    Some(Verdict {
        object: symptom.object.clone(),
        subject: Name::default(),
        certainty: Certainty::Confirmed,
        conclusive: false,
        summary: format!("{} is stuck Terminating: {holder} still uses it", symptom.object),
        evidence: evidence![format!(
            "Its finalizer kubernetes.io/pvc-protection waits for pod {}",
            list(users.iter().map(|pod| &pod.key.name), 4)
        )],
        fix,
    })
}
