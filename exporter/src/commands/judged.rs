//! How far the lack of a finding speaks for the object that `diagnose` was asked about.

use anyhow::{Result, bail};

use crate::diagnosis::{Backends, failed_job, kubectl, routes};
use crate::facts::{Budget, CronJob, CustomState, Key, Kind, Node, ObjectRef, Phase, View};
use crate::measures::webhooks::{self, Health};
use crate::report::fold;

/// The workloads behind a Service or a route. What ails them ails it.
pub fn served_by(view: &View, object: &ObjectRef) -> Vec<ObjectRef> {
    let servers = |service: &Key| {
        let backends = Backends::of(view, view.service(service).found());
        backends.servers(view).into_iter().chain(backends.workloads.into_iter().map(|it| it.known_as().clone()))
    };
    services_of(view, object).iter().flat_map(servers).collect()
}

/// What is not judged of these objects, none of which has a finding. An error if that is where their trouble may be.
pub fn gap(view: &View, objects: &[ObjectRef]) -> Result<Option<String>> {
    objects.iter().try_for_each(|object| check_looks_well(view, object))?;
    let gap = |object: &ObjectRef| match object.kind {
        Kind::Service => Some(format!(
            "Of {object}, the selector, ports, pods and known callers are judged. No request was sent to it."
        )),
        Kind::NetworkPolicy => Some(format!("{object} is judged only against the calls that settings and logs show.")),
        Kind::Ingress | Kind::HttpRoute | Kind::GrpcRoute => {
            Some(format!("Of {object}, the hosts, paths and certificates are not judged."))
        }
        Kind::PodDisruptionBudget => (view.get::<Budget>(&object.key).found()?.exhausted.as_ref())
            .map(|_| format!("{object} allows no eviction now, and no drain is seen to wait for it.")),
        Kind::HorizontalPodAutoscaler | Kind::Gateway => None,
        Kind::CronJob => match view.get::<CronJob>(&object.key).found() {
            Some(found) if found.is_suspended => Some(format!("{object} is suspended, so its runs are not judged.")),
            Some(found) if found.timetable().is_some() => None,
            _ => Some(format!("The schedule of {object} is not known, so missed runs are not judged.")),
        },
        Kind::Deployment
        | Kind::StatefulSet
        | Kind::DaemonSet
        | Kind::ReplicaSet
        | Kind::Job
        | Kind::Pod
        | Kind::PersistentVolumeClaim
        | Kind::MutatingWebhookConfiguration
        | Kind::ValidatingWebhookConfiguration
        | Kind::ApiService => None,
        Kind::Other(_) => match view.custom(object).found()?.state {
            CustomState::Well => None,
            CustomState::Resting => Some(format!("{object} is suspended, idle, finished or being deleted.")),
            _ => {
                Some(format!("{object} is not ready, but is left over from an owner that has moved on or is not seen."))
            }
        },
        _ => Some(format!("{object} is judged only by what it holds up.")),
    };
    Ok(objects.iter().find_map(gap))
}

/// These states make no finding, as they are often meant. But whoever names the object must not be told that all is well.
fn check_looks_well(view: &View, object: &ObjectRef) -> Result<()> {
    let describe = || kubectl::on("describe", object);
    if let Some(failure) = fold(view, failed_job(view, object).as_slice()).into_values().next() {
        bail!(
            "{}. kubecause does not judge a Job that failed long ago, has been run again or is another controller's: see `{}`",
            failure.finding.summary,
            describe()
        );
    }
    if object.kind == Kind::Pod && view.pod(&object.key).found().is_some_and(|pod| pod.phase == Phase::Finished) {
        bail!("{object} has ended, and kubecause does not judge what has ended: see `{}`", describe());
    }
    if object.kind == Kind::Node && view.get::<Node>(&object.key).found().is_some_and(|node| node.down.is_some()) {
        bail!("{object} is not ready, and kubecause does not judge a node that holds up nothing: see `{}`", describe());
    }
    for service in services_of(view, object) {
        let state = match webhooks::health(view, &service) {
            Health::Serving(_) => continue,
            Health::Missing => "does not exist",
            Health::NoEndpoints(..) => "has no ready endpoint",
            Health::Unknown => bail!("cannot see the endpoints of Service {service}"),
        };
        bail!("Service {service} {state}, and kubecause does not judge whether that is meant: see `{}`", describe());
    }
    Ok(())
}

fn services_of(view: &View, object: &ObjectRef) -> Vec<Key> {
    match object.kind {
        Kind::Service => vec![object.key.clone()],
        _ => routes::get(view, object).iter().flat_map(|route| &route.backends).map(|it| it.service.clone()).collect(),
    }
}
