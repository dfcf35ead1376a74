//! The objects whose past is worth reading.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::SignedDuration;

use super::involved::involved_in;
use super::revisions::NEWS;
use super::template::can_be_patched;
use crate::diagnosis::model::{Outlook, PortProof, Stuck, Symptom};
use crate::facts::{Name, Node, ObjectRef, Taint, View};
use crate::measures::pending::Stage;

const MOST_OBJECTS: usize = 200;
const MOST_CALLERS: usize = 3;
const MOST_NODES: usize = 20;
/// A pool has many nodes with the same taints, and one tells as much as the next.
const MOST_NODES_ALIKE: usize = 3;
/// Most pods of a rollout that goes well are ready by then.
const USUAL_START: SignedDuration = SignedDuration::from_secs(20);

/// Each with what must change for it to be read again.
pub fn pasts_wanted(view: &View, symptoms: &[Symptom]) -> BTreeMap<ObjectRef, Name> {
    let (mut wanted, mut previous, mut lacks_a_node) = (BTreeMap::new(), None, false);
    for symptom in symptoms.iter().filter(|symptom| symptom.outlook != Outlook::NotStuck) {
        lacks_a_node |= matches!(symptom.stuck, Stuck::Pending(_, Stage::Scheduler)) && symptom.impact.is_some();
        for object in involved_in(view, symptom).into_iter().filter(|object| !view.exists(object).is_absent()) {
            wanted.insert(object, Name::default());
        }
        // The pods of a workload follow each other.
        let object = &symptom.object;
        if previous != Some(object) && can_be_patched(object) && is_more_than_a_start(view, symptom) {
            previous = Some(object);
            let workload = view.workload(object).found().filter(|workload| workload.revision != "1");
            wanted.extend(workload.map(|workload| (object.clone(), workload.revision.clone())));
        }
    }
    wanted.extend(symptoms.iter().flat_map(|symptom| changed_callers(view, symptom)));
    wanted.extend(symptoms.iter().filter_map(|symptom| behind_a_doubtful_port(view, symptom)));
    if wanted.len() > MOST_OBJECTS {
        // What has been read stays, so that no finding loses it. Then come the things that many share.
        let mut all = Vec::from_iter(wanted);
        all.sort_by_cached_key(|(object, _)| (view.past(object).is_none(), can_be_patched(object)));
        wanted = all.into_iter().take(MOST_OBJECTS).collect();
    }
    if lacks_a_node {
        wanted.extend(tainted_nodes(view));
    }
    wanted
}

/// The callers of a dead address, which may have had another before. Each with its revision.
fn changed_callers(view: &View, symptom: &Symptom) -> Vec<(ObjectRef, Name)> {
    let Stuck::DeadAddress(dead) = &symptom.stuck else { return Vec::new() };
    let mut callers = Vec::from_iter(dead.calls().map(|call| call.caller));
    callers.retain(|it| can_be_patched(&it.object) && it.revision != "1" && view.seen_for(it.changed) <= NEWS);
    callers.sort_by_key(|caller| Reverse(caller.changed));
    callers.iter().take(MOST_CALLERS).map(|caller| (caller.object.clone(), caller.revision.clone())).collect()
}

/// The workload, with its revision, whose last rollout may have moved a port away from its Service.
fn behind_a_doubtful_port(view: &View, symptom: &Symptom) -> Option<(ObjectRef, Name)> {
    let Stuck::NoEndpoints(needed) = &symptom.stuck else { return None };
    let dead = needed.obstacle.as_deref()?.port().filter(|dead| dead.proof == PortProof::Likely)?;
    let pod = view.pod(&needed.service.key.sibling(&dead.pod)).found()?;
    let workload = view.workload(&view.workload_of(pod)).found()?;
    (can_be_patched(&workload.object) && workload.revision != "1")
        .then(|| (workload.object.clone(), workload.revision.clone()))
}

fn is_more_than_a_start(view: &View, symptom: &Symptom) -> bool {
    let has_failed = match symptom.stuck {
        Stuck::CannotStart(_) | Stuck::Refused(_) | Stuck::Evicted(_) => true,
        Stuck::Container(failing) => failing.restarting,
        _ => false,
    };
    let is_slow = symptom.since.is_some_and(|since| view.age(since) >= USUAL_START);
    symptom.has_stuck_pods() && (has_failed || is_slow || view.past(&symptom.object).is_some())
}

/// Each with its taints.
fn tainted_nodes(view: &View) -> Vec<(ObjectRef, Name)> {
    let mut alike = BTreeMap::<&[Taint], Vec<&Node>>::new();
    for node in view.visible::<Node>().filter(|node| !node.taints.is_empty() && node.down.is_none()) {
        alike.entry(&node.taints).or_default().push(node);
    }
    let chosen = alike.into_values().flat_map(|nodes| nodes.into_iter().take(MOST_NODES_ALIKE)).take(MOST_NODES);
    let with_taints = |node: &Node| {
        let taints = Vec::from_iter(node.taints.iter().map(|Taint { key, value, .. }| format!("{key}={value}")));
        (ObjectRef::node(&node.name), taints.join(",").as_str().into())
    };
    chosen.map(with_taints).collect()
}
