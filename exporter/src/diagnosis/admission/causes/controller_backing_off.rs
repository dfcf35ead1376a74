use crate::diagnosis::admission::{limit_ranges, quota_use};
use crate::diagnosis::model::{Cause, Certainty, Depth, Family, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::refusals::{LONGEST_BACKOFF, still_short};
use crate::diagnosis::shared::webhook_calls;
use crate::facts::{Name, Refusal, View, Violation};

pub const CAUSE: Cause = Cause {
    id: "controller_backing_off",
    family: Family::Workloads,
    wait: None,
    depth: Depth::Reason,
    title: "What refused a workload's pods is fixed, and its controller has not tried again yet",
    meaning: "A controller whose pods are refused waits longer after each attempt, up to 17 minutes, and keeps showing \
              the old error. The quota has room now, the rule has changed, or the webhook is gone or serves again.",
    fix: "Wait, or change any annotation on the workload, which makes its controller try at once and restarts nothing.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Refused(refused) = symptom.stuck else { return None };
    // By now the controller has tried again, so something that we have not seen must be refusing.
    if view.age(refused.observation.last) >= LONGEST_BACKOFF {
        return None;
    }
    let news = match refused.refusal() {
        Refusal::QuotaExceeded { quota: name, .. } | Refusal::QuotaRequires { quota: name, .. }
            if refused.quota(view, name).is_absent() =>
        {
            format!("quota {name} is gone")
        }
        Refusal::QuotaExceeded { quota: name, shortages } => {
            let quota = refused.quota(view, name).found()?;
            shortages
                .iter()
                .all(|shortage| still_short(quota, shortage).is_none())
                .then(|| format!("quota {name} has room"))?
        }
        Refusal::WebhookFailed { webhook, service, .. } => {
            webhook_calls::recovery(view, webhook, service.as_ref(), refused.observation)?
        }
        Refusal::Rule(Violation::PodSecurity { level, .. }) => {
            let enforced = refused.pod_security_level(view).filter(|enforced| !level.starts_with(&***enforced))?;
            format!("its namespace enforces {enforced}")
        }
        Refusal::Rule(Violation::QuotaScopeMissing { .. }) if quota_use::admits_class_of(view, refused.workload) => {
            "its priority class has a quota".into()
        }
        refusal if limit_ranges::refusing(view, &symptom.object.key.namespace, refusal).is_absent() => {
            "no LimitRange sets that bound".into()
        }
        _ => return None,
    };
    Some(Verdict {
        object: symptom.object.clone(),
        subject: Name::default(),
        certainty: Certainty::Likely,
        conclusive: true,
        summary: format!("{} should get its pods at its next attempt: {news} now", symptom.object),
        evidence: evidence![refused.observation],
        fix: vec![refused.retry_step()],
    })
}
