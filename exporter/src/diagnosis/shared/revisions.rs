//! How a workload's present revision differs from the last that was healthy, and what shows that it was.

use std::rc::Rc;
use std::sync::Arc;

use hashbrown::HashMap;
use jiff::{SignedDuration, Timestamp};

use super::EVENTS_LAG;
use super::loops::serves;
use crate::diagnosis::model::{Stuck, Symptom};
use crate::facts::{
    Difference, Key, Kind, Name, ObjectRef, Observation, Past, Pod, Revision, Signal, Source, View, Workload,
};

/// How long before a fault a change may be, and still count as what changed.
const JUST_BEFORE: SignedDuration = SignedDuration::from_mins(30);
/// For how long a change may make a finding of a workload that works.
pub const NEWS: SignedDuration = SignedDuration::from_hours(24);
/// Timestamps are whole seconds, and come from several clocks.
const SLACK: SignedDuration = SignedDuration::from_secs(5);
/// A revision that fails is seldom left in place for this long.
const LONG_TENURE: SignedDuration = SignedDuration::from_hours(1);
const REPEATS_OF_A_FAULT: u32 = 3;

/// A workload's present revision, beside an earlier one.
#[derive(Debug)]
pub struct Comparison {
    pub revision: u64,
    /// When it was rolled out.
    pub time: Timestamp,
    pub manager: Option<Name>,
    /// Whether a pod of the present revision works.
    pub has_working_pod: bool,
    /// The last revision that was healthy, or else the previous one.
    pub earlier: u64,
    pub health: Health,
    pub differences: Arc<[Difference]>,
    /// When the earlier one was replaced. With two bad revisions in a row, that is before `time`.
    pub replaced: Timestamp,
}

/// What is known of how an earlier revision did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    /// Pods of it are still ready.
    Serving,
    /// We saw all of its pods ready when it was replaced.
    SeenWell,
    /// It was in place for so long, and nothing shows that it failed.
    Stood(SignedDuration),
    Unknown,
    Failed,
}

impl Health {
    pub fn is_good(self) -> bool {
        !matches!(self, Self::Unknown | Self::Failed)
    }
}

/// Whether something at `time` came just before something that began at `onset`.
pub fn is_just_before(time: Timestamp, onset: Timestamp) -> bool {
    (-SLACK..=JUST_BEFORE).contains(&onset.duration_since(time))
}

/// What the symptom's workload changed just before the symptom began. None if that is nothing, or is not known.
pub fn recent_change(view: &View, symptom: &Symptom) -> Option<Rc<Comparison>> {
    let comparison = compare(view, &symptom.object).filter(|_| symptom.has_stuck_pods())?;
    if symptom.pod().is_some_and(|pod| view.is_outdated(pod)) {
        return None;
    }
    let onset = match symptom.stuck {
        // The onset of a long loop is an estimate, which may be late.
        Stuck::Container(failing) if failing.fails_from_the_start() => {
            symptom.since.map(|since| since.min(failing.pod.created))
        }
        _ => symptom.since,
    };
    let onset = onset.unwrap_or(view.now);
    let has_never_worked = comparison.health == Health::Serving && !comparison.has_working_pod;
    let follows = is_just_before(comparison.time, onset) || (comparison.replaced..comparison.time).contains(&onset);
    (follows || has_never_worked).then_some(comparison)
}

/// None for a first revision, and while the workload's past is not known.
pub fn compare(view: &View, workload: &ObjectRef) -> Option<Rc<Comparison>> {
    #[derive(PartialEq, Eq, Hash)]
    struct Compared(ObjectRef);
    let past = view.past(workload).filter(|past| past.revisions.len() > 1)?;
    view.remember(Compared(workload.clone()), || {
        let workload = view.workload(workload).found().filter(|workload| workload.revision == past.version)?;
        let mut pods = view.replicas(&workload.object);
        pods.retain(|pod| pod.is_active());
        History { view, workload, past, pods }.compare().map(Rc::new)
    })
}

struct History<'v, 'a> {
    view: &'v View<'a>,
    workload: &'a Workload,
    past: &'a Past,
    pods: Vec<&'a Pod>,
}

