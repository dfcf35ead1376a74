use crate::diagnosis::model::{Cause, Certainty, Depth, Family, SHORT_WAIT, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Lookup, Name, Refusal, View};
use crate::text::list;

pub const CAUSE: Cause = Cause {
    id: "quota_requires_resources",
    family: Family::Quota,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A quota refuses pods that set no requests or limits",
    meaning: "A quota on CPU or memory refuses every pod with a container that does not set that request or limit, \
              however much room there is. The container may be one that an operator or a webhook adds.",
    fix: "Set the missing fields on the containers that the finding names, or give the namespace a LimitRange with \
          defaults, which also covers added containers.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Refused(refused) = symptom.stuck else { return None };
    let Refusal::QuotaRequires { quota: name, fields } = refused.refusal() else { return None };
    let quota = refused.quota(view, name);
    let object = match quota {
        Lookup::Found(quota) => {
            fields.iter().any(|(field, _)| quota.hard.get(field).is_some()).then(|| quota.object.clone())?
        }
        Lookup::Unknown => refused.unseen_quota(view, name)?,
        Lookup::Absent => return None,
    };
    let mut containers: Vec<&Name> = fields.iter().flat_map(|(_, containers)| containers).collect();
    containers.sort();
    containers.dedup();
    let culprit = match containers.len() {
        0 => symptom.object.to_string(),
        1 => format!("container {} of {}", list(&containers, 1), symptom.object),
        _ => format!("containers {} of {}", list(&containers, 3), symptom.object),
    };
    let fields = list(fields.iter().map(|(field, _)| field), 4);
    Some(Verdict {
        summary: format!("{object} refuses pods without {fields}, missing from {culprit}"),
        object,
        subject: Name::default(),
        certainty: Certainty::confirmed_if(!quota.is_unknown()),
        conclusive: true,
        evidence: evidence![refused.observation],
        fix: vec![
            kubectl::template_step(&format!("Set {fields} on {culprit}"), &symptom.object),
            Step::say("If something else adds the container, give the namespace a LimitRange with defaults instead"),
        ],
    })
}
