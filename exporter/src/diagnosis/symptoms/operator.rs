//! An operator that is refused, and a custom resource that is Ready without what it must produce.

use jiff::SignedDuration;

use crate::diagnosis::operators::{self, Blocked};
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Outlook, Severity, Symptom, backend};
use crate::facts::{CustomResource, Kind, Refusal, SourceSet, View};

/// Every clean install logs refusals for a minute, and says Ready a little early.
const INSTALL_PATIENCE: SignedDuration = SignedDuration::from_mins(2);

pub fn detect_blocked<'a>(view: &View<'a>, blocked: Blocked<'a>) -> Option<Symptom<'a>> {
    let Blocked { pod, record, refusal, .. } = blocked;
    let waits_on = match refusal {
        Refusal::QuotaExceeded { .. } if blocked.refusing_quota(view).is_absent() => return None,
        Refusal::WebhookFailed { webhook, service, .. }
            if backend::recovery(view, webhook, service.as_ref(), record).is_some() =>
        {
            return None;
        }
        Refusal::WebhookFailed { service, .. } => service.iter().map(|service| Kind::Service.at(service)).collect(),
        _ => Vec::new(),
    };
    // Any busy webhook times out now and then.
    let least_count = if matches!(refusal, Refusal::WebhookFailed { .. }) { 10 } else { 3 };
    let has_lasted = record.count >= least_count && record.last.duration_since(record.first) >= INSTALL_PATIENCE;
    Some(Symptom {
        object: view.workload_of(pod),
        stuck: Stuck::Blocked(blocked),
        since: Some(record.first),
        outlook: if has_lasted { Outlook::Overdue } else { Outlook::Normal },
        impact: Some(Severity::Warning),
        waits_on,
        inputs: SourceSet::default(),
    })
}

pub fn detect_incomplete<'a>(view: &View<'a>, resource: &'a CustomResource) -> Vec<Symptom<'a>> {
    let symptom = |incomplete: operators::Incomplete<'a>| {
        // A quota is named from either side, and so needs no link.
        let refused_otherwise = operators::blocked(view).filter(|blocked| {
            incomplete.is_attempted_by(blocked) && !matches!(blocked.refusal, Refusal::QuotaExceeded { .. })
        });
        Symptom {
            object: resource.object.clone(),
            waits_on: refused_otherwise.map(|blocked| view.workload_of(blocked.pod)).collect(),
            stuck: Stuck::Incomplete(incomplete),
            since: Some(resource.ready_changed),
            outlook: Outlook::after(view, resource.ready_changed, INSTALL_PATIENCE),
            impact: Some(Severity::Critical),
            inputs: SourceSet::default(),
        }
    };
    operators::incomplete(view, resource).into_iter().map(symptom).collect()
}
