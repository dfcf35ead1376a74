use crate::diagnosis::model::{Cause, Depth, Family, SHORT_WAIT, Step, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::shared::missing_config::missing;
use crate::diagnosis::starting::config_names;
use crate::diagnosis::starting::lasting::has_outlasted_an_install;
use crate::facts::View;

pub const CAUSE: Cause = Cause {
    id: "config_key_missing",
    family: Family::Workloads,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A ConfigMap or Secret lacks a key that pods need",
    meaning: "The object exists, but not the key that an environment variable or a volume's `items` asks for. For a \
              projected volume the kubelet does not say which object it is, and the finding is on the workload.",
    fix: "Add the key, or correct the name that the pods ask for.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (pod, config, said) = missing(view, symptom)?;
    let key = config.key.as_ref()?;
    let of_volume = pod.spec.keyed_volumes.iter().find(|(volume, _)| config.volume.as_ref() == Some(volume));
    let (object, holder) = match config.name.as_ref().or(of_volume.map(|(_, name)| name)) {
        Some(name) => {
            let object = config.kind.clone().at(&pod.key.sibling(name));
            (object.clone(), object.to_string())
        }
        None => (symptom.object.clone(), format!("A {} that {} mounts", config.kind, symptom.object)),
    };
    let look = Step::run(
        "Add the key, or correct the name that the pods ask for. To see what it has",
        kubectl::on("describe", &object),
    );
    let fix = config_names::steps(view, &symptom.object, pod, config, look);
    let summary = format!("{holder} has no key {key}, so the pods that need it cannot start");
    // A chart may ship an empty Secret, for a controller to fill with the certificate that its pods mount.
    let conclusive = config.volume.is_none() && has_outlasted_an_install(view, symptom);
    Some(Verdict { subject: key.clone(), conclusive, ..Verdict::on(object, summary, evidence![said], fix) })
}
