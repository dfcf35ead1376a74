//! Which LimitRange a refusal comes from. The message does not name it.

use crate::facts::{LimitRange, Lookup, Name, Quantity, Refusal, Resources, View, Violation};

/// Absent if no LimitRange of the namespace would give that refusal now. Unknown if it is not a LimitRange's.
pub fn refusing<'a>(view: &View<'a>, namespace: &Name, refusal: &Refusal) -> Lookup<&'a LimitRange> {
    let sets = |amounts: &[Resources], resource: &Name, wanted: Option<Quantity>| {
        amounts
            .iter()
            .filter_map(|amounts| amounts.get(resource))
            .any(|amount| wanted.is_none_or(|wanted| amount == wanted))
    };
    let bounds = |range: &'a LimitRange, is_minimum: bool| if is_minimum { &range.minimums } else { &range.maximums };
    let gives_it = |range: &'a LimitRange| match refusal {
        Refusal::OutOfRange { resource, is_minimum, bound, .. } => {
            sets(bounds(range, *is_minimum), resource, Some(*bound))
        }
        Refusal::Rule(Violation::BoundUnset { resource, is_minimum }) => {
            sets(bounds(range, *is_minimum), resource, None)
        }
        Refusal::Rule(Violation::RatioExceeded { resource, ratio }) => sets(&range.ratios, resource, Some(*ratio)),
        Refusal::Rule(Violation::RequestAboveLimit { resource, request }) => {
            range.defaults.limits.get(resource).is_some_and(|limit| limit < *request)
        }
        _ => false,
    };
    let is_a_bound = matches!(
        refusal,
        Refusal::OutOfRange { .. } | Refusal::Rule(Violation::BoundUnset { .. } | Violation::RatioExceeded { .. })
    );
    let Some(ranges) = view.in_namespace(namespace).known() else { return Lookup::Unknown };
    match ranges.into_iter().find(|range| gives_it(range)) {
        Some(range) => Lookup::Found(range),
        None if is_a_bound => Lookup::Absent,
        // A webhook can set a limit too.
        None => Lookup::Unknown,
    }
}
