use crate::diagnosis::model::{Cause, Depth, Family, SHORT_WAIT, Step, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::starting::pull::Pull;
use crate::facts::{PullFailure, View};

pub const CAUSE: Cause = Cause {
    id: "image_pull_denied",
    family: Family::Workloads,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A registry denies access to a container's image",
    meaning: "The registry answers 401 or 403: the pod's credentials are missing, expired or not good for this \
              repository. Many registries give the same answer for a repository that does not exist.",
    fix: "Check the image's name. Then check the pod's `imagePullSecrets`, which must be in its own namespace, or \
          the node's access to the registry.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let pull = Pull::failing(view, symptom).filter(|pull| pull.failure == PullFailure::Denied)?;
    let (pod, workload) = (pull.failing.pod.object(), &symptom.object);
    let missing = pull.missing_secrets(view);
    let (fault, advice) = match &missing {
        Some((names, _)) => (
            format!("cannot be pulled: the registry denies access, and the kubelet cannot find pull secret {names}"),
            format!("Create pull secret {names} in the pod's namespace, or correct imagePullSecrets"),
        ),
        None => (
            "is private or does not exist: the registry denies access".into(),
            "Check the image's name or tag, then the pod's pull secrets and their credentials".into(),
        ),
    };
    let secrets = format!("{} -o jsonpath='{{.spec.imagePullSecrets}}'", kubectl::on("get", &pod));
    let fix = match pull.earlier_image(view, workload) {
        Some(_) => pull.remedy_steps(view, &advice, workload),
        None => vec![Step::run(format!("{advice}. To see which it has"), secrets)],
    };
    let mut verdict = pull.verdict(view, symptom, &fault, fix);
    verdict.evidence.extend(missing.map(|(_, event)| event));
    Some(Verdict { conclusive: pull.is_lasting(view, symptom), ..verdict })
}
