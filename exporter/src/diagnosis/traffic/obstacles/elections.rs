//! Selectors with a label that an election gives to one pod or another, such as `role=primary`.

use std::collections::BTreeMap;

use super::by_labels::ByLabels;
use crate::facts::{Labels, Name, Pod, View};

/// A label with one of these in its key comes and goes with an election. Without it, writes would reach a standby.
pub const ELECTED: [&str; 5] = ["role", "leader", "master", "primary", "active"];
const STANDBY: [&str; 6] = ["replica", "standby", "slave", "secondary", "follower", "false"];

/// The pods that lack nothing but the role which the selector asks for.
pub fn electorate<'a>(view: &View, selector: &Labels, pods: &ByLabels<'a, &'a Pod>) -> Vec<&'a Pod> {
    let lasting = selector.pairs().iter().filter(|(key, _)| !has_any(key, &ELECTED));
    let lasting = Labels::from(BTreeMap::from_iter(lasting.cloned()));
    let has_a_fixed_role = |pod: &Pod| {
        let workload = view.workload(&view.workload_of(pod)).found();
        let is_a_role = |key: &Name| selector.get(key).is_some() && lasting.get(key).is_none();
        workload.is_some_and(|workload| workload.template_labels.pairs().iter().any(|(key, _)| is_a_role(key)))
    };
    pods.matching(&lasting).filter(|pod| !has_a_fixed_role(pod)).collect()
}

pub fn asks_for_a_standby(selector: &Labels) -> bool {
    selector.pairs().iter().any(|(key, value)| has_any(key, &ELECTED) && has_any(value, &STANDBY))
}

pub fn has_any(key: &str, words: &[&str]) -> bool {
    let key = key.rsplit('/').next().unwrap_or_default().to_ascii_lowercase();
    words.iter().any(|word| key.contains(word))
}
