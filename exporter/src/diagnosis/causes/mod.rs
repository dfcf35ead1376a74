//! One file for each cause. A cause explains a symptom or declines, and knows no other cause.

mod admission;
mod grpc;
mod operators;
mod plumbing;
mod running;
mod scheduling;
mod starting;
mod storage;

use super::{Cause, Symptom, Verdict, unexplained};
use crate::facts::View;

/// Of two equally certain explanations, the earlier one wins.
pub fn explaining() -> impl Iterator<Item = &'static Cause> {
    const GROUPS: &[&[Cause]] = &[
        plumbing::CAUSES,
        storage::CAUSES,
        admission::CAUSES,
        scheduling::CAUSES,
        grpc::CAUSES,
        starting::CAUSES,
        running::CAUSES,
        operators::CAUSES,
    ];
    GROUPS.iter().copied().flatten()
}

/// Every cause that a finding can have.
pub fn all() -> impl Iterator<Item = &'static Cause> {
    explaining().chain([&unexplained::CAUSE])
}

/// The causes that say how a container fails, and not why. A Service that it calls may be the reason.
const SHALLOW: [&str; 5] = [
    "container_crashing",
    "init_container_stuck",
    "liveness_probe_failing",
    "readiness_probe_failing",
    "startup_probe_failing",
];

/// The most certain explanation of any of `symptoms`.
pub fn best_explanation<'s, 'a>(
    view: &View<'a>,
    symptoms: impl Iterator<Item = &'s Symptom<'a>> + Clone,
) -> Option<(&'s Symptom<'a>, &'static Cause, Verdict)> {
    let explanations = explaining().flat_map(|cause| {
        symptoms.clone().filter_map(move |symptom| Some((symptom, cause, (cause.explain)(view, symptom)?)))
    });
    explanations.min_by_key(|(.., verdict)| std::cmp::Reverse(verdict.certainty))
}

/// Whether no cause finds a fault of the symptom's own.
pub fn may_come_from_elsewhere<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> bool {
    best_explanation(view, [symptom].into_iter()).is_none_or(|(_, cause, _)| SHALLOW.contains(&cause.id))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_shallow_causes_exist() {
        for id in super::SHALLOW {
            assert!(super::all().any(|cause| cause.id == id), "{id}");
        }
    }
}
