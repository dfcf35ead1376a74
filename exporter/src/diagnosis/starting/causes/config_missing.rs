use crate::diagnosis::model::{Cause, Depth, Family, SHORT_WAIT, Step, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::shared::missing_config::missing;
use crate::diagnosis::starting::config_names;
use crate::diagnosis::starting::lasting::has_outlasted_an_install;
use crate::facts::{Kind, View};

pub const CAUSE: Cause = Cause {
    id: "config_missing",
    family: Family::Workloads,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A ConfigMap or Secret that pods need does not exist",
    meaning: "The kubelet cannot find it, for a container's environment or for a volume. kubecause reads neither \
              kind, and goes by the kubelet's words.",
    fix: "Create it in the pods' namespace, or see why whatever should create it has not. The kubelet then starts \
          the pods by itself, within about two minutes.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (pod, config, said) = missing(view, symptom).filter(|(_, config, _)| config.key.is_none())?;
    let object = config.kind.clone().at(&pod.key.sibling(config.name.as_ref()?));
    let look = Step::run(
        "Create it, or correct the name that the pods ask for. They then start by themselves. To see what exists",
        format!("{} get {}s", kubectl::within(&pod.key.namespace), config.kind.as_ref().to_lowercase()),
    );
    let fix = config_names::steps(view, &symptom.object, pod, config, look);
    let summary = format!("{object} does not exist, so the pods that need it cannot start");
    // Secrets, and ConfigMaps with a CA to mount, are often made by a controller a minute into an install.
    let is_handmade = config.kind == Kind::ConfigMap && config.volume.is_none();
    let conclusive = is_handmade && has_outlasted_an_install(view, symptom);
    Some(Verdict { conclusive, ..Verdict::on(object, summary, evidence![said], fix) })
}
