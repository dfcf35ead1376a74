//! An autoscaler that cannot work out how many replicas are needed, or may not have them.

use jiff::SignedDuration;

use crate::diagnosis::model::{AutoscalerFault, Outlook, Relation, Severity, Stuck, StuckScaling, Symptom, Symptoms};
use crate::diagnosis::shared::autoscalers::{autoscaler_of, containers_without_request};
use crate::diagnosis::shared::near_names::{named_like, only};
use crate::facts::{
    ApiService, Autoscaler, AutoscalerFailure, Metric, MetricFailure, MetricsApi, ObjectRef, Source, View, Workload,
};

/// The objects of an install arrive in any order.
const INSTALL_PATIENCE: SignedDuration = SignedDuration::from_mins(2);
/// A metrics server may be starting.
const API_PATIENCE: SignedDuration = SignedDuration::from_mins(3);
/// New pods have no readings at first.
const READING_PATIENCE: SignedDuration = SignedDuration::from_mins(5);
const PEAK_PATIENCE: SignedDuration = SignedDuration::from_mins(10);
/// One that has had no target for this long, and has none in sight, was left behind.
const LEFTOVER_AGE: SignedDuration = SignedDuration::from_hours(24);

pub fn stuck_autoscalers(found: &mut Symptoms) {
    let view = found.view;
    for autoscaler in view.troubled::<Autoscaler>() {
        found.add([Source::HorizontalPodAutoscalers], || {
            Vec::from_iter(faults(view, autoscaler).into_iter().filter_map(|fault| symptom(view, autoscaler, fault)))
        });
    }
}

fn faults<'a>(view: &View<'a>, autoscaler: &'a Autoscaler) -> Vec<AutoscalerFault<'a>> {
    let Some(trouble) = &autoscaler.trouble else { return Vec::new() };
    let target = view.workload(&autoscaler.target).found();
    match &trouble.failure {
        // The target has come since the controller last looked.
        AutoscalerFailure::NoTarget { is_kind_unknown: false } if target.is_some() => Vec::new(),
        &AutoscalerFailure::NoTarget { is_kind_unknown } => {
            vec![AutoscalerFault::NoTarget { near_miss: near_miss(view, &autoscaler.target), is_kind_unknown }]
        }
        _ if target.is_some_and(|target| target.pods.desired == 0) && autoscaler.min > 0 => Vec::new(),
        AutoscalerFailure::NoMetric(metric, failure) => {
            // It fetches readings before it looks at requests, so one fault can hide the other.
            let both = [no_api(view, metric.api, failure), no_request(view, autoscaler, metric, failure)];
            let faults = Vec::from_iter(both.into_iter().flatten());
            if faults.is_empty() { vec![AutoscalerFault::NoReading(Some(metric))] } else { faults }
        }
        AutoscalerFailure::SharedPods => vec![AutoscalerFault::SharedPods],
        AutoscalerFailure::AtMaximum { metric, percent_of_target } => {
            vec![AutoscalerFault::AtMaximum(metric, *percent_of_target)]
        }
        AutoscalerFailure::Other => vec![AutoscalerFault::NoReading(None)],
    }
}

