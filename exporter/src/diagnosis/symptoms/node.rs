//! A node that is down, so that its pods are not blamed for it.

use jiff::SignedDuration;

use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Outlook, Symptom};
use crate::facts::{Node, SourceSet, View};

/// A new node is not ready until its network plugin is.
const PATIENCE: SignedDuration = SignedDuration::from_mins(3);

pub fn detect<'a>(view: &View<'a>, node: &'a Node) -> Option<Symptom<'a>> {
    let down = node.down.as_ref()?;
    Some(Symptom {
        object: down.about.clone(),
        stuck: Stuck::NodeDown(node),
        since: Some(down.first),
        outlook: Outlook::after(view, down.first, PATIENCE),
        impact: None,
        waits_on: Vec::new(),
        inputs: SourceSet::default(),
    })
}
