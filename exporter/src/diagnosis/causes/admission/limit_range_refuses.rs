use crate::diagnosis::cause::SHORT_WAIT;
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Cause, Certainty, Family, Step, Symptom, Verdict, kubectl};
use crate::facts::{Refusal, View};

pub const CAUSE: Cause = Cause {
    id: "limit_range_refuses",
    family: Family::Quota,
    wait: SHORT_WAIT,
    title: "A LimitRange refuses pods that ask for too little or too much",
    meaning: "A namespace's LimitRange sets a minimum or a maximum that a workload's pods, or the pods that an operator \
              makes, do not keep to. For an operator, only its log shows it.",
    fix: "Change the pods' requests or limits, in the workload or in the operator's settings, or widen the LimitRange.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (refusal, observation, what, lookup) = match &symptom.stuck {
        Stuck::Refused(refused) => (
            refused.refusal(),
            refused.observation,
            "pods".into(),
            format!("{} describe limitranges", kubectl::within(&symptom.object.key.namespace)),
        ),
        // The log does not say in which namespace.
        Stuck::Blocked(blocked) => {
            (blocked.refusal, blocked.record, blocked.attempted(), "kubectl describe limitranges -A".into())
        }
        _ => return None,
    };
    let Refusal::OutOfRange { resource, is_minimum, bound, given } = refusal else { return None };
    let (side, change) = if *is_minimum { ("minimum", "Raise") } else { ("maximum", "Lower") };
    Some(Verdict {
        object: symptom.object.clone(),
        subject: resource.clone(),
        certainty: Certainty::Confirmed,
        conclusive: matches!(symptom.stuck, Stuck::Refused(_)) || observation.count >= 3,
        summary: format!(
            "{} cannot create {what} with {given} {resource}: a LimitRange's {side} is {bound}",
            symptom.object
        ),
        evidence: vec![observation.to_string()],
        fix: vec![Step::run(
            format!("{change} the {resource} to {bound}, or change the LimitRange. To see it"),
            lookup,
        )],
    })
}
