use crate::diagnosis::model::{Cause, Certainty, Depth, Family, LONG_WAIT, Step, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::storage::binding;
use crate::facts::{Claim, ClaimPhase, Key, Kind, Name, Obstacle, Pod, Signal, StorageFailure, View};
use crate::measures::{claims, pending};

pub const CAUSE: Cause = Cause {
    id: "provisioning_failed",
    family: Family::Storage,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A StorageClass's provisioner cannot make a volume",
    meaning: "The provisioner runs, and its attempts fail: for a quota or a lack of capacity in the storage system, \
              for want of permission, or over a parameter. The finding quotes its error. It is `likely` where the \
              scheduler finds no node on which the class could make the volume.",
    fix: "Act on the quoted error. The provisioner tries again by itself, at least every five minutes. A class's \
          parameters cannot be changed, so a wrong one means making the class again.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let claim = binding::pending_claim(symptom)?;
    let class = binding::provisioning_class(view, claim)?;
    let object = Kind::StorageClass.at(&Key::global(&class.name));
    let errors = view.events(&symptom.object, claim.uid).into_iter().filter_map(|event| match &event.signal {
        Signal::ProvisioningFailed(failure) => Some((failure, event)),
        _ => None,
    });
    // A failing driver also times out now and then, which says least.
    let telling = errors.max_by_key(|(failure, event)| (**failure != StorageFailure::NoAnswer, event.count));
    let (manner, advice, words) = match telling {
        Some((failure, event)) => (binding::manner(failure), advice(failure), event),
        None => {
            let pod = turned_away(view, claim).filter(|_| class.waits_for_consumer)?;
            let advice = "Check the free capacity of the storage, and that the class's allowedTopologies include the pod's nodes";
            (" on any node that their pods may use", advice, pod.complaints.first()?)
        }
    };
    Some(Verdict {
        summary: format!("{object} cannot provision volumes for its claims{manner}"),
        subject: Name::default(),
        certainty: Certainty::confirmed_if(telling.is_some()),
        conclusive: false,
        evidence: evidence![format!("{} is Pending, and waits for {}", symptom.object, class.provisioner), words,],
        fix: vec![
            Step::run(format!("{advice}. To read all of the errors"), kubectl::on("describe", &symptom.object)),
            Step::run("See the class's parameters", kubectl::on("describe", &object)),
        ],
        object,
    })
}

/// A pod for which the scheduler finds no node, over this claim and no other.
fn turned_away<'a>(view: &View<'a>, claim: &Claim) -> Option<&'a Pod> {
    let is_settled = |pod: &Pod, name: &Name| {
        let other = view.claim(&pod.key.sibling(name)).found();
        let has_volume =
            |other: &Claim| other.volume.as_ref().is_some_and(|volume| view.volume(volume).found().is_some());
        other.is_some_and(|other| other.phase == ClaimPhase::Bound && other.deleted.is_none() && has_volume(other))
    };
    claims::waiting_pods(view, claim).into_iter().find(|pod| {
        !claim.node_selected
            && pending::obstacles(pod).contains(&Obstacle::Claim)
            && pod.claims.iter().all(|name| *name == claim.key.name || is_settled(pod, name))
    })
}

fn advice(failure: &StorageFailure) -> &'static str {
    match failure {
        StorageFailure::Exhausted => "Raise the quota with the storage provider, or free some of its space",
        StorageFailure::Denied => "Give the driver's controller the credentials or permissions that the error names",
        StorageFailure::InvalidRequest => "Correct what the error names, in the claim or in the class's parameters",
        StorageFailure::NoAnswer => "Check that the driver's controller can reach the storage system",
        _ => "Act on the provisioner's error",
    }
}