fn symptom<'a>(view: &View<'a>, autoscaler: &'a Autoscaler, fault: AutoscalerFault<'a>) -> Option<Symptom<'a>> {
    let said = &autoscaler.trouble.as_ref()?.said;
    let needs_pods = || vec![Relation::NeedsPods.to(autoscaler.target.clone())];
    let (start, patience, waits_on) = match fault {
        AutoscalerFault::NoApi { api, .. } => {
            let servers = api_services(view, api).map(ApiService::object);
            (said.first, API_PATIENCE, Relation::NeedsApi.to_each(servers).collect())
        }
        AutoscalerFault::NoReading(metric) => {
            let pods_changed = view.workload(&autoscaler.target).found().map_or(said.first, |target| target.changed);
            // Only a Deployment dates its changes, and the condition keeps its time when a target wakes from zero.
            let ready = view.replicas(&autoscaler.target).into_iter().filter(|pod| pod.ready);
            let pods_changed = pods_changed.max(ready.map(|pod| pod.changed).min().unwrap_or(pods_changed));
            let is_of_pods = metric.is_some_and(|metric| metric.api != MetricsApi::External);
            let mut links = if is_of_pods { needs_pods() } else { Vec::new() };
            let servers = metric.into_iter().flat_map(|metric| api_services(view, metric.api));
            links.extend(Relation::NeedsApi.to_each(servers.map(ApiService::object)));
            (said.first.max(pods_changed), READING_PATIENCE, links)
        }
        // With some replicas down, the others are bound to be overloaded.
        AutoscalerFault::AtMaximum(..) => (said.first, PEAK_PATIENCE, needs_pods()),
        _ => (said.first, INSTALL_PATIENCE, Vec::new()),
    };
    let is_leftover =
        matches!(fault, AutoscalerFault::NoTarget { near_miss: None, .. }) && view.age(said.first) > LEFTOVER_AGE;
    // With no range to choose from, it holds the replicas there without any reading.
    let has_no_range = autoscaler.min == autoscaler.max && !matches!(fault, AutoscalerFault::NoTarget { .. });
    Some(Symptom {
        since: Some(start),
        outlook: Outlook::after(view, start, patience),
        impact: Some(if is_leftover || has_no_range { Severity::Info } else { Severity::Warning }),
        waits_on,
        ..Symptom::of(said.about.clone(), Stuck::Scaling(StuckScaling::Autoscaler(autoscaler, said, fault)))
    })
}

fn api_services<'a>(view: &View<'a>, api: MetricsApi) -> impl Iterator<Item = &'a ApiService> + use<'a> {
    let serves_it =
        move |service: &&ApiService| service.name.split_once('.').is_some_and(|(_, its)| its == api.group());
    view.visible::<ApiService>().filter(serves_it)
}

/// An adapter that works answers in the same words for a metric that it lacks.
fn no_api<'a>(view: &View<'a>, api: MetricsApi, failure: &MetricFailure) -> Option<AutoscalerFault<'a>> {
    let is_registered = match failure {
        MetricFailure::ApiNotServed => api_services(view, api).next().is_some(),
        MetricFailure::ApiUnavailable => true,
        _ => return None,
    };
    api_services(view, api).all(|it| it.unavailable.is_some()).then_some(AutoscalerFault::NoApi { api, is_registered })
}

fn no_request<'a>(
    view: &View<'a>,
    autoscaler: &'a Autoscaler,
    failed: &'a Metric,
    failure: &'a MetricFailure,
) -> Option<AutoscalerFault<'a>> {
    let pods = view.replicas(&autoscaler.target);
    if let (true, MetricFailure::NoRequest(Some(container))) = (pods.is_empty(), failure) {
        return Some(AutoscalerFault::NoRequest { metric: failed, container, pod: None });
    }
    let current = pods.into_iter().filter(|pod| pod.is_active() && !view.is_outdated(pod));
    let mut pairs = current.flat_map(|pod| autoscaler.metrics.iter().map(move |metric| (pod, metric)));
    pairs.find_map(|(pod, metric)| {
        let container = &containers_without_request(pod, metric).next()?.name;
        Some(AutoscalerFault::NoRequest { metric, container, pod: Some(pod) })
    })
}

/// The workload of that name under its real kind, or else the only one with a similar name and no autoscaler.
fn near_miss<'a>(view: &View<'a>, target: &ObjectRef) -> Option<&'a ObjectRef> {
    let sources = [Source::Deployments, Source::StatefulSets].into_iter();
    let only_free = |workloads: Vec<&'a Workload>| {
        let objects = workloads.into_iter().map(|workload| &workload.object);
        only(objects.filter(|object| *object == target || autoscaler_of(view, object).is_none()))
    };
    only_free(sources.clone().filter_map(|source| view.source(source).get(&target.key).found()).collect())
        .or_else(|| only_free(sources.flat_map(|source| named_like(view, source, &target.key)).collect()))
}
