//! How much it hurts that a workload is stuck.

use crate::diagnosis::model::Severity;
use crate::facts::{Kind, Lookup, ObjectRef, Pod, View};

/// Critical if something that should serve is known to have nothing ready.
pub fn impact(view: &View, object: &ObjectRef, pod: Option<&Pod>) -> Severity {
    let has_ready_pod = || view.replicas(object).iter().any(|pod| pod.ready && pod.is_active());
    let is_down = match (&object.kind, view.workload(object)) {
        (Kind::Job | Kind::CronJob | Kind::Pod, _) => false,
        (_, Lookup::Found(workload)) => {
            // Its status trails its pods, and a finding's severity never falls again.
            let has_just_got_one = || pod.is_none() && has_ready_pod();
            workload.pods.desired > 0 && workload.pods.ready == 0 && !has_just_got_one()
        }
        // Without its ReplicaSets, a Deployment's other pods cannot be found.
        (Kind::Deployment, _) if view.pod_owners(object).is_empty() => false,
        _ => {
            let sees_pods = !view.pods_of(object).is_unknown();
            sees_pods && pod.is_none_or(|pod| pod.spec.restarts_always) && !has_ready_pod()
        }
    };
    if is_down { Severity::Critical } else { Severity::Warning }
}
