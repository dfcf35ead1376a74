use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Stuck, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{EvictionReason, View};

pub const CAUSE: Cause = Cause {
    id: "pods_evicted",
    family: Family::Workloads,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A workload's pods keep being evicted",
    meaning: "Three pods in a row have been evicted, for outgrowing their own storage limit or by one node after \
              another. Pods that are evicted once and replaced are not reported.",
    fix: "Raise the limit, or write less. If nodes run short, request what the pods really use.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Evicted(evicted) = &symptom.stuck else { return None };
    let (why, change) = match evicted.eviction {
        EvictionReason::StorageLimit(Some(volume)) => {
            (format!("they outgrow emptyDir {volume}"), "Raise the volume's sizeLimit, or write less to it".into())
        }
        EvictionReason::StorageLimit(None) => (
            "they outgrow their ephemeral-storage limit".into(),
            "Raise the limit, or write less to logs, emptyDirs and the container's own files".into(),
        ),
        EvictionReason::Pressure(resource) if evicted.only_node().is_none() => (
            format!("one node after another runs short of {resource}"),
            format!("Request the {resource} that the pods really use, or make them use less"),
        ),
        EvictionReason::Pressure(_) | EvictionReason::Rejected(_) => return None,
    };
    let summary = format!("The pods of {} keep being evicted: {why}", symptom.object);
    let fix = vec![kubectl::template_step(&change, &symptom.object)];
    Some(Verdict::on(symptom.object.clone(), summary, evicted.evidence(), fix))
}
