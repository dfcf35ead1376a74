use crate::diagnosis::model::{Cause, Certainty, Depth, Family, LONG_WAIT, Step, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::storage::volume_wait;
use crate::facts::{Name, View};
use crate::measures::reach::{self, OutOfReach};
use crate::text::list;

pub const CAUSE: Cause = Cause {
    id: "volume_out_of_reach",
    family: Family::Storage,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "No node that a pod may run on can reach its volume",
    meaning: "A zonal disk or a local volume can be used only from the nodes that its node affinity names. There is no \
              such node, or the pod's own selector or another of its volumes rules them out. This is the cause even \
              where the scheduler's message mostly counts nodes that are full.",
    fix: "Add a node in the volume's zone, or let the pod run on one that is there. To move the data instead, restore \
          a snapshot into a new claim. The data of a local volume is gone with its node.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let pod = volume_wait::waiting_pod(symptom)?;
    let OutOfReach { claim, volume, nodes } = reach::out_of_reach(view, pod)?;
    let place = reach::place(volume)?;
    let mut evidence =
        evidence![format!("{} is bound to {}, which only nodes with {place} can use", claim.object(), volume.object())];
    let (state, advice) = if nodes.is_empty() {
        ("there is no such node", format!("Add a node with {place}"))
    } else {
        let names = list(nodes.iter(), 4);
        evidence.push(format!("The pod's node selector, its affinity or another of its volumes rules out {names}"));
        (
            "its pod may run on none of them",
            format!("Let the pod run on {names}, or add a node with {place} that suits it"),
        )
    };
    evidence.extend(pod.complaints.first());
    Some(Verdict {
        object: claim.object(),
        subject: Name::default(),
        certainty: Certainty::Confirmed,
        conclusive: volume_wait::has_settled(view, symptom),
        summary: format!("The volume of {} needs a node with {place}, and {state}", claim.object()),
        evidence,
        fix: vec![
            Step::run(
                format!("{advice}. To see where the nodes are"),
                "kubectl get nodes -L topology.kubernetes.io/zone",
            ),
            Step::run(
                "If no node can be there, restore a snapshot or a backup into a new claim. To see the volume",
                kubectl::on("describe", &volume.object()),
            ),
        ],
    })
}
