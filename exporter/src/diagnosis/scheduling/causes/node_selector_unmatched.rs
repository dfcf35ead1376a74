use std::collections::BTreeSet;
use std::rc::Rc;

use crate::diagnosis::model::{Cause, Depth, Evidence, Family, SHORT_WAIT, Step, Symptom, Verdict};
use crate::diagnosis::scheduling::{passing, patches, unscheduled};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Labels, Name, Node, NodeSelector, ObjectRef, Obstacle, Pod, Requirement, Test, View};
use crate::measures::fit::{self, Blocker, taints};
use crate::text::list;

const HOSTNAME: &str = "kubernetes.io/hostname";

pub const CAUSE: Cause = Cause {
    id: "node_selector_unmatched",
    family: Family::Scheduling,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "No node has the labels that a pod asks for",
    meaning: "The pod's node selector or required node affinity matches no node that is open to it, and no autoscaler \
              has offered one. The finding names the label that no node has, or says that only the combination is \
              missing.",
    fix: "Correct the label in the workload, or bring back or label the nodes that it is meant for.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (pod, blocker) = unscheduled::blocked(view, symptom)?;
    let Blocker::NoNodeMatches = *blocker else { return None };
    let Mismatch { unmet, values, closed } = &*mismatch(view, pod);
    let mut evidence: Evidence = values.iter().cloned().collect();
    let (wanted, lack) = match unmet.is_empty() {
        true => (everything(pod), "no one node has all of that"),
        false => (list(unmet, 3), "there is none"),
    };
    let lack = if closed.is_empty() { lack } else { "there is none that is open to it" };
    evidence.extend(
        (!closed.is_empty())
            .then(|| format!("It selects only {}, which a taint or a cordon sets aside", unscheduled::nodes(closed))),
    );
    let mut summary = format!("{} needs a node with {wanted}, and {lack}", symptom.object);
    let fix = match unmet.iter().find_map(|requirement| unlabelled_namesake(view, requirement)) {
        Some(node) => {
            let (object, label) = (ObjectRef::node(&node.name), format!("{HOSTNAME}={}", node.name));
            summary += &format!(": {object} lacks that label");
            let mut fix = vec![Step::run(
                "Give the node its label back",
                format!("{} {}", kubectl::on("label", &object), kubectl::quote(&label)),
            )];
            if let Some(taint) = taints::untolerated(pod, node).next() {
                summary += &format!(", and has the taint {taint}, which the pod does not tolerate");
                fix.push(Step::run(
                    "That alone will not do. To see why the node is tainted",
                    kubectl::on("describe", &object),
                ));
            }
            fix
        }
        None => {
            let mut fix =
                patches::or_edit(view, pod, patches::relabel(view, pod), "Correct its node selector or affinity");
            fix.push(Step::run(
                "Or add or label a node for it. To see what the nodes have",
                "kubectl get nodes --show-labels",
            ));
            fix
        }
    };
    let verdict = unscheduled::verdict(view, pod, &Obstacle::Selector, summary, evidence, fix);
    Some(Verdict { conclusive: passing::is_settled(view, pod), ..verdict })
}

/// What a pod asks of its node's labels, against what the nodes have.
struct Mismatch {
    unmet: Vec<Requirement>,
    /// For each of those, what there is, in a sentence.
    values: Vec<String>,
    /// It may select nodes that are not open to it, and their labels are no help.
    closed: Vec<Name>,
}

fn mismatch(view: &View, pod: &Pod) -> Rc<Mismatch> {
    #[derive(PartialEq, Eq, Hash)]
    struct MismatchOf(Labels, NodeSelector);
    view.remember(MismatchOf(pod.spec.node_selector.clone(), pod.spec.placement.affinity.clone()), || {
        let (closed, others): (Vec<&Node>, Vec<&Node>) = view.visible().partition(|node| fit::selects(pod, node));
        let mut unmet = fit::requirements(pod);
        unmet.retain(|Requirement { key, test }| !others.iter().any(|node| test.passes(node.labels.get(key))));
        let values = |Requirement { key, .. }: &Requirement| {
            let values: BTreeSet<_> = others.iter().filter_map(|node| node.labels.get(key)).collect();
            match values.is_empty() {
                true => format!("No node has a label {key}"),
                false => format!("The nodes' values of {key} are {}", list(values, 5)),
            }
        };
        let closed = closed.into_iter().map(|node| node.name.clone()).collect();
        Rc::new(Mismatch { values: unmet.iter().map(values).collect(), unmet, closed })
    })
}

/// The node that has the wanted host's name, and no label that says so.
fn unlabelled_namesake<'a>(view: &View<'a>, Requirement { key, test }: &Requirement) -> Option<&'a Node> {
    let Test::In(hosts) = test else { return None };
    let mut nodes = hosts.iter().filter(|_| *key == HOSTNAME).filter_map(|host| view.node(host).found());
    nodes.find(|node| node.labels.get(key).is_none())
}

fn everything(pod: &Pod) -> String {
    let parts = [pod.spec.node_selector.to_string(), pod.spec.placement.affinity.to_string()];
    list(parts.into_iter().filter(|part| !part.is_empty()), 2)
}
