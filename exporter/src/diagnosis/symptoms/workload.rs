//! A workload that lacks pods, or whose trouble none of its pods shows.

use std::collections::HashSet;

use jiff::SignedDuration;

use crate::diagnosis::backend::Backend;
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Outlook, Severity, Symptom, creation};
use crate::facts::{Kind, Lookup, ObjectRef, Pod, Refusal, SourceSet, View, Workload};

const REFUSAL_PATIENCE: SignedDuration = SignedDuration::from_mins(2);
const PROGRESS_PATIENCE: SignedDuration = SignedDuration::from_mins(5);

/// `has_symptom` holds the workloads whose pods have symptoms of their own.
pub fn detect<'a>(
    view: &View<'a>,
    workload: &'a Workload,
    has_symptom: &HashSet<&ObjectRef>,
    backends: &[Symptom],
) -> Option<Symptom<'a>> {
    if !creation::speaks_for_itself(view, workload) {
        return None;
    }
    let object = workload.known_as();
    let symptom = |stuck, since, outlook, waits_on| Symptom {
        object: object.clone(),
        stuck,
        since: Some(since),
        outlook,
        impact: Some(impact(view, object, None)),
        waits_on,
        inputs: SourceSet::default(),
    };
    if !workload.is_short() {
        return Some(symptom(Stuck::NextRollout(workload), workload.created, Outlook::Healthy, Vec::new()));
    }
    if let Some(refused) = creation::refused(view, workload) {
        let waits_on = match refused.refusal() {
            Refusal::WebhookFailed { service: Some(service), .. } => vec![Kind::Service.at(service)],
            Refusal::WebhookFailed { webhook, .. } => {
                dead_backends(backends, |backend| backend.callers.iter().any(|(_, caller)| caller.name == *webhook))
            }
            _ => Vec::new(),
        };
        let outlook = Outlook::after(view, refused.since, REFUSAL_PATIENCE);
        return Some(symptom(Stuck::Refused(refused), refused.since, outlook, waits_on));
    }
    // Events expire, but a webhook's rules still show that it must be refusing these pods.
    let mut waits_on = match creation::missing_pods(view, workload) {
        0 => Vec::new(),
        _ => dead_backends(backends, |backend| {
            backend.blocks_pods(view, &object.key.namespace, &workload.template_labels)
        }),
    };
    // Between a Job's attempts it has no pod, and that is normal.
    if waits_on.is_empty() && (has_symptom.contains(object) || workload.object.kind == Kind::Job) {
        return None;
    }
    let pods = view.replicas(&workload.object);
    waits_on
        .extend(pods.iter().filter(|pod| pod.deletion_due.is_some()).filter_map(|pod| super::pod::node_of(view, pod)));
    let since = pods.iter().map(|pod| pod.deletion_due.unwrap_or(pod.changed)).fold(workload.changed, Ord::max);
    // With enough ready pods, only the Deployment knows how long it means its rollout to take.
    let has_enough = workload.pods.ready >= workload.pods.desired;
    let outlook = if has_enough && workload.complaints.is_empty() {
        Outlook::Normal
    } else {
        Outlook::after(view, since, PROGRESS_PATIENCE)
    };
    Some(symptom(Stuck::Short(workload), since.min(view.now), outlook, waits_on))
}

fn dead_backends(backends: &[Symptom], holds_up: impl Fn(&Backend) -> bool) -> Vec<ObjectRef> {
    let holding =
        backends.iter().filter(|symptom| matches!(&symptom.stuck, Stuck::Backend(backend) if holds_up(backend)));
    holding.map(|symptom| symptom.object.clone()).collect()
}

/// Critical if something that should serve is known to have nothing ready.
pub fn impact(view: &View, object: &ObjectRef, pod: Option<&Pod>) -> Severity {
    let is_down = match (&object.kind, view.workload(object)) {
        (Kind::Job | Kind::CronJob | Kind::Pod, _) => false,
        (_, Lookup::Found(workload)) => workload.pods.desired > 0 && workload.pods.ready == 0,
        // Without its ReplicaSets, a Deployment's other pods cannot be found.
        (Kind::Deployment, _) if view.pod_owners(object).is_empty() => false,
        _ => {
            let sees_pods = !view.pods_of(object).is_unknown();
            sees_pods
                && pod.is_none_or(|pod| pod.spec.restarts_always)
                && !view.replicas(object).iter().any(|pod| pod.ready && pod.is_active())
        }
    };
    if is_down { Severity::Critical } else { Severity::Warning }
}
