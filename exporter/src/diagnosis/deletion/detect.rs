//! A namespace, a pod or a claim that has been deleted, and does not go.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};

use crate::diagnosis::model::{Dependent, Link, Outlook, Relation, Severity, Stuck, Symptom, Symptoms, Terminating};
use crate::diagnosis::shared::nodes::{is_down, link_to_node_of};
use crate::facts::{
    Claim, Key, Kind, Leftover, Name, Namespace, ObjectRef, Pod, Refusal, Signal, Source, View, WebhookSet,
};

const PATIENCE: SignedDuration = SignedDuration::from_mins(3);
/// Every rollout has pods that are a moment late.
const USUAL_DELAY: SignedDuration = SignedDuration::from_secs(30);
/// A lost zone leaves tens of thousands. Past these, one gets a symptom only if something waits for it to go.
const MOST_LEFT_BEHIND: usize = 250;

pub fn stuck_deletions(found: &mut Symptoms) {
    let view = found.view;
    let mut left_behind = 0;
    for pod in view.terminating() {
        let is_left_behind = is_left_behind(view, pod);
        left_behind += usize::from(is_left_behind);
        if !is_left_behind || left_behind <= MOST_LEFT_BEHIND {
            found.add([Source::Pods], || detect_pod(view, pod));
        }
    }
    for claim in view.terminating() {
        found.add([Source::PersistentVolumeClaims], || detect_claim(view, claim));
    }
    for namespace in view.terminating() {
        found.add([Source::Namespaces], || detect_namespace(view, namespace));
    }
}

/// Links a workload that cannot replace a pod to that pod, and gives every awaited pod its symptom.
pub fn awaited_deletions(found: &mut Symptoms) {
    let view = found.view;
    found.link(|symptom| {
        let Stuck::TooFewPods(workload) = symptom.stuck else { return Vec::new() };
        let lingering = view.replicas(&workload.object).into_iter().filter(|pod| pod.deletion_due.is_some());
        // Other workloads replace a pod without waiting for it to go.
        let waits = workload.object.kind != Kind::Deployment || workload.pods.existing == 0;
        Relation::AwaitsDeletion.to_each(lingering.filter(|_| waits).map(Pod::object)).collect()
    });
    let links = found.all.iter().flat_map(|symptom| &symptom.waits_on);
    let links = links.filter(|link| link.relation == Relation::AwaitsDeletion && link.to.kind == Kind::Pod);
    let mut awaited = BTreeSet::from_iter(links.map(|link| link.to.key.clone()));
    for pod in found.all.iter().filter_map(Symptom::terminating_pod) {
        awaited.remove(&pod.key);
    }
    for pod in awaited.iter().filter_map(|key| view.pod(key).found()) {
        found.add([Source::Pods], || detect_pod(view, pod));
    }
}

/// Only its dead node keeps it, so it hurts nothing by itself.
fn is_left_behind(view: &View, pod: &Pod) -> bool {
    pod.finalizers.is_none() && pod.node.as_ref().is_some_and(|node| is_down(view, node))
}

fn detect_pod<'a>(view: &View<'a>, pod: &'a Pod) -> Option<Symptom<'a>> {
    let due = pod.deletion_due.filter(|due| view.age(*due) >= USUAL_DELAY)?;
    let waits_on = Vec::from_iter(link_to_node_of(view, pod));
    let may_be_down = !waits_on.is_empty() || pod.node.as_ref().is_some_and(|node| view.node(node).is_unknown());
    // What a dead node leaves behind has been replaced, or else its workload has a symptom.
    let impact = (!may_be_down || pod.finalizers.is_some()).then_some(Severity::Warning);
    let workload = view.workload_of(pod);
    Some(Symptom {
        impact,
        dependents: vec![Dependent { object: workload.clone(), relation: Relation::AwaitsDeletion }],
        ..symptom(view, pod.object(), Terminating::Pod(pod, workload), due, &[], waits_on)
    })
}

fn detect_claim<'a>(view: &View<'a>, claim: &'a Claim) -> Option<Symptom<'a>> {
    let mut users = view.pods_of(&claim.object()).seen();
    users.retain(|pod| pod.node.is_some());
    let leaving = users.iter().filter(|pod| pod.deletion_due.is_some());
    let waits_on = Relation::AwaitsDeletion.to_each(leaving.map(|pod| pod.object())).collect();
    Some(symptom(view, claim.object(), Terminating::Claim(claim, users.clone()), claim.deleted?, &users, waits_on))
}

fn detect_namespace<'a>(view: &View<'a>, namespace: &'a Namespace) -> Option<Symptom<'a>> {
    let deletion = namespace.deletion.as_deref()?;
    let pods = view.in_namespace::<Pod>(&namespace.name).seen();
    let claims = view.in_namespace::<Claim>(&namespace.name).seen();
    let contents = pods.iter().map(|pod| pod.object()).chain(claims.iter().map(|claim| claim.object()));
    let mut waits_on: Vec<Link> = Relation::AwaitsDeletion.to_each(contents).collect();
    for complaint in &deletion.complaints {
        match &complaint.signal {
            Signal::Leftover(Leftover::Apis(apis)) => {
                waits_on.extend(apis.iter().map(|api| Relation::NeedsApi.to(Kind::ApiService.at(&Key::global(api)))))
            }
            Signal::Leftover(Leftover::Conversion(group)) => {
                waits_on.extend(Relation::CallsWebhook.to_each(converters(view, group)))
            }
            Signal::Refused(Refusal::WebhookFailed { service, .. }) => {
                waits_on.extend(service.iter().map(|key| Relation::CallsWebhook.to(Kind::Service.at(key))))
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
    waits_on: Vec<Link>,
) -> Symptom<'a> {
    let due = pods.iter().filter_map(|pod| pod.deletion_due).fold(since, Ord::max);
    Symptom {
        since: Some(since),
        outlook: Outlook::after(view, due, PATIENCE),
        impact: Some(Severity::Warning),
        waits_on,
        ..Symptom::of(object, Stuck::Terminating(what))
    }
}
