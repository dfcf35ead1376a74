//! The causes of all subjects. A cause explains a symptom or declines, and knows no other cause.

use super::{
    admission, deletion, grpc, nodes, operators, running, scheduling, starting, storage, traffic, unexplained, webhooks,
};
use crate::diagnosis::model::{Cause, Depth, Symptom, Verdict};
use crate::facts::View;

/// Of two equally certain explanations, the earlier one wins.
pub fn explaining() -> impl Iterator<Item = &'static Cause> {
    const SUBJECTS: &[&[Cause]] = &[
        webhooks::CAUSES,
        deletion::CAUSES,
        traffic::CAUSES,
        storage::CAUSES,
        admission::CAUSES,
        scheduling::CAUSES,
        grpc::CAUSES,
        starting::CAUSES,
        running::CAUSES,
        nodes::CAUSES,
        operators::CAUSES,
    ];
    SUBJECTS.iter().copied().flatten()
}

/// Every cause that a finding can have.
pub fn all() -> impl Iterator<Item = &'static Cause> {
    explaining().chain([&unexplained::CAUSE])
}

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

/// Whether the best explanation of the symptom says why it is there, and not only how it shows.
pub fn gives_a_reason<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> bool {
    best_explanation(view, [symptom].into_iter()).is_some_and(|(_, cause, _)| cause.depth == Depth::Reason)
}
