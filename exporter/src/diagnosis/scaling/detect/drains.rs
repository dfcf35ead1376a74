//! A budget that keeps a pod on a node which is being drained, or that would keep one there for good.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};

use crate::diagnosis::model::{
    BlockedDrain, Dependent, DrainSign, Hold, Outlook, Relation, Severity, Stuck, StuckScaling, Symptom, Symptoms,
};
use crate::facts::{Budget, BudgetRule, Kind, Node, ObjectRef, Phase, Pod, Source, Taint, View};
use crate::measures::fit::taints::announces_removal;

/// For a hold that cannot pass by itself.
const PATIENCE: SignedDuration = SignedDuration::from_mins(2);
/// A replacement may be starting, or an operator may be failing over. That is a budget doing its job.
const MOVE_PATIENCE: SignedDuration = SignedDuration::from_mins(10);
/// A drain evicts at once all that it can, and controllers replace that at once.
const FIRST_EVICTIONS: SignedDuration = SignedDuration::from_secs(60);
/// With no other sign of a drain, an older cordon is taken to be meant.
const FRESH_CORDON: SignedDuration = SignedDuration::from_hours(24);

pub fn blocked_drains(found: &mut Symptoms) {
    let view = found.view;
    if !view.has_answers(Source::PodDisruptionBudgets) {
        return;
    }
    let first = found.all.len();
    let is_closed = |taint: &Taint| taint == Taint::cordon() || announces_removal(taint);
    for node in view.visible::<Node>().filter(|node| node.down.is_none() && node.taints.iter().any(is_closed)) {
        found.add([Source::Nodes, Source::PodDisruptionBudgets], || detect(view, node).unwrap_or_default());
    }
    let blocking: BTreeSet<_> = found.all[first..].iter().map(|symptom| symptom.object.key.clone()).collect();
    for budget in view.troubled::<Budget>().filter(|budget| !blocking.contains(&budget.key)) {
        found.add([Source::PodDisruptionBudgets], || detect_rigid(view, budget));
    }
}

/// An operator that makes such a budget moves the pod by itself, as a database's does with its primary.
fn detect_rigid<'a>(view: &View<'a>, budget: &'a Budget) -> Option<Symptom<'a>> {
    let since = budget.exhausted.as_ref().filter(|exhausted| exhausted.is_for_good() && !budget.has_controller)?.since;
    Some(Symptom {
        since: Some(since),
        outlook: Outlook::after(view, since, PATIENCE),
        impact: Some(Severity::Info),
        ..Symptom::of(Kind::PodDisruptionBudget.at(&budget.key), Stuck::Scaling(StuckScaling::RigidBudget(budget)))
    })
}

fn detect<'a>(view: &View<'a>, node: &'a Node) -> Option<Vec<Symptom<'a>>> {
    let removal = node.taints.iter().find(|taint| announces_removal(taint));
    // The cluster autoscaler gives the time as the taint's value.
    let announced = removal.and_then(|taint| Timestamp::from_second(taint.value.parse().ok()?).ok());
    let began = announced.or_else(|| node.tainted_at(Taint::cordon()));
    let is_to_leave = |pod: &&Pod| {
        let is_a_daemon = pod.owner.as_ref().is_some_and(|owner| owner.kind == Kind::DaemonSet);
        pod.is_active() && !is_a_daemon && !pod.spec.is_static && began.is_none_or(|began| pod.created <= began)
    };
    let mut held = Vec::new();
    for pod in view.pods_of(&ObjectRef::node(&node.name)).found()?.into_iter().filter(is_to_leave) {
        match hold_on(view, pod) {
            Some(hold) => held.push((pod, hold)),
            // A drain would have evicted it, so the node is merely cordoned.
            None if removal.is_none() => return None,
            None => {}
        }
    }
    held.first()?;
    let sign = match removal {
        Some(taint) => DrainSign::Taint(&taint.key),
        None => sign_after_cordon(view, began?)?,
    };
    let symptom = |(pod, (budget, hold))| symptom(view, BlockedDrain { budget, node, pod, hold, sign }, began);
    Some(held.into_iter().map(symptom).collect())
}

fn sign_after_cordon<'a>(view: &View<'a>, cordoned: Timestamp) -> Option<DrainSign<'a>> {
    let is_a_replacement = |pod: &&Pod| {
        let owner = || view.workload(pod.owner.as_ref()?).found();
        (SignedDuration::ZERO..FIRST_EVICTIONS).contains(&pod.created.duration_since(cordoned))
            && owner().is_some_and(|owner| {
                matches!(owner.object.kind, Kind::ReplicaSet | Kind::StatefulSet) && owner.created < cordoned
            })
    };
    let moved = view.visible::<Pod>().find(is_a_replacement).map(DrainSign::Moved);
    moved.or((view.age(cordoned) < FRESH_CORDON).then_some(DrainSign::Emptied))
}

/// As the API server decides on an eviction.
fn hold_on<'a>(view: &View<'a>, pod: &Pod) -> Option<(&'a Budget, Hold<'a>)> {
    let selects_it = |budget: &&Budget| budget.selector.as_ref().is_some_and(|selector| selector.matches(&pod.labels));
    let mut budgets = view.visible_in::<Budget>(&pod.key.namespace).into_iter().filter(selects_it);
    let budget = budgets.next().filter(|_| pod.phase == Phase::Running)?;
    if let Some(other) = budgets.next() {
        // The newer is the likelier to be the mistake.
        let (newer, older) = if other.created >= budget.created { (other, budget) } else { (budget, other) };
        return Some((newer, Hold::AlsoUnder(older)));
    }
    let exhausted = budget.exhausted.as_deref()?;
    if !pod.ready && (budget.lets_unready_pods_go || (1..=exhausted.healthy).contains(&exhausted.needed)) {
        return None;
    }
    // With a plain minAvailable, the budget expects only the pods that exist.
    let is_plain = matches!(&budget.rule, Some(BudgetRule::MinAvailable(pods)) if !pods.ends_with('%'));
    let workload = view.workload(&view.workload_of(pod)).found();
    let awaits_more = workload.is_some_and(|it| is_plain && it.lacks_pods() && it.pods.desired > exhausted.needed);
    let hold = match &exhausted.uncounted {
        Some(said) => Hold::Uncounted(said),
        None if exhausted.is_for_good() && !awaits_more => Hold::ForGood,
        None => Hold::UntilMoreAreReady,
    };
    Some((budget, hold))
}

fn symptom<'a>(view: &View<'a>, drain: BlockedDrain<'a>, began: Option<Timestamp>) -> Symptom<'a> {
    let BlockedDrain { budget, node, pod, hold, .. } = drain;
    let holds_since = budget.exhausted.as_ref().map_or(budget.created, |exhausted| exhausted.since);
    let start = began.map_or(holds_since, |began| began.max(holds_since));
    let awaits_pods = hold == Hold::UntilMoreAreReady;
    let patience = if awaits_pods || budget.has_controller { MOVE_PATIENCE } else { PATIENCE };
    let object = Kind::PodDisruptionBudget.at(&budget.key);
    let dependent = |object| Dependent { object, relation: Relation::DependsOn };
    Symptom {
        since: began.map(|_| start),
        outlook: Outlook::after(view, start, patience),
        impact: Some(Severity::Warning),
        waits_on: Vec::from_iter(awaits_pods.then(|| Relation::NeedsPods.to(view.workload_of(pod)))),
        dependents: vec![dependent(object.clone()), dependent(ObjectRef::node(&node.name))],
        ..Symptom::of(object, Stuck::Scaling(StuckScaling::Drain(Box::new(drain))))
    }
}
