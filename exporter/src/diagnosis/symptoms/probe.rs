//! A liveness probe that cannot be run. The kubelet ignores it, so nothing is stuck, and nothing is guarded.

use std::collections::BTreeMap;

use crate::diagnosis::ending::EVENTS_LAG;
use crate::diagnosis::symptom::{Stuck, Unwell};
use crate::diagnosis::{Outlook, Severity, Symptom};
use crate::facts::{Observation, ProbeKind, Signal, Source, SourceSet, View};

pub fn detect<'a>(view: &View<'a>) -> Vec<Symptom<'a>> {
    let unprobed = |event: &'a Observation| {
        let Signal::ProbeCannotRun(ProbeKind::Liveness, _) = event.signal else { return None };
        let pod = view.pod(&event.about.key).found().filter(|pod| event.uid.is_none_or(|uid| uid == pod.uid))?;
        let (container, status) =
            pod.containers().find(|(container, _)| event.container.as_ref() == Some(&container.name))?;
        (pod.is_active() && status.ready && view.age(event.last) <= EVENTS_LAG)
            .then_some(((&pod.key, &container.name), Unwell { pod, container, status, cycling: false }))
    };
    let containers: BTreeMap<_, _> = view.source(Source::Events).troubled().filter_map(unprobed).collect();
    let symptom = |unwell: Unwell<'a>| Symptom {
        object: view.workload_of(unwell.pod),
        stuck: Stuck::Unprobed(unwell),
        since: Some(unwell.pod.changed),
        outlook: Outlook::NotStuck,
        impact: Some(Severity::Info),
        waits_on: Vec::new(),
        inputs: SourceSet::default(),
    };
    containers.into_values().map(symptom).collect()
}
