use crate::diagnosis::cause::LONG_WAIT;
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Cause, Family, Symptom, Verdict, kubectl};
use crate::facts::{Ousting, View};

pub const CAUSE: Cause = Cause {
    id: "pods_evicted",
    family: Family::Workloads,
    wait: LONG_WAIT,
    title: "A workload's pods keep being evicted",
    meaning: "Three pods in a row have been evicted, for outgrowing their own storage limit or by one node after \
              another. Pods that are evicted once and replaced are not reported.",
    fix: "Raise the limit, or write less. If nodes run short, request what the pods really use.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Ousted(ousted) = &symptom.stuck else { return None };
    let (why, change) = match ousted.ousting {
        Ousting::StorageLimit(Some(volume)) => {
            (format!("they outgrow emptyDir {volume}"), "Raise the volume's sizeLimit, or write less to it".into())
        }
        Ousting::StorageLimit(None) => (
            "they outgrow their ephemeral-storage limit".into(),
            "Raise the limit, or write less to logs, emptyDirs and the container's own files".into(),
        ),
        Ousting::Pressure(resource) if ousted.only_node().is_none() => (
            format!("one node after another runs short of {resource}"),
            format!("Request the {resource} that the pods really use, or make them use less"),
        ),
        Ousting::Pressure(_) | Ousting::Rejected(_) => return None,
    };
    let summary = format!("The pods of {} keep being evicted: {why}", symptom.object);
    let fix = vec![kubectl::template_step(&change, &symptom.object)];
    Some(Verdict::on(symptom.object.clone(), summary, ousted.evidence(), fix))
}
