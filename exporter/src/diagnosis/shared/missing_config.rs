//! The ConfigMap or Secret that keeps a pod from starting.

use crate::diagnosis::model::{Stuck, Symptom};
use crate::diagnosis::shared::EVENTS_LAG;
use crate::facts::{MissingConfig, Observation, Pod, Signal, View};
use crate::measures::pending::Stage;

/// What the kubelet says that the pod lacks. Of several volumes, whose events take turns, it is always the same one.
pub fn missing<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<(&'a Pod, &'a MissingConfig, &'a Observation)> {
    let (pod, observations) = match symptom.stuck {
        Stuck::CannotStart(failing) => (failing.pod, failing.complaints().collect()),
        Stuck::Pending(pod, Stage::Volume) => (pod, view.events(&pod.object(), pod.uid)),
        _ => return None,
    };
    let newest = observations.first()?.last;
    let recent = observations.into_iter().filter(|said| newest.duration_since(said.last) <= EVENTS_LAG);
    let missing = recent.filter_map(|said| match &said.signal {
        Signal::ConfigMissing(config) => Some((pod, config, said)),
        _ => None,
    });
    missing.min_by_key(|(_, config, _)| *config)
}
