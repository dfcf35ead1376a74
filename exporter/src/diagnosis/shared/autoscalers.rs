//! The autoscaler of a workload, and what it needs of the pods.

use crate::facts::{Autoscaler, Container, Metric, ObjectRef, Pod, Role, View};

/// None proves nothing: autoscalers may not be readable.
pub fn autoscaler_of<'a>(view: &View<'a>, workload: &ObjectRef) -> Option<&'a Autoscaler> {
    view.mentioning(workload).seen().into_iter().next()
}

/// Those that keep an autoscaler from working out this metric for the pod.
pub fn containers_without_request<'a>(pod: &'a Pod, metric: &'a Metric) -> impl Iterator<Item = &'a Container> {
    let is_by_container =
        metric.needs_requests && (metric.container.is_some() || !pod.spec.sizing.is_sized_as_a_whole());
    pod.spec.containers.iter().filter(move |container| {
        is_by_container
            && container.role != Role::Init
            && metric.container.as_ref().is_none_or(|only| *only == container.name)
            && pod.spec.amounts_of(container).is_some_and(|amounts| amounts.requests.get(&metric.name).is_none())
    })
}
