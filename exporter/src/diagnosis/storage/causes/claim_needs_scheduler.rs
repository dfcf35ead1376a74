use jiff::SignedDuration;
use serde_json::json;

use crate::diagnosis::model::{Cause, Certainty, Depth, Family, SHORT_WAIT, Step, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::storage::binding;
use crate::facts::{Kind, View};
use crate::measures::claims;

const HOSTNAME: &str = "kubernetes.io/hostname";
/// A pod that the scheduler has placed can be seen a moment before its claim is seen bound.
const WATCH_LAG: SignedDuration = SignedDuration::from_secs(30);

pub const CAUSE: Cause = Cause {
    id: "claim_needs_scheduler",
    family: Family::Storage,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A pod sets nodeName, and its claim waits for the scheduler",
    meaning: "A claim of a WaitForFirstConsumer class gets its volume when the scheduler chooses a node for its pod. A \
              pod that sets `nodeName` never passes the scheduler, so each waits for the other.",
    fix: "Replace `nodeName` with a node selector on `kubernetes.io/hostname`.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let claim = binding::pending_claim(symptom).filter(|claim| !claim.node_selected)?;
    let class = claim.class.as_ref().filter(|_| claims::waits_for_consumer(view, claim) == Some(true))?;
    let (pod, node) = claims::waiting_pods(view, claim).into_iter().find_map(|pod| Some((pod, pod.node.as_ref()?)))?;
    let workload = view.workload_of(pod);
    let hostname = view.node(node).found().and_then(|node| node.labels.get(HOSTNAME));
    let change = format!("Replace nodeName with a node selector on {HOSTNAME}");
    let mut fix = vec![match (hostname, &workload.kind) {
        (Some(hostname), Kind::Deployment | Kind::StatefulSet) => {
            let spec = json!({"nodeName": null, "nodeSelector": {HOSTNAME: hostname}});
            Step::run(
                format!("{change}, here and in its manifest"),
                kubectl::patch(&workload, &json!({"spec": {"template": {"spec": spec}}})),
            )
        }
        _ => kubectl::template_step(&change, &workload),
    }];
    if workload.kind == Kind::StatefulSet {
        fix.push(Step::run(
            "A StatefulSet does not replace a pod that is stuck, so delete it",
            kubectl::on("delete", &pod.object()),
        ));
    }
    Some(Verdict {
        summary: format!(
            "{workload} sets nodeName, so its claim {} waits for a scheduler that never sees the pod",
            claim.key.name
        ),
        subject: claim.key.name.clone(),
        certainty: Certainty::Confirmed,
        conclusive: view.age(pod.changed) >= WATCH_LAG,
        evidence: evidence![
            format!("StorageClass {class} is WaitForFirstConsumer"),
            format!("Pod {} is on node {node}, but the scheduler has chosen no node for the claim", pod.key.name),
        ],
        fix,
        object: workload,
    })
}
