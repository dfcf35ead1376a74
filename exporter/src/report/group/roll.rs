//! What an outage has held up. With that, it keeps its last members, and waits for those that are slow to recover.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::LazyLock;

use hashbrown::{DefaultHashBuilder, HashMap, HashSet};
use jiff::{SignedDuration, Timestamp};

use crate::diagnosis::Symptom;
use crate::facts::{ObjectRef, View};

/// The longest pause of a kubelet between two attempts.
const RECOVERY: SignedDuration = SignedDuration::from_mins(5);
/// A symptom that began this close to its release is a new one, and has a patience of its own.
const FRESH: SignedDuration = SignedDuration::from_secs(30);

/// Stands for a pod, or for an object whose symptom is of no pod. An outage has tens of thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Mark(u64);

impl Mark {
    fn of(symptom: &Symptom) -> Self {
        static HASHER: LazyLock<DefaultHashBuilder> = LazyLock::new(DefaultHashBuilder::default);
        // Not all pods that a dead node keeps from terminating have a symptom, so the node's mark stands for them.
        let node = symptom.terminating_pod().and_then(|pod| pod.node.as_ref()).map(ObjectRef::node);
        Self(HASHER.hash_one((node.as_ref().unwrap_or(&symptom.object), symptom.pod().map(|pod| &pod.key.name))))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Roll {
    /// With the time at which the outage let go of it, if it has.
    held: HashMap<Mark, Option<Timestamp>>,
    pub has_stragglers: bool,
}

impl Roll {
    /// `held` is all that the outage holds up now.
    pub fn call<'s, 'a: 's>(&mut self, held: impl Iterator<Item = &'s Symptom<'a>>, view: &View) {
        self.has_stragglers = false;
        self.held.retain(|_, released| view.age(*released.get_or_insert(view.now)) < RECOVERY);
        self.held.extend(held.map(|symptom| (Mark::of(symptom), None)));
    }

    /// Time in which nothing can be seen does not count.
    pub fn pause(&mut self) {
        self.held.values_mut().for_each(|released| *released = None);
    }

    /// When it was released, if its trouble dates from the outage and may still be a result of it.
    fn entry(&self, view: &View, mark: Mark, symptom: &Symptom) -> Option<Option<Timestamp>> {
        let released = *self.held.get(&mark)?;
        let time = released.unwrap_or(view.now);
        let is_old = symptom.since.is_none_or(|since| time.duration_since(since) > FRESH);
        (is_old && view.age(time) < RECOVERY).then_some(released)
    }
}

/// What an evaluation needs of those before it. It is empty for someone who looks once.
#[derive(Default)]
pub struct Memory<'m> {
    /// Of the outages that stand, by finding id.
    pub rolls: BTreeMap<String, Roll>,
    /// The roots of the other findings that stand.
    pub reported: HashSet<&'m ObjectRef>,
    /// The ids of those among them that have outlasted their alerts' waits, and their roots.
    pub alerted: HashSet<&'m str>,
    pub alerted_roots: HashSet<&'m ObjectRef>,
}

impl Memory<'_> {
    pub fn has_outages(&self) -> bool {
        !self.rolls.is_empty()
    }

    pub fn stands(&self, id: &str) -> bool {
        self.rolls.contains_key(id)
    }

    pub fn has_held(&self, id: &str, symptom: &Symptom) -> bool {
        self.rolls.get(id).is_some_and(|roll| roll.held.contains_key(&Mark::of(symptom)))
    }

    /// The outage that holds it up, or did until lately.
    pub fn home_of(&self, view: &View, symptom: &Symptom) -> Option<&str> {
        let mark = self.has_outages().then(|| Mark::of(symptom))?;
        self.rolls.iter().find(|(_, roll)| roll.entry(view, mark, symptom).is_some()).map(|(id, _)| &**id)
    }

    /// The outage that it is still recovering from, once the rolls have been called. That outage then waits for it.
    pub fn claim_straggler(&mut self, view: &View, symptom: &Symptom) -> Option<&str> {
        let mark = (self.has_outages() && !self.reported.contains(&symptom.object)).then(|| Mark::of(symptom))?;
        let (id, roll) = self.rolls.iter_mut().find(|(_, roll)| roll.entry(view, mark, symptom).flatten().is_some())?;
        roll.has_stragglers = true;
        Some(id)
    }
}
