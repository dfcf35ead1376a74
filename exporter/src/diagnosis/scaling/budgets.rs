//! What the causes about budgets share.

use serde_json::json;

use crate::diagnosis::model::Command;
use crate::diagnosis::shared::kubectl;
use crate::facts::{Budget, Exhausted, Kind};
use crate::text::count;

pub fn counts(Exhausted { needed, healthy, expected, .. }: &Exhausted) -> String {
    format!("It needs {} ready, and has {healthy} of {expected}", count(*needed, "pod"))
}

pub fn allow_one(budget: &Budget) -> Command {
    let patch = json!({"spec": {"minAvailable": null, "maxUnavailable": 1}});
    kubectl::patch(&Kind::PodDisruptionBudget.at(&budget.key), &patch)
}

/// What it costs to let one pod go.
pub fn cost(exhausted: &Exhausted) -> &'static str {
    if exhausted.healthy > 1 { "It is then one pod short" } else { "It is then down" }
}
