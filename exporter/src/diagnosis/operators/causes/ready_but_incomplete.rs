use crate::diagnosis::model::{Cause, Certainty, Depth, Family, LONG_WAIT, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::facts::View;
use crate::text::list;

pub const CAUSE: Cause = Cause {
    id: "ready_but_incomplete",
    family: Family::Operators,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A custom resource says Ready, but something that it must produce does not exist",
    meaning: "Its operator has failed to create an object, and has not said so in the resource's status. What a kind \
              must produce comes from the configuration file; Knative Serving's is built in. Why it failed is usually \
              only in the operator's log.",
    fix: "Read the operator's log. With `--pod-logs.namespace`, kubecause reads it for refusals by itself.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Incomplete(incomplete) = &symptom.stuck else { return None };
    let product = incomplete.places.first()?;
    Some(Verdict {
        object: symptom.object.clone(),
        subject: format!("{}/{}", product.kind, product.key.name).as_str().into(),
        // The expectation is ours, not the operator's.
        certainty: Certainty::Likely,
        conclusive: false,
        summary: symptom.statement(),
        evidence: evidence![format!(
            "There is no {} {} in {}",
            product.kind,
            product.key.name,
            list(incomplete.places.iter().map(|place| &place.key.namespace), 4)
        )],
        fix: vec![
            Step::run("See what its operator has recorded", kubectl::on("describe", &symptom.object)),
            Step::say(format!(
                "Search the operator's log for {}: an object that is refused leaves no other trace",
                product.key.name
            )),
        ],
    })
}
