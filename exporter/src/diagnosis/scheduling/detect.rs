//! What an unscheduled pod waits on.

use super::unscheduled;
use crate::diagnosis::model::{Link, Relation, Symptoms};
use crate::diagnosis::shared::nodes::{MOST_AWAITED_NODES, is_down};
use crate::facts::{Node, ObjectRef, Pod, Source, View, Workload};
use crate::measures::fit::{self, Blocker, Objection};

pub fn awaited_nodes_and_pods(found: &mut Symptoms) {
    let view = found.view;
    found.link(|symptom| {
        let Some(pod) = unscheduled::pod(symptom) else { return Vec::new() };
        Relation::NeedsNode.to_each(node_of_predecessor(view, pod)).chain(awaited(view, pod)).collect()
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
            let workloads =
                Source::CONTROLLERS.into_iter().flat_map(|source| view.source(source).troubled::<Workload>());
            let is_sought = |workload: &&Workload| {
                let namespace = &workload.object.key.namespace;
                let is_near = if term.reaches_other_namespaces() {
                    term.namespaces.contains(namespace)
                } else {
                    *namespace == own.key.namespace
                };
                is_near && term.selects(&workload.template_labels) && *workload.known_as() != own
            };
            workloads.filter(is_sought).map(|workload| Relation::NeedsPods.to(workload.known_as().clone())).collect()
        }
        _ => Vec::new(),
    }
}

/// The node whose failure this pod is to make up for.
fn node_of_predecessor(view: &View, pod: &Pod) -> Option<ObjectRef> {
    let went_down_earlier = |node: &Node| node.down.as_ref().is_some_and(|down| down.first <= pod.created);
    view.troubled::<Node>().find(|node| went_down_earlier(node))?;
    let evicted = view.pods_of(pod.owner.as_ref()?).seen().into_iter().filter(|sibling| sibling.deletion_due.is_some());
    let mut nodes = evicted.filter_map(|sibling| view.node(sibling.node.as_ref()?).found());
    nodes.find(|node| went_down_earlier(node)).map(|node| ObjectRef::node(&node.name))
}
