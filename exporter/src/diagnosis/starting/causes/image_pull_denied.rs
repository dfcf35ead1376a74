use crate::diagnosis::model::{Cause, Depth, Family, SHORT_WAIT, Step, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::starting::pull::Pull;
use crate::facts::{PullFailure, Signal, View};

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
    let pod = pull.failing.pod.object();
    let mut evidence = pull.evidence();
    let unread = pull.failing.events(view).into_iter().find(|event| event.signal == Signal::PullSecretsMissing);
    evidence.extend(unread);
    let advice = match unread {
        Some(_) => "A pull secret that the pod names is not in its namespace. Create it there. To see the names",
        None => "Check the image's name, then the credentials. To see which pull secrets the pod has, if any",
    };
    let fix = vec![Step::run(advice, format!("{} -o jsonpath='{{.spec.imagePullSecrets}}'", kubectl::on("get", &pod)))];
    let summary = format!("{} is private or does not exist: the registry denies access", pull.image(&symptom.object));
    Some(pull.failing.verdict(symptom, summary, evidence, fix))
}
