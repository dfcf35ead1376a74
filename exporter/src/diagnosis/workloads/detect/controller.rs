//! A workload that lacks pods, or whose trouble none of its pods shows.

use std::cell::LazyCell;

use hashbrown::HashMap;
use jiff::{SignedDuration, Timestamp};

use crate::diagnosis::model::{DeadWebhookService, Link, Outlook, Relation, Stuck, Symptom};
use crate::diagnosis::shared::nodes::link_to_node_of;
use crate::diagnosis::shared::refusals;
use crate::diagnosis::shared::workload::{is_judged_itself, missing_pods};
use crate::diagnosis::workloads::impact::impact;
use crate::facts::{Kind, ObjectRef, Phase, Pod, Refusal, Rollout, Signal, Source, View, Workload};

const REFUSAL_PATIENCE: SignedDuration = SignedDuration::from_mins(2);
const PROGRESS_PATIENCE: SignedDuration = SignedDuration::from_mins(5);
const CHURN_GAP: SignedDuration = SignedDuration::from_mins(10);

/// `pod_outlooks` holds the worst outlook of each workload whose pods have symptoms of their own.
pub fn detect<'a>(
    view: &View<'a>,
    workload: &'a Workload,
    pod_outlooks: &HashMap<&ObjectRef, Outlook>,
    dead_webhooks: &[&DeadWebhookService],
) -> Option<Symptom<'a>> {
    if !workload.is_short() || !is_judged_itself(view, workload) {
        return None;
    }
    let object = workload.known_as();
    let symptom = |stuck, since, outlook, waits_on| Symptom {
        since: Some(since),
        outlook,
        impact: Some(impact(view, object, None)),
        waits_on,
        ..Symptom::of(object.clone(), stuck)
    };
    if let Some(refused) = refusals::current(view, workload) {
        let waits_on = match refused.refusal() {
            Refusal::WebhookFailed { service: Some(service), .. } => {
                vec![Relation::CallsWebhook.to(Kind::Service.at(service))]
            }
            Refusal::WebhookFailed { webhook, .. } => {
                links_to(dead_webhooks, |backend| backend.callers.iter().any(|(_, caller)| caller.name == *webhook))
            }
            _ => Vec::new(),
        };
        let outlook = Outlook::after(view, refused.since, REFUSAL_PATIENCE);
        return Some(symptom(Stuck::Refused(refused), refused.since, outlook, waits_on));
    }
    // Events expire, but a webhook's rules still show that it must be refusing these pods.
    let mut waits_on = match dead_webhooks.is_empty() || missing_pods(view, workload) == 0 {
        true => Vec::new(),
        false => links_to(dead_webhooks, |backend| {
            backend.blocks_pods(view, &object.key.namespace, &workload.template_labels)
        }),
    };
    let pods = LazyCell::new(|| view.replicas(&workload.object));
    let pod_outlook = pod_outlooks.get(object);
    if pod_outlook != Some(&Outlook::Overdue)
        && let Some(since) = churning_since(view, workload, &pods)
    {
        return Some(symptom(Stuck::TooFewPods(workload), since, Outlook::Overdue, waits_on));
    }
    if waits_on.is_empty() && pod_outlook.is_some() {
        return None;
    }
    // Between a Job's attempts it has no pod, and that is normal. Only events tell that from a refusal.
    if waits_on.is_empty() && workload.object.kind == Kind::Job {
        let unsure = symptom(Stuck::TooFewPods(workload), workload.changed, Outlook::NORMAL, waits_on);
        return (!view.can_see(Source::Events)).then_some(unsure);
    }
    waits_on.extend(pods.iter().filter(|pod| pod.deletion_due.is_some()).filter_map(|pod| link_to_node_of(view, pod)));
    let since = last_progress(view, workload, &pods);
    let pause =
        SignedDuration::from_secs(workload.template.as_ref().map_or(0, |template| template.min_ready_seconds.into()));
    // With enough ready pods, only the Deployment knows how long it means its rollout to take.
    let has_enough = workload.pods.ready >= workload.pods.desired;
    // Its status is older than its spec, so the counts that make it look short mean nothing yet.
    let may_be_new = workload.rollout == Rollout::Unseen
        && workload.unseen_since.is_none()
        && waits_on.is_empty()
        && workload.complaints.is_empty();
    let outlook = if may_be_new || (has_enough && workload.complaints.is_empty()) {
        Outlook::NORMAL
    } else {
        Outlook::after(view, since, PROGRESS_PATIENCE + pause)
    };
    let symptom = symptom(Stuck::TooFewPods(workload), since.min(view.now), outlook, waits_on);
    Some(Symptom { since: symptom.since.filter(|_| !may_be_new), ..symptom })
}

/// Only a Deployment with a progress deadline dates its own steps, and its pods may have been listed before the last.
fn last_progress(view: &View, workload: &Workload, pods: &[&Pod]) -> Timestamp {
    let of_pods = pods.iter().map(|pod| pod.deletion_due.unwrap_or(pod.changed));
    let of_owners = view.pod_owners(&workload.object).into_iter().map(|owner| owner.changed);
    let events = view.events(&workload.object, workload.uid);
    let step = events.iter().find(|event| matches!(event.signal, Signal::Scaled | Signal::PodDeleted(_)));
    let times = of_pods.chain(of_owners).chain(step.map(|event| event.last)).chain(workload.unseen_since);
    times.fold(workload.changed, Ord::max)
}

/// Pods that are evicted or rejected one after another are each too young to be overdue.
fn churning_since(view: &View, workload: &Workload, pods: &[&Pod]) -> Option<Timestamp> {
    let mut failed: Vec<Timestamp> =
        pods.iter().filter(|pod| pod.phase == Phase::Finished).map(|pod| pod.created).collect();
    failed.sort_unstable_by_key(|created| std::cmp::Reverse(*created));
    let mut later = view.now;
    let streak: Vec<_> = failed
        .into_iter()
        .take_while(|created| std::mem::replace(&mut later, *created).duration_since(*created) <= CHURN_GAP)
        .collect();
    let (newest, oldest) = (*streak.first()?, *streak.last()?);
    let is_short = workload.object.kind != Kind::Job && workload.pods.ready < workload.pods.desired;
    (is_short && streak.len() >= 3 && newest.duration_since(oldest) >= PROGRESS_PATIENCE).then_some(oldest)
}

fn links_to(dead_webhooks: &[&DeadWebhookService], holds_up: impl Fn(&DeadWebhookService) -> bool) -> Vec<Link> {
    let holding = dead_webhooks.iter().filter(|backend| holds_up(backend));
    Relation::CallsWebhook.to_each(holding.map(|backend| Kind::Service.at(backend.service))).collect()
}