impl<'a> History<'_, 'a> {
    fn compare(&self) -> Option<Comparison> {
        let present = self.past.revisions.first()?;
        let judged = Vec::from_iter(self.past.revisions.windows(2).map(|pair| {
            let (next, earlier) = (&pair[0], &pair[1]);
            (earlier, next, self.health(earlier, next))
        }));
        let newest = |is_wanted: fn(Health) -> bool| judged.iter().find(|(.., health)| is_wanted(*health));
        // While a revision's pods still serve, no later one has been rolled out in full.
        let chosen = newest(|health| health == Health::Serving).or_else(|| newest(Health::is_good));
        let &(earlier, next, health) = chosen.or(judged.first())?;

        let first_pod = self.pods_of(present).map(|pod| pod.created).min();
        let time = match present.began {
            Some(began) => first_pod.map_or(began, |created| created.min(began)),
            // Once the rollout is over, any pod may be a late replacement.
            None => first_pod.filter(|_| health == Health::Serving)?,
        };
        Some(Comparison {
            revision: present.number,
            time,
            manager: present.manager.clone(),
            has_working_pod: self.pods_of(present).any(|pod| serves(self.view, pod)),
            earlier: earlier.number,
            health,
            differences: earlier.differences.clone(),
            replaced: next.began.map_or(time, |began| began.min(time)),
        })
    }

    fn health(&self, revision: &Revision, next: &Revision) -> Health {
        let seen_well = self.workload.template.as_ref().map(|template| &template.last_seen_well);
        if self.pods_of(revision).any(|pod| serves(self.view, pod)) {
            Health::Serving
        } else if self.pods_of(revision).next().is_some() || self.was_failing(revision, next) {
            Health::Failed
        } else if seen_well.is_some_and(|version| !version.is_empty() && *version == revision.version) {
            Health::SeenWell
        } else {
            self.tenure(revision, next).filter(|tenure| *tenure >= LONG_TENURE).map_or(Health::Unknown, Health::Stood)
        }
    }

    fn pods_of(&self, revision: &Revision) -> impl Iterator<Item = &'a Pod> {
        self.pods.iter().copied().filter(|pod| match pod.labels.get("controller-revision-hash") {
            // A StatefulSet's pods have the whole name there, and a DaemonSet's only its end.
            Some(hash) if self.workload.object.kind != Kind::Deployment => revision.name.ends_with(&**hash),
            _ => pod.owner.as_ref().is_some_and(|owner| owner.key.name == revision.name),
        })
    }

    /// For how long it was the present one. Of one that was rolled back to, only the first time may be dated.
    fn tenure(&self, revision: &Revision, next: &Revision) -> Option<SignedDuration> {
        if let Some(began) = revision.began {
            return Some(next.began?.duration_since(began));
        }
        let later = self.past.revisions.iter().map(|other| other.created).filter(|time| *time > revision.created);
        Some(later.min()?.duration_since(revision.created))
    }

    /// Whether it had trouble when `next` replaced it.
    fn was_failing(&self, revision: &Revision, next: &Revision) -> bool {
        let (began, ended) = (revision.began.unwrap_or(revision.created), next.began.unwrap_or(next.created));
        let object = &self.workload.object;
        let stem =
            if object.kind == Kind::Deployment { object.key.sibling(&revision.name) } else { object.key.clone() };
        let is_then = |&(first, last): &(Timestamp, Timestamp)| {
            first < ended && last >= began && ended.duration_since(last) <= EVENTS_LAG
        };
        self.past.unavailable_since.is_some_and(|since| ended.duration_since(since) > SLACK)
            || pod_faults(self.view).get(&stem).is_some_and(|faults| faults.iter().any(is_then))
    }
}

/// The first and last times of the events that tell of failing pods, by those pods' names without their last part.
fn pod_faults(view: &View) -> Rc<HashMap<Key, Vec<(Timestamp, Timestamp)>>> {
    #[derive(PartialEq, Eq, Hash)]
    struct PodFaults;
    let is_a_fault = |event: &&Observation| match event.signal {
        Signal::RestartDelayed | Signal::KilledByProbe(_) | Signal::CannotStart(_) => true,
        Signal::PullFailed(..) | Signal::ConfigMissing(_) => event.count >= REPEATS_OF_A_FAULT,
        _ => false,
    };
    view.remember(PodFaults, || {
        let mut faults = HashMap::<_, Vec<_>>::new();
        for event in view.source(Source::Events).visible::<Observation>().filter(is_a_fault) {
            if let Some((stem, _)) = event.about.key.name.rsplit_once('-') {
                faults.entry(event.about.key.sibling(&stem.into())).or_default().push((event.first, event.last));
            }
        }
        Rc::new(faults)
    })
}
