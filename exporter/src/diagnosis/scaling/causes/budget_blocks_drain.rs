use serde_json::json;

use crate::diagnosis::model::{
    BlockedDrain, Cause, Depth, DrainSign, Family, Hold, LONG_WAIT, Step, Stuck, StuckScaling, Symptom, Verdict,
    evidence,
};
use crate::diagnosis::scaling::budgets;
use crate::diagnosis::shared::autoscalers::autoscaler_of;
use crate::diagnosis::shared::kubectl;
use crate::facts::{BudgetRule, Kind, ObjectRef, View};

pub const CAUSE: Cause = Cause {
    id: "budget_blocks_drain",
    family: Family::Scaling,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A disruption budget blocks a drain",
    meaning: "A node is being drained, and a PodDisruptionBudget forbids the eviction of one of its pods: it needs every \
              replica, too few are ready, or the pod has two budgets. If other replicas are stuck, the finding is about them.",
    fix: "Add a replica, loosen the budget, or remove the second one. Deleting the pod passes by any budget.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Scaling(StuckScaling::Drain(drain)) = &symptom.stuck else { return None };
    let BlockedDrain { budget, node, pod, hold, sign } = **drain;
    let (object, workload, node) = (&symptom.object, view.workload_of(pod), &node.name);
    let mut evidence = evidence![
        format!("Pod {} is still on node {node}, and cannot be evicted", pod.key.name),
        match sign {
            DrainSign::Taint(key) => format!("The node has the taint {key}, so it is being removed"),
            DrainSign::Moved(other) => {
                format!(
                    "The node is cordoned and has no pod left that could go. Pod {} was created just then",
                    other.key
                )
            }
            DrainSign::Emptied => "The node is cordoned, and has no pod left that could go".into(),
        }
    ];
    let is_by_count = matches!(hold, Hold::ForGood | Hold::UntilMoreAreReady);
    evidence.extend(budget.exhausted.as_deref().filter(|_| is_by_count).map(budgets::counts));
    let list_budgets = || format!("{} get poddisruptionbudgets -o yaml", kubectl::within(&budget.key.namespace));
    let (why, mut fix) = match hold {
        Hold::ForGood => (
            format!("with {}, it needs every replica of {workload}", budget.rule.as_ref()?),
            ways_out(view, drain, &workload),
        ),
        Hold::UntilMoreAreReady => (
            format!("too few of the pods that it covers are ready for one of {workload} to go"),
            vec![Step::run(
                "Make the other pods ready, and the drain goes on. To see them",
                format!(
                    "{} get pods -o wide -l {}",
                    kubectl::within(&budget.key.namespace),
                    kubectl::quote(&budget.selector.as_ref()?.to_string())
                ),
            )],
        ),
        Hold::AlsoUnder(other) => (
            format!("budget {} also covers a pod of {workload}, and a pod with two cannot be evicted", other.key.name),
            vec![Step::run("Delete one of the two, or narrow its selector. To see them", list_budgets())],
        ),
        Hold::Uncounted(said) => {
            evidence.push(said);
            (
                format!("its controller cannot count the replicas of {workload}"),
                vec![Step::run(
                    "Give it a minAvailable that is a plain number, which needs no count. To see it",
                    list_budgets(),
                )],
            )
        }
    };
    fix.push(Step::destroy(
        "To get past the budget once, delete the pod. What it serves is interrupted, and its emptyDir volumes are lost",
        kubectl::on("delete", &pod.object()),
    ));
    let verdict =
        Verdict::on(object.clone(), format!("{object} blocks the drain of node {node}: {why}"), evidence, fix);
    Some(match sign {
        DrainSign::Emptied => verdict.with_rival("the node is only cordoned, and nobody drains it yet"),
        _ => verdict,
    })
}

fn ways_out(view: &View, BlockedDrain { budget, pod, .. }: &BlockedDrain, workload: &ObjectRef) -> Vec<Step> {
    let Some(exhausted) = &budget.exhausted else { return Vec::new() };
    if budget.has_controller {
        return vec![Step::say(
            "An operator keeps this budget. Let it move the pod, by a failover or its setting for maintenance",
        )];
    }
    let mut steps = Vec::new();
    // A percentage grows with the replicas, and a second pod may not be able to share a volume.
    let is_plain = matches!(&budget.rule, Some(BudgetRule::MinAvailable(pods)) if !pods.ends_with('%'));
    if is_plain && workload.kind == Kind::Deployment && pod.claims.is_empty() && pod.ready {
        let own = view.workload(workload).found().map_or(exhausted.expected, |found| found.pods.desired);
        let replicas = own.saturating_add(exhausted.needed.saturating_sub(exhausted.expected)).saturating_add(1);
        let command = match autoscaler_of(view, workload) {
            Some(autoscaler) => kubectl::patch(
                &Kind::HorizontalPodAutoscaler.at(&autoscaler.key),
                &json!({"spec": {"minReplicas": replicas, "maxReplicas": replicas.max(autoscaler.max)}}),
            ),
            None => kubectl::scale(workload, replicas as usize),
        };
        steps.push(Step::run(format!("If it can run {replicas} replicas, do that, here and in its manifest"), command));
    }
    // maxUnavailable needs a controller that says how many pods there should be.
    let command = match pod.owner.as_ref().filter(|owner| view.workload(owner).found().is_some()) {
        Some(_) => budgets::allow_one(budget),
        None => kubectl::patch(
            &Kind::PodDisruptionBudget.at(&budget.key),
            &json!({"spec": {"maxUnavailable": null, "minAvailable": exhausted.expected.saturating_sub(1)}}),
        ),
    };
    let text = format!(
        "Allow one pod to be unavailable, here and in its manifest. {} while the pod moves",
        budgets::cost(exhausted)
    );
    steps.push(Step::run(text, command));
    steps
}
