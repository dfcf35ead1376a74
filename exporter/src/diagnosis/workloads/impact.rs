//! How much it hurts that a workload is stuck.

use crate::diagnosis::model::{FailingContainer, Severity};
use crate::diagnosis::shared::loops::serves;
use crate::facts::{Kind, Lookup, ObjectRef, Pod, View};

#[derive(PartialEq, Eq, Hash)]
struct NoPodServes(ObjectRef);

#[derive(PartialEq, Eq, Hash)]
struct HasReadyPod(ObjectRef);

#[derive(PartialEq, Eq, Hash)]
struct SeesPods(ObjectRef);

/// Critical if something that should serve is known to have nothing ready, or only pods that keep failing.
pub fn impact(view: &View, object: &ObjectRef, pod: Option<&Pod>) -> Severity {
    let has_ready_pod = || {
        view.remember(HasReadyPod(object.clone()), || {
            view.replicas(object).iter().any(|pod| pod.ready && pod.is_active())
        })
    };
    let only_loops = || {
        pod.is_some_and(|pod| FailingContainer::all_in(view, pod).any(|failing| failing.is_unfit_to_serve(view)))
            && view.remember(NoPodServes(object.clone()), || {
                let replicas = view.replicas(object);
                !replicas.is_empty() && !replicas.iter().any(|pod| serves(view, pod))
            })
    };
    let is_down = match (&object.kind, view.workload(object)) {
        (Kind::Job | Kind::CronJob | Kind::Pod, _) => false,
        (_, Lookup::Found(workload)) => {
            // Its status trails its pods, and a finding's severity never falls again.
            let has_just_got_one = || pod.is_none() && has_ready_pod();
            workload.pods.desired > 0 && ((workload.pods.ready == 0 && !has_just_got_one()) || only_loops())
        }
        // Without its ReplicaSets, a Deployment's other pods cannot be found.
        (Kind::Deployment, _) if view.pod_owners(object).is_empty() => false,
        _ => {
            let sees_pods = view.remember(SeesPods(object.clone()), || !view.pods_of(object).is_unknown());
            sees_pods && pod.is_none_or(|pod| pod.spec.restarts_always) && (!has_ready_pod() || only_loops())
        }
    };
    if is_down { Severity::Critical } else { Severity::Warning }
}
