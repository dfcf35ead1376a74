//! One detector for each kind. Each owns what is normal for its kind.

mod api_service;
mod backend;
mod claim;
mod failing_webhook;
mod grpc;
mod links;
mod node;
mod operator;
mod ousting;
mod pod;
mod probe;
mod rollout;
mod service;
mod terminating;
mod workload;

use std::collections::HashMap;

pub use api_service::UnavailableApi;
pub use service::Needed;
pub use terminating::Terminating;

use super::{Outlook, Symptom, operators};
use crate::facts::{Source, SourceSet, View};
use crate::measures::{claims, webhooks};

/// Every symptom in the cluster, in an order that depends only on the facts.
pub fn detect<'a>(view: &View<'a>) -> Vec<Symptom<'a>> {
    let mut found = Collector { view, symptoms: Vec::new() };

    let backends = webhooks::backends(view);
    for (service, callers) in backends {
        let sources = callers.iter().filter_map(|(set, _)| Source::of(&set.object.kind)).collect();
        found.add(sources, || backend::detect(view, service, callers));
    }
    let backend_count = found.symptoms.len();

    let awaited = claims::awaited_claims(view);
    for claim in view.visible() {
        found.add(only(Source::PersistentVolumeClaims), || claim::detect(view, claim, &awaited));
    }
    for node in view.troubled() {
        found.add(only(Source::Nodes), || node::detect(view, node));
    }
    for pod in view.troubled() {
        found.add(only(Source::Pods), || pod::detect(view, pod));
    }
    found.add(only(Source::Pods), || ousting::detect(view));

    let mut pod_outlooks = HashMap::new();
    for Symptom { object, outlook, .. } in &found.symptoms {
        pod_outlooks
            .entry(object)
            .and_modify(|worst: &mut Outlook| *worst = (*worst).max(*outlook))
            .or_insert(*outlook);
    }
    let mut workloads = Collector { view, symptoms: Vec::new() };
    for source in Source::CONTROLLERS {
        for workload in view.source(source).troubled() {
            workloads.add(only(source), || {
                workload::detect(view, workload, &pod_outlooks, &found.symptoms[..backend_count])
            });
        }
    }
    found.symptoms.extend(workloads.symptoms);
    found.add(SourceSet::default(), || rollout::detect(view));

    for blocked in operators::blocked(view) {
        found.add(only(Source::Logs).with(Source::Pods), || operator::detect_blocked(view, blocked));
    }
    for resource in view.visible() {
        found.add(only(Source::CustomResources), || operator::detect_incomplete(view, resource));
    }
    found.add(SourceSet::default(), || probe::detect(view));
    found.add(SourceSet::default(), || grpc::detect(view));
    detect_plumbing(&mut found);
    links::complete(&mut found);
    found.symptoms
}

fn detect_plumbing(found: &mut Collector) {
    let view = found.view;
    for api in view.troubled() {
        found.add(only(Source::ApiServices), || api_service::detect(view, api));
    }
    for service in view.troubled() {
        found.add(only(Source::Services), || service::detect_no_address(view, service));
    }
    for pod in view.terminating() {
        found.add(only(Source::Pods), || terminating::detect_pod(view, pod));
    }
    for claim in view.terminating() {
        found.add(only(Source::PersistentVolumeClaims), || terminating::detect_claim(view, claim));
    }
    for namespace in view.terminating() {
        found.add(only(Source::Namespaces), || terminating::detect_namespace(view, namespace));
    }
}

fn only(source: Source) -> SourceSet {
    SourceSet::default().with(source)
}

struct Collector<'v, 'a> {
    view: &'v View<'a>,
    symptoms: Vec<Symptom<'a>>,
}

impl<'a> Collector<'_, 'a> {
    /// Runs a detector on an object from `sources`, and notes what else it read.
    fn add<I: IntoIterator<Item = Symptom<'a>>>(&mut self, sources: SourceSet, detect: impl FnOnce() -> I) {
        self.view.take_inputs();
        let symptoms = detect();
        let inputs = self.view.take_inputs().union(sources);
        self.symptoms.extend(symptoms.into_iter().map(|symptom| Symptom { inputs, ..symptom }));
    }
}
