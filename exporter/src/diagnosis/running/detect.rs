//! A liveness probe that cannot be run. The kubelet ignores it, so nothing is stuck, and nothing is guarded.

use std::collections::BTreeMap;

use crate::diagnosis::model::{FailingContainer, Severity, Stuck, Symptom, Symptoms};
use crate::diagnosis::shared::EVENTS_LAG;
use crate::facts::{Observation, ProbeKind, Signal, Source, View};

pub fn unrunnable_probes(found: &mut Symptoms) {
    let view = found.view;
    found.add([], || detect(view));
}

fn detect<'a>(view: &View<'a>) -> Vec<Symptom<'a>> {
    let unprobed = |event: &'a Observation| {
        let Signal::ProbeCannotRun(ProbeKind::Liveness, _) = event.signal else { return None };
        let pod = view.pod(&event.about.key).found().filter(|pod| event.uid.is_none_or(|uid| uid == pod.uid))?;
        let (container, status) =
            pod.containers().find(|(container, _)| event.container.as_ref() == Some(&container.name))?;
        (pod.is_active() && status.ready && view.age(event.last) <= EVENTS_LAG)
            .then_some(((&pod.key, &container.name), FailingContainer { pod, container, status, restarting: false }))
    };
    let containers: BTreeMap<_, _> = view.source(Source::Events).troubled().filter_map(unprobed).collect();
    let symptom = |failing: FailingContainer<'a>| Symptom {
        since: Some(failing.pod.changed),
        impact: Some(Severity::Info),
        ..Symptom::of(view.workload_of(failing.pod), Stuck::ProbeCannotRun(failing))
    };
    containers.into_values().map(symptom).collect()
}
