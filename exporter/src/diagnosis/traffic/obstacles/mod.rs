//! The Services of a namespace that cannot pass requests on, whether or not anything sends any.

mod by_labels;
mod elections;
mod near_miss;
mod ports;

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use crate::diagnosis::model::Obstacle;
use crate::diagnosis::shared::workload::is_judged_itself;
use crate::facts::{Key, Kind, Name, Place, Pod, Service, Source, Summary, View, Workload, is_dns_service};
use by_labels::ByLabels;
use near_miss::Candidates;

const SERVING_KINDS: [Source; 4] = [Source::Deployments, Source::StatefulSets, Source::DaemonSets, Source::ReplicaSets];

#[derive(Debug, Default, PartialEq)]
pub struct Obstacles {
    /// By the Service's name. One that has pods has an entry for each port that is dead.
    found: Vec<(Name, Arc<Obstacle>)>,
    /// Several of its workloads are scaled to zero, and they are most. A database is often left running.
    pub is_asleep: bool,
}

impl Summary for Obstacles {
    fn outlasts(&self, before: Option<&Pod>, after: Option<&Pod>) -> bool {
        let read = |pod: &Pod| (pod.ready, pod.labels.clone(), pod.spec.clone(), pod.owner.clone());
        let [before, after] = [before, after].map(|pod| pod.filter(|pod| pod.is_active()).map(read));
        before == after
    }
}

impl Obstacles {
    pub fn in_namespace(view: &View, namespace: &Name) -> Arc<Self> {
        view.summary(Place::Namespace(namespace.clone()), || Self::find(view, namespace).unwrap_or_default())
    }

    pub fn of_service(view: &View, service: &Key) -> Vec<Arc<Obstacle>> {
        let found = &Self::in_namespace(view, &service.namespace).found;
        let from_its_first = &found[found.partition_point(|(name, _)| *name < service.name)..];
        from_its_first.iter().take_while(|(name, _)| *name == service.name).map(|(_, it)| it.clone()).collect()
    }

    pub fn by_service(&self) -> impl Iterator<Item = (&Name, impl Iterator<Item = &Arc<Obstacle>>)> {
        let services = self.found.chunk_by(|(one, _), (next, _)| one == next);
        services.map(|entries| (&entries[0].0, entries.iter().map(|(_, obstacle)| obstacle)))
    }

    fn find(view: &View, namespace: &Name) -> Option<Self> {
        let mut services = view.visible_in::<Service>(namespace);
        services.retain(|service| !service.selector.is_empty() && !service.external);
        if services.is_empty() {
            return None;
        }
        let mut pods = view.in_namespace::<Pod>(namespace).known()?;
        pods.retain(|pod| pod.is_active());
        let pods = ByLabels::new(pods.into_iter().map(|pod| (&pod.labels, pod)));
        let workloads = LazyCell::new(|| Workloads::in_namespace(view, namespace));
        let candidates = LazyCell::new(|| Candidates::new(view, &pods, &services));
        let exposed = LazyCell::new(|| ports::Exposed::by(&services, &pods));
        let mut found = Vec::new();
        for service in &services {
            let selected = Vec::from_iter(pods.matching(&service.selector));
            let obstacles = match selected.iter().find(|pod| pod.ready) {
                Some(ready) => ports::dead(service, ready, &selected, &exposed).map(Obstacle::Port).collect(),
                // Every pod needs the cluster's DNS, so its loss is judged by other rules.
                None if is_dns_service(&service.key) => Vec::new(),
                None => Vec::from_iter(workloads.obstacle(view, service, &selected, &pods, &candidates)),
            };
            found.extend(obstacles.into_iter().map(|obstacle| (service.key.name.clone(), Arc::new(obstacle))));
        }
        found.sort_by(|(one, _), (other, _)| one.cmp(other));
        let has_idle_ones = found.iter().any(|(_, obstacle)| matches!(**obstacle, Obstacle::ScaledToZero(_)));
        Some(Self { found, is_asleep: has_idle_ones && workloads.are_asleep() })
    }
}

struct Workloads<'a> {
    by_template: ByLabels<'a, &'a Workload>,
    are_all_known: bool,
    /// Between two rollouts' pods, only the Deployment shows that more are coming.
    has_unseen_deployments: bool,
}

impl<'a> Workloads<'a> {
    fn in_namespace(view: &View<'a>, namespace: &Name) -> Self {
        let lookups = SERVING_KINDS.map(|source| view.source(source).in_namespace::<Workload>(namespace));
        let [deployments, .., replica_sets] = &lookups;
        let has_unseen_deployments =
            deployments.is_unknown() && !replica_sets.is_unknown() && !replica_sets.is_absent();
        let are_all_known = !lookups.iter().any(|lookup| lookup.is_unknown());
        let all = lookups.into_iter().flat_map(|lookup| lookup.seen()).filter(|it| is_judged_itself(view, it));
        let by_template = ByLabels::new(all.map(|workload| (&workload.template_labels, workload)));
        Self { by_template, are_all_known, has_unseen_deployments }
    }

    /// For a Service that has no ready pod.
    fn obstacle(
        &self,
        view: &View,
        service: &Service,
        selected: &[&Pod],
        pods: &ByLabels<'a, &'a Pod>,
        candidates: &impl std::ops::Deref<Target = Candidates<'a>>,
    ) -> Option<Obstacle> {
        let (wanting, idle): (Vec<&Workload>, Vec<&Workload>) =
            self.by_template.matching(&service.selector).partition(|workload| workload.pods.desired > 0);
        let servers = wanting.iter().map(|workload| workload.known_as().clone());
        let servers = BTreeSet::from_iter(servers.chain(selected.iter().map(|pod| view.workload_of(pod))));
        if !servers.is_empty() {
            return Some(Obstacle::PodsDown(servers.into_iter().collect()));
        }
        if self.has_unseen_deployments {
            return None;
        }
        let scalable = idle.into_iter().filter(|workload| workload.object.kind != Kind::DaemonSet);
        Some(match scalable.max_by_key(|workload| (workload.object.key.name == service.key.name, workload.created)) {
            Some(idle) => Obstacle::ScaledToZero(idle.known_as().clone()),
            None => {
                let (near_miss, electorate) =
                    (candidates.near_miss(service), elections::electorate(view, &service.selector, pods));
                // No pod gets a role while none is well, and their own finding says why.
                if near_miss.is_none() && !electorate.is_empty() && !electorate.iter().any(|pod| pod.ready) {
                    let servers = BTreeSet::from_iter(electorate.iter().map(|pod| view.workload_of(pod)));
                    return Some(Obstacle::PodsDown(servers.into_iter().collect()));
                }
                let lacks_only_a_standby =
                    near_miss.is_none() && !electorate.is_empty() && elections::asks_for_a_standby(&service.selector);
                Obstacle::SelectsNothing { near_miss, knows_all_workloads: self.are_all_known, lacks_only_a_standby }
            }
        })
    }

    fn are_asleep(&self) -> bool {
        let scalable = || self.by_template.all().filter(|workload| workload.object.kind != Kind::DaemonSet);
        let idle = scalable().filter(|workload| workload.pods.desired == 0).count();
        idle > 1 && idle * 2 > scalable().count()
    }
}
