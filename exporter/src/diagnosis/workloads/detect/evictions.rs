//! A workload whose pods are evicted or rejected, and whose replacements fare no better.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};

use crate::diagnosis::model::{EvictedPods, Outlook, Stuck, Symptom};
use crate::diagnosis::shared::nodes::link_to_node_of;
use crate::diagnosis::workloads::impact::impact;
use crate::facts::{Kind, Pod, Signal, View, Workload};

const PATIENCE: SignedDuration = SignedDuration::from_mins(2);
const ATTEMPTS_OF_A_LOOP: u32 = 3;
/// A pod that lived for longer than this was no failed attempt.
const STEADY_LIFE: SignedDuration = SignedDuration::from_mins(30);
/// A DaemonSet waits for up to 15 minutes before it tries again.
const LONGEST_PAUSE: SignedDuration = SignedDuration::from_mins(16);
/// A replacement may be created while the evicted pod's containers are still stopping.
const OVERLAP: SignedDuration = SignedDuration::from_secs(2);

pub fn detect<'a>(view: &View<'a>) -> Vec<Symptom<'a>> {
    let mut by_owner = BTreeMap::<_, Vec<&Pod>>::new();
    for pod in view.troubled::<Pod>().filter(|pod| pod.eviction().is_some()) {
        let Some(owner) = &pod.owner else { continue };
        by_owner.entry((owner, pod.node.as_ref().filter(|_| owner.kind == Kind::DaemonSet))).or_default().push(pod);
    }
    let symptom =
        |((owner, _), pods)| symptom(view, view.workload(owner).found().filter(|owner| owner.pods.desired > 0)?, pods);
    by_owner.into_iter().filter_map(symptom).collect()
}

fn symptom<'a>(view: &View<'a>, owner: &'a Workload, pods: Vec<&'a Pod>) -> Option<Symptom<'a>> {
    let pods = succession(pods);
    let (newest, oldest) = (*pods.first()?, *pods.last()?);
    let (eviction, complaint) = newest.eviction()?;
    // These delete a failed pod before they try again, so only their events tell of earlier ones.
    let keeps_no_trail = matches!(owner.object.kind, Kind::DaemonSet | Kind::StatefulSet);
    let mut retries = view.events(&owner.object, owner.uid);
    retries.retain(|event| event.signal == Signal::FailedPodReplaced && view.age(event.last) <= LONGEST_PAUSE);
    let attempts = retries.iter().fold(pods.len() as u32, |attempts, event| attempts.saturating_add(event.count));
    let is_looping = attempts >= ATTEMPTS_OF_A_LOOP;
    let longest_life = pods.iter().take(ATTEMPTS_OF_A_LOOP as usize).map(|pod| life(pod)).max()?;
    let goes_on = if keeps_no_trail {
        owner.is_short()
    } else {
        is_looping && view.age(ended(newest)) <= longest_life * 5 / 4 + SignedDuration::from_mins(1)
    };
    let since = retries.iter().filter(|_| is_looping).map(|event| event.first).fold(ended(oldest), Ord::min);
    let object = owner.known_as().clone();
    goes_on.then(|| Symptom {
        impact: Some(impact(view, &object, None)),
        since: Some(since),
        outlook: Outlook::after(view, since, PATIENCE),
        waits_on: Vec::from_iter(link_to_node_of(view, newest)),
        ..Symptom::of(object, Stuck::Evicted(EvictedPods { pods, attempts, eviction, complaint }))
    })
}

/// The newest pod, then the one that it replaced, and so on. Replicas that are evicted together are one attempt.
fn succession(mut pods: Vec<&Pod>) -> Vec<&Pod> {
    pods.sort_by_cached_key(|pod| std::cmp::Reverse((ended(pod), pod.created)));
    let mut line: Vec<&Pod> = Vec::new();
    for pod in pods {
        let precedes = |next: &&Pod| {
            let pause = next.created.duration_since(ended(pod));
            life(next) <= STEADY_LIFE && (-OVERLAP..=LONGEST_PAUSE).contains(&pause)
        };
        if line.last().is_none_or(precedes) {
            line.push(pod);
        }
    }
    line
}

fn ended(pod: &Pod) -> Timestamp {
    pod.containers.iter().filter_map(|status| Some(status.last_run.as_ref()?.finished)).fold(pod.changed, Ord::max)
}

fn life(pod: &Pod) -> SignedDuration {
    ended(pod).duration_since(pod.created).min(STEADY_LIFE * 2)
}
