//! A quota's own account, against the pods that there are.

use crate::facts::{Key, Kind, Name, Phase, Pod, Quantity, Quota, Shortage, Source, View, Workload, pod_charge};

#[derive(PartialEq, Eq, Hash)]
struct LiveUse(Key, Name);

/// What the pods that exist really use, if the request would fit beside that. The quota's `used`
/// is then stale, and raising the limit would be the wrong advice.
pub fn recount(view: &View, quota: &Quota, shortage: &Shortage) -> Option<Quantity> {
    let resource = shortage.resource.trim_start_matches("requests.").trim_start_matches("limits.");
    if quota.object.kind != Kind::ResourceQuota || !matches!(resource, "pods" | "cpu" | "memory") {
        return None;
    }
    let live: Quantity = view.remember(LiveUse(quota.object.key.clone(), shortage.resource.clone()), || {
        let pods = view.in_namespace::<Pod>(&quota.object.key.namespace).known()?;
        let counted = pods.iter().filter(|pod| pod.phase != Phase::Finished && quota.counts(&pod.spec.sizing));
        Some(counted.filter_map(|pod| pod_charge(&shortage.resource, &pod.spec.requests, &pod.spec.limits)).sum())
    })?;
    (live + shortage.requested <= shortage.hard).then_some(live)
}

/// Whether the namespace has a quota that is scoped to the priority class of the workload's pods.
pub fn admits_class_of(view: &View, workload: &Workload) -> bool {
    let quotas = view.source(Source::ResourceQuotas).in_namespace::<Quota>(&workload.object.key.namespace).seen();
    let mut scoped = quotas.into_iter().filter(|quota| quota.scopes.iter().any(|(scope, _)| *scope == "PriorityClass"));
    workload.template.as_ref().is_some_and(|template| scoped.any(|quota| quota.counts(&template.sizing)))
}
