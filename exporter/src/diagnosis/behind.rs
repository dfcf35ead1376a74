//! What stands behind a Service: the pods that it selects, and the workloads that would make more.

use std::collections::BTreeSet;

use jiff::Timestamp;

use super::{Step, creation, kubectl};
use crate::facts::{Kind, ObjectRef, Pod, Service, Source, View, Workload};

#[derive(Debug)]
pub struct Behind<'a> {
    /// Those whose pods the Service would select, even if they are scaled to zero.
    pub workloads: Vec<&'a Workload>,
    /// The active pods that it selects. None if that is unknown.
    pub pods: Option<Vec<&'a Pod>>,
    pub knows_all_workloads: bool,
    /// Between two rollouts' pods, only the Deployment shows that more are coming.
    has_unseen_deployments: bool,
}

impl<'a> Behind<'a> {
    /// Nothing stands behind a Service that is missing, or has no selector.
    pub fn of(view: &View<'a>, service: Option<&Service>) -> Self {
        let mut behind = Self {
            workloads: Vec::new(),
            pods: Some(Vec::new()),
            knows_all_workloads: true,
            has_unseen_deployments: false,
        };
        let Some(service) = service.filter(|service| !service.selector.is_empty()) else { return behind };
        let workloads = |source| view.source(source).in_namespace::<Workload>(&service.key.namespace);
        for source in [Source::Deployments, Source::StatefulSets, Source::DaemonSets, Source::ReplicaSets] {
            let workloads = workloads(source);
            behind.knows_all_workloads &= !workloads.is_unknown();
            let selected =
                workloads.seen().into_iter().filter(|workload| service.selector.select(&workload.template_labels));
            behind.workloads.extend(selected.filter(|workload| creation::speaks_for_itself(view, workload)));
        }
        behind.has_unseen_deployments = !behind.knows_all_workloads
            && workloads(Source::Deployments).is_unknown()
            && workloads(Source::ReplicaSets).found().is_some();
        behind.pods = view.in_namespace::<Pod>(&service.key.namespace).known();
        if let Some(pods) = &mut behind.pods {
            pods.retain(|pod| pod.is_active() && service.selects(pod));
        }
        behind
    }

    pub fn has(&self, workload: &Workload) -> bool {
        self.workloads.iter().any(|own| own.object == workload.object)
    }

    pub fn seen_pods(&self) -> &[&'a Pod] {
        self.pods.as_deref().unwrap_or_default()
    }

    pub fn wanting_workloads(&self) -> impl Iterator<Item = &'a Workload> {
        self.workloads.iter().copied().filter(|workload| workload.pods.desired > 0)
    }

    /// Whether it is known to have no pod, and to have none coming.
    pub fn is_deserted(&self) -> bool {
        self.pods.as_ref().is_some_and(Vec::is_empty)
            && self.wanting_workloads().next().is_none()
            && !self.has_unseen_deployments
    }

    /// The workloads that should be serving.
    pub fn servers(&self, view: &View) -> Vec<ObjectRef> {
        let wanting = self.wanting_workloads().map(|workload| workload.known_as().clone());
        let servers: BTreeSet<_> = wanting.chain(self.seen_pods().iter().map(|pod| view.workload_of(pod))).collect();
        servers.into_iter().collect()
    }

    /// Endpoints trail their pods by a moment, so a wait for them counts from here.
    pub fn last_change(&self) -> Option<Timestamp> {
        self.seen_pods()
            .iter()
            .map(|pod| pod.changed)
            .chain(self.wanting_workloads().map(|workload| workload.changed))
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
    Step::run(
        "If the backend should run, scale it up, and stop here",
        format!("{} --replicas=1", kubectl::on("scale", &idle.object)),
    )
}
