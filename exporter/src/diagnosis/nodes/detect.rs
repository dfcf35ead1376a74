//! A node that is down, so that its pods are not blamed for it.

use jiff::SignedDuration;

use crate::diagnosis::model::{Outlook, Relation, Stuck, Symptom, Symptoms};
use crate::diagnosis::shared::nodes::is_awaited_by_its_node;
use crate::facts::{Node, Source, View};

/// A new node is not ready until its network plugin is.
pub const PATIENCE: SignedDuration = SignedDuration::from_mins(3);

pub fn down_nodes(found: &mut Symptoms) {
    let view = found.view;
    for node in view.troubled() {
        found.add([Source::Nodes], || detect(view, node));
    }
}

fn detect<'a>(view: &View<'a>, node: &'a Node) -> Option<Symptom<'a>> {
    let down = node.down.as_ref()?;
    let plugins = view.pods_on(&node.name).into_iter().filter(|pod| is_awaited_by_its_node(view, pod));
    Some(Symptom {
        since: Some(down.first),
        outlook: Outlook::after(view, down.first, PATIENCE),
        waits_on: plugins.map(|pod| Relation::DependsOn.to(view.workload_of(pod))).collect(),
        ..Symptom::of(down.about.clone(), Stuck::NodeDown(node))
    })
}
