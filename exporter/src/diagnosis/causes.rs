//! The causes of all subjects. A cause explains a symptom or declines, and knows no other cause.

use super::{
    admission, batch, deletion, grpc, network, nodes, operators, running, scaling, scheduling, starting, storage,
    traffic, unexplained, webhooks,
};
use crate::diagnosis::model::{Cause, Depth, SharedCause, Symptom, Verdict};
use crate::facts::View;

/// Of two equally certain explanations, the earlier one wins.
pub fn explaining() -> impl Iterator<Item = &'static Cause> {
    const SUBJECTS: &[&[Cause]] = &[
        webhooks::CAUSES,
        deletion::CAUSES,
        network::CAUSES,
        traffic::CAUSES,
        storage::CAUSES,
        admission::CAUSES,
        scheduling::CAUSES,
        grpc::CAUSES,
        starting::CAUSES,
        running::CAUSES,
        nodes::CAUSES,
        batch::CAUSES,
        scaling::CAUSES,
        operators::CAUSES,
    ];
    SUBJECTS.iter().copied().flatten()
}

/// The kinds of outage. A root joins the first that will have it.
pub fn shared() -> impl Iterator<Item = &'static SharedCause> {
    [nodes::SHARED, scheduling::SHARED, starting::SHARED].into_iter().flatten()
}

/// Every cause that a finding can have.
pub fn all() -> impl Iterator<Item = &'static Cause> {
    explaining().chain([&unexplained::CAUSE])
}

/// The most certain explanation of any of `symptoms`.
pub fn best_explanation<'s, 'a>(
    view: &View<'a>,
    symptoms: impl Iterator<Item = &'s Symptom<'a>>,
) -> Option<(&'s Symptom<'a>, &'static Cause, Verdict)> {
    let symptoms: Vec<&Symptom> = symptoms.collect();
    let mut best: Option<(_, _, Verdict)> = None;
    // This runs for every cause and every root, and adapters would copy each answer several times.
    for cause in explaining() {
        for symptom in &symptoms {
            if let Some(verdict) = (cause.explain)(view, symptom)
                && best.as_ref().is_none_or(|(.., best)| verdict.certainty > best.certainty)
            {
                best = Some((*symptom, cause, verdict));
            }
        }
    }
    best
}

pub fn explanation<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<(&'static Cause, Verdict)> {
    best_explanation(view, [symptom].into_iter()).map(|(_, cause, verdict)| (cause, verdict))
}

/// Whether the best explanation of the symptom says why it is there, and not only how it shows.
pub fn gives_a_reason<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> bool {
    best_explanation(view, [symptom].into_iter())
        .is_some_and(|(_, cause, verdict)| cause.depth == Depth::Reason || verdict.gives_a_logged_reason())
}
