use crate::diagnosis::model::{Cause, Depth, Family, Step, Stuck, StuckScaling, Symptom, Verdict, evidence};
use crate::diagnosis::scaling::budgets;
use crate::facts::View;

pub const CAUSE: Cause = Cause {
    id: "budget_allows_no_eviction",
    family: Family::Scaling,
    wait: None,
    depth: Depth::Reason,
    title: "A disruption budget will block the next drain",
    meaning: "The PodDisruptionBudget needs every pod that it covers, so a drain of any of their nodes would never end. A \
              budget that an operator has made is taken to be meant.",
    fix: "Run one more replica than `minAvailable`, or allow one pod to be unavailable.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Scaling(StuckScaling::RigidBudget(budget)) = symptom.stuck else { return None };
    let (rule, exhausted) = (budget.rule.as_ref()?, budget.exhausted.as_ref()?);
    let text = format!(
        "Allow one pod to be unavailable, here and in its manifest. {} while a pod moves",
        budgets::cost(exhausted)
    );
    Some(Verdict::on(
        symptom.object.clone(),
        format!("{} will block any drain of its pods' nodes: with {rule}, it needs every replica", symptom.object),
        evidence![budgets::counts(exhausted)],
        vec![Step::run(text, budgets::allow_one(budget))],
    ))
}
