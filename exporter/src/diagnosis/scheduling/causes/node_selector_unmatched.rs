use std::collections::BTreeSet;

use crate::diagnosis::model::{Cause, Depth, Evidence, Family, SHORT_WAIT, Step, Symptom, Verdict};
use crate::diagnosis::scheduling::unscheduled;
use crate::diagnosis::shared::kubectl;
use crate::facts::{Node, Obstacle, Pod, Requirement, View};
use crate::measures::fit::Blocker;
use crate::text::list;

pub const CAUSE: Cause = Cause {
    id: "node_selector_unmatched",
    family: Family::Scheduling,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "No node has the labels that a pod asks for",
    meaning: "The pod's node selector or required node affinity matches no node, and no autoscaler has offered one \
              within a minute. The finding names the label that no node has, or says that only the combination is \
              missing.",
    fix: "Correct the label in the workload, or bring back or label the nodes that it is meant for.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (pod, blocker) = unscheduled::blocked(view, symptom)?;
    let Blocker::NoNodeMatches = *blocker else { return None };
    let nodes = || view.visible::<Node>();
    let unmet: Vec<Requirement> = requirements(pod)
        .into_iter()
        .filter(|Requirement { key, test }| !nodes().any(|node| test.passes(node.labels.get(key))))
        .collect();
    let values = |Requirement { key, .. }: &Requirement| {
        let values: BTreeSet<_> = nodes().filter_map(|node| node.labels.get(key)).collect();
        match values.is_empty() {
            true => format!("No node has a label {key}"),
            false => format!("The nodes' values of {key} are {}", list(values, 5)),
        }
    };
    let (summary, evidence) = match unmet.is_empty() {
        true => (
            format!("{} needs a node with {}, and no one node has all of that", symptom.object, everything(pod)),
            Evidence::default(),
        ),
        false => (
            format!("{} needs a node with {}, and there is none", symptom.object, list(&unmet, 3)),
            unmet.iter().map(values).collect(),
        ),
    };
    let fix = vec![
        kubectl::template_step("Correct its node selector or affinity, or add such a node", &symptom.object),
        Step::run("See what the nodes have", "kubectl get nodes --show-labels".into()),
    ];
    let verdict = unscheduled::verdict(view, pod, &Obstacle::Selector, summary, evidence, fix);
    Some(Verdict { conclusive: unscheduled::no_node_is_coming(view, pod), ..verdict })
}

/// What every node must meet. Alternatives are left out, since no one of them is needed.
fn requirements(pod: &Pod) -> Vec<Requirement> {
    let mut requirements: Vec<_> = pod.spec.node_selector.requirements().collect();
    if let [only] = &*pod.spec.placement.affinity.0 {
        requirements.extend(only.labels.requirements());
    }
    requirements
}

fn everything(pod: &Pod) -> String {
    let parts = [pod.spec.node_selector.to_string(), pod.spec.placement.affinity.to_string()];
    list(parts.into_iter().filter(|part| !part.is_empty()), 2)
}
