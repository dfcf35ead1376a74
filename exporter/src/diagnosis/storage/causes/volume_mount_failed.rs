use crate::diagnosis::model::{Cause, Certainty, Depth, Family, LONG_WAIT, Step, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::storage::binding;
use crate::diagnosis::storage::volume_wait::{self, Failure};
use crate::facts::{Name, Origin, StorageFailure, View, VolumeStep};

/// Each pod's copy of this volume has a random suffix.
const TOKEN_VOLUME: &str = "kube-api-access";

pub const CAUSE: Cause = Cause {
    id: "volume_mount_failed",
    family: Family::Storage,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A volume cannot be attached or mounted",
    meaning: "The driver or the kubelet keeps failing to make a volume available on the pod's node: a server does not \
              answer or denies access, a path does not exist, or the file system is damaged. The finding names the \
              claim, or the workload if the pod describes the volume itself, and quotes the error.",
    fix: "Act on the quoted error. The kubelet tries again by itself, about every two minutes.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let pod = volume_wait::waiting_pod(symptom)?;
    let Failure { error, observation, claim } = volume_wait::failure(view, pod)?;
    let (object, subject, volume) = match claim {
        Some(claim) => (claim.object(), Name::default(), format!("The volume of {}", claim.object())),
        None => {
            let name =
                error.volume.clone().filter(|name| !name.starts_with(TOKEN_VOLUME)).unwrap_or(TOKEN_VOLUME.into());
            (symptom.object.clone(), name.clone(), format!("Volume {name} of {}", symptom.object))
        }
    };
    let advice = match error.why {
        // A registration that has come since is no fault, and the next attempt will work.
        StorageFailure::DriverUnregistered(_) => return None,
        StorageFailure::PathMissing => "Create the path on the node or the server, or correct it in the volume",
        StorageFailure::Denied => "Give the node or the driver access to the storage",
        StorageFailure::NoAnswer => {
            "Check that the storage is up, that the node can reach it, and that the driver's pods run"
        }
        StorageFailure::FileSystem => {
            "Check the volume's fsType and mountOptions, and that the node has the mount helper. Take a snapshot before any repair"
        }
        _ => "Act on the quoted error",
    };
    let verb = if error.step == VolumeStep::Attach { "attached" } else { "mounted" };
    // One error at the start may have passed, and the wait be long for another reason.
    let persists = observation.origin == Origin::Condition || observation.count > 2;
    Some(Verdict {
        object,
        subject,
        certainty: Certainty::confirmed_if(persists),
        conclusive: volume_wait::has_settled(view, symptom) && persists,
        summary: format!("{volume} cannot be {verb}{}", binding::manner(&error.why)),
        evidence: evidence![format!("Pod {} waits for it on node {}", pod.key.name, pod.node.as_ref()?), observation,],
        fix: vec![Step::run(format!("{advice}. To read all of the errors"), kubectl::on("describe", &pod.object()))],
    })
}
