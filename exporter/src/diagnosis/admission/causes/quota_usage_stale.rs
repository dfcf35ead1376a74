use crate::diagnosis::admission::quota_use;
use crate::diagnosis::model::{Cause, Depth, Evidence, Family, LONG_WAIT, Step, Stuck, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::shared::refusals::still_short;
use crate::facts::{Refusal, Shortage, View, Violation};

pub const CAUSE: Cause = Cause {
    id: "quota_usage_stale",
    family: Family::Quota,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A quota counts pods that do not exist",
    meaning: "The quota refuses a pod that would fit beside the pods that really exist, or has no usage figure at all. \
              Its controller has stopped recounting, often because an APIService or a conversion webhook is dead. \
              Raising the limit would only hide that.",
    fix: "Create the quota again, which makes it count afresh. If it goes stale again, read the controller \
          manager's log for a kind that it cannot list.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Refused(refused) = symptom.stuck else { return None };

    let (quota, problem, evidence) = match refused.refusal() {
        Refusal::QuotaExceeded { quota, shortages } => {
            let quota = refused.quota(view, quota).found()?;
            let recounted = |short: Shortage| {
                let (live, Shortage { resource, used, hard, .. }) = (quota_use::recount(view, quota, &short)?, short);
                Some(format!("{resource}: it says that {used} of {hard} is used, but the pods that exist use {live}"))
            };
            let shortages = shortages.iter().filter_map(|shortage| still_short(quota, shortage));
            (quota, "counts more than its pods use", shortages.map(recounted).collect::<Option<Evidence>>()?)
        }
        Refusal::Rule(Violation::QuotaUncounted { quota }) => {
            let quota = refused.quota(view, quota).found()?;
            let uncounted = quota.hard.iter().filter(|(resource, _)| quota.used.get(resource).is_none());
            (
                quota,
                "has not counted what is used",
                uncounted.map(|(resource, _)| format!("It has no figure for {resource}")).collect(),
            )
        }
        _ => return None,
    };
    let fix = vec![
        Step::destroy(
            "Do not raise it. Create it again so that it counts afresh; for that moment the namespace has no such limit",
            format!("{} -o yaml | kubectl replace --force -f -", kubectl::on("get", &quota.object)),
        ),
        refused.retry_step(),
        Step::say("If it comes back, the quota controller is stuck: look for a dead APIService or conversion webhook"),
    ];
    let verdict =
        refused.verdict(view, format!("{} {problem}, so {} cannot create pods", quota.object, symptom.object), fix);
    // The controller recounts a moment after a pod has gone.
    (!evidence.is_empty()).then(|| Verdict {
        object: quota.object.clone(),
        conclusive: false,
        evidence: evidence.then(verdict.evidence),
        ..verdict
    })
}
