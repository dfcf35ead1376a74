//! A Service's backends: the pods that it selects, and the workloads that would make more.

use std::collections::BTreeSet;

use jiff::Timestamp;

use super::kubectl;
use super::workload::is_judged_itself;
use crate::diagnosis::model::{Backends, Step};
use crate::facts::{Kind, ObjectRef, Pod, Selector, Service, Source, View, Workload};

impl<'a> Backends<'a> {
    /// A Service that is missing, or has no selector, has none.
    pub fn of(view: &View<'a>, service: Option<&Service>) -> Self {
        let mut backends = Self {
            workloads: Vec::new(),
            pods: Some(Vec::new()),
            knows_all_workloads: true,
            has_unseen_deployments: false,
        };
        let Some(service) = service.filter(|service| !service.selector.is_empty()) else { return backends };
        let (namespace, selector) = (&service.key.namespace, Selector::from(&service.selector));
        let workloads = |source| view.source(source).selected_by::<Workload>(namespace, &selector);
        for source in [Source::Deployments, Source::StatefulSets, Source::DaemonSets, Source::ReplicaSets] {
            let workloads = workloads(source);
            backends.knows_all_workloads &= !workloads.is_unknown();
            backends.workloads.extend(workloads.seen().into_iter().filter(|workload| is_judged_itself(view, workload)));
        }
        backends.has_unseen_deployments = !backends.knows_all_workloads
            && workloads(Source::Deployments).is_unknown()
            && !workloads(Source::ReplicaSets).is_unknown()
            && view.source(Source::ReplicaSets).has_any_in(namespace);
        backends.pods = view.source(Source::Pods).selected_by::<Pod>(namespace, &selector).known();
        if let Some(pods) = &mut backends.pods {
            pods.retain(|pod| pod.is_active());
        }
        backends
    }

    pub fn has(&self, workload: &Workload) -> bool {
        self.workloads.iter().any(|own| own.object == workload.object)
    }

    pub fn seen_pods(&self) -> &[&'a Pod] {
        self.pods.as_deref().unwrap_or_default()
    }

    pub fn active_workloads(&self) -> impl Iterator<Item = &'a Workload> {
        self.workloads.iter().copied().filter(|workload| workload.pods.desired > 0)
    }

    /// Whether it is known to have no pod, and to have none coming.
    pub fn is_empty_for_good(&self) -> bool {
        self.pods.as_ref().is_some_and(Vec::is_empty)
            && self.active_workloads().next().is_none()
            && !self.has_unseen_deployments
    }

    /// The workloads that should be serving.
    pub fn servers(&self, view: &View) -> Vec<ObjectRef> {
        let wanting = self.active_workloads().map(|workload| workload.known_as().clone());
        let servers: BTreeSet<_> = wanting.chain(self.seen_pods().iter().map(|pod| view.workload_of(pod))).collect();
        servers.into_iter().collect()
    }

    /// Endpoints trail their pods by a moment, so a wait for them counts from here.
    pub fn last_change(&self) -> Option<Timestamp> {
        self.seen_pods()
            .iter()
            .map(|pod| pod.changed)
            .chain(self.active_workloads().map(|workload| workload.changed))
            .max()
    }

    /// Why a deserted Service that exists has no pods.
    pub fn absence(&self) -> String {
        match self.workloads.first() {
            Some(workload) => format!("{}, which would serve it, is scaled to zero", workload.known_as()),
            None => "No pod or workload matches the Service's selector".to_owned(),
        }
    }

    /// A workload that would serve if it were scaled up.
    pub fn idle_workload(&self) -> Option<&'a Workload> {
        self.workloads
            .iter()
            .copied()
            .find(|workload| workload.pods.desired == 0 && workload.object.kind != Kind::DaemonSet)
    }
}

pub fn scale_up_step(idle: &Workload) -> Step {
    Step::run("If the backend should run, scale it up, and stop here", kubectl::scale(&idle.object, 1))
}
