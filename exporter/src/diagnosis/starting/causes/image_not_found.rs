use serde_json::json;

use crate::diagnosis::model::{Cause, Depth, Family, SHORT_WAIT, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::starting::pull::Pull;
use crate::facts::{PullFailure, View};

pub const CAUSE: Cause = Cause {
    id: "image_not_found",
    family: Family::Workloads,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A container's image does not exist",
    meaning: "The registry has no such repository or tag, or the name is not a valid one, or the pull policy is \
              `Never` and the node does not have the image.",
    fix: "Correct the image's name, or push the image. If an earlier version still runs, the finding's command goes \
          back to its image.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let pull = Pull::failing(view, symptom)?;
    let (fault, remedy) = match pull.failure {
        PullFailure::NotFound => {
            ("does not exist in its registry", "Correct the image's name or tag, or push the image")
        }
        PullFailure::InvalidName => ("is not a valid image name", "Correct the image's name"),
        PullFailure::NotOnNode => (
            "is not on the node, and its pull policy is Never",
            "Correct the image's name, load it on the node, or change imagePullPolicy",
        ),
        _ => return None,
    };
    let Pull { failing, .. } = pull;
    let working =
        view.replicas(&symptom.object).into_iter().filter(|pod| pod.ready && pod.is_active()).find_map(|pod| {
            let container = pod.spec.containers.iter().find(|container| container.name == failing.container.name)?;
            container.image.as_ref().filter(|image| Some(*image) != failing.container.image.as_ref())
        });
    let fix = match working {
        Some(image) => {
            let change = format!("{remedy}. Its ready pods run {image}. To go back to that");
            failing.patch_steps(&change, &symptom.object, json!({"image": image}))
        }
        None => vec![kubectl::template_step(remedy, &symptom.object)],
    };
    let verdict = failing.verdict(symptom, format!("{} {fault}", pull.image(&symptom.object)), pull.evidence(), fix);
    Some(Verdict { conclusive: pull.failure == PullFailure::InvalidName, ..verdict })
}
