//! What the ConfigMap and Secret causes share.

use crate::diagnosis::Symptom;
use crate::diagnosis::ending::EVENTS_LAG;
use crate::diagnosis::symptom::Stuck;
use crate::facts::{MissingConfig, Observation, Pod, Signal, View};
use crate::measures::pending::Stage;

/// What the kubelet says that the pod lacks. Of several volumes, whose events take turns, it is always the same one.
pub fn missing<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<(&'a Pod, &'a MissingConfig, &'a Observation)> {
    let (pod, observations) = match symptom.stuck {
        Stuck::Unstarted(unwell) => (unwell.pod, unwell.complaints().collect()),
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
