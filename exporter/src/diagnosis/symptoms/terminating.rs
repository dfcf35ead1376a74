//! A namespace, a pod or a claim that has been deleted, and does not go.

use jiff::{SignedDuration, Timestamp};

use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Outlook, Severity, Symptom};
use crate::facts::{
    Claim, Key, Kind, Leftover, Name, Namespace, NamespaceDeletion, ObjectRef, Pod, Refusal, Signal, Source, SourceSet,
    View, WebhookSet,
};

const PATIENCE: SignedDuration = SignedDuration::from_mins(3);
/// Every rollout has pods that are a moment late.
const USUAL_DELAY: SignedDuration = SignedDuration::from_secs(30);

#[derive(Debug)]
pub enum Terminating<'a> {
    Namespace(&'a NamespaceDeletion),
    /// With its workload.
    Pod(&'a Pod, ObjectRef),
    /// With the pods that keep it.
    Claim(&'a Claim, Vec<&'a Pod>),
}

pub fn detect_pod<'a>(view: &View<'a>, pod: &'a Pod) -> Option<Symptom<'a>> {
    let due = pod.deletion_due.filter(|due| view.age(*due) >= USUAL_DELAY)?;
    let waits_on = Vec::from_iter(super::pod::node_of(view, pod));
    let may_be_down = !waits_on.is_empty() || pod.node.as_ref().is_some_and(|node| view.node(node).is_unknown());
    // What a dead node leaves behind has been replaced, or else its workload has a symptom.
    let impact = (!may_be_down || pod.finalizers.is_some()).then_some(Severity::Warning);
    Some(Symptom {
        impact,
        ..symptom(view, pod.object(), Terminating::Pod(pod, view.workload_of(pod)), due, &[], waits_on)
    })
}

pub fn detect_claim<'a>(view: &View<'a>, claim: &'a Claim) -> Option<Symptom<'a>> {
    let mut users = view.pods_of(&claim.object()).seen();
    users.retain(|pod| pod.node.is_some());
    let waits_on = users.iter().filter(|pod| pod.deletion_due.is_some()).map(|pod| pod.object()).collect();
    Some(symptom(view, claim.object(), Terminating::Claim(claim, users.clone()), claim.deleted?, &users, waits_on))
}

pub fn detect_namespace<'a>(view: &View<'a>, namespace: &'a Namespace) -> Option<Symptom<'a>> {
    let deletion = namespace.deletion.as_deref()?;
    let pods = view.in_namespace::<Pod>(&namespace.name).seen();
    let claims = view.in_namespace::<Claim>(&namespace.name).seen();
    let mut waits_on: Vec<_> =
        pods.iter().map(|pod| pod.object()).chain(claims.iter().map(|claim| claim.object())).collect();
    for complaint in &deletion.complaints {
        match &complaint.signal {
            Signal::Leftover(Leftover::Apis(apis)) => {
                waits_on.extend(apis.iter().map(|api| Kind::ApiService.at(&Key::global(api))))
            }
            Signal::Leftover(Leftover::Conversion(group)) => waits_on.extend(converters(view, group)),
            Signal::Refused(Refusal::WebhookFailed { service, .. }) => {
                waits_on.extend(service.iter().map(|key| Kind::Service.at(key)))
            }
            _ => {}
        }
    }
    let object = Kind::Namespace.at(&Key::global(&namespace.name));
    Some(symptom(view, object, Terminating::Namespace(deletion), deletion.since, &pods, waits_on))
}

/// The Services that convert the kinds of an API group.
fn converters(view: &View, group: &Name) -> Vec<ObjectRef> {
    let webhooks = view.source(Source::CustomResourceDefinitions).visible::<WebhookSet>().flat_map(|set| &set.webhooks);
    let of_group = webhooks.filter(|webhook| webhook.rules.iter().any(|rule| rule.groups.contains(group)));
    of_group.map(|webhook| Kind::Service.at(&webhook.service)).collect()
}

/// It is not late while any of `pods` still has its grace period.
fn symptom<'a>(
    view: &View,
    object: ObjectRef,
    what: Terminating<'a>,
    since: Timestamp,
    pods: &[&Pod],
    waits_on: Vec<ObjectRef>,
) -> Symptom<'a> {
    let due = pods.iter().filter_map(|pod| pod.deletion_due).fold(since, Ord::max);
    Symptom {
        object,
        stuck: Stuck::Terminating(what),
        since: Some(since),
        outlook: Outlook::after(view, due, PATIENCE),
        impact: Some(Severity::Warning),
        waits_on,
        inputs: SourceSet::default(),
    }
}
