use crate::diagnosis::model::{Cause, Certainty, Depth, Family, SHORT_WAIT, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Claim, Kind, Name, Pod, Signal, View};
use crate::text::list;

pub const CAUSE: Cause = Cause {
    id: "claim_missing",
    family: Family::Storage,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "Pods use a PersistentVolumeClaim that does not exist",
    meaning: "A pod cannot be scheduled or started without its claims. There is one finding for the claim, however \
              many workloads name it.",
    fix: "Create the claim in the pods' namespace, or correct `claimName`. A StatefulSet makes its own claims when it \
          makes a pod, so deleting the Pending pod is enough there.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::ClaimMissing(pod) = symptom.stuck else { return None };
    let (claim, workload) = (&symptom.object, view.workload_of(pod));
    let others = view.in_namespace::<Claim>(&claim.key.namespace).seen();
    let mut evidence = evidence![match others.as_slice() {
        [] => format!("Namespace {} has no claim at all", claim.key.namespace),
        _ => format!(
            "Namespace {} has the claims {}",
            claim.key.namespace,
            list(others.iter().map(|other| &other.key.name), 8)
        ),
    }];
    // Only an event tells why the claim of an ephemeral volume was not made.
    let events = view.events(&pod.object(), pod.uid);
    evidence.extend(events.iter().find(|event| event.signal == Signal::Other).copied());
    let step = if is_from_template(view, pod, &claim.key.name) {
        Step::run(
            format!("Delete the Pending pod, and {workload} makes both again. The new volume is empty"),
            kubectl::on("delete", &pod.object()),
        )
    } else {
        Step::run(
            format!("Create the claim, or correct claimName in {workload}. To see the claims that exist"),
            format!("{} get pvc", kubectl::within(&claim.key.namespace)),
        )
    };
    Some(Verdict {
        object: claim.clone(),
        subject: Name::default(),
        certainty: Certainty::Confirmed,
        conclusive: false,
        summary: format!("{claim} does not exist, so the pods that use it cannot start"),
        evidence,
        fix: vec![step],
    })
}

fn is_from_template(view: &View, pod: &Pod, claim: &Name) -> bool {
    view.workload_of(pod).kind == Kind::StatefulSet
        && claim.strip_suffix(&*pod.key.name).is_some_and(|stem| stem.ends_with('-'))
}
