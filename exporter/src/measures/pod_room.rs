//! How many more pods of each workload its quotas allow.

use std::collections::BTreeMap;

use crate::facts::{Amounts, LimitRange, Name, ObjectRef, Quantity, Quota, Sizing, Source, View, Workload, pod_charge};

#[derive(Clone, Debug)]
pub struct Room {
    pub workload: ObjectRef,
    /// The limit that is reached first.
    pub quota: ObjectRef,
    pub resource: Name,
    pub pods: u64,
    /// What each pod takes of that. None if the quota refuses it for setting no amount.
    pub charge: Option<Quantity>,
}

/// Least room first. Only for workloads that want pods, and that some quota limits.
pub fn rooms(view: &View) -> Vec<Room> {
    let mut quotas = BTreeMap::<&Name, Vec<&Quota>>::new();
    for quota in view.visible::<Quota>(Source::ResourceQuotas).chain(view.visible(Source::ClusterResourceQuotas)) {
        let own = Some(&quota.object.key.namespace).filter(|namespace| !namespace.is_empty());
        own.into_iter().chain(&quota.namespaces).for_each(|namespace| quotas.entry(namespace).or_default().push(quota));
    }
    let mut rooms = Vec::new();
    for (namespace, quotas) in quotas {
        let ranges = view.in_namespace::<LimitRange>(Source::LimitRanges, namespace).known();
        let defaults = ranges.map(|ranges| {
            ranges.into_iter().fold(Amounts::default(), |earlier, LimitRange { defaults, .. }| Amounts {
                requests: earlier.requests.or(&defaults.requests),
                limits: earlier.limits.or(&defaults.limits),
            })
        });
        for source in [Source::Deployments, Source::StatefulSets, Source::DaemonSets] {
            let workloads = view.in_namespace::<Workload>(source, namespace).seen();
            rooms.extend(workloads.into_iter().filter_map(|workload| room(view, workload, &quotas, defaults.as_ref())));
        }
    }
    rooms.sort_by_key(|room| room.pods);
    rooms
}

/// A real pod shows what webhooks and its runtime class add, which no template does.
fn next_pod(view: &View, workload: &Workload, defaults: Option<&Amounts>) -> Option<Sizing> {
    let template = workload.template.as_ref()?;
    let current = view.replicas(&workload.object).into_iter().filter(|pod| pod.is_active() && !view.is_outdated(pod));
    let sizing = match current.max_by_key(|pod| pod.created) {
        Some(pod) => pod.spec.sizing.admitted(defaults.unwrap_or(&Amounts::default())),
        None => template.sizing.admitted(defaults?),
    };
    // Early recordings have no containers in their templates.
    Some(sizing).filter(|sizing| !sizing.containers.is_empty())
}

fn room(view: &View, workload: &Workload, quotas: &[&Quota], defaults: Option<&Amounts>) -> Option<Room> {
    let pod = next_pod(view, workload, defaults)?;
    let (requests, limits) = (pod.requests(), pod.limits());
    let limit = |(quota, resource, hard): (&'_ Quota, &Name, Quantity)| {
        let charge = pod_charge(resource, &requests, &limits).filter(|_| !lacks_amount(&pod, resource));
        let pods = match charge {
            Some(charge) => (hard - quota.used.get(resource)?).holds(charge)?,
            None => lacks_amount(&pod, resource).then_some(0)?,
        };
        Some(Room {
            workload: workload.object.clone(),
            quota: quota.object.clone(),
            resource: resource.clone(),
            pods,
            charge,
        })
    };
    let counting = quotas.iter().filter(|quota| quota.counts(&pod));
    let bounds = counting.flat_map(|quota| quota.hard.iter().map(move |(resource, hard)| (*quota, resource, hard)));
    bounds.filter_map(limit).min_by_key(|room| room.pods)
}

/// A quota on CPU or memory demands that every container sets it.
fn lacks_amount(pod: &Sizing, resource: &str) -> bool {
    let is_demanded =
        matches!(resource.trim_start_matches("requests.").trim_start_matches("limits."), "cpu" | "memory");
    let lacks_it = |(_, amounts): &(_, Amounts)| pod_charge(resource, &amounts.requests, &amounts.limits).is_none();
    is_demanded && !pod.is_sized_as_a_whole() && pod.containers.iter().any(lacks_it)
}
