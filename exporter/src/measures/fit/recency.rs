//! What changed last: a node that went out of service, or the pod.

use std::rc::Rc;

use jiff::{SignedDuration, Timestamp};

use super::demand::all_requests;
use super::survey::Survey;
use super::taints;
use crate::facts::{Node, ObjectRef, Pod, Taint, View};

/// A cluster that has done without a node for this long is not broken by its absence.
const LONG_BEFORE: SignedDuration = SignedDuration::from_hours(24);
/// A pod that comes this long after its controller replaces another, or adds to them.
const ROLLOUT: SignedDuration = SignedDuration::from_hours(1);

/// Where a pod stands among the times at which nodes went out of service. Pods that stand alike share their answers.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Recency {
    /// The last of those times that is no news to the pod.
    old_until: Option<Timestamp>,
    has_an_old_template: bool,
}

/// When a node went out of service, as seen from a pod.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Outage {
    Recent,
    /// The node is new itself, and may never have been meant to serve.
    OfANewNode,
    Undated,
    LongStanding,
}

#[derive(PartialEq, Eq, Hash)]
struct Outages;

/// The sorted times at which nodes went out of service, or the earliest that they can have. None if all are in service.
fn outages(view: &View) -> Option<Rc<Vec<Timestamp>>> {
    view.remember(Outages, || {
        let of_node = |node| Vec::from_iter(transient(node).map(|taint| node.tainted_at(taint).or(node.registered)));
        let times: Vec<_> = view.visible::<Node>().flat_map(of_node).collect();
        let mut known: Vec<_> = times.iter().copied().flatten().collect();
        known.sort();
        (!times.is_empty()).then(|| Rc::new(known))
    })
}

fn transient(node: &Node) -> impl Iterator<Item = &Taint> {
    node.taints.iter().filter(|taint| taints::is_transient(taint))
}

impl Recency {
    /// None if all nodes are in service.
    pub fn of<'a>(view: &View<'a>, pod: &'a Pod) -> Option<Self> {
        let outages = outages(view)?;
        let revised = pod.owner.as_ref().and_then(|owner| view.workload(owner).found()).map(|owner| owner.created);
        let broken =
            revised.filter(|revised| outages.first().is_some_and(|first| first < revised) && used_to_fit(view, pod));
        let limit = pod.created.checked_sub(LONG_BEFORE).ok().max(broken);
        Some(Self {
            old_until: outages[..outages.partition_point(|time| Some(*time) < limit)].last().copied(),
            has_an_old_template: revised.is_some_and(|revised| pod.created.duration_since(revised) > ROLLOUT),
        })
    }

    pub fn outage(self, view: &View, node: &Node) -> Outage {
        let cordon = Taint::cordon();
        let mut faults = transient(node).filter(|taint| *taint != cordon).map(|taint| node.tainted_at(taint));
        if faults.any(|time| time.is_none() || time > self.old_until) {
            return Outage::Recent;
        }
        let was_in_use = || taints::is_newer_than_its_pods(view, node, cordon);
        match node.tainted_at(cordon) {
            _ if !node.taints.contains(cordon) => Outage::LongStanding,
            Some(time) if Some(time) <= self.old_until => Outage::LongStanding,
            _ if was_in_use() => Outage::Recent,
            Some(_) if taints::came_with_the_node(node, cordon) => Outage::OfANewNode,
            Some(_) => Outage::Recent,
            None if node.registered > self.old_until => Outage::OfANewNode,
            None => Outage::Undated,
        }
    }

    /// Whether the pod's workload has not changed lately, so that something else must have.
    pub fn has_an_old_template(self) -> bool {
        self.has_an_old_template
    }
}

#[derive(PartialEq, Eq, Hash)]
struct Predecessor(ObjectRef);

/// The newest pod of an earlier revision of the pod's workload that did get a node.
pub fn predecessor<'a>(view: &View<'a>, pod: &Pod) -> Option<&'a Pod> {
    let workload = pod.owner.as_ref().filter(|_| !view.is_outdated(pod)).map(|_| view.workload_of(pod))?;
    let key = view.remember(Predecessor(workload.clone()), || {
        let earlier =
            view.replicas(&workload).into_iter().filter(|other| other.node.is_some() && view.is_outdated(other));
        earlier.max_by_key(|other| (other.created, &other.key)).map(|other| other.key.clone())
    });
    view.pod(&key?).found()
}

#[derive(PartialEq, Eq, Hash)]
struct UsedToFit(Option<ObjectRef>);

/// Whether one more pod of the earlier revision would find a node now.
fn used_to_fit(view: &View, pod: &Pod) -> bool {
    view.remember(UsedToFit(pod.owner.clone()), || {
        let survey = predecessor(view, pod).and_then(|earlier| Survey::of(view, earlier, all_requests(view, earlier)));
        survey.is_some_and(|survey| !survey.takers().is_empty())
    })
}
