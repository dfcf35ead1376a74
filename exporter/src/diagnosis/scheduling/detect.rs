//! What an unscheduled pod waits on.

use std::rc::Rc;

use jiff::Timestamp;

use super::unscheduled;
use crate::diagnosis::model::{Link, Relation, Symptoms};
use crate::diagnosis::shared::nodes::{MOST_AWAITED_NODES, is_down};
use crate::facts::{Fact, Name, Node, ObjectRef, Pod, Source, View, Workload};
use crate::measures::fit::{self, Blocker, Objection};

pub fn awaited_nodes_and_pods(found: &mut Symptoms) {
    let view = found.view;
    // In a wide outage the links are only a sample of the nodes, so the one that a pod has lost will do.
    let is_wide = view.troubled::<Node>().nth(MOST_AWAITED_NODES).is_some();
    found.link(|symptom| {
        let Some(pod) = unscheduled::pod(symptom) else { return Vec::new() };
        match node_of_predecessor(view, pod) {
            Some(node) if is_wide => vec![Relation::NeedsNode.to(node)],
            node => Relation::NeedsNode.to_each(node).chain(awaited(view, pod)).collect(),
        }
    });
}

/// The nodes that would take the pod if they were up, or the workloads that it must run beside.
fn awaited<'a>(view: &View<'a>, pod: &'a Pod) -> Vec<Link> {
    match fit::blocker(view, pod).as_deref() {
        Some(Blocker::Unavailable(_, nodes)) => {
            let down = nodes.iter().filter(|node| is_down(view, node)).take(MOST_AWAITED_NODES);
            Relation::NeedsNode.to_each(down.map(ObjectRef::node)).collect()
        }
        Some(Blocker::Neighbours(Objection::AffinityUnmet { term, exists: false })) => {
            let own = view.workload_of(pod);
            let namespaces = if term.reaches_other_namespaces() {
                &term.namespaces
            } else {
                std::slice::from_ref(&pod.key.namespace)
            };
            let mut sought: Vec<&Workload> = Vec::new();
            for (selector, namespace) in term.pods.iter().cycle().zip(namespaces) {
                let selected = |source| view.source(source).visible_selected_by::<Workload>(namespace, selector);
                sought.extend(Source::CONTROLLERS.into_iter().flat_map(selected));
            }
            sought.retain(|workload| workload.is_troubled() && *workload.known_as() != own);
            Relation::NeedsPods.to_each(sought.into_iter().map(|workload| workload.known_as().clone())).collect()
        }
        _ => Vec::new(),
    }
}

/// The node whose failure this pod is to make up for.
fn node_of_predecessor(view: &View, pod: &Pod) -> Option<ObjectRef> {
    #[derive(PartialEq, Eq, Hash)]
    struct FirstOutage;
    #[derive(PartialEq, Eq, Hash)]
    struct LostNodes(ObjectRef);
    let first_outage = view.remember(FirstOutage, || view.troubled::<Node>().map(Node::outage_rank).min())?;
    let owner = pod.owner.as_ref().filter(|_| first_outage <= pod.created)?;
    let lost: Rc<[(Timestamp, Name)]> = view.remember(LostNodes(owner.clone()), || {
        let evicted = view.pods_of(owner).seen().into_iter().filter(|sibling| sibling.deletion_due.is_some());
        let nodes = evicted.filter_map(|sibling| view.node(sibling.node.as_ref()?).found());
        // One that went down no earlier than one before it is never the first to fit.
        let mut earliest = Timestamp::MAX;
        let is_earliest = |node: &&Node| {
            let before = earliest;
            earliest = earliest.min(node.outage_rank());
            earliest < before
        };
        nodes.filter(is_earliest).map(|node| (node.outage_rank(), node.name.clone())).collect()
    });
    lost.iter().find(|(went_down, _)| *went_down <= pod.created).map(|(_, node)| ObjectRef::node(node))
}
